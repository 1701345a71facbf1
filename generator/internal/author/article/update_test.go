package article

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var storage = func() Options {
	o := options
	o.SIG = "storage"
	return o
}()

// merged returns a guide's YAML after import --merge, and what is named as left out.
func merged(t fataler, yaml, article string, by ...content.Handle) (string, []Remark) {
	t.Helper()
	o := storage
	o.By = by
	imported, _ := mustImport(t, article, o)
	edits := imported.KeepEdits(export(joined(t, yaml), imported.Lang, imported.Flavor))
	data, err := content.Edit("guide", []byte(yaml), languages, func(d *content.Draft) error {
		d.Merge(imported.Guide, edits)
		return nil
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data), imported.Unmerged(export(joined(t, string(data)), imported.Lang, imported.Flavor))
}

// updated returns "" if export --update refuses.
func updated(t fataler, yaml, article string) string {
	published, err := ReadPublished("article", []byte(article), storage)
	if err != nil {
		return ""
	}
	now := export(joined(t, yaml), published.Lang, published.Flavor())
	if !published.IsRelated(now) {
		return ""
	}
	text, _ := published.With(now)
	return text
}

func TestAWordTypedAnywhereSurvivesOrStopsTheUpdate(t *testing.T) {
	const word = "canary"
	for _, lang := range languages {
		exported := exportYAML(t, richGuide, lang, Qiita)
		front, _ := cutFrontMatter(exported)
		body := []rune(exported[len(front):])
		property.Check(t, func(t *rapid.T) {
			at := rapid.IntRange(0, len(body)).Draw(t, "at")
			for toLineEnd := rapid.Bool().Draw(t, "at the end of its line"); toLineEnd && at < len(body) && body[at] != '\n'; {
				at++
			}
			if line := string(body[:at]); strings.LastIndex(line, "<!-- enpitsu") > strings.LastIndex(line, "-->") {
				return // inside a comment of export's, which no reader sees
			}
			typed := rapid.SampledFrom([]string{word, "\n\n" + word + "\n\n", "\n  - :pencil: " + word, "\n- " + word, "\n## " + word + "\n", "<!-- " + word + " -->"}).Draw(t, "typed")
			article := front + string(body[:at]) + typed + string(body[at:])
			if updated(t, richGuide, article) != "" {
				t.Fatalf("updated before any merge:\n%s", article)
			}
			yaml, named := merged(t, richGuide, article)
			if after := updated(t, yaml, article); (after == "") != (named != nil) || after != "" && !strings.Contains(after, word) {
				t.Fatalf("named %v, and the update of\n%s\ngives\n%s", named, article, after)
			}
			if again, _ := merged(t, yaml, article); again != yaml {
				t.Fatalf("a second merge of\n%s\nturns\n%s\ninto\n%s", article, yaml, again)
			}
		})
	}
}

func TestEachLineThatIsRemovedStopsTheUpdate(t *testing.T) {
	exported := exportYAML(t, richGuide, "ja", Zenn)
	front, body := cutFrontMatter(exported)
	lines := strings.Split(body, "\n")
	for i, l := range lines {
		if strings.TrimSpace(l) != "" && !strings.HasPrefix(l, "<!--") && updated(t, richGuide, front+strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n")) != "" {
			t.Errorf("an update brings back %q", l)
		}
	}
}

const smallGuide = `by: [aoi]
intro:
  ja: はじめの文です。
notes:
  - ja: 静かなリリースでした。
section_notes:
  other:
    - ja: 節のメモです。
changes:
  - pr: 1
    text:
      ja: 上限が五回になりました。
    notes:
      - ja: 再試行は安全です。
        en: Retries are safe.
      - by: [ren]
        ja: 監視を見直してください。
  - pr: 2
    origin: model
    text:
      ja: モデルの訳です。
  - text:
      ja: 番号のない変更です。
`

func TestMergingAnEditedArticle(t *testing.T) {
	for name, c := range map[string]struct {
		lang            string
		article, guide  []string // pairs of old and new words: the edits of each since the export
		unstamped       bool
		has, lacks      []string // in the guide, after the merge
		updateIsRefused bool
	}{
		"nothing, while the guide moved on": {guide: []string{"五回", "六回", "安全です", "危険です", "  - ja: 静かなリリースでした。\n", ""}, has: []string{"六回"}, lacks: []string{"五回", "安全", "静かな"}},
		"a person's text":                   {article: []string{"五回", "十回"}, has: []string{"十回", "ja: [aoi, bo]"}, lacks: []string{"五回"}},
		"the introduction and overall notes": {
			article: []string{"はじめの", "最初の", "静かな", "賑やかな", "節のメモ", "節の覚え書き"}, has: []string{"最初の", "賑やかな", "覚え書き"}, lacks: []string{"はじめの", "静かな", "節のメモ"},
		},
		"a note":                     {article: []string{"安全です", "安全で冪等です"}, has: []string{"冪等", "Retries are safe."}, lacks: []string{"安全です"}},
		"a note, rewritten":          {article: []string{"監視を見直してください。", "全く別の話。"}, has: []string{"別の話", "[ren, bo]"}, lacks: []string{"監視"}},
		"a note, and a new one":      {article: []string{"- ✏️ 再試行は安全です", "- :pencil: 新しい話\n  - ✏️ 再試行は安全ですよ"}, has: []string{"新しい話", "安全ですよ"}, lacks: []string{"安全です。"}},
		"words after the comment":    {article: []string{`"pr":1} -->`, `"pr":1} --> 追記です。`}, has: []string{"五回になりました。 追記です。"}},
		"a text and another's edit":  {article: []string{"五回", "十回"}, guide: []string{"静かな", "賑やかな"}, has: []string{"十回", "賑やかな"}},
		"a text without a PR":        {article: []string{"番号のない", "名前のない"}, has: []string{"名前のない", "id: h"}, lacks: []string{"番号のない"}},
		"a model's text":             {article: []string{"モデルの訳", "直した訳"}, has: []string{"origin: model\n    text:\n      ja: |\n        直した訳"}, lacks: []string{"bo"}},
		"a model's text, taken over": {article: []string{"🤖 モデルの訳", "人の訳"}, has: []string{"人の訳", "ja: [bo]"}},
		"a missing translation":      {lang: "en", article: []string{"上限が五回になりました。", "The limit is five."}, has: []string{"上限が五回", "en: |\n        The limit is five."}},
		"a new entry":                {article: []string{"- 🤖 モデル", "- 新しい変更です。(#3)\n- 🤖 モデル"}, has: []string{"pr: 3"}},

		"one text on both sides":  {article: []string{"五回", "十回"}, guide: []string{"五回", "六回"}, has: []string{"六回"}, lacks: []string{"十回"}, updateIsRefused: true},
		"one note on both sides":  {article: []string{"再試行は安全です", "別の話"}, guide: []string{"安全です", "危険です"}, lacks: []string{"別の話"}, updateIsRefused: true},
		"an untranslated passage": {lang: "en", article: []string{"五回", "十回"}, lacks: []string{"十回"}, updateIsRefused: true},
		"a removed note":          {article: []string{"  - ✏️ 再試行は安全です。\n", ""}, has: []string{"安全です"}, updateIsRefused: true},
		"a signature":             {article: []string{"@ren", "@mei"}, lacks: []string{"mei"}, updateIsRefused: true},
		"a removed 🤖":             {article: []string{"🤖 モデル", "モデル"}, lacks: []string{"bo"}, updateIsRefused: true},
		"the order": {
			article: []string{"✏️ 再試行は安全です。", "✏️ (`@ren`) 監視を見直してください。", "✏️ (`@ren`) 監視を見直してください。", "✏️ 再試行は安全です。"}, updateIsRefused: true,
		},

		"no stamp, and the guide has grown": {unstamped: true, guide: []string{"  - pr: 2\n", "  - {pr: 9, text: {ja: 増えた}}\n  - pr: 2\n"}},
		"no stamp, and a text differs":      {unstamped: true, guide: []string{"五回", "六回"}, lacks: []string{"五回"}, updateIsRefused: true},
		"no stamp, and a note differs":      {unstamped: true, article: []string{"再試行は安全です", "別の話"}, lacks: []string{"別の話"}, updateIsRefused: true},
	} {
		t.Run(name, func(t *testing.T) {
			lang := languages[max(0, slices.Index(languages, c.lang))]
			exported := exportYAML(t, smallGuide, lang, Qiita)
			article, before := strings.NewReplacer(c.article...).Replace(exported), strings.NewReplacer(c.guide...).Replace(smallGuide)
			if c.article != nil && (article == exported || updated(t, before, article) != "") {
				t.Fatalf("the edit does not stop the update:\n%s", article)
			}
			if c.unstamped {
				article, _ = cutStamp(article)
			}
			yaml, named := merged(t, before, article, "bo")
			for _, words := range slices.Concat(c.has, c.lacks) {
				if strings.Contains(yaml, words) != slices.Contains(c.has, words) {
					t.Errorf("wrong about %q:\n%s", words, yaml)
				}
			}
			if refused := updated(t, yaml, article) == ""; refused != c.updateIsRefused || refused != (named != nil) {
				t.Errorf("refused: %v; named: %v\n%s", refused, named, yaml)
			}
			if again, _ := merged(t, yaml, article, "bo"); again != yaml {
				t.Errorf("a second merge gives:\n%s", again)
			}
		})
	}
}

func TestHowAFileIsSavedIsNoEdit(t *testing.T) {
	exported, later := exportYAML(t, richGuide, "en", Qiita), strings.Replace(richGuide, "An introduction.", "A newer one.", 1)
	_, body := cutFrontMatter(exported)
	for name, saved := range map[string]string{
		"CRLF and a BOM":       "\ufeff" + strings.ReplaceAll(exported, "\n", "\r\n"),
		"new front matter":     "---\ntitle: >-\n  Another\n  title\nid: 0123abcd\n---\n" + strings.TrimSpace(body),
		"spaces at line ends":  strings.ReplaceAll(exported, "\n", " \n"),
		"other bullets":        strings.ReplaceAll(exported, "\n- 🤖", "\n* 🤖"),
		"a date of publishing": strings.Replace(exported, "\n---", "\npublished_at: 2025-01-02\n---", 1) + "\n\n",
	} {
		if after := updated(t, later, saved); !strings.Contains(after, "A newer one.") {
			t.Errorf("%s: %q", name, after)
		}
		if yaml, named := merged(t, later, saved); yaml != later || named != nil {
			t.Errorf("%s: a merge names %v, and gives\n%s", name, named, yaml)
		}
	}
}

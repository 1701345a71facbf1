package article

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var richGuide = strings.ReplaceAll(`
by: [writer]
origin: model
intro:
  ja: "導入です。\n\n- 目玉は圧縮です (#510)"
  en: An introduction.
notes:
  - by: [kiko]
    ja: "感想です。\n\n### 機能\n\n- 一つ目"
  - {en: Only in English.}
highlights:
  - {pr: 503, why: {ja: 見逃せません。}}
groups:
  - {title: {ja: 機能, en: Summary}, changes: [503]}
section_notes:
  documentation: [{ja: 今回はありません。}]
changes:
  - pr: 501
    also: [502]
    kinds: [deprecation, cleanup]
    author: ayu
    component: widgetd
    urgent: true
    audience: [operator]
    symptoms: ["unknown flag: --old-flag, … <is> gone"]
    title: {ja: "--spool の削除 (#9)", en: "*No* <spool>"}
    flags: [{name: --spool, change: removed, programs: [widgetd], replacement: --queue}]
    text:
      ja: |
        <name> を指定する '--spool=<dir>' がなくなりました (#400)
        [前回](/widgets/2.3/#pr-400)の続きです。

        - 入れ子の項目 (#401)
      en: Removed '--spool'.
    based_on: "0123abcd"
    gates: [{name: Spool, stage: beta, default: false}, {name: Bare}]
    metrics: [{name: spool_bytes, type: gauge, labels: [a, b], change: added}, {name: plain_total}]
    reverts: 400
    notes:
      - by: [kiko, bo]
        date: 2025-03-04
        ja: |
          '''yaml
          # コメント

          - a: <b>
          '''

          以上です。
      - {ja: モデルのメモです。, en: A model's note.}
  - id: no-number
    by: [bo]
    text: {ja: 番号のない変更です (#7)}
    notes: [{by: [writer], origin: model, ja: なし}]
  - pr: 503
    notes: [{ja: メモだけです。}]
  - {pr: 504, skip: true}
references:
  - {title: "設計 [草案]", url: "https://example.org/a_(b)"}
  - {title: 社内の資料}
`, "'", "`")

func joined(t fataler, yaml string, approvals ...kb.Approval) *kb.Guide {
	t.Helper()
	f, findings := content.Parse("guide", []byte(yaml), languages)
	if err := findings.Err(); err != nil {
		t.Fatalf("%v", err)
	}
	g := f.Model(content.Location{Project: widgets.ID, Version: options.Version, SIG: "storage"}, languages)
	kb.Join(languages, []kb.ProjectInfo{widgets}, nil, kb.Content{Guides: []*kb.Guide{g}, Approvals: approvals})
	return g
}

func exportYAML(t fataler, yaml, lang string, flavor Flavor) string {
	return export(joined(t, yaml), lang, flavor).Text
}

// topics keeps the last project's, which take long to find in the real data.
var topics *topic.Index

func siteOf(g *kb.Guide) Site {
	if p := g.Release.Project; topics == nil || topics.Catalogs[0].Project != p {
		topics = topic.New(&kb.Base{Languages: languages, Projects: []*kb.Project{p}})
	}
	site := options.Site
	site.Topics = topics
	return site
}

func export(g *kb.Guide, lang string, flavor Flavor) Exported {
	return Export(g, siteOf(g), lang, flavor)
}

// reading lists all that a guide says to a reader of lang, with every credit resolved.
func reading(g *kb.Guide, lang string) []string {
	prose := func(p kb.Prose) string {
		passage, in, _ := p.In(lang, languages)
		if strings.Contains(passage.Markdown, markup.Details) { // it comes back in the platform's dialect
			passage.Markdown = markup.HTML(passage.Markdown, markup.Options{})
		}
		return fmt.Sprintf("%s %q by %v %s %s", in, passage.Markdown, passage.By, passage.Origin, passage.BasedOn)
	}
	var said []string
	notes := func(on string, notes []*kb.Note) {
		for i, n := range notes {
			said = append(said, fmt.Sprintf("%s note %d: %s %s", on, i, n.Date, prose(n.Text)))
		}
	}
	said = append(said, fmt.Sprint("guide: ", prose(g.Intro), g.By, g.GroupBy, g.References))
	for _, h := range g.Highlights {
		said = append(said, fmt.Sprint("highlight: ", h.Key(), prose(h.Title), prose(h.Why)))
	}
	for _, group := range g.Groups {
		said = append(said, fmt.Sprint("group: ", group.Keys, prose(group.Title)))
	}
	notes("guide", g.Notes)
	for section, list := range g.SectionNotes {
		notes(string(section), list)
	}
	for _, e := range g.Entries {
		facts := []any{e.Also, e.Skip, e.Kinds, e.Author, e.Component, e.Urgent != nil, e.Urgent != nil && *e.Urgent, e.Audience, e.Symptoms, e.Reverts, detailItems(e)}
		said = append(said, fmt.Sprintf("%s: %s %v", e.Key(), prose(e.Text)+prose(e.Title), facts))
		for _, d := range e.Detect {
			path, _ := d.Path.MarshalText()
			said = append(said, fmt.Sprint(e.Key(), " detects ", d.Kinds, string(path), d.Severity, d.Unless, prose(d.Reason), d.Finds, d.Passes))
		}
		notes(e.Key(), e.Notes)
	}
	slices.Sort(said)
	return said
}

func requireRoundTrip(t fataler, g *kb.Guide, options Options, lang string, flavor Flavor) {
	t.Helper()
	article := export(g, lang, flavor).Text
	_, yaml := mustImport(t, article, options)
	want, got := reading(g, lang), reading(joined(t, yaml), lang)
	for i := range max(len(want), len(got)) {
		if i >= min(len(want), len(got)) || want[i] != got[i] {
			t.Fatalf("%s in %s for %s:\nwant %v\ngot  %v\n%s", g.File, lang, flavor, want[i:min(i+1, len(want))], got[i:min(i+1, len(got))], article[:min(len(article), 3000)])
		}
	}
}

func TestExportRoundTrips(t *testing.T) {
	guides := []string{richGuide, "group_by: component" + richGuide, "group_by: component\nchanges: [{pr: 1, component: スケジューラー, text: {ja: あ}}, {pr: 2, component: docs, text: {ja: い}}, {pr: 3, component: Overview, text: {ja: う}}]"}
	for _, archive := range fixtures(t) {
		guides = append(guides, string(archive.Files[1].Data))
	}
	for _, yaml := range guides {
		for _, lang := range languages {
			for _, flavor := range Flavors() {
				requireRoundTrip(t, joined(t, yaml), options, lang, Flavor(flavor))
			}
		}
	}
}

func TestAnyMarkdownRoundTrips(t *testing.T) {
	blocks := []string{
		"文です。", "A line.\nAnother (#9)", "なし", "- a\n- b (#8)\n  - c", "* star", "1. one\n2. two", "> quoted", "| a | b |\n|---|---|\n| 1 | 2 |",
		"```sh\n# comment\n\n- x\n```", "### 見出し", "### Feature", "## Bug", "`<T>` and <T>", "[x](/widgets/2.4/)", "hard  \nbreak", "---", "・中黒", "あ**「強調」**い", "注[^1]\n\n[^1]: 脚注",
		"KEP-9、#122、あ**acme/site#77**い", "[#12](https://github.com/acme/widgets/pull/12)",
	}
	property.Check(t, func(t *rapid.T) {
		text := func() content.Prose {
			return content.Prose{"ja": yamlfile.Text{Value: strings.Join(rapid.SliceOfN(rapid.SampledFrom(blocks), 1, 3).Draw(t, "blocks"), "\n\n")}}
		}
		credit := func() content.Credit {
			return rapid.SampledFrom([]content.Credit{{}, content.Signed("a"), {Origin: origin{"": kb.Model}}, {By: content.Signed("b").By, Origin: origin{"": kb.Model}}}).Draw(t, "credit")
		}
		notes := func() []content.Note {
			return []content.Note{{Credit: credit(), Text: text()}, {Credit: credit(), Text: text()}}
		}
		f := &content.File{
			Credit: credit(), Intro: content.Intro{Credit: credit(), Text: text()}, Notes: notes(), SectionNotes: map[kb.Section][]content.Note{"bug": notes()},
			Changes: []content.Change{{PR: 1, Credit: credit(), Text: text(), Notes: notes()}, {ID: "x", Text: text()}},
		}
		requireRoundTrip(t, joined(t, mustMarshal(t, f)), options, "ja", Qiita)
	})
}

func TestExportLinksMentions(t *testing.T) {
	g := joined(t, "changes: [{pr: 1}]")
	x := newExporter(g, siteOf(g), "ja", Qiita)
	const untouched = "`#12` [`a` #12](https://a.example/#12) https://a.example/b/c#12 &#12; \\#12 no#12 #1 #12a !#12"
	for text, want := range map[string]string{
		"KEP #9を、":      `[KEP #9](https://kep.k8s.io/9 "KEP #9")を、`,
		"は#122。":        `は[#122](https://github.com/acme/widgets/pull/122 "#122")。`,
		"とacme/site#7も": `と[acme/site#7](https://github.com/acme/site/issues/7 "acme/site#7")も`,
		untouched:       untouched,
	} {
		if got := x.withMentionsLinked(text); got != want || withMentionsBare(got) != text {
			t.Errorf("%s gives %s", text, got)
		}
	}
}

func TestExportIsReadyForThePlatform(t *testing.T) {
	for flavor, wants := range map[Flavor][]string{
		Qiita: {"private: true\n", ":::note info\n"},
		Zenn:  {"published: false\n", ":::message\n"},
	} {
		article := exportYAML(t, richGuide, "ja", flavor)
		for _, want := range append(wants,
			`title: "Widgets 2.4: SIG Storageの変更内容"`, "🤖の印がある文章は", "\n🤖 導入です。", "<br>🤖 &lt;name> を指定する `--spool=<dir>`",
			"[前回](https://kb.example.org/sub/ja/widgets/2.3/#pr-400)", "([#501](https://github.com/acme/widgets/pull/501), ",
			"  - ✏️ (`@kiko`, `@bo`, 2025-03-04)\n", "  - ✏️🤖 モデルのメモです。",
		) {
			if !strings.Contains(article, want) {
				t.Errorf("the article for %s lacks %q:\n%s", flavor, want, article)
			}
		}
	}
	if article := exportYAML(t, "changes: [{pr: 1, text: {ja: 人の文章}}]", "ja", Qiita); strings.Contains(article, modelMark) {
		t.Errorf("a person's guide is labelled as a model's:\n%s", article)
	}
}

package e2e

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// change returns the HTML of one change on a page.
func change(t *testing.T, page, id string) string {
	t.Helper()
	_, after, found := strings.Cut(page, `data-change="`+id+`"`)
	if !found {
		t.Fatalf("the page lacks %s", id)
	}
	article, _, _ := strings.Cut(after, "</article>")
	return article
}

// unopened is a change up to its details.
func unopened(t *testing.T, page, id string) string {
	t.Helper()
	before, _, _ := strings.Cut(change(t, page, id), `<details class="about">`)
	return before
}

func TestAFormatOneSiteOpensWhole(t *testing.T) {
	t.Parallel()
	s := builtFixture(t)
	checkLinks(s, "/kb/")
	ja, en := s.read("public/ja/gear/1.20/storage/index.html"), s.read("public/en/gear/1.20/storage/index.html")
	release := s.read("public/ja/gear/1.20/index.html")

	t.Run("everything that was written shows", func(t *testing.T) {
		contains(t, ja, "歯車帳", "導入の文章です。", "全体の感想です。", "Nothing was documented.", "両方向に回るようになりました。</span>✏️",
			"@named-author", "gearbox", "TwoWay", "gear_turns_total", "direction", `id="pr-111"`, `id="id-winding-key"`,
			`<span class="nt">direction</span>`, "The gear manual", "2020-06-07", "ドラフト", "MIT", "https://docs.example.org/oil")
		contains(t, release, "The quiet release.")
		contains(t, s.read("public/ja/gear/1.20/node/index.html"), `id="component-spindle-driver"`)
		contains(t, s.read("public/ja/glossary/index.html"), "鎖車")
		contains(t, s.read("public/en/gear/1.20/api/index.html"), "SIG API", "Nobody has written a guide")
	})
	t.Run("a release lists its published changes, urgent ones first", func(t *testing.T) {
		var keys []string
		for _, id := range scanPage(t, "1.20", release).changes {
			keys = append(keys, strings.TrimPrefix(id, "gear/1.20/"))
		}
		if want := []string{"101", "102", "103", "105", "winding-key", "104"}; !slices.Equal(keys, want) {
			t.Errorf("got %v, want %v", keys, want)
		}
	})
	t.Run("which text leads", func(t *testing.T) {
		contains(t, en, "Changes are in upstream&#39;s official words")
		contains(t, unopened(t, en, "gear/1.20/102"), `class="prose official`, "Sprockets now turn")
		contains(t, unopened(t, ja, "gear/1.20/102"), "ガイドの文章", "両方向", "公式の原文が変更されています")
		contains(t, change(t, ja, "gear/1.20/102"), "Sprockets now turn")
		contains(t, unopened(t, ja, "gear/1.20/104"), "未翻訳", `lang="en"`, "Polished")
		contains(t, unopened(t, ja, "gear/1.20/101"), "ストレージから見た")
		contains(t, unopened(t, release, "gear/1.20/101"), "ノードから見た")
	})
	t.Run("a person's words in a model's guide are a person's", func(t *testing.T) {
		contains(t, change(t, ja, "gear/1.20/101"), "tag-model")
		contains(t, change(t, ja, "gear/1.20/102"), "@note-writer")
		lacks(t, change(t, ja, "gear/1.20/102"), "tag-model")
	})
	t.Run("urgency says whose judgement it is", func(t *testing.T) {
		lacks(t, change(t, en, "gear/1.20/101"), "says the guide")
		judged := fixture(t)
		judged.edit("content/gear/1.20/storage.yaml", "urgent: false", "urgent: true")
		judged.run("build")
		contains(t, change(t, judged.read("public/en/gear/1.20/index.html"), "gear/1.20/102"), "Action required, says the guide")
	})
	t.Run("a partial guide says so and lists the rest", func(t *testing.T) {
		contains(t, en, "covers 3 of the SIG&#39;s 4 changes")
		_, rest, _ := strings.Cut(en, `id="rest"`)
		contains(t, rest, `data-change="gear/1.20/104"`)
	})
	t.Run("backports and reverts link up", func(t *testing.T) {
		contains(t, change(t, s.read("public/ja/gear/1.19.1/index.html"), "gear/1.19.1/103"), "軸の詰まり", "1.20のメモ")
		contains(t, change(t, s.read("public/en/gear/1.19/index.html"), "gear/1.19/90"), "Reverted by", "/kb/en/gear/1.20/#pr-102")
	})
	t.Run("metadata", func(t *testing.T) {
		const address = "https://example.org/kb/en/gear/1.20/storage/"
		contains(t, en, `<html lang="en">`, `rel="canonical" href="`+address, `property="og:url" content="`+address)
		contains(t, ja, `hreflang="en" href="`+address)
		contains(t, s.read("public/sitemap.xml"), address)
		contains(t, s.read("public/404.html"), "ページが見つかりません", "Page not found")
	})
	t.Run("feeds are dated by notes and releases", func(t *testing.T) {
		dates := func(name string) (found []string) {
			for _, m := range regexp.MustCompile(`<updated>([\d-]+)T`).FindAllStringSubmatch(s.read(name), -1) {
				found = append(found, m[1])
			}
			return found
		}
		if got, want := dates("public/ja/gear/sigs/storage/atom.xml"), []string{"2020-06-08", "2020-06-08", "2020-06-07", "2020-01-02"}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
		contains(t, s.read("public/en/gear/atom.xml"), "<name>node-writer</name>", "https://example.org/kb/en/gear/1.20/#pr-101")
	})
	t.Run("a release as data", func(t *testing.T) {
		contains(t, s.read("public/api/v1/gear/1.20.json"), `"release":"1.20"`, `"id":"gear/1.20/102"`, `"based_on":"00123456"`,
			`"markdown":"Sprockets now turn both ways."`, `"by":["note-writer"],"origin":"human"`, `"also_in":["gear/1.19.1/103"]`)
	})
}

func TestStrangersTextStaysText(t *testing.T) {
	t.Parallel()
	const hostile = `<script>alert(1)</script> <img src=x onerror=alert(2)> [x](javascript:alert(3)) {{< evil >}} {{% evil %}} ` +
		`{{ .Site }} ]]> "'><svg onload=alert(4)> <placeholder> ![](https://third.example/pixel.png)`
	s := fixture(t)
	quoted, err := json.Marshal(hostile + " \x1b[31m")
	must(t, err)
	s.write("mirror/example/gear/notes/1.21.0.json", `{"201": {"pr_number": 201, "text": `+string(quoted)+`, "author": `+string(quoted)+
		`, "sigs": ["storage", "../../escape"], "action_required": true, "documentation": [{"url": "javascript:alert(5)"}]}}`)
	s.write("content/gear/1.21/_release.yaml", "date: 2021-01-01\n")
	s.write("content/gear/1.21/storage.yaml", strings.ReplaceAll(`group_by: component
intro:
  ja: |
    HOSTILE
changes:
  - pr: 202
    component: |
      HOSTILE
    text:
      en: |
        HOSTILE
    notes:
      - ja: |
          HOSTILE
references:
  - title: |
      HOSTILE
`, "HOSTILE", hostile))
	s.sync()
	s.run("build")
	checkLinks(s, "/kb/")
	expectTheTemplatesAgree(s)

	for name, text := range s.files("public") {
		lacks(t, name, "escape/../", "..")
		switch {
		case strings.HasSuffix(name, ".html"):
			lacks(t, text, "<script>", "<img", "<svg onload", `="javascript:`, "<placeholder>", "ZgotmplZ")
		case strings.HasSuffix(name, ".json") && !json.Valid([]byte(text)):
			t.Errorf("%s is not JSON", name)
		case strings.HasSuffix(name, ".xml"):
			for decoder := xml.NewDecoder(strings.NewReader(text)); ; {
				token, err := decoder.Token()
				if errors.Is(err, io.EOF) {
					break
				}
				must(t, err)
				if content, ok := token.(xml.CharData); ok {
					lacks(t, string(content), "<script>", "<img", `="javascript:`)
				}
			}
		}
	}
	for _, id := range []string{"gear/1.21/201", "gear/1.21/202"} {
		contains(t, change(t, s.read("public/en/gear/1.21/index.html"), id), "&lt;placeholder&gt;", "{{&lt; evil &gt;}} {{% evil %}} {{ .Site }}")
	}
	lacks(t, s.run("search", "placeholder"), "\x1b")
}

func TestAThirdLanguageNeedsOnlyItsStrings(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.edit("site.yaml", "languages: [ja, en]", "languages: [ja, en, zh-TW]")
	s.edit("content/gear/1.20/node.yaml", "    text:\n", "    text:\n      zh-TW: |\n        潤滑油選項已移除。\n")
	contains(t, s.run("build"), "themes/pencil/i18n/zh-TW.yaml")

	s.write("themes/pencil/i18n/zh-TW.yaml", "language_name: 繁體中文\nchanges: \"{n}項變更\"\n")
	lacks(t, s.run("build"), "warning")
	checkLinks(s, "/kb/")
	contains(t, s.read("public/zh-TW/gear/1.20/node/index.html"), `<html lang="zh-TW">`, "潤滑油選項已移除。", "2項變更", "Contents")
	contains(t, s.read("public/zh-TW/gear/1.19/index.html"), "1項變更")
	contains(t, s.read("public/ja/index.html"), "繁體中文")
	contains(t, s.run("search", "潤滑油", "--json"), "gear/1.20/101")
}

func TestAGatesPageShowsWhatGuidesKnowAndTheGateListHides(t *testing.T) {
	t.Parallel()
	s := builtFixture(t, "gates")
	row := regexp.MustCompile(`<tr><th scope="row"><a[^>]*>(1\.2[1-3])</a>.*<td[^>]*>([^<]+)</td><td[^>]*>(?:<details>.*</summary>)?<a href="[^"]*#pr-(\d+)"`)
	for lang, want := range map[string]string{"en": "1.21 On 211 1.22 Off 221 1.23 On 231", "ja": "1.21 有効 211 1.22 無効 221 1.23 有効 231"} {
		var got []string
		for _, m := range row.FindAllStringSubmatch(s.read("public/"+lang+"/gear/topics/gate/hidebrand/index.html"), -1) {
			got = append(got, m[1:]...)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", lang, got, want)
		}
	}
}

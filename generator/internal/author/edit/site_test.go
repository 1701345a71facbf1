package edit_test

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

const storageGuide = `by: [bot]
origin: model
changes:
    -   pr: 11
        notes:
        - ja: |
            # 最初のメモ
        kinds: [bug]

    # without notes
    -   pr: 12
        text: {ja: 訳}
        based_on: "00000000"
    -   {pr: 13, kinds: [bug]}
    -   pr: 16
        skip: true
references:
    - title: Demo
`

var siteFiles = map[string]string{
	"site.yaml": `title: Demo
languages: [ja, en]
repository: https://github.com/example/notes.git
branch: site/live
projects:
  - id: demo
    sources: [{format: krel-json, git: "https://github.com/example/demo", ref: main, paths: ["*.json"]}]
`,
	"mirror/example/demo/release-notes-1.20.0.json": `{
"11": {"pr_number": 11, "text": "Volumes mount faster.", "sigs": ["storage"]},
"12": {"pr_number": 12, "text": "Snapshots need a flag.", "sigs": ["storage"]},
"13": {"pr_number": 13, "text": "Disks are listed.", "sigs": ["storage"]},
"14": {"pr_number": 14, "text": "Claims are kept.", "sigs": ["apps", "storage"]},
"15": {"pr_number": 15, "text": "Probes time out.", "sigs": ["auth", "node"]},
"16": {"pr_number": 16, "text": "Tests are faster.", "sigs": ["storage"]}}`,
	"content/demo/1.20/notes/15-aoi.ja.md": "最初のメモ",
	"content/demo/1.20/apps.yaml":          "intro: {en: Nothing yet.}\n",
	"content/demo/1.20/storage.yaml":       storageGuide,
}

func load(t *testing.T, root string) *build.Site {
	t.Helper()
	site, findings := build.Load(root)
	if findings != nil {
		t.Fatal(findings)
	}
	return site
}

func synced(t *testing.T) (root string) {
	root = t.TempDir()
	testenv.WriteFiles(t, root, siteFiles)
	if _, err := upstream.Sync(t.Context(), root, upstream.Options{Mirror: filepath.Join(root, "mirror")}); err != nil {
		t.Fatal(err)
	}
	return root
}

func TestContributingFromTheSite(t *testing.T) {
	t.Setenv("HUGO", testenv.Hugo(t))
	program, err := hugo.Find(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	out := t.TempDir()
	base := testenv.Serve(t, out, "/kb/")
	options := build.Options{Hugo: program, BaseURL: config.WebURL(strings.TrimSuffix(base, "/"))}
	if _, err := load(t, synced(t)).Write(t.Context(), out, options); err != nil {
		t.Fatal(err)
	}
	ctx := browser.Start(t)
	browser.FailOnErrors(t, ctx)

	const text = "  PR #9: \"速い\" & 100%\n\n---\n# $1 {file}"
	t.Run("a note and a wording are whole files", func(t *testing.T) {
		browser.Do(t, ctx, chromedp.Navigate(base+"ja/demo/1.20/"))
		root := synced(t)
		if file := followDialog(t, ctx, "#pr-15 a.add-note", text, root); file != "content/demo/1.20/notes/15-aoi--2.ja.md" {
			t.Errorf("a second note goes to %s", file)
		}
		browser.Do(t, ctx, chromedp.Click("#pr-15 .about summary"))
		followDialog(t, ctx, "#pr-15 a.add-text", "訳です。", root)
		c := load(t, root).KB.Projects[0].Releases[0].Change("15")
		if i := slices.IndexFunc(c.Notes, func(n *kb.Note) bool { return n.Text["ja"].Markdown == text }); i < 0 ||
			c.Notes[i].Text["ja"].Origin != kb.Human || fmt.Sprint(c.Notes[i].Text["ja"].By) != "[aoi]" || c.Notes[i].Date == "" {
			t.Errorf("the notes are %+v", c.Notes)
		}
		if got, _ := c.GuideText("ja", nil); got.Markdown != "訳です。" || got.BasedOn != c.Official.Hash() {
			t.Errorf("the wording is %+v", got)
		}
	})

	t.Run("a draft outlasts a reload, and stays with its change", func(t *testing.T) {
		const state = `(({text, model}) => [text.value, model.checked, text.form.checkValidity()].join())(document.querySelector("dialog form").elements)`
		browser.Do(t, ctx, chromedp.Click("#pr-11 a.add-note"), chromedp.SendKeys("dialog [name=text]", "draft"), chromedp.Click("dialog [name=model]"),
			chromedp.Reload(), chromedp.Click("#pr-11 a.add-note"), chromedp.WaitVisible("dialog [name=text]"))
		if got := browser.Eval[string](t, ctx, state); got != "draft,true,true" {
			t.Errorf("after a reload the dialog has %s", got)
		}
		browser.Do(t, ctx, chromedp.Click("dialog button"), chromedp.Click("#pr-12 a.add-note"), chromedp.SendKeys("dialog [name=text]", " "))
		if got := browser.Eval[string](t, ctx, state); got != " ,false,false" {
			t.Errorf("a blank note on the next change has %q", got)
		}
	})

	t.Run("what is left to write", func(t *testing.T) {
		for lang, want := range map[string]string{
			"ja": "#12 | #11 Volumes mount faster. | #13 Disks are listed. | #14 Claims are kept. | #15 Probes time out.",
			"en": "",
		} {
			browser.Do(t, ctx, chromedp.Navigate(base+lang+"/demo/todo/"))
			got := browser.Eval[string](t, ctx, `[
				document.querySelector("#outdated ~ ul a[href*='#pr-']")?.text ?? "",
				...[...document.querySelectorAll("#wanted + ol span[lang]")].map((title) => title.previousElementSibling.text + " " + title.textContent),
			].join(" | ")`)
			if got != want {
				t.Errorf("%s: the page lists %q, want %q", lang, got, want)
			}
		}
	})
}

// followDialog fills the dialog in, and writes to root the file that it hands to the editor.
func followDialog(t *testing.T, ctx context.Context, link, text, root string) (file string) {
	t.Helper()
	browser.Do(t, ctx, chromedp.Click(link))
	browser.WaitFor(t, ctx, "document.querySelector('dialog[open] [name=text]:focus')")
	editor, err := url.Parse(browser.Eval[string](t, ctx, `(() => {
		const form = document.querySelector("dialog form");
		form.elements.text.value = `+strconv.Quote(text)+`;
		form.elements.by.value = "＠aoi ";
		form.dispatchEvent(new Event("input"));
		form.closest("dialog").close();
		return form.checkValidity() ? form.querySelector(".note-dialog-go").href : "";
	})()`))
	if err != nil || editor.Path != "/example/notes/new/site/live" {
		t.Fatalf("the dialog leads to %s", editor)
	}
	file = editor.Query().Get("filename")
	testenv.WriteFiles(t, root, map[string]string{file: editor.Query().Get("value")})
	return file
}

package e2e

import (
	"context"
	"fmt"
	"net/url"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

// reviewSite is a built site whose texts are all a model's, and a tab on which it is served at the returned address.
func reviewSite(t *testing.T) (s site, tab context.Context, address string) {
	t.Helper()
	s = built(t, "testdata/review")
	tab = browser.Start(t)
	browser.FailOnErrors(t, tab)
	return s, tab, testenv.Serve(t, s.path("public"), "/kb/")
}

func (s site) git(args ...string) {
	s.t.Helper()
	cmd := exec.Command("git", append([]string{"-C", s.dir, "-c", "user.name=Test", "-c", "user.email=test@example.org"}, args...)...)
	if output, err := cmd.CombinedOutput(); err != nil {
		s.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

// openMenu presses the first control within an element, and makes some choices.
func openMenu(t *testing.T, tab context.Context, within string, choices ...string) {
	t.Helper()
	browser.Eval[any](t, tab, `document.querySelector("dialog").close() ?? 0`)
	browser.WaitFor(t, tab, fmt.Sprintf("document.querySelector(%q)", within+" [data-passages]"))
	browser.Do(t, tab, click(within+" [data-passages]"))
	browser.WaitFor(t, tab, `document.querySelector("dialog[open]")`)
	for _, choice := range choices {
		browser.Do(t, tab, click("dialog "+choice))
	}
}

// fillDialog types into the dialog's fields, given as names and values, and returns where it leads. It is nil while the form is not valid.
func fillDialog(t *testing.T, tab context.Context, fields ...string) *url.URL {
	t.Helper()
	for i := 0; i < len(fields); i += 2 {
		browser.Eval[bool](t, tab, fmt.Sprintf(`Object.assign(document.querySelector("dialog form").elements[%q], {value: %q}).dispatchEvent(new Event("input", {bubbles: true}))`, fields[i], fields[i+1]))
	}
	address := browser.Eval[string](t, tab, `document.querySelector("dialog form").checkValidity() ? document.querySelector(".note-dialog-go").href : ""`)
	if address == "" {
		return nil
	}
	parsed, err := url.Parse(address)
	must(t, err)
	return parsed
}

// propose writes the file that GitHub's editor would open with.
func (s site) propose(editor *url.URL) {
	s.t.Helper()
	if editor == nil || editor.Path != "/example/notes/new/main" {
		s.t.Fatalf("the dialog leads to %v", editor)
	}
	s.write(editor.Query().Get("filename"), editor.Query().Get("value"))
}

func dialogText(t *testing.T, tab context.Context) string {
	t.Helper()
	return browser.Eval[string](t, tab, `document.querySelector("dialog").innerText`)
}

func TestThreePeopleTakeOverAModelsTextsWithoutAConflict(t *testing.T) {
	t.Parallel()
	s, tab, address := reviewSite(t)
	s.git("init", "-q", "-b", "main")
	s.git("add", "content", "site.yaml")
	s.git("commit", "-qm", "Start")
	onBranch := func(name string, work func()) {
		s.git("switch", "-qc", name, "main")
		work()
		s.run("check", "--strict")
		s.git("add", "content")
		s.git("commit", "-qm", "Work")
	}
	onBranch("aoi", func() {
		browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/1.2/core/"))
		openMenu(t, tab, "#pr-1", "[value=approve]")
		contains(t, dialogText(t, tab), "Added a sprocket.", "スプロケットを追加しました。", "AIが執筆")
		if fillDialog(t, tab) != nil {
			t.Error("an approval needs no name")
		}
		s.propose(fillDialog(t, tab, "by", "＠aoi"))
	})
	onBranch("ren", func() {
		openPlan(t, tab, address+"ja/widget/upgrade/?from=1.1&to=1.2")
		openRow(t, tab, ".plan", `[data-change="widget/1.2/2"]`)
		openMenu(t, tab, `[data-change="widget/1.2/2"]`, "[value=correct]")
		contains(t, dialogText(t, tab), "The retry limit is now 5.", "before you upgrade.")
		expect(t, tab, `document.querySelector("dialog textarea").value.trim()`, "上限は3回です。")
		if fillDialog(t, tab, "by", "ren") != nil {
			t.Error("the same words pass for a correction")
		}
		s.propose(fillDialog(t, tab, "text", "上限は5回です。"))
	})
	onBranch("mio", func() {
		s.env = []string{"VISUAL=", "EDITOR=sed -i 1s/^/改訂：/"}
		review := s.command("review", "widget", "1.2", "gears", "--by", "mio", "--claim")
		review.Stdin = strings.NewReader("e\ne\na\n")
		output, err := review.CombinedOutput()
		must(t, err)
		contains(t, string(output), "1 approved, 2 edited, 0 left")
	})
	s.git("switch", "-q", "main")
	for _, branch := range []string{"aoi", "ren", "mio"} {
		s.git("merge", "-q", "--no-edit", branch)
	}
	s.run("check", "--strict")
	s.run("build")

	release := s.read("public/ja/widget/upgrade/1.2.html")
	contains(t, unopened(t, release, "widget/1.2/1"), "AIが執筆", "@aoiが確認")
	contains(t, unopened(t, release, "widget/1.2/2"), "上限は5回です。", "@ren")
	lacks(t, change(t, release, "widget/1.2/2"), "3回", "AIが執筆")
	contains(t, unopened(t, release, "widget/1.2/3"), "改訂：", "@mio")
	lacks(t, change(t, release, "widget/1.2/3"), "AIが執筆")
	contains(t, unopened(t, release, "widget/1.2/4"), "AIが執筆", "@mioが確認")
	contains(t, s.read("public/ja/widget/1.2/gears/index.html"), "改訂：歯車の話です。")
	contains(t, change(t, s.read("public/en/widget/1.2/index.html"), "widget/1.2/3"), "model-written")
	contains(t, s.read("public/api/v1/widget/1.2.json"), `"origin":"model","reviewed_by":["aoi"]`)
	contains(t, s.run("upgrade", "widget", "1.1", "1.2", "--lang", "ja", "--all"), "aoiが確認")
	contains(t, s.run("upgrade", "widget", "1.1", "1.2", "--lang", "ja", "--all", "--format", "json"), `"reviewed_by"`)
}

func TestEveryPassageHasAMenu(t *testing.T) {
	t.Parallel()
	s, tab, address := reviewSite(t)
	browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/1.2/core/"))
	openMenu(t, tab, "#pr-1 .note", "[value=correct]")
	if to := fillDialog(t, tab).String(); to != "https://github.com/example/notes/edit/main/content/widget/1.2/core.yaml#L10" {
		t.Errorf("a note is edited at %s", to)
	}
	browser.Do(t, tab, click("dialog [value=report]"))
	issue := fillDialog(t, tab)
	contains(t, issue.Path+issue.Query().Get("title")+issue.Query().Get("body"), "/issues/new", "widget/1.2/1のメモ", "/blob/main/content/widget/1.2/core.yaml#L10", "\n    歯車の<一種>です。")
	expectNoViolation(t, tab, "dark", narrow)

	for _, passage := range [][]string{{"#pr-1", "[data-which] label:last-child"}, {"#pr-1 .note"}, {".intro"}, {"#highlights"}} {
		openMenu(t, tab, passage[0], append(passage[1:], "[value=approve]")...)
		s.propose(fillDialog(t, tab, "by", "aoi"))
	}
	browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/todo/"))
	openMenu(t, tab, "#unchecked ~ ol", "[value=approve]")
	contains(t, dialogText(t, tab), "上限は3回です。") // the urgent one is first
	s.propose(fillDialog(t, tab))
	contains(t, s.run("review", "widget", "1.2", "core", "--by", "ren"), "[1/1] text of widget/1.2/1")

	s.edit("content/widget/1.2/core.yaml", "上限は3回", "上限は4回")
	s.run("build")
	openMenu(t, tab, "#unchecked ~ ol")
	expect(t, tab, `document.querySelector("dialog [value=approve]").checkVisibility()`, false)
	contains(t, dialogText(t, tab), "再読み込み")
}

func TestASymptomFromTheDialogIsShownAndFound(t *testing.T) {
	t.Parallel()
	s, tab, address := reviewSite(t)
	browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/1.2/"), click(`[data-change="widget/1.2/1"] a.add-note`), chromedp.WaitVisible("dialog [name=symptom]"))
	if fillDialog(t, tab, "by", "aoi", "text", "回数を減らします。", "symptom", "not found") != nil {
		t.Error("the dialog takes a symptom that check would refuse")
	}
	s.propose(fillDialog(t, tab, "symptom", "can't retry: #… is over the limit"))
	s.run("build")
	contains(t, s.read("public/en/widget/1.2/index.html"), "retry: #… is over the limit")
	contains(t, s.run("search", "E0102 job-7: can't retry: #4 is over the limit"), "A known symptom of", "回数を減らします。")
}

func TestAWordingIsOfferedForTheWholeTextAndIsNoDraftOncePublished(t *testing.T) {
	t.Parallel()
	s, tab, address := reviewSite(t)
	typingStarts := chromedp.WaitVisible("dialog [name=text]")
	browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/todo/"), click(".wanted a.add-text"), typingStarts)
	contains(t, dialogText(t, tab), "The axle", "and the last words.")
	long := fillDialog(t, tab, "by", "aoi", "text", strings.Repeat("長", 600))
	if long.Query().Has("value") || !strings.Contains(dialogText(t, tab), "コピー") {
		t.Errorf("an address of %d characters is given to GitHub's sign-in page", len(url.QueryEscape(long.String())))
	}

	const section = `[data-section="widget/1.2/section-known-issues"] `
	send := func(link, text string) {
		browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/1.2/"), click(section+link), typingStarts)
		s.propose(fillDialog(t, tab, "text", text))
		browser.Eval[any](t, tab, `addEventListener("click", (event) => event.preventDefault()) ?? document.querySelector(".note-dialog-go").click() ?? 0`)
	}
	draft := func() string {
		browser.Do(t, tab, chromedp.Navigate(address+"ja/widget/"), chromedp.Navigate(address+"ja/widget/1.2/?again"), click(section+"a.add-note"), typingStarts)
		return browser.Eval[string](t, tab, `document.querySelector("dialog textarea").value`)
	}
	send("a.add-text", "寒い日に空回りします。")
	send("a.add-note", "再起動で直ります。")
	if got := draft(); got != "再起動で直ります。" {
		t.Errorf("before it is published, the draft is %q", got)
	}
	s.run("build")
	browser.Do(t, tab, chromedp.Reload())
	if got := draft(); got != "" {
		t.Errorf("a published note comes back as the draft %q", got)
	}
	for _, page := range []string{"1.2/index.html", "upgrade/1.2.html"} {
		inOrder(t, s.read("public/ja/widget/"+page), "@aoi", "寒い日に空回りします。", "公式の原文", "Gears may spin", "✏️", "再起動で直ります。")
	}
	contains(t, s.read("public/ja/widget/atom.xml"), "再起動で直ります。", "#section-known-issues")
}

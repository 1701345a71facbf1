package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestFiltersCombineAndLiveInTheURL(t *testing.T) {
	t.Parallel()
	s := builtFixture(t)
	url, tab := testenv.Serve(t, s.path("public"), "/kb/")+"en/gear/1.20/", browser.Start(t)
	browser.FailOnErrors(t, tab)

	browser.Do(t, tab, chromedp.Navigate(url+"?kind=bug"))
	expect(t, tab, shownChanges, "pr-103 pr-105")
	browser.Do(t, tab, click("[name=notes]"))
	expect(t, tab, shownChanges, "pr-103")
	expect(t, tab, "location.search", "?kind=bug&notes=1")
	expect(t, tab, `document.querySelector("[data-filters] output").textContent`, "1 of 6 shown")

	browser.Do(t, tab, chromedp.Navigate(url+"?sig=storage&kind=bug"))
	expect(t, tab, shownChanges, "")
	expect(t, tab, `document.querySelector("[name=sig]").value`, "storage")
	browser.Do(t, tab, click("[type=reset]"))
	expect(t, tab, "location.search + document.querySelectorAll('[data-change][hidden]').length", "0")

	browser.Do(t, tab, chromedp.Navigate(url+"?kind=bug#pr-104"))
	expect(t, tab, `document.querySelector("#pr-104").checkVisibility()`, true)
}

func TestFiltersFollowBackAndCountEachOther(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, builtFixture(t, "reading").path("public"), "/kb/")+"en/gear/1.21/", browser.Start(t)
	browser.FailOnErrors(t, tab)

	browser.Do(t, tab, chromedp.Navigate(url+"?sig=Node&notes=0"))
	expect(t, tab, shownChanges, "pr-206 pr-203 pr-205")
	expect(t, tab, `[...document.querySelector("[name=kind]").options].map(o => o.text).join()`, "All,Action required (1),Deprecation (0),Feature (2),Bug fix (1)")
	browser.Do(t, tab, click("[name=notes]"))
	expect(t, tab, shownChanges, "pr-203")
	browser.Eval[bool](t, tab, "history.back(), true")
	browser.WaitFor(t, tab, shownChanges+` == "pr-206 pr-203 pr-205" && !document.querySelector("[name=notes]").checked`)

	browser.Do(t, tab, chromedp.Navigate(url+"storage/#pr-203"))
	expect(t, tab, `document.querySelector("#pr-203").checkVisibility()`, true)
	expect(t, tab, `document.querySelector("#pr-204 [rel=bookmark]").href`, url+"storage/#pr-204")
}

// disagreements tries each choice that the form shows. It lists those whose number is not that of the changes left,
// of the SIG's chip or of the contents, and then the changes that no section reaches.
const disagreements = `(() => {
	const wrong = [], unreached = new Set(document.querySelectorAll("section.changes [data-change]"));
	const stated = new Map([...document.querySelectorAll(".chips a, .contents li a")].map(a =>
		[a.hash.slice(1) || a.pathname.split("/").at(-2), a.querySelector(".count")?.textContent]));
	for (const select of document.querySelectorAll("#filters select")) {
		const choose = value => (select.value = value, select.dispatchEvent(new Event("change", {bubbles: true})));
		for (const {value, text} of select.checkVisibility() ? [...select.options].slice(1).map(o => ({value: o.value, text: o.text})) : []) {
			choose(value);
			const left = [...document.querySelectorAll("section.changes [data-change]")].filter(c => c.checkVisibility());
			if (!text.endsWith("(" + left.length + ")") || stated.get(value) != left.length) wrong.push(text + " leaves " + left.length + " of " + stated.get(value));
			if (select.name == "section") left.forEach(c => unreached.delete(c));
		}
		choose("");
	}
	return [...wrong, ...[...unreached].map(c => c.id)].join();
})()`

func TestANumberHasOneMeaningAndFiltersReachEveryChange(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.edit("mirror/example/gear/notes/1.21.0.json", `quieter.", "kinds": ["feature"],`, `quieter.",`)
	s.sync()
	s.run("build")
	url, tab := testenv.Serve(t, s.path("public"), "/kb/")+"en/gear/", browser.Start(t)
	browser.FailOnErrors(t, tab)
	for _, page := range []string{"1.20/", "1.21/storage/", "1.21/"} {
		browser.Do(t, tab, chromedp.Navigate(url+page))
		expect(t, tab, disagreements, "")
	}
	const choices = `[...document.querySelectorAll("#filters select")].filter(s => s.checkVisibility()).map(s => s.name + "=" + s.value).join()`
	expect(t, tab, choices, "home=,section=")
	browser.Do(t, tab, chromedp.Navigate(url+"1.21/?home=storage"))
	expect(t, tab, shownChanges, "pr-202 pr-201 pr-204")
	browser.Do(t, tab, chromedp.Navigate(url+"1.21/?sig=storage"))
	expect(t, tab, shownChanges, "pr-202 pr-206 pr-201 pr-203 pr-204")
	expect(t, tab, choices, "home=,section=,sig=storage")
}

func TestOnAPhoneAFilterLinkOpensAtItsListAndTabGoesDownThePage(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, builtFixture(t, "reading").path("public"), "/kb/")+"en/gear/1.21/", browser.Start(t)
	browser.FailOnErrors(t, tab)
	browser.Do(t, tab, chromedp.EmulateViewport(360, 640), chromedp.Navigate(url+"?home=node"))
	browser.WaitFor(t, tab, `["#filters output", "#pr-206"].map(s => document.querySelector(s).getBoundingClientRect()).every(({top}) => top > 0 && top < innerHeight)`)

	browser.Do(t, tab, chromedp.Navigate(url), chromedp.KeyEvent(kb.Tab+kb.Enter))
	for above := 0.0; !browser.Eval[bool](t, tab, `!!document.activeElement.closest("[data-change]")`); {
		browser.Do(t, tab, chromedp.KeyEvent(kb.Tab))
		box := browser.Eval[[]float64](t, tab, `(({top, bottom}) => [top + scrollY, bottom + scrollY])(document.activeElement.getBoundingClientRect())`)
		if box[1] < above {
			t.Fatalf("Tab went back up to %s", browser.Eval[string](t, tab, "document.activeElement.outerHTML"))
		}
		above = box[0]
	}
}

func TestArrowKeysInASelectMakeOneStepOfHistory(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, builtFixture(t, "reading").path("public"), "/kb/")+"en/", browser.Start(t)
	browser.FailOnErrors(t, tab)
	for page, selector := range map[string]string{"gear/1.21/": "[name=section]", "gear/upgrade/?from=1.19&to=1.21": "[name=sig]", "search/?q=flag": "#search-sort"} {
		browser.Do(t, tab, chromedp.Navigate(url+page))
		browser.WaitFor(t, tab, `(s => (s.focus(), s == document.activeElement))(document.querySelector("`+selector+`"))`)
		browser.Do(t, tab, chromedp.KeyEvent(strings.Repeat(kb.ArrowDown, 2)))
		expect(t, tab, "document.activeElement.selectedIndex", 2)
		browser.Eval[bool](t, tab, "history.back(), true")
		browser.WaitFor(t, tab, `location.href == "`+url+page+`"`)
	}
}

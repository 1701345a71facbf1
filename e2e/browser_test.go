package e2e

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func expect[T comparable](t *testing.T, tab context.Context, expression string, want T) {
	t.Helper()
	if got := browser.Eval[T](t, tab, expression); got != want {
		t.Errorf("%s\n got %v\nwant %v", expression, got, want)
	}
}

const shownChanges = `[...document.querySelectorAll("[data-change]")].filter(c => c.checkVisibility()).map(c => c.id).join(" ")`

func click(selector string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(chromedp.CSS(selector))
}

func TestAReaderOpensAGuideSwitchesLanguageSearchesAndLands(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, builtFixture(t).path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)

	browser.Do(t, tab, chromedp.EmulateViewport(1280, 900), chromedp.Navigate(url+"ja/gear/1.20/storage/?kind=feature#pr-102"))
	expect(t, tab, `document.querySelector("#pr-102 .note").checkVisibility()`, true)
	expect(t, tab, `document.querySelector("#pr-102 .note .prose").lang`, "ja")

	browser.Do(t, tab, click("[data-switch-language]"))
	browser.WaitFor(t, tab, `document.documentElement.lang == "en" && document.readyState == "complete"`)
	expect(t, tab, "location.href", url+"en/gear/1.20/storage/?kind=feature#pr-102")

	browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS(".masthead input"), "ratchet"+kb.Enter))
	browser.WaitFor(t, tab, `location.pathname.endsWith("/search/") && document.querySelector("main [data-total] [data-change]")`)
	expect(t, tab, `document.querySelector("main [data-total]").dataset.total`, "1")

	browser.Do(t, tab, click("main [data-change] a"))
	browser.WaitFor(t, tab, `document.querySelector(":target")`)
	expect(t, tab, `document.querySelector(":target").dataset.change`, "gear/1.20/104")
	expect(t, tab, `/ratchet/.test(document.querySelector(":target").textContent)`, true)
}

func TestTheIndexOfGatesCanBeFiltered(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, builtFixture(t, "gates").path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	const shownGates = `[...document.querySelectorAll("tbody tr")].filter(row => row.checkVisibility()).map(row => row.cells[0].textContent).sort().join()`
	browser.Do(t, tab, chromedp.Navigate(url+"ja/gear/topics/gate/?release=1.23&stage=ga"))
	browser.WaitFor(t, tab, shownGates+` == "QuietBelts,SideWheels"`)

	browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS("[data-topic-filter] input"), "ＳＩＤＥ"))
	browser.WaitFor(t, tab, shownGates+` == "SideWheels"`)
	expect(t, tab, `new URLSearchParams(location.search).get("q")`, "ＳＩＤＥ")

	browser.Do(t, tab, click("[data-topic-filter] button"))
	browser.WaitFor(t, tab, `location.search == "" && [...document.querySelectorAll("tbody tr")].every(row => row.checkVisibility())`)
}

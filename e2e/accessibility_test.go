package e2e

import (
	"context"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

// pagesOfEveryKind maps a page of the full site to what shows that it is ready. None needs a guide to exist.
var pagesOfEveryKind = map[string]string{
	"":                                      "main",
	"glossary/":                             "main",
	"search/":                               "main",
	"search/?q=EndpointSlice":               "main [data-change]",
	"kubernetes/":                           "main",
	"kubernetes/1.20.1/":                    "main",
	"kubernetes/1.35.x/":                    "main",
	"kubernetes/1.36/node/":                 "main",
	"kubernetes/support/":                   "main",
	"kubernetes/1.33/":                      "main",
	"kubernetes/1.33/storage/":              "main",
	"kubernetes/1.31/instrumentation/":      "main",
	"kubernetes/metrics/1.31/":              "main",
	"kubernetes/1.14/windows/":              "main",
	"kubernetes/sigs/windows/":              "main",
	"kubernetes/todo/":                      "main",
	"kubernetes/upgrade/?from=1.32&to=1.33": "main [data-change]",
	"kubernetes/topics/":                    "main",
	"kubernetes/topics/gate/":               "main",
	"kubernetes/topics/metric/":             "main",
	"kubernetes/topics/api/":                "main",
	"kubernetes/topics/cve/":                "main",
	"kubernetes/topics/api/flowschema/":     "main",
	"kubernetes/topics/gate/disablenodekubeproxyversion/": "main",
	"kubernetes/topics/kep/4049/":                         "main",
	"kubernetes/topics/metric/apiserver_request_total/":   "main",
	"cluster-api/":        "main",
	"cluster-api/0.3.15/": "main",
	"../404.html":         "main",
}

func TestEveryKindOfPageIsAccessibleAndFitsANarrowScreen(t *testing.T) {
	t.Parallel()
	expectAccessible(t, testenv.Serve(t, fullSite(t).path("public"), subPath), pagesOfEveryKind)
}

func TestWhatContributorsWriteIsAccessibleAndFitsANarrowScreen(t *testing.T) {
	t.Parallel()
	url := testenv.Serve(t, builtFixture(t, "reading").path("public"), "/kb/")
	expectAccessible(t, url, map[string]string{"gear/1.20/storage/": ".note", "gear/1.21/": ".note", "gear/topics/gate/hotswap/": "main"})
}

func expectAccessible(t *testing.T, url string, pages map[string]string) {
	tab := browser.Start(t)
	for path, ready := range pages {
		t.Run(path, func(t *testing.T) {
			browser.FailOnErrors(t, tab)
			for _, lang := range []string{"ja", "en"} {
				browser.Do(t, tab, chromedp.EmulateViewport(wide, 800), chromedp.Navigate(url+lang+"/"+path))
				browser.WaitFor(t, tab, fmt.Sprintf("document.querySelector(%q)", ready))
				expect(t, tab, overflow, 0)
				browser.Do(t, tab, chromedp.EmulateViewport(narrow, 800))
				expect(t, tab, overflow, 0)

				browser.Eval[bool](t, tab, removeRepeats)
				expectNoViolation(t, tab, "light", narrow)
				expectNoViolation(t, tab, "dark", wide)
				expect(t, tab, `performance.getEntriesByType("resource").filter(r => !r.name.startsWith(location.origin)).length`, 0)
			}
		})
	}
}

const (
	narrow, wide = 360, 1280
	overflow     = `document.documentElement.scrollWidth - document.documentElement.clientWidth`
)

// removeRepeats removes each row, item, paragraph and change that has only markup which came before it.
// axe's time grows with the number of elements, and a release or an index repeats a few shapes hundreds of times.
const removeRepeats = `{
	const shapes = new Map(), repeats = [];
	const hasNewShape = (element, parentShape) => {
		const shape = [
			parentShape, element.tagName, element.getAttribute("class"), element.lang, element.role, element.getAttributeNames(),
			element.textContent.trim() == "", element.matches("pre, div") && element.scrollWidth > element.clientWidth,
		].join();
		let isNew = !shapes.has(shape);
		if (isNew) shapes.set(shape, shapes.size);
		for (const child of element.children) isNew = hasNewShape(child, shapes.get(shape)) || isNew;
		if (!isNew && element.matches("tr, li, p, dl > div, [data-change]")) repeats.push(element);
		return isNew;
	};
	hasNewShape(document.querySelector("main"));
	for (const element of repeats) element.remove();
	true
}`

func expectNoViolation(t *testing.T, tab context.Context, scheme string, width int64) {
	t.Helper()
	_, err := chromedp.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	must(t, err)
	browser.Do(t, tab, chromedp.EmulateViewport(width, 800))
	if violations := browser.Violations(t, tab); violations != "" {
		t.Errorf("%s, %s: %s", browser.Eval[string](t, tab, "location.pathname"), scheme, violations)
	}
}

func TestRemovingRepeatsHidesNoFault(t *testing.T) {
	t.Parallel()
	tab := browser.Start(t)
	browser.Eval[bool](t, tab, `document.body.innerHTML = "<style>.faint { color: #ddd }</style><main><ul>" +
		"<li><a href=#>A link</a></li>".repeat(50) + "<li><a href=#></a></li><li><a href=# class=faint>A link</a></li></ul></main>"; true`)
	browser.Eval[bool](t, tab, removeRepeats)
	expect(t, tab, `document.querySelectorAll("li").length`, 3)
	contains(t, browser.Violations(t, tab), "link-name", "color-contrast")
}

package e2e

import (
	"regexp"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestAReleaseHasAMetricsArticleThatOneGuideLeadsTo(t *testing.T) {
	t.Parallel()
	s := scriptSite(t, "metrics")
	const link = `href="/kb/en/widget/metrics/1.2/"`
	contains(t, s.read("public/en/widget/1.2/gauges/index.html"), link)
	contains(t, s.read("public/en/widget/1.2/index.html"), link)
	lacks(t, s.read("public/en/widget/1.2/core/index.html"), link)
	lacks(t, s.read("public/en/widget/1.1/index.html"), "/widget/metrics/")

	page := s.read("public/en/widget/metrics/1.2/index.html")
	contains(t, page, "<ins><code>+shelf</code></ins>", "<del><code>−speed</code></del>", "Turns made.", "CC-BY-4.0",
		"content/widget/1.2/notes/2-", `href="/kb/en/widget/metrics/1.3/"`)
	lacks(t, page, "door")
	if !regexp.MustCompile(`(?s)id="component-oven".*widget/1.2/1".*/metric/oven_heat/.*Gauge.*zone.*It is in kelvins.*id="component-mixer".*id="others"`).MatchString(page) {
		t.Errorf("a change, its metric and its note are out of order:\n%s", page)
	}
	expectAccessible(t, testenv.Serve(t, s.path("public"), "/kb/"), map[string]string{"widget/metrics/1.2/": ".note"})
}

func TestTheIndexOfMetricsFindsOneByTheNameOfItsSeries(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, scriptSite(t, "metrics").path("public"), "/kb/"), browser.Start(t)
	browser.Do(t, tab, chromedp.Navigate(url+"en/widget/topics/metric/?q=oven_heat_bucket"))
	browser.WaitFor(t, tab, `[...document.querySelectorAll("tbody tr")].filter(row => row.checkVisibility()).map(row => row.cells[0].textContent).join() == "oven_heat"`)
}

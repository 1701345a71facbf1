package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestAReaderFindsAFieldAndViewsItsKindInARelease(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, scriptSite(t, "fields").path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	const (
		shown  = `[...document.querySelectorAll("tr[id^=field-CakeSpec]")].filter(row => row.checkVisibility()).map(row => row.id.split(".")[1]).sort().join()`
		badges = `[...document.querySelectorAll("[id='field-CakeSpec.glaze'] .phase, [id='field-CakeSpec.candles'] .phase")].map(b => b.textContent).join()`
	)
	browser.Do(t, tab, chromedp.Navigate(url+"en/search/?q=spec.glaze"))
	browser.WaitFor(t, tab, `[...document.querySelectorAll(".search-see a")].map(a => a.getAttribute("href")).join() == "https://kep.k8s.io/7,/kb/en/oven/topics/kep/7/"`)
	browser.Do(t, tab, click(".search-topic"))
	browser.WaitFor(t, tab, `document.querySelector("tr:target")?.checkVisibility()`)

	page := url + "en/oven/topics/api/cake/?release="
	browser.Do(t, tab, chromedp.Navigate(page+"1.1"))
	browser.WaitFor(t, tab, shown+` == "candles,layers"`)
	browser.Do(t, tab, chromedp.Navigate(page+"1.2"))
	browser.WaitFor(t, tab, badges+` == "1.2: deprecated,1.2: needs its gate turned on"`)
	browser.Do(t, tab, chromedp.Navigate(page+"1.3"))
	browser.WaitFor(t, tab, shown+` == "glaze,layers,sprinkles,topper,wick"`)
	expect(t, tab, badges, `"1.3: usable by default"`)

	browser.Do(t, tab, click("[data-topic-filter] button"))
	browser.WaitFor(t, tab, shown+` == "candles,glaze,layers,sprinkles,topper,wick" && `+badges+` == ""`)
}

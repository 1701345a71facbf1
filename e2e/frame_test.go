package e2e

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

// longRelease is a site whose 1.22 fills many screens, and is twice as long in Japanese as in English.
func longRelease(t *testing.T) string {
	t.Helper()
	return testenv.Once(t, "long-release", func(dir string) {
		s := unpack(t, dir, overFrozenSite([]string{"reading"})...)
		var official []string
		guide := "intro:\n  en: " + strings.Repeat("Gears turn. ", 400) + "\n  ja: " + strings.Repeat("歯車が回ります。", 600) + "\nchanges:\n"
		for pr := 300; pr < 330; pr++ {
			official = append(official, fmt.Sprintf(`"%d": {"pr_number": %[1]d, "text": "Cog %[1]d is gone.", "sigs": ["node"], "action_required": true}`, pr))
			guide += fmt.Sprintf("  - {pr: %d, text: {ja: %s}}\n", pr, strings.Repeat("歯車がなくなりました。", 12))
		}
		s.write("mirror/example/gear/notes/1.22.0.json", "{"+strings.Join(official, ",")+"}")
		s.write("content/gear/1.22/node.yaml", guide)
		s.sync()
		s.run("build")
	}) + "/public"
}

// switchLanguage clicks the switch where it is on the screen, as a reader does, without scrolling to it.
func switchLanguage(t *testing.T, tab context.Context) {
	t.Helper()
	const link = `document.querySelector("[data-switch-language]").getBoundingClientRect()`
	browser.WaitFor(t, tab, link+".top > 0")
	at := browser.Eval[[]float64](t, tab, `(({x, y, width, height}) => [x + width / 2, y + height / 2])(`+link+`)`)
	browser.Do(t, tab, chromedp.MouseClickXY(at[0], at[1]))
	browser.WaitFor(t, tab, `document.documentElement.lang == "en" && document.readyState == "complete"`)
}

func TestTheLanguageSwitchKeepsTheReadersPlace(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, longRelease(t), "/kb/")+"ja/gear/", browser.Start(t)
	browser.FailOnErrors(t, tab)
	// In a plan, a change is inside its row.
	const entry = `document.querySelector('.plan-row:has([data-change="gear/1.22/310"]), [data-change="gear/1.22/310"]')`
	for _, width := range []int64{narrow, wide} {
		for _, page := range []string{"1.22/node/", "1.22/?home=node", "upgrade/?from=1.21&to=1.22"} {
			browser.Do(t, tab, chromedp.EmulateViewport(width, 700), chromedp.Navigate(url+page))
			browser.WaitFor(t, tab, entry)
			browser.Eval[bool](t, tab, "scrollBy(0, "+entry+".getBoundingClientRect().top - 30), true")
			switchLanguage(t, tab)
			browser.WaitFor(t, tab, "Math.abs("+entry+"?.getBoundingClientRect().top - 30) < 2")
			lacks(t, browser.Eval[string](t, tab, "location.hash"), "at-")
		}
		const intro = `document.querySelector(".intro").getBoundingClientRect()`
		browser.Do(t, tab, chromedp.Navigate(url+"1.22/node/"))
		browser.Eval[bool](t, tab, "scrollBy(0, "+intro+".top + "+intro+".height / 2), true")
		switchLanguage(t, tab)
		browser.WaitFor(t, tab, "Math.abs("+intro+".top / "+intro+".height + 0.5) < 0.1")
	}
}

func TestTheSwitchCoversNoTextAndAPhonesMastheadIsSmall(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, longRelease(t), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	box := func(selector string) string {
		return `document.querySelector("` + selector + `").getBoundingClientRect()`
	}
	for _, lang := range []string{"ja", "en"} {
		browser.Do(t, tab, chromedp.EmulateViewport(narrow, 640), chromedp.Navigate(url+lang+"/gear/1.22/node/"))
		expect(t, tab, box("main")+".top < innerHeight / 7", true)
		browser.Eval[string](t, tab, `location.hash = "pr-310"`)
		browser.WaitFor(t, tab, "scrollY > 0")
		expect(t, tab, box(".languages")+".top > 0 && "+box(".masthead-row")+".bottom <= "+box("#pr-310")+".top", true)

		browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS(".masthead input"), "歯車"))
		browser.WaitFor(t, tab, `document.querySelector(".search-popup [role=option]")`)
		browser.WaitFor(t, tab, `getComputedStyle(document.querySelector(".search-popup [role=option]")).display == "block"`) // its style comes on first use
		expect(t, tab, `[...document.querySelectorAll(".search-popup [role=option]")].every(hit => hit.scrollWidth <= hit.clientWidth)`, true)

		browser.Do(t, tab, chromedp.EmulateViewport(800, 640))
		browser.WaitFor(t, tab, box(".languages")+".top > 0")
		expect(t, tab, box(".languages")+`.left >= `+box("main")+`.right - parseFloat(getComputedStyle(document.querySelector("main")).paddingRight)`, true)
	}
}

func TestTheSiteSaysHowFarItsDataReachesAndTheBrowserWhenThatIsOld(t *testing.T) {
	t.Parallel()
	s, tab := fixture(t, "reading"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	s.write("content/gear/1.22/_release.yaml", "date: 2091-01-01\ndraft: true\nintro: {en: To come.}\n")
	for days, isOld := range map[int]bool{85: false, 95: true} {
		date := time.Now().AddDate(0, 0, -days).Format(time.DateOnly)
		s.write("content/gear/1.21/_release.yaml", "date: "+date+"\n")
		s.run("build")
		url := testenv.Serve(t, s.path("public"), "/kb/") + "en/"
		for page, ages := range map[string]bool{"": true, "gear/upgrade/": true, "gear/1.22/": true, "gear/1.21/": false} {
			browser.Do(t, tab, chromedp.Navigate(url+page))
			contains(t, browser.Eval[string](t, tab, `document.querySelector("body > footer").innerText`), "Gear (releases up to "+date)
			expect(t, tab, `document.body.innerText.includes(" ends on `+date+`")`, isOld && ages)
		}
	}
	inOrder(t, s.read("public/en/index.html"), `id="latest"`, ">1.21</a>", ">1.19</a>", "badge-draft", ">1.20</a>", ">1.22</a>")
}

func TestThePageForAWrongAddressSpeaksItsLanguage(t *testing.T) {
	t.Parallel()
	files := os.DirFS(builtFixture(t).path("public"))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/kb/")
		if _, err := fs.Stat(files, name); err != nil {
			name = "404.html"
		}
		http.ServeFileFS(w, r, files, name)
	}))
	t.Cleanup(host.Close)
	tab := browser.Start(t)
	browser.FailOnErrors(t, tab)
	const spoken = `[document.documentElement.lang, document.querySelector(".search-box").dataset.root, document.querySelector(".colophon li").innerText,
		...[...document.querySelectorAll("main h2")].filter(h => h.checkVisibility()).map(h => h.innerText)].join()`
	for path, want := range map[string]string{
		"en/gear/9.9": "en,/kb/en/,Home,Page not found",
		"ja/gear/9.9": "ja,/kb/ja/,ホーム,ページが見つかりません",
		"english":     "ja,/kb/ja/,ホーム,ページが見つかりません,Page not found",
	} {
		browser.Do(t, tab, chromedp.Navigate(host.URL+"/kb/"+path))
		expect(t, tab, spoken, want)
		browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS(".masthead input"), "ratchet"))
		browser.WaitFor(t, tab, `document.querySelector(".search-popup [role=option]")`)
	}
}

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestAReleaseNamesThePatchesWhoseChangelogIsMissing(t *testing.T) {
	t.Parallel()
	s := scriptSite(t, "patches")
	for _, release := range []string{"1.2", "1.2.1"} {
		contains(t, s.read("public/en/gear/"+release+"/index.html"), `/1.2.x/#v1.2.3">1.2.3 (no changelog)`)
	}
}

func TestWhatIsNotThereIsNotCountedAsZero(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	s.write("content/gear/1.22/_release.yaml", "date: 2021-06-01\nintro: {en: Nobody has read its changelog.}\n")
	s.edit("mirror/example/gear/notes/1.21.0.json", `"sigs": ["node", "storage"]},`, `"sigs": ["node", "storage", "docs"]},`)
	s.sync()
	s.run("build")
	checkLinks(s, "/kb/")

	t.Run("a changelog that was not read", func(t *testing.T) {
		for _, name := range []string{"1.22/index.html", "releases.xml"} {
			contains(t, s.read("public/en/gear/"+name), "its changelog is not on this site")
			lacks(t, s.read("public/en/gear/"+name), "no entr")
		}
		lacks(t, s.read("public/en/index.html"), ">0 changes")
		inOrder(t, s.read("public/en/gear/index.html"), ">1.22</a>", "no changelog", ">1.21</a>")
	})
	t.Run("a SIG with no change of its own", func(t *testing.T) {
		page := s.read("public/en/gear/sigs/docs/index.html")
		inOrder(t, page, `class="feed" type="application/atom+xml"`, `href="/kb/en/gear/1.21/docs/"`, "1 change")
		lacks(t, page, "<table")
		inOrder(t, s.read("public/en/gear/1.21/docs/index.html"), "1 change with its label", "no change of its own", "<details open>", "Cogs can be swapped")
		inOrder(t, s.read("public/en/gear/index.html"), `class="matrix"`, "</table>", "no change of their own", "/sigs/docs/")
		contains(t, s.read("public/en/gear/sigs/docs/atom.xml"), "SIG Docs (1 change with its label)", "Cogs can be swapped")
	})
	t.Run("a release with no change outside a SIG", func(t *testing.T) {
		lacks(t, s.read("public/sitemap.xml"), "/1.21/general/")
		tab := browser.Start(t)
		browser.Do(t, tab, chromedp.Navigate(testenv.Serve(t, s.path("public"), "/kb/")+"ja/gear/1.21/general/"))
		browser.WaitFor(t, tab, `location.pathname == "/kb/ja/gear/1.21/"`)
	})
}

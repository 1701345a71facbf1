package topic_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/testsite"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

const (
	endpointSlice    = "kubernetes/topics/api/endpointslice/"
	kubeProxyVersion = "kubernetes/topics/gate/disablenodekubeproxyversion/"
	gateIndex        = "kubernetes/topics/gate/"
)

// realSite is the checkout's content with the real changelogs, and a few of its pages.
type realSite struct {
	*build.Site
	out string
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestRealCorpus(t *testing.T) {
	site := testsite.Synced(t)
	t.Setenv("HUGO", testenv.Hugo(t))
	program, err := hugo.Find(t.Context())
	must(t, err)
	r := realSite{site, t.TempDir()}
	var pages []string
	for _, lang := range languages {
		pages = append(pages, lang+"/"+endpointSlice, lang+"/"+kubeProxyVersion, lang+"/"+gateIndex)
	}
	must(t, site.WritePages(t.Context(), r.out, pages, build.Options{Hugo: program, BaseURL: "https://example.org/kb"}))

	t.Run("a kind's page has every entry that names it", r.testEndpointSlice)
	t.Run("guides show what the gate list hides", r.testKubeProxyVersion)
	t.Run("no metric is filed under a program that its changes only mention", func(t *testing.T) {
		catalog := r.Topics.Of("kubernetes")
		for _, metric := range catalog.OfType(ident.Metric) {
			if component := catalog.ComponentOf(metric); component == "etcd" || component == "kubectl" {
				t.Errorf("%s is under %s", metric.Name, component)
			}
		}
	})
	t.Run("every link to a topic leads to a page", r.testLinks)
	t.Run("the index of gates can be filtered", r.testFilter)
}

func (r realSite) page(t *testing.T, lang, path string) string {
	t.Helper()
	html, err := os.ReadFile(filepath.Join(r.out, lang, path, "index.html"))
	must(t, err)
	return string(html)
}

func (r realSite) testEndpointSlice(t *testing.T) {
	for _, lang := range languages {
		var shown []string
		for _, m := range regexp.MustCompile(`data-change="([^"]+)"`).FindAllStringSubmatch(r.page(t, lang, endpointSlice), -1) {
			shown = append(shown, m[1])
		}
		for c := range r.KB.Project("kubernetes").Changes() {
			if c.Official != nil && strings.Contains(strings.ToLower(c.Official.Text), "endpointslice") && !slices.Contains(shown, c.ID()) {
				t.Errorf("%s: the page lacks %s", lang, c.ID())
			}
		}
		if !strings.Contains(r.page(t, lang, endpointSlice), "<code>discovery.k8s.io/<wbr>v1alpha1</code>") {
			t.Errorf("%s: an API version cannot break after its slash", lang)
		}
		deprecation := slices.Index(shown, "kubernetes/1.33/130098")
		if !strings.HasPrefix(shown[0], "kubernetes/1.16/") || deprecation < 0 || deprecation == len(shown)-1 {
			t.Errorf("%s: the page runs from %s to %s, with #130098 at %d", lang, shown[0], shown[len(shown)-1], deprecation)
		}
	}
}

func (r realSite) testKubeProxyVersion(t *testing.T) {
	row := regexp.MustCompile(`<tr><th scope="row"><a[^>]*>(1\.3[1-3])</a>.*<td[^>]*>([^<]+)</td><td[^>]*><a href="[^"]*#pr-(\d+)"`)
	for _, lang := range languages {
		var got []string
		for _, m := range row.FindAllStringSubmatch(r.page(t, lang, kubeProxyVersion), -1) {
			got = append(got, m[1:]...)
		}
		on, off := r.Strings[lang].Get("topics_on"), r.Strings[lang].Get("topics_off")
		expect(t, lang, got, []string{"1.31", on, "123845", "1.32", off, "126720", "1.33", on, "129713"})
	}
}

func (r realSite) testLinks(t *testing.T) {
	view := r.View("https://example.org")
	data, err := json.Marshal(slices.Collect(view.Batches(t.Context(), true)))
	must(t, err)
	seen := map[string]bool{}
	for text := range strings.SplitSeq(string(data), `"`) {
		if link := strings.TrimSuffix(text, `\`); strings.HasPrefix(link, "/") && strings.Contains(link, "/topics/") && !seen[link] {
			if seen[link] = true; !view.Resolves(link, nil) {
				t.Errorf("%s leads nowhere", link)
			}
		}
	}
	for _, found := range r.Topics.Of("kubernetes").Topics {
		if !seen["/en/"+found.Path()] {
			t.Errorf("nothing links to %s", found.Path())
		}
	}
}

func (r realSite) testFilter(t *testing.T) {
	want := 0
	for _, gate := range r.Topics.Of("kubernetes").OfType(ident.Gate) {
		for _, timeline := range gate.Timelines {
			if step := timeline.At(version("1.33")); step != nil && step.Release == version("1.33") && step.Stage == "ga" {
				want++
			}
		}
	}
	tab := browser.Start(t)
	browser.FailOnErrors(t, tab)
	const rows = `[...document.querySelectorAll("tbody tr")].filter((row) => row.checkVisibility())`
	browser.Do(t, tab, chromedp.Navigate(testenv.Serve(t, r.out, "/kb/")+"ja/"+gateIndex+"?release=1.33&stage=ga"))
	browser.WaitFor(t, tab, rows+".length === "+strconv.Itoa(want))

	browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS("[data-topic-filter] input"), "ＳＩＤＥＣＡＲ"))
	browser.WaitFor(t, tab, rows+`.map((row) => row.cells[0].textContent).join() === "SidecarContainers"`)
	expect(t, "the address", browser.Eval[string](t, tab, `new URLSearchParams(location.search).get("q")`), "ＳＩＤＥＣＡＲ")

	browser.Do(t, tab, chromedp.Click(chromedp.CSS("[data-topic-filter] button")))
	browser.WaitFor(t, tab, fmt.Sprintf(`location.search === "" && %s.length === document.querySelectorAll("tbody tr").length`, rows))
}

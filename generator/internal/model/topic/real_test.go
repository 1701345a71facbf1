package topic_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/testsite"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

const endpointSlice = "kubernetes/topics/api/endpointslice/"

// realSite is the checkout's content with the real changelogs, and one page of it in each language.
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
		pages = append(pages, lang+"/"+endpointSlice)
	}
	must(t, site.WritePages(t.Context(), r.out, pages, build.Options{Hugo: program, BaseURL: "https://example.org/kb"}))

	t.Run("a kind's page has every entry that names it", r.testEndpointSlice)
	t.Run("no metric is filed under a program that its changes only mention", func(t *testing.T) {
		catalog := r.Topics.Of("kubernetes")
		for _, metric := range catalog.OfType(names.Metric) {
			if component := catalog.ComponentOf(metric); component == "etcd" || component == "kubectl" {
				t.Errorf("%s is under %s", metric.Name, component)
			}
		}
	})
	t.Run("every link to a topic leads to a page", r.testLinks)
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
		minor := func(id string) int { return version(strings.Split(id, "/")[1]).Minor }
		if len(shown) < 100 || !slices.IsSortedFunc(shown, func(a, b string) int { return minor(a) - minor(b) }) {
			t.Errorf("%s: the page does not run from the oldest release to the newest: %v", lang, shown)
		}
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

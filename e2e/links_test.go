package e2e

import (
	"io/fs"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// page is what the tests need to know of an HTML file.
type page struct {
	ids     map[string]bool
	links   map[string]bool
	changes []string
}

func scanPage(t *testing.T, name, text string) page {
	p := page{ids: map[string]bool{}, links: map[string]bool{}}
	for tokens := html.NewTokenizer(strings.NewReader(text)); tokens.Next() != html.ErrorToken; {
		for _, attribute := range tokens.Token().Attr {
			switch attribute.Key {
			case "id":
				if p.ids[attribute.Val] {
					t.Errorf("%s has the id %s twice", name, attribute.Val)
				}
				p.ids[attribute.Val] = true
			case "href", "src", "action":
				p.links[attribute.Val] = true
			case "data-change":
				p.changes = append(p.changes, attribute.Val)
			}
		}
	}
	return p
}

// checkLinks follows every link of every page that stays on example.org, where the site stands at base.
func checkLinks(s site, base string) {
	pages, exists := map[string]page{}, map[string]bool{}
	must(s.t, fs.WalkDir(os.DirFS(s.path("public")), ".", func(name string, entry fs.DirEntry, err error) error {
		exists[base+name] = err == nil && !entry.IsDir()
		if path.Ext(name) == ".html" {
			pages[base+name] = scanPage(s.t, name, s.read("public/"+name))
		}
		return err
	}))
	followed, broken := 0, 0
	for name, p := range pages {
		for link := range p.links {
			target, err := (&url.URL{Scheme: "https", Host: "example.org", Path: name}).Parse(link)
			if err == nil && target.Host != "example.org" && target.Scheme != "" {
				continue
			}
			followed++
			if err == nil && strings.HasSuffix(target.Path, "/") {
				target.Path += "index.html"
			}
			if err != nil || !exists[target.Path] || target.Fragment != "" && !pages[target.Path].ids[target.Fragment] {
				s.t.Errorf("%s links to %s", name, link)
				if broken++; broken == 20 {
					s.t.FailNow()
				}
			}
		}
	}
	if followed <= len(pages) {
		s.t.Fatalf("only %d links on %d pages", followed, len(pages))
	}
}

func TestTheFullSiteHasNoBrokenLink(t *testing.T) {
	t.Parallel()
	checkLinks(fullSite(t), subPath)
}

func TestTheGuidesAloneMakeAWholeSite(t *testing.T) {
	t.Parallel()
	s := checkout(t, t.TempDir())
	contains(t, s.run("build", "--base-url", "https://example.org/"), "enpitsu sync")
	checkLinks(s, "/")
}

func TestWithoutASyncAGuideShowsItsOwnWords(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	must(t, os.RemoveAll(s.path(".cache")))
	s.run("build")
	for _, lang := range []string{"ja", "en"} {
		guide := s.read("public/" + lang + "/gear/1.20/storage/index.html")
		contains(t, change(t, guide, "gear/1.20/102"), `class="note"`, `class="prose wording is-said" lang="`+lang+`"`)
		lacks(t, guide, `class="prose official`)
	}
}

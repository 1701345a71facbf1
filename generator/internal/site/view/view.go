// Package view decides what every page says, and hands it to the theme as data.
//
// The JSON form of its types is the theme data that docs/themes.md describes; a site's own
// templates depend on it. A change shows on many pages, so pages hold keys and each change
// is prepared once per language. Package part has what all pages share, topicpage the pages
// of topics, and feed the XML.
package view

import (
	"cmp"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/api"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content/glossary"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// Source is what the pages are made of.
type Source struct {
	Files    fs.FS // the site's root
	Config   *config.Site
	KB       *kb.Base
	Topics   *topic.Index
	Glossary *glossary.Glossary
	Strings  map[string]locale.Strings
	BaseURL  config.WebURL
}

// Site knows every page, and works out a page's content only when asked for it.
type Site struct {
	Source
	origin string // scheme and host
	base   string // the URL path of the site's top, with a final slash
	routes []route
	byPath map[string]*route

	planners     map[*kb.Project]planner
	padded       map[string]string // the path with 24.04, by the one with 24.4
	withoutSIGs  map[*kb.Project]bool
	plainStrings map[string]locale.Strings // for those projects, by language
	synonyms     topic.Synonyms
	rendered     sync.Map // rendition to func() string
}

// route is a page that exists in every language.
type route struct {
	path    string // below the language's root; "", or ending in a slash or in .html
	layout  string
	project *kb.Project               // nil for a page of the whole site
	series  kb.Version                // for a page of releases: pages of one series show the same changes
	content func(*language) part.Page // fills in Title, Description, Trail, Feed and Data
	matter  func() matter             // nil for a page that is written in every language
	anchor  func(id string) bool      // whether a fragment exists; nil accepts any
}

// New lists the pages of a site.
func New(source Source) *Site {
	u, _ := url.Parse(string(source.BaseURL) + "/") // a WebURL parses
	s := &Site{Source: source, origin: u.Scheme + "://" + u.Host, base: u.EscapedPath(), byPath: map[string]*route{}}
	s.planners, s.withoutSIGs = map[*kb.Project]planner{}, map[*kb.Project]bool{}
	s.plainStrings = map[string]locale.Strings{}
	for code, words := range s.Strings {
		s.plainStrings[code] = words.WithoutSIGs()
	}
	s.synonyms = topic.NewSynonyms(s.Glossary.Synonyms(s.KB.Languages))
	s.routes = slices.Concat(s.homeRoutes(), []route{searchRoute})
	s.withoutSIGs[nil] = !slices.ContainsFunc(s.KB.Projects, (*kb.Project).HasSIGs) // for the pages of the whole site
	for _, p := range s.KB.Projects {
		s.withoutSIGs[p] = !p.HasSIGs()
		s.routes = slices.Concat(s.routes, s.projectRoutes(p), s.releaseRoutes(p), s.seriesRoutes(p), s.supportRoutes(p), s.guideRoutes(p), s.sigRoutes(p),
			s.topicRoutes(p), s.metricsRoutes(p), s.upgradeRoutes(p), s.contributeRoutes(p))
	}
	for i := range s.routes {
		s.byPath[s.routes[i].path] = &s.routes[i]
	}
	// These are not in byPath, so that no page links to them.
	s.padded = map[string]string{}
	s.routes = append(s.routes, s.unpaddedRoutes()...)
	for _, p := range s.KB.Projects {
		s.routes = append(s.routes, s.formerRoutes(p)...)
	}
	return s
}

// Resolves reports whether an internal link, such as /kubernetes/1.33/#pr-130098, leads somewhere.
// A link of only a fragment points into the page of `from`, which may be nil.
func (s *Site) Resolves(destination string, from *kb.Release) bool {
	return s.resolve(destination, s.KB.Languages[0], from) != ""
}

// resolve returns the address of an internal link on a page in lang, or "".
func (s *Site) resolve(destination, lang string, from *kb.Release) string {
	if strings.HasPrefix(destination, "#") && from != nil {
		destination = "/" + from.Path() + destination
	}
	u, err := url.Parse(destination)
	if err != nil || u.Scheme != "" || u.Host != "" || !strings.HasPrefix(u.Path, "/") {
		return ""
	}
	path := strings.TrimPrefix(strings.TrimSuffix(u.Path, "/")+"/", "/")
	if first, rest, _ := strings.Cut(path, "/"); slices.Contains(s.KB.Languages, first) && s.byPath[path] == nil {
		lang, path = first, rest
	}
	path = cmp.Or(s.padded[path], path)
	r := s.byPath[path]
	if r == nil || u.Fragment != "" && r.anchor != nil && !r.anchor(u.Fragment) {
		return ""
	}
	return s.base + lang + "/" + path + (&url.URL{RawQuery: u.RawQuery, Fragment: u.Fragment}).String()
}

// WriteFiles passes `write` each file that needs no template: feeds, JSON, images and the sitemap.
// Names are slash-separated, from the site's top.
func (s *Site) WriteFiles(write func(name string, data []byte) error) error {
	for _, files := range []func(func(string, []byte) error) error{s.writeSitemap, s.writeFeeds, s.writeUpgradeFiles, s.writePassageMenus, s.writeImages} {
		if err := files(write); err != nil {
			return err
		}
	}
	return api.Write(s.Topics, s.KB.Languages, write)
}

package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// The home page is a way in, not a catalogue.
const (
	homeReleases = 4
	homeGuides   = 12
)

const glossaryPath = "glossary/"

// HomePage is a language's front page.
type HomePage struct {
	Newest   *NewestRelease `json:"newest,omitempty"` // of the first project
	Projects []HomeProject  `json:"projects,omitempty"`
	Guides   []GuideCard    `json:"guides,omitempty"`
}

// NewestRelease is the release that the home page leads with.
type NewestRelease struct {
	ReleaseRow
	Overview
}

// HomeProject is a project and its latest releases.
type HomeProject struct {
	part.Link
	Releases []ReleaseRow `json:"releases,omitempty"` // those that are out, newest first
	Drafts   []ReleaseRow `json:"drafts,omitempty"`   // the next first
}

// GuideCard introduces a guide.
type GuideCard struct {
	part.Link
	Counts
	Summary string   `json:"summary,omitempty"` // plain text
	Lang    string   `json:"lang,omitempty"`    // of the summary
	By      []string `json:"by,omitempty"`
	Model   bool     `json:"model,omitempty"`
	Draft   bool     `json:"draft,omitempty"` // its release is
}

// GlossaryPage has a column for each of the site's languages, the page's first.
type GlossaryPage struct {
	Columns []LanguageLink `json:"columns"`
	Terms   [][]string     `json:"terms"`
}

func (s *Site) homeRoutes() []route {
	routes := []route{{path: "", layout: "front", content: (*language).homePage}}
	if len(s.Glossary.Terms) > 0 {
		routes = append(routes, route{path: glossaryPath, layout: "glossary", content: (*language).glossaryPage})
	}
	return routes
}

func (l *language) homePage() part.Page {
	var data HomePage
	var guides []*kb.Guide
	for _, p := range l.KB.Projects {
		if r := newestRelease(p); r != nil && data.Newest == nil {
			data.Newest = &NewestRelease{l.releaseRow(r), l.overview(r, place{})}
			data.Newest.Title = releaseTitle(r)
		}
		project := HomeProject{Link: l.ProjectLink(p)}
		for _, r := range mainReleases(p) {
			if r.Draft {
				project.Drafts = slices.Insert(project.Drafts, 0, l.releaseRow(r))
			} else if len(project.Releases) < homeReleases {
				project.Releases = append(project.Releases, l.releaseRow(r))
			}
			guides = append(guides, r.Guides...)
		}
		data.Projects = append(data.Projects, project)
	}
	// A guide with an introduction was written to be read through; the others annotate a few changes.
	slices.SortStableFunc(guides, func(a, b *kb.Guide) int {
		return cmp.Or(min(len(b.Intro), 1)-min(len(a.Intro), 1), cmp.Compare(b.Release.Date, a.Release.Date))
	})
	for _, g := range guides[:min(len(guides), homeGuides)] {
		data.Guides = append(data.Guides, l.guideCard(g))
	}
	return part.Page{Title: l.Config.In(l.Code, l.Config.Title), Description: l.Config.In(l.Code, l.Config.Description), Data: data}
}

func (l *language) guideCard(g *kb.Guide) GuideCard {
	card := GuideCard{
		Link:   part.Link{Title: l.guideTitle(g.Release, g.SIG), URL: l.URL(guidePath(g.Release, g.SIG))},
		Counts: l.count(g.Release.OwnChanges(g.SIG)), Draft: g.Release.Draft, By: g.By, Model: g.Origin[l.Code] == kb.Model,
	}
	if intro, lang, ok := g.Intro.In(l.Code, l.KB.Languages); ok {
		card.Summary, card.Lang, card.Model = part.Opening(intro.Markdown), lang, intro.Origin == kb.Model
	}
	return card
}

func (l *language) glossaryPage() part.Page {
	data := GlossaryPage{Columns: l.frame().Languages}
	own := slices.IndexFunc(data.Columns, func(c LanguageLink) bool { return c.Lang == l.Code })
	data.Columns[0], data.Columns[own] = data.Columns[own], data.Columns[0]
	for _, term := range l.Glossary.Terms {
		var row []string
		for _, column := range data.Columns {
			row = append(row, strings.Join(term.Spellings[yamlfile.Lang(column.Lang)], l.Strings[column.Lang].Get("separator")))
		}
		data.Terms = append(data.Terms, row)
	}
	slices.SortStableFunc(data.Terms, func(a, b []string) int { return cmp.Compare(strings.ToLower(a[0]), strings.ToLower(b[0])) })
	return part.Page{Title: l.T.Get("glossary"), Description: l.T.Get("glossary_lead"), Data: data}
}

// topPages stand outside every language: the way into the default one, and the page for a wrong address.
func (l *language) topPages() []part.Page {
	return []part.Page{
		{Output: "index.html", Layout: "entrance", Lang: l.Code, Title: l.Config.In(l.Code, l.Config.Title)},
		{Output: "404.html", Layout: "missing", Lang: l.Code, Title: l.T.Get("not_found")},
	}
}

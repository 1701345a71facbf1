package view

import (
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// GuidePage is one SIG in one release: its guide, or else its official changes.
type GuidePage struct {
	Listing
	Highlights  []Highlight `json:"highlights,omitempty"`
	Said        bool        `json:"said,omitempty"` // the page's voice is the guide's own credit
	Guide       bool        `json:"guide"`          // whether somebody wrote one
	By          []string    `json:"by,omitempty"`
	Owners      []string    `json:"owners,omitempty"`
	Unfinished  bool        `json:"unfinished,omitempty"` // the guide is a draft
	Model       bool        `json:"model,omitempty"`
	Coverage    string      `json:"coverage,omitempty"` // says so when the guide leaves changes out
	Impressions []Note      `json:"impressions,omitempty"`
	References  []part.Link `json:"references,omitempty"`
	Whole       part.Link   `json:"whole"` // the release's page
	SIG         part.Link   `json:"sig"`   // the SIG across releases
}

func guidePath(r *kb.Release, sig string) string { return r.Path() + sig + "/" }

func (s *Site) guideRoutes(p *kb.Project) []route {
	var routes []route
	for _, r := range p.Releases {
		for _, sig := range r.SIGs() {
			g := r.Guide(sig)
			if g == nil && r.Version.IsPatch() {
				continue
			}
			routes = append(routes, route{
				path: guidePath(r, sig), layout: "guide", project: p, series: r.Version.Series(),
				content: func(l *language) part.Page { return l.guidePage(r, sig) },
				matter:  func() matter { return matter{changes: r.ChangesOf(sig), guide: g} },
				anchor: func(id string) bool {
					return hasAnchor(guideGroups(r, sig), id) ||
						g != nil && (id == "highlights" && len(g.Highlights) > 0 || id == "impressions" && len(g.Notes) > 0 || id == "references" && len(g.References) > 0)
				},
			})
		}
	}
	return routes
}

func (l *language) guidePage(r *kb.Release, sig string) part.Page {
	p, g := r.Project, r.Guide(sig)
	own := r.OwnChanges(sig)
	data := GuidePage{
		Listing: l.listing(r, guidePath(r, sig), own),
		Whole:   part.Link{Title: l.T.Get("guide_whole_release", "release", r.Version), URL: l.URL(r.Path())},
		SIG:     part.Link{Title: l.T.Get("sig_all_releases", "sig", l.SIGTitle(p, sig)), URL: l.URL(part.SIGPath(p, sig))},
	}
	highlights := arrange.Highlights(l.Topics, r, sig)
	var intro kb.Prose
	if g != nil {
		intro = g.Intro
	}
	on := place{sig: sig, guide: g, folds: true, voices: l.voicesOf(own, g, intro, highlights), highlights: changesOf(highlights)}
	data.Summary, data.Sections = l.topicPages(p).Summary(r, own), l.sections(guideGroups(r, sig), on)
	data.Highlights, data.Voice = l.highlights(highlights, r, on), l.sayVoices(on.voices, r.Source != nil)
	previous, next := neighbours(r, func(other *kb.Release) bool { return l.byPath[guidePath(other, sig)] != nil })
	if previous != nil {
		data.Previous = &part.Link{Title: previous.Version.String(), URL: l.URL(guidePath(previous, sig))}
	}
	if next != nil {
		data.Next = &part.Link{Title: next.Version.String(), URL: l.URL(guidePath(next, sig))}
	}
	page := part.Page{Title: l.guideTitle(r, sig), Trail: []part.Link{l.ProjectLink(p), l.ReleaseLink(r)}, Feed: l.URL(feedPath(part.SIGPath(p, sig)))}
	page.Description = page.Title + " — " + l.T.Get("changes", "n", data.Counts.Changes)
	if !hasOwnPart(r, sig) {
		page.Description = page.Title + " — " + l.labelledInWords(r.ChangesOf(sig))
	}
	if g != nil {
		l.addGuide(&data, g, on.voices)
		if intro, ok := g.Intro[l.Code]; ok {
			page.Description = part.Opening(intro.Markdown)
		}
	}
	page.Data = data
	return page
}

func (l *language) guideTitle(r *kb.Release, sig string) string {
	return l.T.Get("guide_title", "project", r.Project.Name, "release", r.Version, "sig", l.SIGTitle(r.Project, sig))
}

func (l *language) addGuide(data *GuidePage, g *kb.Guide, page voices) {
	data.Guide, data.By, data.Model = true, g.By, g.Origin[l.Code] == kb.Model
	own := l.voiceOf(kb.Passage{By: g.By, Origin: g.Origin[l.Code]}, l.Code)
	data.Said = own == page.text || own == page.frame
	data.Owners, data.Unfinished = g.Owners, g.Draft
	data.Intro, data.Impressions = l.pageProse(g.Intro, g.Release, page.frame), l.notes(g.Notes, nil)
	for _, reference := range g.References {
		data.References = append(data.References, part.Link{Title: reference.Title, URL: reference.URL})
	}
	if n := len(arrange.Covered(g)); g.Release.Source == nil {
		data.Coverage = l.T.Get("guide_selection")
	} else if n < data.Counts.Changes {
		data.Coverage = l.T.Get("guide_partial", "covered", n, "total", data.Counts.Changes)
	}
}

// guideGroups gives each component's group its anchor.
func guideGroups(r *kb.Release, sig string) []arrange.Group {
	groups, n := arrange.Guide(r, sig), 0
	for i, g := range groups {
		if g.Component == "" {
			continue
		}
		id := "component-" + part.Slug(g.Component)
		if n++; strings.HasSuffix(id, "-") || hasAnchor(groups, id) {
			id += strconv.Itoa(n)
		}
		groups[i].ID = id
	}
	return groups
}

package view

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// SIGPage is a SIG across releases.
type SIGPage struct {
	Translates bool           `json:"translates"`
	Guides     []GuideCard    `json:"guides,omitempty"`
	Releases   []ReleaseRow   `json:"releases,omitempty"`
	Urgent     []Section      `json:"urgent,omitempty"` // one for each release
	Sources    []*part.Credit `json:"sources,omitempty"`
}

func (s *Site) sigRoutes(p *kb.Project) []route {
	var routes []route
	for _, sig := range sigsOf(p) {
		routes = append(routes, route{path: part.SIGPath(p, sig), layout: "sig", project: p, content: func(l *language) part.Page { return l.sigPage(p, sig) }})
	}
	return routes
}

func (l *language) sigPage(p *kb.Project, sig string) part.Page {
	data := SIGPage{Translates: l.Code != p.Language}
	for _, r := range mainReleases(p) {
		if row := l.sigRow(r, sig); row.URL != "" {
			data.Releases = append(data.Releases, row)
		}
	}
	var quoted []*kb.Release
	for _, r := range slices.Backward(p.Releases) {
		if g := r.Guide(sig); g != nil && len(g.Intro) > 0 {
			data.Guides = append(data.Guides, l.guideCard(g))
		}
		urgent := lists.Where(r.OwnChanges(sig), func(c *kb.Change) bool { return c.Urgent && c.Original == nil })
		if urgent != nil {
			data.Urgent = append(data.Urgent, Section{ID: "v" + r.Version.String(), Title: r.Version.String(), Changes: l.keys(l.worstFirst(urgent), place{})})
			quoted = append(quoted, r)
		}
	}
	data.Sources = part.Credits(part.SourcesOf(quoted...)...)
	title := l.SIGTitle(p, sig)
	return part.Page{
		Title: p.Name + " " + title, Description: l.T.Get("sig_description", "project", p.Name, "sig", title),
		Trail: []part.Link{l.ProjectLink(p)}, Feed: l.URL(feedPath(part.SIGPath(p, sig))), Data: data,
	}
}

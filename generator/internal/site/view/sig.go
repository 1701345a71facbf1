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
	Labelled   []ReleaseRow   `json:"labelled,omitempty"` // further releases, counting the changes that carry its label
	Urgent     []Section      `json:"urgent,omitempty"`   // one for each release
	Sources    []*part.Credit `json:"sources,omitempty"`
}

func (s *Site) sigRoutes(p *kb.Project) []route {
	var routes []route
	for _, sig := range sigsOf(p) {
		routes = append(routes, route{path: part.SIGPath(p, sig), layout: "sig", project: p, content: func(l *language) part.Page { return l.sigPage(p, sig) }})
	}
	return routes
}

// hasOwnPart reports whether a SIG has a guide or a change of its own in a release.
func hasOwnPart(r *kb.Release, sig string) bool {
	return r.Guide(sig) != nil || r.OwnChanges(sig) != nil
}

// labelledReleases are, newest first, the releases that carry a SIG's label but are not in its table.
// Patches count only for a SIG whose table is empty, where they may be all that there is.
func labelledReleases(p *kb.Project, sig string) []*kb.Release {
	releases := mainReleases(p)
	inTable := lists.Where(releases, func(r *kb.Release) bool { return hasOwnPart(r, sig) })
	if inTable == nil {
		releases = slices.Clone(p.Releases)
		slices.Reverse(releases)
	}
	return lists.Where(releases, func(r *kb.Release) bool { return r.ChangesOf(sig) != nil && !slices.Contains(inTable, r) })
}

func (l *language) labelledInWords(changes []*kb.Change) string {
	return l.T.Get("with_label", "changes", l.T.Get("changes", "n", len(changes)))
}

func (l *language) sigPage(p *kb.Project, sig string) part.Page {
	data := SIGPage{Translates: l.Code != p.Language}
	for _, r := range mainReleases(p) {
		if row := l.sigRow(r, sig); row.URL != "" {
			data.Releases = append(data.Releases, row)
		}
	}
	for _, r := range labelledReleases(p, sig) {
		data.Labelled = append(data.Labelled, ReleaseRow{Link: part.Link{Title: r.Version.String(), URL: l.sigURL(r, sig)}, Counts: l.count(r.ChangesOf(sig))})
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
	title, description := l.SIGTitle(p, sig), "sig_description"
	if data.Releases == nil {
		description = "sig_only_labelled"
	}
	return part.Page{
		Title: p.Name + " " + title, Description: l.T.Get(description, "project", p.Name, "sig", title),
		Trail: []part.Link{l.ProjectLink(p)}, Feed: l.URL(feedPath(part.SIGPath(p, sig))), Data: data,
	}
}

package view

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/api"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// ReleasePage is every change of a release.
type ReleasePage struct {
	Listing
	Overview
	Impressions []Note            `json:"impressions,omitempty"`
	Patches     []PatchLink       `json:"patches,omitempty"` // of its series
	Series      *part.Link        `json:"series,omitempty"`  // the page of all of them
	EOL         string            `json:"eol,omitempty"`     // the end of its series' support
	CVEs        []FixedCVE        `json:"cves,omitempty"`
	Prose       []OfficialSection `json:"prose,omitempty"`
	Links       []kb.OfficialLink `json:"links,omitempty"` // its announcement
	Plan        *part.Link        `json:"plan,omitempty"`  // the upgrade from the release before
	JSON        string            `json:"json"`
	HistoryJSON string            `json:"history_json"`
}

// FixedCVE is a vulnerability that a release is the first of its series to fix.
type FixedCVE struct {
	part.Link
	Summary string `json:"summary,omitempty"`
	Lang    string `json:"lang"`
	Model   bool   `json:"model,omitempty"` // a model wrote the summary
}

// OfficialSection is a part of upstream's changelog that is prose.
type OfficialSection struct {
	ID       string         `json:"id"`
	Anchor   string         `json:"anchor"`
	Type     kb.SectionType `json:"type"`
	Pressing bool           `json:"pressing,omitempty"` // it is to be read before an upgrade
	Title    string         `json:"title,omitempty"`
	Text     part.Text      `json:"text"`
	Wording  *part.Text     `json:"wording,omitempty"` // a contributor's translation
	Notes    []Note         `json:"notes,omitempty"`
	AddNote  *AddNote       `json:"add_note,omitempty"`
	AddText  *AddNote       `json:"add_text,omitempty"`
}

func (l *language) officialSections(r *kb.Release) (sections []OfficialSection) {
	for _, s := range r.Sections {
		section := OfficialSection{
			ID: s.ID(), Anchor: s.Anchor, Type: s.Type, Pressing: s.IsPressing(), Title: s.Title, Text: l.officialText(s.Text, r),
			Notes: l.notes(s.Change.Notes, nil), AddNote: l.newFile(s.Change, kb.NotesFolder, ""), AddText: l.addText(s.Change),
		}
		if wording, ok := s.Change.GuideText(l.Code, nil); ok {
			section.Wording = new(l.text(wording, r))
		}
		sections = append(sections, section)
	}
	return sections
}

func (l *language) fixedCVEs(p *kb.Project, v kb.Version) (fixed []FixedCVE) {
	for _, c := range cve.FixedIn(l.Topics.Of(p.ID).CVEs, v) {
		title := l.TitleCell(p, c.OwnTitle, c.Title())
		fixed = append(fixed, FixedCVE{part.Link{Title: c.ID, URL: l.topicURL(p, names.CVE, c.ID)}, title.Text, cmp.Or(title.Lang, l.Code), title.Model})
	}
	return fixed
}

func (s *Site) releaseRoutes(p *kb.Project) []route {
	var routes []route
	for _, r := range p.Releases {
		routes = append(routes, route{
			path: r.Path(), layout: "release", project: p, series: r.Version.Series(),
			content: func(l *language) part.Page { return l.releasePage(r) },
			matter:  func() matter { return matterOf(r) },
			anchor: func(id string) bool {
				return hasAnchor(arrange.ByFeatureAndKind(r.Changes, nil), id) || id == "highlights" && r.Highlights != nil || id == "impressions" && r.Notes != nil ||
					slices.ContainsFunc(r.Sections, func(s *kb.ReleaseSection) bool { return s.Anchor == id })
			},
		})
	}
	return routes
}

func (l *language) releasePage(r *kb.Release) part.Page {
	p := r.Project
	// A patch is all small fixes, and they are what its reader came for.
	on := place{folds: !r.Version.IsPatch(), voices: l.voicesOf(r.Changes, nil, r.Intro, r.Highlights), highlights: changesOf(r.Highlights)}
	data := ReleasePage{
		Listing: l.listing(r, r.Path(), r.Changes), Overview: l.overview(r, on), Patches: l.patches(p, r.Version.Series()),
		Links: r.Links(l.Code), JSON: l.base + api.ReleasePath(r), HistoryJSON: l.base + api.HistoryPath(p),
	}
	data.Intro, data.Summary = l.pageProse(r.Intro, r, on.voices.frame), l.topicPages(p).Summary(r, r.Changes)
	data.Sections, data.Voice = l.sections(arrange.ByFeatureAndKind(r.Changes, nil), on), l.sayVoices(on.voices, r.Source != nil)
	data.Prose, data.CVEs, data.EOL = l.officialSections(r), l.fixedCVEs(p, r.Version), p.OwnSupport().Cycle(r.Version).End
	data.Series, data.Impressions = l.seriesLink(p, r.Version), l.notes(r.Notes, nil)
	previous, next := neighbours(r, func(*kb.Release) bool { return true })
	if next != nil {
		data.Next = new(l.ReleaseLink(next))
	}
	if previous != nil {
		data.Previous = new(l.ReleaseLink(previous))
		if planner := l.URLIfAny(p.ID + "/upgrade/"); planner != "" {
			query := url.Values{"from": {previous.Version.String()}, "to": {data.Release}}
			data.Plan = &part.Link{Title: l.T.Get("release_plan", "from", previous.Version), URL: planner + "?" + query.Encode()}
		}
	}
	return part.Page{
		Title: releaseTitle(r), Description: l.releaseDescription(r, data.Counts),
		Trail: []part.Link{l.ProjectLink(p)}, Feed: l.URL(feedPath(p.ID + "/")), Data: data,
	}
}

func releaseTitle(r *kb.Release) string { return r.Project.Name + " " + r.Version.String() }

// releaseDescription gives no count of zero, which would pass for a judgement where upstream makes none.
func (l *language) releaseDescription(r *kb.Release, counts Counts) string {
	key, changes := "release_description_plain", l.T.Get("changes", "n", counts.Changes)
	switch {
	case r.Source == nil || counts.Changes == 0:
		changes = l.releaseInWords(r)
	case counts.Urgent > 0:
		key = "release_description"
	case counts.Breaking > 0:
		key = "release_description_breaking"
	}
	return l.T.Get(key, "project", r.Project.Name, "release", r.Version, "changes", changes, "urgent", counts.Urgent, "breaking", counts.Breaking)
}

// PatchLink leads to a patch's page or, if its changelog is missing, to its place on its series' page.
type PatchLink struct {
	part.Link
	Missing bool `json:"missing,omitempty"`
}

func (l *language) patches(p *kb.Project, series kb.Version) (links []PatchLink) {
	for _, v := range p.PatchesOf(series) {
		links = append(links, PatchLink{part.Link{Title: v.String(), URL: l.VersionURL(p, v)}, p.Release(v) == nil})
	}
	return links
}

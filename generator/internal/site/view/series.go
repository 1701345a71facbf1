package view

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// SeriesPage is every patch release of a series.
type SeriesPage struct {
	Minor   part.Link      `json:"minor"`
	Voice   string         `json:"voice,omitempty"` // says who wrote the passages that have no mark
	EOL     string         `json:"eol,omitempty"`
	Missing string         `json:"missing,omitempty"` // the patches whose changelog is not here
	Patches []Patch        `json:"patches"`           // newest first
	Limit   string         `json:"limit,omitempty"`   // how far the advisories reach
	Sources []*part.Credit `json:"sources,omitempty"`
}

// Patch is one patch release. A missing one links to upstream.
type Patch struct {
	part.Link
	Counts
	ID      string            `json:"id"`
	Date    string            `json:"date,omitempty"`
	Draft   bool              `json:"draft,omitempty"`
	Missing bool              `json:"missing,omitempty"`
	Partial bool              `json:"partial,omitempty"` // only guides cover it
	CVEs    []FixedCVE        `json:"cves,omitempty"`
	Prose   []OfficialSection `json:"prose,omitempty"`
	Keys    []string          `json:"keys,omitempty"` // of its changes
}

func (s *Site) seriesRoutes(p *kb.Project) (routes []route) {
	for _, v := range lists.Where(p.Versions(), kb.Version.IsPatch) {
		if path := p.SeriesPath(v); len(routes) == 0 || routes[len(routes)-1].path != path {
			routes = append(routes, route{
				path: path, layout: "series", project: p, series: v.Series(),
				content: func(l *language) part.Page { return l.seriesPage(p, v.Series()) },
				matter:  func() matter { return matterOf(patchReleases(p, v.Series())...) },
			})
		}
	}
	return routes
}

func patchReleases(p *kb.Project, series kb.Version) []*kb.Release {
	return lists.Where(p.Releases, func(r *kb.Release) bool { return r.Version.IsPatch() && r.Version.Series() == series })
}

// seriesLink is nil for a series without patches.
func (l *language) seriesLink(p *kb.Project, v kb.Version) *part.Link {
	patches := p.PatchesOf(v.Series())
	if patches == nil {
		return nil
	}
	return &part.Link{Title: l.T.Get("patches_count", "n", len(patches)), URL: l.URL(p.SeriesPath(v))}
}

func (l *language) seriesPage(p *kb.Project, series kb.Version) part.Page {
	data := SeriesPage{Minor: part.Link{Title: series.String(), URL: l.VersionURL(p, series)}, EOL: p.OwnSupport().Cycle(series).End}
	var changes []*kb.Change
	for _, r := range patchReleases(p, series) {
		changes = append(changes, r.Changes...)
	}
	on := place{folds: true, voices: l.voicesOf(changes, nil, nil, nil)}
	isSmall := func(c *kb.Change) bool { return l.isSmall(c, on) }
	data.Voice = l.sayVoices(on.voices, p.Synced)
	var missing []kb.Version
	var sources []kb.Source
	for _, v := range p.PatchesOf(series) {
		patch := Patch{Link: part.Link{Title: v.String(), URL: p.UpstreamURL(v)}, ID: "v" + v.String(), Date: p.DateOf(v), CVEs: l.fixedCVEs(p, v)}
		r := p.Release(v)
		if patch.Missing = r == nil; patch.Missing {
			missing = append(missing, v)
		} else {
			patch.Link, patch.Counts, patch.Draft, patch.Partial = l.ReleaseLink(r), l.count(r.Changes), r.Draft, r.Source == nil
			patch.Prose, patch.Keys, sources = l.officialSections(r), l.keys(lists.Last(r.Changes, isSmall), on), append(sources, r.Sources()...)
		}
		data.Patches = append(data.Patches, patch)
	}
	slices.Reverse(data.Patches)
	sources = append(sources, part.AdvisorySources(p.Advisories)...)
	data.Missing, data.Sources = strings.Join(kb.Runs(missing), l.T.Get("separator")), part.Credits(sources...)
	data.Limit = cve.DescribeReach(l.T, cve.Reaches(p))
	return part.Page{
		Title: l.T.Get("series_title", "project", p.Name, "release", series), Description: l.T.Get("series_lead", "project", p.Name, "release", series),
		Trail: []part.Link{l.ProjectLink(p)}, Feed: l.URL(feedPath(p.ID + "/")), Data: data,
	}
}

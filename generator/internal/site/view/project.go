package view

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// ProjectPage is a project's releases.
type ProjectPage struct {
	Synced     bool         `json:"synced"`
	Translates bool         `json:"translates"` // the page's language is not the official text's
	Releases   []ReleaseRow `json:"releases,omitempty"`
	Missing    []part.Link  `json:"missing,omitempty"`    // minor releases that exist, and where upstream has their changelogs
	Columns    []part.Link  `json:"columns,omitempty"`    // the releases of each SIG's cells
	SIGs       []SIGRow     `json:"sigs,omitempty"`       // absent for a project without SIGs
	OtherSIGs  []part.Link  `json:"other_sigs,omitempty"` // those that would have a row of empty cells
}

// ReleaseRow is a release, or one SIG's part of it, in a table.
type ReleaseRow struct {
	part.Link
	Counts
	Date    string      `json:"date,omitempty"`
	Draft   bool        `json:"draft,omitempty"`
	Unread  bool        `json:"unread,omitempty"` // neither a changelog nor a guide gives it a change, so there is no count
	Guide   bool        `json:"guide,omitempty"`
	Patches []PatchLink `json:"patches,omitempty"`
	Series  *part.Link  `json:"series,omitempty"` // the page of all its patches, the missing ones too
}

// SIGRow is a SIG across the columns. A cell without an address is empty.
type SIGRow struct {
	part.Link
	Cells []ReleaseRow `json:"cells"`
}

func (s *Site) projectRoutes(p *kb.Project) []route {
	return []route{{path: p.ID + "/", layout: "project", project: p, content: func(l *language) part.Page { return l.projectPage(p) }}}
}

// mainReleases are, newest first, the minor releases and the patches that have a guide or no minor to stand under.
func mainReleases(p *kb.Project) []*kb.Release {
	releases := lists.Where(p.Releases, func(r *kb.Release) bool {
		return !r.Version.IsPatch() || len(r.Guides) > 0 || p.Release(r.Version.Series()) == nil
	})
	slices.Reverse(releases)
	return releases
}

func (l *language) projectPage(p *kb.Project) part.Page {
	data := ProjectPage{Synced: p.Synced, Translates: l.Code != p.Language}
	releases := mainReleases(p)
	for _, r := range releases {
		row := l.releaseRow(r)
		if !r.Version.IsPatch() {
			row.Patches, row.Series = l.patches(p, r.Version), l.seriesLink(p, r.Version)
		}
		data.Releases = append(data.Releases, row)
	}
	for _, v := range lists.Where(p.Missing, func(v kb.Version) bool { return !v.IsPatch() && p.Synced }) {
		data.Missing = append(data.Missing, part.Link{Title: v.String(), URL: p.UpstreamURL(v)})
	}
	if sigs := sigsOf(p); p.HasSIGs() {
		for _, r := range releases {
			data.Columns = append(data.Columns, l.ReleaseLink(r))
		}
		for _, sig := range sigs {
			row := SIGRow{Link: part.Link{Title: l.SIGName(p, sig), URL: l.URL(part.SIGPath(p, sig))}}
			for _, r := range releases {
				row.Cells = append(row.Cells, l.sigRow(r, sig))
			}
			if slices.ContainsFunc(row.Cells, func(cell ReleaseRow) bool { return cell.URL != "" }) {
				data.SIGs = append(data.SIGs, row)
			} else {
				data.OtherSIGs = append(data.OtherSIGs, row.Link)
			}
		}
	}
	return part.Page{Title: p.Name, Description: l.T.Get("project_description", "project", p.Name), Feed: l.URL(feedPath(p.ID + "/")), Data: data}
}

func (l *language) releaseRow(r *kb.Release) ReleaseRow {
	return ReleaseRow{
		Link: l.ReleaseLink(r), Counts: l.count(r.Changes), Date: r.Date, Draft: r.Draft, Guide: len(r.Guides) > 0,
		Unread: r.Source == nil && len(r.Changes) == 0,
	}
}

// sigRow has no address where the SIG has no change of its own in the release, and no guide.
func (l *language) sigRow(r *kb.Release, sig string) ReleaseRow {
	row := ReleaseRow{Link: part.Link{Title: r.Version.String()}, Counts: l.count(r.OwnChanges(sig)), Date: r.Date, Draft: r.Draft, Guide: r.Guide(sig) != nil}
	if hasOwnPart(r, sig) {
		row.URL = l.sigURL(r, sig)
	}
	return row
}

func sigsOf(p *kb.Project) []string {
	var sigs []string
	for _, r := range p.Releases {
		sigs = append(sigs, r.SIGs()...)
	}
	slices.Sort(sigs)
	return slices.Compact(sigs)
}

package kb

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// ReleaseDate is the day on which a release was published.
type ReleaseDate struct {
	Version Version `json:"version"`
	Date    string  `json:"date"`
}

// Support is how long the project itself, or a provider that runs it, supports each series.
type Support struct {
	Name    string  `json:"name"`
	Managed bool    `json:"managed,omitempty"` // it is the schedule of a provider, such as a managed Kubernetes service
	Source  Source  `json:"source"`
	Policy  string  `json:"policy,omitempty"`    // the URL of the support policy
	Link    string  `json:"changelog,omitempty"` // the address of a release's changelog, with {series} and {release}
	Cycles  []Cycle `json:"cycles"`
}

// Cycle is the support period of one series, such as 1.33.x. A date is YYYY-MM-DD, or empty if none is set.
type Cycle struct {
	Series     Version `json:"series"`
	Released   string  `json:"released,omitempty"`
	ActiveEnd  string  `json:"active_end,omitempty"` // after this, only critical bugs are fixed
	End        string  `json:"end,omitempty"`
	Ended      bool    `json:"ended,omitempty"`    // support has ended, but the source gives no date
	Extended   string  `json:"extended,omitempty"` // the end of extended support
	Latest     Version `json:"latest,omitzero"`
	LatestDate string  `json:"latest_date,omitempty"`
}

// Cycle returns the support period of the series that v belongs to, or the zero value.
func (s Support) Cycle(v Version) Cycle {
	for _, cycle := range s.Cycles {
		if cycle.Series == v.Series() {
			return cycle
		}
	}
	return Cycle{}
}

// OwnSupport returns the schedule of the project itself, not a provider's, or the zero value.
func (p *Project) OwnSupport() Support {
	for _, s := range p.Support {
		if !s.Managed {
			return s
		}
	}
	return Support{}
}

// DateOf returns the date of a release, whether or not its changelog is here, or "".
func (p *Project) DateOf(v Version) string {
	if r := p.Release(v); r != nil {
		return r.Date
	}
	return p.dates[v]
}

// Through returns the date of the newest release that is known to be out, or "". The data reaches that far.
func (p *Project) Through() (date string) {
	for _, v := range p.Missing {
		date = max(date, p.dates[v])
	}
	for _, r := range p.Releases {
		if !r.Draft {
			date = max(date, r.Date)
		}
	}
	return date
}

// Versions lists every release that is known to exist or has a draft, oldest first.
func (p *Project) Versions() []Version {
	versions := slices.Clone(p.Missing)
	for _, r := range p.Releases {
		versions = append(versions, r.Version)
	}
	slices.SortFunc(versions, Version.Compare)
	return versions
}

// PatchesOf lists the patch releases of a series that are known to exist or have a draft, oldest first.
func (p *Project) PatchesOf(series Version) []Version {
	return lists.Where(p.Versions(), func(v Version) bool { return v.IsPatch() && v.Series() == series })
}

// SeriesPath is the page of a series' patches, below a language's root.
func (p *Project) SeriesPath(v Version) string { return p.ID + "/" + v.Series().String() + ".x/" }

// UpstreamURL returns where upstream publishes a release's changelog, or "".
func (p *Project) UpstreamURL(v Version) string {
	link := p.OwnSupport().Link
	if link == "" && p.Repo != "" {
		return p.Repo + "/releases"
	}
	return strings.NewReplacer("{series}", v.Series().String(), "{release}", v.Full()).Replace(link)
}

// Runs formats sorted releases, with consecutive patches as one range: "1.29.1–1.29.15".
func Runs(versions []Version) (runs []string) {
	for len(versions) > 0 {
		first, n := versions[0], 1
		for n < len(versions) && first.IsPatch() && versions[n].Compare(versions[n-1].NextPatch()) == 0 {
			n++
		}
		runs = append(runs, strings.Join(slices.Compact([]string{first.String(), versions[n-1].String()}), "–"))
		versions = versions[n:]
	}
	return runs
}

// DatesIn returns the date of each release in upstream's release dates and support schedule.
func DatesIn(upstream *Upstream, own Support) map[Version]string {
	dates := map[Version]string{}
	for _, cycle := range own.Cycles {
		if cycle.Released != "" {
			dates[cycle.Series] = cycle.Released
		}
		if cycle.Latest.IsPatch() {
			dates[cycle.Latest] = cycle.LatestDate
		}
	}
	for _, d := range upstream.Dates {
		dates[d.Version] = d.Date
	}
	return dates
}

// settleDate sets Date and Draft. A date in content/ wins over upstream's release dates, and those over the
// changelog's. But a date on a draft in content/ is only a plan, and is ignored once the release is out.
func (r *Release) settleDate(about ReleaseInfo, official OfficialRelease, newestDated Version) {
	recorded, isOut := r.Project.dates[r.Version]
	stated := about.Date
	if about.Draft && isOut {
		stated = ""
	}
	r.Date = cmp.Or(stated, recorded, official.Date)
	awaited := !newestDated.IsZero() && r.Version.Series().Compare(newestDated) > 0 && r.Date == "" && official.CompletedBy == nil
	r.Draft = (about.Draft || official.Draft || awaited) && !isOut
}

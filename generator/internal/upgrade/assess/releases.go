package assess

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// maxGap is the most minor releases that are taken to be missing, not skipped by the numbering.
const maxGap = 50

func versionsOf(project *kb.Project) []kb.Version {
	var versions []kb.Version
	for _, v := range project.Versions() {
		versions = append(versions, v, v.Series())
	}
	slices.SortFunc(versions, kb.Version.Compare)
	for i, v := range slices.Clone(versions)[min(1, len(versions)):] {
		for gap := versions[i].Series(); gap.Major == v.Major && gap.Minor < v.Minor && v.Minor-gap.Minor <= maxGap; gap.Minor++ {
			versions = append(versions, gap)
		}
	}
	slices.SortFunc(versions, kb.Version.Compare)
	return slices.Compact(versions)
}

func (p *Project) release(v kb.Version) plan.Release {
	r := p.catalog.Project.Release(v)
	if r == nil {
		return plan.Release{Version: v, Caveats: []plan.Caveat{plan.CaveatForMissing(v)}, URL: p.catalog.Project.UpstreamURL(v)}
	}
	release := plan.Release{Version: v}
	note := func(caveat plan.Caveat, holds bool) {
		if holds {
			release.Caveats = append(release.Caveats, caveat)
		}
	}
	past := func(of names.Type) bool {
		last := p.history.Reach(of).Last
		return !last.IsZero() && v.Series().Compare(last) > 0
	}
	note(plan.Unsynced, r.Source == nil)
	note(plan.Draft, r.Draft)
	note(plan.PastGates, past(names.Gate))
	note(plan.PastAPIs, past(names.API))
	note(plan.PastNames, past(names.Flag) || past(names.Metric) || past(names.Setting))
	return release
}

// LatestHop returns the upgrade to the newest minor release that is out and has changes to show.
func (p *Project) LatestHop() (from, to kb.Version) {
	to = p.Releases[len(p.Releases)-1].Version
	for _, r := range p.Releases {
		if !r.Version.IsPatch() && !slices.Contains(r.Caveats, plan.Draft) && !slices.Contains(r.Caveats, plan.Missing) {
			to = r.Version
		}
	}
	from = kb.Version{Major: to.Major, Minor: max(0, to.Minor-1)}
	for _, r := range p.Releases {
		if !r.Version.IsPatch() && r.Version.Compare(to) < 0 {
			from = r.Version
		}
	}
	return from, to
}

package view

import (
	"slices"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/assess"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Upgrade is the data of the planner's page. Its script makes the plan from the hops that lie beside the page.
type Upgrade struct {
	Minors     []UpgradeRelease `json:"minors"` // newest first
	Patches    []UpgradeRelease `json:"patches,omitempty"`
	SIGs       []UpgradeOption  `json:"sigs,omitempty"`
	Components []UpgradeOption  `json:"components,omitempty"`
	Audiences  []UpgradeOption  `json:"audiences,omitempty"`
	Providers  []UpgradeOption  `json:"providers,omitempty"`
	Sources    []*part.Credit   `json:"sources,omitempty"`
	Managed    bool             `json:"managed,omitempty"` // some of the project's programs are run by providers
	Setup      string           `json:"setup"`             // JSON for the script; no part of the theme's contract
}

// UpgradeRelease is a release that a plan can start or end at.
type UpgradeRelease struct {
	part.Link
	Draft    bool   `json:"draft,omitempty"`
	Missing  bool   `json:"missing,omitempty"` // its changelog is not here
	Series   string `json:"series"`
	Urgent   int    `json:"urgent"` // if there are any, URL leads to them
	Breaking int    `json:"breaking"`
}

// UpgradeOption is a value of a filter.
type UpgradeOption struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// UpgradeHop is the data of a file from which the planner's script takes a release's changes and prose.
type UpgradeHop struct {
	Changes []string          `json:"changes,omitempty"`
	Prose   []OfficialSection `json:"prose,omitempty"`
}

const upgradeHopLayout = "upgrade-hop"

func upgradePath(p *kb.Project) string { return p.ID + "/upgrade/" }

// planner is a project's upgrade data. Each language's is worked out when it is first needed.
type planner struct {
	*assess.Project
	data map[string]func() *plan.Data
}

func (s *Site) upgradeRoutes(p *kb.Project) []route {
	assessed := planner{assess.New(s.Topics.Of(p.ID), s.KB.Languages), map[string]func() *plan.Data{}}
	if len(assessed.Releases) == 0 {
		return nil
	}
	for _, lang := range s.KB.Languages {
		assessed.data[lang] = sync.OnceValue(func() *plan.Data { return assessed.PlanData(lang) })
	}
	s.planners[p] = assessed
	routes := []route{{path: upgradePath(p), layout: "upgrade", project: p, content: func(l *language) part.Page {
		return part.Page{
			Title: l.T.Get("upgrade_title", "project", p.Name), Description: l.T.Get("upgrade_lead"),
			Trail: []part.Link{l.ProjectLink(p)}, Data: l.upgrade(p, assessed.data[l.Code]()),
		}
	}}}
	for _, r := range p.Releases {
		routes = append(routes, route{
			path: upgradePath(p) + r.Version.String() + ".html", layout: upgradeHopLayout, project: p, series: r.Version.Series(),
			content: func(l *language) part.Page {
				return part.Page{Title: releaseTitle(r), Data: l.upgradeHop(r, assessed.data[l.Code]().Hops[r.Version])}
			},
		})
	}
	return routes
}

func (l *language) upgradeHop(r *kb.Release, hop plan.Hop) UpgradeHop {
	isRest := map[string]bool{}
	for _, c := range hop.Changes {
		isRest[c.ID] = c.Group == plan.Rest
	}
	data := UpgradeHop{Prose: l.officialSections(r)}
	for _, c := range r.Changes {
		data.Changes = append(data.Changes, l.key(c, place{aside: isRest[c.ID()]}))
	}
	return data
}

func (l *language) upgrade(p *kb.Project, d *plan.Data) Upgrade {
	data := Upgrade{Sources: part.Credits(slices.Concat(part.SourcesOf(p.Releases...), part.AdvisorySources(p.Advisories), []kb.Source{p.OwnSupport().Source})...)}
	for _, listed := range slices.Backward(d.Releases) {
		release := UpgradeRelease{Link: part.Link{Title: listed.Version.String()}, Series: listed.Version.Series().String(), Missing: p.Release(listed.Version) == nil}
		if r := p.Release(listed.Version); r != nil {
			release.Link, release.Draft = l.ReleaseLink(r), r.Draft
			counts := l.count(r.Changes)
			if release.Urgent, release.Breaking = counts.Urgent, counts.Breaking; release.Urgent > 0 {
				release.URL += "#" + string(kb.SectionUrgent)
			}
		}
		if listed.Version.IsPatch() {
			data.Patches = append(data.Patches, release)
		} else {
			data.Minors = append(data.Minors, release)
		}
	}
	data.Managed = slices.ContainsFunc(p.Topics.Components, func(c kb.Component) bool { return c.Managed })
	for _, sig := range d.SIGs {
		data.SIGs = append(data.SIGs, UpgradeOption{sig, l.SIGName(p, sig)})
	}
	if len(d.SIGs) == 1 { // every change has it
		data.SIGs = nil
	}
	for _, component := range d.Components {
		data.Components = append(data.Components, UpgradeOption{component, component})
	}
	for _, audience := range d.Audiences {
		data.Audiences = append(data.Audiences, UpgradeOption{string(audience), l.T.Get("audience_" + string(audience))})
	}
	for _, schedule := range d.Schedules {
		if schedule.Provider != "" {
			data.Providers = append(data.Providers, UpgradeOption{schedule.Provider, schedule.Name})
		}
	}
	data.Setup = l.upgradeSetup(p, d)
	return data
}

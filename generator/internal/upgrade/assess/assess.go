// Package assess prepares what package plan works from: how each change ranks, what each release does to
// APIs, gates and other names, and the checker's table. It is the only part of the planner that reads the knowledge base.
package assess

import (
	"slices"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Project assesses the releases of one project. It may be used from many goroutines.
type Project struct {
	Releases []plan.Release // oldest first, with the gaps between them filled

	catalog     *topic.Catalog
	history     *history.History
	list        *kb.TopicList
	programs    programs
	languages   []string
	table       func() *check.Table
	detectors   func() []detector
	notableKeys func() map[string]bool
	lookedFor   func() (atAll, enough map[string]bool)
	items       map[kb.Version]func() []item
}

// New starts on a project. languages are the site's, in the order in which a missing translation is replaced.
func New(catalog *topic.Catalog, languages []string) *Project {
	list := catalog.Project.Topics
	p := &Project{
		catalog: catalog, history: catalog.History, list: list, programs: newPrograms(list.Components),
		languages: languages, items: map[kb.Version]func() []item{},
	}
	p.detectors, p.notableKeys = sync.OnceValue(p.findDetectors), sync.OnceValue(p.findNotableKeys)
	p.table, p.lookedFor = sync.OnceValue(p.buildTable), sync.OnceValues(p.findLookedFor)
	for _, v := range versionsOf(catalog.Project) {
		p.Releases = append(p.Releases, p.release(v))
		p.items[v] = sync.OnceValue(func() []item { return p.assessRelease(v) })
	}
	return p
}

func (p *Project) assessRelease(v kb.Version) (items []item) {
	if r := p.catalog.Project.Release(v); r != nil {
		for _, c := range r.Changes {
			items = append(items, p.assess(c))
		}
	}
	slices.SortStableFunc(items, compareItems)
	return items
}

// PlanData returns all that plans are made from, with its texts in lang.
func (p *Project) PlanData(lang string) *plan.Data {
	project := p.catalog.Project
	d := &plan.Data{
		Project: project.ID, Releases: p.Releases, Hops: map[kb.Version]plan.Hop{},
		CVESources: cve.Reaches(project), Schedules: schedules(project), Skew: p.quote(p.list.Skew, lang),
		Table: p.table(), Citations: p.citations(lang), Reasons: p.reasons(lang), Rules: p.rules(),
	}
	for _, r := range p.Releases {
		d.Hops[r.Version] = p.hop(r.Version, lang)
	}
	for _, c := range slices.Backward(p.catalog.CVEs) {
		if t := p.catalog.Find(names.CVE, c.ID); t != nil && c.Spans() != nil {
			d.CVEs = append(d.CVEs, p.vulnerability(c, t.Path(), lang))
		}
	}
	d.SIGs, d.Components, d.Audiences = p.filterValues()
	return d
}

func (p *Project) hop(v kb.Version, lang string) plan.Hop {
	hop := plan.Hop{APIs: p.apiChanges(v), Gates: p.gateMoves(v), Names: p.nameChanges(v)}
	for _, it := range p.items[v]() {
		change := it.Change
		if change.Words = p.words(it.source, lang); change.Group == plan.Rest { // its page has them, and a plan would be three times the size
			change.Notes = nil
		}
		hop.Changes = append(hop.Changes, change)
	}
	if r := p.catalog.Project.Release(v); r != nil {
		for _, s := range r.Sections {
			hop.Prose = append(hop.Prose, p.prose(s, lang))
		}
	}
	return hop
}

func (p *Project) prose(s *kb.ReleaseSection, lang string) plan.Prose {
	official := plan.Quote{Text: markup.Line(s.Text), Lang: s.Release.Project.Language}
	prose := plan.Prose{
		ID: s.ID(), Release: s.Release.Version, Path: s.Path(), Type: s.Type, Pressing: s.IsPressing(), Heading: s.Title,
		Official: official, Words: p.words(s.Change, lang),
	}
	if prose.Lang != lang || lang == official.Lang {
		prose.Words = plan.Words{Text: official.Text, Lang: official.Lang, Notes: prose.Notes}
	}
	return prose
}

// filterValues returns what the changes can be filtered by.
func (p *Project) filterValues() (sigs, components []string, audiences []kb.Audience) {
	for _, r := range p.Releases {
		for _, it := range p.items[r.Version]() {
			sigs, components, audiences = lists.Union(sigs, it.SIGs...), lists.Union(components, it.Components...), lists.Union(audiences, it.Audience...)
		}
	}
	slices.Sort(sigs)
	slices.Sort(components)
	slices.Sort(audiences)
	return sigs, components, audiences
}

func (p *Project) vulnerability(c *cve.CVE, path, lang string) plan.Vulnerability {
	v := plan.Vulnerability{
		ID: c.ID, Title: c.Title(), Path: path, Affected: c.Spans(), Fixes: c.Fixes(),
		Mitigated: c.Mitigated(), ConfirmedFrom: c.ConfirmedFrom(), Unfixed: c.IsUnfixed(),
	}
	if own := p.quote(c.OwnTitle, lang); own != nil {
		v.Title, v.Lang, v.Model = own.Text, own.Lang, own.Model
	}
	return v
}

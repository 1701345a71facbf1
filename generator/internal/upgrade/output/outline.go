package output

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// section is a heading with rows of one sort.
type section struct {
	id, title string
	level     int
	folded    bool
	changes   []plan.Change
	apis      []plan.APIChange
	gates     []plan.GateChange
	names     []plan.NameChange
	prose     []plan.Prose
	cves      []plan.Exposure
	findings  []finding
}

// finding comes with the changes to show below it.
type finding struct {
	check.Finding
	cited []citation
}

type citation struct {
	plan.Change
	note *plan.Quote
}

func (s section) size() int {
	return len(s.changes) + len(s.apis) + len(s.gates) + len(s.names) + len(s.prose) + len(s.cves) + len(s.findings)
}

// titled drops the empty sections, and gives each of the others the interface string that its ID names.
func (f Formatter) titled(level int, sections []section, pairs ...any) []section {
	sections = lists.Where(sections, func(s section) bool { return s.size() > 0 })
	for i, s := range sections {
		sections[i].level, sections[i].title = level, f.say(s.id, pairs...)
	}
	return sections
}

func (f Formatter) outline(p *plan.Plan) []section {
	cvesWith := func(id string, statuses ...string) section {
		return section{id: id, folded: p.Input != nil, cves: lists.Where(p.CVEs, func(e plan.Exposure) bool { return slices.Contains(statuses, e.Status) })}
	}
	cves := f.titled(2, []section{
		cvesWith("cves_fixed", "fixed"), cvesWith("cves_mitigated", "mitigated"), cvesWith("cves_open", "remains", "new"),
	}, "from", p.From.Full(), "to", p.To.Full())
	if p.Input != nil {
		return append(f.verdictOutline(p), cves...)
	}
	sections, previous, several := cves, p.From, len(p.Releases) > 1
	for _, v := range p.Releases {
		if p.Lacks(v) && v.IsPatch() {
			continue // the notices name it
		}
		sections = append(sections, section{level: 2, title: f.say("hop", "from", previous, "to", v)})
		sections, previous = append(sections, f.hopOutline(v, p.Hop(v), several)...), v
	}
	if several {
		sections = append(sections, f.titled(2, []section{{id: "net_gates", gates: p.Gates}}, "from", p.From, "to", p.To)...)
	}
	return sections
}

// hopOutline orders the parts of one hop. Its gates are folded where a table of the whole range follows.
func (f Formatter) hopOutline(v kb.Version, hop plan.Hop, foldGates bool) []section {
	group := func(g plan.Group) section {
		changes := lists.Where(hop.Changes, func(c plan.Change) bool { return c.Group == g })
		if g == plan.Rest && v.IsPatch() { // a patch is short, and nearly all of it is in this group
			return section{id: "group_patch", changes: changes}
		}
		return section{id: "group_" + string(g), changes: changes, folded: g == plan.Rest}
	}
	apis := func(e history.Effect) section {
		return section{id: "apis_" + string(e), apis: lists.Where(hop.APIs, func(a plan.APIChange) bool { return a.Effect == e })}
	}
	return f.titled(3, []section{
		group(plan.First),
		{id: "prose_pressing", prose: lists.Where(hop.Prose, func(s plan.Prose) bool { return s.Pressing })},
		apis(history.Removed), group(plan.Removals), apis(history.Deprecated), group(plan.Deprecations),
		{id: "names", names: hop.Names},
		group(plan.Defaults),
		{id: "gates", gates: plan.NetGates(hop.Gates), folded: foldGates},
		{id: "prose_other", prose: lists.Where(hop.Prose, func(s plan.Prose) bool { return !s.Pressing }), folded: true},
		group(plan.Rest),
	})
}

// verdictOutline is the outline of a plan with files. A change that a finding cites is shown only there.
func (f Formatter) verdictOutline(p *plan.Plan) []section {
	changes := func(keep func(plan.Change) bool) []plan.Change {
		return lists.Where(p.Changes, func(c plan.Change) bool { return !p.Cites(c) && keep(c) })
	}
	shown := map[string]bool{}
	return f.titled(2, []section{
		{id: "blockers", findings: withCitations(p, p.Open(check.Blocker), shown)},
		{id: "warnings", findings: withCitations(p, p.Open(check.Warning), shown)},
		{id: "unseen", changes: changes(func(c plan.Change) bool { return c.Unseen })},
		{id: "prose_pressing", prose: p.Prose},
		{id: "infos", folded: true, findings: withCitations(p, p.Open(check.Info), shown)},
		{id: "accepted", folded: true, findings: withCitations(p, lists.Where(p.Findings, func(f check.Finding) bool { return f.Use.Accepted != "" }), shown)},
		{id: "mentions", folded: true, changes: changes(func(c plan.Change) bool { return !c.Unseen && c.Matches != nil })},
		{id: "unmatched", folded: true, changes: changes(func(c plan.Change) bool { return !c.Unseen && c.Matches == nil })},
	})
}

// withCitations shows each change once, below the last of a run of findings that cite it.
func withCitations(p *plan.Plan, findings []check.Finding, shown map[string]bool) []finding {
	rows := make([]finding, len(findings))
	for i, found := range findings {
		rows[i].Finding = found
		for _, id := range found.Changes {
			if c := p.Citations[id]; !shown[id] && (i+1 == len(findings) || !slices.Contains(findings[i+1].Changes, id)) {
				change := plan.Change{ID: id, Release: c.Release, PR: c.PR, Path: c.Path, Text: c.Text, Lang: c.Lang, Origin: c.Origin, ReviewedBy: c.ReviewedBy}
				rows[i].cited, shown[id] = append(rows[i].cited, citation{change, c.Note}), true
			}
		}
	}
	return rows
}

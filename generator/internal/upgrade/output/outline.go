package output

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// OpenRows is how many rows a plan shows before it folds the sections that are left. The first section is open however long it is.
const OpenRows = 25

func (f Formatter) section(id string, rows []Row, pairs ...any) Section {
	return Section{ID: id, Title: f.say(id, pairs...), Rows: rows}
}

func folded(s Section) Section {
	s.Folded = true
	return s
}

func filled(sections []Section) []Section {
	return lists.Where(sections, func(s Section) bool { return len(s.Rows) > 0 })
}

// outline returns the sections of a plan. makePlan in the theme's plan.ts must agree with it.
func (f Formatter) outline(p *plan.Plan) []Section {
	cvesWith := func(id string, statuses ...string) Section {
		rows := rowsOf(p.CVEs, func(e plan.Exposure) bool { return slices.Contains(statuses, e.Status) }, f.cveRow)
		return Section{ID: id, Title: f.say(id, "from", p.From.Full(), "to", p.To.Full()), Folded: p.Input != nil, Rows: rows}
	}
	cves := []Section{cvesWith("cves_open", "remains", "new"), cvesWith("cves_fixed", "fixed"), cvesWith("cves_mitigated", "mitigated")}
	if p.Input != nil {
		return filled(append(f.verdictOutline(p), cves...))
	}
	sections := f.hopOutline(plan.Hop{}, kb.Version{})
	developers := folded(f.section("developers", nil))
	for _, v := range p.Releases {
		for i, s := range f.hopOutline(plan.Hop{Changes: p.Changes, APIs: p.APIs, Names: p.Names, Prose: p.Prose}, v) {
			for _, row := range s.Rows {
				if row.Developers && !s.Folded && !p.Filter.AsksForDevelopers() {
					developers.Rows = append(developers.Rows, row)
				} else {
					sections[i].Rows = append(sections[i].Rows, row)
				}
			}
		}
	}
	rest := slices.IndexFunc(sections, func(s Section) bool { return s.Folded })
	gates := f.section("net_gates", rowsOf(p.Gates, nil, f.gateRow), "from", p.From, "to", p.To)
	sections = filled(slices.Concat(sections[:rest], cves, []Section{gates, developers}, sections[rest:]))
	rows := 0
	for i, s := range sections {
		rows += len(s.Rows)
		sections[i].Folded = s.Folded || i > 0 && rows > OpenRows
	}
	return sections
}

// hopOutline sorts one release's rows into the sections of a plan. It returns every section, empty or not.
func (f Formatter) hopOutline(hop plan.Hop, v kb.Version) []Section {
	changes := func(g plan.Group) []Row {
		return rowsOf(hop.Changes, func(c plan.Change) bool { return c.Release == v && c.Group == g }, f.changeRow)
	}
	prose := func(pressing bool) []Row {
		return rowsOf(hop.Prose, func(s plan.Prose) bool { return s.Release == v && s.Pressing == pressing }, f.proseRow)
	}
	// Few clusters have an alpha version switched on.
	apis := func(e history.Effect, alpha ...bool) []Row {
		return rowsOf(hop.APIs, func(a plan.APIChange) bool {
			return a.Release == v && a.Effect == e && slices.Contains(alpha, strings.Contains(a.APIVersion, "alpha"))
		}, f.apiRow)
	}
	fixes, rest := []Row(nil), changes(plan.Rest)
	if v.IsPatch() { // a patch is short, and nearly all of it is in this group
		fixes, rest = rest, nil
	}
	return []Section{
		f.section("group_first", slices.Concat(changes(plan.First), apis(history.Removed, false), prose(true))),
		f.section("group_removal", append(changes(plan.Removals), apis(history.Removed, true)...)),
		f.section("group_deprecation", append(apis(history.Deprecated, false, true), changes(plan.Deprecations)...)),
		f.section("names", rowsOf(hop.Names, func(n plan.NameChange) bool { return n.Release == v }, f.nameRow)),
		f.section("group_default", changes(plan.Defaults)),
		f.section("group_patch", fixes),
		folded(f.section("prose_other", prose(false))),
		folded(f.section("group_other", rest)),
	}
}

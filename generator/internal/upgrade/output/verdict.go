package output

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// verdictOutline is the outline of a plan with files. A change that a finding cites is shown only there.
func (f Formatter) verdictOutline(p *plan.Plan) []Section {
	shown := map[string]bool{}
	findings := func(keep func(check.Finding) bool, severities ...check.Severity) (rows []Row) {
		for _, severity := range severities {
			rows = append(rows, f.findingRows(p, lists.Where(p.Open(severity), keep), shown)...)
		}
		return rows
	}
	changes := func(among []plan.Change, keep func(plan.Change) bool) (rows []Row) {
		for _, c := range among {
			if !shown[c.ID] && keep(c) {
				rows, shown[c.ID] = append(rows, f.changeRow(c)), true
			}
		}
		return rows
	}
	unchecked := func(keep func(manifest.Unchecked) bool) []Row { return f.uncheckedRows(lists.Where(p.Unchecked, keep)) }
	isNew, every := func(found check.Finding) bool { return !found.Earlier }, func(plan.Change) bool { return true }
	return []Section{
		f.section("blockers", findings(isNew, check.Blocker)),
		f.section("warnings", findings(isNew, check.Warning)),
		f.section("earlier", findings(func(found check.Finding) bool { return found.Earlier }, check.Blocker, check.Warning), "from", p.From),
		f.section("unchecked", unchecked(func(u manifest.Unchecked) bool { return u.Accepted == "" })),
		f.section("unseen", append(changes(p.ToCheckByHand(), every), rowsOf(p.Prose, nil, f.proseRow)...)),
		folded(f.section("infos", findings(func(check.Finding) bool { return true }, check.Info))),
		folded(f.section("accepted", slices.Concat(
			f.findingRows(p, lists.Where(p.Findings, func(found check.Finding) bool { return found.Use.Accepted != "" }), shown),
			unchecked(func(u manifest.Unchecked) bool { return u.Accepted != "" }),
			changes(p.Changes, func(c plan.Change) bool { return c.Accepted != "" })))),
		folded(f.section("mentions", changes(p.Changes, func(c plan.Change) bool { return c.Matches != nil }))),
		folded(f.section("unmatched", changes(p.Changes, func(c plan.Change) bool { return c.Checked }))),
		folded(f.section("unsought", changes(p.Changes, func(c plan.Change) bool { return !c.IsForDevelopers() }))),
		folded(f.section("developers", changes(p.Changes, every))),
	}
}

// findingRows makes one row of the findings that say the same. A change is cited below the first row that it is behind.
func (f Formatter) findingRows(p *plan.Plan, findings []check.Finding, shown map[string]bool) (rows []Row) {
	byProblem, seen := map[string]int{}, map[string]bool{}
	for _, found := range findings {
		problem := f.Problem(p, found)
		i, again := byProblem[problem]
		if !again {
			i, byProblem[problem] = len(rows), len(rows)
			rows = append(rows, Row{Kind: "finding", Key: found.Name, Severity: found.Severity, Line: Line{URL: f.url(found.Path), Text: problem}, Details: f.citations(p, found, shown)})
		}
		rows[i].Places = append(rows[i].Places, Line{Label: found.Use.Place.String(), Text: spelling(found), Tags: f.holders(found)})
		// A tick outlasts a moved line and a change of language, but not a new victim. It is a hash, as no file's name may be stored.
		if victim := fmt.Sprint(i, found.Name, found.Effect, found.Use.Place.File, found.Use.Object); !seen[victim] {
			seen[victim], rows[i].Tick = true, hashOf(rows[i].Tick, found.Name, found.Effect, found.Doubt, found.Use.Place.File, found.Use.Object)
		}
	}
	return rows
}

func hashOf(parts ...any) string {
	sum := fnv.New64a()
	fmt.Fprintln(sum, parts...)
	return fmt.Sprintf("finding %x", sum.Sum64())
}

func (f Formatter) citations(p *plan.Plan, found check.Finding, shown map[string]bool) (lines []Line) {
	for _, id := range found.Changes {
		if c := p.Citations[id].About(found.Name); !shown[id] {
			line, details := f.lead(c.Words)
			line.Label, line.URL, shown[id] = label(c.Release, c.PR), f.url(c.Path), true
			lines = append(append(lines, line), details...)
		}
	}
	return lines
}

// uncheckedRows makes a row for each reason.
func (f Formatter) uncheckedRows(unchecked []manifest.Unchecked) (rows []Row) {
	for _, why := range manifest.Reasons {
		row := Row{Kind: "unchecked", Key: string(why), Line: Line{Text: f.say("why_" + string(why))}}
		for _, u := range lists.Where(unchecked, func(u manifest.Unchecked) bool { return u.Why == why }) {
			row.Places = append(row.Places, Line{Label: u.Place.String(), Tags: when(u.Accepted != "", f.say("accepted_because", "reason", u.Accepted))})
		}
		if row.Places != nil {
			rows = append(rows, row)
		}
	}
	return rows
}

// UncheckedNotices says in a sentence for each reason what was not checked, for where there are no sections.
func (f Formatter) UncheckedNotices(unchecked []manifest.Unchecked) (notices []string) {
	for _, row := range f.uncheckedRows(lists.Where(unchecked, func(u manifest.Unchecked) bool { return u.Accepted == "" })) {
		var places []string
		for _, place := range f.listed(row.Places, false) {
			places = append(places, place.Label+place.Text)
		}
		notices = append(notices, f.say("notice_unchecked", "files", f.list(places), "why", row.Text))
	}
	return notices
}

// ByHandNotices names the changes that nothing looked for, in one sentence, for where there are no sections.
func (f Formatter) ByHandNotices(p *plan.Plan) []string {
	var labels []string
	for _, c := range p.ToCheckByHand() {
		labels = append(labels, label(c.Release, c.PR))
	}
	return when(labels != nil, f.say("notice_by_hand", "changes", f.list(labels), "url", f.pageURL(p)))
}

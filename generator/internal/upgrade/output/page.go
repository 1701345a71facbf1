package output

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// What the planner's page gets. Every sentence is finished, so that its script only picks rows and makes elements of them.

// PageHop is the file that the page loads for each release of its range.
type PageHop struct {
	Data     plan.Hop  `json:"data"` // the page filters by it, and hands it to the checker
	Sections []Section `json:"sections"`
	// NetGates has, for each gate that moves here, its row in a range that ends here, by the release of its first move in that range.
	NetGates map[string]map[kb.Version]Row `json:"net_gates"`
}

// PageChecker is the file that the checker loads once. Its Data has no hops: the page hands over those of its range.
type PageChecker struct {
	Formatter Formatter
	Data      plan.Data
}

// PageVerdict is the checker's answer to the page.
type PageVerdict struct {
	Headline string    `json:"headline"`
	Blocked  bool      `json:"blocked,omitempty"` // there is a blocker, or something that could hide one
	Sections []Section `json:"sections"`
}

// PageHop returns the page's file for a release.
func (f Formatter) PageHop(d *plan.Data, v kb.Version) PageHop {
	hop := d.Hops[v]
	page := PageHop{
		Data:     plan.Hop{Changes: hop.Changes, Prose: lists.Where(hop.Prose, func(s plan.Prose) bool { return s.Pressing })}, // all that a verdict shows
		Sections: f.forPage(f.hopOutline(hop, v)), NetGates: map[string]map[kb.Version]Row{},
	}
	moves := d.GateMovesUpTo(v)
	for _, last := range hop.Gates {
		page.NetGates[last.Name] = map[kb.Version]Row{}
		for i, first := range moves[last.Name] {
			row := f.gateRow(plan.NetGates(moves[last.Name][i:])[0])
			row.Markdown, row.Text = f.markdownItem(row, false), ""
			page.NetGates[last.Name][first.Release] = row
		}
	}
	return page
}

// PageChecker returns what the checker needs for any range.
func (f Formatter) PageChecker(d *plan.Data) PageChecker {
	return PageChecker{f, plan.Data{Project: d.Project, Releases: d.Releases, Table: d.Table, Citations: d.Citations, Reasons: d.Reasons, Rules: d.Rules}}
}

// PageVerdict words a plan that has an input.
func (f Formatter) PageVerdict(p *plan.Plan) PageVerdict {
	return PageVerdict{f.Headline(p), p.Open(check.Blocker) != nil || p.Unread() != nil, f.forPage(filled(f.verdictOutline(p)))}
}

// forPage adds each row's Markdown for the export, which only counts what is always folded. It drops
// the words of a change and of prose, which the page takes from the theme's upgrade-hop.html.
func (f Formatter) forPage(sections []Section) []Section {
	for _, s := range sections {
		for i := range s.Rows {
			row := &s.Rows[i]
			if !s.Folded {
				row.Markdown = f.markdownItem(*row, false)
			}
			if !slices.Contains([]string{"change", "prose"}, row.Kind) {
				continue
			}
			if row.Details, row.URL = nil, ""; row.Brief != "" {
				row.Text = ""
			}
		}
	}
	return sections
}

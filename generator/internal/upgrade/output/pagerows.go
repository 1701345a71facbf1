package output

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// PageHop returns the page's file for a release.
func (f Formatter) PageHop(d *plan.Data, v kb.Version) PageHop {
	hop := d.Hops[v]
	page := PageHop{
		Data:     plan.Hop{Changes: hop.Changes, Prose: lists.Where(hop.Prose, func(s plan.Prose) bool { return s.Pressing })}, // all that a verdict shows
		Sections: f.pageSections(f.hopOutline(v, hop, false), false), NetGates: map[string]map[kb.Version]Row{},
	}
	for i := range page.Sections {
		page.Sections[i].ID += "-" + v.String()
	}
	moves := d.GateMovesUpTo(v)
	for _, last := range hop.Gates {
		page.NetGates[last.Name] = map[kb.Version]Row{}
		for i, first := range moves[last.Name] {
			page.NetGates[last.Name][first.Release] = f.rows(section{gates: plan.NetGates(moves[last.Name][i:])}, false)[0]
		}
	}
	return page
}

// PageChecker returns what the checker needs for any range.
func (f Formatter) PageChecker(d *plan.Data) PageChecker {
	return PageChecker{f, plan.Data{Project: d.Project, Releases: d.Releases, Table: d.Table, Citations: d.Citations, Rules: d.Rules}}
}

// PageVerdict words a plan that has an input.
func (f Formatter) PageVerdict(p *plan.Plan) PageVerdict {
	return PageVerdict{f.Headline(p), f.pageSections(f.verdictOutline(p), true)}
}

func (f Formatter) pageSections(sections []section, withReleases bool) []PageSection {
	page := []PageSection{}
	for _, s := range sections {
		page = append(page, PageSection{s.id, s.title, s.level, s.folded, f.rows(s, withReleases)})
	}
	return page
}

// unstoredTick starts the keys that name the reader's files. ticks.ts never stores those.
const unstoredTick = "file "

// rows lists a section in the order of markdownItems. Browsers have stored the tick keys, so their form must stay.
func (f Formatter) rows(s section, withReleases bool) (rows []Row) {
	release := func(v kb.Version) string {
		if withReleases {
			return v.String()
		}
		return ""
	}
	for _, c := range s.changes {
		row := Row{Change: new(f.pageChange(c, release(c.Release)))}
		if !s.folded {
			row.Tick, row.Label = c.ID, label(c)
		}
		rows = append(rows, row)
	}
	for _, found := range s.findings {
		use := found.Use
		rows = append(rows, Row{Tick: unstoredTick + use.Place.String() + " " + use.Object + " " + found.Name, Label: found.Name + " " + use.Place.String(), Finding: f.pageFinding(found)})
	}
	for _, a := range s.apis {
		fact := &PageFact{Name: a.APIVersion, Stage: f.badge(string(a.Effect)), Kinds: strings.Join(a.Kinds, ", "), Text: f.apiSentence(a)}
		if a.Source != "" {
			fact.Source = f.say("source", "name", a.Source)
		}
		rows = append(rows, Row{Tick: fmt.Sprintf("api %s %s %s", a.APIVersion, a.Release, strings.Join(a.Kinds, ",")), Label: apiName(a), Fact: fact})
	}
	for _, g := range s.gates {
		rows = append(rows, Row{Gate: f.pageGate(g)})
	}
	for _, n := range s.names {
		fact := &PageFact{Name: n.Name, URL: f.url(n.Path), Text: f.nameSentence(n), Managed: n.Managed}
		rows = append(rows, Row{Tick: fmt.Sprintf("%s %s %s %s", n.Type, n.Name, n.Program, n.Release), Label: n.Name, Fact: fact})
	}
	for _, prose := range s.prose {
		row := Row{Prose: &PageProse{prose.ID, release(prose.Release)}}
		if prose.Pressing {
			row.Tick, row.Label = prose.ID, f.proseLabel(prose)
		}
		rows = append(rows, row)
	}
	if !s.folded {
		for i, item := range f.markdownItems(s, false) {
			rows[i].Markdown = item
		}
	}
	return rows
}

// url is empty for a name that has no page.
func (f Formatter) url(path string) string {
	if path == "" {
		return ""
	}
	return f.Root + path
}

func (f Formatter) badge(stage string) *Badge {
	if stage == "" {
		return nil
	}
	return &Badge{stage, f.Strings.Get("stage_" + stage)}
}

func (f Formatter) pageChange(c plan.Change, release string) PageChange {
	page := PageChange{ID: c.ID, Release: release, Urgent: c.Urgent}
	if c.Likely {
		page.Likely = f.say("likely_" + string(c.Group))
	}
	for _, m := range c.Matches {
		page.Matches = append(page.Matches, PageMatch{f.mention(m), m.Use.Place.String()})
	}
	return page
}

func (f Formatter) pageFinding(found finding) *PageFinding {
	page := &PageFinding{
		Name: found.Name, URL: f.url(found.Path), Severity: found.Severity,
		Problem: f.Problem(found.Finding), Where: f.Where(found.Finding), Spelling: spelling(found.Finding),
	}
	for _, c := range found.cited {
		voice := cmp.Or(strings.Join(f.tags(c.Change), "; "), f.Strings.Get("official"))
		page.Cited = append(page.Cited, PageChange{ID: c.ID, Release: c.Release.String(), Plain: &PlainChange{label(c.Change), f.url(c.Path), voice, c.Text, c.Lang, c.note}})
	}
	return page
}

func (f Formatter) pageGate(g plan.GateChange) *PageGate {
	cell := func(s plan.GateState) *GateCell {
		return &GateCell{f.badge(string(s.Stage)), f.list(f.defaultAndLock(s))}
	}
	page := &PageGate{Name: g.Name, URL: f.Root + g.Path, After: cell(g.To), Rank: plan.Seriousness(g.Effect)}
	wasOn := false
	if g.From != nil {
		page.Before, wasOn = cell(*g.From), g.From.Default != nil && *g.From.Default
	}
	page.Flipped = g.To.Default != nil && *g.To.Default != wasOn && g.Effect != check.Named
	for _, step := range g.Steps {
		text := step.Release.String()
		if len(g.Steps) > 1 {
			text += " " + f.state(&step.To)
		}
		page.Steps, page.Changes = append(page.Steps, text+" ("+f.say("source_"+step.Source)+")"), append(page.Changes, step.Changes...)
	}
	return page
}

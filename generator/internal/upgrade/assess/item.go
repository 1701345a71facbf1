package assess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// item is a change with its place in a plan. It has no text yet, since that depends on the language.
type item struct {
	plan.Change
	source *kb.Change
	steps  []*history.Step // see stepsOf
}

var groupOfEffect = map[history.Effect]plan.Group{history.Removed: plan.Removals, history.Deprecated: plan.Deprecations, history.Default: plan.Defaults}

// assess decides where a change stands in a plan, and which names it is about.
func (p *Project) assess(c *kb.Change) item {
	programs, steps := p.programsOf(c), p.stepsOf(c)
	urgentUpstream := c.Official != nil && c.Official.Urgent
	it := item{source: c, steps: steps, Change: plan.Change{
		ID: c.ID(), Release: c.Release.Version, PR: c.PR, Path: c.Path(), SIGs: c.SIGs, Audience: c.Audience,
		Urgent: c.Urgent || urgentUpstream, Components: p.componentsOf(c, programs), Mentions: p.mentionsOf(c, steps, programs),
	}}
	for _, revert := range c.RevertedBy {
		it.RevertedBy = lists.Union(it.RevertedBy, revert.PR)
	}
	stated, likely := p.groupsOf(c)
	switch {
	case it.Urgent:
		it.Group = plan.First
	case c.NeverShipped():
		it.Group = plan.Rest
	case likely.Rank() < stated.Rank():
		it.Group, it.Likely = likely, true
	default:
		it.Group = stated
	}
	atAll, enough := p.lookedFor()
	listed := slices.Contains(p.list.Unseen, c.PR)
	it.Checked = !listed && (enough[it.ID] || atAll[it.ID] && (it.Group != plan.First || slices.Contains(p.list.SettledByGates, c.PR)))
	it.Unseen = listed || it.Group == plan.First && !it.Checked && !it.IsForDevelopers()
	// A provider sets a server's flags and gates, but its APIs, settings and metrics still reach the users.
	forUsers := slices.Contains(c.Audience, "user") ||
		slices.ContainsFunc(steps, func(s *history.Step) bool { return s.Timeline.Type != names.Flag && s.Timeline.Type != names.Gate })
	it.Managed = it.Components != nil && !forUsers && !slices.ContainsFunc(it.Components, func(name string) bool { return !p.list.Component(name).Managed })
	return it
}

// groupsOf returns the most pressing group that a change's kinds and the history give it, and the one that its wording suggests.
func (p *Project) groupsOf(c *kb.Change) (stated, likely plan.Group) {
	gist := p.history.Gist(c)
	stated, likely = plan.Rest, cmp.Or(groupOfEffect[gist.Effect], plan.Rest)
	if judged := slices.ContainsFunc(c.Entries, func(e *kb.Entry) bool { return e.Urgent != nil }); gist.Action && !judged {
		likely = plan.First
	}
	raise := func(group *plan.Group, to plan.Group) {
		if to != "" && to.Rank() < group.Rank() {
			*group = to
		}
	}
	for _, kind := range c.Kinds {
		raise(&stated, map[kb.Kind]plan.Group{kb.KindBreaking: plan.Removals, kb.KindDeprecation: plan.Deprecations}[kind])
	}
	for _, step := range lists.Where(p.history.Of(c), func(step *history.Step) bool { return step.Cause == c }) {
		for _, event := range step.Events {
			if event.Source.IsLikely() {
				raise(&likely, groupOf(step, event.Effect))
			} else {
				raise(&stated, groupOf(step, event.Effect))
			}
		}
	}
	return stated, likely
}

func groupOf(step *history.Step, effect history.Effect) plan.Group {
	switch isGate := step.Timeline.Type == names.Gate; {
	case step.Has(history.Added) && !isGate: // nobody can be using it yet
		return plan.Rest
	case effect == history.Unlisted:
		return plan.Deprecations
	case isGate && groupOfEffect[effect] == "" && moveOf(step).Flips():
		return plan.Defaults
	}
	return groupOfEffect[effect]
}

// programsOf returns the programs that a change names.
func (p *Project) programsOf(c *kb.Change) []string {
	programs := p.list.ProgramsIn(c.Component)
	for _, text := range c.Texts() {
		programs = lists.Union(programs, p.list.ProgramsIn(text.Markdown)...)
	}
	for _, flag := range c.Flags {
		programs = lists.Union(programs, flag.Programs...)
	}
	return programs
}

func (p *Project) componentsOf(c *kb.Change, programs []string) []string {
	if c.Component != "" && p.list.ProgramsIn(c.Component) == nil {
		programs = lists.Union(programs, c.Component)
	}
	if c.Official != nil {
		programs = lists.Union(programs, p.list.ProgramsIn(strings.Join(c.Official.Areas, " "))...)
	}
	return slices.Sorted(slices.Values(programs))
}

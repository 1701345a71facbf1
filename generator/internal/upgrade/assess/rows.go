package assess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// effectOf is what a step of the history means to somebody who uses the name.
func effectOf(step *history.Step) history.Effect {
	for _, effect := range []history.Effect{history.Removed, history.Deprecated, history.Unlisted, history.Changed} {
		if step.Has(effect) {
			return effect
		}
	}
	if step.Has(history.Default) {
		return history.Changed
	}
	return check.Named
}

// apiChanges lists the versions that a release removes or deprecates, with kinds that go the same way in one row.
// A beta version that an entry names without its group is left out, since it could be any group's.
func (p *Project) apiChanges(v kb.Version) []plan.APIChange {
	var changes []plan.APIChange
	for _, step := range p.history.In(v) {
		t, effect := step.Timeline, effectOf(step)
		version, kind := t.API()
		if t.Type != names.API || effect != history.Removed && effect != history.Deprecated || !strings.Contains(version, "/") && names.IsUnstable(version) {
			continue
		}
		next := plan.APIChange{
			APIVersion: version, Kinds: []string{}, Release: v, Effect: effect, RemovedIn: removalOf(t), Source: step.Source.Record.Name,
			Replacement: t.Replacement, ReplacementUntil: removalOf(p.history.Successor(t)), Likely: step.Source.IsLikely(),
		}
		i := slices.IndexFunc(changes, func(a plan.APIChange) bool {
			return a.APIVersion == version && a.Effect == effect && a.RemovedIn == next.RemovedIn && a.Likely == next.Likely &&
				a.Replacement == next.Replacement && a.ReplacementUntil == next.ReplacementUntil
		})
		if i < 0 {
			i, changes = len(changes), append(changes, next)
		}
		changes[i].Kinds = append(changes[i].Kinds, strings.Fields(kind)...)
	}
	slices.SortStableFunc(changes, func(a, b plan.APIChange) int { return plan.Seriousness(a.Effect) - plan.Seriousness(b.Effect) })
	return changes
}

func removalOf(t *history.Timeline) kb.Version {
	if t == nil || t.When(history.Removed) == nil {
		return kb.Version{}
	}
	return t.When(history.Removed).Release
}

func stateOf(s history.State) plan.GateState {
	return plan.GateState{Stage: s.Stage, Default: s.Default, Locked: s.Locked}
}

func moveOf(step *history.Step) plan.GateMove {
	move := plan.GateMove{Name: step.Timeline.Name, Release: step.Release, To: stateOf(step.State)}
	move.Source = cmp.Or(map[history.Trust]string{history.Fact: "guide", history.Inferred: "changelog"}[step.Source.Trust], "list")
	if step.Before != nil {
		move.From = new(stateOf(*step.Before))
	}
	return move
}

func (p *Project) gateMoves(v kb.Version) []plan.GateMove {
	var moves []plan.GateMove
	for _, step := range p.history.In(v) {
		if step.Timeline.Type != names.Gate || len(step.Events) == 0 && step.Before != nil {
			continue
		}
		move := moveOf(step)
		move.Path = p.pathOf(step.Timeline)
		for _, c := range step.Changes {
			move.Changes = append(move.Changes, c.ID())
		}
		moves = append(moves, move)
	}
	return moves
}

func (p *Project) nameChanges(v kb.Version) []plan.NameChange {
	var changes []plan.NameChange
	for _, step := range p.history.In(v) {
		t, effect := step.Timeline, effectOf(step)
		listedElsewhere := step.Cause != nil || t.Type == names.Gate || t.Type == names.API && effect != history.Unlisted
		if listedElsewhere || plan.Seriousness(effect) > plan.Seriousness(history.Unlisted) || step.WithItsType || step.Has(history.Added) {
			continue
		}
		changes = append(changes, plan.NameChange{
			Type: t.Type, Name: t.Name, Program: t.Program, Path: p.pathOf(t), Release: v, Effect: effect, Replacement: t.Replacement,
			Managed: p.list.Component(t.Program).Managed,
		})
	}
	return changes
}

func (p *Project) pathOf(t *history.Timeline) string {
	if found := p.catalog.Of(t); found != nil {
		return found.Path()
	}
	return ""
}

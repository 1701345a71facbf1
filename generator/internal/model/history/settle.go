package history

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// claim is what one source says about a subject in one release. A zero field leaves that part of the state unchanged.
type claim struct {
	release kb.Version
	effect  Effect // what the source itself says happened; the other effects follow from the state
	stage   kb.Stage
	on      *bool
	locked  *bool
	value   string
	source  Source

	withItsType  bool
	undeprecated bool // earlier editions listed the subject as deprecated, and this one and all later ones do not
}

// coverage is a range of releases in which a record describes a subject. Less trusted claims in that range are ignored.
type coverage struct {
	trust         Trust
	from, through kb.Version
	// listsOnly is set for a record that lists what exists, but often omits deprecations and other changes.
	listsOnly bool
}

func (c coverage) has(v kb.Version) bool {
	return c.from.Compare(v) <= 0 && v.Series().Compare(c.through) <= 0
}

// leavesOut reports whether the record could omit what a claim says, and so cannot overrule it.
func (c coverage) leavesOut(said claim) bool {
	return c.listsOnly && (said.stage == kb.Deprecated || said.effect == Changed || said.effect == Added && said.release == c.from)
}

func (t *Timeline) claim(c claim) { t.claims = append(t.claims, c) }

// settle turns the claims into steps, and notes where a fact contradicts the records.
func (t *Timeline) settle() {
	slices.SortStableFunc(t.claims, func(a, b claim) int {
		// If a list drops one spelling of a name and adds another, the subject still exists. So apply the removal first.
		lasts := func(c claim) int {
			if c.source.Trust == Generated && c.stage == kb.Removed {
				return 0
			}
			return 1
		}
		return cmp.Or(a.release.Compare(b.release), int(a.source.Trust-b.source.Trust), lasts(a)-lasts(b))
	})
	t.Steps = t.fold(t.claims)
	if now := t.Now(); t.Type == names.Metric && now != nil && !now.IsGoing() {
		t.Stability = now.Stage
	}
	facts := lists.Where(t.claims, func(c claim) bool { return c.source.Trust == Fact })
	if facts == nil {
		return
	}
	records := t.fold(lists.Where(t.claims, func(c claim) bool { return c.source.Trust != Fact && c.source.Trust != Inferred }))
	for i, fact := range facts {
		step := t.At(fact.release)
		record, agrees := t.compare(fact, step, records)
		if record == nil || i+1 < len(facts) && facts[i+1].release == fact.release && !agrees {
			continue // a later fact in the same release replaces this one
		}
		if step.Release == fact.release && (record.Release == fact.release || !agrees) {
			step.Record = record
		}
		if !agrees {
			t.Conflicts = append(t.Conflicts, Conflict{Fact: fact.source, Stated: step.State, In: fact.release, Record: record})
		}
	}
}

// compare returns the step that the records alone give for a fact's release, if any, and whether the fact agrees with it.
func (t *Timeline) compare(fact claim, stated *Step, records []*Step) (record *Step, agrees bool) {
	record = stepAt(records, fact.release)
	covered := slices.ContainsFunc(t.coverage, func(c coverage) bool { return c.has(fact.release) })
	switch {
	case stated == nil || record == nil || !covered && record.Release != fact.release || fact.release.IsPatch():
		return nil, true
	case fact.stage == kb.Removed:
		return record, record.Unlisted || record.Stage == kb.Removed && record.Release == fact.release
	case fact.effect == Added && records[0].Release.Compare(fact.release) < 0:
		return record, false
	case t.Type != names.Gate:
		return record, record.Stage != kb.Removed
	}
	defaultDiffers := stated.Default != nil && record.Default != nil && *stated.Default != *record.Default
	// Only a generated list says of every gate whether it is locked.
	lockDiffers := stated.Locked != record.Locked && (record.Locked || record.Source.Trust == Generated)
	return record, stated.Stage == record.Stage && !defaultDiffers && !lockDiffers
}

// fold turns sorted claims into steps, ignoring overruled ones. Within a release the most trusted is applied last, so it wins.
func (t *Timeline) fold(claims []claim) (steps []*Step) {
	standing := lists.Where(claims, func(c claim) bool { return !t.isOverruled(c, claims) })
	for len(standing) > 0 {
		release := standing[0].release
		n := len(lists.Where(standing, func(c claim) bool { return c.release == release }))
		step := t.step(stepAt(steps, release), standing[:n])
		// A minor release that equals the previous one may still differ from that one's latest patch, so compare with the patch too.
		if last := len(steps) - 1; last >= 0 && steps[last].Release.IsPatch() && !release.IsPatch() && (step == nil || step.Before == nil) {
			step = t.step(steps[last], standing[:n])
		}
		if step != nil {
			steps = append(steps, step)
		}
		standing = standing[n:]
	}
	// Upstream's list may give a new gate a state at version 0. That describes the behaviour before the gate existed, so drop it.
	if len(steps) > 1 && steps[0].Release.IsZero() && steps[1].Has(Added) {
		return steps[1:]
	}
	return steps
}

// isOverruled reports whether a more trusted source covers the claim's release, or puts
// the same addition, removal or API deprecation in another release.
func (t *Timeline) isOverruled(c claim, all []claim) bool {
	trust := c.source.Trust
	if c.stage == kb.Removed && trust == ThirdParty && c.release.Compare(c.source.Record.Through) <= 0 {
		trust = Generated // OpenAPI may still define a version that is no longer served, so it cannot overrule this removal
	}
	if slices.ContainsFunc(t.coverage, func(by coverage) bool {
		return by.trust > trust && by.has(c.release) && !by.leavesOut(c)
	}) {
		return true
	}
	once := c.stage == kb.Removed || c.stage == kb.Deprecated && t.Type == names.API
	return slices.ContainsFunc(all, func(other claim) bool {
		if other.source.Trust <= trust || other.release == c.release || comesBack(all, c.release, other.release) {
			return false
		}
		// A record may list a subject only some releases after it was added. So only a fact proves that it did not exist earlier.
		tooEarly := other.effect == Added && other.source.Trust == Fact && c.release.Compare(other.release) < 0 && !wentBefore(all, other)
		return tooEarly || once && other.stage == c.stage && !other.release.IsPatch()
	})
}

// comesBack reports whether a removed subject is added again between two releases. Claims on either side of that do not conflict.
func comesBack(claims []claim, a, b kb.Version) bool {
	return slices.ContainsFunc(claims, func(c claim) bool {
		return c.effect == Added && c.source.Trust > Inferred && c.release.Compare(a)*c.release.Compare(b) < 0 && wentBefore(claims, c)
	})
}

func wentBefore(claims []claim, c claim) bool {
	return slices.ContainsFunc(claims, func(other claim) bool {
		return other.stage == kb.Removed && other.source.Trust >= c.source.Trust && other.release.Compare(c.release) < 0
	})
}

// step applies the claims of one release. It returns nil if they change nothing.
func (t *Timeline) step(previous *Step, claims []claim) *Step {
	step := &Step{Timeline: t, Release: claims[0].release}
	if previous != nil {
		step.State, step.Before = previous.State, &previous.State
	}
	sources, asserted := map[Effect]Source{}, map[Effect]bool{}
	for _, c := range claims {
		removedBefore := previous != nil && previous.Stage == kb.Removed && step.Stage == kb.Removed
		if removedBefore && !t.revives(c, previous.Source) || step.Stage == kb.Removed && c.effect == Unlisted {
			continue
		}
		if t.Type == names.Metric && previous != nil && step.Stage == previous.Stage && supersedesStability(c, previous) {
			step.Stage = ""
		}
		step.State, step.Source, asserted[c.effect] = step.with(c), c.source, true
		step.WithItsType = c.withItsType
		for _, effect := range c.speaksOf() {
			sources[effect] = c.source
		}
	}
	for _, effect := range Effects {
		if source, spoken := sources[effect]; spoken && step.shows(effect, previous, asserted[effect]) {
			step.Events = append(step.Events, Event{effect, source})
		}
	}
	switch {
	case len(step.Events) == 0 && previous != nil && step.sameAs(previous.State):
		return nil
	case len(step.Events) > 0 && step.Source.Trust != Fact:
		step.Source = step.Events[0].Source
	}
	return step
}

// supersedesStability reports whether a claim clears a metric's previous stage. It does if it promotes the
// metric without naming the new stage, or if a record gives a stage to a metric whose deprecation was only inferred.
func supersedesStability(c claim, previous *Step) bool {
	if previous.Stage == kb.Deprecated {
		return previous.Source.IsLikely() && c.source.Trust > Inferred && c.stage != ""
	}
	return c.effect == Promoted && c.stage == "" && previous.Stage != kb.Removed
}

// revives reports whether a claim brings back what another source removed.
func (t *Timeline) revives(c claim, removal Source) bool {
	if c.effect == Added {
		return c.source.Trust > Inferred || removal.IsLikely()
	}
	return t.Type == names.Gate && c.stage != "" && c.source.Trust > Inferred && c.source.Trust >= removal.Trust
}

func (s State) with(c claim) State {
	switch {
	case c.stage == kb.Removed:
		return State{Stage: kb.Removed}
	case s.Stage == kb.Removed:
		s = State{Stage: c.stage}
	case c.stage == kb.Deprecated || c.undeprecated:
		s.Stage = c.stage
	case c.stage != "" && c.stage != s.Stage && (s.Stage != kb.Deprecated || c.on != nil || c.source.Trust == Fact):
		s = State{Stage: c.stage} // a new stage may bring a new default, so that is unknown until it is said
	}
	s.Default, s.Value = cmp.Or(c.on, s.Default), cmp.Or(c.value, s.Value)
	s.Locked = *cmp.Or(c.locked, &s.Locked)
	s.Unlisted = c.effect == Unlisted || s.Unlisted && c.effect != Added
	return s
}

func (s State) sameAs(o State) bool {
	sameDefault := (s.Default == nil) == (o.Default == nil) && (s.Default == nil || *s.Default == *o.Default)
	return sameDefault && s.Stage == o.Stage && s.Locked == o.Locked && s.Unlisted == o.Unlisted
}

func (c claim) speaksOf() []Effect {
	effects := []Effect{c.effect}
	switch c.stage {
	case kb.Removed, kb.Deprecated:
		effects = append(effects, Effect(c.stage))
	case kb.Alpha, kb.Beta, kb.GA:
		effects = append(effects, Promoted, Changed)
	}
	if c.undeprecated {
		effects = append(effects, Changed)
	}
	if c.on != nil || c.value != "" {
		effects = append(effects, Default)
	}
	if c.locked != nil {
		effects = append(effects, Locked)
	}
	return effects
}

// shows reports whether the step has an effect, by comparing its state with the previous step's.
// asserted means that a source named the effect itself, so it can count without a visible change of state.
func (s *Step) shows(effect Effect, previous *Step, asserted bool) bool {
	var before State
	if previous != nil {
		before = previous.State
	}
	stages := kb.Stage("").Values()
	advance := slices.Index(stages, s.Stage) - slices.Index(stages, before.Stage)
	staged := before.Stage != "" && before.Stage != kb.Removed && !s.IsGoing()
	switch {
	case s.Release.IsZero():
		return false
	case effect == Removed || s.Stage == kb.Removed:
		return effect == Removed && s.Stage == kb.Removed && before.Stage != kb.Removed
	}
	switch effect {
	case Added:
		return previous == nil || previous.Release.IsZero() || before.Stage == kb.Removed
	case Deprecated:
		return s.Stage == kb.Deprecated && before.Stage != kb.Deprecated
	case Unlisted:
		return !before.Unlisted
	case Promoted:
		return staged && advance > 0 || asserted && (before.Stage == "" || s.Stage == "" || advance > 0)
	case Default:
		return before.Default != nil && s.Default != nil && *before.Default != *s.Default || before.Value != "" && s.Value != before.Value
	case Locked:
		return s.Locked && !before.Locked
	}
	return asserted || staged && advance < 0
}

package history

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// gateFields ties each field to its gates: those that a fact or else its description gives, and those of its holders.
func (h *History) gateFields() {
	fields := h.fields()
	for _, t := range fields {
		if t.Gates = lists.Where(h.gatesNamed(t.GatedBy), t.cameUnder); t.Gates != nil {
			// The newest gate is the field's own; the others are those of the feature that it extends.
			slices.SortStableFunc(t.Gates, func(a, b *Timeline) int { return b.Steps[0].Release.Compare(a.Steps[0].Release) })
			t.GateSource = &t.Steps[0].Source
		}
	}
	for i, fact := range h.Project.Topics.FieldGates {
		for _, name := range fact.Fields {
			for _, t := range h.Find(names.Field, name) {
				t.Gates, t.Server = h.gatesNamed(fact.Gates), fact.Server
				t.GateSource = &Source{Trust: Fact, Evidence: &h.Project.Topics.FieldGates[i].Evidence}
			}
		}
	}
	for _, t := range fields {
		for _, gate := range t.Gates {
			gate.Governs = append(gate.Governs, t)
		}
	}
	done := map[*Timeline]bool{}
	for _, t := range fields {
		t.inheritGates(done)
	}
}

func (h *History) gatesNamed(given []string) (gates []*Timeline) {
	for _, name := range given {
		gates = lists.Union(gates, lists.Where(h.Find(names.Gate, name), func(gate *Timeline) bool { return len(gate.Steps) > 0 })...)
	}
	return gates
}

// cameUnder reports whether a gate was there when a field came. A later gate governs only some of the field's values.
func (t *Timeline) cameUnder(gate *Timeline) bool {
	step := gate.At(t.Steps[0].Release)
	return step != nil && step.Stage != kb.Removed
}

// inheritGates adds the gates that every way to a field passes.
func (t *Timeline) inheritGates(done map[*Timeline]bool) {
	holders := lists.Where(t.holders, func(holder *Timeline) bool { return holder.Server != kb.Refuses })
	if typeName, _ := t.Field(); done[t] || holders == nil || slices.Contains(t.Kinds, typeName) {
		return
	}
	done[t] = true
	for _, holder := range holders {
		holder.inheritGates(done)
	}
	for _, gate := range holders[0].Gates {
		avoidable := slices.ContainsFunc(holders, func(holder *Timeline) bool { return !slices.Contains(holder.Gates, gate) })
		if !avoidable && t.cameUnder(gate) && gate.At(t.Steps[0].Release).Stage != kb.GA {
			t.Gates = lists.Union(t.Gates, gate)
		}
	}
}

// Use is whether a field can be used in a release with the default gates.
type Use string

// The uses.
const (
	Absent  Use = "absent"
	Ungated Use = "ungated" // it exists, and no gate is known to govern it
	On      Use = "on"
	Off     Use = "off"
	Unknown Use = "unknown" // its gate's default is
	Refused Use = "refused" // it exists, but cannot be set: by a fact, or because its gate was removed while off
)

// Phase is how a field stands from one minor release until the next Phase.
type Phase struct {
	From       kb.Version
	Use        Use
	Deprecated bool
	Gates      []*Timeline // those that decide it in that release; never empty for a field that has gates
}

// PhaseIn returns how a field stands in a release. A patch release may differ from its minor release, as its gate does.
func (t *Timeline) PhaseIn(v kb.Version) Phase {
	phase := Phase{From: v, Use: Ungated, Gates: t.gatesIn(v)}
	step := t.At(v)
	if step == nil || step.Stage == kb.Removed {
		phase.Use = Absent
		return phase
	}
	phase.Deprecated = step.Stage == kb.Deprecated
	if t.Server == kb.Refuses {
		phase.Use = Refused
		return phase
	}
	for _, gate := range phase.Gates {
		if use := gate.UseIn(v); phase.Use != Off && (use != On || phase.Use == Ungated) {
			phase.Use = use
		}
	}
	return phase
}

// gatesIn returns the field's gates that a release has. Once all are removed, the last to go decides.
func (t *Timeline) gatesIn(v kb.Version) []*Timeline {
	known := lists.Where(t.Gates, func(gate *Timeline) bool { return gate.At(v) != nil })
	if known == nil {
		return t.Gates
	}
	if present := lists.Where(known, func(gate *Timeline) bool { return gate.At(v).Stage != kb.Removed }); present != nil {
		return present
	}
	return []*Timeline{slices.MaxFunc(known, func(a, b *Timeline) int { return a.At(v).Release.Compare(b.At(v).Release) })}
}

// UseIn is whether a gate's feature is on by default. A removed gate leaves it on, or takes it away.
func (t *Timeline) UseIn(v kb.Version) Use {
	step := t.At(v)
	if step == nil {
		return Unknown
	}
	state := step.State
	if state.Stage == kb.Removed && step.Before != nil {
		state = *step.Before
	}
	switch {
	case state.Default == nil && state.Stage != kb.GA:
		return Unknown
	case state.Default == nil || *state.Default:
		return On
	case step.Stage == kb.Removed:
		return Refused
	}
	return Off
}

// Phases returns each change in how a field stands, oldest first, from the first release that is known to have it.
func (t *Timeline) Phases() (phases []Phase) {
	var releases []kb.Version
	for _, subject := range append([]*Timeline{t}, t.Gates...) {
		for _, step := range subject.Steps {
			releases = append(releases, step.Release.Series())
		}
	}
	slices.SortFunc(releases, kb.Version.Compare)
	last := Phase{Use: Absent}
	for _, v := range releases {
		if phase := t.PhaseIn(v); phase.Use != last.Use || phase.Deprecated != last.Deprecated {
			phases, last = append(phases, phase), phase
		}
	}
	return phases
}

// UsableFrom returns the first release that is out and has a field with its gates on, or zero.
func (t *Timeline) UsableFrom() kb.Version {
	for _, phase := range t.Phases() {
		if phase.Use == On && t.Project.IsOut(phase.From) {
			return phase.From
		}
	}
	return kb.Version{}
}

// NamesOf returns the names of some timelines.
func NamesOf(timelines []*Timeline) (all []string) {
	for _, t := range timelines {
		all = append(all, t.Name)
	}
	return all
}

package upgrade

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
)

// GateState is a gate's stage and default, as far as they are known.
type GateState struct {
	Stage   kb.Stage `json:"stage,omitempty"`
	Default *bool    `json:"default,omitempty"`
	Locked  bool     `json:"locked,omitempty"`
}

// GateMove is what one release does to a gate.
type GateMove struct {
	Name    string     `json:"name"`
	Path    string     `json:"path"`
	Release kb.Version `json:"release"`
	From    *GateState `json:"from"` // null if the gate is new, or nothing is known of its past
	To      GateState  `json:"to"`
	Source  string     `json:"source"`            // guide for any fact in content/, list for any record, or changelog
	Changes []string   `json:"changes,omitempty"` // those of the release that name it
}

// GateChange is what a whole range does to a gate.
type GateChange struct {
	Name    string     `json:"name"`
	Path    string     `json:"path"`
	From    *GateState `json:"from"`
	To      GateState  `json:"to"`
	Effect  Effect     `json:"effect"`
	Steps   []GateMove `json:"steps"`
	Matches []Match    `json:"matches"`
}

func stateOf(s history.State) GateState { return GateState{s.Stage, s.Default, s.Locked} }

func moveOf(step *history.Step) GateMove {
	move := GateMove{Name: step.Timeline.Name, Release: step.Release, To: stateOf(step.State)}
	move.Source = cmp.Or(map[history.Trust]string{history.Fact: "guide", history.Inferred: "changelog"}[step.Source.Trust], "list")
	if step.Before != nil {
		move.From = new(stateOf(*step.Before))
	}
	return move
}

func (p *Planner) gateMoves(v kb.Version) []GateMove {
	moves := []GateMove{}
	for _, step := range p.history.In(v) {
		if step.Timeline.Type != ident.Gate || len(step.Events) == 0 && step.Before != nil {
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

// flips reports whether a cluster that leaves the gate alone behaves differently afterwards.
// A gate that is first heard of at GA or later has been on for some time.
func (m GateMove) flips() bool {
	if m.To.Default == nil {
		return false
	}
	if m.From == nil || m.From.Default == nil {
		return *m.To.Default && m.To.Stage != kb.GA && m.To.Stage != kb.Deprecated
	}
	return *m.From.Default != *m.To.Default
}

func (m GateMove) effect() Effect {
	switch {
	case m.To.Stage == kb.Removed:
		return Removed
	case m.To.Stage == kb.Deprecated:
		return Deprecated
	case m.flips():
		return Changed
	}
	return Named
}

// netGates joins moves, oldest first, into one change for each gate: the gravest first, then by name.
func netGates(moves []GateMove) []GateChange {
	byName := map[string]int{}
	changes := []GateChange{}
	for _, move := range moves {
		i, ok := byName[move.Name]
		if !ok {
			i, byName[move.Name] = len(changes), len(changes)
			changes = append(changes, GateChange{Name: move.Name, Path: move.Path, From: move.From, Matches: []Match{}})
		}
		g := &changes[i]
		g.To, g.Steps = move.To, append(g.Steps, move)
		g.Effect = GateMove{From: g.From, To: g.To}.effect()
		if g.From == nil && g.Effect == Named && slices.ContainsFunc(g.Steps, GateMove.flips) && g.To.Default != nil && *g.To.Default {
			g.Effect = Changed // it came, was turned on and reached GA, all within the range
		}
	}
	slices.SortFunc(changes, func(a, b GateChange) int { return cmp.Or(a.Effect.rank()-b.Effect.rank(), cmp.Compare(a.Name, b.Name)) })
	return changes
}

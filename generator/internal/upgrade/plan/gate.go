package plan

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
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
	Name    string
	Path    string
	From    *GateState
	To      GateState
	Effect  history.Effect
	Steps   []GateMove
	Matches []Match
}

// Flips reports whether a cluster that leaves the gate alone behaves differently afterwards.
// A gate that is first heard of at GA or later has been on for some time.
func (m GateMove) Flips() bool {
	if m.To.Default == nil {
		return false
	}
	if m.From == nil || m.From.Default == nil {
		return *m.To.Default && m.To.Stage != kb.GA && m.To.Stage != kb.Deprecated
	}
	return *m.From.Default != *m.To.Default
}

// Effect is what the move means to a cluster that leaves the gate alone.
func (m GateMove) Effect() history.Effect {
	switch {
	case m.To.Stage == kb.Removed:
		return history.Removed
	case m.To.Stage == kb.Deprecated:
		return history.Deprecated
	case m.Flips():
		return history.Changed
	}
	return check.Named
}

// GateMovesUpTo returns each gate's moves on the way to a release, oldest first.
func (d *Data) GateMovesUpTo(v kb.Version) map[string][]GateMove {
	moves := map[string][]GateMove{}
	for _, r := range d.Releases {
		if r.isOnTheWayTo(v) {
			for _, move := range d.Hops[r.Version].Gates {
				moves[move.Name] = append(moves[move.Name], move)
			}
		}
	}
	return moves
}

// NetGates joins moves, oldest first, into one change for each gate: the most serious first, then by name.
func NetGates(moves []GateMove) []GateChange {
	byName := map[string]int{}
	var changes []GateChange
	for _, move := range moves {
		i, ok := byName[move.Name]
		if !ok {
			i, byName[move.Name] = len(changes), len(changes)
			changes = append(changes, GateChange{Name: move.Name, Path: move.Path, From: move.From})
		}
		g := &changes[i]
		g.To, g.Steps = move.To, append(g.Steps, move)
		g.Effect = GateMove{From: g.From, To: g.To}.Effect()
		if g.From == nil && g.Effect == check.Named && slices.ContainsFunc(g.Steps, GateMove.Flips) && g.To.Default != nil && *g.To.Default {
			g.Effect = history.Changed // it came, was turned on and reached GA, all within the range
		}
	}
	slices.SortFunc(changes, func(a, b GateChange) int {
		return cmp.Or(Seriousness(a.Effect)-Seriousness(b.Effect), cmp.Compare(a.Name, b.Name))
	})
	return changes
}

package check

import (
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Advice says what to use instead.
type Advice struct {
	Replacement string
	From        kb.Version // the first release that serves it, if that is after the one that the reader runs
	Interim     string     // an API version that can be used until then
	OtherFields []string   // that must change with the API version
}

// advice names an API version that the target serves. Where there is none, it names the one that will come.
func (c Checker) advice(l *Lifecycle) Advice {
	if l.Type != names.API {
		return Advice{Replacement: l.Replacement}
	}
	successors := c.successors(l)
	chosen := newestIn(successors, c.To)
	if chosen == nil {
		coming := lists.Where(successors, func(s *Lifecycle) bool { return s.at(c.To) < 0 })
		switch {
		case successors == nil: // no record has its replacement, or that is another kind
			return Advice{Replacement: l.Replacement, OtherFields: l.OtherFields}
		case coming == nil:
			return Advice{}
		}
		chosen = coming[0]
	}
	advice := Advice{Replacement: chosen.version(), OtherFields: l.OtherFields}
	for _, passed := range successors[:slices.Index(successors, chosen)] {
		advice.OtherFields = lists.Union(slices.Clip(advice.OtherFields), passed.OtherFields...)
	}
	if chosen.arrival().Compare(c.From) > 0 {
		advice.From = chosen.arrival()
		if interim := newestIn(successors, c.From); interim != nil && l.isRemoved(advice.From) {
			advice.Interim = interim.version()
		}
	}
	return advice
}

// successors returns the versions of a kind that came after one, in its own group or its replacement's, oldest first.
func (c Checker) successors(l *Lifecycle) []*Lifecycle {
	_, kind, _ := strings.Cut(l.Name, " ")
	groups := []string{path.Dir(l.version()), path.Dir(l.Replacement)}
	found := lists.Where(c.Table.byKind[kind], func(other *Lifecycle) bool {
		isLater := other.version() == l.Replacement || other.arrival().Compare(l.arrival()) > 0
		return other != l && isLater && slices.Contains(groups, path.Dir(other.version()))
	})
	slices.SortStableFunc(found, func(a, b *Lifecycle) int { return a.arrival().Compare(b.arrival()) })
	return found
}

// newestIn returns the last of the versions that a release serves, or nil. It passes over those that must be switched on if it can.
func newestIn(versions []*Lifecycle, v kb.Version) *Lifecycle {
	served := lists.Where(versions, func(l *Lifecycle) bool { return l.existsIn(v) })
	if byDefault := lists.Where(served, func(l *Lifecycle) bool { return !l.OptIn }); byDefault != nil {
		served = byDefault
	}
	if served == nil {
		return nil
	}
	return served[len(served)-1]
}

package assess

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// compareItems orders a hop: by group, and within a group by how many readers a change is likely to hit.
func compareItems(a, b item) int {
	if a.Group != b.Group || a.Group == plan.Rest {
		return a.Group.Rank() - b.Group.Rank()
	}
	if a.Group == plan.First && a.precedence() != b.precedence() {
		return a.precedence() - b.precedence()
	}
	return a.weight() - b.weight()
}

// precedence orders "Do this first": what upstream calls urgent or stops serving, then what a guide
// adds, then what only the wording suggests; and the same again for what concerns only developers.
func (it item) precedence() int {
	const byUpstream, byGuide, byWording, tiers = 0, 1, 2, 3
	tier := byWording
	switch official := it.source.Official; {
	case official != nil && official.Urgent,
		slices.ContainsFunc(it.steps, func(s *history.Step) bool { return s.Timeline.Type == names.API && s.Has(history.Removed) }):
		tier = byUpstream
	case it.Urgent:
		tier = byGuide
	}
	if it.IsForDevelopers() {
		tier += tiers
	}
	return tier
}

// weight orders a group: what changes an API, then a flag, a label or a metric, then the rest, and last what
// concerns only those who set a gate, or developers.
func (it item) weight() int {
	const api, flag, label, metric, other, gate, developers = 0, 1, 2, 3, 4, 5, 6
	if it.IsForDevelopers() {
		return developers
	}
	var weights []int
	for _, step := range it.steps {
		t := step.Timeline
		if weight, ok := map[names.Type]int{names.API: api, names.Flag: flag, names.Metric: metric, names.Gate: gate}[t.Type]; ok {
			weights = append(weights, weight)
		} else if names.LabelPattern.MatchString(t.Name) {
			weights = append(weights, label)
		} else {
			weights = append(weights, other)
		}
	}
	if weights == nil {
		return other
	}
	return slices.Min(weights)
}

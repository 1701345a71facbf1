package arrange

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Page is where changes are listed, as far as that alters their order and headings.
type Page struct {
	Topics     *topic.Index
	Lang       string
	Guide      *kb.Guide // or nil
	Highlights []*kb.Change
	Folds      bool // small changes are set apart
	Aside      bool // the changes only carry the label of the page's SIG
}

// IsSmall reports whether a change is set apart as small. A KEP's new stage is news, whomever it is for.
func (p Page) IsSmall(c *kb.Change) bool {
	return p.Folds && c.IsSmall() && !slices.Contains(p.Highlights, c) && (c.Feature.KEP == 0 || Advance(p.Topics, c) == nil)
}

// Runs gathers a group's changes by feature. Small ones wait at the end, unless a writer set their order.
func (p Page) Runs(g Group) [][]*kb.Change {
	runs := byFeature(g.Changes)
	if g.Heading != nil {
		return runs
	}
	for i, run := range runs {
		runs[i] = p.newsFirst(run)
	}
	return lists.Last(runs, func(run []*kb.Change) bool { return len(run) == 1 && p.IsSmall(run[0]) })
}

// newsFirst orders a feature's changes: the one that advances it, the others, the reverted and the small.
func (p Page) newsFirst(changes []*kb.Change) []*kb.Change {
	rank := func(c *kb.Change) int {
		switch {
		case p.IsSmall(c):
			return 3
		case c.NeverShipped():
			return 2
		case Advance(p.Topics, c) == nil:
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(changes), func(a, b *kb.Change) int { return rank(a) - rank(b) })
}

// WorstFirst orders urgent changes by what they do: a removal stops things, a lock or a new default
// changes them, and a deprecation can wait. Among equals, upstream's judgement comes before a guide's.
func WorstFirst(topics *topic.Index, changes []*kb.Change) []*kb.Change {
	const unknown = history.Effect("")
	order := []history.Effect{history.Removed, history.Locked, history.Default, unknown, history.Deprecated}
	rank := func(c *kb.Change) int {
		steps := topics.Of(c.Release.Project.ID).History.Of(c)
		worst := slices.IndexFunc(order, func(effect history.Effect) bool {
			return slices.ContainsFunc(steps, func(step *history.Step) bool { return step.Cause == c && step.Has(effect) })
		})
		if worst < 0 {
			return slices.Index(order, unknown)
		}
		return worst
	}
	judged := func(c *kb.Change) int {
		if c.IsJudgedUrgent() {
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(changes), func(a, b *kb.Change) int { return cmp.Or(rank(a)-rank(b), judged(a)-judged(b)) })
}

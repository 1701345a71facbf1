package arrange

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Covered returns the changes that a guide says something of, in its order.
func Covered(g *kb.Guide) []*kb.Change {
	var changes []*kb.Change
	for _, e := range g.Entries {
		if e.Skip || e.IsStub() {
			continue
		}
		for _, key := range append([]string{e.Key()}, prKeys(e.Also)...) {
			if c := g.Release.Change(key); c != nil && slices.Contains(c.SIGs, g.SIG) && c.IsCoveredBy(g.SIG) && !slices.Contains(changes, c) {
				changes = append(changes, c)
			}
		}
	}
	return changes
}

func prKeys(prs []int) []string {
	var keys []string
	for _, pr := range prs {
		keys = append(keys, strconv.Itoa(pr))
	}
	return keys
}

// Guide divides the changes that carry a SIG's label. An urgent change never waits among the rest.
func Guide(r *kb.Release, sig string) []Group {
	own := r.OwnChanges(sig)
	groups := ByFeatureAndKind(own, nil)
	if g := r.Guide(sig); g != nil {
		groups = Written(g, lists.Union(Covered(g), lists.Where(own, func(c *kb.Change) bool { return c.Urgent })...), own)
	}
	if labelled := lists.Where(r.ChangesOf(sig), func(c *kb.Change) bool { return !slices.Contains(own, c) }); labelled != nil {
		groups = append(groups, Group{ID: LabelledID, Changes: labelled})
	}
	return groups
}

// Written divides changes as a guide says. Of all, those that are neither chosen nor in a group of the writer's come last.
func Written(g *kb.Guide, chosen, all []*kb.Change) []Group {
	headed, left := byHeading(g, all)
	divide := ByFeatureAndKind
	if g.GroupBy == kb.ByComponent {
		divide = byComponent
	}
	groups := afterUrgent(divide(lists.Where(chosen, func(c *kb.Change) bool { return slices.Contains(left, c) }), g.SectionNotes), headed)
	if rest := lists.Where(left, func(c *kb.Change) bool { return !slices.Contains(chosen, c) }); rest != nil {
		groups = append(groups, Group{ID: RestID, Changes: rest})
	}
	return groups
}

// byHeading fills the writer's own groups, and returns the changes that are left. An urgent one is always left.
func byHeading(g *kb.Guide, own []*kb.Change) (groups []Group, left []*kb.Change) {
	left = slices.Clone(own)
	for n, written := range g.Groups {
		headed := Group{ID: "group-" + strconv.Itoa(n+1), Heading: written.Title}
		for _, key := range written.Keys {
			if i := slices.Index(left, g.Release.Change(key)); i >= 0 && !left[i].Urgent {
				headed.Changes = append(headed.Changes, left[i])
				left = slices.Delete(left, i, i+1)
			}
		}
		if headed.Changes != nil {
			groups = append(groups, headed)
		}
	}
	return groups, left
}

func afterUrgent(groups, more []Group) []Group {
	if len(groups) > 0 && groups[0].ID == UrgentID {
		return slices.Insert(groups, 1, more...)
	}
	return append(more, groups...)
}

// byComponent puts the components, in order of appearance, between the urgent section and the others.
func byComponent(changes []*kb.Change, notes map[kb.Section][]*kb.Note) []Group {
	var components []Group
	var others []*kb.Change
	for _, c := range changes {
		component := cmp.Or(c.Component, cmp.Or(c.CoveredBy, c).Component)
		if c.Urgent || component == "" {
			others = append(others, c)
			continue
		}
		i := slices.IndexFunc(components, func(g Group) bool { return strings.EqualFold(g.Component, component) })
		if i < 0 {
			i, components = len(components), append(components, Group{Component: component})
		}
		components[i].Changes = append(components[i].Changes, c)
	}
	return afterUrgent(byKind(others, notes), components)
}

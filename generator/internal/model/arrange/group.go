// Package arrange decides what a release or a guide opens with, how its changes are divided and ordered,
// and what it gained and lost. A page and an exported article both follow it.
package arrange

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// The IDs of the groups that are not named after a kind.
const (
	UrgentID   = string(kb.SectionUrgent)
	FeaturesID = "by-feature"
	RestID     = "rest"
	LabelledID = "labelled"
)

// Group is a section of changes before it has a language. One with neither Component nor Heading is named by its ID.
type Group struct {
	ID        string // empty for a component's
	Component string
	Heading   kb.Prose // a writer's own
	Notes     []*kb.Note
	Changes   []*kb.Change
}

// byKind divides changes into the standard sections, leaving out those with nothing to show.
func byKind(changes []*kb.Change, notes map[kb.Section][]*kb.Note) []Group {
	var groups []Group
	for _, section := range kb.Section("").Values() {
		g := Group{ID: string(section), Notes: notes[section], Changes: lists.Where(changes, func(c *kb.Change) bool { return c.Section() == section })}
		if len(g.Changes)+len(g.Notes) > 0 {
			groups = append(groups, g)
		}
	}
	return groups
}

// ByFeatureAndKind is byKind, but for the features that have several entries, which get a section of their own.
// What may need action stays where an upgrader looks for it.
func ByFeatureAndKind(changes []*kb.Change, notes map[kb.Section][]*kb.Note) []Group {
	var featured []*kb.Change
	for _, run := range byFeature(lists.Where(changes, func(c *kb.Change) bool { return !c.Section().IsPressing() })) {
		if len(run) > 1 {
			featured = append(featured, run...)
		}
	}
	groups := byKind(lists.Where(changes, func(c *kb.Change) bool { return !slices.Contains(featured, c) }), notes)
	if featured == nil {
		return groups
	}
	pressing := lists.Where(groups, func(g Group) bool { return kb.Section(g.ID).IsPressing() })
	return slices.Insert(groups, len(pressing), Group{ID: FeaturesID, Changes: featured})
}

// byFeature gathers each feature's changes at the place of its first. Any other change stands alone.
func byFeature(changes []*kb.Change) (runs [][]*kb.Change) {
	places := map[kb.Feature]int{}
	for _, c := range changes {
		if i, seen := places[c.Feature]; seen && c.Feature != (kb.Feature{}) {
			runs[i] = append(runs[i], c)
		} else {
			places[c.Feature], runs = len(runs), append(runs, []*kb.Change{c})
		}
	}
	return runs
}

package history

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// IsConfigKey reports whether the subject is a field of a program's configuration file, and not of an API.
func (s Subject) IsConfigKey() bool { return s.Type == names.Field && s.Program != "" }

// configReference is the record of one program's configuration files. Whole types come to its pages and leave them
// while the program stays the same, so a difference counts only if it can be followed from a kind that both editions have.
type configReference struct {
	record  *kb.Record
	parents map[parent]bool
}

// believed returns an item's listings without the additions and removals that are only the page's.
func (r configReference) believed(item *kb.Item, listings []listing) (kept []listing) {
	for _, l := range listings {
		if l.isNew {
			l.isNew = r.lacks(item, l.release, l.release.Previous(), nil)
		}
		if !l.Absent || l.Release == l.release && r.lacks(item, kept[len(kept)-1].release, l.release, nil) {
			kept = append(kept, l)
		}
	}
	return kept
}

// lacks reports whether the release `without` really lacks a field that the release `with` has:
// its page lists the field's type without the field, or it lacks a field that holds the type.
func (r configReference) lacks(item *kb.Item, with, without kb.Version, seen []string) bool {
	typeName := parentOf(item)
	if item.In(with).Absent || !item.In(without).Absent || slices.Contains(seen, typeName) {
		return false
	}
	return r.parents[parent{typeName, without}] || slices.ContainsFunc(r.record.Items, func(holder kb.Item) bool {
		return slices.Contains(holder.Holds, typeName) && r.lacks(&holder, with, without, append(seen, typeName))
	})
}

// Package check decides whether what a reader's files use will work on the target release.
//
// It applies a Table, which package assess builds from the history. A Table is plain data, so the
// command can cache it and the planner's page can download it.
package check

import (
	"slices"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Table is the part of a project's history that files are checked against.
type Table struct {
	Lifecycles []Lifecycle `json:"lifecycles"`
	// Recorded lists the types for which the project has an upstream record. For other types, changelog wording is the only source.
	Recorded []names.Type `json:"recorded"`
	// AllKinds says that a record lists every API kind, so a kind that it lacks cannot keep an API version alive.
	AllKinds bool `json:"all_kinds,omitempty"`

	indexing sync.Once // a Table may come from JSON, so it is indexed on first use
	byKey    map[string][]*Lifecycle
}

// Lifecycle lists the releases in which an API version, gate, flag, metric, field or setting changed state.
type Lifecycle struct {
	Type        names.Type   `json:"type"`
	Name        string       `json:"name"`
	Program     string       `json:"program,omitempty"`
	Keys        []string     `json:"keys"`            // under which a use finds it; see Keys
	Kinds       []string     `json:"kinds,omitempty"` // a field or a setting counts only in objects of these kinds
	Path        string       `json:"path,omitempty"`  // of its topic page
	Replacement string       `json:"replacement,omitempty"`
	Transitions []Transition `json:"transitions,omitempty"` // oldest first
	ConfigKey   bool         `json:"config_key,omitempty"`  // a field of a program's configuration file
}

// Transition is a change of state in one release.
type Transition struct {
	Release    kb.Version     `json:"release"`
	Effect     history.Effect `json:"effect,omitempty"` // the most important, if the release has several
	Stage      kb.Stage       `json:"stage,omitempty"`
	LockedTo   string         `json:"locked_to,omitempty"` // the only value that a gate still takes
	Unlisted   bool           `json:"unlisted,omitempty"`
	Likely     bool           `json:"likely,omitempty"`     // known only from an entry's wording
	Documented bool           `json:"documented,omitempty"` // known only from a reference page
	Changes    []string       `json:"changes,omitempty"`    // the IDs of the entries that caused it
}

// EverWarns reports whether it is removed, deprecated, unlisted or changed in any release.
func (l Lifecycle) EverWarns() bool {
	return slices.ContainsFunc(l.Transitions, func(t Transition) bool {
		return t.Stage == kb.Removed || t.Stage == kb.Deprecated || t.Unlisted || t.Effect == history.Changed
	})
}

// at returns the index of the transition that holds in a release, or -1. A patch's holds only in its own series.
func (l Lifecycle) at(v kb.Version) int {
	for i, t := range slices.Backward(l.Transitions) {
		if t.Release.Compare(v) <= 0 && (!t.Release.IsPatch() || t.Release.Series() == v.Series()) {
			return i
		}
	}
	return -1
}

// find returns the lifecycles under a use's most exact key. A flag has one for each program that takes it.
func (t *Table) find(use manifest.Use) []*Lifecycle {
	t.indexing.Do(func() {
		t.byKey = map[string][]*Lifecycle{}
		for i, l := range t.Lifecycles {
			for _, key := range l.Keys {
				t.byKey[key] = append(t.byKey[key], &t.Lifecycles[i])
			}
		}
	})
	for _, key := range keysOf(use) {
		if found := t.byKey[key]; found != nil {
			return found
		}
	}
	return nil
}

func (t *Table) findAPI(version, kind string) []*Lifecycle {
	return t.find(manifest.Use{Type: names.API, Name: version, Kind: kind})
}

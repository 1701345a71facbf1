// Package check decides whether what a reader's files use will work on the target release.
//
// It applies a Table, which package assess builds from the history. A Table is plain data, so the
// command can cache it and the planner's page can download it.
package check

import (
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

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
	// HasPrograms says that the project lists its programs, so a file can say whose a flag or a gate is.
	HasPrograms bool                `json:"has_programs,omitempty"`
	Detectors   map[string]Detector `json:"detectors,omitempty"` // by the name of their query
	SkewLimits  []SkewLimit         `json:"skew_limits,omitempty"`

	indexing sync.Once // a Table may come from JSON, so it is indexed on first use
	byKey    map[string][]*Lifecycle
	byKind   map[string][]*Lifecycle // of API versions
}

// Lifecycle lists the releases in which an API version, gate, flag, metric, field or setting changed state.
type Lifecycle struct {
	Type        names.Type   `json:"type"`
	Name        string       `json:"name"`
	Program     string       `json:"program,omitempty"`
	Keys        []string     `json:"keys"`            // under which a use finds it; see Keys
	Kinds       []string     `json:"kinds,omitempty"` // a setting counts only in objects of these kinds
	Path        string       `json:"path,omitempty"`  // of its topic page
	Replacement string       `json:"replacement,omitempty"`
	Transitions []Transition `json:"transitions,omitempty"`  // oldest first
	ConfigKey   bool         `json:"config_key,omitempty"`   // a field of a program's configuration file
	OptIn       bool         `json:"opt_in,omitempty"`       // an API version that is served only when it is switched on
	OtherFields []string     `json:"other_fields,omitempty"` // those in which the next API version differs
	Gatings     []Gating     `json:"gatings,omitempty"`      // of a field, oldest first
}

// Gating says which of a field's gates are off by default, from a release on.
type Gating struct {
	From kb.Version `json:"from"`
	Off  []string   `json:"off,omitempty"`
}

// Transition is a change of state in one release.
type Transition struct {
	Release     kb.Version     `json:"release"`
	Effect      history.Effect `json:"effect,omitempty"` // the most important, if the release has several
	Stage       kb.Stage       `json:"stage,omitempty"`
	LockedTo    string         `json:"locked_to,omitempty"` // the only value that a gate still takes
	Unlisted    bool           `json:"unlisted,omitempty"`
	Likely      bool           `json:"likely,omitempty"`     // known only from an entry's wording
	Documented  bool           `json:"documented,omitempty"` // known only from a reference page
	WithItsType bool           `json:"with_type,omitempty"`  // the field that holds this one, or the API version, has the finding
	Changes     []string       `json:"changes,omitempty"`    // the IDs of the entries that caused it
}

// IsGoing reports whether it removes, deprecates, unlists or locks something.
func (t Transition) IsGoing() bool {
	return t.Stage == kb.Removed || t.Stage == kb.Deprecated || t.Unlisted || t.LockedTo != ""
}

// holdsIn reports whether what one release did holds in another. What a patch did holds only in its own series.
func holdsIn(done, v kb.Version) bool {
	return done.Compare(v) <= 0 && (!done.IsPatch() || done.Series() == v.Series())
}

// at returns the index of the transition that holds in a release, or -1.
func (l *Lifecycle) at(v kb.Version) int {
	for i, t := range slices.Backward(l.Transitions) {
		if holdsIn(t.Release, v) {
			return i
		}
	}
	return -1
}

func (l *Lifecycle) isRemoved(v kb.Version) bool {
	now := l.at(v)
	return now >= 0 && l.Transitions[now].Stage == kb.Removed
}

// existsIn reports whether it has been added by a release, and is not removed there.
func (l *Lifecycle) existsIn(v kb.Version) bool {
	return !l.isRemoved(v) && l.arrival().Compare(v) <= 0
}

// arrival returns the release that added it, or zero if it is older than the records.
func (l *Lifecycle) arrival() kb.Version {
	if len(l.Transitions) == 0 || l.Transitions[0].Effect != history.Added {
		return kb.Version{}
	}
	return l.Transitions[0].Release
}

// version returns an API's name without its kind.
func (l *Lifecycle) version() string {
	version, _, _ := strings.Cut(l.Name, " ")
	return version
}

func (t *Table) withKey(key string) []*Lifecycle {
	t.indexing.Do(func() {
		t.byKey, t.byKind = map[string][]*Lifecycle{}, map[string][]*Lifecycle{}
		for i, l := range t.Lifecycles {
			for _, key := range l.Keys {
				t.byKey[key] = append(t.byKey[key], &t.Lifecycles[i])
			}
			if _, kind, hasKind := strings.Cut(l.Name, " "); hasKind && l.Type == names.API {
				t.byKind[kind] = append(t.byKind[kind], &t.Lifecycles[i])
			}
		}
	})
	return t.byKey[key]
}

// find returns the lifecycles under a use's most exact key. A flag has one for each program that takes it.
func (t *Table) find(use manifest.Use) []*Lifecycle {
	for _, key := range keysOf(use) {
		if found := t.withKey(key); found != nil {
			return found
		}
	}
	return nil
}

func (t *Table) findAPI(version, kind string) []*Lifecycle {
	return t.withKey(apiKey(version, kind))
}

func (t *Table) hasGateLike(name string) bool {
	const mostSlips = 2
	for i := range t.Lifecycles {
		if l := &t.Lifecycles[i]; l.Type == names.Gate && levenshtein.ComputeDistance(l.Name, name) <= mostSlips {
			return true
		}
	}
	return false
}

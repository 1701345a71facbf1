// Package history answers two questions: what happened to a gate, API, field, flag, metric or
// setting in a release, and what state it is in at a release. Other packages only read the answers.
//
// Such a thing is a Subject. Each source makes claims about it: upstream's records (records.go), facts in
// content/ (facts.go) and the English text of changelog entries (entries.go). settle.go ranks the claims by
// Trust and turns them into the subject's Timeline, which has a Step for each release that changed its state.
//
// A History is never altered once it is built. docs/history.md describes the sources.
package history

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// Types are the sorts of subject, in the order in which they are listed.
var Types = []names.Type{names.API, names.Field, names.Gate, names.Flag, names.Metric, names.Setting}

// Subject is a thing that has a history.
type Subject struct {
	Type    names.Type
	Name    string // such as "batch/v1 CronJob", "PodSpec.hostUsers", "--v", or for a setting "key" or "key=value"
	Program string // the program that has the flag or setting, if known
}

// API splits an API's name. A name taken from an entry's text may lack the group or the kind.
func (s Subject) API() (version, kind string) {
	version, kind, _ = strings.Cut(s.Name, " ")
	return version, kind
}

// History holds the timelines of one project.
type History struct {
	Project   *kb.Project
	Timelines []*Timeline // by type, name and program
	Suspects  []Suspect   // removals that entries suggest and nothing confirms

	names     nameTable
	byName    map[key][]*Timeline
	byRelease map[kb.Version][]*Step
	byChange  map[*kb.Change][]*Step
	gists     map[*kb.Change]func() Gist
	reach     map[names.Type]Reach
}

// Reach is the range of releases that upstream's records cover for one type of subject.
type Reach struct{ First, Last kb.Version }

// New works out a project's history. changes is the result of Scan.
func New(p *kb.Project, changes []Scanned) *History {
	h := &History{
		Project: p, names: newNameTable(p), byName: map[key][]*Timeline{}, byRelease: map[kb.Version][]*Step{},
		byChange: map[*kb.Change][]*Step{}, gists: map[*kb.Change]func() Gist{}, reach: map[names.Type]Reach{},
	}
	h.learnNames(changes)
	h.readRecords()
	h.readFacts()
	entries := h.inferClaims(changes)
	for _, t := range h.Timelines {
		t.settle()
	}
	h.Timelines = slices.DeleteFunc(h.Timelines, func(t *Timeline) bool { return len(t.Steps) == 0 && t.MetricType == "" && t.Labels == nil })
	slices.SortFunc(h.Timelines, func(a, b *Timeline) int {
		return cmp.Or(slices.Index(Types, a.Type)-slices.Index(Types, b.Type), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Program, b.Program))
	})
	clear(h.byName)
	for _, t := range h.Timelines {
		h.index(t)
		for _, step := range t.Steps {
			h.byRelease[step.Release] = append(h.byRelease[step.Release], step)
		}
	}
	h.findSuccessors()
	h.linkHolders()
	h.gateFields()
	h.placeFields()
	h.linkEntries(entries)
	return h
}

// Find returns the timelines of a name in any of its spellings: a flag's for each program, a kind's for each version.
func (h *History) Find(of names.Type, name string) []*Timeline {
	return h.byName[keyOf(of, h.Name(of, name))]
}

// OfType returns the timelines of one type.
func (h *History) OfType(of names.Type) []*Timeline {
	start := func(place int) int {
		return sort.Search(len(h.Timelines), func(i int) bool { return slices.Index(Types, h.Timelines[i].Type) >= place })
	}
	place := slices.Index(Types, of)
	return h.Timelines[start(place):start(place+1)]
}

// In returns the steps of a release, in the order of the timelines.
func (h *History) In(release kb.Version) []*Step { return h.byRelease[release] }

// Of returns the steps of a change's release whose subject it names.
func (h *History) Of(c *kb.Change) []*Step { return h.byChange[c] }

// Gist returns what a change's text suggests, leaving out whatever a more trusted source contradicts.
func (h *History) Gist(c *kb.Change) Gist {
	if gist := h.gists[c]; gist != nil {
		return gist()
	}
	return Gist{}
}

// Reach returns the releases that the records of a type cover. It is zero if there are no such records.
func (h *History) Reach(of names.Type) Reach { return h.reach[of] }

// timeline returns a subject's timeline, which is made if it is new.
func (h *History) timeline(of names.Type, name, program string) *Timeline {
	name = h.Name(of, name)
	for _, t := range h.byName[keyOf(of, name)] {
		if t.Program == program && strings.EqualFold(t.Name, name) {
			return t
		}
	}
	t := &Timeline{Subject: Subject{of, name, program}, Project: h.Project}
	h.Timelines = append(h.Timelines, t)
	h.index(t)
	return t
}

func (h *History) index(t *Timeline) {
	keys := []key{keyOf(t.Type, t.Name)}
	if _, kind := t.API(); t.Type == names.API && kind != "" {
		keys = append(keys, keyOf(t.Type, kind))
	}
	for _, k := range keys {
		h.byName[k] = append(h.byName[k], t)
	}
}

// findSuccessors fills in Replacement for a deprecated or removed API version that has none.
// It takes the newest version of the same kind that was in use at that time.
func (h *History) findSuccessors() {
	for _, t := range h.Timelines {
		_, kind := t.API()
		end := cmp.Or(t.When(Removed), t.When(Unlisted), t.When(Deprecated))
		if t.Type != names.API || t.Replacement != "" || end == nil || kind == "" {
			continue
		}
		var best *Step
		for _, other := range h.Find(names.API, kind) {
			step := other.At(end.Release)
			if step != nil && !step.IsGoing() && (best == nil || other.Steps[0].Release.Compare(best.Timeline.Steps[0].Release) >= 0) {
				best = step
			}
		}
		if best != nil {
			t.Replacement, _ = best.Timeline.API()
		}
	}
}

// Successor returns the timeline of the API version that replaces another, or nil.
func (h *History) Successor(t *Timeline) *Timeline {
	if found := h.Find(names.API, successorName(t.Subject, t.Replacement)); t.Type == names.API && len(found) == 1 {
		return found[0]
	}
	return nil
}

// successorName returns a replacement's full name. If it is only a version, the kind of s is added.
func successorName(s Subject, replacement string) string {
	if _, kind := s.API(); !strings.Contains(replacement, " ") {
		return replacement + " " + kind
	}
	return replacement
}

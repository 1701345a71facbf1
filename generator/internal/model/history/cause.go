package history

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// causeOf returns the change that made a step, or nil: no link is better than a wrong one.
// entries are the release's, the lowest PR first, and naming are those of them that name the subject.
func (h *History) causeOf(step *Step, entries, naming []*entry) *kb.Change {
	if step.isAdvance() {
		// The last fact of a release may be on a change that only adjusts the default of a gate that another promoted.
		if e := h.firstAnnouncing(step, entries, namesItsGate(step)); e != nil {
			return e.Change
		}
	}
	if step.Source.Change != nil {
		return step.Source.Change
	}
	t := step.Timeline
	if stating := lists.Where(entries, func(e *entry) bool { return e.states(step) }); stating != nil {
		return stating[len(stating)-1].Change
	}
	if step.isAdvance() {
		if e := h.announcer(step, entries, naming); e != nil {
			return e.Change
		}
	}
	if saying := lists.Where(entries, func(e *entry) bool { return e.says(t, step) }); saying != nil {
		if t.Type == names.Gate && step.Has(Added) { // a later entry that "adds" the gate again only builds on the first
			return saying[0].Change
		}
		return saying[len(saying)-1].Change
	}
	// Any entry may name a gate that was there before. A new gate is named by the entry that brings it, even a fix.
	if !step.isAdvance() {
		naming = lists.Where(naming, func(e *entry) bool { return !e.IsFix() })
	}
	if t.Type == names.Gate && len(naming) == 1 && (!step.isAdvance() || step.Has(Added) || naming[0].switches(step)) {
		return naming[0].Change
	}
	return nil
}

// isAdvance reports whether a gate reaches beta or GA in the step.
func (s *Step) isAdvance() bool {
	return s.Timeline.Type == names.Gate && (s.Stage == kb.Beta || s.Stage == kb.GA) && s.IsNewStage()
}

// states reports whether the step comes from the entry, or from a fact that cites it.
func (e *entry) states(step *Step) bool {
	evidence := step.Source.Evidence
	return step.Source.Change == e.Change || slices.ContainsFunc(step.Events, func(event Event) bool { return event.Source.Change == e.Change }) ||
		evidence != nil && evidence.PR != 0 && slices.Contains(e.PRs(), evidence.PR)
}

// switches reports whether the entry speaks of the new default or the lock that comes with a step.
func (e *entry) switches(step *Step) bool {
	text := e.english.Text
	return !e.IsFix() && (step.Has(Default) && strings.Contains(text, "by default") || step.Has(Locked) && strings.Contains(text, "locked"))
}

// says reports whether one of the step's effects was inferred for t from the entry's text.
func (e *entry) says(t *Timeline, step *Step) bool {
	for i, r := range e.readings {
		if slices.Contains(e.claimed[i], t) && step.fits(r.effect) {
			return true
		}
	}
	return false
}

// fits reports whether an effect inferred from a text could describe the step. For a gate, entries use
// "added", "promoted" and "enabled by default" loosely, so any of them fits.
func (s *Step) fits(effect Effect) bool {
	advance := s.Timeline.Type == names.Gate && !s.IsGoing() && (effect == Added || effect == Promoted || effect == Default)
	return s.Has(effect) || advance || effect == Removed && s.Unlisted
}

// announcer returns the first entry that announces a gate's new stage without naming the gate in that sentence.
// It tries the surest signs first.
func (h *History) announcer(step *Step, entries, naming []*entry) *entry {
	gate := step.Timeline.Name
	words := stemsOfName(gate)
	ofItsKEP := func(e *entry) bool {
		return slices.ContainsFunc(h.Project.KEPs, func(kep kb.KEP) bool { return kep.Number == e.Feature.KEP && slices.Contains(kep.Gates, gate) })
	}
	for _, isAboutIt := range []func(*entry, announcement) bool{
		func(e *entry, a announcement) bool { return a.stage != "" && a.isOpen() && slices.Contains(naming, e) },
		func(_ *entry, a announcement) bool {
			return a.stage != "" && a.isOpen() && a.count(words) == len(words)
		},
		func(e *entry, a announcement) bool {
			return a.stage != "" && a.isOpen() && 2*a.count(words) >= len(words) && ofItsKEP(e)
		},
		func(_ *entry, a announcement) bool {
			return a.stage == "" && a.isOpen() && a.count(words) == len(words)
		},
	} {
		if e := h.firstAnnouncing(step, entries, isAboutIt); e != nil {
			return e
		}
	}
	return nil
}

// namesItsGate accepts an announcement of a stage that has the name of a step's gate.
func namesItsGate(step *Step) func(*entry, announcement) bool {
	return func(_ *entry, a announcement) bool {
		return a.stage != "" && names.IsOneOf(step.Timeline.Name, a.words...)
	}
}

func (h *History) firstAnnouncing(step *Step, entries []*entry, isAboutIt func(*entry, announcement) bool) *entry {
	for _, e := range entries {
		if slices.ContainsFunc(e.announcements, func(a announcement) bool { return a.fits(step) && isAboutIt(e, a) }) &&
			!h.isMisread(e.Change, name{names.Gate, step.Timeline.Name}) {
			return e
		}
	}
	return nil
}

var namePart = regexp.MustCompile(`[A-Z]+[a-z]*`)

// stemsOfName returns the start of each word in a name, so that ExpandCSIVolumes is found in "CSI volume expansion".
func stemsOfName(name string) (stems []string) {
	const letters = 5
	for _, part := range namePart.FindAllString(name, -1) {
		words := []string{part}
		if capitals := strings.IndexFunc(part, func(r rune) bool { return names.IsLower(byte(r)) }); capitals > 2 {
			words = []string{part[:capitals-1], part[capitals-1:]}
		}
		for _, word := range words {
			word = strings.ToLower(strings.TrimSuffix(word, "s"))
			stems = append(stems, word[:min(len(word), letters)])
		}
	}
	return stems
}

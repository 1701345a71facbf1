package history

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Suspect is a subject that an entry's text seems to remove, while no trusted source confirms it.
type Suspect struct {
	Subject
	Change *kb.Change
}

// Scanned is a change whose texts have been split into words.
type Scanned struct {
	*kb.Change
	Passages []names.Passage // in the order of Texts
	english  names.Passage   // the official text, or without it a guide's; empty if neither is English
}

// Scan splits the texts of a project's changes into words. The oldest change comes first.
func Scan(p *kb.Project) []Scanned {
	reader := names.NewReader(p.Topics.Cues)
	return lists.InParallel(slices.SortedFunc(p.Changes(), kb.CompareChanges), func(c *kb.Change) Scanned {
		s := Scanned{Change: c}
		for _, text := range c.Texts() {
			passage := reader.ReadMarkdown(text.Markdown)
			if s.Passages = append(s.Passages, passage); strings.HasPrefix(text.Lang, "en") && s.english.Text == "" {
				s.english = passage
			}
		}
		return s
	})
}

// entry is a change, with what was inferred from its English text.
type entry struct {
	Scanned
	readings      []reading
	claimed       [][]*Timeline // for each reading, the timelines that it is about
	announcements []announcement
}

// learnNames collects names from facts, from texts that make a name's type clear ("the Foo feature gate"), and from KEPs.
func (h *History) learnNames(changes []Scanned) {
	p := h.Project
	learn := func(facts kb.Facts) {
		for _, s := range SubjectsOf(facts) {
			h.names.learn(s.Type, s.Name)
		}
	}
	for _, s := range p.Topics.Statements {
		learn(s.Facts)
	}
	for _, e := range changes {
		learn(e.Facts)
		for _, passage := range e.Passages {
			for i := range passage.Words {
				if of, name := passage.Proves(i); of != "" && p.Topics.Component(passage.Words[i].Text).Name == "" {
					h.names.learn(of, name)
				}
			}
		}
	}
	h.names.learnProposed(p.KEPs)
}

// SubjectsOf returns the things that some facts are about.
func SubjectsOf(facts kb.Facts) (subjects []Subject) {
	for _, g := range facts.Gates {
		subjects = append(subjects, Subject{Type: names.Gate, Name: g.Name})
	}
	for _, m := range facts.Metrics {
		subjects = append(subjects, Subject{Type: names.Metric, Name: m.Name})
	}
	for _, f := range facts.Flags {
		subjects = append(subjects, Subject{Type: names.Flag, Name: f.Name})
	}
	for _, s := range facts.Settings {
		subjects = append(subjects, Subject{Type: names.Setting, Name: s.Name()})
	}
	return subjects
}

// inferClaims infers claims from each entry's English text.
func (h *History) inferClaims(changes []Scanned) []*entry {
	entries := lists.InParallel(changes, func(c Scanned) *entry {
		if c.NeverShipped() {
			return &entry{Scanned: c}
		}
		clauses := h.clausesOf(c.english)
		return &entry{Scanned: c, readings: read(clauses, c.Release.Version), announcements: announcementsIn(clauses, c.Release.Version)}
	})
	for _, e := range entries {
		all := e.readings
		e.readings = nil
		for _, r := range all {
			open := lists.Where(r.names, func(n name) bool { return !h.isSettled(e.Change, n) })
			// A flag whose fact says "changed" may still be removed from one command. So keep the reading, without
			// its names, for the entry's Gist.
			partly := slices.ContainsFunc(e.Flags, func(f kb.Flag) bool { return f.Change == kb.FlagChange(Changed) })
			if r.names != nil && open == nil && !partly || h.isSettled(e.Change, name{}) {
				continue
			}
			r.names = open
			var claimed []*Timeline
			for _, n := range r.names {
				claimed = append(claimed, h.timelinesOf(e, r, n)...)
			}
			e.readings, e.claimed = append(e.readings, r), append(e.claimed, claimed)
			for _, t := range claimed {
				t.takeInferred(e.Change, r)
			}
		}
	}
	return entries
}

// isSettled reports whether nothing may be inferred about a name from a change's text: the change has
// a fact about that name, or topics.yaml lists it under `misread`. With a zero name, it asks about the whole text.
func (h *History) isSettled(c *kb.Change, n name) bool {
	return h.isMisread(c, n) || slices.ContainsFunc(SubjectsOf(c.Facts), func(s Subject) bool { return s.Type == n.of && h.spells(s.Name, n) })
}

func (h *History) isMisread(c *kb.Change, n name) bool {
	return slices.ContainsFunc(h.Project.Topics.Misread, func(m kb.Misreading) bool {
		return slices.Contains(c.PRs(), m.PR) && (m.Names == nil || slices.ContainsFunc(m.Names, func(other string) bool { return h.spells(other, n) }))
	})
}

func (h *History) spells(text string, n name) bool {
	return n.text != "" && strings.EqualFold(h.Name(n.of, text), n.text)
}

func (t *Timeline) takeInferred(change *kb.Change, r reading) {
	c := claimOf(r.effect)
	switch {
	case change.IsRepeat(), r.effect == Default && t.Type != names.Gate:
		return
	case t.Type == names.Gate:
		if c = r.claim(); c.stage == "" && c.on == nil || r.announced {
			return
		}
	case t.Type == names.Metric:
		c = r.claim()
		c.on = nil
		t.describe(r.aboutMetric(), change.Release.Version, Inferred)
	case r.effect != Removed && r.effect != Deprecated:
		return // "added --x to kubectl get" does not show that the flag is new; other commands may have had it
	}
	c.release, c.source = change.Release.Version, Source{Trust: Inferred, Change: change}
	t.claim(c)
}

// timelinesOf returns the timelines that a name in a clause refers to. A flag or an API version may have several.
func (h *History) timelinesOf(e *entry, r reading, n name) (timelines []*Timeline) {
	if n.of != names.Flag && n.of != names.API {
		return []*Timeline{h.timeline(n.of, n.text, "")}
	}
	list := h.Project.Topics
	heading, _, _ := strings.Cut(e.english.Text, ": ")
	programs := list.ProgramsIn(r.written)
	if !strings.Contains(heading, " ") { // a prefix such as "kubeadm: " applies to the whole entry
		programs = firstOf(list.ProgramsIn(heading), programs)
	}
	programs = firstOf(programs, list.ProgramsIn(e.Component+" "+e.english.Text))
	if n.of == names.Flag {
		return h.flagTimelines(n.text, programs)
	}
	version, kinds := n.text, r.kinds
	if len(lists.Where(slices.Concat(r.lists...), func(other name) bool { return other.of == names.API })) > 1 {
		kinds = nil // with several versions in the clause, it is unclear which kind goes with which
	}
	if len(programs) == 1 && !strings.Contains(version, "/") {
		version = path.Join(list.Component(programs[0]).APIGroup, version)
	}
	return lists.Where(h.apiTimelines(version, kinds), func(t *Timeline) bool {
		return !slices.ContainsFunc(t.claims, func(c claim) bool { return c.effect == Added && c.release.Compare(e.Release.Version) > 0 })
	})
}

func firstOf(lists ...[]string) []string {
	return lists[max(0, slices.IndexFunc(lists, func(list []string) bool { return len(list) > 0 }))]
}

// apiTimelines finds an API version whose group an entry may have shortened or left out.
// Without a kind, a version that is stable or has no group is too vague, and nothing is returned.
func (h *History) apiTimelines(version string, kinds []string) (timelines []*Timeline) {
	if len(kinds) == 0 && (!strings.Contains(version, "/") || !names.IsUnstable(version)) {
		return nil
	}
	group, last := path.Split(version)
	for _, t := range h.Timelines {
		if own, kind := t.API(); t.Type == names.API && path.Base(own) == last && (len(kinds) == 0 || slices.Contains(kinds, kind)) &&
			(group == "" || own == version || strings.HasPrefix(own, strings.TrimSuffix(group, "/")+".")) {
			timelines = append(timelines, t)
		}
	}
	if timelines != nil {
		return timelines
	}
	for _, kind := range firstOf(kinds, []string{""}) {
		timelines = append(timelines, h.timeline(names.API, strings.TrimSpace(version+" "+kind), ""))
	}
	return timelines
}

// weighInferred builds an entry's Gist from the readings that the history does not contradict.
// It adds the removals that nothing confirms to Suspects.
func (h *History) weighInferred(e *entry) {
	var standing []reading
	for i, r := range e.readings {
		stands := e.claimed[i] == nil
		for _, t := range e.claimed[i] {
			stands = stands || t.allows(r.effect, e.Change)
			if r.effect == Removed && !e.IsRepeat() && !confirms(t.When(Removed), e.Release.Version) {
				h.Suspects = lists.Union(h.Suspects, Suspect{t.Subject, e.Change})
			}
		}
		if stands {
			standing = append(standing, r)
		}
	}
	change, text := e.Change, e.english.Text // the closure must not hold e, or its words would stay in memory
	h.gists[change] = sync.OnceValue(func() Gist { return gistOf(change, text, standing) })
	if text == "" && slices.Contains(e.Kinds, kb.KindBreaking) {
		h.suspectNames(e)
	}
}

// allows reports whether the timeline is consistent with an effect inferred from a change's text.
// Records list every change to a gate and every removal, so those must be in the timeline. Anything else may be missing.
func (t *Timeline) allows(effect Effect, c *kb.Change) bool {
	step := t.At(c.Release.Version)
	happened := step != nil && step.Release == c.Release.Version && (step.fits(effect) || step.Source.Change == c)
	return happened || step != nil && step.Stage == kb.Stage(effect) || t.Type != names.Gate && effect != Removed
}

// confirms reports whether a known removal accounts for an entry that seems to remove the same subject.
// Documentation and third-party lists are often off by a release, so they count only if the releases are equal.
func confirms(removal *Step, release kb.Version) bool {
	return removal != nil && (removal.Source.Trust >= Generated || !removal.Source.IsLikely() && removal.Release == release)
}

// suspectNames handles a breaking change that has no English text. Each name in it becomes a
// Suspect, unless it has a fact or a step in that release.
func (h *History) suspectNames(e *entry) {
	for _, p := range e.Passages {
		for _, c := range h.clausesOf(p) {
			for _, n := range slices.Concat(c.lists...) {
				accounted := func(step *Step) bool { return strings.HasPrefix(step.Timeline.Name, n.text) }
				if !h.isSettled(e.Change, n) && !slices.ContainsFunc(h.In(e.Release.Version), accounted) {
					h.Suspects = lists.Union(h.Suspects, Suspect{Subject{Type: n.of, Name: n.text}, e.Change})
				}
			}
		}
	}
}

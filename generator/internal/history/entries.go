package history

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
)

// Suspect is something that an entry seems to remove.
type Suspect struct {
	Subject
	Change *kb.Change
}

// Scanned is a change whose texts are cut into words.
type Scanned struct {
	*kb.Change
	Passages []ident.Passage // in the order of Texts
	english  ident.Passage   // the official text, or without it a guide's; empty if neither is English
}

// Scan cuts a project's changes into words, oldest first.
func Scan(p *kb.Project) []Scanned {
	reader := ident.NewReader(p.Topics.Cues)
	return kb.InParallel(slices.SortedFunc(p.Changes(), kb.CompareChanges), func(c *kb.Change) Scanned {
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

// entry is a change, with what its wording claims.
type entry struct {
	Scanned
	readings []reading
	claimed  [][]*Timeline // by each reading
}

// learnNames learns the names that facts state and texts prove.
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
		subjects = append(subjects, Subject{Type: ident.Gate, Name: g.Name})
	}
	for _, m := range facts.Metrics {
		subjects = append(subjects, Subject{Type: ident.Metric, Name: m.Name})
	}
	for _, f := range facts.Flags {
		subjects = append(subjects, Subject{Type: ident.Flag, Name: f.Name})
	}
	for _, s := range facts.Settings {
		subjects = append(subjects, Subject{Type: ident.Setting, Name: s.Name()})
	}
	return subjects
}

// readWording makes the claims of the entries' wording.
func (h *History) readWording(changes []Scanned) []*entry {
	entries := kb.InParallel(changes, func(c Scanned) *entry {
		if c.NeverShipped() {
			return &entry{Scanned: c}
		}
		return &entry{Scanned: c, readings: read(h.clausesOf(c.english), c.Release.Version)}
	})
	for _, e := range entries {
		all := e.readings
		e.readings = nil
		for _, r := range all {
			open := kb.Where(r.names, func(n name) bool { return !h.isSettled(e.Change, n) })
			// A flag that only "changes" may still go from one command, so what the entry says of it stands as a whole.
			partly := slices.ContainsFunc(e.Flags, func(f kb.Flag) bool { return f.Change == kb.Fate(Changed) })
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
				t.takeWording(e.Change, r)
			}
		}
	}
	return entries
}

// isSettled reports whether content has said what a change does to a name, or that its wording misleads.
func (h *History) isSettled(c *kb.Change, n name) bool {
	same := func(other string) bool { return n.text != "" && strings.EqualFold(h.Name(n.of, other), n.text) }
	return slices.ContainsFunc(SubjectsOf(c.Facts), func(s Subject) bool { return s.Type == n.of && same(s.Name) }) ||
		slices.ContainsFunc(h.Project.Topics.Misread, func(m kb.Misreading) bool {
			return slices.Contains(c.PRs(), m.PR) && (m.Names == nil || slices.ContainsFunc(m.Names, same))
		})
}

func (t *Timeline) takeWording(change *kb.Change, r reading) {
	c := claimOf(r.effect)
	switch {
	case change.IsEcho(), r.effect == Default && t.Type != ident.Gate:
		return
	case t.Type == ident.Gate:
		if c = r.claim(); c.stage == "" && c.on == nil || r.announced {
			return
		}
	case t.Type == ident.Metric:
		c = r.claim()
		c.on = nil
		t.describe(r.aboutMetric(), change.Release.Version, Wording)
	case r.effect != Removed && r.effect != Deprecated:
		return // "added --x to kubectl get" says little of the flag's life, and less of an API's
	}
	c.release, c.source = change.Release.Version, Source{Trust: Wording, Change: change}
	t.claim(c)
}

// timelinesOf returns the subjects that a name in a clause stands for.
func (h *History) timelinesOf(e *entry, r reading, n name) (timelines []*Timeline) {
	if n.of != ident.Flag && n.of != ident.API {
		return []*Timeline{h.timeline(n.of, n.text, "")}
	}
	list := h.Project.Topics
	heading, _, _ := strings.Cut(e.english.Text, ": ")
	programs := list.ProgramsIn(r.written)
	if !strings.Contains(heading, " ") { // "kubeadm: …" speaks for the whole entry
		programs = firstOf(list.ProgramsIn(heading), programs)
	}
	programs = firstOf(programs, list.ProgramsIn(e.Component+" "+e.english.Text))
	if n.of == ident.Flag {
		return h.flagTimelines(n.text, programs)
	}
	version, kinds := n.text, r.kinds
	if len(kb.Where(slices.Concat(r.lists...), func(other name) bool { return other.of == ident.API })) > 1 {
		kinds = nil // which belongs to which is left open
	}
	if len(programs) == 1 && !strings.Contains(version, "/") {
		version = path.Join(list.Component(programs[0]).APIGroup, version)
	}
	return kb.Where(h.apiTimelines(version, kinds), func(t *Timeline) bool {
		return !slices.ContainsFunc(t.claims, func(c claim) bool { return c.effect == Added && c.release.Compare(e.Release.Version) > 0 })
	})
}

func firstOf(lists ...[]string) []string {
	return lists[max(0, slices.IndexFunc(lists, func(list []string) bool { return len(list) > 0 }))]
}

// apiTimelines finds a version whose group an entry shortens or leaves out. A bare or stable one needs a kind to mean anything.
func (h *History) apiTimelines(version string, kinds []string) (timelines []*Timeline) {
	if len(kinds) == 0 && (!strings.Contains(version, "/") || !ident.IsUnstable(version)) {
		return nil
	}
	group, last := path.Split(version)
	for _, t := range h.Timelines {
		if own, kind := t.API(); t.Type == ident.API && path.Base(own) == last && (len(kinds) == 0 || slices.Contains(kinds, kind)) &&
			(group == "" || own == version || strings.HasPrefix(own, strings.TrimSuffix(group, "/")+".")) {
			timelines = append(timelines, t)
		}
	}
	if timelines != nil {
		return timelines
	}
	for _, kind := range firstOf(kinds, []string{""}) {
		timelines = append(timelines, h.timeline(ident.API, strings.TrimSpace(version+" "+kind), ""))
	}
	return timelines
}

// weighWording drops the readings that the history contradicts, and notes the removals that nothing confirms.
func (h *History) weighWording(e *entry) {
	var standing []reading
	for i, r := range e.readings {
		stands := e.claimed[i] == nil
		for _, t := range e.claimed[i] {
			stands = stands || t.bearsOut(r.effect, e.Change)
			if r.effect == Removed && !e.IsEcho() && !confirms(t.When(Removed), e.Release.Version) {
				h.Suspects = kb.Union(h.Suspects, Suspect{t.Subject, e.Change})
			}
		}
		if stands {
			standing = append(standing, r)
		}
	}
	change, text := e.Change, e.english.Text // and not e, whose words can leave memory
	h.gists[change] = sync.OnceValue(func() Gist { return gistOf(change, text, standing) })
	if text == "" && slices.Contains(e.Kinds, kb.KindBreaking) {
		h.suspectNames(e)
	}
}

// bearsOut reports whether the history leaves room for what a change's wording says. Only the records of gates tell everything.
func (t *Timeline) bearsOut(effect Effect, c *kb.Change) bool {
	step := t.At(c.Release.Version)
	happened := step != nil && step.Release == c.Release.Version && (step.fits(effect) || step.Source.Change == c)
	return happened || step != nil && step.Stage == kb.Stage(effect) || t.Type != ident.Gate && effect != Removed
}

// confirms reports whether a removal settles what an entry of some release says. Documentation and
// other people's lists are often a release out, so they do only for their own.
func confirms(removal *Step, release kb.Version) bool {
	return removal != nil && (removal.Source.Trust >= Generated || !removal.Source.IsLikely() && removal.Release == release)
}

// suspectNames takes a breaking change that cannot be read to remove whatever it names and has no fact of.
func (h *History) suspectNames(e *entry) {
	for _, p := range e.Passages {
		for _, c := range h.clausesOf(p) {
			for _, n := range slices.Concat(c.lists...) {
				accounted := func(step *Step) bool { return strings.HasPrefix(step.Timeline.Name, n.text) }
				if !h.isSettled(e.Change, n) && !slices.ContainsFunc(h.In(e.Release.Version), accounted) {
					h.Suspects = kb.Union(h.Suspects, Suspect{Subject{Type: n.of, Name: n.text}, e.Change})
				}
			}
		}
	}
}

package history

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// readFacts makes claims from the guides, in the order of their changes, and then from topics.yaml. A later claim wins.
func (h *History) readFacts() {
	p := h.Project
	withFacts := lists.Where(slices.Collect(p.Changes()), func(c *kb.Change) bool { return c.Len() > 0 && !c.NeverShipped() })
	for _, c := range slices.SortedFunc(slices.Values(withFacts), kb.CompareChanges) {
		// Backward, so that the first guide wins, as it does in kb.Join.
		for _, e := range slices.Backward(c.Entries) {
			h.state(kb.Statement{Facts: e.Facts, Release: c.Release.Version}, Source{Trust: Fact, Change: c, Entry: e})
		}
	}
	for i, s := range p.Topics.Statements {
		h.state(s, Source{Trust: Fact, Change: p.ChangeIn(s.Release, s.PR), Evidence: &p.Topics.Statements[i].Evidence})
	}
	for i, fix := range p.Topics.APIs {
		for _, fix.Kind = range fix.Kinds {
			t := h.timeline(names.API, fix.APIVersion.APIVersion+" "+h.Name(names.API, fix.Kind), "")
			if fix.Drop {
				t.drop()
				continue
			}
			h.stateAPI(fix.APIVersion, fix.Since, Source{Trust: Fact, Evidence: &p.Topics.APIs[i].Evidence})
			t.Remark = &p.Topics.APIs[i].Evidence
		}
	}
}

// drop discards the claims made so far, and overrules any that an entry's text would add.
func (t *Timeline) drop() {
	t.claims, t.coverage = nil, []coverage{{trust: Fact, through: t.Project.Latest().Next()}}
}

func (h *History) state(facts kb.Statement, source Source) {
	release := facts.Release
	add := func(t *Timeline, c claim, replacement string) {
		t.Replacement = cmp.Or(replacement, t.Replacement)
		if facts.Drop {
			t.drop()
		} else if c != (claim{}) {
			c.release, c.source = release, source
			t.claim(c)
		}
	}
	for _, g := range facts.Gates {
		t, c := h.timeline(names.Gate, g.Name, ""), claim{stage: g.Stage, on: g.Default, locked: g.Locked}
		if facts.Added {
			c.effect = Added
		} else if len(t.claims) == 0 && (g.Stage == kb.Beta || g.Stage == kb.GA) {
			c.effect = Promoted // nothing earlier is known, but the change did something
		}
		add(t, c, g.Replacement)
	}
	for _, m := range facts.Metrics {
		t := h.timeline(names.Metric, m.Name, "")
		t.describe(kb.About{MetricType: m.Type, Labels: m.Labels}, release, Fact)
		if m.Labels != nil {
			t.labellings = append(t.labellings, Labelling{release, m.Labels, source})
		}
		add(t, claimOf(Effect(m.Change)), m.Replacement)
	}
	for _, f := range facts.Flags {
		for _, t := range h.flagTimelines(f.Name, f.Programs) {
			add(t, claimOf(Effect(f.Change)), f.Replacement)
		}
	}
	for _, s := range facts.Settings {
		for _, program := range firstOf(facts.Programs, []string{""}) {
			t := h.timeline(names.Setting, s.Name(), program)
			t.Kinds = lists.Union(t.Kinds, facts.Kinds...)
			add(t, claimOf(Effect(s.Change)), s.Replacement)
		}
	}
}

// claimOf returns the claim for an effect. Removal and deprecation are stored as stages.
func claimOf(effect Effect) claim {
	if effect == Removed || effect == Deprecated {
		return claim{stage: kb.Stage(effect)}
	}
	return claim{effect: effect}
}

// flagTimelines returns a flag's timeline in each of the programs. With no programs, it returns every timeline of the flag.
func (h *History) flagTimelines(name string, programs []string) (timelines []*Timeline) {
	if len(programs) == 0 {
		if known := h.Find(names.Flag, name); len(known) > 0 {
			return slices.Clone(known)
		}
		programs = []string{""}
	}
	for _, program := range programs {
		timelines = append(timelines, h.timeline(names.Flag, name, program))
	}
	return timelines
}

// describe sets a metric's type and labels. It only fills in what is missing if they were inferred
// from an entry's text, or if a record describes the metric in a later release.
func (t *Timeline) describe(about kb.About, release kb.Version, trust Trust) {
	outdated := slices.ContainsFunc(t.coverage, func(c coverage) bool { return c.through.Compare(release) > 0 })
	yields := outdated || trust == Inferred
	if about.MetricType != "" && (t.MetricType == "" || !yields) {
		t.MetricType = about.MetricType
	}
	if about.Labels != nil && (t.Labels == nil && !t.IsRecorded() || !yields) {
		t.Labels = about.Labels
	}
}

package arrange

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Summary is what a release, or one SIG's part of it, gained and lost.
type Summary struct {
	Parts     []SummaryPart // in the order of history.Types, without the empty ones
	Unreached []names.Type  // those of which no record tells what the release changed
	Records   []kb.Source   // to credit
}

// SummaryPart is what happened to the things of one type.
type SummaryPart struct {
	Type     names.Type
	Outcomes []Outcome // what goes comes first
}

// Outcome is the things that reached one stage, or else had one effect. Neither is set if nothing is known.
type Outcome struct {
	Stage    kb.Stage
	Effect   history.Effect
	Subjects []Subject
}

// Subject is one name in a summary.
type Subject struct {
	Steps  []*history.Step // several for a flag of several programs
	Change *kb.Change      // of those summed up, the one that did it or else names it; may be nil
}

// maxShortSummary keeps a long summary from adding screens to its page.
const maxShortSummary = 20

// IsShort reports whether the summary can be shown unfolded.
func (s Summary) IsShort() bool {
	total := 0
	for _, part := range s.Parts {
		total += part.Len()
	}
	return total <= maxShortSummary
}

// Len counts the part's subjects.
func (p SummaryPart) Len() (n int) {
	for _, outcome := range p.Outcomes {
		n += len(outcome.Subjects)
	}
	return n
}

// Summarize sums up some of a release's changes, or with all of them, the release.
func Summarize(h *history.History, r *kb.Release, changes []*kb.Change) Summary {
	isListed := func(c *kb.Change) bool { return slices.Contains(changes, c) }
	steps := lists.Where(h.In(r.Version), func(step *history.Step) bool {
		// Records know no SIGs, so what no entry mentions shows only where the whole release does.
		shown := len(changes) == len(r.Changes) && r.Source != nil || slices.ContainsFunc(step.Changes, isListed)
		return shown && !step.WithItsType && (len(step.Events) > 0 || step.Source.Change != nil)
	})
	s := Summary{Unreached: unreached(h, r.Version), Records: RecordsOf(steps)}
	for _, of := range history.Types {
		if found := outcomes(lists.Where(steps, func(step *history.Step) bool { return listedAs(step.Timeline) == of }), isListed); found != nil {
			s.Parts = append(s.Parts, SummaryPart{of, found})
		}
	}
	return s
}

// RecordsOf returns the records that some steps come from, with repeats and empty ones.
func RecordsOf(steps []*history.Step) (sources []kb.Source) {
	for _, step := range steps {
		sources = append(sources, step.Source.Record, cmp.Or(step.Record, step).Source.Record)
	}
	return sources
}

// listedAs puts the keys of configuration files with the settings, where those who run a cluster look for them.
func listedAs(t *history.Timeline) names.Type {
	if t.IsConfigKey() {
		return names.Setting
	}
	return t.Type
}

func unreached(h *history.History, v kb.Version) []names.Type {
	return lists.Where([]names.Type{names.API, names.Gate, names.Flag, names.Metric, names.Setting}, func(of names.Type) bool {
		reach := h.Reach(of)
		projectHasAny := !reach.Last.IsZero() || len(h.OfType(of)) > 0
		return projectHasAny && (v.IsPatch() || v.Compare(reach.First) <= 0 || v.Compare(reach.Last) > 0)
	})
}

// outcomes groups gates by the stage that they reach, and the rest by effect.
func outcomes(steps []*history.Step, isListed func(*kb.Change) bool) (all []Outcome) {
	byName := map[string][]Subject{}
	for _, step := range steps {
		name := string(step.Effect())
		if step.Timeline.Type == names.Gate && step.Stage != "" && (step.Before == nil || step.Before.Stage != step.Stage) {
			name = string(step.Stage)
		}
		subjects := byName[name]
		if n := len(subjects); n > 0 && subjects[n-1].Steps[0].Timeline.Name == step.Timeline.Name && subjects[n-1].Steps[0].Silent == step.Silent {
			subjects[n-1].Steps = append(subjects[n-1].Steps, step)
			continue
		}
		subject := Subject{Steps: []*history.Step{step}}
		if named := lists.Where(step.Changes, isListed); named != nil {
			subject.Change = named[max(slices.Index(named, step.Cause), 0)]
		}
		byName[name] = append(subjects, subject)
	}
	for _, name := range []string{"removed", "unlisted", "deprecated", "ga", "beta", "alpha", "added", "promoted", "default", "locked", "changed", ""} {
		switch stage := kb.Stage(name); {
		case byName[name] == nil:
		case slices.Contains(stage.Values(), stage):
			all = append(all, Outcome{Stage: stage, Subjects: byName[name]})
		default:
			all = append(all, Outcome{Effect: history.Effect(name), Subjects: byName[name]})
		}
	}
	return all
}

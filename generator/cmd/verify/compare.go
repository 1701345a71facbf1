package main

import (
	"cmp"
	"errors"
	"fmt"
	"log"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// comparison sets a history beside the programs whose flags it has records of.
type comparison struct {
	history   *history.History
	planner   *plan.Data
	gatesOf   string
	gateLists []string
}

// tally counts the pairs of a subject and a release.
type tally struct {
	right   int
	wrong   []string
	unknown int // the history does not say, and the program takes it
}

func (t *tally) add(more tally) {
	t.right, t.wrong, t.unknown = t.right+more.right, append(t.wrong, more.wrong...), t.unknown+more.unknown
}

type result struct {
	name                 string
	flags, gates         tally
	flagLines, gateLines score
}

// observed is the state that a release's programs give each subject; nil for one that they refuse.
type observed map[history.Subject]*history.State

func (c comparison) run(releases []*release) ([]result, error) {
	seen := make([]observed, len(releases))
	subjects := observed{}
	for i, r := range releases {
		var err error
		if seen[i], err = c.readHelp(r); err != nil {
			return nil, err
		}
		maps.Copy(subjects, seen[i])
	}
	for _, t := range c.history.Timelines {
		if t.Type == names.Gate || t.Type == names.Flag && slices.Contains(c.programs(), t.Program) {
			subjects[t.Subject] = nil
		}
	}
	ordered := slices.SortedFunc(maps.Keys(subjects), func(a, b history.Subject) int {
		return slices.Compare([]string{a.Program, a.Name}, []string{b.Program, b.Name})
	})
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, r := range releases {
		group.Go(func() error {
			log.Printf("Asking the programs of %s.", r.version)
			return errors.Join(c.askOfHidden(r, ordered, seen[i]), r.save())
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	var results []result
	for i, r := range releases {
		result, err := c.compare(r.version, ordered, seen[:i+1])
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, nil
}

// compare judges the history and the planner on the last of some releases.
func (c comparison) compare(v kb.Version, subjects []history.Subject, seen []observed) (result, error) {
	r, trials := result{name: v.String()}, map[names.Type][]trial{}
	for _, s := range subjects {
		actual, everTaken := seen[len(seen)-1][s], slices.ContainsFunc(seen, func(o observed) bool { return o[s] != nil })
		counts, t := &r.flags, c.timelineOf(s)
		if s.Type == names.Gate {
			counts = &r.gates
		}
		counts.add(judge(s, t, v, actual, everTaken))
		trials[s.Type] = append(trials[s.Type], c.trialsOf(s, actual, everTaken || t != nil && t.At(v) != nil && !t.At(v).Release.IsZero())...)
	}
	var flagErr, gateErr error
	r.flagLines, flagErr = c.tryPlanner(v, trials[names.Flag])
	r.gateLines, gateErr = c.tryPlanner(v, trials[names.Gate])
	return r, errors.Join(flagErr, gateErr)
}

func (c comparison) programs() (programs []string) {
	for _, record := range c.history.Project.Records {
		if record.Of == names.Flag {
			programs = append(programs, record.Program)
		}
	}
	return programs
}

func (c comparison) timelineOf(s history.Subject) *history.Timeline {
	for _, t := range c.history.Find(s.Type, s.Name) {
		if t.Subject == s && len(t.Steps) > 0 {
			return t
		}
	}
	return nil
}

func (c comparison) readHelp(r *release) (observed, error) {
	seen := observed{}
	for _, program := range c.programs() {
		flags, err := r.flagsInHelp(program)
		if err != nil {
			return nil, err
		}
		for _, flag := range flags {
			seen[history.Subject{Type: names.Flag, Name: flag, Program: program}] = &history.State{}
		}
	}
	for _, command := range slices.Concat(c.gateLists, c.programs()) {
		gates, err := r.gatesInHelp(command)
		if err != nil {
			return nil, err
		}
		for name, state := range gates {
			seen[history.Subject{Type: names.Gate, Name: c.history.Name(names.Gate, name)}] = &state
		}
	}
	// What the project excludes from its topics, such as the switch for all alpha gates, has no history on purpose.
	maps.DeleteFunc(seen, func(s history.Subject, _ *history.State) bool {
		return c.timelineOf(s) == nil && names.IsOneOf(s.Name, c.history.Project.Topics.Exclude...)
	})
	return seen, nil
}

func (c comparison) askOfHidden(r *release, subjects []history.Subject, seen observed) (err error) {
	for _, s := range subjects {
		var taken bool
		switch {
		case seen[s] != nil:
		case s.Type == names.Gate:
			seen[s], err = r.hiddenGate(c.gatesOf, s.Name)
		default:
			if taken, err = r.takesFlag(s.Program, s.Name); taken {
				seen[s] = &history.State{}
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// judge compares what the history says of a subject in a release with what the programs do.
// Silence about something that they refuse is wrong once they have been seen to take it: that is a removal missed.
func judge(s history.Subject, t *history.Timeline, v kb.Version, actual *history.State, everTaken bool) tally {
	wrong := func(format string, args ...any) tally {
		return tally{wrong: []string{fmt.Sprintf("%s %s: ", s.Program, s.Name) + fmt.Sprintf(format, args...)}}
	}
	var step *history.Step
	if t != nil {
		step = t.At(v)
	}
	notYet := step == nil && t != nil && t.Steps[0].Has(history.Added)
	absent := notYet || step != nil && step.Stage == kb.Removed
	vouched := step != nil && !step.Release.IsZero() && !step.Unlisted && t.KnownIn(v)
	switch {
	case actual == nil && absent:
		return tally{right: 1}
	case actual == nil && (vouched || everTaken):
		return wrong("refused, but the history does not have it removed or yet to come")
	case actual == nil:
		return tally{} // neither knows of it
	case t == nil:
		return wrong("accepted, but the history lacks it")
	case absent:
		return wrong("accepted, but the history has it removed or yet to come")
	case !vouched:
		return tally{unknown: 1}
	}
	if difference := differ(step.State, *actual); s.Type == names.Gate && difference != "" {
		return wrong("%s", difference)
	}
	return tally{right: 1}
}

// differ compares as much of a gate's state as a program shows. Its help leaves out what is GA or deprecated,
// and may keep a gate's old label after its deprecation is announced.
func differ(stated, actual history.State) string {
	switch {
	case stated.Stage != "" && stated.Stage != kb.Deprecated && stated.Stage != cmp.Or(actual.Stage, kb.GA):
		return fmt.Sprintf("the history has it %s, the program %s", stated.Stage, cmp.Or(actual.Stage, "ga or deprecated"))
	case stated.Default != nil && actual.Default != nil && *stated.Default != *actual.Default:
		return fmt.Sprintf("the default is %t", *actual.Default)
	case stated.Locked != actual.Locked:
		return fmt.Sprintf("locked is %t", actual.Locked)
	}
	return ""
}

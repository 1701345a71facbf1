package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// The planner's goals.
const (
	leastCaught       = 0.98
	mostFalseBlockers = 3
)

// score counts command lines by what a release's programs and the planner make of them.
type score struct {
	refused, caught int // of the lines whose flag or gate the release has, or an earlier one had
	early, foreseen int // of the lines whose flag or gate only later releases have
	accepted        int
	missed, wrong   []string // refused and no blocker; accepted and a blocker
}

func (s *score) add(more score) {
	s.refused, s.caught, s.early, s.foreseen = s.refused+more.refused, s.caught+more.caught, s.early+more.early, s.foreseen+more.foreseen
	s.accepted, s.missed, s.wrong = s.accepted+more.accepted, append(s.missed, more.missed...), append(s.wrong, more.wrong...)
}

func (s score) meetsGoals() bool {
	return float64(s.caught) >= leastCaught*float64(s.refused) && len(s.wrong) <= mostFalseBlockers
}

// trial is a command line, and whether the real program takes it.
type trial struct {
	line           string
	taken, existed bool
}

func (c comparison) trialsOf(s history.Subject, actual *history.State, existed bool) (trials []trial) {
	if s.Type == names.Flag {
		return []trial{{s.Program + " " + s.Name + "=x", actual != nil, existed}}
	}
	for _, value := range []bool{true, false} {
		taken := actual != nil && (!actual.Locked || *actual.Default == value)
		trials = append(trials, trial{fmt.Sprintf("%s --feature-gates=%s=%t", c.gatesOf, s.Name, value), taken, existed})
	}
	return trials
}

// tryPlanner gives the planner each line as a file of its own, for an upgrade from the release before.
func (c comparison) tryPlanner(to kb.Version, trials []trial) (s score, err error) {
	input := c.planner.Rules.NewInput(nil)
	for i, t := range trials {
		if _, err := input.Scan(strconv.Itoa(i), strings.NewReader(t.line), true); err != nil {
			return s, err
		}
	}
	p, err := c.planner.Plan(plan.Request{From: kb.Version{Major: to.Major, Minor: to.Minor - 1}, To: to, Input: input})
	if err != nil {
		return s, err
	}
	blockers := map[string]int{}
	for _, f := range p.Open(check.Blocker) {
		blockers[f.Use.Place.File] = 1
	}
	for i, t := range trials {
		switch blocked := blockers[strconv.Itoa(i)]; {
		case t.taken:
			if s.accepted++; blocked > 0 {
				s.wrong = append(s.wrong, t.line+": accepted, but the planner blocks it")
			}
		case t.existed:
			if s.refused, s.caught = s.refused+1, s.caught+blocked; blocked == 0 {
				s.missed = append(s.missed, t.line+": refused, but the planner does not block it")
			}
		default:
			s.early, s.foreseen = s.early+1, s.foreseen+blocked
		}
	}
	return s, nil
}

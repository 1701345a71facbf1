package assess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
)

// buildTable reduces the history to what the checker needs.
func (p *Project) buildTable() *check.Table {
	project := p.catalog.Project
	table := &check.Table{
		AllKinds: slices.ContainsFunc(project.Records, func(r kb.Record) bool { return r.Of == ident.API }),
		Recorded: lists.Where(history.Types, func(of ident.Type) bool { return !p.history.Reach(of).Last.IsZero() }),
	}
	places := placeFields(p.history)
	for _, t := range p.history.Timelines {
		l := check.Lifecycle{Type: t.Type, Name: t.Name, Program: t.Program, Path: p.pathOf(t), Replacement: t.Replacement, Transitions: transitionsOf(t)}
		l.Keys, l.Kinds = p.keysOf(t, places)
		// A healthy API, gate or flag is needed too: an unknown gate is a warning, and another program may keep a removed flag.
		if always := t.Type == ident.API || t.Type == ident.Gate || t.Type == ident.Flag; l.Keys != nil && (always || l.EverWarns()) {
			table.Lifecycles = append(table.Lifecycles, l)
		}
	}
	// A name in topics.yaml is not an unknown gate, even if it has no history.
	for _, name := range slices.Concat(project.Topics.Exclude, project.Topics.Names[ident.Gate]) {
		if ident.TypePattern.MatchString(name) && p.history.Find(ident.Gate, name) == nil {
			table.Lifecycles = append(table.Lifecycles, check.Lifecycle{Type: ident.Gate, Name: name, Keys: check.Keys(ident.Gate, name)})
		}
	}
	return table
}

// keysOf returns the keys under which files use a timeline's name, and the kinds of object in which alone it counts.
func (p *Project) keysOf(t *history.Timeline, places fieldPlaces) (keys, kinds []string) {
	names := []string{t.Name}
	if found := p.catalog.Of(t); found != nil {
		names = append(names, found.Aliases...)
	}
	switch version, kind := t.API(); {
	case t.Type == ident.API && kind == "":
		return check.APIKeys(version, ""), nil
	case t.Type == ident.API: // a server's list says CronJobList, and its request metric cronjobs
		return check.APIKeys(version, "", kind, kind+"List", topic.Plural(strings.ToLower(kind))), nil
	case t.Type == ident.Field:
		return check.Keys(ident.Setting, places.keys(t)...), places.kinds(t)
	case t.Type == ident.Setting:
		return check.Keys(ident.Setting, t.Name), t.Kinds
	case t.Type == ident.Metric:
		names = lists.Union(p.metricNames(t.Name), names...)
	}
	return check.Keys(t.Type, names...), nil
}

func transitionsOf(t *history.Timeline) (transitions []check.Transition) {
	for _, step := range t.Steps {
		if step.WithItsType { // the field goes with its API version, which has a finding of its own
			continue
		}
		next := check.Transition{
			Release: step.Release, Effect: step.Effect(), Stage: step.Stage, Unlisted: step.Unlisted,
			Likely: step.Source.IsLikely(), Documented: step.Source.Trust == history.Documentation,
		}
		if step.Has(history.Default) && next.Effect == history.Promoted {
			next.Effect = history.Default
		}
		if step.Locked && step.Default != nil {
			next.LockedTo = strconv.FormatBool(*step.Default)
		}
		// Several entries may name a thing, and only the one that changed it is worth citing.
		if step.Cause != nil {
			next.Changes = []string{step.Cause.ID()}
		} else if len(step.Changes) == 1 {
			next.Changes = []string{step.Changes[0].ID()}
		}
		transitions = append(transitions, next)
	}
	return transitions
}

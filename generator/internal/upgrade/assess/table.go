package assess

import (
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
)

// buildTable reduces the history to what the checker needs.
func (p *Project) buildTable() *check.Table {
	project := p.catalog.Project
	table := &check.Table{
		AllKinds: slices.ContainsFunc(project.Records, func(r kb.Record) bool { return r.Of == names.API }),
		Recorded: lists.Where(history.Types, func(of names.Type) bool { return !p.history.Reach(of).Last.IsZero() }),
	}
	places := placeFields(p.history)
	for _, t := range p.history.Timelines {
		l := check.Lifecycle{Type: t.Type, Name: t.Name, Program: t.Program, Path: p.pathOf(t), Replacement: t.Replacement, Transitions: transitionsOf(t)}
		l.Keys, l.Kinds = p.keysOf(t, places)
		if t.IsConfigKey() { // its kind says whose it is
			l.Program, l.ConfigKey = "", true
		}
		// A healthy API, gate or flag is needed too: an unknown gate is a warning, and another program may keep a removed flag.
		if always := t.Type == names.API || t.Type == names.Gate || t.Type == names.Flag; l.Keys != nil && (always || l.EverWarns()) {
			table.Lifecycles = append(table.Lifecycles, l)
		}
	}
	// A name in topics.yaml is not an unknown gate, even if it has no history.
	for _, name := range slices.Concat(project.Topics.Exclude, project.Topics.Names[names.Gate]) {
		if names.TypePattern.MatchString(name) && p.history.Find(names.Gate, name) == nil {
			table.Lifecycles = append(table.Lifecycles, check.Lifecycle{Type: names.Gate, Name: name, Keys: check.Keys(names.Gate, name)})
		}
	}
	return table
}

// keysOf returns the keys under which files use a timeline's name, and the kinds of object in which alone it counts.
func (p *Project) keysOf(t *history.Timeline, places fieldPlaces) (keys, kinds []string) {
	spellings := []string{t.Name}
	if found := p.catalog.Of(t); found != nil {
		spellings = append(spellings, found.Aliases...)
	}
	switch version, kind := t.API(); {
	case t.Type == names.API && kind == "":
		return check.APIKeys(version, ""), nil
	case t.Type == names.API: // a server's list says CronJobList, and its request metric cronjobs
		return check.APIKeys(version, "", kind, kind+"List", topic.Plural(strings.ToLower(kind))), nil
	case t.IsConfigKey():
		if p.isStatedAsSetting(t) {
			return nil, nil // the fact outranks the reference
		}
		return check.Keys(names.Setting, places.configKeys(t)...), t.Kinds
	case t.Type == names.Field:
		return check.Keys(names.Setting, places.keys(t)...), places.kinds(t)
	case t.Type == names.Setting:
		return check.Keys(names.Setting, t.Name), t.Kinds
	case t.Type == names.Metric:
		spellings = lists.Union(p.metricNames(t.Name), spellings...)
	}
	return check.Keys(t.Type, spellings...), nil
}

// isStatedAsSetting reports whether a fact tells of a configuration file's key, in a kind of file that has it.
func (p *Project) isStatedAsSetting(field *history.Timeline) bool {
	_, key := splitField(field)
	return slices.ContainsFunc(p.history.Find(names.Setting, key), func(setting *history.Timeline) bool {
		return setting.Kinds == nil || slices.ContainsFunc(field.Kinds, func(kind string) bool { return names.IsOneOf(kind, setting.Kinds...) })
	})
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

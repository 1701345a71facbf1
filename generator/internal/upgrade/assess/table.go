package assess

import (
	"path"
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
		AllKinds:    slices.ContainsFunc(project.Records, func(r kb.Record) bool { return r.Of == names.API }),
		Recorded:    lists.Where(history.Types, func(of names.Type) bool { return !p.history.Reach(of).Last.IsZero() }),
		HasPrograms: p.programs.inFiles != nil, Detectors: map[string]check.Detector{},
	}
	notable := p.notableKeys()
	for _, t := range p.history.Timelines {
		l := check.Lifecycle{Type: t.Type, Name: t.Name, Program: t.Program, Keys: p.keysOf(t), Path: p.pathOf(t), Replacement: t.Replacement, Transitions: transitionsOf(t)}
		// A healthy API, gate or flag is needed too: an unknown gate is a warning, and another program may keep a removed flag.
		needed := true
		switch _, key := t.Field(); t.Type {
		case names.API:
			l.OptIn, l.OtherFields = p.isOptIn(t), p.otherFields(t)
		case names.Field: // its kind says whose it is
			l.Program, l.ConfigKey, l.Gatings, needed = "", t.IsConfigKey(), gatingsOf(t), notable[key] && !p.isStatedAsSetting(t)
		case names.Setting, names.Metric:
			l.Kinds, needed = t.Kinds, slices.ContainsFunc(l.Transitions, func(t check.Transition) bool { return t.IsGoing() || t.Effect == history.Changed })
		}
		if needed {
			table.Lifecycles = append(table.Lifecycles, l)
		}
	}
	for _, limit := range p.list.SkewLimits {
		table.SkewLimits = append(table.SkewLimits, check.SkewLimit{Program: limit.Program, Since: limit.Since, Behind: limit.Behind})
	}
	for _, d := range p.detectors() {
		table.Detectors[d.query] = check.Detector{Name: kb.KeyName(d.change.Key()), Change: d.change.ID(), Release: d.change.Release.Version, Severity: d.Severity, Unless: d.Unless}
	}
	// A name in topics.yaml is not an unknown gate, even if it has no history.
	for _, name := range slices.Concat(project.Topics.Exclude, project.Topics.Names[names.Gate]) {
		if names.TypePattern.MatchString(name) && p.history.Find(names.Gate, name) == nil {
			table.Lifecycles = append(table.Lifecycles, check.Lifecycle{Type: names.Gate, Name: name, Keys: check.Keys(names.Gate, name)})
		}
	}
	return table
}

// keysOf returns the keys under which files use a timeline's name.
func (p *Project) keysOf(t *history.Timeline) []string {
	spellings := []string{t.Name}
	if found := p.catalog.Of(t); found != nil {
		spellings = append(spellings, found.Aliases...)
	}
	switch version, kind := t.API(); {
	case t.Type == names.API && kind == "":
		return check.APIKeys(version, "")
	case t.Type == names.API: // a server's list says CronJobList, and its request metric cronjobs
		return check.APIKeys(version, "", kind, kind+"List", topic.Plural(strings.ToLower(kind)))
	case t.Type == names.Field:
		typeName, key := t.Field()
		return []string{check.FieldKey(typeIn(t.Program, typeName), key)}
	case t.Type == names.Setting:
		return check.Keys(names.Setting, t.Name)
	case t.Type == names.Metric:
		spellings = lists.Union(p.metricNames(t.Name), spellings...)
	}
	return check.Keys(t.Type, spellings...)
}

// isOptIn reports whether a server has an API version only when it is switched on. A configuration file's version is in no record of APIs.
func (p *Project) isOptIn(t *history.Timeline) bool {
	version, _ := t.API()
	return t.Text != "" && slices.ContainsFunc(p.list.OptIn, func(o kb.OptIn) bool {
		return strings.Contains(path.Base(version), string(o.Stage)) && t.Steps[0].Release.Compare(o.Since) >= 0 && !slices.Contains(o.Except, version)
	})
}

func (p *Project) otherFields(t *history.Timeline) (fields []string) {
	version, kind := t.API()
	for _, m := range p.list.Migrations {
		if slices.Contains(m.From, version) && (m.Kinds == nil || names.IsOneOf(kind, m.Kinds...)) {
			fields = lists.Union(fields, m.Fields...)
		}
	}
	return fields
}

// findLookedFor returns the IDs of the changes that something in the table looks for. An urgent change needs more than
// a gate or a guess: what makes it urgent is seldom that a gate has gone, and wording may tell only a part.
func (p *Project) findLookedFor() (atAll, enough map[string]bool) {
	atAll, enough = map[string]bool{}, map[string]bool{}
	for _, l := range p.table().Lifecycles {
		for _, t := range lists.Where(l.Transitions, check.Transition.IsGoing) {
			for _, id := range t.Changes {
				atAll[id], enough[id] = true, enough[id] || l.Type != names.Gate && !t.Likely && !t.Unlisted
			}
		}
	}
	for _, d := range p.table().Detectors {
		atAll[d.Change], enough[d.Change] = true, true
	}
	return atAll, enough
}

func transitionsOf(t *history.Timeline) (transitions []check.Transition) {
	for _, step := range t.Steps {
		next := check.Transition{
			Release: step.Release, Effect: step.Effect(), Stage: step.Stage, Unlisted: step.Unlisted, WithItsType: step.WithItsType,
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

package assess

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
)

// stepsOf returns what a change's release does to the names in it: each step that removes, deprecates or changes one.
func (p *Project) stepsOf(c *kb.Change) []*history.Step {
	topics := p.catalog.Named(c)
	return lists.Where(p.history.Of(c), func(step *history.Step) bool {
		switch t := step.Timeline; {
		case c.NeverShipped():
			return false
		case t.Type == names.Gate: // to whoever sets a gate, any move is a change
			return step.Cause == c || slices.Contains(topics, p.catalog.Find(t.Type, t.Name))
		case t.Type == names.Flag && t.Program == "" && isOneWord(t.Name): // --port of an unknown program says nothing
			return false
		}
		return effectOf(step) != check.Named
	})
}

// oftenNamed is how many changes must name a flag before one more mention of it says nothing.
const oftenNamed = 15

// unstableInProse leaves out apps/v1, which everybody uses and an entry names as the replacement.
var unstableInProse = regexp.MustCompile(`[a-z][a-z0-9.-]*/v\d+(?:alpha|beta)\d+`)

// mentionsOf returns the names by which a reader's files lead to a change: those of its steps, then the others in its text.
func (p *Project) mentionsOf(c *kb.Change, steps []*history.Step, programs []string) (mentions []check.Mention) {
	taken := map[string]bool{}
	for _, step := range steps {
		t := step.Timeline
		name, kinds := t.Name, []string(nil)
		if version, kind := t.API(); t.Type == names.API {
			name, kinds = version, strings.Fields(kind)
		}
		mention := p.mention(t.Type, name, kinds, lists.Where([]string{t.Program}, func(program string) bool { return program != "" }))
		if !mention.NeedsProgram {
			mention.Programs = nil // the entry may not name every program that has the flag
		}
		mentions, taken[name] = append(mentions, mention), true
	}
	add := func(of names.Type, name string, kinds []string) {
		if !taken[name] {
			mentions, taken[name] = append(mentions, p.mention(of, name, kinds, programs)), true
		}
	}
	var kinds []string
	for _, t := range p.catalog.Named(c) {
		switch {
		case t.Type == names.API:
			kinds = append(kinds, t.Name)
		case t.Type == names.Gate, t.Type == names.Metric, t.Type == names.Flag && !isOneWord(t.Name) && len(t.Changes) <= oftenNamed:
			add(t.Type, t.Name, nil)
		}
	}
	for _, text := range c.Texts() {
		if strings.Contains(text.Markdown, "/v") {
			for _, version := range unstableInProse.FindAllString(text.Markdown, -1) {
				add(names.API, version, kinds)
			}
		}
	}
	return lists.Where(mentions, func(m check.Mention) bool { return m.Keys != nil })
}

// mention has no keys for a field or a setting: only the checker can tell those from other keys of the same name.
func (p *Project) mention(of names.Type, name string, kinds, programs []string) check.Mention {
	spellings := []string{name}
	switch of {
	case names.API:
		return check.APIMention(name, kinds)
	case names.Flag: // any program may have --v or --port, and any script a flag like kubectl's
		ofTool := slices.ContainsFunc(programs, func(program string) bool { return p.list.Component(program).Tool })
		return check.Mention{Keys: check.Keys(of, name), Programs: programs, NeedsProgram: isOneWord(name) || ofTool}
	case names.Metric:
		spellings = p.metricNames(name)
	case names.Gate:
	default:
		return check.Mention{Keys: check.Keys(names.Setting, lists.Where(spellings, names.LabelPattern.MatchString)...)}
	}
	if found := p.catalog.Find(of, name); found != nil {
		spellings = lists.Union(spellings, found.Aliases...)
	}
	return check.Mention{Keys: check.Keys(of, spellings...)}
}

func isOneWord(flag string) bool { return !strings.Contains(strings.TrimLeft(flag, "-"), "-") }

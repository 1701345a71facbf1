package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// historyFindings sorts what a project's history doubts by the guide that it is about; nil stands for topics.yaml.
func historyFindings(h *history.History) map[*kb.Guide][]finding {
	byGuide := map[*kb.Guide][]finding{}
	if h == nil {
		return byGuide
	}
	add := func(e *kb.Entry, found finding) {
		var g *kb.Guide
		if e != nil {
			g, found.entry = e.Guide, e
		}
		byGuide[g] = append(byGuide[g], found)
	}
	for _, t := range h.Timelines {
		for _, conflict := range t.Conflicts {
			if evidence := conflict.Fact.Evidence; evidence == nil || len(evidence.Reason) == 0 {
				add(conflict.Fact.Entry, contradiction(t, conflict))
			}
		}
	}
	for _, suspect := range h.Suspects {
		entry := cmp.Or(suspect.Change.Entries...)
		add(entry, unrecordedRemoval(suspect, entry))
	}
	for _, m := range h.Project.Topics.Misread {
		if h.Project.Synced && h.Project.ByPR(m.PR) == nil {
			add(nil, finding{line: m.Line, rule: ruleNotInRelease, message: fmt.Sprintf("no changelog or guide lists #%d", m.PR), fix: "check the number"})
		}
	}
	for _, fact := range h.Project.Topics.FieldGates {
		for _, name := range slices.Concat(unknownNames(h, names.Field, fact.Fields), unknownNames(h, names.Gate, fact.Gates)) {
			add(nil, finding{line: fact.Line, rule: ruleContradiction, subject: name,
				message: "no record has " + name + ", so field_gates cannot tie it", fix: "check the name; a field is written with its type, as in PodSpec.os"})
		}
	}
	return byGuide
}

// unknownNames returns the names that have no history. It returns none where no record of their type is synced.
func unknownNames(h *history.History, of names.Type, given []string) []string {
	return lists.Where(given, func(name string) bool { return !h.Reach(of).Last.IsZero() && h.Find(of, name) == nil })
}

func contradiction(t *history.Timeline, c history.Conflict) finding {
	found := finding{
		rule: ruleContradiction, subject: t.Name, fix: "correct the fact",
		message: fmt.Sprintf("this makes %s %s in %s, but %s has it %s from %s",
			subjectName(t.Subject), stateText(c.Stated), c.In, c.Record.Source.Record.Name, stateText(c.Record.State), c.Record.Release),
	}
	if c.Fact.Entry != nil {
		found.line = lineOf(c.Fact.Entry, string(t.Type)+"s")
	} else {
		found.line, found.fix = c.Fact.Evidence.Line, found.fix+"; if the record is wrong, give the fact a reason"
	}
	return found
}

func subjectName(s history.Subject) string {
	if s.Program != "" {
		return s.Program + "'s " + s.Name
	}
	return s.Name
}

func stateText(s history.State) string {
	words := []string{cmp.Or(string(s.Stage), "present")}
	if s.Default != nil {
		words = append(words, fmt.Sprint("default ", *s.Default))
	}
	if s.Locked {
		words = append(words, "locked")
	}
	return strings.Join(words, ", ")
}

func unrecordedRemoval(s history.Suspect, e *kb.Entry) finding {
	c := s.Change
	found := finding{
		rule: ruleUnrecorded, subject: s.Name,
		message: fmt.Sprintf("%s %s seems to remove %s, which no fact or record confirms", c.Release.Version, kb.KeyName(c.Key()), subjectName(s.Subject)),
	}
	fact := map[names.Type]string{
		names.Gate: "name: %s, stage: removed", names.Setting: "key: %s, change: removed", names.Metric: "name: %s, change: removed",
		names.Flag: "name: %s, programs: [" + cmp.Or(s.Program, "PROGRAM") + "], change: removed",
	}[s.Type]
	switch version, kind := s.API(); {
	case s.Type == names.API:
		found.fix = fmt.Sprintf("if it does, add {api_version: %s, kinds: [%s], removed_in: %q, reason: …} to api_versions in %s",
			version, cmp.Or(kind, "KIND"), c.Release.Version, c.Release.Project.Topics.File)
	case e != nil:
		found.fix = fmt.Sprintf("if it does, give the change %ss: [{"+fact+"}]; if not, the same with only the name", s.Type, s.Name)
	default:
		found.fix = fmt.Sprintf("if it does, add {"+fact+", release: %q, pr: %d} to %ss", s.Name, c.Release.Version, c.PR, s.Type)
	}
	if e != nil {
		found.line = e.Line
	} else if c.PR != 0 {
		found.fix += fmt.Sprintf("; if not, add {pr: %d} to misread", c.PR)
	}
	if text, ok := c.OfficialText(); ok && e == nil {
		found.message += ": " + excerpt(text.Markdown, 200)
	}
	return found
}

// checkTopics reports what stands in a project's topics.yaml, or has no guide and would go there.
func (c *checker) checkTopics(p *kb.Project, findings []finding) diag.List {
	if len(findings)+len(p.Topics.Stories) == 0 || !c.Wanted(p.Topics.File) {
		return nil
	}
	f := c.open(p.Topics.File, nil)
	for _, found := range findings {
		f.warn(found)
	}
	told := map[*topic.Topic]bool{}
	for _, story := range p.Topics.Stories {
		f.checkProse(nil, story.Title)
		f.checkProse(nil, story.Text)
		switch t := c.Topics.Of(p.ID).Find(story.Type, story.Name); {
		case t == nil && p.Synced:
			f.add(diag.Error, finding{line: story.Line, rule: ruleStory,
				message: fmt.Sprintf("there is no %s %s, so its story would show nowhere", story.Type.Noun(), story.Name), fix: "check its type and name"})
		case t != nil && told[t]:
			f.add(diag.Error, finding{line: story.Line, rule: ruleStory, message: t.Name + " has a story already", fix: "join the two"})
		default:
			told[t] = true
		}
	}
	return f.findings
}

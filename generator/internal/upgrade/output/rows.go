package output

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// The words for each sort of row, which text, Markdown and the page share.

func label(c plan.Change) string {
	if c.PR == 0 {
		return c.Release.String()
	}
	return fmt.Sprintf("%s #%d", c.Release, c.PR)
}

func apiName(a plan.APIChange) string {
	return strings.TrimSpace(a.APIVersion + " " + strings.Join(a.Kinds, ", "))
}

func (f Formatter) mention(m plan.Match) string {
	return f.say("effect_named", "name", strings.TrimSpace(m.Use.Name+" "+m.Use.Kind))
}

// listed returns the matches to show; the others are counted.
func listed(matches []plan.Match, all bool) []plan.Match {
	if all {
		return matches
	}
	return matches[:min(len(matches), maxListed)]
}

// exposure tells what a vulnerability is, and what fixes it.
func (f Formatter) exposure(e plan.Exposure) string {
	var tags []string
	switch {
	case !e.FixedIn.IsZero():
		tags = append(tags, f.say("cve_fix", "release", e.FixedIn.Full()))
	case e.Unfixed:
		tags = append(tags, f.say("cve_by_design"))
	case e.Status != "fixed" && e.Mitigated.IsZero():
		tags = append(tags, f.say("cve_no_fix"))
	}
	if e.Status != "fixed" && !e.Mitigated.IsZero() {
		tags = append(tags, f.say("cve_mitigated", "release", e.Mitigated))
	}
	if e.Status == "new" {
		tags = append(tags, f.say("cve_new"))
	}
	if e.Assumed {
		tags = append(tags, f.say("cve_assumed", "release", e.ConfirmedFrom))
	}
	if e.Model {
		tags = append(tags, f.Strings.Get("by_model"))
	}
	return e.Title + parenthesised(tags)
}

func (f Formatter) proseLabel(s plan.Prose) string {
	return s.Release.String() + " " + cmp.Or(s.Title, f.Strings.Get("prose_"+string(s.Type)))
}

// tags are the words beside a change: how it affects the reader, and how far to trust it.
func (f Formatter) tags(c plan.Change) []string {
	var tags []string
	add := func(holds bool, text string) {
		if holds {
			tags = append(tags, text)
		}
	}
	add(len(c.Matches) > 0 && c.Urgent, f.Strings.Get("urgent"))
	add(c.Likely, f.say("likely_"+string(c.Group)))
	add(c.Origin == string(kb.Human), f.Strings.Get("wording"))
	add(c.Origin == string(kb.Model), f.say("model_wording"))
	tags = append(tags, f.checkedBy(c.ReviewedBy)...)
	add(c.Outdated, f.say("outdated"))
	add(c.Lang != "" && c.Lang != f.Lang, f.Strings.Get("untranslated"))
	for _, pr := range c.RevertedBy {
		add(true, f.say("reverted", "pr", pr))
	}
	return tags
}

func (f Formatter) state(s *plan.GateState) string {
	if s == nil {
		return f.say("unknown")
	}
	var parts []string
	if s.Stage != "" {
		parts = append(parts, f.Strings.Get("stage_"+string(s.Stage)))
	}
	return f.list(append(parts, f.defaultAndLock(*s)...))
}

func (f Formatter) defaultAndLock(s plan.GateState) (parts []string) {
	if s.Default != nil {
		parts = append(parts, f.say(map[bool]string{true: "on", false: "off"}[*s.Default]))
	}
	if s.Locked {
		parts = append(parts, f.say("locked"))
	}
	return parts
}

// gateSentence tells a gate's states from before the range to its end.
func (f Formatter) gateSentence(g plan.GateChange) string {
	states := []string{f.state(g.From)}
	for _, step := range g.Steps {
		states = append(states, f.state(&step.To)+" ("+step.Release.String()+")")
	}
	return strings.Join(states, " → ")
}

// apiSentence tells what becomes of an API version, and what to use instead.
func (f Formatter) apiSentence(a plan.APIChange) string {
	parts := []string{f.say("api_"+string(a.Effect), "release", a.Release)}
	if a.Effect == history.Deprecated && !a.RemovedIn.IsZero() {
		parts = append(parts, f.say("api_goes", "release", a.RemovedIn))
	}
	if a.Replacement != "" {
		parts = append(parts, f.say("api_use", "version", a.Replacement))
	}
	if !a.ReplacementUntil.IsZero() {
		parts = append(parts, f.say("api_use_until", "release", a.ReplacementUntil))
	}
	if a.Likely {
		parts = append(parts, f.say("api_likely"))
	}
	return strings.Join(parts, " ")
}

// nameSentence tells what becomes of a name that no entry accounts for.
func (f Formatter) nameSentence(n plan.NameChange) string {
	text := f.say("name_"+string(n.Effect), "release", n.Release)
	if n.Program != "" {
		text = "(" + n.Program + ") " + text
	}
	if n.Replacement != "" {
		text += " " + f.say("api_use", "version", n.Replacement)
	}
	return text
}

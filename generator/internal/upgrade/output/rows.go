package output

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

func label(release kb.Version, pr int) string {
	if pr == 0 {
		return release.String()
	}
	return fmt.Sprintf("%s #%d", release, pr)
}

// url is empty for a name that has no page.
func (f Formatter) url(path string) string {
	if path == "" {
		return ""
	}
	return f.Root + path
}

// when returns the text, or nothing.
func when(holds bool, text string) []string {
	if !holds {
		return nil
	}
	return []string{text}
}

// lead returns the line that names a change, and the lines below it: its text if it has a title, and its notes.
func (f Formatter) lead(w plan.Words) (line Line, details []Line) {
	line = Line{Text: w.Text, Lang: w.Lang, Tags: append(when(w.Origin == string(kb.Human), f.Strings.Get("wording")), when(w.Origin == string(kb.Model), f.say("model_wording"))...)}
	line.Tags = append(append(line.Tags, f.checkedBy(w.ReviewedBy)...), when(w.Outdated, f.say("outdated"))...)
	line.Tags = append(line.Tags, when(w.Lang != "" && w.Lang != f.Lang, f.Strings.Get("untranslated"))...)
	if w.Title != nil {
		line, details = f.quoted(*w.Title), []Line{line}
	}
	for _, note := range w.Notes {
		quoted := f.quoted(note)
		quoted.IsNote, quoted.Tags = true, append(when(note.By != nil, f.list(note.By)), quoted.Tags...)
		details = append(details, quoted)
	}
	return line, details
}

func (f Formatter) changeRow(c plan.Change) Row {
	row := Row{Kind: "change", Key: c.ID, Release: c.Release.String(), Tick: c.ID, Developers: c.IsForDevelopers()}
	if row.Line, row.Details = f.lead(c.Words); c.Title == nil {
		row.Brief = c.Brief
	}
	row.Label, row.URL = label(c.Release, c.PR), f.url(c.Path)
	row.Tags = slices.Concat(when(c.Matches != nil && c.Urgent, f.Strings.Get("urgent")), when(c.Likely, f.say("likely_"+string(c.Group))),
		when(c.Accepted != "", f.say("accepted_because", "reason", c.Accepted)), row.Tags)
	for _, pr := range c.RevertedBy {
		row.Tags = append(row.Tags, f.say("reverted", "pr", pr))
	}
	for _, m := range c.Matches {
		row.Places = append(row.Places, Line{Label: m.Use.Place.String(), Text: f.say("effect_named", "name", strings.TrimSpace(m.Use.Name+" "+m.Use.Kind))})
	}
	return row
}

func (f Formatter) proseRow(s plan.Prose) Row {
	heading := cmp.Or(s.Heading, f.Strings.Get("prose_"+string(s.Type)))
	row := Row{Kind: "prose", Key: s.ID, Release: s.Release.String(), Tick: s.ID, Brief: cmp.Or(s.Brief, heading)}
	row.Line, row.Details = f.lead(s.Words)
	row.Label, row.URL = s.Release.String()+" "+heading, f.url(s.Path)
	return row
}

// apiRow tells what becomes of an API version, and what to use instead.
func (f Formatter) apiRow(a plan.APIChange) Row {
	sentences := append([]string{f.say("api_"+string(a.Effect), "release", a.Release)},
		when(a.Effect == history.Deprecated && !a.RemovedIn.IsZero(), f.say("api_goes", "release", a.RemovedIn))...)
	sentences = append(sentences, when(a.Replacement != "", f.say("api_use", "version", a.Replacement))...)
	sentences = append(sentences, when(!a.ReplacementUntil.IsZero(), f.say("api_use_until", "release", a.ReplacementUntil))...)
	sentences = append(sentences, when(a.Likely, f.say("api_likely"))...)
	return Row{
		Kind: "api", Key: a.APIVersion, Release: a.Release.String(), Tick: fmt.Sprintf("api %s %s %s", a.APIVersion, a.Release, strings.Join(a.Kinds, ",")),
		Line:   Line{Label: strings.TrimSpace(a.APIVersion + " " + strings.Join(a.Kinds, ", ")), Text: locale.Sentences(sentences...)},
		Source: strings.Join(when(a.Source != "", f.say("source", "name", a.Source)), ""),
	}
}

// nameRow tells what becomes of a name that no entry accounts for.
func (f Formatter) nameRow(n plan.NameChange) Row {
	sentences := append(when(n.Program != "", "("+n.Program+")"), f.say("name_"+string(n.Effect), "release", n.Release))
	sentences = append(sentences, when(n.Replacement != "", f.say("api_use", "version", n.Replacement))...)
	return Row{
		Kind: "name", Key: n.Name, Release: n.Release.String(), Tick: fmt.Sprintf("%s %s %s %s", n.Type, n.Name, n.Program, n.Release), Managed: n.Managed,
		Line: Line{Label: n.Name, URL: f.url(n.Path), Text: locale.Sentences(sentences...)},
	}
}

// cveRow tells what a vulnerability is, and what fixes it.
func (f Formatter) cveRow(e plan.Exposure) Row {
	var tags []string
	switch {
	case !e.FixedIn.IsZero():
		tags = append(tags, f.say("cve_fix", "release", e.FixedIn.Full()))
	case e.Unfixed:
		tags = append(tags, f.say("cve_by_design"))
	case e.Status != "fixed" && e.Mitigated.IsZero():
		tags = append(tags, f.say("cve_no_fix"))
	}
	tags = append(tags, when(e.Status != "fixed" && !e.Mitigated.IsZero(), f.say("cve_mitigated", "release", e.Mitigated))...)
	tags = append(tags, when(e.Status == "new", f.say("cve_new"))...)
	tags = append(tags, when(e.Assumed, f.say("cve_assumed", "release", e.ConfirmedFrom))...)
	tags = append(tags, when(e.Model, f.Strings.Get("by_model"))...)
	return Row{Kind: "cve", Key: e.ID, Line: Line{Label: e.ID, URL: f.url(e.Path), Text: e.Title, Tags: tags}}
}

// gateRow tells a gate's states from before the range to its end.
func (f Formatter) gateRow(g plan.GateChange) Row {
	gate, states := &GateRow{Before: f.cell(g.From), After: f.cell(&g.To), Rank: plan.Seriousness(g.Effect)}, []string{f.state(g.From)}
	wasOn := g.From != nil && g.From.Default != nil && *g.From.Default
	gate.Flipped = g.To.Default != nil && *g.To.Default != wasOn && g.Effect != check.Named
	for _, step := range g.Steps {
		states = append(states, f.state(&step.To)+" ("+step.Release.String()+")")
		text := strings.Join(append([]string{step.Release.String()}, when(len(g.Steps) > 1, f.state(&step.To))...), " ")
		gate.Steps, gate.Changes = append(gate.Steps, text+" ("+f.say("source_"+step.Source)+")"), append(gate.Changes, step.Changes...)
	}
	return Row{Kind: "gate", Key: g.Name, Gate: gate, Line: Line{Label: g.Name, URL: f.url(g.Path), Text: strings.Join(states, " → ")}}
}

func (f Formatter) cell(s *plan.GateState) *GateCell {
	if s == nil {
		return nil
	}
	cell := &GateCell{Stage: string(s.Stage)}
	if s.Stage != "" {
		cell.StageName = f.Strings.Get("stage_" + cell.Stage)
	}
	var parts []string
	if s.Default != nil {
		parts = append(parts, f.say(map[bool]string{true: "on", false: "off"}[*s.Default]))
	}
	cell.Text = f.list(append(parts, when(s.Locked, f.say("locked"))...))
	return cell
}

func (f Formatter) state(s *plan.GateState) string {
	cell := f.cell(s)
	if cell == nil {
		return f.say("unknown")
	}
	return f.list(append(when(cell.Stage != "", cell.StageName), when(cell.Text != "", cell.Text)...))
}

func rowsOf[T any](items []T, keep func(T) bool, row func(T) Row) (rows []Row) {
	for _, item := range items {
		if keep == nil || keep(item) {
			rows = append(rows, row(item))
		}
	}
	return rows
}

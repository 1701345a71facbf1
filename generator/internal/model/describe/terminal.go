package describe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Lookup returns the timelines for a name that a user typed. If there are none, the error suggests what to try.
func Lookup(catalogs []*topic.Catalog, typed string) (found []*history.Timeline, err error) {
	name := strings.Join(strings.Fields(strings.Trim(norm.NFKC.String(typed), "`'\" ")), " ")
	keys := history.Keys(name)
	var known []string
	for _, catalog := range catalogs {
		for _, t := range catalog.History.Timelines {
			known = append(known, t.Name)
			if t.Type == names.Field && t.IsAt(keys) || isCalled(catalog, t, name) {
				found = append(found, t)
			}
		}
	}
	// A field's key or path is used only if nothing else matches, or if it is spelt as the key is: ephemeralContainers, not the gate.
	byKey := func(t *history.Timeline) bool {
		_, key := t.Field()
		return t.Type == names.Field && !strings.EqualFold(t.Name, name) && (key != name || key == strings.ToLower(key))
	}
	slices.SortStableFunc(found, ByFieldRelevance)
	if own := slices.DeleteFunc(slices.Clone(found), byKey); len(own) > 0 {
		// What is spelt as a key asks for the field, before a gate or a value of nearly that name.
		return lists.Union(lists.Where(own, func(t *history.Timeline) bool { return t.Type == names.Field }), own...), nil
	}
	if found != nil {
		return found, nil
	}
	message := fmt.Sprintf("no record, fact or entry says what happened to %q, which does not show that it never existed", diag.Shorten(name, 80))
	if nearest := diag.Nearest(name, known); nearest != "" {
		message += fmt.Sprintf("\ndid you mean %q?", nearest)
	}
	for _, catalog := range catalogs {
		if !catalog.Project.Synced {
			message += "\n" + catalog.Project.ID + " is not synced; run enpitsu sync, if site.yaml gives it sources"
		}
	}
	return nil, errors.New(message + "\nenpitsu search finds the changes that mention it")
}

// isCalled reports whether name is a timeline's name, an alias, or a part of the name: an API's kind
// or version, or a setting's key or value.
func isCalled(catalog *topic.Catalog, t *history.Timeline, name string) bool {
	parts := []string{t.Name}
	switch t.Type {
	case names.Flag, names.Gate:
		name, _, _ = strings.Cut(name, "=")
	case names.API:
		version, kind := t.API()
		parts = append(parts, version, kind, kind+" "+version)
	case names.Setting:
		parts = append(parts, strings.SplitN(t.Name, "=", 2)...)
	}
	named := func(spelling string) bool {
		found := catalog.Find(t.Type, spelling)
		return found != nil && slices.Contains(found.Timelines, t)
	}
	return name != "" && names.IsOneOf(name, parts...) || slices.ContainsFunc(names.MetricNames(name), named)
}

// Text formats timelines for a terminal: for each, the current state and then every step.
func (w Words) Text(topics *topic.Index, timelines []*history.Timeline, lang string) string {
	var b strings.Builder
	linked := map[string]bool{} // fields of one name often share their feature
	line := func(format string, args ...any) {
		b.WriteString(strings.TrimRight(diag.Printable(fmt.Sprintf(format, args...)), " ") + "\n")
	}
	for i, t := range timelines {
		if i > 0 {
			line("")
		}
		line("%s (%s, %s)", t.Name, cmp.Or(t.Program, t.Project.Name), w.Get("topics_type_"+string(t.Type)))
		answer := []string{cmp.Or(w.Now(t), w.say("no_steps"))}
		if t.Type == names.Field {
			answer = w.fieldLines(topics.Of(t.Project.ID), t, lang, linked)
		}
		for _, text := range answer {
			line("  %s", text)
		}
		if t.Text != "" && (i == 0 || t.Text != timelines[i-1].Text) {
			line("  “%s” — %s", diag.Shorten(markup.Plain(t.Text), maxDescription), t.Described.Name)
		}
		for _, step := range t.Steps {
			line("%s", w.stepLine(t, step))
		}
	}
	return b.String()
}

func (w Words) stepLine(t *history.Timeline, step *history.Step) string {
	what := w.Step(step)
	if t.Type == names.Gate && step.Default != nil || step.Stage != "" && !step.IsGoing() {
		what += ": " + w.State(step.State)
	}
	for _, c := range step.Changes {
		what += " #" + c.Key()
	}
	release := step.Release.String()
	if step.Release.IsZero() {
		release = "…"
	} else if r := t.Project.Release(step.Release); r != nil && r.Draft && step.Source.Trust != history.ThirdParty {
		release = w.Get("topics_draft", "release", release)
	} else if step.IsPlanned() {
		release = w.Get("topics_planned", "release", release)
	}
	return fmt.Sprintf("  %-6s %s [%s]", release, what, step.Source.Name(t.Project))
}

// fieldLines is Field, who stated the fact that it rests on, and the official pages that are not yet linked.
func (w Words) fieldLines(catalog *topic.Catalog, t *history.Timeline, lang string, linked map[string]bool) []string {
	lines := strings.Split(w.Field(t), "\n")
	if fact := t.GateSource; fact != nil && fact.Evidence != nil {
		lines = append(lines, w.say("gate_fact_"+string(fact.Evidence.Origin), "file", fact.Name(t.Project))+" "+fact.Evidence.Reason[lang])
	}
	for _, link := range catalog.LinksOf(t, lang) {
		if !linked[link.URL] {
			linked[link.URL], lines = true, append(lines, w.say("explained", "name", link.Title, "url", link.URL))
		}
	}
	return lines
}

// maxDescription, in characters, is about two lines of a terminal.
const maxDescription = 200

// Package translate takes what a language lacks on a round trip through a gettext PO file.
//
// Export and import list the same units, and a message finds its unit again by its context
// and source text. So a translation of a source that has changed since is never taken.
// Each message also records the translation that was exported, so that an import takes only what the translator changed.
package translate

import (
	"cmp"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// unit is one text to translate. Its Prose is nil for a change that nobody has worded.
type unit struct {
	kb.Writing
	source, from string // the text, and its language
}

func (u unit) context() string { return u.Subject + " " + string(u.Role) }

// units lists what there is to translate into lang. An empty part of the scope names everything.
func units(base *kb.Base, lang string, scope content.Location) (all []unit) {
	for _, p := range lists.Where(base.Projects, func(p *kb.Project) bool { return cmp.Or(scope.Project, p.ID) == p.ID }) {
		writings := lists.Where(p.Writings(), func(w kb.Writing) bool { return w.Role != kb.AsText || w.Change == nil })
		for c := range p.Changes() {
			if w, ok := wording(c, lang); ok {
				writings = append(writings, w)
			}
		}
		for _, w := range lists.Where(writings, func(w kb.Writing) bool { return holds(scope, w) }) {
			if u := withSource(w, lang, p); u.source != "" {
				all = append(all, u)
			}
		}
	}
	return all
}

func holds(scope content.Location, w kb.Writing) bool {
	sig := cmp.Or(w.Guide, &kb.Guide{}).SIG
	if w.Change != nil {
		sig = w.Change.Home
	}
	return scope.Version.IsZero() || w.Release != nil && w.Release.Version == scope.Version && cmp.Or(scope.SIG, sig) == sig
}

// wording returns the prose that a change's text in lang is or would be part of. A change that is skipped, or borrows its text, needs none.
func wording(c *kb.Change, lang string) (kb.Writing, bool) {
	w := kb.Writing{Role: kb.AsText, Subject: c.ID(), Release: c.Release, Change: c}
	leading, _ := c.GuideText(lang, nil)
	if i := slices.IndexFunc(c.Wordings, func(w kb.Wording) bool { return leading.File != "" && w.Text[lang].File == leading.File }); i >= 0 {
		w.Prose = c.Wordings[i].Text
		return w, true
	}
	if len(c.Wordings) > 0 {
		w.Prose = c.Wordings[0].Text
	}
	home := c.Release.Guide(c.Home)
	return w, !c.ReadableIn(lang) && c.WordedAs == nil && (home == nil || !home.Skips(c))
}

// withSource prefers the official text to a translation of it.
func withSource(w kb.Writing, lang string, p *kb.Project) unit {
	if w.OfficialHash() != "" && p.Language != lang {
		return unit{w, w.Change.Official.Text, p.Language}
	}
	others := lists.Where(slices.Sorted(maps.Keys(w.Prose)), func(other string) bool { return other != lang })
	if passage, from, ok := w.Prose.In(cmp.Or(lists.Where([]string{p.Language}, func(l string) bool { return l != lang })...), others); ok {
		return unit{w, passage.Markdown, from}
	}
	return unit{}
}

package view

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// matter is what a page of changes has to read, apart from its frame.
type matter struct {
	changes  []*kb.Change
	releases []*kb.Release // whose introduction, notes and highlights it shows
	guide    *kb.Guide
}

func (m matter) isIn(lang string) bool {
	hasNote := func(notes []*kb.Note) bool {
		return slices.ContainsFunc(notes, func(n *kb.Note) bool { return n.Text[lang].Markdown != "" })
	}
	return m.guide != nil && (m.guide.Intro[lang].Markdown != "" || hasNote(m.guide.OwnNotes())) ||
		slices.ContainsFunc(m.changes, func(c *kb.Change) bool {
			return c.ReadableIn(lang) || hasNote(c.Notes) || slices.ContainsFunc(c.AlsoIn, func(other *kb.Change) bool { return hasNote(other.Notes) })
		}) ||
		slices.ContainsFunc(m.releases, func(r *kb.Release) bool {
			return r.Intro[lang].Markdown != "" || hasNote(r.Notes) ||
				slices.ContainsFunc(r.Highlights, func(h kb.Highlight) bool { return h.Title[lang].Markdown != "" })
		})
}

func matterOf(releases ...*kb.Release) matter {
	m := matter{releases: releases}
	for _, r := range releases {
		m.changes = append(append(m.changes, r.Changes...), r.SectionChanges()...)
	}
	return m
}

// canonicalLanguage is lang, unless the page has nothing in it and something in another.
func (s *Site) canonicalLanguage(r route, lang string) string {
	if r.matter == nil {
		return lang
	}
	languages := append([]string{lang}, s.KB.Languages...)
	return languages[max(0, slices.IndexFunc(languages, r.matter().isIn))]
}

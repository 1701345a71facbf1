package view

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Section is a titled list of changes.
type Section struct {
	ID      string     `json:"id"`
	Title   string     `json:"title"`
	Heading *part.Text `json:"heading,omitempty"` // the title again, with its credit, where it is a writer's own
	Notes   []Note     `json:"notes,omitempty"`
	Changes []string   `json:"changes,omitempty"` // keys
	Runs    []Run      `json:"runs,omitempty"`    // the changes again, divided, where some are under a feature's heading
	Folded  bool       `json:"folded,omitempty"`
	Urgent  int        `json:"urgent,omitempty"` // how many of a folded one's changes are
}

// Run is neighbouring changes: those of one feature, or without it, unrelated ones.
type Run struct {
	Feature *part.Cell        `json:"feature,omitempty"`
	Heading *part.Text        `json:"heading,omitempty"` // a contributor's title for the feature, or else the first change's
	Stage   *part.Cell        `json:"stage,omitempty"`   // the feature's, in this release
	Links   []kb.OfficialLink `json:"links,omitempty"`   // upstream's pages about the feature
	Changes []string          `json:"changes"`           // keys
}

func (l *language) sections(groups []arrange.Group, on place) []Section {
	var sections []Section
	for _, g := range groups {
		section := Section{ID: g.ID, Title: g.Component, Notes: l.notes(g.Notes, nil), Folded: g.ID == arrange.LabelledID}
		if passage, lang, ok := g.Heading.In(l.Code, l.KB.Languages); ok {
			heading := kb.Text{Passage: passage, Lang: lang, Release: on.guide.Release}
			section.Title, section.Heading = markup.Line(passage.Markdown), l.headline(heading)
			section.Heading.Said = l.isIn(on.voices.frame, heading)
		} else if g.Component == "" {
			section.Title = l.T.Get("section_" + g.ID)
		}
		if on.aside = section.Folded; section.Folded {
			section.Urgent = l.count(g.Changes).Urgent
		}
		if g.ID == arrange.UrgentID {
			section.Changes = l.keys(l.worstFirst(g.Changes), on)
		} else {
			l.addRuns(&section, g, on)
		}
		sections = append(sections, section)
	}
	return sections
}

// addRuns lists a section's changes, and divides them where some are under a feature's heading.
func (l *language) addRuns(section *Section, g arrange.Group, on place) {
	var runs []Run
	for _, changes := range l.arranging(on).Runs(g) {
		run := l.run(changes, on)
		section.Changes = append(section.Changes, run.Changes...)
		if last := len(runs) - 1; last >= 0 && runs[last].Feature == nil && run.Feature == nil {
			runs[last].Changes = append(runs[last].Changes, run.Changes...)
		} else {
			runs = append(runs, run)
		}
	}
	if slices.ContainsFunc(runs, func(run Run) bool { return run.Feature != nil }) {
		section.Runs = runs
	}
}

func (l *language) worstFirst(changes []*kb.Change) []*kb.Change {
	return arrange.WorstFirst(l.Topics, changes)
}

// hasAnchor reports whether a page of these groups has the fragment.
func hasAnchor(groups []arrange.Group, id string) bool {
	for _, g := range groups {
		if g.ID == id {
			return true
		}
		for _, c := range g.Changes {
			if pr, isPR := strings.CutPrefix(id, "pr-"); c.Anchor() == id || isPR && c.Release.Change(pr) == c {
				return true
			}
		}
	}
	return false
}

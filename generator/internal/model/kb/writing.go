package kb

import (
	"maps"
	"slices"
)

// Role is what a piece of prose is for.
type Role string

// The roles.
const (
	AsText  Role = "text" // a change's wording
	AsNote  Role = "note"
	AsIntro Role = "intro"
	AsTitle Role = "title" // a highlight's
	AsWhy   Role = "why"
	AsStory Role = "story"

	AsChangeTitle Role = "change-title"
	AsTopicTitle  Role = "topic-title"
	AsHeading     Role = "heading" // of a group of changes
)

// IsTitle reports whether the prose is a few words of plain text. No hashes record whether its languages agree.
func (r Role) IsTitle() bool {
	return r == AsTitle || r == AsChangeTitle || r == AsTopicTitle || r == AsHeading
}

// Writing is one piece of prose in all its languages, and what it is about.
type Writing struct {
	Role     Role
	Subject  string // the path of a change, a guide, a release or a topic
	Prose    Prose
	Release  *Release  // nil for a story
	Change   *Change   // nil unless it is about one
	Guide    *Guide    // nil outside guides
	NoteFile *NoteFile // nil unless it has files of its own
}

// IsStaleIn reports whether the text in lang is outdated: another language has changed since, or,
// for a change's wording, the official text has.
func (w Writing) IsStaleIn(lang string) bool {
	return w.Prose[lang].Behind || w.OfficialHash() != "" && w.Change.IsOutdated(w.Prose[lang])
}

// HasTwins reports whether the text's languages follow each other, so that `paired` can record that they agree.
// Each language of a change's wording follows the official text instead.
func (w Writing) HasTwins() bool { return w.OfficialHash() == "" && !w.Role.IsTitle() }

// IsPaired reports whether `paired` records a time at which the text's languages agreed.
func (p Prose) IsPaired() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(p)), func(passage Passage) bool { return passage.Paired })
}

// OfficialHash returns the hash of the official text if w is a change's wording, and "" otherwise.
func (w Writing) OfficialHash() string {
	if w.Role != AsText || w.Change == nil || w.Change.Official == nil {
		return ""
	}
	return w.Change.Official.Hash()
}

// Writings returns all that contributors wrote about the project: its stories, and then each release's.
func (p *Project) Writings() (all []Writing) {
	for _, story := range p.Topics.Stories {
		subject := p.ID + "/topics/" + string(story.Type) + "/" + story.Name
		all = append(all, Writing{Role: AsTopicTitle, Subject: subject, Prose: story.Title}, Writing{Role: AsStory, Subject: subject, Prose: story.Text})
	}
	all = slices.DeleteFunc(all, func(w Writing) bool { return len(w.Prose) == 0 })
	for _, r := range p.Releases {
		all = append(all, r.Writings()...)
	}
	return all
}

// Writings returns all that contributors wrote about the release.
func (r *Release) Writings() (all []Writing) {
	add := func(about Writing, role Role, prose Prose, notes ...*Note) {
		if about.Role, about.Prose, about.Release = role, prose, r; len(prose) > 0 {
			all = append(all, about)
		}
		for _, note := range notes {
			about.Role, about.Prose = AsNote, note.Text
			all = append(all, about)
		}
	}
	add(Writing{Subject: r.Project.ID + "/" + r.Version.String()}, AsIntro, r.Intro, r.Notes...)
	addHighlights := func(path string, g *Guide, highlights []Highlight) {
		for _, h := range highlights {
			about := Writing{Subject: path + h.Key(), Change: h.Change, Guide: g}
			add(about, AsTitle, h.Title)
			add(about, AsWhy, h.Why)
		}
	}
	addHighlights(r.Path(), nil, r.Highlights)
	for _, g := range r.Guides {
		add(Writing{Subject: r.Path() + g.SIG, Guide: g}, AsIntro, g.Intro, g.OwnNotes()...)
		addHighlights(r.Path()+g.SIG+"/", g, g.Highlights)
		for _, group := range g.Groups {
			add(Writing{Subject: r.Path() + g.SIG, Guide: g}, AsHeading, group.Title)
		}
		for _, e := range g.Entries {
			about := Writing{Subject: r.Path() + e.Key(), Change: e.Change, Guide: g}
			add(about, AsChangeTitle, e.Title)
			add(about, AsText, e.Text, e.Notes...)
		}
	}
	for _, f := range r.NoteFiles {
		add(Writing{Subject: r.Path() + f.Key(), Change: f.Change, NoteFile: f}, f.Role, f.Text)
	}
	return all
}

package plan

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Words are what a plan says of a change. Each text is plain, and on one line.
type Words struct {
	Title      *Quote   `json:"title,omitempty"`
	Brief      string   `json:"brief,omitempty"` // the start of Text
	Text       string   `json:"text"`
	Lang       string   `json:"lang,omitempty"`
	Origin     string   `json:"origin,omitempty"`      // of the text: official, human or model
	ReviewedBy []string `json:"reviewed_by,omitempty"` // who has approved a model's text
	Outdated   bool     `json:"outdated,omitempty"`    // the text that it was written from has changed since
	Notes      []Quote  `json:"notes,omitempty"`
}

// Quote is a contributor's text.
type Quote struct {
	Text       string   `json:"text"`
	Lang       string   `json:"lang"`
	By         []string `json:"by,omitempty"`
	Model      bool     `json:"model,omitempty"`
	ReviewedBy []string `json:"reviewed_by,omitempty"`
}

// Citation is the change behind a finding. It may be older than the plan's range.
type Citation struct {
	Release kb.Version `json:"release"`
	PR      int        `json:"pr,omitempty"`
	Path    string     `json:"path"`
	Words
	Subjects []string `json:"subjects,omitempty"` // of all the findings that can cite it
}

// Subject returns the word by which a note would speak of a name: for an API version, its kind.
func Subject(name string) string { return name[strings.LastIndex(name, " ")+1:] }

// About leaves out the notes that are on another of the change's subjects, as when one change removes several APIs.
func (c Citation) About(names ...string) Citation {
	c.Notes = lists.Where(c.Notes, func(note Quote) bool {
		speaksOf := func(name string) bool { return strings.Contains(note.Text, Subject(name)) }
		isOwn := func(name string) bool { return speaksOf(name) || !slices.Contains(c.Subjects, Subject(name)) }
		return slices.ContainsFunc(names, isOwn) || !slices.ContainsFunc(c.Subjects, speaksOf)
	})
	return c
}

package view

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// place is where changes show, as far as that alters them. The zero value shows them in full, each with its writer.
type place struct {
	sig        string    // of a SIG's page
	guide      *kb.Guide // the page's, or nil
	aside      bool      // among those that only carry the label of the page's SIG, or under a plan's "Everything else"
	folds      bool      // small changes take one line
	voices     voices
	highlights []*kb.Change
	heading    *kb.Change // whose title stands above it already, as its feature's heading
	linked     bool       // under a feature's heading, which has the feature's links
}

// form is what a place makes of one change. Places that give the same form share the change's HTML.
type form struct {
	guide                                                          *kb.Guide // whose wording leads, if several guides have one
	aside, small, highlighted, headed, linked, textSaid, titleSaid bool
}

func (l *language) formOf(c *kb.Change, on place) form {
	f := form{aside: on.aside, highlighted: slices.Contains(on.highlights, c), small: l.isSmall(c, on), headed: on.heading == c, linked: on.linked}
	if len(c.Wordings) > 1 || len(c.Entries) > 1 {
		f.guide = on.guide
	}
	if on.voices != (voices{}) {
		lead, hasLead := c.Lead(l.Code, f.guide, l.KB.Languages)
		title, hasTitle := c.TitleIn(l.Code, f.guide, lead.Lang)
		f.textSaid, f.titleSaid = hasLead && l.isIn(on.voices.text, lead), hasTitle && l.isIn(on.voices.frame, title)
	}
	return f
}

// suffix tells a form's key from the change's other keys.
func (f form) suffix() string {
	var suffix strings.Builder
	if f.guide != nil {
		suffix.WriteString("@" + f.guide.SIG)
	}
	for i, is := range [...]bool{f.aside, f.small, f.highlighted, f.headed, f.linked, f.textSaid, f.titleSaid} {
		if is {
			suffix.WriteString([...]string{"/aside", "/small", "/highlighted", "/headed", "/linked", "/said", "/title-said"}[i])
		}
	}
	return suffix.String()
}

func (l *language) arranging(on place) arrange.Page {
	return arrange.Page{Topics: l.Topics, Lang: l.Code, Guide: on.guide, Highlights: on.highlights, Folds: on.folds, Aside: on.aside}
}

// isSmall reports whether a change takes one line.
func (l *language) isSmall(c *kb.Change, on place) bool { return l.arranging(on).IsSmall(c) }

// keys prepares changes and returns their keys in Data.Changes.
func (l *language) keys(changes []*kb.Change, on place) []string {
	keys := make([]string, len(changes))
	for i, c := range changes {
		keys[i] = l.key(c, on)
	}
	return keys
}

func (l *language) key(c *kb.Change, on place) string {
	f := l.formOf(c, on)
	key := l.Code + "/" + c.ID() + f.suffix()
	if l.changes[key] == nil {
		l.changes[key] = func() *Change { return l.change(c, f) }
	}
	return key
}

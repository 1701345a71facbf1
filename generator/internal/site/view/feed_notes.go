package view

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/feed"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	noteTitleLength = 80
	// identifyingLength is how much of a note's opening is part of its ID. Edits after it do not announce the note again.
	identifyingLength = 40
)

// noteEntries lists the notes on a SIG's own changes, or with "", on all.
func (l *language) noteEntries(p *kb.Project, sig string) (entries []feed.Entry) {
	for _, r := range slices.Backward(p.Releases) {
		if sig == "" {
			entries = append(entries, l.entriesOf(r.Notes, r.Path()+"#impressions", l.T.Get("feed_note", "subject", releaseTitle(r)), nil)...)
		}
		for _, g := range r.Guides {
			if sig == "" || g.SIG == sig {
				title := l.T.Get("feed_note", "subject", l.guideTitle(r, g.SIG))
				entries = append(entries, l.entriesOf(g.Notes, guidePath(r, g.SIG)+"#impressions", title, nil)...)
			}
		}
		changes := slices.Concat(r.Changes, r.SectionChanges())
		if sig != "" {
			changes = r.OwnChanges(sig)
		}
		for _, c := range lists.Where(changes, func(c *kb.Change) bool { return c.Notes != nil }) {
			opening, _ := l.changeTitle(c)
			entries = append(entries, l.entriesOf(c.Notes, c.Path(), r.Version.String()+" "+l.ChangeName(c)+": "+diag.Shorten(opening, noteTitleLength), c)...)
		}
	}
	return entries
}

// entriesOf gives a note without a date its release's: the clock would make two builds differ. about may be nil.
func (l *language) entriesOf(notes []*kb.Note, path, title string, about *kb.Change) (entries []feed.Entry) {
	for _, n := range notes {
		date := cmp.Or(n.Date, n.Release.Date)
		if date == "" || n.Guide != nil && n.Guide.Draft {
			continue
		}
		id := l.absolute(path) + "/" + l.noteID(n)
		for slices.ContainsFunc(entries, func(e feed.Entry) bool { return e.ID == id }) {
			id += "-"
		}
		entries = append(entries, feed.Entry{ID: id, Title: "✏️ " + title, Date: date, URL: l.absolute(path), Body: func() feed.Body { return l.noteBody(n, about) }})
	}
	return entries
}

// noteID comes from the note alone, so that it outlasts its neighbours.
func (l *language) noteID(n *kb.Note) string {
	passage, _, _ := n.Text.In(l.Code, l.KB.Languages)
	return fmt.Sprintf("%.4x", sha256.Sum256(fmt.Appendf(nil, "%q %s %.*s", passage.By, n.Date, identifyingLength, passage.Markdown)))
}

func (l *language) noteBody(n *kb.Note, about *kb.Change) feed.Body {
	text, quoted := l.prose(n.Text, n.Release), ""
	if about != nil {
		quoted = "<blockquote>" + l.changeHTML(about) + "</blockquote>"
	}
	body := l.feedBody(quoted, l.creditedHTML(text))
	body.Lang, body.Authors = text.Lang, text.By
	return body
}

package review

import (
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Action is what happened to a note, a text or a fact.
type Action string

// The actions. Adding a language to a note changes it.
const (
	Added        Action = "added"
	Changed      Action = "changed"
	Removed      Action = "removed"
	ChangedHands Action = "credited anew" // its words are the same
	Approved     Action = "approved"
	Accepted     Action = "accepted" // it is said to have been reread
)

// Noun is what an edit is to.
type Noun string

// The nouns. A fact is any key that is not prose, and a file one that holds neither.
const (
	Note Noun = "note"
	Text Noun = "text"
	Fact Noun = "fact"
	File Noun = "file"
)

// Edit is one thing that differs.
type Edit struct {
	Action     Action
	Noun       Noun
	File       string
	Subject    string       // what it is about: the path of a change, a guide, a release or a topic
	Official   *kb.Official // of that change, where it is synced
	Passages   []Passage    // the languages that differ
	LeftBehind []Passage    // those that stayed as they were while one was reworded, where no hash will tell readers so
	Detail     string       // of a fact
}

// Passage is an edit's text in one language.
type Passage struct {
	Lang string
	kb.Passage
	Was kb.Passage
}

type writing struct {
	kb.Writing
	place string // leaves out a change's guide, so that moving its notes to another SIG is no edit
}

// writingsOf returns the prose that has a passage in a file that differs.
func writingsOf(base *kb.Base, differs func(file string) bool) (all []*writing) {
	for _, p := range base.Projects {
		for _, w := range p.Writings() {
			if slices.ContainsFunc(slices.Collect(maps.Values(w.Prose)), func(passage kb.Passage) bool { return differs(passage.File) }) {
				place := w.Subject
				if w.NoteFile != nil {
					place = w.Release.Path() + w.NoteFile.Stem
				}
				all = append(all, &writing{w, place + " " + string(w.Role)})
			}
		}
	}
	return all
}

// actionOn says what happened to a passage, or "" if nothing did.
func actionOn(was, now kb.Passage) Action {
	switch {
	case was.Markdown != "" && now.Markdown == "":
		return Removed
	case strings.TrimSpace(was.Markdown) != strings.TrimSpace(now.Markdown):
		return Changed
	case !slices.Equal(was.By, now.By) || was.Origin != now.Origin:
		return ChangedHands
	case was.BasedOn != now.BasedOn || was.Behind && !now.Behind || was.Paired != now.Paired:
		return Accepted
	}
	return ""
}

func (w *writing) resembles(other *writing) bool {
	for lang, ours := range w.Prose {
		if theirs, has := other.Prose[lang]; has && (ours.Markdown == theirs.Markdown || slices.Equal(ours.By, theirs.By)) {
			return true
		}
	}
	return w.Role != kb.AsNote || w.NoteFile != nil
}

// edits compares two states of one piece of prose, either of which may be nil.
func (w *writing) edits(was, now kb.Prose, languages []string) (edits []Edit) {
	byAction := map[Action][]Passage{}
	for _, lang := range languages {
		p, action := Passage{lang, now[lang], was[lang]}, actionOn(was[lang], now[lang])
		if action == Removed {
			p.Passage = p.Was
		} else if action == Changed && was == nil {
			action = Added
		}
		byAction[action] = append(byAction[action], p)
	}
	for _, action := range []Action{Added, Changed, ChangedHands, Accepted, Removed} {
		if passages := byAction[action]; passages != nil {
			edits = append(edits, w.edit(action, passages, byAction[""]))
		}
	}
	return edits
}

func (w *writing) edit(action Action, passages, same []Passage) Edit {
	edit := Edit{Action: action, Noun: Text, File: passages[0].File, Subject: w.Subject, Passages: passages}
	if w.Role == kb.AsNote {
		edit.Noun = Note
	}
	if w.Change != nil {
		edit.Official = w.Change.Official
	}
	if action == Changed && !w.Prose.IsPaired() && w.HasTwins() && slices.ContainsFunc(passages, func(p Passage) bool { return p.Was.Markdown != "" }) {
		edit.LeftBehind = lists.Where(same, func(p Passage) bool { return p.Markdown != "" && p.BasedOn == "" })
	}
	return edit
}

func compareProse(before, after []*writing, languages []string) (edits []Edit) {
	unclaimed := map[string][]*writing{}
	for _, w := range before {
		unclaimed[w.place] = append(unclaimed[w.place], w)
	}
	claim := func(place string, fits func(*writing) bool) kb.Prose {
		i := slices.IndexFunc(unclaimed[place], fits)
		if i < 0 {
			return nil
		}
		found := unclaimed[place][i]
		unclaimed[place] = slices.Delete(unclaimed[place], i, i+1)
		return found.Prose
	}
	// First set aside all that is the same, so that a new note is not taken for its neighbour reworded.
	for _, w := range slices.DeleteFunc(after, func(w *writing) bool {
		return nil != claim(w.place, func(was *writing) bool { return w.edits(was.Prose, w.Prose, languages) == nil })
	}) {
		edits = append(edits, w.edits(claim(w.place, w.resembles), w.Prose, languages)...)
	}
	for _, w := range lists.Where(before, func(w *writing) bool { return slices.Contains(unclaimed[w.place], w) }) {
		edits = append(edits, w.edits(w.Prose, nil, languages)...)
	}
	return edits
}

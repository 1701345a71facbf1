package content

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Anonymous is the credit of a writer whose name is not known.
const Anonymous Handle = "anonymous"

// Merged tells what became of a guide that was added to another.
type Merged struct {
	Added, Replaced int // texts
	Notes           int
	Edited          int // texts and notes
	LeftOut         []LeftOut
	Unfinished      bool // a text takes one language at a time, so the merge is to be made again
	edits           Edits
}

// Edits tells a merge which passages are not new, but rewrite one that the guide has.
type Edits struct {
	Of map[yamlfile.Text]string // the old words, by the new
	By []Handle                 // who rewrote them, if that is known
}

// LeftOut is a passage that a merge did not take.
type LeftOut struct {
	Reason string
	Text   yamlfile.Text
}

// whole is a credit that stands by itself, whatever guide it is put in.
func (s scope) whole(c Credit, lang yamlfile.Lang) Credit {
	by, origin := s.writers(c, lang)
	credit := Signed(by...)
	if by == nil {
		credit = Signed(Anonymous)
	}
	if origin == kb.Model {
		credit.Origin = yamlfile.PerLanguage[kb.Origin]{"": origin}
	}
	return credit
}

// text writes each language that the slot lacks, or has only from a model while this is a person's. It returns those.
func (m *Merged) text(into Slot, what string, from scope, credit Credit, text Prose) (written []string) {
	for _, lang := range slices.Sorted(maps.Keys(text)) {
		old, has := (*into.text)[lang]
		_, oldOrigin := into.in.writers(*into.credit, lang)
		switch signed := from.whole(credit, lang); {
		case m.edits.Of[text[lang]] != "":
			m.edit([]Slot{into}, what, lang, text[lang], signed)
		case has && kb.HashOf(old.Value) == kb.HashOf(text[lang].Value):
		case has && (oldOrigin == kb.Human || signed.originIn(lang) == kb.Model):
			m.LeftOut = append(m.LeftOut, LeftOut{fmt.Sprintf("the %s text of %s, as the guide's own differs and may be newer", lang, what), text[lang]})
		case written != nil:
			m.Unfinished = true
		default:
			into.Write(string(lang), text[lang].Value, signed)
			if written = append(written, string(lang)); has {
				m.Replaced++
			} else {
				m.Added++
			}
		}
	}
	if written != nil && into.pairing.Paired != nil {
		into.Pair() // the other language was not written from the one that gave way
	}
	return written
}

// edit writes a text into whichever slot has the words that it replaces, or that it translates.
func (m *Merged) edit(slots []Slot, what string, lang yamlfile.Lang, text yamlfile.Text, signed Credit) {
	holding := func(words string) int {
		return slices.IndexFunc(slots, func(s Slot) bool {
			return slices.ContainsFunc(slices.Collect(maps.Values(*s.text)), func(t yamlfile.Text) bool { return t.Value == words })
		})
	}
	if holding(text.Value) >= 0 {
		return
	}
	i := holding(m.edits.Of[text])
	if i < 0 {
		m.LeftOut = append(m.LeftOut, LeftOut{"an edit of " + what + ", as its old words are not in the guide's file; make it where they are", text})
		return
	}
	_, has := (*slots[i].text)[lang]
	by, origin := slots[i].in.writers(*slots[i].credit, lang)
	switch byModel := signed.originIn(lang) == kb.Model; {
	case has && origin == kb.Human && byModel:
		m.LeftOut = append(m.LeftOut, LeftOut{"an edit of " + what + ", as a model's text does not take the place of a person's", text})
		return
	case has && byModel:
		signed.By = Signed(by...).By
	case has && origin == kb.Human:
		signed = Signed(slices.Concat(by, lists.Where(m.edits.By, func(h Handle) bool { return !slices.Contains(by, h) }))...)
	case m.edits.By != nil:
		signed.By = Signed(m.edits.By...).By
	}
	slots[i].Write(string(lang), text.Value, signed)
	m.Edited++
}

// notes makes the edits among notes, and returns those that are new, each signed by itself.
func (m *Merged) notes(slots []Slot, have []Note, from scope, notes []Note) (added []Note) {
	for _, n := range notes {
		lang := slices.Min(slices.Collect(maps.Keys(n.Text)))
		if m.edits.Of[n.Text[lang]] != "" {
			m.edit(slots, "a note", lang, n.Text[lang], from.whole(n.Credit, lang))
		} else if !slices.ContainsFunc(have, func(old Note) bool { return kb.HashOf(old.Text[lang].Value) == kb.HashOf(n.Text[lang].Value) }) {
			n.Credit = from.whole(n.Credit, lang)
			added, m.Notes = append(added, n), m.Notes+1
		}
	}
	return added
}

// Merge adds another guide to this one: a person's text takes the place of a model's in that language, edits are made, and the rest stays.
func (d *Draft) Merge(other *File, edits Edits) Merged {
	m := Merged{edits: edits}
	root, from, below := d.editor.Root(), scope{}.within(other.Credit), scope{}.within(d.File.Credit)
	m.text(d.File.introSlot(d.editing), "the introduction", introScope("", other.Credit), other.Intro.Credit, other.Intro.Text)
	appendTo(d.editing, root, "notes", &d.File.Notes, m.notes(d.noteSlots(root, "notes", below, d.File.Notes), d.File.Notes, from, other.Notes))
	d.mergeSectionNotes(&m, from, other.SectionNotes)
	var added []Change
	merged := map[int]bool{}
	for _, c := range other.Changes {
		switch i := slices.IndexFunc(d.File.Changes, func(have Change) bool { return have.Key() == c.Key() }); {
		case i < 0 || merged[i] && !d.hasText(c): // a number that is cited twice is for check to report
			added = append(added, d.standalone(&m, from, c))
		case !merged[i]:
			merged[i] = true
			d.mergeChange(&m, i, from, c)
		}
	}
	d.Append(added...)
	fill(d, root, "highlights", &d.File.Highlights, other.Highlights)
	fill(d, root, "groups", &d.File.Groups, other.Groups)
	appendTo(d.editing, root, "references", &d.File.References, lists.Where(other.References, func(r Reference) bool {
		return !slices.ContainsFunc(d.File.References, func(have Reference) bool {
			return have.URL == r.URL && (r.URL != "" || have.Title.Value == r.Title.Value)
		})
	}))
	return m
}

func (d *Draft) hasText(c Change) bool {
	return slices.ContainsFunc(d.File.Changes, func(have Change) bool { return have.Key() == c.Key() && d.encode(have.Text).Equal(d.encode(c.Text)) })
}

func (d *Draft) mergeSectionNotes(m *Merged, from scope, bySection map[kb.Section][]Note) {
	node, exists := d.editor.Root().Key("section_notes")
	if d.File.SectionNotes == nil {
		d.File.SectionNotes = map[kb.Section][]Note{}
	}
	for _, section := range slices.Sorted(maps.Keys(bySection)) {
		notes := d.File.SectionNotes[section]
		slots := d.noteSlots(node, string(section), scope{}.within(d.File.Credit), notes)
		if added := m.notes(slots, notes, from, bySection[section]); exists {
			appendTo(d.editing, node, string(section), &notes, added)
		} else {
			notes = added
		}
		d.File.SectionNotes[section] = notes
	}
	if !exists && len(bySection) > 0 {
		d.editor.Root().Put("section_notes", d.encode(d.File.SectionNotes), "")
	}
}

func (d *Draft) standalone(m *Merged, from scope, c Change) Change {
	notes := m.notes(nil, nil, from.within(c.Credit), c.Notes)
	if len(c.Text) > 0 {
		c.Credit = d.signature(from.whole(c.Credit, slices.Min(slices.Collect(maps.Keys(c.Text)))), len(c.Text))
		m.Added++
	}
	c.Notes = notes
	return c
}

func (d *Draft) mergeChange(m *Merged, i int, from scope, c Change) {
	have, node := &d.File.Changes[i], d.entries[i]
	if have.Skip && c.saysAnything() {
		have.Skip = false
		node.Set("skip", d.encode(false), "")
	}
	key, slots := have.Key(), d.noteSlots(node, "notes", scope{}.within(d.File.Credit).within(have.Credit), have.Notes)
	notes := m.notes(slots, have.Notes, from.within(c.Credit), c.Notes)
	written := m.text(d.Text(i), kb.KeyName(c.Key()), from, c.Credit, c.Text)
	if hash := cmp.Or(slices.Collect(maps.Values(c.BasedOn))...); hash != "" && written != nil {
		d.Text(i).Accept(hash, written)
	}
	if have.Key() != key { // it was named by its text, and links lead to that name
		have.ID = Slug(key)
		node.Put("id", d.encode(have.ID), "")
	}
	appendTo(d.editing, node, "notes", &have.Notes, notes)
	if len(have.Title.Text) == 0 && len(c.Title.Text) > 0 {
		have.Title = c.Title
		node.Put("title", d.encode(c.Title), "")
	}
	fill(d, node, "also", &have.Also, c.Also)
	fill(d, node, "symptoms", &have.Symptoms, c.Symptoms)
	fill(d, node, "detect", &have.Detect, c.Detect)
	fill(d, node, "gates", &have.Gates, c.Gates)
	fill(d, node, "metrics", &have.Metrics, c.Metrics)
	fill(d, node, "flags", &have.Flags, c.Flags)
	fill(d, node, "settings", &have.Settings, c.Settings)
}

// fill gives a guide or a change a list of a sort that it has none of.
func fill[T any](d *Draft, node yamlfile.Node, key string, have *[]T, more []T) {
	if len(*have) == 0 {
		appendTo(d.editing, node, key, have, more)
	}
}

// MergeRelease adds an introduction and notes to a release's own file below root, by the rules of Merge.
// Without mayReplace, it refuses a file that has either already.
func MergeRelease(root string, at Location, languages []string, other *File, edits Edits, mayReplace bool) (m Merged, err error) {
	m.edits = edits
	err = rewrite(root, at.Path(), func(old []byte, exists bool) ([]byte, error) {
		if !exists && other.IsEmpty() {
			return nil, nil
		} else if !exists {
			m.Added, m.Notes = len(other.Intro.Text), len(other.Notes)
			return Marshal(at.Path(), &ReleaseFile{Format: yamlfile.CurrentFormat, Credit: other.Credit, Intro: other.Intro, Notes: other.Notes}, languages)
		}
		return editAs(at.Path(), old, languages, func(f *ReleaseFile, e editing) error {
			if len(f.Intro.Text)+len(f.Notes) > 0 && !mayReplace {
				return fmt.Errorf("%s: %w", at.Path(), fs.ErrExist)
			}
			m.text(f.introSlot(e), "the introduction", introScope("", other.Credit), other.Intro.Credit, other.Intro.Text)
			slots := e.noteSlots(e.editor.Root(), "notes", scope{}.within(f.Credit), f.Notes)
			appendTo(e, e.editor.Root(), "notes", &f.Notes, m.notes(slots, f.Notes, scope{}.within(other.Credit), other.Notes))
			return nil
		})
	})
	return m, err
}

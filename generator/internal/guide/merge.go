package guide

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/yamlfile"
)

// Anonymous is the credit of a writer whose name is not known.
const Anonymous Handle = "anonymous"

// Merged tells what became of a guide that was added to another.
type Merged struct {
	Added, Replaced int // texts
	Notes           int
	LeftOut         []LeftOut
	Unfinished      bool // a text takes one language at a time, so the merge is to be made again
}

// LeftOut is a passage that a merge did not take.
type LeftOut struct{ Reason, Text string }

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
		case has && kb.HashOf(old.Value) == kb.HashOf(text[lang].Value):
		case has && (oldOrigin == kb.Human || signed.originIn(lang) == kb.Model):
			m.LeftOut = append(m.LeftOut, LeftOut{fmt.Sprintf("the %s text of %s, as only a person's takes the place of a model's", lang, what), text[lang].Value})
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
	if written != nil && into.twins.Paired != nil {
		into.Pair() // the other language was not written from the one that gave way
	}
	return written
}

// notes returns those that are new, each signed by itself.
func (m *Merged) notes(have []Note, from scope, notes []Note) (added []Note) {
	for _, n := range notes {
		lang := slices.Min(slices.Collect(maps.Keys(n.Text)))
		if !slices.ContainsFunc(have, func(old Note) bool { return kb.HashOf(old.Text[lang].Value) == kb.HashOf(n.Text[lang].Value) }) {
			n.Credit = from.whole(n.Credit, lang)
			added, m.Notes = append(added, n), m.Notes+1
		}
	}
	return added
}

// Merge adds another guide to this one: a person's text takes the place of a model's in that language, and the rest stays.
func (d *Draft) Merge(other *File) (m Merged) {
	root, from := d.editor.Root(), scope{}.within(other.Credit)
	m.text(d.File.introSlot(d.editing), "the introduction", introScope("", other.Credit), other.Intro.Credit, other.Intro.Text)
	appendTo(d.editing, root, "notes", &d.File.Notes, m.notes(d.File.Notes, from, other.Notes))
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
	appendTo(d.editing, root, "references", &d.File.References, kb.Where(other.References, func(r Reference) bool {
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
		if added := m.notes(notes, from, bySection[section]); exists {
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
	notes := m.notes(nil, from.within(c.Credit), c.Notes)
	if len(c.Text) > 0 {
		c.Credit = d.signature(from.whole(c.Credit, slices.Min(slices.Collect(maps.Keys(c.Text)))), len(c.Text))
		m.Added++
	}
	c.Notes = notes
	return c
}

func (d *Draft) mergeChange(m *Merged, i int, from scope, c Change) {
	have, node := &d.File.Changes[i], d.entries[i]
	if have.Skip && len(c.Text)+len(c.Notes) > 0 {
		have.Skip = false
		node.Set("skip", d.encode(false), "")
	}
	written := m.text(d.Text(i), kb.KeyName(c.Key()), from, c.Credit, c.Text)
	if hash := cmp.Or(slices.Collect(maps.Values(c.BasedOn))...); hash != "" && written != nil {
		d.Text(i).Accept(hash, written)
	}
	appendTo(d.editing, node, "notes", &have.Notes, m.notes(have.Notes, from.within(c.Credit), c.Notes))
	fill(d, node, "also", &have.Also, c.Also)
	fill(d, node, "gates", &have.Gates, c.Gates)
	fill(d, node, "metrics", &have.Metrics, c.Metrics)
	fill(d, node, "flags", &have.Flags, c.Flags)
	fill(d, node, "settings", &have.Settings, c.Settings)
}

// fill gives a change facts of a sort that it has none of.
func fill[T any](d *Draft, node yamlfile.Node, key string, have *[]T, more []T) {
	if len(*have) == 0 {
		appendTo(d.editing, node, key, have, more)
	}
}

// MergeRelease adds an introduction and notes to a release's own file below root, by the rules of Merge.
// Without mayReplace, it refuses a file that has either already.
func MergeRelease(root string, at Location, languages []string, other *File, mayReplace bool) (m Merged, err error) {
	err = rewrite(root, at.Path(), func(old []byte, exists bool) ([]byte, error) {
		if !exists {
			m.Added, m.Notes = len(other.Intro.Text), len(other.Notes)
			return Marshal(at.Path(), &ReleaseFile{Format: yamlfile.CurrentFormat, Credit: other.Credit, Intro: other.Intro, Notes: other.Notes}, languages)
		}
		return editAs(at.Path(), old, languages, func(f *ReleaseFile, e editing) error {
			if len(f.Intro.Text)+len(f.Notes) > 0 && !mayReplace {
				return fmt.Errorf("%s: %w", at.Path(), fs.ErrExist)
			}
			m.text(f.introSlot(e), "the introduction", introScope("", other.Credit), other.Intro.Credit, other.Intro.Text)
			appendTo(e, e.editor.Root(), "notes", &f.Notes, m.notes(f.Notes, scope{}.within(other.Credit), other.Notes))
			return nil
		})
	})
	return m, err
}

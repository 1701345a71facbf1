package article

import (
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// sorter decides, for each passage of an article, whether it is old, new, or an edit of one in the guide.
type sorter struct {
	comparison
	*Imported
	edits content.Edits
}

// KeepEdits readies the article for a merge into the guide whose export is now. It removes from i.Guide
// all that nobody has changed, as the guide may have moved on, and returns which passages rewrite which.
func (i *Imported) KeepEdits(now Exported) content.Edits {
	s := sorter{i.compare(now), i, content.Edits{Of: map[yamlfile.Text]string{}, By: i.by}}
	if i.exported { // export wrote most of what is left out, and Unmerged names the rest
		i.Remarks = slices.DeleteFunc(i.Remarks, func(r Remark) bool { return r.LeftOut })
	}
	var keys []string // an entry without a PR is named by its text, which may be removed below
	for _, c := range i.Guide.Changes {
		keys = append(keys, c.Key())
	}
	byPlace := map[string][]piece{}
	for _, p := range lists.Where(i.pieces, piece.isPassage) {
		byPlace[p.place] = append(byPlace[p.place], p)
	}
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		fresh := lists.Where(byPlace[place], s.isNew)
		for _, p := range byPlace[place] {
			if !s.isNew(p) {
				delete(p.prose, p.lang)
			}
		}
		if len(fresh) > 0 && fresh[0].role == roleNote {
			s.sortNotes(fresh, byPlace[place])
		} else if len(fresh) > 0 {
			s.sortText(fresh[0])
		}
	}
	s.dropEmptied(keys)
	return s.edits
}

// sortText leaves a text that is no edit to the merge, which puts none in the place of a person's.
func (s sorter) sortText(p piece) {
	for _, old := range s.nowAt[p.place] {
		if s.isRemoved(old) {
			s.rewrite(old, p)
			return
		} else if s.exported && old.lang == p.lang && string(p.lang) != s.Lang {
			s.refuse(p, "it stands in for a missing translation")
		}
	}
}

// sortNotes takes the new notes of one place, and all of them. A note has no name,
// so an edit is told by the old note being gone, and where several are, by its words.
func (s sorter) sortNotes(fresh, all []piece) {
	now := s.nowAt[fresh[0].place]
	removed := lists.Where(now, s.isRemoved)
	onlyInGuide := lists.Where(now, func(q piece) bool { return s.inFirst[q.digest()]+s.inArticle[q.digest()] == 0 })
	// Those that are gone from the article, less those that the guide still has, or has in the article's new words.
	changedOnBothSides := len(lists.Where(s.first, func(d digest) bool { return d.place() == fresh[0].digest().place() })) - len(removed) - (len(all) - len(fresh))

	fresh = slices.DeleteFunc(fresh, func(p piece) bool {
		best := -1
		for i, old := range removed {
			if isAlike(old, p) && (best < 0 || overlap(old.value, p.value) > overlap(removed[best].value, p.value)) {
				best = i
			}
		}
		if best >= 0 {
			s.rewrite(removed[best], p)
			removed = slices.Delete(removed, best, best+1)
		}
		return best >= 0
	})
	for i, p := range fresh {
		switch {
		case len(fresh) == len(removed) && removed[i].by == p.by:
			s.rewrite(removed[i], p)
		case slices.ContainsFunc(removed, func(old piece) bool { return old.by == p.by }):
			s.refuse(p, "it is not clear which note it replaces")
		case changedOnBothSides > 0, slices.ContainsFunc(onlyInGuide, func(q piece) bool { return s.mayBeEditOf(q, p) }):
			s.refuse(p, "it may be an edit of a note that the guide has in other words")
		}
	}
}

func isAlike(a, b piece) bool { return similar(lettersAndDigits(a.value), lettersAndDigits(b.value)) }

// overlap counts the bytes at the start and end of two texts that are the same.
func overlap(a, b string) (n int) {
	shorter := min(len(a), len(b))
	for n < shorter && a[n] == b[n] {
		n++
	}
	for i := 1; n < shorter && a[len(a)-i] == b[len(b)-i]; i++ {
		n++
	}
	return n
}

// mayBeEditOf judges a note of the guide that the article is not known to have had.
func (s sorter) mayBeEditOf(old, p piece) bool {
	if s.exported && !s.stamped {
		return true
	}
	written := old.source[string(p.lang)]
	return isAlike(old, p) && (written.Origin != kb.Model || s.exported)
}

func (s sorter) rewrite(old, p piece) {
	text := p.text()
	switch {
	case old.source == nil:
		s.refuse(p, "the passage that it replaces does not read back as one")
		return
	case string(old.lang) == s.Lang:
	case isLatin(old.value) == isLatin(p.value):
		s.refuse(p, "it stands in for a missing translation")
		return
	default: // somebody has translated it
		delete(p.prose, p.lang)
		p.prose[yamlfile.Lang(s.Lang)] = text
	}
	s.edits.Of[text] = old.source[string(old.lang)].Markdown
}

func (s sorter) refuse(p piece, why string) {
	delete(p.prose, p.lang)
	s.Remarks = append(s.Remarks, p.remark(p.place+", as "+why))
}

// dropEmptied removes the notes and entries that have lost their words, and the facts and references that are not new.
func (s sorter) dropEmptied(keys []string) {
	f := s.Guide
	isEmpty := func(n content.Note) bool { return len(n.Text) == 0 }
	isOld := func(place, value string) bool { return !s.isNew(piece{role: roleOther, place: place, value: value}) }
	f.Notes = slices.DeleteFunc(f.Notes, isEmpty)
	for section, notes := range f.SectionNotes {
		if f.SectionNotes[section] = slices.DeleteFunc(notes, isEmpty); len(f.SectionNotes[section]) == 0 {
			delete(f.SectionNotes, section)
		}
	}
	f.References = slices.DeleteFunc(f.References, func(r content.Reference) bool { return isOld(referencePlace, referenceValue(r)) })
	var changes []content.Change
	for n, c := range f.Changes {
		key := keys[n]
		if c.PR == 0 && len(c.Text) == 0 {
			c.ID = content.Slug(key)
		}
		if !slices.ContainsFunc(factsOf(c), func(fact string) bool { return !isOld(factPlace(key), fact) }) {
			c.Also, c.Gates, c.Metrics, c.Flags, c.Settings = nil, nil, nil, nil, nil
		}
		c.Notes = slices.DeleteFunc(c.Notes, isEmpty)
		isKnown := s.stamped && (c.Skip || s.carried[key]) || len(s.nowAt[entryPlace(key)]) > 0
		if !isKnown || len(c.Text)+len(c.Notes)+len(factsOf(c)) > 0 {
			changes = append(changes, c)
		}
	}
	f.Changes = changes
}

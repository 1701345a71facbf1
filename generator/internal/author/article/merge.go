package article

import (
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// pairTranslations finds the translations that do not stand plainly under their original:
// an entry without a number right after it, or else the first item that lost its marker.
func (im *importer) pairTranslations(entries []*entry) []*entry {
	var paired []*entry
	for i := 0; i < len(entries); i++ {
		e := entries[i]
		paired = append(paired, e)
		if len(e.text) > 0 {
			continue
		}
		if i+1 < len(entries) && entries[i+1].PR == 0 && entries[i+1].place == e.place && len(entries[i+1].original) == 0 && !entries[i+1].first.facts.isEntry() {
			i++
			e.text, e.Origin = entries[i].text, entries[i].Origin
			e.absorb(entries[i])
			im.guess(entries[i].first, "took this for the translation of the entry on line %d", e.first.n)
		} else if len(e.notes) > 0 && e.notes[0].lines[0].remark && !pencilPattern.MatchString(e.notes[0].lines[0].text) && !isLatin(join(e.notes[0].lines)) {
			e.text, e.notes = e.notes[0].lines, e.notes[1:]
		}
	}
	return paired
}

func (e *entry) absorb(other *entry) {
	e.notes = append(e.notes, other.notes...)
	e.Gates, e.Metrics = append(e.Gates, other.Gates...), append(e.Metrics, other.Metrics...)
	e.Flags, e.Settings = append(e.Flags, other.Flags...), append(e.Settings, other.Settings...)
	for _, pr := range other.Also {
		if !slices.Contains(e.Also, pr) {
			e.Also = append(e.Also, pr)
		}
	}
}

// merge joins the copies of an entry that stands in several sections, and gives each entry
// the facts of its places. One number on two different entries stays, for check to report.
func (im *importer) merge(entries []*entry) []*entry {
	var merged []*entry
	byKey := map[string]*entry{}
	for _, e := range entries {
		e.letters = lettersAndDigits(join(e.original) + join(e.text))
		key := strconv.Itoa(int(e.PR))
		if e.PR == 0 {
			key = "text " + e.letters
		}
		into := byKey[key]
		switch {
		case into == nil || e.first.facts.isEntry() || e.Author != "" && into.Author != "" && e.Author != into.Author:
			into = nil
		case into.letters == e.letters:
		case into.part != e.part && similar(into.letters, e.letters):
			into.notes = append(into.notes, &note{lines: appendLines(e.original, e.text, true)})
			im.guess(e.first, "merged with the entry on line %d, and kept this other wording as a note", into.first.n)
		default:
			into = nil
		}
		if into == nil {
			if e.PR != 0 && byKey[key] != nil {
				im.guess(e.first, "kept as an entry, though the one on line %d also cites #%d", byKey[key].first.n, e.PR)
			}
			into, byKey[key], merged = e, e, append(merged, e)
		} else {
			into.absorb(e)
		}
		if into.Author == "" {
			into.Author = e.Author
		}
		im.standsAt(into, e)
	}
	return merged
}

func (im *importer) standsAt(e, copied *entry) {
	if e.Component.Value == "" {
		e.Component.Value = copied.component
	} else if copied.component != "" && copied.component != e.Component.Value {
		im.leaveOut("a second component for the entry", copied.first.with(copied.component))
	}
	switch kind := kb.Kind(copied.part); {
	case copied.part == part(kb.SectionUrgent):
		e.Urgent = new(true)
	case copied.part.isSection() && !slices.Contains(e.Kinds, kind):
		e.Kinds = append(e.Kinds, kind)
	}
}

// similar reports whether most pairs of neighbouring letters in the shorter text are in the other too.
func similar(a, b string) bool {
	const leastShare, enoughBytes = 0.6, 1000
	pairs := func(text string) map[string]bool {
		runes, set := []rune(text[:min(len(text), enoughBytes)]), map[string]bool{}
		for i := 1; i < len(runes); i++ {
			set[string(runes[i-1:i+1])] = true
		}
		return set
	}
	inA, inB, shared := pairs(a), pairs(b), 0
	for pair := range inA {
		if inB[pair] {
			shared++
		}
	}
	return shared > 0 && float64(shared) >= leastShare*float64(min(len(inA), len(inB)))
}

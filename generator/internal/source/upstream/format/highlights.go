package format

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// eachUnder passes each block that is no heading to use, with the meaning of the outermost heading that makes it prose.
func (w walker) eachUnder(blocks []block, in meaning, use func(block, meaning)) {
	for _, p := range subparts(blocks) {
		if p.heading.level == 0 {
			for _, b := range p.blocks {
				use(b, in)
			}
			continue
		}
		m := meaningOf(p.heading, w.titles)
		if m.noChanges = m.noChanges || p.heading.setting != ""; in.prose != "" {
			m = in
		}
		w.eachUnder(p.blocks, m, use)
	}
}

// addHighlightedChanges makes a change of each item that highlights or warnings list with a PR, unless an entry has that PR.
// The prose stays whole.
func (w walker) addHighlightedChanges(blocks []block) {
	have := map[int]bool{0: true}
	for _, entry := range w.release.Entries {
		for _, pr := range append(entry.Also, entry.PR) {
			have[pr] = true
		}
	}
	w.eachUnder(blocks, meaning{}, func(b block, in meaning) {
		if in.prose != kb.Themes && in.prose != kb.Warning || in.noChanges || len(b.text) > maxEntryBytes {
			return
		}
		for _, entry := range w.entries(b) {
			if !have[entry.PR] {
				w.addEntry(w.release, entry)
			}
		}
	})
}

// hasListInProse reports whether a table, or a list under a heading of prose, could have held a release's changes.
func (w walker) hasListInProse(blocks []block) (found bool) {
	w.eachUnder(blocks, meaning{}, func(b block, in meaning) {
		listed := b.isItem && in.prose != "" && in.prose != kb.Security
		found = found || !in.noChanges && !in.notInLists && (listed || strings.Contains(b.text, "--|") || strings.Contains(b.text, "-- |"))
	})
	return found
}

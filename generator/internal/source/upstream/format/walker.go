package format

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// walker reads the parts of one release. Every block ends up in an entry, in a section or in the report.
type walker struct {
	*Result
	release *kb.OfficialRelease
	titles  []title
	// entries reads a block under a heading of entries. It returns none for a block that is prose.
	entries func(b block) []kb.Official
	// isEntryList judges a part whose heading says nothing.
	isEntryList func(part) bool
	// components is set if such a heading names the component of its entries.
	components bool
}

// place is the heading that some blocks stand right under.
type place struct {
	title     string
	component bool
}

func (w walker) walk(blocks []block, outer meaning, at place) {
	parts := subparts(blocks)
	for _, p := range parts {
		m := w.meaningAmong(p, parts)
		own := place{p.heading.title, w.components && len(p.heading.title) <= config.MaxNameLength && (m == meaning{} || m.dependencies)}
		switch {
		case m.omitted != "":
			w.omit(m.omitted, w.release.Version, p.blocks)
		case m.prose != "":
			w.addProse(w.release, p, m.prose)
		case p.heading.level == 0:
			w.addBlocks(p, outer, at)
		case p.heading.setting != "": // it outranks a heading of dependencies too
			w.walk(p.blocks, m.under(meaning{kind: outer.kind, urgent: outer.urgent, component: outer.component}), own)
		case m != meaning{}:
			w.walk(p.blocks, m.under(outer), own)
		case !outer.listsEntries() && w.isEntryList(p):
			w.walk(p.blocks, meaning{entries: true}, own)
		default:
			w.walk(p.blocks, outer, own)
		}
	}
}

// meaningAmong settles the headings whose meaning depends on what stands under or beside them.
func (w walker) meaningAmong(p part, siblings []part) meaning {
	hasPR := func(b block) bool {
		return len(b.text) <= maxEntryBytes && slices.ContainsFunc(w.entries(b), func(entry kb.Official) bool { return entry.PR != 0 })
	}
	switch m := meaningOf(p.heading, w.titles); {
	case m.notInLists && !slices.ContainsFunc(p.blocks, hasPR), m.summary && slices.ContainsFunc(siblings, w.listsEntries):
		return meaning{prose: kb.Information}
	case m.notInLists:
		return meaning{}
	case m.summary:
		return meaning{entries: true}
	default:
		return m
	}
}

// listsEntries reports whether a part has a heading, and items that are entries for certain or for want of another meaning.
func (w walker) listsEntries(p part) bool {
	m := meaningOf(p.heading, w.titles)
	return p.heading.level > 0 && (m.listsEntries() || m == meaning{}) && p.items() != nil
}

// addBlocks reads blocks that hold no heading.
func (w walker) addBlocks(p part, in meaning, at place) {
	var prose []block
	listed := in.listsEntries() || w.isEntryList(p)
	if at.component {
		in.component = cmp.Or(in.component, at.title)
	}
	for _, b := range p.blocks {
		if w.oversized(w.release, b.text, b.line) {
			continue
		}
		if w.components && isDependency(b, in.dependencies) {
			w.omit(reasonDependencies, w.release.Version, []block{b})
			continue
		}
		var entries []kb.Official
		if listed {
			entries = w.entries(b)
		}
		for _, entry := range entries {
			entry.Line = b.line
			w.addEntry(w.release, in.apply(entry))
		}
		if entries == nil {
			prose = append(prose, b)
		}
	}
	section := kb.OfficialSection{Type: kb.Information, Title: at.title, Text: markdownOf(prose)}
	if in.urgent || in.kind == kb.KindBreaking || in.kind == kb.KindDeprecation {
		section.Type = kb.Warning
	}
	w.addSection(w.release, section)
}

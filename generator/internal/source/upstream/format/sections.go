package format

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const (
	reasonOutside = "text outside any release"
	reasonPointer = "lines that only lead to something else"
)

// onlyALink is a line such as the one that opens each release of some changelogs.
var onlyALink = regexp.MustCompile(`^\[[^\[\]]*\]\(\S*\)$`)

// addProse keeps a part as sections: one for its own text, and one for each of its headings.
func (r *Result) addProse(release *kb.OfficialRelease, p part, of kb.SectionType) {
	inner := subparts(p.blocks)
	if of == kb.Security { // an advisory's own headings can be at its level
		inner = splitAt(p.blocks, func(heading, _ block) bool { return cveInText.MatchString(heading.text) })
	}
	if cveInText.MatchString(p.heading.text) {
		inner = []part{{blocks: p.blocks}}
	}
	if len(inner) > 1 && inner[0].heading.level == 0 && len(inner[0].blocks) == 1 && strings.HasSuffix(inner[0].blocks[0].text, ":") {
		r.omit(reasonPointer, release.Version, inner[0].blocks)
		inner = inner[1:]
	}
	for _, sub := range inner {
		title := cmp.Or(sub.title(), p.title())
		// A heading with nothing under it can say all that there is to say.
		r.addSection(release, kb.OfficialSection{Type: of, Title: title, Text: cmp.Or(markdownOf(sub.blocks), sub.heading.text)})
	}
}

func (r *Result) addSection(release *kb.OfficialRelease, section kb.OfficialSection) {
	if r.oversized(release, section.Text) {
		return
	}
	if section.Text = cleanSection(section.Text); section.Text == "" {
		return
	}
	if section.Title == "" && onlyALink.MatchString(section.Text) {
		r.leaveOutText(reasonPointer, Excerpt(release.Version, section.Text), section.Text)
		return
	}
	if n := len(release.Sections); n > 0 && release.Sections[n-1].Title == section.Title && release.Sections[n-1].Type == section.Type {
		release.Sections[n-1].Text += "\n\n" + section.Text
		return
	}
	release.Sections = append(release.Sections, section)
	if advisory, ok := advisoryIn(section, release); ok {
		r.Advisories = append(r.Advisories, advisory)
	}
}

// omit reports each item of some blocks, and what else they hold as one.
func (r *Result) omit(reason string, v kb.Version, blocks []block) {
	var rest []block
	for _, b := range blocks {
		if b.isItem {
			r.leaveOutText(reason, Excerpt(v, b.text), b.text)
		} else if b.level == 0 {
			rest = append(rest, b)
		}
	}
	if rest != nil {
		r.leaveOutText(reason, Excerpt(v, rest[0].text), markdownOf(rest))
	}
}

// omitOutside reports a stretch of a file that belongs to no release, such as its preface or its table of contents.
func (r *Result) omitOutside(file File, p part) {
	if p.blocks != nil {
		start := diag.Shorten(strings.Join(strings.Fields(diag.Shorten(cmp.Or(p.heading.text, p.blocks[0].text), 2*excerptLength)), " "), excerptLength)
		r.leaveOutText(reasonOutside, path.Base(file.Path)+" "+start, markdownOf(p.blocks))
	}
}

// walker reads the parts of one release. Every block ends up in an entry, in a section or in the report.
type walker struct {
	*Result
	release *kb.OfficialRelease
	titles  []title
	// entries reads a block under a heading of entries. It returns none for a block that is prose.
	entries func(b block, heading string) []kb.Official
	// isEntryList judges a part whose heading says nothing.
	isEntryList func(part) bool
}

func (w walker) walk(blocks []block, outer meaning, outerTitle string) {
	for _, p := range subparts(blocks) {
		m := meaningOf(p.heading.text, w.titles)
		switch {
		case m.omitted != "":
			w.omit(m.omitted, w.release.Version, p.blocks)
		case m.prose != "":
			w.addProse(w.release, p, m.prose)
		case p.heading.level == 0:
			w.addBlocks(p, outer, outerTitle)
		case m != meaning{}:
			w.walk(p.blocks, m.under(outer), p.title())
		case outer.listsEntries():
			w.walk(p.blocks, outer, p.title())
		case w.isEntryList(p):
			w.walk(p.blocks, meaning{entries: true}, p.title())
		default:
			w.walk(p.blocks, outer, p.title())
		}
	}
}

// addBlocks reads blocks that hold no heading.
func (w walker) addBlocks(p part, in meaning, heading string) {
	var prose []block
	listed := in.listsEntries() || w.isEntryList(p)
	for _, b := range p.blocks {
		if w.oversized(w.release, b.text) {
			continue
		}
		var entries []kb.Official
		if listed {
			entries = w.entries(b, heading)
		}
		for _, entry := range entries {
			w.addEntry(w.release, in.apply(entry))
		}
		if entries == nil {
			prose = append(prose, b)
		}
	}
	section := kb.OfficialSection{Type: kb.Information, Title: heading, Text: markdownOf(prose)}
	if in.urgent || in.kind == kb.KindBreaking || in.kind == kb.KindDeprecation {
		section.Type = kb.Warning
	}
	w.addSection(w.release, section)
}

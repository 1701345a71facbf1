package article

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// piece is one thing that an article says, as import reads it. Articles are compared by their pieces,
// so that a note typed with :pencil: equals the same note as export writes it.
type piece struct {
	role  role
	place string // as a message names it: "a note on #203"
	value string // what is compared
	line  int
	shown string // what a message quotes

	// Only a passage has these.
	lang   yamlfile.Lang
	prose  content.Prose // where the imported guide holds it
	by     string        // a note's own signature
	source kb.Prose      // what export wrote it from
}

type role int

const (
	roleText  role = iota // an introduction or a change's text, of which a place has one
	roleNote              // a passage of which a place may have many
	roleOther             // a fact, a reference, or lines that import leaves out
	roleMark              // a heading, 🤖 or signature. Export spells new ones its own way, so only a removed one is an edit
	roleEntry             // an entry's section, citation and comment. Export restores missing ones, so only a new one is an edit
)

const (
	introPlace     = "the introduction"
	referencePlace = "a reference"
	generatedPlace = "text in a part that export writes anew each time"
	wholeGuide     = "the whole guide"
)

func entryPlace(key string) string    { return "the entry " + kb.KeyName(key) }
func textPlace(key string) string     { return "the text of " + kb.KeyName(key) }
func factPlace(key string) string     { return "a fact of " + kb.KeyName(key) }
func notePlace(subject string) string { return "a note on " + subject }

func sectionName(s kb.Section) string { return "the section " + string(s) }

func (p piece) isPassage() bool { return p.role == roleText || p.role == roleNote }

func (p piece) text() yamlfile.Text { return p.prose[p.lang] }

func (p piece) remark(reason string) Remark {
	return Remark{Line: p.line, LeftOut: true, Reason: reason, Text: p.shown}
}

func (im *importer) record(r role, place, value string, at line) {
	im.pieces = append(im.pieces, piece{role: r, place: place, value: value, line: at.n, shown: at.text})
}

func (im *importer) recordPassage(r role, place string, prose content.Prose, by []content.Handle) {
	for _, lang := range slices.Sorted(maps.Keys(prose)) {
		text := prose[lang]
		im.pieces = append(im.pieces, piece{role: r, place: place, value: text.Value, line: text.Line, shown: text.Value, lang: lang, prose: prose, by: asJSON(by)})
	}
}

func (im *importer) recordHeading(b block) { im.record(roleMark, "a heading", b.title, b.lines[0]) }

// recordGenerated takes a line that export writes anew each time.
func (im *importer) recordGenerated(l line) {
	what := l.facts.Of
	if what == ofMark {
		what = "warning"
	}
	im.record(roleOther, "a "+what+" that export writes anew each time", strings.TrimSpace(l.text), l)
}

func (im *importer) recordEntry(e *entry) {
	key, carried := e.Key(), ""
	if f := e.first.facts; f.isEntry() {
		carried = asJSON([]any{e.part, e.cited, f})
		im.carried[key] = true
	}
	im.record(roleEntry, entryPlace(key), carried, e.first)
	im.record(roleMark, "the mark on "+textPlace(key), e.mark, e.first)
	im.recordPassage(roleText, textPlace(key), e.Text, nil)
	for _, fact := range factsOf(e.Change) {
		im.record(roleOther, factPlace(key), fact, e.first.with(fact))
	}
}

// factsOf lists a change's further PRs and the items of detail.go, as export writes them.
func factsOf(c content.Change) []string {
	var facts []string
	for _, pr := range c.Also {
		facts = append(facts, kb.KeyName(content.Change{PR: pr}.Key()))
	}
	return append(facts, detailItems(&kb.Entry{Facts: c.Facts()})...)
}

func referenceValue(r content.Reference) string { return link(r.Title.Value, string(r.URL)) }

func asJSON(value any) string {
	data, _ := json.Marshal(value) // plain data; and it escapes < and >, so nothing can end a comment
	return string(data)
}

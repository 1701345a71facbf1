package content

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Parse reads a guide from its saved bytes. With findings, the file holds what could be read.
func Parse(name string, data []byte, languages []string) (*File, diag.List) {
	f, doc := parse[File](name, data, languages)
	return f, doc.Findings
}

func parse[T any](name string, data []byte, languages []string) (*T, *yamlfile.Document) {
	f := new(T)
	doc := yamlfile.Parse(name, data)
	doc.Decode(languages, f)
	if checked, ok := any(f).(interface{ check(*yamlfile.Document) }); ok {
		checked.check(doc)
	}
	doc.Findings.Sort()
	return f, doc
}

// check applies the rules that span several keys. It passes over an item that already has a finding.
func (f *File) check(doc *yamlfile.Document) {
	reported := map[int]bool{}
	for _, finding := range doc.Findings {
		reported[finding.Line] = true
	}
	clean := func(pos yamlfile.Pos) bool {
		for _, line := range pos.Keys {
			if reported[line] {
				return false
			}
		}
		return pos.Line != 0 && !reported[pos.Line] // without a line, it was no mapping
	}
	notes := slices.Clone(f.Notes)
	for _, section := range kb.Section("").Values() {
		notes = append(notes, f.SectionNotes[section]...)
	}
	for _, c := range f.Changes {
		notes = append(notes, c.Notes...)
		checkSymptoms(doc, c.Symptoms)
		switch {
		case !clean(c.Pos):
		case c.PR != 0 && c.ID != "":
			doc.Errorf(c.LineOf("id"), "wrong-value", "keep pr and remove id", "a change has either pr or id, not both")
		case c.PR == 0 && c.slug() == "":
			doc.Errorf(c.Line, "missing-key", "add pr:, or id: where there is no PR", "the change has no pr, id or text")
		case c.Skip && c.saysAnything():
			doc.Errorf(c.LineOf("skip"), "lost-text", "remove skip, or the text and notes", "a skipped change's text and notes would show nowhere")
		}
	}
	for _, n := range notes {
		if len(n.Text) == 0 && clean(n.Pos) {
			reportEmpty(doc, n)
		}
	}
	for _, g := range f.Groups {
		if (len(g.Title) == 0 || len(g.Changes) == 0) && clean(g.Pos) {
			doc.Errorf(g.Line, "missing-key", "write title: {ja: …} and changes: [128184]", "a group needs a title and changes")
		}
	}
	checkHighlights(doc, f.Highlights)
}

func reportEmpty(doc *yamlfile.Document, n Note) {
	doc.Errorf(n.Line, "missing-key", "write it under a language key such as ja: |, or remove it", "the note has no text")
}

func parseRelease(at Location, data []byte, languages []string) (kb.ReleaseInfo, diag.List) {
	f, doc := parse[ReleaseFile](at.Path(), data, languages)
	below := scope{file: at.Path()}.within(f.Credit)
	info := kb.ReleaseInfo{
		File: at.Path(), Project: at.Project, Version: at.Version,
		Date: string(f.Date), Draft: f.Draft, Ignore: f.Ignore, Notes: below.notes(f.Notes, nil),
		Intro: introScope(at.Path(), f.Credit).prose(f.Intro.Credit, f.Intro.Text, f.Pairing),
	}
	for _, n := range lists.Where(f.Notes, func(n Note) bool { return len(n.Text) == 0 && !doc.HasErrorAt(n.Line) }) {
		reportEmpty(doc, n)
	}
	checkHighlights(doc, f.Highlights)
	info.Highlights = below.highlights(f.Highlights)
	return info, doc.Findings
}

func checkHighlights(doc *yamlfile.Document, highlights []Highlight) {
	for _, h := range highlights {
		if (h.PR == 0) == (h.ID == "") && h.Line != 0 && !doc.HasErrorAt(h.Line) && !doc.HasErrorAt(h.LineOf("pr")) {
			doc.Errorf(h.Line, "missing-key", "give pr:, or id: where there is no PR", "a highlight names one change")
		}
	}
}

// saysAnything reports whether a change holds what `skip` would hide.
func (c Change) saysAnything() bool {
	return len(c.Title.Text)+len(c.Text)+len(c.Notes)+len(c.Symptoms)+len(c.Detect) > 0
}

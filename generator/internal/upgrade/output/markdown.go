package output

import (
	"fmt"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Markdown returns the plan as a checklist. Folded sections are only counted, unless all is set.
func (f Formatter) Markdown(p *plan.Plan, all bool) string {
	paragraphs := []string{"# " + escape.Text(f.title(p)), escape.Text(f.summary(p))}
	for _, text := range f.background(p) {
		paragraphs = append(paragraphs, escape.Text(text))
	}
	for _, notice := range f.Notices(p) {
		paragraphs = append(paragraphs, "> "+escape.Text(notice))
	}
	for i, text := range paragraphs {
		paragraphs[i] = diag.Printable(text)
	}
	for _, s := range f.outline(p) {
		switch paragraphs = append(paragraphs, diag.Printable(strings.Repeat("#", s.level)+" "+s.title)); {
		case s.size() == 0:
		case s.folded && !all:
			paragraphs = append(paragraphs, f.say("folded", "n", s.size()))
		default:
			paragraphs = append(paragraphs, strings.Join(f.markdownItems(s, all), "\n"))
		}
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

// markdownItems returns a list item for each row of a section.
func (f Formatter) markdownItems(s section, all bool) (items []string) {
	task := func(text string, details ...string) {
		item := "- [ ] " + diag.Printable(text)
		for _, detail := range details {
			item += "\n  - " + diag.Printable(detail)
		}
		items = append(items, item)
	}
	for _, c := range s.changes {
		task(f.linked(c), f.matchLines(c.Matches, all)...)
	}
	for _, found := range s.findings {
		task(escape.Code(f.Where(found.Finding))+" "+escape.Text(f.Problem(found.Finding)), f.findingLines(found)...)
	}
	for _, a := range s.apis {
		task(escape.Code(apiName(a)) + ": " + escape.Text(f.apiSentence(a)))
	}
	for _, g := range s.gates {
		task(escape.Code(g.Name) + ": " + f.gateSentence(g))
	}
	for _, n := range s.names {
		task(escape.Code(n.Name) + ": " + escape.Text(f.nameSentence(n)))
	}
	for _, prose := range s.prose {
		task(f.link(escape.Text(f.proseLabel(prose)), prose.Path, prose.Text))
	}
	for _, e := range s.cves {
		items = append(items, "- "+diag.Printable(f.link(e.ID, e.Path, f.exposure(e))))
	}
	return items
}

func (f Formatter) link(label, path, text string) string {
	return fmt.Sprintf("[%s](<%s>) %s", label, f.Root+path, escape.Text(text))
}

func (f Formatter) linked(c plan.Change) string {
	return f.link(label(c), c.Path, c.Text+parenthesised(f.tags(c)))
}

func (f Formatter) matchLines(matches []plan.Match, all bool) (lines []string) {
	for _, m := range listed(matches, all) {
		lines = append(lines, escape.Code(m.Use.Place.String())+" "+escape.Text(f.mention(m)))
	}
	if more := len(matches) - len(lines); more > 0 {
		lines = append(lines, f.say("more", "n", more))
	}
	return lines
}

func (f Formatter) findingLines(found finding) (lines []string) {
	if text := spelling(found.Finding); text != "" {
		lines = append(lines, escape.Code(text))
	}
	for _, c := range found.cited {
		if lines = append(lines, f.linked(c.Change)); c.note != nil {
			lines = append(lines, "✏️ "+escape.Text(f.Quoted(c.note)))
		}
	}
	return lines
}

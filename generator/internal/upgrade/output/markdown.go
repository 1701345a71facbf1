package output

import (
	"fmt"
	"slices"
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
		items := []string{f.say("folded", "n", len(s.Rows))}
		if !s.Folded || all {
			items = nil
			for _, row := range s.Rows {
				items = append(items, f.markdownItem(row, all))
			}
		}
		paragraphs = append(paragraphs, diag.Printable("## "+s.Title), strings.Join(items, "\n"))
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

func (f Formatter) markdownItem(row Row, all bool) string {
	item := "- " + strings.Join(append(when(row.Tick != "", "[ ]"), markdownLine(row.Line)), " ")
	for _, line := range slices.Concat(f.listed(row.Places, all), row.Details) {
		item += "\n  - " + markdownLine(line)
	}
	return item
}

func markdownLine(line Line) string {
	label := ""
	switch {
	case line.IsNote:
		label = "✏️"
	case line.Label != "" && line.URL != "":
		label = fmt.Sprintf("[%s](<%s>)", strings.ReplaceAll(escape.Text(line.Label), `\#`, "#"), line.URL)
	case line.Label != "":
		label = escape.Code(line.Label)
	}
	return diag.Printable(strings.TrimSpace(label + " " + escape.Text(strings.TrimSpace(line.Text+parenthesised(line.Tags)))))
}

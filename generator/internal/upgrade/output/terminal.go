package output

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Terminal says how to lay out text.
type Terminal struct {
	Width int // 0 leaves lines whole, for grep
	Color bool
	All   bool // list the folded sections too
}

const bold, dim, red, yellow = "1", "2", "31", "33"

var severityStyles = map[check.Severity]string{check.Blocker: red, check.Warning: yellow}

// screen writes a plan as text.
type screen struct {
	Formatter
	Terminal
	strings.Builder
}

// Text returns the plan for a terminal.
func (f Formatter) Text(p *plan.Plan, t Terminal) string {
	out := &screen{Formatter: f, Terminal: t}
	if p.Input != nil {
		out.line(bold, "", f.title(p)+": "+f.summary(p))
	} else {
		out.line(bold, "", f.title(p))
		out.line("", "", f.summary(p))
	}
	for _, text := range f.background(p) {
		out.line("", "", text)
	}
	for _, notice := range f.Notices(p) {
		out.line(yellow, "! ", notice)
	}
	wasFolded := false
	for _, s := range f.outline(p) {
		if !s.Folded || t.All || !wasFolded {
			out.WriteString("\n")
		}
		wasFolded = s.Folded
		title := fmt.Sprintf("== %s (%d) ==", s.Title, len(s.Rows))
		if s.Folded && !t.All {
			out.line(dim, "", title+" "+f.say("use_all"))
			continue
		}
		out.line(bold, "", title)
		for _, row := range s.Rows {
			out.row(row)
		}
	}
	out.WriteString("\n")
	out.line(dim, "", f.say("see_page", "url", f.pageURL(p)))
	return out.String()
}

func (out *screen) line(style, indent, text string) {
	for i, part := range wrap(diag.Printable(text), out.Width-len(indent)) {
		if out.Color && style != "" {
			part = "\x1b[" + style + "m" + part + "\x1b[0m"
		}
		if i == 1 {
			indent = strings.Repeat(" ", len(indent))
		}
		out.WriteString(indent + part + "\n")
	}
}

func (out *screen) row(row Row) {
	if slices.Contains([]string{"api", "name", "gate", "cve", "prose"}, row.Kind) {
		row.Label += ":"
	}
	out.line(severityStyles[row.Severity], "  - ", plainLine(row.Line))
	for _, place := range out.listed(row.Places, out.All) {
		if place.Label != "" && place.Text != "" {
			place.Label += ":"
		}
		out.line("", "      ", plainLine(place))
	}
	for _, detail := range row.Details {
		out.line("", "    > ", plainLine(detail))
	}
}

func plainLine(line Line) string {
	return strings.Join(slices.Concat(when(line.IsNote, "✏️"), when(line.Label != "", line.Label), when(line.Text != "", line.Text)), " ") + parenthesised(line.Tags)
}

// wrap breaks text at spaces and before wide letters, to fit in columns. A longer word stays whole.
func wrap(text string, columns int) (lines []string) {
	start, breakAt, used, sinceBreak := 0, 0, 0, 0
	for i, r := range text {
		size := 1
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			size = 2
		}
		if r == ' ' || size == 2 && !strings.ContainsRune("、。」）ー", r) {
			breakAt, sinceBreak = i, 0
		}
		used, sinceBreak = used+size, sinceBreak+size
		if columns > 0 && used > columns && breakAt > start {
			lines = append(lines, strings.TrimSpace(text[start:breakAt]))
			start, used = breakAt, sinceBreak
		}
	}
	return append(lines, strings.TrimSpace(text[start:]))
}

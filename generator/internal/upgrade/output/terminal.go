package output

import (
	"fmt"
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

// maxBriefRunes is how much of a change's text shows unless it is urgent or matches.
const maxBriefRunes = 240

const bold, dim, red, yellow = "1", "2", "31", "33"

var severityStyles = map[check.Severity]string{check.Blocker: red, check.Warning: yellow}

// screen writes a plan as text.
type screen struct {
	Formatter
	Terminal
	strings.Builder
	plan *plan.Plan
}

// Text returns the plan for a terminal.
func (f Formatter) Text(p *plan.Plan, t Terminal) string {
	out := &screen{Formatter: f, Terminal: t, plan: p}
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
	for _, s := range f.outline(p) {
		out.WriteString("\n")
		title := s.title
		if s.size() > 0 {
			title += fmt.Sprintf(" (%d)", s.size())
		}
		if s.level == 2 {
			title = "== " + title + " =="
		}
		if s.folded && !t.All {
			out.line(dim, "", title+": "+f.say("use_all"))
			continue
		}
		out.line(bold, "", title)
		out.section(s)
	}
	out.WriteString("\n")
	out.line(dim, "", f.say("see_page", "url", fmt.Sprintf("%s%s/upgrade/?from=%s&to=%s", f.Root, p.Project, p.From, p.To)))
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

func (out *screen) item(text string, matches ...plan.Match) {
	out.line("", "  - ", text)
	shown := listed(matches, out.All)
	for _, m := range shown {
		out.line("", "    > ", m.Use.Place.String()+": "+out.mention(m))
	}
	if len(matches) > len(shown) {
		out.line(dim, "    > ", out.say("more", "n", len(matches)-len(shown)))
	}
}

func (out *screen) described(c plan.Change) string {
	return label(c) + " " + c.Text + parenthesised(out.tags(c))
}

func (out *screen) section(s section) {
	for _, c := range s.changes {
		if (c.Group != plan.First || out.plan.Input != nil) && c.Matches == nil && !out.All {
			c.Text = diag.Shorten(c.Text, maxBriefRunes)
		}
		out.item(out.described(c), c.Matches...)
	}
	for _, found := range s.findings {
		out.line(severityStyles[found.Severity], "  - ", out.Where(found.Finding)+": "+out.Problem(found.Finding))
		if text := spelling(found.Finding); text != "" {
			out.line(dim, "      ", text)
		}
		for _, c := range found.cited {
			if out.line("", "    > ", out.described(c.Change)); c.note != nil {
				out.line("", "    > ", "✏️ "+out.Quoted(c.note))
			}
		}
	}
	for _, a := range s.apis {
		out.item(apiName(a) + ": " + out.apiSentence(a))
	}
	for _, g := range s.gates {
		out.item(g.Name + ": " + out.gateSentence(g))
	}
	for _, n := range s.names {
		out.item(n.Name + ": " + out.nameSentence(n))
	}
	for _, p := range s.prose {
		out.item(out.proseLabel(p) + ": " + p.Text)
	}
	for _, e := range s.cves {
		out.item(e.ID + ": " + out.exposure(e))
	}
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

package upgrade

import (
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"github.com/enpitsu-kb/enpitsu/generator/internal/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/verdict"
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

// screen writes a plan as text.
type screen struct {
	Wording
	Terminal
	strings.Builder
	plan  *Plan
	shown map[string]bool // the changes that a finding has cited
}

// Text returns the plan for a terminal.
func (w Wording) Text(plan *Plan, t Terminal) string {
	out := &screen{Wording: w, Terminal: t, plan: plan, shown: map[string]bool{}}
	if plan.Input != nil {
		out.line(bold, "", w.title(plan)+": "+w.summary(plan))
	} else {
		out.line(bold, "", w.title(plan))
		out.line("", "", w.summary(plan))
	}
	for _, text := range w.outlook(plan) {
		out.line("", "", text)
	}
	for _, notice := range w.Notices(plan) {
		out.line(yellow, "! ", notice)
	}
	for _, s := range w.outline(plan) {
		out.WriteString("\n")
		title := s.title
		if s.size() > 0 {
			title += fmt.Sprintf(" (%d)", s.size())
		}
		if s.level == 2 {
			title = "== " + title + " =="
		}
		if s.folded && !t.All {
			out.line(dim, "", title+": "+w.say("use_all"))
			continue
		}
		out.line(bold, "", title)
		out.section(s)
	}
	out.WriteString("\n")
	out.line(dim, "", w.say("see_page", "url", fmt.Sprintf("%s%s/upgrade/?from=%s&to=%s", w.Root, plan.Project, plan.From, plan.To)))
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

func (out *screen) item(text string, matches ...Match) {
	out.line("", "  - ", text)
	listed := listedOf(matches, out.All)
	for _, m := range listed {
		out.line("", "    > ", place(m.Use)+": "+out.mention(m))
	}
	if len(matches) > len(listed) {
		out.line(dim, "    > ", out.say("more", "n", len(matches)-len(listed)))
	}
}

func (out *screen) described(c Change) string {
	return label(c) + " " + c.Text + parenthesised(out.tags(c))
}

func (out *screen) section(s section) {
	for _, c := range s.changes {
		if (c.Group != First || out.plan.Input != nil) && c.Effect == "" && !out.All {
			c.Text = diag.Shorten(c.Text, maxBriefRunes)
		}
		out.item(out.described(c), c.Matches...)
	}
	for i, f := range s.findings {
		out.line(map[verdict.Severity]string{verdict.Blocker: red, verdict.Warning: yellow}[f.Severity], "  - ", out.Where(f)+": "+out.Problem(f))
		if text := spelling(f); text != "" {
			out.line(dim, "      ", text)
		}
		for _, id := range citedAfter(s.findings, i, out.shown) {
			out.line("", "    > ", out.described(out.plan.Citations[id].change()))
			if note := out.plan.Citations[id].Note; note != nil {
				out.line("", "    > ", "✏️ "+out.quoted(note))
			}
		}
	}
	for _, a := range s.apis {
		out.item(apiName(a) + ": " + out.fate(a))
	}
	for _, g := range s.gates {
		out.item(g.Name + ": " + out.course(g))
	}
	for _, n := range s.names {
		out.item(n.Name + ": " + out.going(n))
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

package upgrade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/scan"
)

func place(use scan.Use) string { return use.File + ":" + strconv.Itoa(use.Line) }

func label(c Change) string {
	if c.PR == 0 {
		return c.Release.String()
	}
	return fmt.Sprintf("%s #%d", c.Release, c.PR)
}

func apiName(a APIChange) string {
	return strings.TrimSpace(a.APIVersion + " " + strings.Join(a.Kinds, ", "))
}

func (w Wording) mention(m Match) string {
	return w.say("effect_named", "name", strings.TrimSpace(m.Name+" "+m.Kind))
}

func listedOf(matches []Match, all bool) []Match {
	matches = slices.SortedFunc(slices.Values(matches), func(a, b Match) int { return a.position - b.position })
	if all {
		return matches
	}
	return matches[:min(len(matches), maxListed)]
}

func parenthesised(tags []string) string {
	if len(tags) == 0 {
		return ""
	}
	return " (" + strings.Join(tags, "; ") + ")"
}

// checklist writes a plan as Markdown. themes/pencil/assets/upgrade/markdown.ts is its twin.
type checklist struct {
	Wording
	strings.Builder
	plan  *Plan
	all   bool
	shown map[string]bool // the changes that a finding has cited
}

// Markdown returns the plan as a checklist. Folded sections are only counted, unless all is set.
func (w Wording) Markdown(plan *Plan, all bool) string {
	c := &checklist{Wording: w, plan: plan, all: all, shown: map[string]bool{}}
	c.line("# %s", markup.Escape(w.title(plan)))
	c.paragraph(markup.Escape(w.summary(plan)))
	for _, text := range w.outlook(plan) {
		c.paragraph(markup.Escape(text))
	}
	for _, notice := range w.Notices(plan) {
		c.paragraph("> " + markup.Escape(notice))
	}
	for _, s := range w.outline(plan) {
		switch c.paragraph(strings.Repeat("#", s.level) + " " + s.title); {
		case s.size() == 0:
		case s.folded && !all:
			c.paragraph(w.say("folded", "n", s.size()))
		default:
			c.line("")
			c.section(s)
		}
	}
	return c.String()
}

func (c *checklist) line(format string, args ...any) {
	c.WriteString(diag.Printable(fmt.Sprintf(format, args...)) + "\n")
}

func (c *checklist) paragraph(text string) {
	c.line("")
	c.line("%s", text)
}

func (c *checklist) item(text string, matches ...Match) {
	c.line("- [ ] %s", text)
	listed := listedOf(matches, c.all)
	for _, m := range listed {
		c.line("  - %s %s", markup.CodeSpan(place(m.Use)), markup.Escape(c.mention(m)))
	}
	if len(matches) > len(listed) {
		c.line("  - %s", c.say("more", "n", len(matches)-len(listed)))
	}
}

func (c *checklist) linked(change Change) string {
	return fmt.Sprintf("[%s](<%s>) %s", label(change), c.Root+change.Path, markup.Escape(change.Text+parenthesised(c.tags(change))))
}

func (c *checklist) section(s section) {
	for _, change := range s.changes {
		c.item(c.linked(change), change.Matches...)
	}
	for i, f := range s.findings {
		c.item(markup.CodeSpan(c.Where(f)) + " " + markup.Escape(c.Problem(f)))
		if text := spelling(f); text != "" {
			c.line("  - %s", markup.CodeSpan(text))
		}
		for _, id := range citedAfter(s.findings, i, c.shown) {
			c.line("  - %s", c.linked(c.plan.Citations[id].change()))
			if note := c.plan.Citations[id].Note; note != nil {
				c.line("  - ✏️ %s", markup.Escape(c.quoted(note)))
			}
		}
	}
	for _, a := range s.apis {
		c.item(markup.CodeSpan(apiName(a)) + ": " + markup.Escape(c.fate(a)))
	}
	for _, g := range s.gates {
		c.item(markup.CodeSpan(g.Name) + ": " + c.course(g))
	}
	for _, n := range s.names {
		c.item(markup.CodeSpan(n.Name) + ": " + markup.Escape(c.going(n)))
	}
	for _, p := range s.prose {
		c.item(fmt.Sprintf("[%s](<%s>) %s", markup.Escape(c.proseLabel(p)), c.Root+p.Path, markup.Escape(p.Text)))
	}
	for _, e := range s.cves {
		c.line("- [%s](<%s>) %s", e.ID, c.Root+e.Path, markup.Escape(c.exposure(e)))
	}
}

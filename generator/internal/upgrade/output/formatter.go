// Package output puts a plan into words: as text, as Markdown, and as the data that the planner's page draws.
package output

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Formatter words plans in one language.
type Formatter struct {
	Strings locale.Strings
	Lang    string
	Project string // its name
	Root    string // the address of the language's home page
}

func (f Formatter) say(key string, pairs ...any) string {
	return f.Strings.Get("upgrade_"+key, pairs...)
}

func (f Formatter) list(items []string) string {
	return strings.Join(items, f.Strings.Get("separator"))
}

func parenthesised(tags []string) string {
	if len(tags) == 0 {
		return ""
	}
	return " (" + strings.Join(tags, "; ") + ")"
}

func (f Formatter) title(p *plan.Plan) string {
	return f.say("plan_title", "project", f.Project, "from", p.From, "to", p.To)
}

func (f Formatter) summary(p *plan.Plan) string {
	count := func(keep func(plan.Change) bool) int { return len(lists.Where(p.Changes, keep)) }
	if p.Input != nil {
		return f.Headline(p)
	}
	key, first, other := "summary", count(func(c plan.Change) bool { return c.Group == plan.First }), count(func(c plan.Change) bool { return c.Group != plan.First && c.Group != plan.Rest })
	switch {
	case p.Total == 0 && (p.Lacks(p.To) || slices.ContainsFunc(p.Releases, p.Lacks)):
		key = "summary_missing"
	case first+other == 0:
		key = "summary_plain"
	case first == 0:
		key = "summary_unflagged"
	}
	return f.say(key, "n", len(p.Changes), "first", first, "other", other)
}

// maxListed bounds the lines or files that are listed in one place; JSON has them all.
const maxListed = 5

// Notices says what the plan may lack.
func (f Formatter) Notices(p *plan.Plan) []string {
	var notices []string
	for _, n := range p.Notices {
		text := f.say("notice_"+string(n.Code), "releases", f.list(kb.Runs(n.Releases)))
		if n.URL != "" {
			text += " " + f.say("notice_upstream", "url", n.URL)
		}
		notices = append(notices, text)
	}
	notices = append(notices, f.filterNotice(p.Filter)...)
	if p.HiddenUrgent > 0 {
		notices = append(notices, f.say("notice_hidden", "n", p.HiddenUrgent))
	}
	if p.Input != nil {
		notices = append(notices, f.InputNotices(p.Input)...)
	}
	return notices
}

// background says how to skip releases, when support ends, and up to which date CVEs are known.
func (f Formatter) background(p *plan.Plan) (lines []string) {
	if p.Skew != nil {
		lines = append(lines, f.Quoted(p.Skew))
	}
	for _, end := range p.Support {
		key := "support"
		if end.EOL == "" {
			key = "support_open"
		}
		lines = append(lines, f.say(key, "release", end.Series, "date", end.EOL))
	}
	if p.Input != nil { // the reader came for the findings
		return lines
	}
	return append(lines, cve.DescribeReach(f.Strings, p.CVESources))
}

// Quoted is a contributor's text, marked if a model wrote it.
func (f Formatter) Quoted(q *plan.Quote) string {
	if q.Model {
		return q.Text + parenthesised(append([]string{f.Strings.Get("by_model")}, f.checkedBy(q.ReviewedBy)...))
	}
	return q.Text
}

// checkedBy is the tag of a model's text that people have approved. It leaves out the @, which in a pasted plan would notify them.
func (f Formatter) checkedBy(people []string) []string {
	if len(people) == 0 {
		return nil
	}
	return []string{f.Strings.Get("checked_by", "by", f.list(people))}
}

// filterNotice names the filter, so that a printed plan cannot pass for the whole.
func (f Formatter) filterNotice(filter plan.Filter) (notices []string) {
	names := slices.Concat(filter.SIGs, filter.Components, filter.Audiences)
	if filter.Managed {
		names = append(names, f.say("managed"))
	}
	if names == nil {
		return nil
	}
	return []string{f.say("notice_filter", "filter", f.list(names))}
}

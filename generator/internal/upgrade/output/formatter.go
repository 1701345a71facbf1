// Package output puts a plan into words: as text, as Markdown, and as the data that the planner's page draws.
package output

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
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

func (f Formatter) pageURL(p *plan.Plan) string {
	return f.Root + p.Project + "/upgrade/?from=" + p.From.String() + "&to=" + p.To.String()
}

func (f Formatter) summary(p *plan.Plan) string {
	if p.Input != nil {
		return f.Headline(p)
	}
	key, first, other := "summary", 0, 0
	for _, c := range p.Changes {
		switch {
		case c.Group == plan.Rest, c.IsForDevelopers() && !p.Filter.AsksForDevelopers():
		case c.Group == plan.First:
			first++
		default:
			other++
		}
	}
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
		lines = append(lines, f.support(end))
	}
	if p.Input != nil { // the reader came for the findings
		return lines
	}
	return append(lines, cve.DescribeReach(f.Strings, p.CVESources))
}

func (f Formatter) support(end plan.SupportEnd) string {
	key, release := "support", strings.TrimSpace(end.Name+" "+end.Series.String())
	switch {
	case end.Unlisted:
		key = "support_unlisted"
	case end.EOL == "":
		key = "support_open"
	}
	return locale.Sentences(append([]string{f.say(key, "release", release, "date", end.EOL)}, when(end.Extended != "", f.say("support_extended", "date", end.Extended))...)...)
}

// quoted is a contributor's text, marked if a model wrote it.
func (f Formatter) quoted(q plan.Quote) Line {
	return Line{Text: q.Text, Lang: q.Lang, Tags: append(when(q.Model, f.Strings.Get("by_model")), f.checkedBy(q.ReviewedBy)...)}
}

// Quoted is the same as plain text.
func (f Formatter) Quoted(q *plan.Quote) string { return plainLine(f.quoted(*q)) }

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

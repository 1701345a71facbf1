package article

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

// addSummary says what some changes promoted, added and removed. Of a long summary, only the gates stay unfolded.
func (x *exporter) addSummary(changes []*kb.Change) {
	r := x.guide.Release
	summary := arrange.Summarize(x.Topics.Of(r.Project.ID).History, r, changes)
	if summary.Parts == nil {
		return
	}
	var blocks []string
	var folded []arrange.SummaryPart
	for _, p := range lists.Last(summary.Parts, func(p arrange.SummaryPart) bool { return p.Type != names.Gate }) {
		if summary.IsShort() || p.Type == names.Gate && x.guide.SIG != "" {
			blocks = append(blocks, x.summaryPart(p))
		} else {
			folded = append(folded, p)
		}
	}
	var inside []string
	for _, p := range folded {
		inside = append(inside, x.summaryPart(p))
	}
	inside = append(inside, x.words().SummaryLimit(summary))
	if sources := sourceLinks(summary.Records); sources != nil {
		inside = append(inside, x.strings.Get("topics_records_from")+" "+strings.Join(sources, ", "))
	}
	box := markup.Box{Style: markup.Details, Closer: ":::", Title: x.words().SummaryCounts(folded)}
	opening, closing := x.flavor.box(box, x.strings.Get("article_summary_sources"))
	blocks = append(blocks, strings.Join(slices.Concat(opening, []string{strings.Join(inside, "\n\n")}, closing), "\n"))
	x.addGenerated("## "+x.strings.Get("topics_summary"), "\n\n", blocks)
}

func (x *exporter) summaryPart(p arrange.SummaryPart) string {
	var items []string
	for _, outcome := range p.Outcomes {
		var subjects []string
		for _, subject := range outcome.Subjects {
			subjects = append(subjects, x.summarySubject(subject))
		}
		items = append(items, bullet(x.words().Outcome(outcome)+nested(subjects)))
	}
	return "**" + x.strings.Get("topics_summary_"+string(p.Type)) + "**\n\n" + strings.Join(items, "\n")
}

func (x *exporter) summarySubject(subject arrange.Subject) string {
	step := subject.Steps[0]
	remarks := []string{plain(x.words().SubjectRemark(subject))}
	if step.Source.IsLikely() {
		remarks = append(remarks, x.strings.Get("topics_likely"))
	}
	if step.Silent {
		remarks = append(remarks, x.strings.Get("topics_silent"))
	}
	if c := subject.Change; c != nil && c.PR != 0 {
		remarks = append(remarks, link(kb.KeyName(c.Key()), c.Release.Project.PRURL(c.PR)))
	}
	return escape.Code(step.Timeline.Name) + inBrackets(strings.Join(lists.Where(remarks, isSet), x.strings.Get("separator")))
}

func sourceLinks(sources []kb.Source) (links []string) {
	for _, source := range kb.ToCredit(sources) {
		links = append(links, link(source.Name, source.URL)+inBrackets(source.License))
	}
	return links
}

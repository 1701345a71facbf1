package topicpage

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// Summary is what a release, or one SIG's part of it, gained and lost.
type Summary struct {
	Counts   string         `json:"counts"`
	Open     bool           `json:"open,omitempty"` // it is short enough to show unfolded
	APIs     []SummaryGroup `json:"apis,omitempty"`
	Fields   []SummaryGroup `json:"fields,omitempty"`
	Gates    []SummaryGroup `json:"gates,omitempty"`
	Flags    []SummaryGroup `json:"flags,omitempty"`
	Metrics  []SummaryGroup `json:"metrics,omitempty"`
	Settings []SummaryGroup `json:"settings,omitempty"`
	Silent   string         `json:"silent,omitempty"` // how many of them no entry names
	Limit    string         `json:"limit"`
	Index    string         `json:"index,omitempty"` // the release in the index of gates
	Sources  []*part.Credit `json:"sources,omitempty"`
}

// SummaryGroup is the things to which the same happened.
type SummaryGroup struct {
	Title  part.Cell   `json:"title"`
	Topics []part.Cell `json:"topics"`
}

// Summary sums up some of a release's changes, or with all of them, the release. It is nil where there is nothing to say.
func (l Pages) Summary(r *kb.Release, changes []*kb.Change) *Summary {
	all := arrange.Summarize(l.catalog.History, r, changes)
	if all.Parts == nil {
		return nil
	}
	summary := &Summary{Counts: l.words.SummaryCounts(all.Parts), Open: all.IsShort(), Limit: l.words.SummaryLimit(all), Sources: part.Credits(all.Records...)}
	groupsOf := map[names.Type]*[]SummaryGroup{
		names.API: &summary.APIs, names.Field: &summary.Fields, names.Gate: &summary.Gates,
		names.Flag: &summary.Flags, names.Metric: &summary.Metrics, names.Setting: &summary.Settings,
	}
	silent := 0
	for _, of := range all.Parts {
		for _, outcome := range of.Outcomes {
			group := SummaryGroup{Title: part.Cell{Text: l.words.Outcome(outcome), Stage: outcome.Stage}}
			for _, subject := range outcome.Subjects {
				if group.Topics = append(group.Topics, l.summaryCell(subject)); subject.Steps[0].Silent {
					silent++
				}
			}
			*groupsOf[of.Type] = append(*groupsOf[of.Type], group)
		}
	}
	if silent > 0 {
		summary.Silent = l.T.Get("topics_silent_count", "n", silent)
	}
	if summary.Gates != nil {
		summary.Index = l.URL(IndexPath(r.Project, names.Gate) + "?release=" + r.Version.String())
	}
	return summary
}

// summaryCell links a subject to its page, and to its change on this page.
func (l Pages) summaryCell(subject arrange.Subject) part.Cell {
	step := subject.Steps[0]
	cell := part.Cell{
		Text: step.Timeline.Name, URL: l.urlOf(step.Timeline), Remark: l.words.SubjectRemark(subject),
		Code: true, Likely: step.Source.IsLikely(), Silent: step.Silent,
	}
	if c := subject.Change; c != nil {
		cell.More = []part.Link{{Title: l.ChangeName(c), URL: "#" + c.Anchor()}}
	} else if step.Section != nil {
		cell.More = []part.Link{{Title: l.T.Get("official"), URL: l.URL(step.Section.Path())}}
	}
	return cell
}

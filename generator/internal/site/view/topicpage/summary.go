package topicpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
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

// maxOpenSummary keeps a long summary from adding screens to its page.
const maxOpenSummary = 20

// Summary sums up some of a release's changes, or with all of them, the release. It is nil where there is nothing to say.
func (l Pages) Summary(r *kb.Release, changes []*kb.Change) *Summary {
	onPage := func(c *kb.Change) bool { return slices.Contains(changes, c) }
	steps := lists.Where(l.catalog.History.In(r.Version), func(step *history.Step) bool {
		// Records know no SIGs, so what no entry mentions shows only where the whole release does.
		shown := len(changes) == len(r.Changes) && r.Source != nil || slices.ContainsFunc(step.Changes, onPage)
		return shown && !step.WithItsType && (len(step.Events) > 0 || step.Source.Change != nil)
	})
	if steps == nil {
		return nil
	}
	summary := &Summary{Limit: l.summaryLimit(r), Sources: part.Credits(recordsOf(steps)...)}
	var counts []string
	total, silent := 0, 0
	for i, groups := range []*[]SummaryGroup{&summary.APIs, &summary.Fields, &summary.Gates, &summary.Flags, &summary.Metrics, &summary.Settings} {
		of, n := history.Types[i], 0
		*groups = l.summaryGroups(lists.Where(steps, func(step *history.Step) bool { return listedAs(step.Timeline) == of }), onPage)
		for _, group := range *groups {
			n, silent = n+len(group.Topics), silent+len(lists.Where(group.Topics, func(cell part.Cell) bool { return cell.Silent }))
		}
		if total += n; n > 0 {
			counts = append(counts, l.T.Get("topics_"+string(of)+"s_count", "n", n))
		}
	}
	summary.Counts, summary.Open = strings.Join(counts, l.T.Get("separator")), total <= maxOpenSummary
	if silent > 0 {
		summary.Silent = l.T.Get("topics_silent_count", "n", silent)
	}
	if summary.Gates != nil {
		summary.Index = l.URL(IndexPath(r.Project, names.Gate) + "?release=" + r.Version.String())
	}
	return summary
}

// listedAs puts the keys of configuration files with the settings, where those who run a cluster look for them.
func listedAs(t *history.Timeline) names.Type {
	if t.IsConfigKey() {
		return names.Setting
	}
	return t.Type
}

// summaryLimit names the types of which no record tells what the release changed.
func (l Pages) summaryLimit(r *kb.Release) string {
	var unreached []string
	types := []names.Type{names.API, names.Gate, names.Flag, names.Metric}
	if !l.catalog.History.Reach(names.Setting).Last.IsZero() {
		types = append(types, names.Setting)
	}
	for _, of := range types {
		if reach, v := l.catalog.History.Reach(of), r.Version; v.IsPatch() || v.Compare(reach.First) <= 0 || v.Compare(reach.Last) > 0 {
			unreached = append(unreached, l.T.Get("topics_summary_"+string(of)))
		}
	}
	if unreached == nil {
		return l.T.Get("topics_summary_limit")
	}
	return locale.Sentences(l.T.Get("topics_summary_limit"), l.T.Get("topics_summary_unreached", "types", strings.Join(unreached, l.T.Get("separator"))))
}

func recordsOf(steps []*history.Step) (sources []kb.Source) {
	for _, step := range steps {
		sources = append(sources, step.Source.Record, cmp.Or(step.Record, step).Source.Record)
	}
	return sources
}

// summaryGroups puts what goes first. Gates are grouped by the stage that they reach, and the rest by effect.
func (l Pages) summaryGroups(steps []*history.Step, onPage func(*kb.Change) bool) (groups []SummaryGroup) {
	byGroup := map[string][]part.Cell{}
	for _, step := range steps {
		group := string(step.Effect())
		if step.Timeline.Type == names.Gate && step.Stage != "" && (step.Before == nil || step.Before.Stage != step.Stage) {
			group = string(step.Stage)
		}
		cell, cells := l.summaryCell(step, onPage), byGroup[group]
		if n := len(cells); n > 0 && cells[n-1].Text == cell.Text && cells[n-1].Silent == cell.Silent { // a flag of several programs
			cells[n-1].Remark += l.T.Get("separator") + cell.Remark
		} else {
			byGroup[group] = append(cells, cell)
		}
	}
	for _, group := range []string{"removed", "unlisted", "deprecated", "ga", "beta", "alpha", "added", "promoted", "default", "locked", "changed", ""} {
		title := part.Cell{Text: l.words.Effect(history.Effect(group))}
		if stage := kb.Stage(group); group == "" || slices.Contains(stage.Values(), stage) {
			title = l.stageCell(stage)
		}
		if byGroup[group] != nil {
			groups = append(groups, SummaryGroup{title, byGroup[group]})
		}
	}
	return groups
}

// summaryCell links a subject to its page, and to the change on this page that did it or else names it.
func (l Pages) summaryCell(step *history.Step, onPage func(*kb.Change) bool) part.Cell {
	t := step.Timeline
	cell := part.Cell{Text: t.Name, Code: true, Likely: step.Source.IsLikely(), Silent: step.Silent}
	cell.URL = l.urlOf(t)
	switch t.Type {
	case names.Gate:
		cell.Remark = l.words.Default(step.State)
	case names.Metric:
		cell.Remark = string(t.MetricType)
	case names.Flag, names.Field:
		cell.Remark = t.Program
	}
	if named := lists.Where(step.Changes, onPage); named != nil {
		c := named[max(slices.Index(named, step.Cause), 0)]
		cell.More = []part.Link{{Title: l.ChangeName(c), URL: "#" + c.Anchor()}}
	} else if step.Section != nil {
		cell.More = []part.Link{{Title: l.T.Get("official"), URL: l.URL(step.Section.Path())}}
	}
	return cell
}

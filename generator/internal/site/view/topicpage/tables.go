package topicpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

func stepsOf(timelines ...*history.Timeline) (steps []*history.Step) {
	for _, t := range timelines {
		steps = append(steps, t.Steps...)
	}
	return steps
}

func (l Pages) gateCells(step *history.Step) []part.Cell {
	return []part.Cell{l.releaseCell(step), l.stageCell(step.Stage), l.defaultCell(step.State), l.sourceCell(step)}
}

func (l Pages) addGate(data *TopicPage, t *topic.Topic) {
	table := l.table("from", "stage", "default", "source")
	for _, step := range stepsOf(t.Timelines...) {
		table.Add(l.gateCells(step)...)
	}
	data.History, data.Plans = table.OrNil(), l.plans(t.Plans)
}

func (l Pages) plans(plans []topic.Plan) *part.Table {
	table := l.table("planned", "stage", "source")
	for _, plan := range plans {
		table.Add(part.Cell{Text: plan.Version.String()}, l.stageCell(plan.Stage), l.topicCell(plan.KEP))
	}
	return table.OrNil()
}

func (l Pages) addProposal(data *TopicPage, t *topic.Topic) {
	proposal := t.Proposal
	if proposal == nil {
		data.Limits = []string{l.T.Get("topics_kep_not_listed")}
		return
	}
	data.Subtitle = new(l.officialCell(t.Title))
	if proposal.SIG != "" {
		data.addFact(l.T.Get("col_sig"), part.Cell{Text: l.SIGName(t.Project, proposal.SIG), URL: l.URLIfAny(part.SIGPath(t.Project, proposal.SIG))})
	}
	data.addFact(l.T.Get("topics_col_status"), l.officialCell(proposal.Status))
	data.addFact(l.T.Get("topics_col_source"), part.Cell{Text: proposal.Source.Name, URL: proposal.Source.URL})
	table := l.table("gate", "from", "stage", "default", "source")
	for _, gate := range t.Gates() {
		for _, step := range stepsOf(gate.Timelines...) {
			table.Add(append([]part.Cell{l.topicCell(gate)}, l.gateCells(step)...)...)
		}
	}
	data.History, data.Plans = table.OrNil(), l.plans(t.Plans)
	if gates := t.Gates(); gates != nil {
		data.Limits = append(l.limits(names.Gate, gates...), l.T.Get("topics_kep_gates"))
	}
}

// lastStep is the step whose source stands for a whole row.
func lastStep(t *history.Timeline) *history.Step {
	return cmp.Or(t.When(history.Removed), t.When(history.Deprecated), t.Steps[len(t.Steps)-1])
}

func (l Pages) apiCells(t *history.Timeline) []part.Cell {
	name, _ := t.API()
	version, replacement, source := codeCell(name), part.Cell{}, l.sourceCell(lastStep(t))
	if since := l.sinceCell(t); since.Text != "" {
		version.Remark = l.T.Get("topics_since", "release", since.Text)
	}
	if lastStep(t).IsGoing() {
		replacement = part.Cell{Text: t.Replacement, Code: names.APIVersionPattern.MatchString(strings.Split(t.Replacement, " ")[0])}
	}
	if next := l.catalog.History.Successor(t); next != nil && next.When(history.Added) != nil {
		replacement.Remark = l.T.Get("topics_since", "release", next.When(history.Added).Release)
	}
	if t.Remark != nil && lastStep(t).Source.Evidence == nil {
		amended := l.evidenceCell(t.Remark)
		source.Text = l.T.Get("topics_source_corrected", "name", source.Text)
		source.Remark, source.Model, source.More, source.Folded = amended.Remark, amended.Model, amended.More, true
	}
	removed := l.whenCell(t, history.Removed)
	if unlisted := t.When(history.Unlisted); unlisted != nil && removed.Text == "" {
		removed.Remark = l.T.Get("history_unlisted", "release", unlisted.Release)
	}
	return []part.Cell{version, l.whenCell(t, history.Deprecated), removed, replacement, source}
}

func (l Pages) addKind(data *TopicPage, t *topic.Topic) {
	table := l.table("version", "deprecated", "removed", "replacement", "source")
	for _, timeline := range oldestFirst(t.Timelines) {
		table.Add(l.apiCells(timeline)...)
	}
	data.History = table.OrNil()
	l.addFields(data, t)
}

// oldestFirst orders timelines by their ends, and those that have none by their beginnings.
func oldestFirst(timelines []*history.Timeline) []*history.Timeline {
	end := func(t *history.Timeline) kb.Version { return cmp.Or(describe.GoneSince(t), t.Project.Latest().Next()) }
	dated := lists.Where(timelines, func(t *history.Timeline) bool { return len(t.Steps) > 0 })
	return slices.SortedStableFunc(slices.Values(dated), func(a, b *history.Timeline) int {
		return cmp.Or(end(a).Compare(end(b)), a.Steps[0].Release.Compare(b.Steps[0].Release))
	})
}

// effectCell says what a step did, as a badge where something goes.
func (l Pages) effectCell(step *history.Step) part.Cell {
	cell := part.Cell{Text: l.words.Step(step)}
	if step.Has(history.Removed) || step.Has(history.Deprecated) {
		cell.Stage = step.Stage
	}
	return cell
}

func (l Pages) addFlag(data *TopicPage, t *topic.Topic) {
	table := l.table("program", "added", "deprecated", "removed", "default", "source")
	for _, timeline := range oldestFirst(t.Timelines) {
		program := codeCell(timeline.Program)
		if timeline.Program == "" {
			program = part.Cell{Text: l.T.Get("topics_unknown")}
		}
		removed := l.whenCell(timeline, history.Removed)
		if unlisted := timeline.When(history.Unlisted); unlisted != nil {
			removed.Remark = l.T.Get("topics_unlisted_in", "release", unlisted.Release)
		}
		deprecated := l.whenCell(timeline, history.Deprecated)
		if last := timeline.Steps[len(timeline.Steps)-1]; deprecated.Text != "" && !last.IsGoing() {
			deprecated.Remark = l.T.Get("history_reprieved", "release", timeline.Began(last).Release)
		}
		table.Add(program, l.sinceCell(timeline), deprecated, removed, l.valueCell(timeline), l.sourceCell(lastStep(timeline)))
	}
	data.History = table.OrNil()
}

// valueCell is a flag's last default, and those before it.
func (l Pages) valueCell(t *history.Timeline) part.Cell {
	cell := codeCell(t.Value)
	var before []string
	for _, step := range t.Steps {
		if step.Has(history.Default) {
			before = append(before, l.T.Get("topics_value_before", "value", step.Before.Value, "release", step.Release))
		}
	}
	cell.Remark = strings.Join(before, l.T.Get("separator"))
	return cell
}

func (l Pages) addMetric(data *TopicPage, t *topic.Topic) {
	data.addFact(l.T.Get("topics_col_component"), part.Cell{Text: l.catalog.ComponentOf(t)})
	table := l.table("release", "change", "stability", "source")
	for _, timeline := range t.Timelines {
		data.addFact(l.T.Get("topics_col_type"), part.Cell{Text: string(timeline.MetricType)})
		data.addFact(l.T.Get("topics_col_labels"), labelsCell(timeline))
		data.addFact(l.T.Get("topics_col_stability"), l.stabilityCell(timeline.Stability))
		for _, step := range timeline.Steps {
			table.Add(l.releaseCell(step), l.effectCell(step), l.stabilityCell(step.Stage), l.sourceCell(step))
		}
	}
	data.History = table.OrNil()
}

func (l Pages) stabilityCell(stage kb.Stage) part.Cell {
	if stage == "" || stage == kb.Deprecated || stage == kb.Removed {
		return part.Cell{}
	}
	return l.stageCell(stage)
}

func labelsCell(t *history.Timeline) part.Cell { return codeCell(strings.Join(t.Labels, ", ")) }

// limits says where the sources of some topics of one type end.
func (l Pages) limits(of names.Type, topics ...*topic.Topic) (limits []string) {
	var timelines []*history.Timeline
	for _, t := range topics {
		timelines = append(timelines, t.Timelines...)
	}
	switch reach := l.catalog.History.Reach(of); {
	case !slices.Contains(history.Types, of):
	case len(topics) == 1 && slices.ContainsFunc(topics[0].Fields, (*history.Timeline).IsConfigKey):
		reach = l.catalog.History.Reach(names.Setting)
		limits = append(limits, l.T.Get("topics_reach_setting", "first", reach.First, "release", reach.Last))
	case reach.Last.IsZero():
		limits = append(limits, l.T.Get("topics_no_record"))
	case !slices.ContainsFunc(timelines, (*history.Timeline).IsRecorded):
		limits = append(limits, l.T.Get("topics_not_recorded"))
	default:
		limits = append(limits, l.T.Get("topics_reach_"+string(of), "first", reach.First, "release", reach.Last))
	}
	likely := func(e history.Event) bool { return e.Source.IsLikely() }
	if slices.ContainsFunc(stepsOf(timelines...), func(s *history.Step) bool { return slices.ContainsFunc(s.Events, likely) }) {
		limits = append(limits, l.T.Get("topics_wording_limit"))
	}
	if !l.project.Synced {
		limits = append(limits, l.T.Get("topics_unsynced"))
	}
	return limits
}

package topicpage

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Advanced lists the KEPs whose gates reached a new stage in a release, the furthest stage first.
// It goes by the history, since a KEP's milestones are only plans.
func (l Pages) Advanced(r *kb.Release) (groups []SummaryGroup) {
	for _, stage := range []kb.Stage{kb.GA, kb.Beta, kb.Alpha} {
		group := SummaryGroup{Title: l.stageCell(stage)}
		for _, step := range l.catalog.History.In(r.Version) {
			if !step.ReachesStage() || step.Stage != stage {
				continue
			}
			for _, kep := range l.proposalsOf(step.Timeline) {
				cell := l.title(kep)
				cell.URL, cell.Remark, cell.Likely = l.URL(kep.Path()), kep.Name, step.Source.IsLikely()
				if !slices.ContainsFunc(group.Topics, func(other part.Cell) bool { return other.URL == cell.URL }) {
					group.Topics = append(group.Topics, cell)
				}
			}
		}
		if group.Topics != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

func (l Pages) proposalsOf(gate *history.Timeline) []*topic.Topic {
	if t := l.catalog.Of(gate); t != nil {
		return lists.Where(t.Tied, func(tied *topic.Topic) bool { return tied.Proposal != nil })
	}
	return nil
}

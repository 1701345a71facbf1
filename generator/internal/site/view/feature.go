package view

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// advance returns the step in which a change takes a gate to alpha, beta or GA, or nil.
func (l *language) advance(c *kb.Change) *history.Step {
	for _, step := range l.Topics.Of(c.Release.Project.ID).History.Of(c) {
		if step.ReachesStage() && step.Cause == c && !c.NeverShipped() {
			return step
		}
	}
	return nil
}

// newsFirst orders a feature's changes: the one that advances it, the others, the reverted and the small.
func (l *language) newsFirst(changes []*kb.Change, on place) []*kb.Change {
	rank := func(c *kb.Change) int {
		switch {
		case l.isSmall(c, on):
			return 3
		case c.NeverShipped():
			return 2
		case l.advance(c) == nil:
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(changes), func(a, b *kb.Change) int { return rank(a) - rank(b) })
}

// run puts the changes of one feature under its heading. A lone change gets one only if it is news of a KEP:
// many merely link to theirs, and a gate's name would repeat the text.
func (l *language) run(changes []*kb.Change, on place) Run {
	c, isLone := changes[0], len(changes) == 1
	title, isTitled := l.title(c, on.guide, kb.Text{})
	isTitled = isTitled && !l.isSmall(c, on)
	if isLone && (c.Feature.KEP == 0 || on.aside || !isTitled && l.advance(c) == nil) {
		return Run{Changes: l.keys(changes, on)}
	}
	run := Run{Feature: l.featureCell(c), Links: c.Release.FeatureLinks(c.Feature, l.Code)}
	if i := slices.IndexFunc(changes, func(c *kb.Change) bool { return l.advance(c) != nil }); i >= 0 {
		run.Stage = l.stageCell(l.advance(changes[i]))
	}
	isUntranslated := run.Feature.Code || run.Feature.Lang != "" && run.Feature.Lang != l.Code
	if isTitled && (isLone || isUntranslated) {
		run.Heading, on.heading = l.headline(title), c
		run.Heading.Said = l.isIn(on.voices.frame, title)
	} else if run.Stage == nil {
		run.Stage = l.standingStage(c)
	}
	run.Changes = l.keys(changes, on)
	return run
}

// standingStage is the stage that all the gates of a change's feature are in, or nil.
// A gate that is deprecated or removed tells nothing of its feature, which mostly stays.
func (l *language) standingStage(c *kb.Change) *part.Cell {
	r := c.Release
	feature := l.Topics.Of(r.Project.ID).Find(c.Feature.Topic())
	if feature == nil {
		return nil
	}
	gates := []*topic.Topic{feature}
	if feature.Type == names.KEP {
		gates = feature.Gates()
	}
	var common *history.Step
	for _, gate := range gates {
		for _, timeline := range gate.Timelines {
			switch step := timeline.At(r.Version); {
			case step == nil || step.Stage == "":
			case !slices.Contains([]kb.Stage{kb.Alpha, kb.Beta, kb.GA}, step.Stage), common != nil && common.Stage != step.Stage:
				return nil
			default:
				common = step
			}
		}
	}
	return l.stageCell(common)
}

func (l *language) stageCell(step *history.Step) *part.Cell {
	if step == nil {
		return nil
	}
	return &part.Cell{Text: l.T.Get("stage_" + string(step.Stage)), Stage: step.Stage, Likely: step.Source.IsLikely()}
}

func (l *language) featureCell(c *kb.Change) *part.Cell {
	p := c.Release.Project
	of, name := c.Feature.Topic()
	cell := &part.Cell{Text: name, URL: l.topicURL(p, of, name)}
	if translated := p.FeatureName(c.Feature, l.Code, c.Release.Version); translated != "" {
		cell.Text, cell.Remark = translated, name
	} else if t := l.Topics.Of(p.ID).Find(of, name); t != nil && t.Title != "" {
		cell.Text, cell.Remark, cell.Lang = t.Title, name, p.Language
	} else {
		cell.Code = of == names.Gate
	}
	return cell
}

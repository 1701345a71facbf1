package view

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// run puts the changes of one feature under its heading, if they get one.
func (l *language) run(changes []*kb.Change, on place) Run {
	c := changes[0]
	heading, ok := l.arranging(on).Heading(changes)
	if !ok {
		return Run{Changes: l.keys(changes, on)}
	}
	run := Run{Feature: l.featureCell(c), Stage: l.stageCell(heading.Stage)}
	if !on.aside { // see leaveToRelease
		run.Links, on.linked = c.Release.FeatureLinks(c.Feature, l.Code), true
	}
	if title := heading.Title; title != nil {
		run.Heading, on.heading = l.headline(*title), heading.Of
		run.Heading.Said = l.isIn(on.voices.frame, *title)
	}
	run.Changes = l.keys(changes, on)
	return run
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
	switch title, lang := arrange.FeatureTitle(l.Topics, c, l.Code); {
	case title == "":
		cell.Code = of == names.Gate
	case lang == p.Language:
		cell.Text, cell.Remark, cell.Lang = title, name, lang
	default:
		cell.Text, cell.Remark = title, name
	}
	return cell
}

package topicpage

import (
	"cmp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// track says what state something is in at any release.
type track struct {
	title string
	turns []kb.Version // the releases at which it changes
	at    func(kb.Version) Bar
}

// tracks draws each of a topic's timelines, a KEP's gates, and what KEPs planned.
func (l Pages) tracks(t *topic.Topic) (tracks []track) {
	timelines := oldestFirst(t.Timelines)
	for _, gate := range t.Gates() {
		timelines = append(timelines, oldestFirst(gate.Timelines)...)
	}
	for _, timeline := range timelines {
		title := cmp.Or(timeline.Program, l.T.Get("topics_track_history"))
		if t.Type == names.API || t.Type == names.KEP {
			title, _ = timeline.API()
		}
		drawn := track{title: title, at: func(v kb.Version) Bar { return l.bar(timeline, v) }}
		for _, step := range timeline.Steps {
			drawn.turns = append(drawn.turns, step.Release)
		}
		tracks = append(tracks, drawn)
	}
	return append(tracks, l.planTracks(t.Plans)...)
}

func (l Pages) bar(t *history.Timeline, v kb.Version) Bar {
	step := t.At(v)
	switch {
	case step == nil && t.Steps[0].Has(history.Added):
		return Bar{}
	case step == nil || !t.KnownIn(v) && !step.Unlisted:
		return l.unknownBar()
	case step.IsPlanned() && step.Stage != "":
		return l.stageBar(step.Stage, "plan")
	case step.Unlisted:
		return Bar{Stage: step.Stage, Look: "plain", Label: l.words.Effect(history.Unlisted), Text: l.words.State(step.State)}
	}
	label := l.words.State(history.State{Stage: step.Stage})
	return Bar{Stage: step.Stage, Look: cmp.Or(describe.OnOrOff(step.State), "plain"), Label: label, Text: l.words.State(step.State)}
}

func (l Pages) unknownBar() Bar {
	return Bar{Look: "unknown", Label: l.T.Get("topics_unknown"), Text: l.T.Get("topics_unknown")}
}

func (l Pages) stageBar(stage kb.Stage, look string) Bar {
	bar := Bar{Stage: stage, Look: look, Label: l.stageCell(stage).Text, Text: l.stageCell(stage).Text}
	if look == "plan" {
		bar.Text = l.T.Get("topics_planned", "release", bar.Text)
	}
	return bar
}

func (l Pages) planTracks(plans []topic.Plan) (tracks []track) {
	for i, first := range plans {
		if i > 0 && plans[i-1].KEP == first.KEP {
			continue
		}
		own := lists.Where(plans, func(plan topic.Plan) bool { return plan.KEP == first.KEP })
		planned := track{title: l.T.Get("topics_track_plan", "name", first.KEP.Name), at: func(v kb.Version) (bar Bar) {
			for _, plan := range own {
				if plan.Version.Compare(v) <= 0 {
					bar = l.stageBar(plan.Stage, "plan")
				}
			}
			return bar
		}}
		for _, plan := range own {
			planned.turns = append(planned.turns, plan.Version)
		}
		tracks = append(tracks, planned)
	}
	return tracks
}

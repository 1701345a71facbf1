package describe

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// Course says what Now leaves out of a gate's past: when it was added, and from when it is on by default.
func (w Words) Course(gate *history.Timeline) string {
	now := gate.Now()
	if now == nil {
		return ""
	}
	var sentences []string
	if first := gate.Steps[0]; first != gate.Began(now) && first.Has(history.Added) && first.Stage != "" {
		sentences = append(sentences, w.say("came_as", "state", w.Get("stage_"+string(first.Stage)), "release", w.marked(first.Release.String(), first.Source)))
	}
	var on *history.Step // the first of the last run of steps that have it on
	for _, step := range gate.Steps {
		switch {
		case step.IsPlanned() || step.Stage == kb.Removed || step.Default == nil:
		case !*step.Default:
			on = nil
		case on == nil:
			on = step
		}
	}
	if on != nil && on != now && len(on.Events) > 0 {
		sentences = append(sentences, w.say("on_from", "release", w.marked(on.Release.String(), on.Source)))
	}
	if removal := gate.When(history.Removed); removal != nil && removal.IsPlanned() && w.featureStays(removal) != "" {
		sentences = append(sentences, w.say("feature_will_stay"))
	}
	return locale.Sentences(sentences...)
}

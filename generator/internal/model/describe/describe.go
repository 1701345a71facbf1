// Package describe describes a subject's history in one language. Pages and the terminal share it, so they use the same words.
package describe

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// Words builds sentences from one language's interface strings.
type Words struct{ locale.Strings }

func (w Words) say(key string, pairs ...any) string { return w.Get("history_"+key, pairs...) }

// Default describes a gate's default and lock: "on by default, locked". It is empty if the default is unknown.
func (w Words) Default(s history.State) string {
	if s.Default == nil {
		return ""
	}
	text := w.Get("default_" + OnOrOff(s))
	if s.Locked {
		return w.Get("topics_locked", "state", text)
	}
	return text
}

// OnOrOff is "on", "off", or "" where a gate's default is unknown.
func OnOrOff(s history.State) string {
	switch {
	case s.Default == nil:
		return ""
	case *s.Default:
		return "on"
	}
	return "off"
}

// State describes a state in a few words: "Beta, on by default".
func (w Words) State(s history.State) string {
	var words []string
	switch {
	case s.Stage != "":
		words = append(words, w.Get("stage_"+string(s.Stage)))
	case !s.Unlisted && s.Default == nil:
		words = append(words, w.say("available"))
	}
	if s.Unlisted {
		words = append(words, w.Effect(history.Unlisted))
	}
	if s.Default != nil {
		words = append(words, w.Default(s))
	}
	return strings.Join(words, w.Get("separator"))
}

// Stage names the stage that a step leaves its subject in, and whether that is only likely. It is empty for nil.
func (w Words) Stage(step *history.Step) string {
	if step == nil {
		return ""
	}
	return w.marked(w.Get("stage_"+string(step.Stage)), step.Source)
}

// Effect names an effect.
func (w Words) Effect(effect history.Effect) string { return w.say("effect_" + string(effect)) }

// Step lists a step's effects: "Promoted, Locked". A step without events is described as "first seen".
func (w Words) Step(step *history.Step) string {
	if len(step.Events) == 0 {
		return w.say("first_seen")
	}
	var effects []string
	for _, event := range step.Events {
		text := w.Effect(event.Effect)
		if event.Effect == history.Default && step.Value != "" {
			text += " (" + step.Before.Value + " → " + step.Value + ")"
		}
		effects = append(effects, w.marked(text, event.Source))
	}
	return strings.Join(effects, w.Get("separator"))
}

func (w Words) marked(text string, source history.Source) string {
	if source.IsLikely() {
		return w.say("likely", "text", text)
	}
	return text
}

// Now describes a subject's current state and since when it holds, then any planned steps and its replacement.
func (w Words) Now(t *history.Timeline) string {
	var sentences []string
	now := t.Now()
	if now != nil {
		sentences = append(sentences, w.since(now))
		if through := t.Through(); !through.IsZero() && through != t.Project.Latest() && !now.Unlisted {
			sentences = append(sentences, w.say("known_through", "release", through))
		}
	}
	going := now != nil && now.IsGoing()
	for _, step := range t.Steps {
		if step.IsPlanned() && len(step.Events) > 0 || now == nil {
			key := "in"
			if step.IsPlanned() && t.Project.Release(step.Release) != nil && step.Source.Trust != history.ThirdParty {
				key = "draft" // unlike "planned", this wording is still right after the release date has passed
			} else if step.IsPlanned() {
				key = "planned"
			}
			sentences = append(sentences, w.say(key, "release", step.Release, "state", w.marked(w.State(step.State), step.Source)))
			going = going || step.IsGoing()
		}
	}
	if going && t.Replacement != "" {
		sentences = append(sentences, w.say("use", "name", t.Replacement))
	}
	return locale.Sentences(sentences...)
}

func (w Words) since(now *history.Step) string {
	t := now.Timeline
	began := t.Began(now)
	reprieved := began.Before != nil && began.Before.Stage == kb.Deprecated && now.Stage == ""
	if now.Stage == "" && !reprieved {
		began = t.Arrival(now)
	}
	release := w.marked(began.Release.String(), began.Source)
	state := w.State(history.State{Stage: now.Stage})
	var sentence string
	switch {
	case now.Stage == kb.Removed:
		return locale.Sentences(w.say("removed", "release", release), w.featureStays(now))
	case now.Unlisted && now.Stage != kb.Deprecated:
		return w.unlisted(t)
	case reprieved:
		sentence = w.say("reprieved", "release", release)
	case began.Release.IsZero():
		sentence = w.say("undated", "state", state)
	case began.Has(history.Added) || now.Stage != "" && began.IsNewStage():
		sentence = w.say("since", "state", state, "release", release)
	case now.Stage == "" && !t.IsRecorded() && len(now.Events) > 0: // a change is all that is known, and it may be a partial removal
		sentence = locale.Sentences(w.lastChange(now), w.say("no_start"))
	default:
		sentence = w.say("since_or_earlier", "state", state, "release", release)
	}
	switch {
	case now.Unlisted:
		return locale.Sentences(sentence, w.unlisted(t))
	case t.Type == names.Gate && now.Default != nil && now.Release != began.Release:
		return locale.Sentences(sentence, w.say("default_since", "state", w.Default(now.State), "release", now.Release))
	case t.Type == names.Gate && now.Default != nil:
		return locale.Sentences(sentence, w.say("default", "state", w.Default(now.State)))
	}
	return sentence
}

// featureStays explains that removing a GA gate that was on does not remove its feature.
func (w Words) featureStays(removal *history.Step) string {
	if before := removal.Before; before != nil && before.Stage == kb.GA && OnOrOff(*before) == "on" {
		return w.say("feature_stays")
	}
	return ""
}

func (w Words) unlisted(t *history.Timeline) string {
	release := t.When(history.Unlisted).Release
	if removal := t.When(history.Removed); removal != nil && removal.Release.Compare(release) > 0 {
		return w.say("hidden", "release", release)
	}
	return w.say("unlisted", "release", release)
}

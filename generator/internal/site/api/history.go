package api

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// History is history.json, and what `enpitsu history --json` prints.
type History struct {
	Events []Event `json:"events"` // by subject, then oldest first
}

// Event is one thing that a release did to one subject.
type Event struct {
	Project     string         `json:"project"`
	Type        names.Type     `json:"type"`
	Name        string         `json:"name"`
	Program     string         `json:"program,omitempty"`
	Release     kb.Version     `json:"release"`
	Effect      history.Effect `json:"effect"`
	Stage       kb.Stage       `json:"stage,omitempty"`
	Default     *bool          `json:"default,omitempty"`
	Locked      bool           `json:"locked,omitempty"`
	Value       string         `json:"value,omitempty"`
	Replacement string         `json:"replacement,omitempty"`
	Gate        string         `json:"gate,omitempty"`
	Gates       []string       `json:"gates,omitempty"`
	UsableFrom  kb.Version     `json:"usable_from,omitzero"`
	Source      string         `json:"source"`
	URL         string         `json:"url,omitempty"`
	License     string         `json:"license,omitempty"`
	Origin      kb.Origin      `json:"origin,omitempty"`
	Likely      bool           `json:"likely"`
	Planned     bool           `json:"planned,omitempty"`
	WithItsType bool           `json:"with_type,omitempty"`
	Changes     []string       `json:"changes"`
}

// HistoryPath is a project's history, from the site's top.
func HistoryPath(p *kb.Project) string { return "api/v1/" + p.ID + "/history.json" }

// NewHistory lists the events of some timelines.
func NewHistory(timelines []*history.Timeline) History {
	all := History{Events: []Event{}}
	for _, t := range timelines {
		for _, step := range t.Steps {
			for _, event := range step.Events {
				all.Events = append(all.Events, newEvent(step, event))
			}
		}
	}
	return all
}

func newEvent(step *history.Step, e history.Event) Event {
	t := step.Timeline
	event := Event{
		Project: t.Project.ID, Type: t.Type, Name: t.Name, Program: t.Program, Release: step.Release, Effect: e.Effect,
		Stage: step.Stage, Default: step.Default, Locked: step.Locked, Value: step.Value,
		Source: e.Source.Name(t.Project), URL: e.Source.Record.URL, License: e.Source.Record.License, Origin: e.Source.Origin(t.Project.Language),
		Likely: e.Source.IsLikely(), Planned: step.IsPlanned(), WithItsType: step.WithItsType, Changes: []string{},
	}
	if step.IsGoing() {
		event.Replacement = t.Replacement
	}
	if t.Gates != nil {
		event.Gate, event.Gates = t.PhaseIn(step.Release).Gates[0].Name, history.NamesOf(t.Gates)
		event.UsableFrom = t.UsableFrom()
	}
	for _, c := range step.Changes {
		event.Changes = append(event.Changes, c.ID())
	}
	return event
}

package describe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// Telling returns the timelines that a topic's summary shows. For a KEP these are its gates', and for a flag
// one for each program. For a kind they are the versions that still exist and the one removed last.
func Telling(t *topic.Topic) []*history.Timeline {
	timelines := slices.Clone(t.Timelines)
	if t.Type == names.KEP {
		for _, gate := range t.Gates() {
			timelines = append(timelines, gate.Timelines...)
		}
	}
	timelines = slices.DeleteFunc(timelines, func(timeline *history.Timeline) bool { return len(timeline.Steps) == 0 })
	slices.SortStableFunc(timelines, ByRelevance)
	gone := slices.IndexFunc(timelines, func(timeline *history.Timeline) bool { return !GoneSince(timeline).IsZero() })
	if t.Type == names.API && gone >= 0 {
		return timelines[:gone+1]
	}
	return timelines
}

// SubjectOf returns the label that distinguishes a timeline from the topic's others: an API version, a program or a gate.
func SubjectOf(t *topic.Topic, timeline *history.Timeline) string {
	switch t.Type {
	case names.API:
		version, _ := timeline.API()
		return version
	case names.KEP:
		return timeline.Name
	}
	return timeline.Program
}

// GoneSince is the release that removed a subject, or zero.
func GoneSince(t *history.Timeline) kb.Version {
	if now := t.Now(); now != nil && now.Stage == kb.Removed {
		return now.Release
	}
	return kb.Version{}
}

// ByRelevance sorts subjects in use first, from GA to alpha. Removed ones come last, the latest removal first.
func ByRelevance(a, b *history.Timeline) int {
	order := []kb.Stage{kb.GA, "", kb.Beta, kb.Alpha, kb.Deprecated, "planned", kb.Removed}
	rank := func(t *history.Timeline) int {
		if now := t.Now(); now != nil {
			return slices.Index(order, now.Stage)
		}
		return slices.Index(order, "planned")
	}
	return cmp.Or(rank(a)-rank(b), GoneSince(b).Compare(GoneSince(a)))
}

// Fixes says which releases fix or mitigate a CVE.
func (w Words) Fixes(t *topic.Topic) string {
	if t.CVE == nil {
		return w.Get("cve_no_advisory")
	}
	var fixes []string
	for _, v := range t.CVE.Fixes() {
		fixes = append(fixes, v.Full())
	}
	text := w.Get("cve_fixed_in", "releases", strings.Join(fixes, w.Get("separator")))
	if t.CVE.IsUnfixed() {
		text = w.Get("cve_by_design")
	} else if fixes == nil {
		text = w.Get("cve_no_fix")
	}
	if from := t.CVE.Mitigated(); !from.IsZero() {
		text = locale.Sentences(w.Get("cve_mitigated_from", "release", from), text)
	}
	if from := t.CVE.ConfirmedFrom(); !from.IsZero() {
		text = locale.Sentences(text, w.Get("cve_assumed_before", "release", from))
	}
	return text
}

// Brief describes the current state of some of a topic's timelines. Those with the same description share a line.
func (w Words) Brief(t *topic.Topic, timelines []*history.Timeline) string {
	if t.Type == names.CVE {
		return w.Fixes(t)
	}
	var texts, lines []string
	subjects := map[string][]string{}
	for _, timeline := range timelines {
		text := w.Now(timeline)
		if now := timeline.Now(); now != nil && t.Type == names.Flag && (now.Effect() == history.Changed || now.Effect() == history.Default) &&
			!strings.Contains(text, w.lastChange(now)) {
			text = locale.Sentences(text, w.lastChange(now))
		}
		texts, subjects[text] = lists.Union(texts, text), append(subjects[text], SubjectOf(t, timeline))
	}
	for _, text := range texts {
		lines = append(lines, strings.TrimPrefix(strings.Join(subjects[text], w.Get("separator"))+": "+text, ": "))
	}
	return strings.Join(lines, "\n")
}

func (w Words) lastChange(step *history.Step) string {
	key := "changed"
	if step.Effect() == history.Default && step.Value != "" {
		key = "new_default"
	}
	return w.say(key, "release", w.marked(step.Release.String(), *step.SourceOf(step.Effect())), "value", step.Value)
}

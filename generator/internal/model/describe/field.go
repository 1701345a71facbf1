package describe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// maxListed is how many of a field's kinds or paths are named.
const maxListed = 3

// Field answers "can I use it?": since when a field exists, its gate, and from when it is usable by default.
// A second line says where it goes in YAML.
func (w Words) Field(t *history.Timeline) string {
	since, gate := cmp.Or(w.Now(t), w.say("no_steps")), ""
	now := t.Now()
	isNew := now != nil && !now.IsGoing() && now.Has(history.Added)
	if t.Gates != nil {
		gate = w.say("gate", "gates", strings.Join(history.NamesOf(t.Gates), w.Get("separator")))
	}
	switch {
	case isNew && (t.Gates != nil || t.Server == kb.Refuses):
		since = w.say("added_in", "release", now.Release) // "available" would promise too much
	case isNew:
		gate = w.say("no_gate")
	}
	return strings.TrimSpace(locale.Sentences(since, gate, w.Usable(t)) + "\n" + w.place(t))
}

// Usable says whether a field can be used with the default gates, and since when. It is empty if nothing is known to stand in the way.
func (w Words) Usable(t *history.Timeline) string {
	if t.Server == kb.Refuses {
		return w.say("server_refuses")
	}
	if t.Gates == nil {
		return ""
	}
	phases := slices.CompactFunc(t.Phases(), func(a, b history.Phase) bool { return a.Use == b.Use })
	past := lists.Where(phases, func(p history.Phase) bool { return t.Project.IsOut(p.From) })
	var sentences []string
	if past != nil {
		sentences = append(sentences, w.usableNow(t, past[len(past)-1]))
	}
	for _, next := range phases[len(past):] {
		if next.Use == history.On || next.Use == history.Off {
			sentences = append(sentences, w.say("draft_"+string(next.Use), "release", next.From))
		}
	}
	if t.Server == kb.Keeps {
		sentences = append(sentences, w.say("server_keeps"))
	}
	return locale.Sentences(sentences...)
}

func (w Words) usableNow(t *history.Timeline, now history.Phase) string {
	switch first := t.Steps[0]; {
	case now.Use == history.On && now.From == first.Release && !first.Has(history.Added):
		return w.say("usable_since_or_earlier", "release", now.From)
	case now.Use == history.On:
		return w.say("usable_since", "release", now.From)
	case now.Use == history.Off && !t.UsableFrom().IsZero():
		return w.say("unusable_since", "release", now.From)
	case now.Use == history.Off:
		return w.say("unusable")
	case now.Use == history.Refused:
		return w.say("gone_with_gate", "release", now.From)
	case now.Use == history.Unknown:
		return w.say("usable_unknown")
	}
	return ""
}

// place gives a field's paths in its first kind, and names the other kinds that have the same.
func (w Words) place(t *history.Timeline) string {
	if t.Places == nil {
		return ""
	}
	paths := t.PathsIn(t.Places[0].Kind)
	kinds := lists.Where(t.Kinds, func(kind string) bool { return slices.Equal(t.PathsIn(kind), paths) })
	return w.say("place", "kinds", w.Few(kinds), "paths", w.Few(paths))
}

// Few lists the first of a field's kinds or paths.
func (w Words) Few(items []string) string {
	if len(items) > maxListed {
		items = append(items[:maxListed:maxListed], "…")
	}
	return strings.Join(items, w.Get("separator"))
}

// HasNews reports whether a field has a gate or an event of its own, apart from those of the type that has it.
func HasNews(field *history.Timeline) bool {
	return field.GateSource != nil || slices.ContainsFunc(field.Steps, func(s *history.Step) bool { return len(s.Events) > 0 && !s.WithItsType })
}

// ByFieldRelevance puts the fields that exist before the removed ones, and of each, those with news first. It leaves other subjects as they are.
func ByFieldRelevance(a, b *history.Timeline) int {
	rank := func(t *history.Timeline) int {
		switch {
		case t.Type != names.Field:
			return 0
		case !GoneSince(t).IsZero():
			return 3
		case HasNews(t):
			return 1
		}
		return 2
	}
	return rank(a) - rank(b)
}

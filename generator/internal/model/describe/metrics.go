package describe

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// MetricsTitle is the title of a release's metrics article.
func (w Words) MetricsTitle(r *kb.Release) string {
	return w.Get("metrics_title", "project", r.Project.Name, "release", r.Version)
}

// MetricsCounts says how many metrics had each effect: "2 removed, 9 added".
func (w Words) MetricsCounts(a *topic.MetricsArticle) string {
	var counts []string
	moves := a.Moves()
	for _, effect := range topic.MetricEffects {
		if n := len(lists.Where(moves, func(m topic.MetricMove) bool { return m.Effect == effect })); n > 0 {
			counts = append(counts, w.Get("metrics_count", "effect", w.Effect(effect), "n", n))
		}
	}
	return strings.Join(counts, w.Get("separator"))
}

// MetricsLimit says what an article can miss.
func (w Words) MetricsLimit(a *topic.MetricsArticle) string {
	limit := w.Get("metrics_unrecorded")
	if a.Recorded {
		limit = w.Get("metrics_recorded")
	}
	if a.Release.Draft {
		return locale.Sentences(w.Get("draft_notice"), limit)
	}
	return limit
}

// MetricEffect says what happened to a metric, and whether that is only likely.
func (w Words) MetricEffect(m topic.MetricMove) string {
	text := w.Effect(m.Effect)
	if m.Effect == history.Promoted && m.Stage != "" {
		text = w.Get("metrics_promoted_to", "stage", w.Get("stage_"+string(m.Stage)))
	}
	return w.marked(text, m.Source)
}

// MetricsLead introduces metrics that follow no change's text. It is empty for the others.
func (w Words) MetricsLead(item topic.MetricsOfChange) string {
	switch {
	case item.Change == nil:
		return w.Get("metrics_unnamed")
	case item.Above != "":
		return w.Get("metrics_above", "change", kb.KeyName(item.Change.Key()), "component", item.Above)
	}
	return ""
}

// Component heads a part of a metrics article.
func (w Words) Component(c topic.MetricsOfComponent) string {
	if c.Name == "" {
		return w.Get("metrics_no_component")
	}
	return c.Name
}

package view

import (
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// MetricsPage is a release's metrics article.
type MetricsPage struct {
	Counts     string             `json:"counts"`
	Limit      string             `json:"limit"` // what the page can miss
	Components []MetricsComponent `json:"components"`
	Others     []string           `json:"others,omitempty"` // keys of the other changes that speak of metrics
	Related    []part.Link        `json:"related"`
	Previous   *part.Link         `json:"previous,omitempty"`
	Next       *part.Link         `json:"next,omitempty"`
	Sources    []*part.Credit     `json:"sources,omitempty"` // of the changelog
	Records    []*part.Credit     `json:"records,omitempty"`
}

// MetricsComponent is the metrics of one program.
type MetricsComponent struct {
	ID    string        `json:"id"`
	Title string        `json:"title"`
	Count int           `json:"count"`
	Items []MetricsItem `json:"items"`
}

// MetricsItem is a change, then its metrics, then its notes. Lead stands in for a change that is missing or is further up.
type MetricsItem struct {
	Lead    string      `json:"lead,omitempty"`
	Changes []string    `json:"changes,omitempty"` // one key
	Metrics []MetricRow `json:"metrics"`
	Notes   []Note      `json:"notes,omitempty"`
}

// MetricRow is what the release did to one metric.
type MetricRow struct {
	part.Link
	Effect      history.Effect `json:"effect"`
	Happened    string         `json:"happened"` // the effect in words
	Type        kb.MetricType  `json:"type,omitempty"`
	Stage       kb.Stage       `json:"stage,omitempty"`
	Labels      []MetricLabel  `json:"labels,omitempty"`
	Replacement string         `json:"replacement,omitempty"`
	Help        *part.Cell     `json:"help,omitempty"` // upstream's, where no entry explains the metric
}

// MetricLabel is a label that a metric has, or lost in this release.
type MetricLabel struct {
	Name   string `json:"name"`
	Gained bool   `json:"gained,omitempty"`
	Lost   bool   `json:"lost,omitempty"`
}

func (s *Site) metricsRoutes(p *kb.Project) (routes []route) {
	for _, r := range p.Releases {
		if s.Topics.Of(p.ID).MovesMetrics(r) {
			routes = append(routes, route{
				path: topic.MetricsPath(r), layout: "metrics", project: p, series: r.Version.Series(),
				content: func(l *language) part.Page { return l.metricsPage(r) },
			})
		}
	}
	return routes
}

// metricsLink leads to a release's metrics article. It is nil if there is none.
func (l *language) metricsLink(r *kb.Release) *part.Link {
	if url := l.URLIfAny(topic.MetricsPath(r)); url != "" {
		return &part.Link{Title: l.T.Get("metrics_link", "release", r.Version), URL: url}
	}
	return nil
}

func (l *language) metricsPage(r *kb.Release) part.Page {
	p, words := r.Project, describe.Words{Strings: l.T}
	article := l.Topics.Of(p.ID).MetricsArticle(r)
	data := MetricsPage{
		Counts: words.MetricsCounts(article), Limit: words.MetricsLimit(article), Others: l.keys(article.Others, place{}),
		Related: []part.Link{{Title: l.T.Get("guide_whole_release", "release", r.Version), URL: l.URL(r.Path())}},
		Sources: part.Credits(r.Sources()...),
	}
	if sig := p.Topics.MetricsSIG; sig != "" && l.Exists(guidePath(r, sig)) {
		data.Related = append(data.Related, part.Link{Title: l.SIGTitle(p, sig), URL: l.URL(guidePath(r, sig))})
	}
	for i, component := range article.Components {
		section := MetricsComponent{ID: "component-" + part.Slug(component.Name), Title: words.Component(component)}
		if component.Name == "" || slices.ContainsFunc(data.Components, func(other MetricsComponent) bool { return other.ID == section.ID }) {
			section.ID += strconv.Itoa(i + 1)
		}
		for _, item := range component.Items {
			section.Items, section.Count = append(section.Items, l.metricsItem(item)), section.Count+len(item.Metrics)
		}
		data.Components = append(data.Components, section)
	}
	data.Records = part.Credits(article.Records()...)
	previous, next := neighbours(r, func(other *kb.Release) bool { return l.Exists(topic.MetricsPath(other)) })
	if previous != nil {
		data.Previous = &part.Link{Title: previous.Version.String(), URL: l.URL(topic.MetricsPath(previous))}
	}
	if next != nil {
		data.Next = &part.Link{Title: next.Version.String(), URL: l.URL(topic.MetricsPath(next))}
	}
	title := words.MetricsTitle(r)
	return part.Page{Title: title, Description: title + " — " + data.Counts, Trail: []part.Link{l.ProjectLink(p), l.ReleaseLink(r)}, Data: data}
}

func (l *language) metricsItem(of topic.MetricsOfChange) (item MetricsItem) {
	for _, m := range of.Metrics {
		item.Metrics = append(item.Metrics, l.metricRow(m, of.Change == nil))
	}
	if item.Lead = (describe.Words{Strings: l.T}).MetricsLead(of); item.Lead != "" {
		return item
	}
	// The page lists the change's metrics itself, and its notes come after them.
	key := l.key(of.Change, place{})
	whole := l.changes[key]
	l.changes[key+"/metrics"] = func() *Change {
		v := whole()
		v.Metrics, v.Notes = nil, nil
		return v
	}
	item.Changes, item.Notes = []string{key + "/metrics"}, whole().Notes
	return item
}

func (l *language) metricRow(m topic.MetricMove, withHelp bool) MetricRow {
	row := MetricRow{
		Link:   part.Link{Title: m.Name, URL: l.topicURL(m.Project, names.Metric, m.Name)},
		Effect: m.Effect, Happened: describe.Words{Strings: l.T}.MetricEffect(m), Type: m.MetricType, Replacement: m.Successor,
	}
	if m.Effect != history.Promoted { // which names the stage already
		row.Stage = m.Stage
	}
	for _, label := range slices.Concat(m.Labels, m.Lost) {
		row.Labels = append(row.Labels, MetricLabel{label, slices.Contains(m.Gained, label), slices.Contains(m.Lost, label)})
	}
	if withHelp && m.Text != "" {
		row.Help = &part.Cell{Text: markup.Plain(m.Text), Lang: m.Project.Language}
	}
	return row
}

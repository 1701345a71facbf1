package topic

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// MetricsArticle is what one release did to metrics, whatever the SIG. Its page and its export both follow it.
type MetricsArticle struct {
	Release    *kb.Release
	Components []MetricsOfComponent // in the order of topics.yaml
	Others     []*kb.Change         // the rest of the entries that speak of metrics
	Recorded   bool                 // a reference of this release and of the one before were compared
}

// MetricsOfComponent is one component's part of an article. Name is empty where the component is not known.
type MetricsOfComponent struct {
	Name  string
	Items []MetricsOfChange // what breaks a query first; those without a change last
}

// MetricsOfChange is a change and the metrics that it moved. Change is nil for those that no entry names.
type MetricsOfChange struct {
	Change  *kb.Change
	Metrics []MetricMove
	Above   string // the earlier component that has the change's text and notes, if it moved several components' metrics
}

// MetricMove is what a release did to one metric.
type MetricMove struct {
	*history.Timeline
	Effect       history.Effect
	Stage        kb.Stage // alpha, beta or GA, if known
	Source       history.Source
	Labels       []string // in that release
	Gained, Lost []string // labels
	Successor    string   // of one that is going
	change       *kb.Change
}

// MetricEffects lists what can happen to a metric, from what is most likely to break a query.
var MetricEffects = []history.Effect{history.Removed, history.Unlisted, history.Deprecated, history.Changed, history.Promoted, history.Added}

// MetricsPath is a release's metrics article below a language's root. Below the release it could be taken for a SIG's guide.
func MetricsPath(r *kb.Release) string { return r.Project.ID + "/metrics/" + r.Version.String() + "/" }

// MovesMetrics reports whether a release has a metrics article.
func (c *Catalog) MovesMetrics(r *kb.Release) bool { return c.metricMoves(r) != nil }

// speaksOfMetrics leaves out the word inside a name, such as --metrics-bind-address.
var speaksOfMetrics = regexp.MustCompile(`(?i)(?:^|\s)metrics?(?:[\s,:]|\.?$|\.\s)`)

// MetricsArticle returns a release's article, or nil if it moves no metric.
func (c *Catalog) MetricsArticle(r *kb.Release) *MetricsArticle {
	moves := c.metricMoves(r)
	if moves == nil {
		return nil
	}
	slices.SortStableFunc(moves, func(a, b MetricMove) int {
		return slices.Index(MetricEffects, a.Effect) - slices.Index(MetricEffects, b.Effect)
	})
	reach, v := c.History.Reach(names.Metric), r.Version
	article := &MetricsArticle{Release: r, Recorded: !v.IsPatch() && v.Compare(reach.First) > 0 && v.Compare(reach.Last) <= 0}
	unnamed := func(m MetricMove) bool { return m.change == nil }
	for _, m := range slices.Concat(slices.DeleteFunc(slices.Clone(moves), unnamed), lists.Where(moves, unnamed)) {
		article.add(c.componentOfMove(m), m)
	}
	place := func(name string) int {
		if i := slices.IndexFunc(c.list.Components, func(known kb.Component) bool { return known.Name == name }); i >= 0 {
			return i
		} else if name == "" {
			return len(c.list.Components) + 1
		}
		return len(c.list.Components)
	}
	slices.SortFunc(article.Components, func(a, b MetricsOfComponent) int {
		return cmp.Or(place(a.Name)-place(b.Name), cmp.Compare(a.Name, b.Name))
	})
	article.markRepeats()
	article.Others = lists.Where(r.Changes, func(change *kb.Change) bool {
		official, _ := change.OfficialText()
		about := speaksOfMetrics.MatchString(official.Markdown) || slices.ContainsFunc(c.Named(change), func(t *Topic) bool { return t.Type == names.Metric })
		return about && !change.NeverShipped() && !slices.ContainsFunc(moves, func(m MetricMove) bool { return m.change == change })
	})
	return article
}

func (c *Catalog) componentOfMove(m MetricMove) string {
	if t := c.Of(m.Timeline); t != nil {
		return c.ComponentOf(t)
	}
	return ""
}

func (a *MetricsArticle) add(component string, m MetricMove) {
	i := slices.IndexFunc(a.Components, func(c MetricsOfComponent) bool { return c.Name == component })
	if i < 0 {
		i, a.Components = len(a.Components), append(a.Components, MetricsOfComponent{Name: component})
	}
	items := a.Components[i].Items
	j := slices.IndexFunc(items, func(item MetricsOfChange) bool { return item.Change == m.change })
	if j < 0 {
		j, items = len(items), append(items, MetricsOfChange{Change: m.change})
	}
	items[j].Metrics = append(items[j].Metrics, m)
	a.Components[i].Items = items
}

func (a *MetricsArticle) markRepeats() {
	first := map[*kb.Change]string{}
	for _, component := range a.Components {
		for i, item := range component.Items {
			if component.Items[i].Above = first[item.Change]; item.Change != nil && first[item.Change] == "" {
				first[item.Change] = component.Name
			}
		}
	}
}

// Moves returns every metric of the article, in its order.
func (a *MetricsArticle) Moves() (moves []MetricMove) {
	for _, component := range a.Components {
		for _, item := range component.Items {
			moves = append(moves, item.Metrics...)
		}
	}
	return moves
}

// Records returns the references that the article draws on, to credit them.
func (a *MetricsArticle) Records() (sources []kb.Source) {
	for _, m := range a.Moves() {
		sources = append(sources, m.Source.Record)
	}
	for _, m := range a.Moves() { // after those, so that a repository is credited by this release's edition
		sources = append(sources, m.Described)
	}
	return lists.Where(sources, func(s kb.Source) bool { return s.Name != "" })
}

func (c *Catalog) metricMoves(r *kb.Release) (moves []MetricMove) {
	for _, t := range c.History.OfType(names.Metric) {
		if m := c.moveOf(t, r); m.Effect != "" {
			moves = append(moves, m)
		}
	}
	return moves
}

// moveOf has no Effect if the release left the metric alone. New labels are a change even where the history has no step.
func (c *Catalog) moveOf(t *history.Timeline, r *kb.Release) MetricMove {
	step := t.At(r.Version)
	if step == nil {
		return MetricMove{}
	}
	now, before := t.LabelsIn(r.Version)
	m := MetricMove{Timeline: t, Labels: now.Labels}
	if step.Stage != kb.Deprecated && step.Stage != kb.Removed {
		m.Stage = step.Stage
	}
	if step.IsGoing() {
		m.Successor = t.Replacement
	}
	if before != nil && now.Release == r.Version && step.Stage != kb.Removed {
		m.Gained, m.Lost = without(now.Labels, before.Labels), without(before.Labels, now.Labels)
	}
	switch {
	case step.Release == r.Version && step.Effect() != "":
		m.Effect, m.Source = step.Effect(), step.Events[0].Source
		m.change = cmp.Or(append([]*kb.Change{step.Cause}, step.Changes...)...)
	case m.Gained != nil || m.Lost != nil:
		m.Effect, m.Source, m.change = history.Changed, now.Source, now.Source.Change
		if found := c.Of(t); found != nil && m.change == nil {
			m.change = cmp.Or(lists.Where(found.Changes, func(change *kb.Change) bool {
				return change.Release == r && slices.Contains(c.Named(change), found)
			})...)
		}
	}
	if m.Effect == history.Added {
		m.Gained, m.Lost = nil, nil
	}
	return m
}

func without(list, others []string) []string {
	return lists.Where(list, func(item string) bool { return !slices.Contains(others, item) })
}

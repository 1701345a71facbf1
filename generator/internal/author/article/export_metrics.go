package article

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
)

// MetricsName stands for a release's metrics article where a SIG would name a guide. No SIG can be called so.
const MetricsName = "_metrics"

// ExportMetrics writes a release's metrics article. All of it is generated: its words belong to guides, notes and upstream.
func ExportMetrics(a *topic.MetricsArticle, site Site, lang string, flavor Flavor) Exported {
	r := a.Release
	x := newExporter(&kb.Guide{Release: r, Project: r.Project.ID, Version: r.Version, SIG: MetricsName, GroupBy: kb.ByKind}, site, lang, flavor)
	words := x.words()
	x.addGenerated(x.heading(partIntro), "\n\n", []string{words.MetricsCounts(a), words.MetricsLimit(a)})
	for _, component := range a.Components {
		var items []string
		for _, item := range component.Items {
			table := x.metricTable(x.moveRows(item.Metrics, item.Change == nil))
			if lead := words.MetricsLead(item); lead != "" {
				items = append(items, bullet(escapeTitle.Replace(oneLine(lead))+table))
			} else {
				items = append(items, bullet(x.entryWith(extraEntry(item.Change), above{}, table)))
			}
		}
		x.addGenerated("## "+escapeTitle.Replace(oneLine(words.Component(component))), "\n", items)
	}
	var others, sources []string
	for _, c := range a.Others {
		others = append(others, bullet(x.entry(extraEntry(c), above{})))
	}
	x.addGenerated("## "+x.strings.Get("metrics_others"), "\n", others)
	for _, source := range sourceLinks(slices.Concat(r.Sources(), a.Records())) {
		sources = append(sources, "- "+source)
	}
	x.addGenerated(x.heading(partReferences), "\n", sources)
	return x.article()
}

// addMetricsLink leads from the guide of the SIG that topics.yaml names to its release's metrics article.
func (x *exporter) addMetricsLink() {
	r := x.guide.Release
	if x.BaseURL != "" && x.guide.SIG == r.Project.Topics.MetricsSIG && x.Topics.Of(r.Project.ID).MovesMetrics(r) {
		x.add(generated(link(x.strings.Get("metrics_link", "release", r.Version), x.pageURL(r, MetricsName))))
	}
}

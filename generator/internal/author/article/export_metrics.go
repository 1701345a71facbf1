package article

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
)

// MetricsName stands for a release's metrics article where a SIG would name a guide. No SIG can be called so.
const MetricsName = "_metrics"

// ExportMetrics writes a release's metrics article. All of it is generated: its words belong to guides, notes and upstream.
func ExportMetrics(a *topic.MetricsArticle, site Site, lang string, flavor Flavor) Exported {
	r := a.Release
	x := newExporter(&kb.Guide{Release: r, Project: r.Project.ID, Version: r.Version, SIG: MetricsName, GroupBy: kb.ByKind}, site, lang, flavor)
	words := describe.Words{Strings: x.strings}
	x.addGenerated(x.heading(partIntro), "\n\n", []string{words.MetricsCounts(a), words.MetricsLimit(a)})
	for _, component := range a.Components {
		var items []string
		for _, item := range component.Items {
			var rows []string
			for _, m := range item.Metrics {
				rows = append(rows, x.metric(m, item.Change == nil))
			}
			if lead := words.MetricsLead(item); lead != "" {
				items = append(items, bullet(escapeTitle.Replace(oneLine(lead))+nested(rows)))
			} else {
				items = append(items, bullet(x.entryWith(extraEntry(item.Change), rows)))
			}
		}
		x.addGenerated("## "+escapeTitle.Replace(oneLine(words.Component(component))), "\n", items)
	}
	var others, sources, credited []string
	for _, c := range a.Others {
		others = append(others, bullet(x.entry(extraEntry(c))))
	}
	x.addGenerated("## "+x.strings.Get("metrics_others"), "\n", others)
	for _, source := range slices.Concat(r.Sources(), a.Records()) {
		if !slices.Contains(credited, source.Name) {
			credited, sources = append(credited, source.Name), append(sources, "- "+link(source.Name, source.URL)+inBrackets(source.License))
		}
	}
	x.addGenerated(x.heading(partReferences), "\n", sources)
	return x.article()
}

func (x *exporter) metric(m topic.MetricMove, withHelp bool) string {
	text := detailItem(typeLabel(m.MetricType), m.Name, m.Successor, describe.Words{Strings: x.strings}.MetricEffect(m))
	var labels, details []string
	for _, label := range m.Labels {
		if slices.Contains(m.Gained, label) {
			labels = append(labels, "**+`"+label+"`**")
		} else {
			labels = append(labels, "`"+label+"`")
		}
	}
	for _, label := range m.Lost {
		labels = append(labels, "~~`"+label+"`~~")
	}
	if labels != nil {
		details = append(details, "Labels: "+strings.Join(labels, ", "))
	}
	if withHelp && m.Text != "" {
		details = append(details, x.forPlatform(kb.Passage{Markdown: m.Text}))
	}
	return text + nested(details)
}

// addMetricsLink leads from the guide of the SIG that topics.yaml names to its release's metrics article.
func (x *exporter) addMetricsLink() {
	r := x.guide.Release
	if x.BaseURL != "" && x.guide.SIG == r.Project.Topics.MetricsSIG && x.Topics.Of(r.Project.ID).MovesMetrics(r) {
		x.add(generatedStart, link(x.strings.Get("metrics_link", "release", r.Version), x.pageURL(r, MetricsName)), generatedEnd)
	}
}

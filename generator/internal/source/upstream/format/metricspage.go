package format

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const reasonBadMetric = "metrics with an unreadable name"

var stabilities = map[string]kb.Stage{"ALPHA": kb.Alpha, "BETA": kb.Beta, "STABLE": kb.GA}

// readMetricsPage reads the reference of metrics. Rows of a table and blocks have the same classes.
func readMetricsPage(file File, result *Result) error {
	page, err := parseHTML(file)
	if err != nil {
		return err
	}
	record := kb.Record{Of: names.Metric}
	for _, metric := range withClass(page, "metric") {
		if item := readMetric(metric); names.NamePattern.MatchString(item.Name) {
			record.Items = append(record.Items, item)
		} else {
			result.loseRecord(file, reasonBadMetric, diag.Shorten(item.Name, excerptLength), item.Name)
		}
	}
	if len(record.Items) == 0 {
		return errors.New("it lists no metrics")
	}
	return result.addEdition(file, record)
}

func readMetric(metric *html.Node) kb.Item {
	part := func(class string) string { return textOf(withClass(metric, "metric_"+class)...) }
	listing := kb.Listing{Stage: stabilities[strings.ToUpper(part("stability_level"))]}
	if v, ok := lastVersion(part("deprecated_version")); ok {
		listing.DeprecatedIn = v.Series()
	}
	item := kb.Item{Type: names.Metric, Name: part("name"), Listings: []kb.Listing{listing}}
	item.Text = describeIn(part("help") + part("description"))
	// A TimingRatioHistogram is a histogram to whoever reads it. "Custom" names no type.
	types := kb.MetricType("").Values()
	if i := slices.IndexFunc(types, func(t kb.MetricType) bool { return strings.HasSuffix(strings.ToLower(part("type")), string(t)) }); i >= 0 {
		item.MetricType = types[i]
	}
	for _, labels := range withClass(metric, "metric_labels_varying") {
		for _, label := range withClass(labels, "metric_label") {
			item.Labels = append(item.Labels, textOf(label))
		}
	}
	item.Listings[0].Labels = item.Labels
	for _, endpoints := range withClass(metric, "metric_component_endpoints") {
		for n := range endpoints.Descendants() {
			if program, _, _ := strings.Cut(textOf(n), " "); n.Data == "li" {
				item.Programs = lists.Union(item.Programs, program)
			}
		}
	}
	return item
}

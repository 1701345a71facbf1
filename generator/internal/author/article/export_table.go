package article

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

func movesByChange(a *topic.MetricsArticle) map[*kb.Change][]topic.MetricMove {
	if a == nil {
		return nil
	}
	moves := map[*kb.Change][]topic.MetricMove{}
	for _, component := range a.Components {
		for _, item := range component.Items {
			moves[item.Change] = append(moves[item.Change], item.Metrics...)
		}
	}
	return moves
}

// metricsOf is a table of what the history says that a change did to metrics, and of any more that guides name.
func (x *exporter) metricsOf(c *kb.Change) string {
	rows := x.moveRows(x.moves[c], false)
	for _, m := range c.Metrics {
		if !slices.ContainsFunc(x.moves[c], func(move topic.MetricMove) bool { return move.Name == m.Name }) {
			rows = append(rows, []string{escape.Code(m.Name) + replacedWith(m.Replacement), x.named("metric_", string(m.Change)), string(m.Type), labelsCell(topic.MetricMove{Labels: m.Labels}), ""})
		}
	}
	return x.metricTable(rows)
}

func (x *exporter) moveRows(moves []topic.MetricMove, withHelp bool) (rows [][]string) {
	for _, m := range moves {
		help := ""
		if withHelp {
			help = plain(markup.Line(m.Text))
		}
		rows = append(rows, []string{escape.Code(m.Name) + replacedWith(m.Successor), x.words().MetricEffect(m), plain(string(m.MetricType)), labelsCell(m), help})
	}
	return rows
}

func labelsCell(m topic.MetricMove) string {
	var labels []string
	for _, label := range m.Labels {
		if slices.Contains(m.Gained, label) {
			labels = append(labels, "**+"+escape.Code(label)+"**")
		} else {
			labels = append(labels, escape.Code(label))
		}
	}
	for _, label := range m.Lost {
		labels = append(labels, "~~"+escape.Code(label)+"~~")
	}
	return strings.Join(labels, ", ")
}

// metricTable is a block to follow the text of a list item. It has no column that would be empty.
func (x *exporter) metricTable(rows [][]string) string {
	if rows == nil {
		return ""
	}
	lines := slices.Repeat([]string{"|"}, len(rows)+2)
	for column, name := range []string{"metric", "change", "type", "labels", "description"} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[column] != "" }) {
			continue
		}
		lines[0] += " " + x.strings.Get("topics_col_"+name) + " |"
		lines[1] += "---|"
		for i, row := range rows {
			lines[i+2] += " " + escapeBars.Replace(row[column]) + " |"
		}
	}
	return "\n\n" + generated(strings.Join(lines, "\n"))
}

// A bar ends a cell even inside code.
var escapeBars = strings.NewReplacer(`\|`, `\|`, "|", `\|`)

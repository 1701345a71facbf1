package manifest

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// A sample is a value that a server exposes. Nobody wrote its name, so that is no use of a metric; but its labels
// and its value can tell what the cluster runs.

var (
	sampleLine  = regexp.MustCompile(`^([a-z]\w*_\w+)(?:\{(.*)\})? ([0-9.e+-]+|NaN|[+-]Inf)(?: \d+)?[ \t]*$`)
	sampleLabel = regexp.MustCompile(`(\w+)="((?:[^"\\]|\\.)*)"`)
)

// readSampleLine reads a line of a server's /metrics, and reports whether it is one.
func (r *reader) readSampleLine(line string, at int, in scope) bool {
	if line == "" || !names.IsLower(line[0]) || !strings.Contains(line, "_") {
		return false
	}
	m := sampleLine.FindStringSubmatch(line)
	if m != nil && (r.queries[m[1]] != nil || strings.Contains(m[2], "removed_release")) {
		labels := &tree.Node{Kind: tree.Mapping}
		for _, label := range sampleLabel.FindAllStringSubmatch(m[2], -1) {
			labels.Children = append(labels.Children, &tree.Node{Key: label[1], Text: label[2], IsString: true, At: at})
		}
		r.readSample(m[1], labels, m[3], at, in)
	}
	return m != nil
}

// readSeries reads a series in an answer of Prometheus's API.
func (r *reader) readSeries(node *tree.Node, in scope) {
	labels, values := node.Get("metric"), node.Get("value").Items()
	if points := node.Get("values").Items(); points != nil {
		values = points[len(points)-1].Items()
	}
	if labels != nil && labels.Kind == tree.Mapping && len(values) == 2 { // a time and a value
		r.readSample(labels.Get("__name__").String(), labels, values[1].Text, labels.At, in)
	}
}

func (r *reader) readSample(name string, labels *tree.Node, value string, at int, in scope) {
	label := func(key string) string { return labels.Get(key).String() }
	// The server counts the requests to each API version that is going.
	version := strings.TrimPrefix(label("group")+"/"+label("version"), "/")
	if labels.Get("removed_release") != nil && names.APIVersionPattern.MatchString(version) && names.KindPattern.MatchString(label("resource")) {
		r.add(Use{Type: names.API, Name: version, Kind: label("resource"), Value: release.FindString(label("removed_release"))}, in, at, "")
	}
	in.object, in.inTemplate = object{kind: name}, false
	r.runQueries(&tree.Node{Kind: tree.Mapping, At: at, Children: []*tree.Node{
		{Key: "labels", Kind: tree.Mapping, Children: labels.Children, At: at}, {Key: "value", Text: value, At: at},
	}}, in)
}

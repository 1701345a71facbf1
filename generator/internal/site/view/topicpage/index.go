package topicpage

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// TopicsPage leads to a project's indexes.
type TopicsPage struct {
	Indexes []TopicsCard `json:"indexes"`
}

// TopicsCard introduces one index.
type TopicsCard struct {
	part.Link
	Lead     string      `json:"lead"`
	Count    int         `json:"count"`
	Examples []part.Cell `json:"examples,omitempty"`
}

// TopicIndexPage lists the topics of one type in tables that can be filtered.
type TopicIndexPage struct {
	Type       names.Type     `json:"type"`
	Heading    string         `json:"heading"`
	Lead       string         `json:"lead"`
	Limits     []string       `json:"limits,omitempty"`
	Siblings   []part.Link    `json:"siblings"` // every index, this one too
	GroupParam string         `json:"group_param,omitempty"`
	GroupLabel string         `json:"group_label,omitempty"`
	FacetParam string         `json:"facet_param,omitempty"`
	FacetLabel string         `json:"facet_label,omitempty"`
	Facets     []part.Option  `json:"facets,omitempty"`
	Groups     []TopicGroup   `json:"groups"`
	Sources    []*part.Credit `json:"sources,omitempty"` // of the official text that it quotes
}

// TopicGroup is a titled table.
type TopicGroup struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	*part.Table
}

// maxExamples is how many topics a card shows.
const maxExamples = 6

// HomePath is the page that leads to a project's indexes.
func HomePath(p *kb.Project) string { return p.ID + "/topics/" }

// IndexPath is the index of one type.
func IndexPath(p *kb.Project, t names.Type) string { return HomePath(p) + string(t) + "/" }

// TypesIn lists the types of which a catalog has topics.
func TypesIn(catalog *topic.Catalog) []names.Type {
	return lists.Where(names.TopicTypes, func(of names.Type) bool {
		return slices.ContainsFunc(catalog.Topics, func(t *topic.Topic) bool { return t.Type == of })
	})
}

// Home is the page at HomePath.
func (l Pages) Home() part.Page {
	catalog, p := l.catalog, l.project
	var data TopicsPage
	for _, of := range TypesIn(catalog) {
		topics := catalog.OfType(of)
		card := TopicsCard{
			Link: part.Link{Title: l.T.Get("topics_index_" + string(of)), URL: l.URL(IndexPath(p, of))},
			Lead: l.T.Get("topics_about_" + string(of)), Count: len(topics),
		}
		slices.SortStableFunc(topics, func(a, b *topic.Topic) int { return len(b.Changes) - len(a.Changes) })
		for _, t := range topics[:min(len(topics), maxExamples)] {
			card.Examples = append(card.Examples, l.topicCell(t))
		}
		data.Indexes = append(data.Indexes, card)
	}
	return part.Page{
		Title: l.T.Get("topics_home_title", "project", p.Name), Description: l.T.Get("topics_home_lead"),
		Trail: []part.Link{l.ProjectLink(p)}, Data: data,
	}
}

// Index is the page at IndexPath.
func (l Pages) Index(of names.Type) part.Page {
	catalog, p, topics := l.catalog, l.project, l.catalog.OfType(of)
	data := &TopicIndexPage{Type: of, Heading: l.T.Get("topics_index_" + string(of)), Lead: l.T.Get("topics_about_" + string(of))}
	for _, other := range TypesIn(catalog) {
		data.Siblings = append(data.Siblings, part.Link{Title: l.T.Get("topics_index_" + string(other)), URL: l.URL(IndexPath(p, other))})
	}
	data.Limits, data.Sources = l.limits(of, topics...), sourcesOf(topics...)
	switch of {
	case names.API:
		l.indexAPIs(data, topics)
	case names.Gate:
		l.indexGates(data, topics)
	case names.Metric:
		l.indexMetrics(data, topics)
	case names.KEP:
		l.indexProposals(data, topics)
	case names.CVE:
		l.indexCVEs(data, topics)
	case names.Flag:
		l.indexFlags(data, topics)
	}
	l.addOtherNames(data, topics)
	return part.Page{
		Title: l.T.Get("topics_index_title", "index", data.Heading, "project", p.Name), Description: data.Lead,
		Trail: []part.Link{l.ProjectLink(p), {Title: l.T.Get("topics"), URL: l.URL(HomePath(p))}}, Data: data,
	}
}

// addOtherNames lets the filter find a topic's rows by all that search does.
func (l Pages) addOtherNames(data *TopicIndexPage, topics []*topic.Topic) {
	names := map[string][]string{}
	for _, t := range topics {
		names[l.URL(t.Path())] = l.Synonyms.Of(t)[1:]
	}
	for _, group := range data.Groups {
		for i, row := range group.Rows {
			var also []string
			for _, cell := range row.Cells {
				also = lists.Union(also, names[cell.URL]...)
			}
			group.Rows[i].Also = strings.Join(also, " ")
		}
	}
}

func (d *TopicIndexPage) addGroup(id, title string, table *part.Table) {
	if len(table.Rows) > 0 {
		d.Groups = append(d.Groups, TopicGroup{id, title, table})
	}
}

// addFacet offers a value of the second filter, if any row has it.
func (d *TopicIndexPage) addFacet(id, title string) {
	count := 0
	for _, g := range d.Groups {
		count += len(lists.Where(g.Rows, func(row part.Row) bool { return row.Facet == id }))
	}
	if count > 0 {
		d.Facets = append(d.Facets, part.Option{ID: id, Title: title, Count: count})
	}
}

// tables gathers rows under keys.
type tables[K comparable] map[K]*part.Table

func (ts tables[K]) add(key K, empty *part.Table, facet string, cells ...part.Cell) {
	if ts[key] == nil {
		ts[key] = &part.Table{Columns: empty.Columns}
	}
	ts[key].Rows = append(ts[key].Rows, part.Row{Facet: facet, Cells: cells})
}

func newestFirst(a, b kb.Version) int { return b.Compare(a) }

func countCell(t *topic.Topic) part.Cell { return part.Cell{Text: strconv.Itoa(len(t.Changes))} }

func (l Pages) namesTable(topics []*topic.Topic) *part.Table {
	table := l.table("name", "changes", "releases")
	for _, t := range topics {
		table.Add(l.topicCell(t), countCell(t), part.Cell{Text: releaseSpan(t)})
	}
	return table
}

func (l Pages) indexAPIs(data *TopicIndexPage, kinds []*topic.Topic) {
	data.GroupParam, data.GroupLabel = "release", l.T.Get("col_release")
	byRemoval, columns := tables[kb.Version]{}, l.table("kind", "version", "deprecated", "removed", "replacement", "source")
	happened := map[kb.Version]bool{}
	for _, kind := range kinds {
		for _, t := range oldestFirst(kind.Timelines) {
			var release kb.Version
			if removal := t.When(history.Removed); removal != nil {
				release = removal.Release
				happened[release] = happened[release] || !removal.IsPlanned()
			}
			if lastStep(t).IsGoing() {
				byRemoval.add(release, columns, "", append([]part.Cell{l.topicCell(kind)}, l.apiCells(t)...)...)
			}
		}
	}
	for _, v := range slices.SortedFunc(maps.Keys(byRemoval), newestFirst) {
		switch {
		case v.IsZero():
			data.addGroup("deprecated", l.T.Get("topics_no_removal"), byRemoval[v])
		case happened[v]:
			data.addGroup(v.String(), l.T.Get("topics_removed_in", "release", v), byRemoval[v])
		default:
			data.addGroup(v.String(), l.T.Get("topics_removal_planned", "release", v), byRemoval[v])
		}
	}
	data.addGroup("kinds", l.T.Get("topics_all_kinds"), l.namesTable(kinds))
}

func (l Pages) indexFlags(data *TopicIndexPage, flags []*topic.Topic) {
	data.GroupParam, data.GroupLabel = "program", l.T.Get("topics_col_program")
	data.FacetParam, data.FacetLabel = "stage", l.T.Get("topics_col_status")
	byProgram, columns := tables[string]{}, l.table("name", "last_event", "changes")
	for _, flag := range flags {
		if len(flag.Timelines) == 0 {
			byProgram.add("", columns, "", l.topicCell(flag), part.Cell{}, countCell(flag))
		}
		for _, t := range oldestFirst(flag.Timelines) {
			byProgram.add(t.Program, columns, string(lastStep(t).Stage), l.topicCell(flag), part.Cell{Text: l.words.Now(t)}, countCell(flag))
		}
	}
	data.addNamedGroups(byProgram, l.T.Get("topics_no_program"))
	for _, stage := range []kb.Stage{kb.Deprecated, kb.Removed} {
		data.addFacet(string(stage), l.stageCell(stage).Text)
	}
}

// addNamedGroups adds a group for each name, and last the rows that have none.
func (d *TopicIndexPage) addNamedGroups(byName tables[string], unnamed string) {
	for i, name := range slices.Sorted(maps.Keys(byName)) {
		id := part.Slug(name)
		if id == "" || id == "other" || slices.ContainsFunc(d.Groups, func(g TopicGroup) bool { return g.ID == id }) {
			id += strconv.Itoa(i)
		}
		if name != "" {
			d.addGroup(id, name, byName[name])
		}
	}
	d.addGroup("other", unnamed, cmp.Or(byName[""], &part.Table{}))
}

func (l Pages) indexGates(data *TopicIndexPage, gates []*topic.Topic) {
	data.GroupParam, data.GroupLabel = "release", l.T.Get("col_release")
	data.FacetParam, data.FacetLabel = "stage", l.T.Get("topics_col_stage")
	byRelease, columns := tables[kb.Version]{}, l.table("gate", "stage", "default", "source")
	var undated []*topic.Topic
	for _, t := range gates {
		dated := lists.Where(stepsOf(t.Timelines...), func(s *history.Step) bool { return !s.Release.IsZero() })
		for _, s := range dated {
			byRelease.add(s.Release, columns, string(s.Stage), append([]part.Cell{l.topicCell(t)}, l.gateCells(s)[1:]...)...)
		}
		if dated == nil {
			undated = append(undated, t)
		}
	}
	for _, v := range slices.SortedFunc(maps.Keys(byRelease), newestFirst) {
		data.addGroup(v.String(), l.versionText(v), byRelease[v])
	}
	data.addGroup("undated", l.T.Get("topics_undated"), l.namesTable(undated))
	for _, stage := range kb.Stage("").Values() {
		data.addFacet(string(stage), l.stageCell(stage).Text)
	}
}

func (l Pages) indexMetrics(data *TopicIndexPage, metrics []*topic.Topic) {
	data.GroupParam, data.GroupLabel = "component", l.T.Get("topics_col_component")
	data.FacetParam, data.FacetLabel = "type", l.T.Get("topics_col_type")
	byComponent, columns := tables[string]{}, l.table("metric", "type", "labels", "last_event", "releases")
	for _, metric := range metrics {
		var metricType, labels, state part.Cell
		for _, t := range metric.Timelines {
			metricType.Text, labels, state.Text = string(t.MetricType), labelsCell(t), l.words.Now(t)
		}
		byComponent.add(l.catalog.ComponentOf(metric), columns, metricType.Text, l.topicCell(metric), metricType, labels, state, part.Cell{Text: releaseSpan(metric)})
	}
	data.addNamedGroups(byComponent, l.T.Get("topics_no_component"))
	for _, metricType := range kb.MetricType("").Values() {
		data.addFacet(string(metricType), string(metricType))
	}
}

func (l Pages) indexProposals(data *TopicIndexPage, proposals []*topic.Topic) {
	data.GroupParam, data.GroupLabel = "sig", l.T.Get("col_sig")
	bySIG, columns := tables[string]{}, l.table("kep", "title", "status", "changes")
	for _, t := range proposals {
		proposal := cmp.Or(t.Proposal, &kb.KEP{})
		bySIG.add(cmp.Or(proposal.SIG, kb.General), columns, "",
			l.topicCell(t), l.title(t), l.officialCell(proposal.Status), countCell(t))
	}
	for _, sig := range slices.Sorted(maps.Keys(bySIG)) {
		data.addGroup(sig, l.SIGTitle(proposals[0].Project, sig), bySIG[sig])
	}
}

package article

import (
	"cmp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// addChanges lists the entries in the groups, and under the headings, that the guide's page has.
func (x *exporter) addChanges() {
	entries, others := x.entries()
	var changes []*kb.Change
	byChange := map[*kb.Change][]*kb.Entry{}
	for _, e := range entries {
		changes, byChange[e.Change] = lists.Union(changes, e.Change), append(byChange[e.Change], e)
	}
	for _, group := range arrange.Written(x.guide, changes, changes) {
		x.add(x.groupHeading(group))
		var items []string
		for _, n := range group.Notes {
			items = append(items, bullet(x.note(n, sectionName(kb.Section(group.ID)), false)))
		}
		for _, u := range x.units(group) {
			if u.heading != "" {
				x.addList(items)
				x.add(u.heading)
				items = nil
			}
			for _, c := range u.changes {
				for _, e := range byChange[c] {
					items = append(items, bullet(x.entry(e, u.above)))
				}
			}
		}
		x.addList(items)
	}
	if r := x.guide.Release; others > 0 && x.BaseURL != "" {
		x.add(generated(x.strings.Get("article_rest", "n", others, "link", link(x.title(r), x.pageURL(r, x.guide.SIG)))))
	}
}

func (x *exporter) addList(items []string) {
	if items != nil {
		x.add(strings.Join(items, "\n"))
	}
}

func (x *exporter) groupHeading(group arrange.Group) string {
	if title, in, ok := group.Heading.In(x.lang, x.Languages); ok {
		return ownHeading("##", titleText(title), x.titleMarks(kb.Text{Passage: title, Lang: in}, x.leadOf(group.Changes[0])))
	}
	switch {
	case group.Component != "":
		return "## " + escapeTitle.Replace(oneLine(group.Component))
	case group.ID == arrange.FeaturesID:
		return ownHeading("##", x.strings.Get("section_"+group.ID))
	}
	return x.heading(part(group.ID))
}

// ownHeading is a heading whose words import is not to read as a section or a component.
func ownHeading(level string, words ...string) string {
	return level + " " + spaced(words...) + facts{Of: ofHeading}.comment()
}

// unit is neighbouring changes: those of one feature, or unrelated ones.
type unit struct {
	heading string // with the links below it; may be empty
	above   above
	changes []*kb.Change
}

// above is what a heading has said already, so that the entries below it need not.
type above struct {
	titleOf *kb.Change
	links   []kb.OfficialLink
}

// units divides a group. An article cannot show where a heading's part ends, so changes that follow one get a heading too.
// That they need only one, they come last, unless a writer set their order.
func (x *exporter) units(group arrange.Group) (units []unit) {
	if group.ID == arrange.UrgentID {
		return []unit{{changes: arrange.WorstFirst(x.Topics, group.Changes)}}
	}
	runs := x.page.Runs(group)
	if group.Heading == nil {
		runs = lists.Last(runs, func(run []*kb.Change) bool {
			_, headed := x.page.Heading(run)
			return !headed
		})
	}
	inFeature := false
	for _, run := range runs {
		u := unit{changes: run}
		heading, headed := x.page.Heading(run)
		if headed {
			u = x.feature(heading, run)
		} else if inFeature {
			u.heading = ownHeading("###", x.strings.Get("article_others"))
		}
		units, inFeature = append(units, u), headed
	}
	return units
}

func (x *exporter) featureName(c *kb.Change) string {
	title, _ := arrange.FeatureTitle(x.Topics, c, x.lang)
	_, name := c.Feature.Topic()
	return plain(cmp.Or(title, name))
}

func (x *exporter) feature(h arrange.Heading, run []*kb.Change) unit {
	c := run[0]
	u := unit{changes: run, above: above{links: c.Release.FeatureLinks(c.Feature, x.lang)}}
	title, marks := x.featureName(c), ""
	if h.Title != nil {
		title, marks, u.above.titleOf = titleText(h.Title.Passage), x.titleMarks(*h.Title, x.leadOf(c)), h.Of
	}
	u.heading = ownHeading("###", x.withStage(title, h.Stage), marks)
	if row := x.linkRow(u.above.links); row != "" {
		u.heading += "\n\n" + ownLine(row)
	}
	return u
}

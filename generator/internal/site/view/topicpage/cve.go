package topicpage

import (
	"cmp"
	"maps"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// addCVE opens a page with what its advisories say. The changes below it only name the CVE.
func (l Pages) addCVE(data *TopicPage, t *topic.Topic) {
	c := t.CVE
	data.Answer, data.Limits = &Answer{Lines: []AnswerLine{{Text: l.words.Fixes(t)}}}, l.cveLimits()
	record := part.Cell{Text: "cve.org", URL: "https://www.cve.org/CVERecord?id=" + t.Name}
	if title := l.title(t); title.Text != "" {
		data.Subtitle = &title
	}
	if c != nil {
		if described := c.First(func(a kb.Advisory) string { return a.Text }); described.Text != "" {
			opening, _, _ := strings.Cut(described.Text, "\n\n")
			data.Answer.Description = &Description{markup.HTML(opening, markup.Options{}), l.project.Language, part.CreditFor(described.Source)}
		}
		data.Affected = l.affected(c)
		severity := c.First(func(a kb.Advisory) string { return a.Severity }).Severity
		if c.Fact != nil {
			severity = cmp.Or(c.Fact.Severity, severity)
			data.addFact(l.T.Get("cve_evidence"), l.factCell(c.Fact))
		}
		data.addFact(l.T.Get("cve_severity"), l.officialCell(severity))
		record.More = l.advisoryLinks(c)
	}
	data.addFact(l.T.Get("topics_record"), record)
}

// factCell says who stated a fact and why, and links its evidence under the name of each host.
func (l Pages) factCell(fact *kb.AdvisoryFact) part.Cell {
	cell := l.evidenceCell(&fact.Evidence)
	for _, link := range fact.Links {
		if address, err := url.Parse(link); err == nil {
			cell.More = append(cell.More, part.Link{Title: strings.TrimPrefix(address.Hostname(), "www."), URL: link})
		}
	}
	return cell
}

func (l Pages) advisoryLinks(c *cve.CVE) (links []part.Link) {
	for _, advisory := range c.Advisories {
		if r := l.project.Release(advisory.Release); r != nil {
			for _, s := range lists.Where(r.Sections, func(s *kb.ReleaseSection) bool { return strings.Contains(s.Title, c.ID) }) {
				links = append(links, part.Link{Title: l.T.Get("cve_section", "release", r.Version), URL: l.URL(s.Path())})
			}
		} else if advisory.Source.URL != "" {
			links = append(links, part.Link{Title: advisory.Source.Name, URL: advisory.Source.URL})
		}
	}
	return links
}

func (l Pages) cveLimits() []string {
	return []string{cve.DescribeReach(l.T, cve.Reaches(l.project)), l.T.Get("topics_cves_limit")}
}

// affected has a row for each series, the newest first, and one for each run of series that stand alike.
func (l Pages) affected(c *cve.CVE) *part.Table {
	table := l.table("series", "affected", "fixed", "source")
	earliest := c.In(kb.Version{})
	for rest := c.Series; len(rest) > 0; {
		cells, n := l.standingCells(c, rest[0]), 1
		for n < len(rest) && reflect.DeepEqual(cells, l.standingCells(c, rest[n])) {
			n++
		}
		name := strings.Join(slices.Compact([]string{rest[0].Series.String(), rest[n-1].Series.String()}), "–")
		if len(rest) == len(c.Series) && earliest.Affected && earliest.Source == rest[0].Source {
			name = l.T.Get("topics_or_earlier", "release", rest[n-1].Series)
		}
		table.Add(append([]part.Cell{{Text: name}}, cells...)...)
		rest = rest[n:]
	}
	slices.Reverse(table.Rows)
	return table
}

func (l Pages) standingCells(c *cve.CVE, s cve.Standing) []part.Cell {
	affected, fixed, source := part.Cell{Text: l.affectedText(s)}, part.Cell{}, part.Cell{Text: s.Source.Name}
	switch {
	case !s.Fixed.IsZero():
		fixed = part.Cell{Text: s.Fixed.Full(), URL: l.VersionURL(l.project, s.Fixed), Remark: l.project.DateOf(s.Fixed)}
	case s.Affected:
		fixed.Text = l.noFix(c)
	}
	if s.Stated || s.Mitigated || s.Assumed {
		source = part.Cell{Text: l.T.Get("topics_source_added"), Model: c.Fact.Origin == kb.Model}
	}
	for _, other := range s.Dissent {
		source.Remark = locale.Sentences(source.Remark, l.T.Get("topics_overruled", "name", other.Source.Name, "state", l.affectedText(other)))
	}
	return []part.Cell{affected, fixed, source}
}

func (l Pages) noFix(c *cve.CVE) string {
	if c.IsUnfixed() {
		return l.T.Get("cve_unfixed_by_design")
	}
	return l.T.Get("cve_unfixed")
}

func (l Pages) affectedText(s cve.Standing) string {
	switch last := s.Span.Until.PreviousPatch(); {
	case !s.Affected:
		return l.T.Get("cve_not_listed")
	case s.Mitigated:
		return l.T.Get("cve_mitigated")
	case s.Assumed:
		return l.T.Get("cve_assumed")
	case s.Span.Until != s.Series.Next():
		return strings.Join(slices.Compact([]string{s.Span.From.Full(), last.Full()}), "–")
	case s.Span.From == s.Series:
		return l.T.Get("cve_whole_series")
	}
	return l.T.Get("topics_since", "release", s.Span.From)
}

func (l Pages) indexCVEs(data *TopicIndexPage, cves []*topic.Topic) {
	data.GroupParam, data.GroupLabel, data.Limits = "year", l.T.Get("topics_year"), append(data.Limits, l.cveLimits()...)
	byYear, columns := tables[string]{}, l.table("cve", "fixed", "description")
	for _, t := range slices.Backward(cves) {
		fixes, description := part.Cell{}, l.title(t)
		if t.CVE != nil {
			fixes = l.fixesCell(t.CVE)
		} else if len(t.Changes) > 0 { // a story alone can give it a page
			fixes.Remark = l.T.Get("cve_only_named", "releases", releaseSpan(t))
			if description.Text == "" {
				description = l.openingCell(t.Changes[0])
			}
		}
		byYear.add(strings.Split(t.Name, "-")[1], columns, "", l.topicCell(t), fixes, description)
	}
	for _, year := range slices.Backward(slices.Sorted(maps.Keys(byYear))) {
		data.addGroup(year, year, byYear[year])
	}
}

func (l Pages) fixesCell(c *cve.CVE) (cell part.Cell) {
	for _, v := range c.Fixes() {
		cell.More = append(cell.More, part.Link{Title: v.Full(), URL: l.VersionURL(l.project, v)})
	}
	if from := c.Mitigated(); !from.IsZero() {
		cell.Text = l.T.Get("cve_mitigated_in", "release", from)
	} else if cell.More == nil {
		cell.Text = l.noFix(c)
	}
	return cell
}

// Package cve says which releases a vulnerability affects and which fix it, from a project's advisories.
// A changelog entry that names a CVE is no advisory: it may only mention it.
package cve

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// CVE is one vulnerability.
type CVE struct {
	ID         string
	Advisories []kb.Advisory    // the changelog's first, then the databases' in the order of site.yaml
	Fact       *kb.AdvisoryFact // nil if topics.yaml has none
	OwnTitle   kb.Prose         // a contributor's, which goes before a source's
	Series     []Standing       // oldest first, for each series that the project or an advisory knows
}

// Standing is how a vulnerability stands in one series.
type Standing struct {
	Series    kb.Version
	Affected  bool
	Span      kb.Span    // the affected releases; its ends lie within the series, or at the start of the next
	Fixed     kb.Version // zero where no release of the series fixes it
	Source    kb.Source
	Stated    bool       // the fact says so, and Source is empty
	Mitigated bool       // it is affected, but not with the default settings
	Assumed   bool       // it counts as affected, though the evidence does not reach it
	Dissent   []Standing // what other sources say, where it differs
}

// All returns a project's vulnerabilities, by ID.
func All(p *kb.Project) (all []*CVE) {
	advisories := slices.Clone(p.Advisories)
	slices.SortStableFunc(advisories, func(a, b kb.Advisory) int {
		return cmp.Or(Compare(a.ID, b.ID), b.Release.Compare(a.Release)) // a later section may have corrected an earlier
	})
	for _, advisory := range advisories {
		if len(all) == 0 || all[len(all)-1].ID != advisory.ID {
			all = append(all, &CVE{ID: advisory.ID})
		}
		all[len(all)-1].add(advisory)
	}
	for _, fact := range p.Topics.Advisories {
		i, found := slices.BinarySearchFunc(all, fact.ID, func(c *CVE, id string) int { return Compare(c.ID, id) })
		if !found {
			all = slices.Insert(all, i, &CVE{ID: fact.ID})
		}
		all[i].Fact, all[i].OwnTitle = &fact, fact.Title
	}
	var known []kb.Version
	for _, v := range p.Versions() {
		known = lists.Union(known, v.Series())
	}
	for _, c := range all {
		for _, series := range c.seriesAmong(known) {
			c.Series = append(c.Series, c.settle(series))
		}
	}
	return all
}

// Compare orders IDs by year and number.
func Compare(a, b string) int {
	const year = len("CVE-2000")
	return cmp.Or(cmp.Compare(a[:year], b[:year]), len(a)-len(b), cmp.Compare(a, b))
}

// add takes the sections of one changelog for one advisory, as each may tell only of its own series.
func (c *CVE) add(advisory kb.Advisory) {
	n := len(c.Advisories)
	if n == 0 || advisory.Release.IsZero() {
		c.Advisories = append(c.Advisories, advisory)
		return
	}
	c.Advisories[n-1].Affected = lists.Union(c.Advisories[n-1].Affected, advisory.Affected...)
}

func (c *CVE) seriesAmong(known []kb.Version) []kb.Version {
	spans := c.statedSpans()
	for _, advisory := range c.Advisories {
		spans = append(spans, advisory.Affected...)
	}
	for _, span := range spans {
		known = lists.Union(known, span.From.Series(), span.Until.Series())
		if until := span.Until; !until.IsPatch() && until.Minor > 0 { // the last series that has it
			known = lists.Union(known, until.Previous())
		}
	}
	return slices.SortedFunc(slices.Values(lists.Where(known, func(v kb.Version) bool { return !v.IsZero() })), kb.Version.Compare)
}

// settle takes the fact, or else the first source that has the series affected or fixed:
// one that leaves a series out may only have stopped counting.
func (c *CVE) settle(series kb.Version) Standing {
	var said []Standing
	for _, advisory := range c.Advisories {
		said = append(said, standingIn(series, advisory))
	}
	var standing Standing
	if spans := c.statedSpans(); spans != nil {
		standing = standingIn(series, kb.Advisory{Affected: spans})
		standing.Stated = true
	} else {
		standing = said[max(0, slices.IndexFunc(said, func(s Standing) bool { return s.Affected || !s.Fixed.IsZero() }))]
	}
	standing.Mitigated = standing.Affected && !c.Mitigated().IsZero() && series.Compare(c.Mitigated()) >= 0
	standing.Assumed = standing.Affected && series.Compare(c.ConfirmedFrom()) < 0
	standing.Dissent = lists.Where(said, func(s Standing) bool { return s.Affected != standing.Affected || s.Affected && s.Span != standing.Span })
	return standing
}

func standingIn(series kb.Version, advisory kb.Advisory) Standing {
	s := Standing{Series: series, Source: advisory.Source}
	for _, span := range advisory.Affected {
		within := kb.Span{From: slices.MaxFunc([]kb.Version{span.From, series}, kb.Version.Compare), Until: series.Next()}
		if span.Until.Series() == series {
			within.Until = span.Until
		}
		if span.Until.Series() == series && !span.Unfixed && !s.Affected {
			s.Fixed = span.Until
		}
		if span.Has(within.From) && within.From.Series() == series && !s.Affected {
			s.Affected, s.Span = true, within
		}
	}
	return s
}

// In returns how the vulnerability stands in a release's series. One that nothing knows stands as its sources have it.
func (c *CVE) In(v kb.Version) Standing {
	if i := slices.IndexFunc(c.Series, func(s Standing) bool { return s.Series == v.Series() }); i >= 0 {
		return c.Series[i]
	}
	return c.settle(v.Series())
}

// Spans joins the affected releases of all series into as few runs as can be.
func (c *CVE) Spans() (spans []kb.Span) {
	for i, s := range c.Series {
		switch n := len(spans); {
		case !s.Affected:
		case n > 0 && s.Span.From == s.Series && spans[n-1].Until == c.Series[i-1].Series.Next():
			spans[n-1].Until = s.Span.Until
		default:
			spans = append(spans, s.Span)
		}
	}
	if n := len(spans); n > 0 && c.settle(c.Series[len(c.Series)-1].Series.Next()).Affected {
		spans[n-1].Until = kb.Version{}
	}
	if len(spans) > 0 && spans[0].From == c.Series[0].Series && c.settle(kb.Version{}).Affected {
		spans[0].From = kb.Version{}
	}
	return spans
}

// Fixes lists the first fixed release of each series that has one, oldest first.
func (c *CVE) Fixes() (fixes []kb.Version) {
	for _, s := range c.Series {
		if !s.Fixed.IsZero() {
			fixes = append(fixes, s.Fixed)
		}
	}
	return fixes
}

// Title returns the first title that a source gives.
func (c *CVE) Title() string { return c.First(func(a kb.Advisory) string { return a.Title }).Title }

// First returns the most trusted advisory that has something, or the zero value.
func (c *CVE) First(field func(kb.Advisory) string) kb.Advisory {
	for _, advisory := range c.Advisories {
		if field(advisory) != "" {
			return advisory
		}
	}
	return kb.Advisory{}
}

// FixedIn returns those of some vulnerabilities that a release is the first of its series to fix.
func FixedIn(all []*CVE, v kb.Version) []*CVE {
	return lists.Where(all, func(c *CVE) bool { return c.In(v).Fixed == v })
}

// Reach is the last day that a source is known to have been kept up.
type Reach struct {
	Source string `json:"source"`
	Date   string `json:"date"` // empty if nothing tells
}

// Reaches dates each source of advisories: a database by its newest entry or fix, and a changelog by its newest release.
func Reaches(p *kb.Project) (reaches []Reach) {
	extend := func(source, date string) {
		i := slices.IndexFunc(reaches, func(r Reach) bool { return r.Source == source })
		if i < 0 {
			i, reaches = len(reaches), append(reaches, Reach{Source: source})
		}
		reaches[i].Date = max(reaches[i].Date, date)
	}
	changelogs := map[string]bool{}
	for _, advisory := range p.Advisories {
		extend(advisory.Source.Name, advisory.Modified)
		changelogs[advisory.Source.Name] = changelogs[advisory.Source.Name] || !advisory.Release.IsZero()
		for _, span := range lists.Where(advisory.Affected, func(s kb.Span) bool { return !s.Unfixed }) {
			extend(advisory.Source.Name, p.DateOf(span.Until))
		}
	}
	for _, r := range p.Releases {
		if r.Source != nil && changelogs[r.Source.Name] && !r.Draft {
			extend(r.Source.Name, r.Date)
		}
	}
	if p.Topics.Advisories != nil { // it has single CVEs, so it vouches for no date
		extend(p.Topics.File, "")
	}
	return reaches
}

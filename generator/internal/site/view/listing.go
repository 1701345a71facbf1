package view

import (
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/topicpage"
)

// Listing is what release and guide pages share: changes in sections, and their source.
type Listing struct {
	URL            string             `json:"url"` // the page's own, for links to its changes
	Release        string             `json:"release"`
	Date           string             `json:"date,omitempty"`
	Draft          bool               `json:"draft,omitempty"`
	Source         *part.Credit       `json:"source,omitempty"` // absent without a sync
	CompletedBy    *part.Credit       `json:"completed_by,omitempty"`
	Unnumbered     bool               `json:"unnumbered,omitempty"` // upstream calls it only "Unreleased"
	Counts         Counts             `json:"counts"`
	Voice          string             `json:"voice,omitempty"` // says who wrote the passages that have no mark
	Intro          *part.Text         `json:"intro,omitempty"`
	Summary        *topicpage.Summary `json:"summary,omitempty"` // what was gained and lost
	Sections       []Section          `json:"sections,omitempty"`
	SIGs           []part.Option      `json:"sigs,omitempty"` // the filters' choices
	Kinds          []part.Option      `json:"kinds,omitempty"`
	MetricsArticle *part.Link         `json:"metrics_article,omitempty"` // on a release's page, and on that of the SIG that topics.yaml names
	Previous       *part.Link         `json:"previous,omitempty"`
	Next           *part.Link         `json:"next,omitempty"`
}

// Counts measure a set of changes.
type Counts struct {
	Changes    int `json:"changes"`
	Urgent     int `json:"urgent"`
	Breaking   int `json:"breaking"`   // and not urgent
	Translated int `json:"translated"` // worded by a guide in the page's language
	Annotated  int `json:"annotated"`
}

func (l *language) count(changes []*kb.Change) Counts {
	counts := Counts{Changes: len(changes)}
	for _, c := range changes {
		if c.Urgent {
			counts.Urgent++
		} else if c.Section() == kb.Section(kb.KindBreaking) {
			counts.Breaking++
		}
		if c.WordedIn(l.Code) {
			counts.Translated++
		}
		if c.HasNotes() {
			counts.Annotated++
		}
	}
	return counts
}

func (l *language) listing(r *kb.Release, path string, changes []*kb.Change) Listing {
	listing := Listing{
		URL: l.URL(path), Release: r.Version.String(), Date: r.Date, Draft: r.Draft, Unnumbered: r.Unnumbered, Counts: l.count(changes),
	}
	if path == r.Path() || path == guidePath(r, r.Project.Topics.MetricsSIG) {
		listing.MetricsArticle = l.metricsLink(r)
	}
	if r.Source != nil {
		listing.Source = part.CreditFor(*r.Source)
	}
	if r.CompletedBy != nil && r.CompletedBy.Name != r.Source.Name {
		listing.CompletedBy = part.CreditFor(*r.CompletedBy)
	}
	sigs, kinds := map[string]int{}, map[string]int{}
	for _, c := range changes {
		for _, sig := range c.SIGs {
			sigs[sig]++
		}
		for _, kind := range filterKinds(c) {
			kinds[kind]++
		}
	}
	for _, g := range r.Guides {
		if len(changes) == len(r.Changes) {
			sigs[g.SIG] += 0 // a guide of only an introduction is still listed
		}
	}
	for _, sig := range slices.Sorted(maps.Keys(sigs)) {
		listing.SIGs = append(listing.SIGs, part.Option{
			ID: sig, Title: l.SIGName(r.Project, sig), Count: sigs[sig], Own: len(r.OwnChanges(sig)), URL: l.sigURL(r, sig), Guide: r.Guide(sig) != nil,
		})
	}
	if n := kinds[string(kb.SectionUrgent)]; n > 0 {
		listing.Kinds = append(listing.Kinds, part.Option{ID: string(kb.SectionUrgent), Title: l.T.Get("urgent"), Count: n})
	}
	for _, kind := range kb.Kind("").Values() {
		if n := kinds[string(kind)]; n > 0 {
			listing.Kinds = append(listing.Kinds, part.Option{ID: string(kind), Title: l.T.Get("kind_" + string(kind)), Count: n})
		}
	}
	return listing
}

// neighbours finds the releases before and after r that `has` accepts: among the minor
// releases, or for a patch, within its series.
func neighbours(r *kb.Release, has func(*kb.Release) bool) (previous, next *kb.Release) {
	for _, other := range r.Project.Releases {
		related := !other.Version.IsPatch()
		if r.Version.IsPatch() {
			related = other.Version.Series() == r.Version.Series()
		}
		switch order := other.Version.Compare(r.Version); {
		case !related || !has(other):
		case order < 0:
			previous = other
		case order > 0:
			return previous, other
		}
	}
	return previous, nil
}

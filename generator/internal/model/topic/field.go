package topic

import (
	"cmp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// FieldAnchor is the ID of a field's row on its kind's page.
func FieldAnchor(field *history.Timeline) string { return "field-" + field.Name }

// PathOf returns the page that shows a timeline, with the anchor of a field's row. It is empty if there is none.
func (c *Catalog) PathOf(t *history.Timeline) string {
	switch found := c.Of(t); {
	case found == nil:
		return ""
	case t.Type == names.Field:
		return found.Path() + "#" + FieldAnchor(t)
	default:
		return found.Path()
	}
}

// FeaturesOf returns the topics that explain a field: the KEPs that list its own gate, or else that gate.
func (c *Catalog) FeaturesOf(field *history.Timeline) []*Topic {
	if field.Gates == nil {
		return nil
	}
	gate := c.Of(field.Gates[0])
	if gate == nil {
		return nil
	}
	keps := lists.Where(gate.Tied, func(t *Topic) bool { return t.Proposal != nil })
	// Several KEPs may list a gate. The feature's own lists it first, and was not given up.
	for _, prefer := range []func(*Topic) bool{
		func(t *Topic) bool { return !names.IsOneOf(t.Proposal.Status, "withdrawn", "rejected", "replaced") },
		func(t *Topic) bool { return t.Gates()[0] == gate },
	} {
		if better := lists.Where(keps, prefer); better != nil {
			keps = better
		}
	}
	if keps == nil {
		return []*Topic{gate}
	}
	return keps
}

// Heading is a topic's name, with its title if it has one.
func (t *Topic) Heading() string {
	if t.Title == "" {
		return t.Name
	}
	return t.Name + " " + t.Title
}

// LinksOf returns upstream's pages about a field's feature, as of the release that made it usable by default, or else the latest.
func (c *Catalog) LinksOf(field *history.Timeline, lang string) (links []kb.OfficialLink) {
	release := c.Project.Release(cmp.Or(field.UsableFrom(), c.Project.Latest()))
	if release == nil {
		return nil
	}
	for _, t := range c.FeaturesOf(field) {
		if t.Proposal != nil {
			links = lists.Union(links, release.FeatureLinks(kb.Feature{KEP: t.Proposal.Number}, lang)...)
			continue
		}
		links = lists.Union(links, release.FeatureLinks(kb.Feature{Gate: t.Name}, lang)...)
		if url := field.Gates[0].Described.URL; url != "" {
			links = append(links, kb.OfficialLink{Type: kb.LinkDocs, Title: t.Name, URL: url, Lang: c.Project.Language})
		}
	}
	return links
}

package topic

import (
	"cmp"
	"path"
	"slices"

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

// FeatureOf returns the topic that explains a field: the KEP that lists its own gate, or else that gate. It is nil for a field without a gate.
func (c *Catalog) FeatureOf(field *history.Timeline) *Topic {
	if field.Gates == nil {
		return nil
	}
	gate := c.Of(field.Gates[0])
	if gate == nil {
		return nil
	}
	keps := lists.Where(gate.Tied, func(t *Topic) bool { return t.Proposal != nil })
	// Several KEPs may list a gate. The feature's own was not given up, began with the gate, and lists it first.
	for _, prefer := range []func(*Topic) bool{
		func(t *Topic) bool { return !names.IsOneOf(t.Proposal.Status, "withdrawn", "rejected", "replaced") },
		func(t *Topic) bool { return len(t.Plans) > 0 && t.Plans[0].Version == field.Gates[0].Steps[0].Release },
		func(t *Topic) bool { return t.Gates()[0] == gate },
	} {
		if better := lists.Where(keps, prefer); better != nil {
			keps = better
		}
	}
	if keps == nil {
		return gate
	}
	// Of those, upstream has written most about the feature itself, and less about what was added to it.
	return slices.MaxFunc(keps, func(a, b *Topic) int { return len(a.Explanations()) - len(b.Explanations()) })
}

// Heading is a topic's name, with its title if it has one.
func (t *Topic) Heading() string {
	if t.Title == "" {
		return t.Name
	}
	return t.Name + " " + t.Title
}

// FieldsOf returns the fields that a gate governs, or that a KEP explains.
func (c *Catalog) FieldsOf(feature *Topic) (fields []*history.Timeline) {
	for _, gate := range append(feature.Gates(), feature) {
		for _, t := range gate.Timelines {
			fields = lists.Union(fields, t.Governs...)
		}
	}
	return lists.Where(fields, func(field *history.Timeline) bool {
		return feature.Type == names.Gate || c.FeatureOf(field) == feature
	})
}

// LinksOf returns upstream's pages about a field, those in the reader's language first: its feature's, as of the release
// that made it usable by default or else the latest, and for a setting its reference.
func (c *Catalog) LinksOf(field *history.Timeline, lang string) (links []kb.OfficialLink) {
	docs := func(title string, source kb.Source) {
		if source.URL != "" {
			links = append(links, kb.OfficialLink{Type: kb.LinkDocs, Title: title, URL: source.URL, Lang: c.Project.Language})
		}
	}
	if feature := c.FeatureOf(field); feature != nil {
		if release := c.Project.Release(cmp.Or(field.UsableFrom(), c.Project.Latest())); release != nil {
			links = release.FeatureLinks(feature.Feature(), lang)
		}
		if feature.Type == names.Gate {
			docs(feature.Name, field.Gates[0].Described)
		}
	}
	if field.IsConfigKey() && len(field.Steps) > 0 {
		reference := cmp.Or(field.Described, field.Steps[0].Source.Record)
		docs(path.Base(reference.URL), reference)
	}
	return lists.Union(lists.Where(links, func(link kb.OfficialLink) bool { return link.Lang == lang }), links...)
}

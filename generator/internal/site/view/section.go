package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Section is a titled list of changes.
type Section struct {
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Notes   []Note   `json:"notes,omitempty"`
	Changes []string `json:"changes,omitempty"` // keys
	Runs    []Run    `json:"runs,omitempty"`    // the changes again, divided, where some share a feature
	Folded  bool     `json:"folded,omitempty"`
	Urgent  int      `json:"urgent,omitempty"` // how many of a folded one's changes are
}

// Run is neighbouring changes: those of one feature, or without it, unrelated ones.
type Run struct {
	Feature *part.Cell        `json:"feature,omitempty"`
	Links   []kb.OfficialLink `json:"links,omitempty"` // upstream's pages about the feature
	Changes []string          `json:"changes"`         // keys
}

// The sections that are not named after a kind.
const (
	urgentID   = string(kb.SectionUrgent)
	featuresID = "by-feature"
	restID     = "rest"
	labelledID = "labelled"
)

// group is a section before it has a language.
type group struct {
	id      string
	title   string // empty for a section of the standard ones
	notes   []*kb.Note
	changes []*kb.Change
}

// byKind divides changes into the standard sections, leaving out those with nothing to show.
func byKind(changes []*kb.Change, notes map[kb.Section][]*kb.Note) []group {
	var groups []group
	for _, section := range kb.Section("").Values() {
		g := group{id: string(section), notes: notes[section], changes: lists.Where(changes, func(c *kb.Change) bool { return c.Section() == section })}
		if len(g.changes)+len(g.notes) > 0 {
			groups = append(groups, g)
		}
	}
	return groups
}

// byFeatureAndKind is byKind, but for the features that have several entries, which get a section of their own.
// What may need action stays where an upgrader looks for it.
func byFeatureAndKind(changes []*kb.Change) []group {
	isPressing := func(section kb.Section) bool {
		return slices.Contains([]kb.Section{kb.SectionUrgent, kb.KindBreaking.Section(), kb.KindDeprecation.Section()}, section)
	}
	var featured []*kb.Change
	for _, run := range byFeature(lists.Where(changes, func(c *kb.Change) bool { return !isPressing(c.Section()) })) {
		if len(run) > 1 {
			featured = append(featured, run...)
		}
	}
	groups := byKind(lists.Where(changes, func(c *kb.Change) bool { return !slices.Contains(featured, c) }), nil)
	if featured == nil {
		return groups
	}
	pressing := lists.Where(groups, func(g group) bool { return isPressing(kb.Section(g.id)) })
	return slices.Insert(groups, len(pressing), group{id: featuresID, changes: featured})
}

// byFeature gathers each feature's changes at the place of its first. Any other change stands alone.
func byFeature(changes []*kb.Change) (runs [][]*kb.Change) {
	places := map[kb.Feature]int{}
	for _, c := range changes {
		if i, seen := places[c.Feature]; seen && c.Feature != (kb.Feature{}) {
			runs[i] = append(runs[i], c)
		} else {
			places[c.Feature], runs = len(runs), append(runs, []*kb.Change{c})
		}
	}
	return runs
}

func (l *language) sections(groups []group, guide *kb.Guide) []Section {
	var sections []Section
	for _, g := range groups {
		section := Section{ID: g.id, Title: g.title, Notes: l.notes(g.notes, nil), Folded: g.id == labelledID}
		if g.title == "" {
			section.Title = l.T.Get("section_" + g.id)
		}
		if section.Folded {
			section.Urgent = l.count(g.changes).Urgent
		}
		if on := (place{guide, section.Folded}); g.id == urgentID {
			section.Changes = l.keys(l.worstFirst(g.changes), on)
		} else {
			runs := byFeature(g.changes)
			section.Changes = l.keys(slices.Concat(runs...), on)
			if len(runs) < len(g.changes) {
				section.Runs = l.runs(runs, on)
			}
		}
		sections = append(sections, section)
	}
	return sections
}

func (l *language) runs(gathered [][]*kb.Change, on place) (runs []Run) {
	for _, changes := range gathered {
		switch last := len(runs) - 1; {
		case len(changes) > 1:
			runs = append(runs, Run{l.featureCell(changes[0]), changes[0].Release.FeatureLinks(changes[0].Feature, l.Code), l.keys(changes, on)})
		case last >= 0 && runs[last].Feature == nil:
			runs[last].Changes = append(runs[last].Changes, l.keys(changes, on)...)
		default:
			runs = append(runs, Run{Changes: l.keys(changes, on)})
		}
	}
	return runs
}

func (l *language) featureCell(c *kb.Change) *part.Cell {
	p := c.Release.Project
	of, name := c.Feature.Topic()
	cell := &part.Cell{Text: name, URL: l.topicURL(p, of, name)}
	if translated := p.FeatureName(c.Feature, l.Code, c.Release.Version); translated != "" {
		cell.Text, cell.Remark = translated, name
	} else if t := l.Topics.Of(p.ID).Find(of, name); t != nil && t.Title != "" {
		cell.Text, cell.Remark, cell.Lang = t.Title, name, p.Language
	} else {
		cell.Code = of == names.Gate
	}
	return cell
}

// worstFirst orders urgent changes by what they do: a removal stops things, a lock or a new default
// changes them, and a deprecation can wait. Among equals, upstream's judgement comes before a guide's.
func (l *language) worstFirst(changes []*kb.Change) []*kb.Change {
	const unknown = history.Effect("")
	order := []history.Effect{history.Removed, history.Locked, history.Default, unknown, history.Deprecated}
	rank := func(c *kb.Change) int {
		steps := l.Topics.Of(c.Release.Project.ID).History.Of(c)
		worst := slices.IndexFunc(order, func(effect history.Effect) bool {
			return slices.ContainsFunc(steps, func(step *history.Step) bool { return step.Cause == c && step.Has(effect) })
		})
		if worst < 0 {
			return slices.Index(order, unknown)
		}
		return worst
	}
	judged := func(c *kb.Change) int {
		if c.IsJudgedUrgent() {
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(changes), func(a, b *kb.Change) int { return cmp.Or(rank(a)-rank(b), judged(a)-judged(b)) })
}

// hasAnchor reports whether a page of these groups has the fragment.
func hasAnchor(groups []group, id string) bool {
	for _, g := range groups {
		if g.id == id {
			return true
		}
		for _, c := range g.changes {
			if pr, isPR := strings.CutPrefix(id, "pr-"); c.Anchor() == id || isPR && c.Release.Change(pr) == c {
				return true
			}
		}
	}
	return false
}

package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Section is a titled list of changes.
type Section struct {
	ID      string     `json:"id"`
	Title   string     `json:"title"`
	Heading *part.Text `json:"heading,omitempty"` // the title again, with its credit, where it is a writer's own
	Notes   []Note     `json:"notes,omitempty"`
	Changes []string   `json:"changes,omitempty"` // keys
	Runs    []Run      `json:"runs,omitempty"`    // the changes again, divided, where some are under a feature's heading
	Folded  bool       `json:"folded,omitempty"`
	Urgent  int        `json:"urgent,omitempty"` // how many of a folded one's changes are
}

// Run is neighbouring changes: those of one feature, or without it, unrelated ones.
type Run struct {
	Feature *part.Cell        `json:"feature,omitempty"`
	Heading *part.Text        `json:"heading,omitempty"` // the first change's title, where it stands in for the feature's name
	Stage   *part.Cell        `json:"stage,omitempty"`   // the feature's, in this release
	Links   []kb.OfficialLink `json:"links,omitempty"`   // upstream's pages about the feature
	Changes []string          `json:"changes"`           // keys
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
	title   string   // empty for a section of the standard ones
	heading kb.Prose // a writer's own, in place of a title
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
func byFeatureAndKind(changes []*kb.Change, notes map[kb.Section][]*kb.Note) []group {
	var featured []*kb.Change
	for _, run := range byFeature(lists.Where(changes, func(c *kb.Change) bool { return !c.Section().IsPressing() })) {
		if len(run) > 1 {
			featured = append(featured, run...)
		}
	}
	groups := byKind(lists.Where(changes, func(c *kb.Change) bool { return !slices.Contains(featured, c) }), notes)
	if featured == nil {
		return groups
	}
	pressing := lists.Where(groups, func(g group) bool { return kb.Section(g.id).IsPressing() })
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

func (l *language) sections(groups []group, on place) []Section {
	var sections []Section
	for _, g := range groups {
		section := Section{ID: g.id, Title: g.title, Notes: l.notes(g.notes, nil), Folded: g.id == labelledID}
		if passage, lang, ok := g.heading.In(l.Code, l.KB.Languages); ok {
			heading := kb.Text{Passage: passage, Lang: lang, Release: on.guide.Release}
			section.Title, section.Heading = markup.Line(passage.Markdown), l.headline(heading)
			section.Heading.Said = l.isIn(on.voices.frame, heading)
		} else if g.title == "" {
			section.Title = l.T.Get("section_" + g.id)
		}
		if on.aside = section.Folded; section.Folded {
			section.Urgent = l.count(g.changes).Urgent
		}
		if g.id == urgentID {
			section.Changes = l.keys(l.worstFirst(g.changes), on)
		} else {
			l.addRuns(&section, g, on)
		}
		sections = append(sections, section)
	}
	return sections
}

// addRuns gathers a section's changes by feature. Small ones wait at the end, unless a writer set their order.
func (l *language) addRuns(section *Section, g group, on place) {
	gathered := byFeature(g.changes)
	if g.heading == nil {
		gathered = lists.Last(gathered, func(changes []*kb.Change) bool { return len(changes) == 1 && l.isSmall(changes[0], on) })
	}
	var runs []Run
	for _, changes := range gathered {
		if g.heading == nil {
			changes = l.newsFirst(changes, on)
		}
		run := l.run(changes, on)
		section.Changes = append(section.Changes, run.Changes...)
		if last := len(runs) - 1; last >= 0 && runs[last].Feature == nil && run.Feature == nil {
			runs[last].Changes = append(runs[last].Changes, run.Changes...)
		} else {
			runs = append(runs, run)
		}
	}
	if slices.ContainsFunc(runs, func(run Run) bool { return run.Feature != nil }) {
		section.Runs = runs
	}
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

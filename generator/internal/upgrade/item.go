package upgrade

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/scan"
)

// Group is the part of a hop that lists a change.
type Group string

// The groups, in the order of a plan.
const (
	First        Group = "first" // what must be done before upgrading
	Removals     Group = "removal"
	Deprecations Group = "deprecation"
	Defaults     Group = "default"
	Rest         Group = "other"
)

var groups = []Group{First, Removals, Deprecations, Defaults, Rest}

func (g Group) rank() int { return slices.Index(groups, g) }

// Item is a change as a plan lists it.
type Item struct {
	ID         string        `json:"id"`
	Release    kb.Version    `json:"release"`
	PR         int           `json:"pr,omitempty"`
	Path       string        `json:"path"` // below a language's root
	Group      Group         `json:"group"`
	Urgent     bool          `json:"urgent"`           // upstream or a guide says so
	Likely     bool          `json:"likely,omitempty"` // the group is read from the wording; nobody stated it
	Text       string        `json:"text"`             // plain, on one line
	Lang       string        `json:"lang,omitempty"`
	Origin     string        `json:"origin,omitempty"`   // of the text: official, human or model
	Outdated   bool          `json:"outdated,omitempty"` // the official text, or the text's twin, has changed since it was written
	SIGs       []string      `json:"sigs"`
	Components []string      `json:"components,omitempty"`
	Audience   []kb.Audience `json:"audience,omitempty"`
	RevertedBy []int         `json:"reverted_by,omitempty"`
	Managed    bool          `json:"managed,omitempty"` // it concerns only what a provider of clusters runs
	Unseen     bool          `json:"unseen,omitempty"`  // it matters before an upgrade, and no file shows whether it applies
	Subjects   []Subject     `json:"subjects,omitempty"`

	change   *kb.Change
	position int // in a plan, before it is narrowed
}

var groupOfEffect = map[history.Effect]Group{history.Removed: Removals, history.Deprecated: Deprecations, history.Default: Defaults}

// assess decides where a change stands in a plan, and what it is about.
func (p *Planner) assess(c *kb.Change) Item {
	programs := p.programsOf(c)
	item := Item{
		ID: c.ID(), Release: c.Release.Version, PR: c.PR, Path: c.Path(), SIGs: c.SIGs, Audience: c.Audience, change: c,
		Urgent: c.Urgent || c.Official != nil && c.Official.Urgent, Components: p.componentsOf(c, programs), Subjects: p.subjectsOf(c, programs),
	}
	for _, revert := range c.RevertedBy {
		item.RevertedBy = kb.Union(item.RevertedBy, revert.PR)
	}
	stated, likely := p.groupsOf(c)
	switch {
	case item.Urgent:
		item.Group = First
	case c.NeverShipped():
		item.Group = Rest
	case likely.rank() < stated.rank():
		item.Group, item.Likely = likely, true
	default:
		item.Group = stated
	}
	goes := func(s Subject) bool { return s.Effect.rank() <= Deprecated.rank() }
	// A project that lists what files cannot show has made its choice among all but upstream's urgent notes.
	pressing := item.Group == First && (p.list.Unseen == nil || c.Official != nil && c.Official.Urgent && !item.forDevelopers())
	item.Unseen = slices.Contains(p.list.Unseen, c.PR) || pressing && !slices.ContainsFunc(item.Subjects, goes)
	// Whoever runs the server, its users meet its APIs, settings and metrics.
	forUsers := slices.Contains(c.Audience, "user") || slices.ContainsFunc(item.Subjects, func(s Subject) bool { return s.Type != scan.Flag && s.Type != scan.Gate && s.Effect != Named })
	item.Managed = item.Components != nil && !forUsers && !slices.ContainsFunc(item.Components, func(name string) bool { return !p.list.Component(name).Managed })
	return item
}

// groupsOf returns the most pressing group that a change's kinds and the history give it, and the one that its wording suggests.
func (p *Planner) groupsOf(c *kb.Change) (stated, likely Group) {
	gist := p.history.Gist(c)
	stated, likely = Rest, cmp.Or(groupOfEffect[gist.Effect], Rest)
	if judged := slices.ContainsFunc(c.Entries, func(e *kb.Entry) bool { return e.Urgent != nil }); gist.Action && !judged {
		likely = First
	}
	raise := func(group *Group, to Group) { *group = groups[min(group.rank(), cmp.Or(to, Rest).rank())] }
	for _, kind := range c.Kinds {
		raise(&stated, map[kb.Kind]Group{kb.KindBreaking: Removals, kb.KindDeprecation: Deprecations}[kind])
	}
	for _, step := range kb.Where(p.history.Of(c), func(step *history.Step) bool { return step.Cause == c }) {
		for _, event := range step.Events {
			if event.Source.IsLikely() {
				raise(&likely, groupOf(step, event.Effect))
			} else {
				raise(&stated, groupOf(step, event.Effect))
			}
		}
	}
	return stated, likely
}

func groupOf(step *history.Step, effect history.Effect) Group {
	switch isGate := step.Timeline.Type == ident.Gate; {
	case step.Has(history.Added) && !isGate: // nobody can be using it yet
		return Rest
	case effect == history.Unlisted:
		return Deprecations
	case isGate && groupOfEffect[effect] == "" && moveOf(step).flips():
		return Defaults
	}
	return groupOfEffect[effect]
}

// programsOf returns the programs that a change names.
func (p *Planner) programsOf(c *kb.Change) []string {
	programs := p.list.ProgramsIn(c.Component)
	for _, text := range c.Texts() {
		programs = kb.Union(programs, p.list.ProgramsIn(text.Markdown)...)
	}
	for _, flag := range c.Flags {
		programs = kb.Union(programs, flag.Programs...)
	}
	return programs
}

func (p *Planner) componentsOf(c *kb.Change, programs []string) []string {
	if c.Component != "" && p.list.ProgramsIn(c.Component) == nil {
		programs = kb.Union(programs, c.Component)
	}
	if c.Official != nil {
		programs = kb.Union(programs, p.list.ProgramsIn(strings.Join(c.Official.Areas, " "))...)
	}
	return slices.Sorted(slices.Values(programs))
}

// worded returns the item with the text that leads on a page in lang.
func (item Item) worded(lang string, fallbacks []string) Item {
	c := item.change
	text, ok := c.Lead(lang, nil, fallbacks)
	if !ok && c.CoveredBy != nil {
		text, ok = c.CoveredBy.Lead(lang, nil, fallbacks)
	}
	if !ok {
		return item
	}
	item.Text, item.Lang, item.Origin = markup.Line(text.Markdown), text.Lang, "official"
	if !text.IsOfficial() {
		item.Origin, item.Outdated = string(text.Origin), text.IsStale()
	}
	return item
}

func (item Item) audiences() (names []string) {
	for _, audience := range item.Audience {
		names = append(names, string(audience))
	}
	return names
}

// key is the same for one PR in whatever release.
func (item Item) key() string {
	if item.PR == 0 {
		return item.ID
	}
	return strconv.Itoa(item.PR)
}

// precedence orders "Do this first": what upstream calls urgent or stops serving, then what a guide
// adds, then what only the wording suggests; and the same again for what concerns only developers.
func (item Item) precedence() int {
	const stated, judged, guessed, tiers = 0, 1, 2, 3
	tier := guessed
	switch official := item.change.Official; {
	case official != nil && official.Urgent,
		slices.ContainsFunc(item.Subjects, func(s Subject) bool { return s.Type == scan.API && s.Effect == Removed }):
		tier = stated
	case item.Urgent:
		tier = judged
	}
	if item.forDevelopers() {
		tier += tiers
	}
	return tier
}

func (item Item) forDevelopers() bool { return slices.Equal(item.Audience, []kb.Audience{"developer"}) }

// weight orders a group: what names an API, then a flag, a label or a metric, then the rest, and last what
// concerns only developers or those who set a gate.
func (item Item) weight() int {
	order := []scan.Type{scan.API, scan.Flag, scan.Label, scan.Metric, "", scan.Gate}
	if item.forDevelopers() {
		return len(order)
	}
	weight := -1
	for _, s := range item.Subjects {
		if at := slices.Index(order, s.Type); s.Effect != Named && (weight < 0 || at < weight) {
			weight = at
		}
	}
	if weight < 0 {
		return slices.Index(order, "")
	}
	return weight
}

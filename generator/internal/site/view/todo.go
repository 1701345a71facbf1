package view

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// A page gives a taste of what is left; a SIG's own page has it all.
const (
	maxWanted       = 12
	maxTodoLinks    = 3
	todoTitleLength = 90
)

// TodoPage is what is left to write for a project in one language.
type TodoPage struct {
	Synced       bool          `json:"synced"`
	Contributing string        `json:"contributing,omitempty"` // where the repository says how to contribute
	Wanted       []TodoChange  `json:"wanted,omitempty"`       // what is most worth writing
	Unchecked    []TodoChange  `json:"unchecked,omitempty"`    // the model's texts that are most worth checking
	Outdated     []TodoText    `json:"outdated,omitempty"`
	Releases     []TodoRelease `json:"releases,omitempty"`
}

// TodoChange is a change that is untranslated, or has a text that nobody has checked.
type TodoChange struct {
	part.Link
	ID       string     `json:"id"`
	Release  string     `json:"release"`
	Text     string     `json:"text"` // its opening
	Lang     string     `json:"lang"`
	Urgent   bool       `json:"urgent,omitempty"`
	AddText  *AddNote   `json:"add_text,omitempty"`
	Official *part.Text `json:"official,omitempty"` // whole, for whoever offers a wording
	Passage  string     `json:"passage,omitempty"`  // the address of the unchecked text's menu
	Note     bool       `json:"note,omitempty"`     // that text is a note
}

// TodoText is a text whose official text, or one of whose other languages, has changed since.
type TodoText struct {
	part.Link
	Guide   part.Link `json:"guide"`
	Edit    string    `json:"edit,omitempty"`
	Command string    `json:"command"` // reviews it
	Passage string    `json:"passage,omitempty"`
}

// TodoRelease is a release with something untranslated.
type TodoRelease struct {
	Release      string    `json:"release"`
	Open         bool      `json:"open,omitempty"` // the newest that is no draft
	Changes      int       `json:"changes"`
	Untranslated int       `json:"untranslated"`
	Notes        int       `json:"notes"` // changes with a note in another language only
	SIGs         []TodoSIG `json:"sigs"`
}

// TodoSIG is one SIG's part of a release.
type TodoSIG struct {
	part.Link
	Guide        bool         `json:"guide,omitempty"`
	Changes      int          `json:"changes"`
	Untranslated int          `json:"untranslated"`
	Urgent       []TodoChange `json:"urgent,omitempty"` // untranslated changes
	Others       []TodoChange `json:"others,omitempty"`
	More         int          `json:"more,omitempty"` // those that are not listed
	Notes        []part.Link  `json:"notes,omitempty"`
}

func (s *Site) contributeRoutes(p *kb.Project) []route {
	return []route{{path: p.ID + "/todo/", layout: "todo", project: p, content: func(l *language) part.Page { return l.todoPage(p) }}}
}

func (l *language) todoPage(p *kb.Project) part.Page {
	data := TodoPage{Synced: p.Synced}
	if l.Config.Repository != "" {
		data.Contributing = l.Config.Repository.Repository() + "?tab=contributing-ov-file" // GitHub's tab for it, as a site may have no such file
	}
	data.Outdated, data.Wanted, data.Unchecked = l.outdatedTexts(p), l.wanted(p), l.unchecked(p)
	opened := false
	for _, r := range mainReleases(p) {
		if release := l.todoRelease(r); release.SIGs != nil {
			release.Open, opened = !opened && !r.Draft, opened || !r.Draft
			data.Releases = append(data.Releases, release)
		}
	}
	return part.Page{
		Title: l.T.Get("contribute_todo_title", "project", p.Name), Description: l.T.Get("contribute_todo_lead", "project", p.Name),
		Trail: []part.Link{l.ProjectLink(p)}, Data: data,
	}
}

func (l *language) outdatedTexts(p *kb.Project) (texts []TodoText) {
	for _, w := range slices.Backward(p.Writings()) {
		passage := w.Prose[l.Code]
		if !w.IsStaleIn(l.Code) {
			continue
		}
		text := TodoText{Edit: l.sourceURL("edit", passage), Guide: l.ProjectLink(p), Passage: l.passageAddress(passage, l.Code)}
		text.Title = part.Opening(passage.Markdown)
		scope := p.ID
		if w.Release != nil {
			text.Guide, scope = l.ReleaseLink(w.Release), strings.TrimSpace(p.ID+" "+w.Release.Version.String()+" "+w.SIG())
		}
		if w.Guide != nil {
			text.Guide = part.Link{Title: text.Guide.Title + " " + l.SIGTitle(p, w.Guide.SIG), URL: l.URL(guidePath(w.Release, w.Guide.SIG))}
		}
		if c := w.Change; c != nil {
			text.Link = part.Link{Title: l.ChangeName(c), URL: text.Guide.URL + "#" + c.Anchor()}
			scope = c.Key() + " --project " + p.ID + " --release " + w.Release.Version.String()
		}
		text.Command = "enpitsu review " + scope + " --lang " + l.Code
		texts = append(texts, text)
	}
	return texts
}

// worth ranks a change by how much a reader loses without it, from 0 for the most. Kinds stand in order of importance.
func worth(c *kb.Change) int { return slices.Index(kb.Section("").Values(), c.Section()) }

// mostWorthwhile takes turns between importance and age: a step down in kind weighs as much as a few releases back.
func mostWorthwhile(p *kb.Project, needsWork func(*kb.Change) bool) []*kb.Change {
	const releasesPerStep = 4
	var changes []*kb.Change
	cost := map[*kb.Change]int{}
	for age, r := range lists.Where(mainReleases(p), func(r *kb.Release) bool { return !r.Draft }) {
		for _, c := range lists.Where(r.Changes, needsWork) {
			changes, cost[c] = append(changes, c), age+releasesPerStep*worth(c)
		}
	}
	slices.SortStableFunc(changes, func(a, b *kb.Change) int { return cost[a] - cost[b] })
	return changes[:min(len(changes), maxWanted)]
}

func (l *language) wanted(p *kb.Project) (wanted []TodoChange) {
	for _, c := range mostWorthwhile(p, l.isWanted) {
		change := l.todoChange(c)
		change.AddText, change.Official = l.addText(c), l.officialOf(c)
		wanted = append(wanted, change)
	}
	return wanted
}

// unchecked gives each change's first unchecked text. A wording that stands behind the official text is read by few, and can wait.
func (l *language) unchecked(p *kb.Project) (unchecked []TodoChange) {
	first := map[*kb.Change]kb.Writing{}
	for _, w := range slices.Backward(p.Writings()) {
		isRead := w.Role == kb.AsNote || w.Role == kb.AsText && (l.Code != p.Language || w.OfficialHash() == "")
		if w.Change != nil && isRead && w.Prose[l.Code].IsUnchecked() && w.IsShownIn(l.Code) {
			first[w.Change] = w
		}
	}
	for _, c := range mostWorthwhile(p, func(c *kb.Change) bool { return first[c].Prose != nil && !c.NeverShipped() }) {
		change, passage := l.todoChange(c), first[c].Prose[l.Code]
		change.Text, change.Lang = diag.Shorten(part.Opening(passage.Markdown), todoTitleLength), l.Code
		change.Passage, change.Note = l.passageAddress(passage, l.Code), first[c].Role == kb.AsNote
		unchecked = append(unchecked, change)
	}
	return unchecked
}

func (l *language) isWanted(c *kb.Change) bool {
	g := c.Release.Guide(c.Home)
	return l.isUntranslated(c) && !c.NeverShipped() && (g == nil || !g.Skips(c))
}

func (l *language) todoChange(c *kb.Change) TodoChange {
	text, lang := l.changeTitle(c)
	return TodoChange{
		Link: part.Link{Title: l.ChangeName(c), URL: l.URL(c.Path())}, ID: c.ID(), Release: c.Release.Version.String(),
		Text: diag.Shorten(text, todoTitleLength), Lang: lang, Urgent: c.Urgent,
	}
}

func (l *language) isUntranslated(c *kb.Change) bool { return !c.ReadableIn(l.Code) }

func (l *language) isNoteUntranslated(n *kb.Note) bool { return n.Text[l.Code].Markdown == "" }

func (l *language) todoRelease(r *kb.Release) TodoRelease {
	release := TodoRelease{Release: r.Version.String(), Changes: len(r.Changes), Untranslated: len(lists.Where(r.Changes, l.isUntranslated))}
	for _, c := range r.Changes {
		if slices.ContainsFunc(c.Notes, l.isNoteUntranslated) {
			release.Notes++
		}
	}
	for _, sig := range r.SIGs() {
		if row := l.todoSIG(r, sig); row.Untranslated+len(row.Notes) > 0 {
			release.SIGs = append(release.SIGs, row)
		}
	}
	return release
}

func (l *language) todoSIG(r *kb.Release, sig string) TodoSIG {
	g, changes := r.Guide(sig), lists.Where(r.Changes, func(c *kb.Change) bool { return c.Home == sig })
	row := TodoSIG{Link: part.Link{Title: l.SIGName(r.Project, sig), URL: l.sigURL(r, sig)}, Guide: g != nil, Changes: len(changes)}
	for _, c := range changes { // the urgent ones come first
		if slices.ContainsFunc(c.Notes, l.isNoteUntranslated) {
			row.Notes = append(row.Notes, part.Link{Title: l.ChangeName(c), URL: l.URL(c.Path())})
		}
		if !l.isWanted(c) {
			continue
		}
		switch row.Untranslated++; {
		case c.Urgent:
			row.Urgent = append(row.Urgent, l.todoChange(c))
		case len(row.Urgent)+len(row.Others) < maxTodoLinks:
			row.Others = append(row.Others, l.todoChange(c))
		default:
			row.More++
		}
	}
	return row
}

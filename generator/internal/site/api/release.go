// Package api lays the knowledge base out as the JSON of /api/v1/. docs/site.md describes it; fields may be added but never changed.
package api

import (
	"cmp"
	"encoding/json"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

type apiRelease struct {
	Project     string            `json:"project"`
	Release     string            `json:"release"`
	Date        string            `json:"date,omitempty"`
	Draft       bool              `json:"draft"`
	EOL         string            `json:"eol,omitempty"`
	CVEs        []string          `json:"cves,omitempty"`
	Sections    []apiSection      `json:"sections"`
	CompletedBy *apiSource        `json:"completed_by,omitempty"`
	Source      *apiSource        `json:"source,omitempty"`
	Intro       apiProse          `json:"intro,omitempty"`
	Notes       []apiNote         `json:"notes,omitempty"`
	Links       []kb.OfficialLink `json:"links,omitempty"`
	Highlights  []string          `json:"highlights"` // change IDs
	Changes     []apiChange       `json:"changes"`
	Guides      []apiGuide        `json:"guides"`
}

type apiSection struct {
	Anchor   string         `json:"anchor"`
	Type     kb.SectionType `json:"type"`
	Title    string         `json:"title,omitempty"`
	Markdown string         `json:"markdown"`
	Lang     string         `json:"lang"`
	Wordings []apiWording   `json:"wordings,omitempty"`
	Notes    []apiNote      `json:"notes,omitempty"`
}

type apiSource struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	License string `json:"license,omitempty"`
}

type apiChange struct {
	ID        string            `json:"id"`
	PR        int               `json:"pr,omitempty"`
	Also      []int             `json:"also,omitempty"`
	Anchor    string            `json:"anchor"`
	Author    string            `json:"author,omitempty"`
	SIGs      []string          `json:"sigs"`
	Home      string            `json:"home"`
	Kinds     []kb.Kind         `json:"kinds"`
	Component string            `json:"component,omitempty"`
	Urgent    bool              `json:"urgent"`
	Audience  []kb.Audience     `json:"audience,omitempty"`
	Title     apiProse          `json:"title,omitempty"`
	Symptoms  []string          `json:"symptoms,omitempty"`
	Official  *apiOfficial      `json:"official,omitempty"`
	Wordings  []apiWording      `json:"wordings,omitempty"`
	Notes     []apiNote         `json:"notes,omitempty"`
	Links     []kb.OfficialLink `json:"links,omitempty"`
	kb.Facts
	Reverts  int      `json:"reverts,omitempty"`
	Original string   `json:"original,omitempty"`
	AlsoIn   []string `json:"also_in,omitempty"`
}

type apiOfficial struct {
	Markdown string    `json:"markdown"`
	Lang     string    `json:"lang"`
	Hash     string    `json:"hash"`
	Urgent   bool      `json:"urgent"`
	Links    []kb.Link `json:"links,omitempty"`
}

type apiProse map[string]apiPassage

type apiPassage struct {
	Markdown   string    `json:"markdown"`
	By         []string  `json:"by,omitempty"`
	Origin     kb.Origin `json:"origin"`
	ReviewedBy []string  `json:"reviewed_by,omitempty"`
	BasedOn    string    `json:"based_on,omitempty"`
	Behind     bool      `json:"behind,omitempty"` // another language of the text has changed since
}

type apiWording struct {
	Guide string   `json:"guide"` // for a file of its own, the change's home
	Text  apiProse `json:"text"`
}

type apiNote struct {
	apiWording
	Date string `json:"date,omitempty"`
}

type apiGuide struct {
	SIG          string                   `json:"sig"`
	Owners       []string                 `json:"owners,omitempty"`
	Draft        bool                     `json:"draft,omitempty"`
	Intro        apiProse                 `json:"intro,omitempty"`
	Notes        []apiNote                `json:"notes,omitempty"`
	SectionNotes map[kb.Section][]apiNote `json:"section_notes,omitempty"`
	Highlights   []string                 `json:"highlights,omitempty"` // change IDs
	Groups       []apiGroup               `json:"groups,omitempty"`
	References   []kb.Link                `json:"references,omitempty"`
}

type apiGroup struct {
	Title   apiProse `json:"title"`
	Changes []string `json:"changes"` // IDs
}

// ReleasePath is a release's JSON, from the site's top.
func ReleasePath(r *kb.Release) string {
	return "api/v1/" + r.Project.ID + "/" + r.Version.String() + ".json"
}

// Write passes write each release and each project's history.
func Write(topics *topic.Index, languages []string, write func(name string, data []byte) error) (err error) {
	add := func(name string, value any) {
		if err == nil {
			data, _ := json.Marshal(value) // plain data
			err = write(name, append(data, '\n'))
		}
	}
	for _, catalog := range topics.Catalogs {
		add(HistoryPath(catalog.Project), NewHistory(catalog.History.Timelines))
		for _, r := range catalog.Project.Releases {
			release := newAPIRelease(r, catalog.CVEs, lists.Union([]string{catalog.Project.Language}, languages...))
			for _, name := range lists.Union([]string{ReleasePath(r)}, kb.UnpaddedPath(ReleasePath(r))) { // JSON cannot redirect from 24.4 to 24.04
				add(name, release)
			}
		}
	}
	return err
}

func newAPIRelease(r *kb.Release, cves []*cve.CVE, languages []string) apiRelease {
	release := apiRelease{
		Project: r.Project.ID, Release: r.Version.String(), Date: r.Date, Draft: r.Draft, Links: r.Links(languages...),
		Intro: newAPIProse(r.Intro), Notes: newAPINotes(r.Notes, ""), Highlights: highlightIDs(r, r.Highlights), Changes: []apiChange{}, Guides: []apiGuide{}, Sections: []apiSection{},
		Source: newAPISource(r.Source), CompletedBy: newAPISource(r.CompletedBy), EOL: r.Project.OwnSupport().Cycle(r.Version).End,
	}
	for _, s := range r.Sections {
		release.Sections = append(release.Sections, apiSection{
			s.Anchor, s.Type, s.Title, s.Text, r.Project.Language, newAPIWordings(s.Change), newAPINotes(s.Change.Notes, ""),
		})
	}
	for _, c := range cve.FixedIn(cves, r.Version) {
		release.CVEs = append(release.CVEs, c.ID)
	}
	for _, c := range r.Changes {
		release.Changes = append(release.Changes, newAPIChange(c, languages))
	}
	for _, g := range r.Guides {
		release.Guides = append(release.Guides, newAPIGuide(g))
	}
	return release
}

func newAPIGuide(g *kb.Guide) apiGuide {
	guide := apiGuide{
		SIG: g.SIG, Owners: g.Owners, Draft: g.Draft, Intro: newAPIProse(g.Intro), Notes: newAPINotes(g.Notes, g.SIG),
		SectionNotes: map[kb.Section][]apiNote{}, Highlights: highlightIDs(g.Release, g.Highlights), References: g.References,
	}
	for section, notes := range g.SectionNotes {
		guide.SectionNotes[section] = newAPINotes(notes, g.SIG)
	}
	for _, group := range g.Groups {
		var ids []string
		for _, key := range group.Keys {
			ids = append(ids, changeID(g.Release, key))
		}
		guide.Groups = append(guide.Groups, apiGroup{newAPIProse(group.Title), ids})
	}
	return guide
}

func highlightIDs(r *kb.Release, highlights []kb.Highlight) []string {
	ids := []string{}
	for _, h := range highlights {
		ids = append(ids, changeID(r, h.Key()))
	}
	return ids
}

// changeID also names a change that the release lacks, as it may without a sync.
func changeID(r *kb.Release, key string) string {
	if c := r.Change(key); c != nil {
		return c.ID()
	}
	return r.Path() + key
}

func newAPISource(source *kb.Source) *apiSource {
	if source == nil {
		return nil
	}
	return &apiSource{source.Name, source.URL, source.License}
}

func newAPIWordings(c *kb.Change) (wordings []apiWording) {
	for _, w := range c.Wordings {
		wordings = append(wordings, apiWording{cmp.Or(cmp.Or(w.Guide, &kb.Guide{}).SIG, c.Home), newAPIProse(w.Text)})
	}
	return wordings
}

func newAPIChange(c *kb.Change, languages []string) apiChange {
	change := apiChange{
		ID: c.ID(), PR: c.PR, Also: c.Also, Anchor: c.Anchor(), Author: c.Author, SIGs: c.SIGs, Home: c.Home, Kinds: c.Kinds,
		Component: c.Component, Urgent: c.Urgent, Audience: c.Audience, Symptoms: c.Symptoms, Notes: newAPINotes(c.Notes, c.Home),
		Wordings: newAPIWordings(c), Title: newAPIProse(c.Title(nil)), Links: c.Links(languages...), Facts: c.Facts, Reverts: c.Reverts,
	}
	if o := c.Official; o != nil {
		change.Official = &apiOfficial{o.Text, c.Release.Project.Language, o.Hash(), o.Urgent, o.Links}
	}
	if c.Original != nil {
		change.Original = c.Original.ID()
	}
	for _, other := range c.AlsoIn {
		change.AlsoIn = append(change.AlsoIn, other.ID())
	}
	return change
}

func newAPINotes(notes []*kb.Note, home string) []apiNote {
	var result []apiNote
	for _, n := range notes {
		result = append(result, apiNote{apiWording{cmp.Or(cmp.Or(n.Guide, &kb.Guide{}).SIG, home), newAPIProse(n.Text)}, n.Date})
	}
	return result
}

func newAPIProse(prose kb.Prose) apiProse {
	result := apiProse{}
	for lang, p := range prose {
		result[lang] = apiPassage{p.Markdown, p.By, p.Origin, p.ReviewedBy, p.BasedOn, p.Behind}
	}
	return result
}

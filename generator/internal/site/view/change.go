package view

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// maxSIGLinks keeps a change that touched every SIG from listing them all.
const maxSIGLinks = 4

// Change is a change as it shows in one language.
type Change struct {
	ID        string   `json:"id"`
	Lang      string   `json:"lang"` // of the page
	Anchor    string   `json:"anchor"`
	Aliases   []string `json:"aliases,omitempty"` // anchors of further PRs that have no entry of their own
	URL       string   `json:"url"`
	Release   string   `json:"release"`
	SIGIDs    string   `json:"sig_ids"`  // separated by spaces, for filters
	HomeIDs   string   `json:"home_ids"` // the SIGs that count it as their own
	KindIDs   string   `json:"kind_ids,omitempty"`
	Urgent    bool     `json:"urgent,omitempty"`
	Judged    bool     `json:"judged,omitempty"` // it is urgent by a guide's judgement, not upstream's
	Kinds     []string `json:"kinds,omitempty"`
	Component string   `json:"component,omitempty"`
	Audience  string   `json:"audience,omitempty"`

	Highlighted bool  `json:"highlighted,omitempty"` // the page opens with it
	Headed      bool  `json:"headed,omitempty"`      // its title stands above it already, as its feature's heading or as its line
	Line        *Line `json:"line,omitempty"`        // for a small change, all that shows until it is opened

	Title     *part.Text   `json:"title,omitempty"` // a writer's. Without one, the lead's first sentence is marked
	Lead      *part.Text   `json:"lead,omitempty"`
	Other     *part.Text   `json:"other,omitempty"`    // the official text behind a guide's, or the reverse
	OtherAt   *part.Link   `json:"other_at,omitempty"` // where the other text and the details are, if this page leaves them out
	Symptoms  []string     `json:"symptoms,omitempty"`
	Gates     []Gate       `json:"gates,omitempty"`
	Metrics   []Metric     `json:"metrics,omitempty"`
	Flags     []FlagChange `json:"flags,omitempty"`
	Settings  []FlagChange `json:"settings,omitempty"`
	Notes     []Note       `json:"notes,omitempty"`
	NotesSaid bool         `json:"notes_said,omitempty"` // some are a model's, and only the page's top says so

	PRs        []part.Link       `json:"prs,omitempty"`
	Author     *part.Link        `json:"author,omitempty"`
	Home       *part.Link        `json:"home,omitempty"`
	SIGs       []part.Link       `json:"sigs,omitempty"`
	MoreSIGs   []part.Link       `json:"more_sigs,omitempty"`
	Docs       []part.Link       `json:"docs,omitempty"`
	Links      []kb.OfficialLink `json:"links,omitempty"`     // upstream's pages about it, in the page's language where they exist, but for those in its feature's heading
	Original   *part.Link        `json:"original,omitempty"`  // the change that it backports
	Backports  []part.Link       `json:"backports,omitempty"` // the patches that have it
	Elsewhere  []part.Link       `json:"elsewhere,omitempty"` // the rest of also_in
	AlsoIn     []part.Link       `json:"also_in,omitempty"`
	Reverts    []part.Link       `json:"reverts,omitempty"`
	RevertedBy []part.Link       `json:"reverted_by,omitempty"`
	CoveredBy  []part.Link       `json:"covered_by,omitempty"`
	AddNote    *AddNote          `json:"add_note,omitempty"`
	AddText    *AddNote          `json:"add_text,omitempty"` // only where it is untranslated
	Passages   string            `json:"passages,omitempty"` // its wording and title, which share a menu
}

// Line is a change's title, or else its first sentence.
type Line struct {
	Text string `json:"text"`
	Lang string `json:"lang"`
}

// Gate is the state that a change leaves a feature gate in.
type Gate struct {
	part.Link
	Stage   kb.Stage `json:"stage,omitempty"`
	Default string   `json:"default,omitempty"` // on or off
	Locked  bool     `json:"locked,omitempty"`
	Named   bool     `json:"named,omitempty"` // the change's text names it already
}

// FlagChange is what a change does to a flag or a setting.
type FlagChange struct {
	part.Link
	Programs []string      `json:"programs,omitempty"`
	Change   kb.FlagChange `json:"change,omitempty"`
	Named    bool          `json:"named,omitempty"` // the change's text names it already
}

// Metric is what a change does to a metric.
type Metric struct {
	part.Link
	Type   kb.MetricType   `json:"type,omitempty"`
	Labels []string        `json:"labels,omitempty"`
	Change kb.MetricChange `json:"change,omitempty"`
}

func (l *language) change(c *kb.Change, on form) *Change {
	r := c.Release
	v := &Change{
		ID: c.ID(), Lang: l.Code, Anchor: c.Anchor(), URL: l.URL(c.Path()), Release: r.Version.String(),
		SIGIDs: strings.Join(c.SIGs, " "), HomeIDs: strings.Join(lists.Where(c.SIGs, c.BelongsTo), " "), KindIDs: strings.Join(filterKinds(c), " "),
		Urgent: c.Urgent, Component: c.Component, Notes: l.notes(c.Notes, nil),
		Judged: c.IsJudgedUrgent(), Highlighted: on.highlighted, Headed: on.headed, Symptoms: c.Symptoms,
		Author: authorLink(c), Docs: l.docs(c), Links: c.Links(l.Code), AddNote: l.newFile(c, kb.NotesFolder, ""), AddText: l.addText(c),
	}
	lead, hasLead := c.Lead(l.Code, on.guide, l.KB.Languages)
	title, hasTitle := c.TitleIn(l.Code, on.guide, lead.Lang)
	if hasTitle {
		v.Title = l.headline(title)
		v.Title.Said = on.titleSaid
	}
	if hasLead {
		l.addTexts(v, c, lead, title, on)
	}
	v.Passages = passagesOf(v.Lead, v.Other, v.Title)
	l.addFacts(v, c, lead.Markdown)
	l.addRelations(v, c)
	if on.textSaid && v.Lead.Model && v.Lead.By == nil && v.Lead.Checked == "" { // a signed note always shows its signature
		for i, n := range v.Notes {
			v.Notes[i].Said = n.Model && n.By == nil && n.Checked == "" && !n.Behind && n.Lang == v.Lead.Lang
			v.NotesSaid = v.NotesSaid || v.Notes[i].Said
		}
	}
	for _, pr := range c.PRs() {
		v.PRs = append(v.PRs, part.Link{Title: "#" + strconv.Itoa(pr), URL: r.Project.PRURL(pr)})
		if pr != c.PR && r.Change(strconv.Itoa(pr)) == c {
			v.Aliases = append(v.Aliases, "pr-"+strconv.Itoa(pr))
		}
	}
	for _, sig := range c.SIGs {
		if sig != kb.General {
			link := part.Link{Title: l.SIGName(r.Project, sig), URL: l.sigURL(r, sig)}
			if v.SIGs = append(v.SIGs, link); sig == c.Home {
				v.Home = &link
			}
		}
	}
	if len(v.SIGs) > maxSIGLinks {
		v.SIGs, v.MoreSIGs = v.SIGs[:maxSIGLinks-1], v.SIGs[maxSIGLinks-1:]
	}
	if on.linked {
		above := r.FeatureLinks(c.Feature, l.Code)
		v.Links = lists.Where(v.Links, func(link kb.OfficialLink) bool { return !slices.Contains(above, link) })
	}
	if on.aside {
		l.leaveToRelease(v)
	}
	return v
}

// leaveToRelease sends a reader to the release's page for the details and controls of a change that a page lists only to be complete.
// Those of so many changes would take a guide or a plan past its weight.
func (l *language) leaveToRelease(v *Change) {
	v.OtherAt, v.AddNote, v.AddText, v.Passages = &part.Link{Title: l.T.Get("change_in_full"), URL: v.URL}, nil, nil, ""
	if v.Line != nil && v.Title != nil { // its title says enough
		v.Lead = nil
	}
	for i := range v.Notes {
		v.Notes[i].Passage = ""
	}
}

func (l *language) addTexts(v *Change, c *kb.Change, lead, title kb.Text, on form) {
	v.Lead = new(l.changeText(lead, c))
	v.Lead.Untranslated, v.Lead.Said = lead.Lang != l.Code, on.textSaid
	switch {
	case on.small && lead.IsStale(): // its warning must show
	case on.small && v.Title != nil:
		v.Line, v.Headed = &Line{markup.Line(title.Markdown), title.Lang}, true
	case on.small:
		v.Line = &Line{part.Sentence(v.Lead.HTML), lead.Lang}
	case v.Title == nil:
		v.Lead.HTML = markup.MarkFirstSentence(v.Lead.HTML)
	}
	other, ok := c.OfficialText()
	if lead.IsOfficial() {
		other, ok = c.GuideText(l.Code, on.guide)
	}
	if ok && !on.aside {
		v.Other = new(l.changeText(other, c))
	}
}

func (l *language) addFacts(v *Change, c *kb.Change, lead string) {
	for _, kind := range c.Kinds {
		v.Kinds = append(v.Kinds, l.T.Get("kind_"+string(kind)))
	}
	var audience []string
	for _, who := range c.Audience {
		audience = append(audience, l.T.Get("audience_"+string(who)))
	}
	if audience != nil {
		v.Audience = l.T.Get("audience_for", "audience", strings.Join(audience, l.T.Get("separator")))
	}
	for _, g := range c.Gates {
		gate := Gate{Link: part.Link{Title: g.Name, URL: l.topicURL(c.Release.Project, "gate", g.Name)}, Stage: g.Stage, Locked: g.Locked != nil && *g.Locked}
		if gate.Named = strings.Contains(lead, g.Name); g.Default != nil {
			gate.Default = map[bool]string{true: "on", false: "off"}[*g.Default]
		}
		v.Gates = append(v.Gates, gate)
	}
	for _, m := range c.Metrics {
		v.Metrics = append(v.Metrics, Metric{part.Link{Title: m.Name, URL: l.topicURL(c.Release.Project, "metric", m.Name)}, m.Type, m.Labels, m.Change})
	}
	for _, f := range c.Flags {
		v.Flags = append(v.Flags, FlagChange{part.Link{Title: f.Name, URL: l.topicURL(c.Release.Project, "flag", f.Name)}, f.Programs, f.Change, strings.Contains(lead, f.Name)})
	}
	for _, s := range c.Settings {
		v.Settings = append(v.Settings, FlagChange{Link: part.Link{Title: s.Name()}, Change: s.Change, Named: strings.Contains(lead, s.Name())})
	}
}

func (l *language) addRelations(v *Change, c *kb.Change) {
	for _, other := range c.AlsoIn {
		link := part.Link{Title: other.Release.Version.String(), URL: l.URL(other.Path())}
		v.AlsoIn = append(v.AlsoIn, link)
		if other.Original == c && !c.Release.Version.IsPatch() {
			v.Backports = append(v.Backports, link)
		} else if other != c.Original {
			v.Elsewhere = append(v.Elsewhere, link)
		}
		v.Notes = append(v.Notes, l.notes(other.Notes, &link)...)
	}
	if c.Original != nil {
		v.Original = new(l.changeLink(c.Original))
	}
	if c.Reverts != 0 {
		v.Reverts = []part.Link{{Title: "#" + strconv.Itoa(c.Reverts), URL: l.prURL(c.Release)(c.Reverts)}}
	}
	for _, other := range c.RevertedBy {
		v.RevertedBy = append(v.RevertedBy, l.changeLink(other))
	}
	if c.CoveredBy != nil {
		v.CoveredBy = []part.Link{l.changeLink(c.CoveredBy)}
	}
}

func (l *language) changeLink(c *kb.Change) part.Link {
	return part.Link{Title: c.Release.Version.String() + " " + l.ChangeName(c), URL: l.URL(c.Path())}
}

// sigURL is a SIG's page in a release, or where it has none, the release filtered by that SIG.
func (l *language) sigURL(r *kb.Release, sig string) string {
	return cmp.Or(l.URLIfAny(guidePath(r, sig)), l.URL(r.Path()+"?sig="+sig))
}

func authorLink(c *kb.Change) *part.Link {
	if c.Author == "" {
		return nil
	}
	link := &part.Link{Title: "@" + c.Author}
	if repo, err := url.Parse(c.Release.Project.Repo); err == nil && repo.Host != "" {
		link.URL = repo.Scheme + "://" + repo.Host + "/" + url.PathEscape(c.Author)
	}
	return link
}

func (l *language) docs(c *kb.Change) []part.Link {
	if c.Official == nil {
		return nil
	}
	var links []part.Link
	for _, doc := range c.Official.Links {
		link := part.Link{Title: l.T.Get("documentation"), URL: doc.URL}
		if doc.KEP != 0 {
			link.Title = names.KEPName(doc.KEP)
			link.URL = cmp.Or(l.topicURL(c.Release.Project, "kep", link.Title), link.URL)
		} else if u, err := url.Parse(doc.URL); err == nil {
			link.Title += " (" + u.Host + ")"
		}
		if !slices.Contains(links, link) {
			links = append(links, link)
		}
	}
	return links
}

// filterKinds are the values of the kind filter that show a change.
func filterKinds(c *kb.Change) []string {
	var kinds []string
	if c.Urgent {
		kinds = append(kinds, string(kb.SectionUrgent))
	}
	for _, kind := range c.Kinds {
		kinds = append(kinds, string(kind))
	}
	return kinds
}

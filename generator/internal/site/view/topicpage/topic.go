package topicpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// TopicPage is one thing's history.
type TopicPage struct {
	Type      names.Type     `json:"type"`
	Name      string         `json:"name"`
	Subtitle  *part.Cell     `json:"subtitle,omitempty"` // a KEP's or a CVE's title
	Lead      string         `json:"lead"`
	Story     *part.Text     `json:"story,omitempty"`
	Answer    *Answer        `json:"answer,omitempty"`
	Feature   *Feature       `json:"feature,omitempty"`
	Facts     []TopicFact    `json:"facts,omitempty"`
	Affected  *part.Table    `json:"affected,omitempty"` // how a CVE stands in each series
	Lifecycle *Lifecycle     `json:"lifecycle,omitempty"`
	History   *part.Table    `json:"history,omitempty"` // the lifecycle as text, with each fact's source
	Fields    *part.Table    `json:"fields,omitempty"`  // a kind's
	Plans     *part.Table    `json:"plans,omitempty"`
	Limits    []string       `json:"limits,omitempty"` // where the sources end
	Related   []part.Cell    `json:"related,omitempty"`
	Compact   bool           `json:"compact,omitempty"`  // its releases have briefs, to show in place of the changes
	Releases  []TopicRelease `json:"releases,omitempty"` // oldest first
	Sources   []*part.Credit `json:"sources,omitempty"`

	FieldReleases []string `json:"field_releases,omitempty"` // those in which a reader can view the fields, the newest first
}

// TopicFact is a labelled value.
type TopicFact struct {
	Label string    `json:"label"`
	Value part.Cell `json:"value"`
}

// TopicRelease holds a topic's changes in a minor release and its patches.
type TopicRelease struct {
	part.Link
	ID        string       `json:"id"`
	Date      string       `json:"date,omitempty"`
	Draft     bool         `json:"draft,omitempty"`
	Count     int          `json:"count"`
	Changes   []string     `json:"changes,omitempty"` // keys
	Briefs    []Brief      `json:"briefs,omitempty"`  // in a very large topic, a line for each change but the backports
	Patches   []TopicPatch `json:"patches,omitempty"`
	Backports []TopicPatch `json:"backports,omitempty"` // repeats of changes that the page already shows
}

// Brief is a change in one line.
type Brief struct {
	part.Link
	ID     string    `json:"id"`
	Text   part.Cell `json:"text"`
	Urgent bool      `json:"urgent,omitempty"`
	Notes  bool      `json:"notes,omitempty"`
}

// maxInFull is how many changes a page shows in full. Past it, nobody reads them through.
const maxInFull = 200

// TopicPatch holds a topic's changes in a patch release.
type TopicPatch struct {
	part.Link
	Changes []string `json:"changes"` // keys
}

// Moved is the page at another address of a topic.
func (l Pages) Moved(t *topic.Topic) part.Page {
	return part.Page{Title: t.Name, Data: part.Link{Title: t.Name, URL: l.URL(t.Path())}}
}

// Topic is a topic's page.
func (l Pages) Topic(t *topic.Topic) part.Page {
	p := t.Project
	data := TopicPage{
		Type: t.Type, Name: t.Name, Lead: l.topicLead(t), Story: l.Prose(t.Story), Answer: l.answer(t), Lifecycle: l.lifecycle(l.tracks(t)),
		Limits: l.limits(t.Type, t), Releases: l.topicReleases(t), Compact: len(t.Changes) > maxInFull, Sources: sourcesOf(t),
	}
	switch t.Type {
	case names.API:
		l.addKind(&data, t)
	case names.Gate:
		l.addGate(&data, t)
		data.Feature = l.feature(t)
	case names.Flag:
		l.addFlag(&data, t)
	case names.Metric:
		l.addMetric(&data, t)
	case names.KEP:
		l.addProposal(&data, t)
		data.Feature = l.feature(t)
	case names.CVE:
		l.addCVE(&data, t)
	}
	data.addFact(l.T.Get("topics_aliases"), part.Cell{Text: strings.Join(t.Aliases, l.T.Get("separator"))})
	for _, other := range l.catalog.Related(t) {
		cell := l.topicCell(other)
		cell.Remark = l.typeName(other.Type)
		data.Related = append(data.Related, cell)
	}
	description := data.Lead
	if data.Answer != nil && data.Answer.Lines != nil {
		description = strings.TrimSpace(data.Answer.Lines[0].Subject + " " + data.Answer.Lines[0].Text)
	}
	name := t.Name
	if data.Feature != nil && data.Feature.Title != nil {
		name += " " + data.Feature.Title.Text
	}
	return part.Page{
		Title:       l.T.Get("topics_title", "name", name, "type", l.typeName(t.Type), "project", p.Name),
		Description: t.Name + " — " + description,
		Trail: []part.Link{
			l.ProjectLink(p), {Title: l.T.Get("topics"), URL: l.URL(HomePath(p))},
			{Title: l.T.Get("topics_index_" + string(t.Type)), URL: l.URL(IndexPath(p, t.Type))},
		},
		Data: data,
	}
}

func (d *TopicPage) addFact(label string, value part.Cell) {
	if value.Text != "" {
		d.Facts = append(d.Facts, TopicFact{label, value})
	}
}

func (l Pages) topicLead(t *topic.Topic) string {
	if t.CVE != nil {
		return t.Project.Name
	}
	if len(t.Changes) == 0 {
		return l.T.Get("topics_lead_none", "project", t.Project.Name)
	}
	return l.T.Get("topics_lead", "project", t.Project.Name, "changes", l.T.Get("changes", "n", len(t.Changes)), "releases", releaseSpan(t))
}

// releaseSpan gives the first and last series that name a topic: "1.16–1.37".
func releaseSpan(t *topic.Topic) string {
	if len(t.Changes) == 0 {
		return ""
	}
	first, last := t.Changes[0].Release.Version.Series(), t.Changes[len(t.Changes)-1].Release.Version.Series()
	return strings.Join(slices.Compact([]string{first.String(), last.String()}), "–")
}

func (l Pages) topicReleases(t *topic.Topic) []TopicRelease {
	var releases []TopicRelease
	shown := map[*kb.Change]bool{}
	for _, c := range t.Changes {
		shown[c] = true
	}
	for _, c := range t.Changes {
		series := c.Release.Version.Series()
		if n := len(releases); n == 0 || releases[n-1].Title != series.String() {
			release := TopicRelease{Link: part.Link{Title: series.String()}, ID: "v" + series.String()}
			if r := t.Project.Release(series); r != nil {
				release.Link, release.Date, release.Draft = l.ReleaseLink(r), r.Date, r.Draft
			}
			releases = append(releases, release)
		}
		release, key := &releases[len(releases)-1], l.Key(c)
		release.Count++
		if len(t.Changes) > maxInFull && !shown[c.Original] {
			release.Briefs = append(release.Briefs, l.brief(c))
		}
		switch {
		case !c.Release.Version.IsPatch():
			release.Changes = append(release.Changes, key)
		case shown[c.Original]:
			release.Backports = addToPatch(release.Backports, l.ReleaseLink(c.Release), key)
		default:
			release.Patches = addToPatch(release.Patches, l.ReleaseLink(c.Release), key)
		}
	}
	return releases
}

func addToPatch(patches []TopicPatch, release part.Link, key string) []TopicPatch {
	if len(patches) == 0 || patches[len(patches)-1].Link != release {
		patches = append(patches, TopicPatch{Link: release})
	}
	last := &patches[len(patches)-1]
	last.Changes = append(last.Changes, key)
	return patches
}

func (l Pages) brief(c *kb.Change) Brief {
	link := l.changeLinks(c)[0]
	if c.Release.Version.IsPatch() {
		link.Title = c.Release.Version.String() + " " + link.Title
	}
	return Brief{Link: link, ID: c.ID(), Text: l.openingCell(c), Urgent: c.Urgent, Notes: c.HasNotes()}
}

// openingCell is the start of a change's text, marked if it is not the official one.
func (l Pages) openingCell(c *kb.Change) part.Cell {
	text, _ := c.Lead(l.Code, nil, l.Fallbacks)
	cell := part.Cell{Text: part.Opening(text.Markdown), Model: text.Origin == kb.Model}
	if text.Lang != l.Code {
		cell.Lang = text.Lang
	}
	if !text.IsOfficial() {
		cell.Remark = l.T.Get("wording")
	}
	return cell
}

// sourcesOf credits the changelogs and the records that the pages of some topics quote.
func sourcesOf(topics ...*topic.Topic) []*part.Credit {
	var sources []kb.Source
	for _, t := range topics {
		for _, c := range t.Changes {
			sources = append(sources, part.SourcesOf(c.Release)...)
		}
		sources = append(sources, part.AdvisorySources(cmp.Or(t.CVE, &cve.CVE{}).Advisories)...)
		for _, timeline := range t.Timelines {
			sources = append(append(sources, timeline.Described), arrange.RecordsOf(timeline.Steps)...)
		}
		for _, e := range t.Explanations() {
			sources = append(sources, e.Post.Source)
		}
	}
	return part.Credits(sources...)
}

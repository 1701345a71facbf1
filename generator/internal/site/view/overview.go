package view

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/topicpage"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Overview is what a release opens with: its highlights, or failing those, the KEPs that advanced.
type Overview struct {
	Highlights []Highlight              `json:"highlights,omitempty"`
	Advanced   []topicpage.SummaryGroup `json:"advanced,omitempty"`
}

// Highlight is one of the few changes that a page opens with.
type Highlight struct {
	part.Link
	ID       string     `json:"id"`
	Lang     string     `json:"lang"` // of the title
	Why      *part.Text `json:"why,omitempty"`
	Sentence *Line      `json:"sentence,omitempty"` // in place of why: the change's first, below its feature's name
	Credit   *part.Text `json:"credit,omitempty"`   // who wrote it, unless the page says so
	Stage    *part.Cell `json:"stage,omitempty"`    // that its feature reaches, where no writer says why it matters
	Urgent   bool       `json:"urgent,omitempty"`
	Passages string     `json:"passages,omitempty"` // its reason and title, which share a menu
}

func (l *language) overview(r *kb.Release, on place) Overview {
	if r.Highlights == nil {
		return Overview{Advanced: l.topicPages(r.Project).Advanced(r)}
	}
	return Overview{Highlights: l.highlights(r.Highlights, r, on)}
}

func changesOf(highlights []kb.Highlight) (changes []*kb.Change) {
	for _, h := range highlights {
		changes = append(changes, h.Change)
	}
	return changes
}

func (l *language) highlights(highlights []kb.Highlight, r *kb.Release, on place) (all []Highlight) {
	for _, h := range highlights {
		all = append(all, l.highlight(h, r, on))
	}
	return all
}

func (l *language) highlight(h kb.Highlight, r *kb.Release, on place) Highlight {
	v := Highlight{Link: part.Link{Title: kb.KeyName(h.Key())}, ID: r.Path() + h.Key(), Lang: l.Code, Why: l.pageProse(h.Why, r, on.voices.frame)}
	if c := h.Change; c != nil {
		if v.URL, v.Urgent = l.URL(c.Path()), c.Urgent; slices.Contains(c.SIGs, on.sig) {
			v.URL = "#" + c.Anchor()
		}
		if v.Why == nil {
			v.Stage = l.stageCell(arrange.Advance(l.Topics, c))
		}
	}
	l.nameHighlight(&v, h, r, on)
	if v.Why != nil && !v.Why.Said {
		v.Credit = v.Why
	}
	return v
}

// nameHighlight takes the highlight's own title, else its change's, else its feature's. The change's
// first sentence explains a feature's title, or stands in for one.
func (l *language) nameHighlight(v *Highlight, h kb.Highlight, r *kb.Release, on place) {
	var lead kb.Text
	if h.Change != nil {
		lead, _ = h.Change.Lead(l.Code, on.guide, l.KB.Languages)
	}
	v.Passages = passagesOf(v.Why)
	switch title, titled := arrange.HighlightTitle(h, on.guide, l.Code, lead.Lang, l.KB.Languages); {
	case titled:
		title.Release = r
		headline := l.headline(title)
		v.Passages = passagesOf(v.Why, headline)
		if v.Title, v.Lang = markup.Line(title.Markdown), title.Lang; !l.isIn(on.voices.frame, title) {
			v.Credit = headline
		}
	case lead.Lang != "":
		text := l.changeText(lead, h.Change)
		if !l.isIn(on.voices.frame, lead) {
			v.Credit = &text
		}
		v.Title, v.Lang = part.Sentence(text.HTML), lead.Lang
		if feature := l.featureCell(h.Change); v.Stage != nil && feature.Remark != "" {
			v.Title, v.Lang, v.Sentence = feature.Text, cmp.Or(feature.Lang, l.Code), &Line{v.Title, v.Lang}
		}
	}
}

// changeTitle is the opening of a change's text, or its number if it has none.
func (l *language) changeTitle(c *kb.Change) (title, lang string) {
	if text, ok := c.Lead(l.Code, nil, l.KB.Languages); ok {
		return part.Opening(text.Markdown), text.Lang
	}
	return l.ChangeName(c), l.Code
}

// newestRelease is a project's newest minor release that is out, else its newest of any kind, else nil.
func newestRelease(p *kb.Project) *kb.Release {
	releases := mainReleases(p)
	if releases == nil {
		return nil
	}
	return releases[max(0, slices.IndexFunc(releases, func(r *kb.Release) bool { return !r.Draft && !r.Version.IsPatch() }))]
}

package view

import (
	"slices"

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

// Highlight is one of a release's few changes that everybody should know of.
type Highlight struct {
	part.Link
	ID     string     `json:"id"`
	Lang   string     `json:"lang"` // of the title
	Why    *part.Text `json:"why,omitempty"`
	Urgent bool       `json:"urgent,omitempty"`
}

func (l *language) overview(r *kb.Release) (overview Overview) {
	for _, h := range r.Highlights {
		highlight := Highlight{ID: r.Path() + h.Key(), Why: l.prose(h.Why, r)}
		highlight.Title, highlight.Lang = l.highlightTitle(h)
		if h.Change != nil {
			highlight.URL, highlight.Urgent = l.URL(h.Change.Path()), h.Change.Urgent
		}
		overview.Highlights = append(overview.Highlights, highlight)
	}
	if overview.Highlights == nil {
		overview.Advanced = l.topicPages(r.Project).Advanced(r)
	}
	return overview
}

// highlightTitle is plain text. A highlight without a title takes the opening of its change.
func (l *language) highlightTitle(h kb.Highlight) (title, lang string) {
	if passage, lang, ok := h.Title.In(l.Code, l.KB.Languages); ok {
		return markup.Line(passage.Markdown), lang
	}
	if h.Change == nil {
		return kb.KeyName(h.Key()), l.Code
	}
	return l.changeTitle(h.Change)
}

// changeTitle is the opening of a change's text, or its number if it has none.
func (l *language) changeTitle(c *kb.Change) (title, lang string) {
	if text, ok := c.Lead(l.Code, nil, l.KB.Languages); ok {
		return part.Opening(text.Markdown), text.Lang
	}
	return kb.KeyName(c.Key()), l.Code
}

// newestRelease is a project's newest minor release that is out, else its newest of any kind, else nil.
func newestRelease(p *kb.Project) *kb.Release {
	releases := mainReleases(p)
	if releases == nil {
		return nil
	}
	return releases[max(0, slices.IndexFunc(releases, func(r *kb.Release) bool { return !r.Draft && !r.Version.IsPatch() }))]
}

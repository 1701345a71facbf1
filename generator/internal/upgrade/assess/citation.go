package assess

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

const (
	maxCitedRunes = 400 // a paragraph; the link has the rest
	maxBriefRunes = 100 // two or three lines on a phone
)

// citations returns the changes that the table names, by ID.
func (p *Project) citations(lang string) map[string]plan.Citation {
	citations := map[string]plan.Citation{}
	cite := func(id string, subjects ...string) {
		citation, done := citations[id]
		if !done {
			parts := strings.Split(id, "/")
			v, _ := kb.ParseVersion(parts[1]) // the history made the ID
			c := p.catalog.Project.Release(v).Change(parts[2])
			citation = plan.Citation{Release: v, PR: c.PR, Path: c.Path(), Words: p.words(c, lang)}
			citation.Text = diag.Shorten(citation.Text, maxCitedRunes)
		}
		citation.Subjects = lists.Union(citation.Subjects, subjects...)
		citations[id] = citation
	}
	for _, l := range p.table().Lifecycles {
		for _, transition := range l.Transitions {
			for _, id := range transition.Changes {
				cite(id, plan.Subject(l.Name))
			}
		}
	}
	for _, d := range p.table().Detectors {
		cite(d.Change)
	}
	return citations
}

// words returns what a page in lang shows first of a change, and its notes.
func (p *Project) words(c *kb.Change, lang string) (words plan.Words) {
	text, ok := c.Lead(lang, nil, p.languages)
	if !ok && c.CoveredBy != nil {
		text, ok = c.CoveredBy.Lead(lang, nil, p.languages)
	}
	if ok {
		words.Text, words.Lang, words.Origin = markup.Line(text.Markdown), text.Lang, "official"
		words.Brief = diag.Shorten(markup.FirstSentence(markup.HTML(text.Markdown, markup.Options{})), maxBriefRunes)
	}
	if ok && !text.IsOfficial() {
		words.Origin, words.ReviewedBy, words.Outdated = string(text.Origin), text.ReviewedBy, text.IsStale()
	}
	if title, ok := c.TitleIn(lang, nil, words.Lang); ok {
		words.Title = quoteOf(title.Passage, title.Lang)
	}
	for _, note := range c.Notes {
		if quote := p.quote(note.Text, lang); quote != nil {
			words.Notes = append(words.Notes, *quote)
		}
	}
	return words
}

// reasons returns what each `detect` rule says of its findings, by the name of its query.
func (p *Project) reasons(lang string) map[string]*plan.Quote {
	reasons := map[string]*plan.Quote{}
	for _, d := range p.detectors() {
		reasons[d.query] = p.quote(d.Reason, lang)
	}
	return reasons
}

// quote is nil for prose that has no text.
func (p *Project) quote(prose kb.Prose, lang string) *plan.Quote {
	passage, in, ok := prose.In(lang, p.languages)
	if !ok {
		return nil
	}
	return quoteOf(passage, in)
}

func quoteOf(passage kb.Passage, lang string) *plan.Quote {
	return &plan.Quote{Text: markup.LineWithoutListings(passage.Markdown), Lang: lang, By: passage.By, Model: passage.Origin == kb.Model, ReviewedBy: passage.ReviewedBy}
}

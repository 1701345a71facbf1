package assess

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// maxCitedRunes is a paragraph; the link has the rest.
const maxCitedRunes = 400

// citations returns the changes that the table names, by ID.
func (p *Project) citations(lang string) map[string]plan.Citation {
	citations := map[string]plan.Citation{}
	for _, l := range p.table().Lifecycles {
		for _, transition := range l.Transitions {
			for _, id := range transition.Changes {
				if _, done := citations[id]; !done {
					citations[id] = p.cite(id, lang)
				}
			}
		}
	}
	return citations
}

func (p *Project) cite(id, lang string) plan.Citation {
	parts := strings.Split(id, "/")
	v, _ := kb.ParseVersion(parts[1]) // the history made the ID
	c := p.catalog.Project.Release(v).Change(parts[2])
	shown := item{source: c}.withText(lang, p.languages)
	citation := plan.Citation{Release: v, PR: c.PR, Path: c.Path(), Text: diag.Shorten(shown.Text, maxCitedRunes), Lang: shown.Lang, Origin: shown.Origin, ReviewedBy: shown.ReviewedBy}
	if len(c.Notes) > 0 {
		citation.Note = p.quote(c.Notes[0].Text, lang)
	}
	return citation
}

// quote is nil for prose that has no text.
func (p *Project) quote(prose kb.Prose, lang string) *plan.Quote {
	passage, in, ok := prose.In(lang, p.languages)
	if !ok {
		return nil
	}
	return &plan.Quote{Text: diag.Shorten(markup.Line(passage.Markdown), maxCitedRunes), Lang: in, Model: passage.Origin == kb.Model, ReviewedBy: passage.ReviewedBy}
}

package content

import (
	"cmp"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Signed is the credit of some writers in every language.
func Signed(by ...Handle) Credit {
	if len(by) == 0 {
		return Credit{}
	}
	return Credit{By: yamlfile.PerLanguage[[]Handle]{"": by}}
}

// Handles converts the names that the model holds.
func Handles(names []string) []Handle {
	return each(names, func(name string) Handle { return Handle(name) })
}

// Writers returns those who are credited in every language.
func (c Credit) Writers() []Handle { return c.By[""] }

// IsOf reports whether a passage has this credit, which is one for every language.
func (c Credit) IsOf(p kb.Passage) bool {
	return slices.Equal(plain(c.Writers()), p.By) && c.originIn("") == p.Origin
}

// under resolves what a credit passes on against the one above it. A `by` of its own starts afresh,
// so a person's note in a model's guide is never taken for the model's. A language that is signed alone passes nothing on.
func (c Credit) under(parent Credit) Credit {
	own := maps.Clone(c.Origin)
	maps.DeleteFunc(own, func(lang yamlfile.Lang, _ kb.Origin) bool { return lang != "" && len(c.By[lang]) > 0 })
	if len(c.Writers()) > 0 {
		return Credit{By: Signed(c.Writers()...).By, Origin: own}
	}
	origin := yamlfile.PerLanguage[kb.Origin]{}
	if _, forAll := own[""]; !forAll {
		maps.Copy(origin, parent.Origin)
	}
	maps.Copy(origin, own)
	return Credit{By: parent.By, Origin: origin}
}

func (c Credit) originIn(lang yamlfile.Lang) kb.Origin {
	origin, _ := c.Origin.For(lang)
	return cmp.Or(origin, kb.Human)
}

// scope is a place in a file, with the credit that passes down to it.
type scope struct {
	file   string
	credit Credit
}

func (s scope) within(c Credit) scope { return scope{s.file, c.under(s.credit)} }

// introScope is that of a file's introduction, which also stands beside a language that is signed at the top of the file.
func introScope(file string, top Credit) scope { return scope{file, top} }

// beside is the scope of the title of a change or a highlight, which inherits even from a language that is signed alone,
// unless the title states its own origin in that language.
func (s scope) beside(c, title Credit) scope {
	credit := c.under(s.credit)
	for lang, by := range c.By {
		if _, stated := title.Origin.For(lang); lang != "" && len(by) > 0 && !stated {
			credit.By, credit.Origin = with(credit.By, lang, by), with(credit.Origin, lang, c.originIn(lang))
		}
	}
	return scope{s.file, credit}
}

// writers returns who wrote the text that stands beside a credit, in one language.
// A signature makes the text a person's, unless the same credit states an origin.
func (s scope) writers(c Credit, lang yamlfile.Lang) ([]Handle, kb.Origin) {
	if len(c.By[lang]) == 0 {
		c = c.under(s.credit)
	}
	by, _ := c.By.For(lang)
	return by, c.originIn(lang)
}

func (s scope) prose(c Credit, text Prose, pairing Pairing) kb.Prose {
	prose := kb.Prose{}
	for lang, t := range text {
		by, origin := s.writers(c, lang)
		prose[string(lang)] = kb.Passage{Markdown: t.Value, File: s.file, Line: t.Line, By: plain(by), Origin: origin}
	}
	pairing.mark(prose)
	return prose
}

// mark finds the languages that have stayed as they were while another changed.
// A wording that was written against the official text follows that, and not its twin.
func (t Pairing) mark(prose kb.Prose) {
	hasChanged := func(lang string) bool {
		hash, paired := t.Paired[yamlfile.Lang(lang)]
		return paired && string(hash) != kb.HashOf(prose[lang].Markdown)
	}
	someChanged := false
	for lang := range prose {
		someChanged = someChanged || hasChanged(lang)
	}
	for lang, passage := range prose {
		_, passage.Paired = t.Paired[yamlfile.Lang(lang)]
		passage.Behind = passage.Paired && passage.BasedOn == "" && someChanged && !hasChanged(lang)
		prose[lang] = passage
	}
}

func (s scope) notes(notes []Note, g *kb.Guide) []*kb.Note {
	var result []*kb.Note
	for _, n := range notes {
		if len(n.Text) > 0 {
			result = append(result, &kb.Note{Text: s.prose(n.Credit, n.Text, n.Pairing), Date: string(n.Date), Guide: g, Line: n.Line})
		}
	}
	return result
}

func (s scope) highlights(highlights []Highlight) (result []kb.Highlight) {
	for _, h := range lists.Where(highlights, func(h Highlight) bool { return (h.PR == 0) != (h.ID == "") }) {
		result = append(result, kb.Highlight{
			Line: h.Line, PR: int(h.PR), Slug: string(h.ID), Why: s.prose(h.Credit, h.Why, h.Pairing),
			Title: s.beside(h.Credit, h.Title.Credit).prose(h.Title.Credit, h.Title.Text, Pairing{}),
		})
	}
	return result
}

// takesFromModel reports whether a change's plain `by`, with no origin beside it, makes a person's of several passages that would be a model's.
func (s scope) takesFromModel(c Change) bool {
	passages := 0
	count := func(text Prose) {
		for lang := range text {
			if s.credit.originIn(lang) == kb.Model {
				passages++
			}
		}
	}
	count(c.Text)
	if len(c.Title.By)+len(c.Title.Origin) == 0 {
		count(c.Title.Text)
	}
	for _, n := range lists.Where(c.Notes, func(n Note) bool { return len(n.By)+len(n.Origin) == 0 }) {
		count(n.Text)
	}
	return len(c.Writers()) > 0 && len(c.Origin) == 0 && passages > 1
}

package view

import (
	"html"
	"strconv"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Note is a pencil note.
type Note struct {
	part.Text
	Date string     `json:"date,omitempty"`
	From *part.Link `json:"from,omitempty"` // the release that it was written for, if another
}

// rendition is all that a passage's HTML depends on. Official text has no lang.
type rendition struct {
	markdown, lang, file string
	release              *kb.Release
}

// once renders a passage a single time, though a note shows on several pages and in several feeds.
func (s *Site) once(key rendition, render func() string) string {
	html, _ := s.rendered.LoadOrStore(key, sync.OnceValue(render))
	return html.(func() string)()
}

func (l *language) text(t kb.Text, r *kb.Release) part.Text {
	html := l.once(rendition{t.Markdown, l.Code, t.File, r}, func() string {
		options := l.linking(r)
		options.Internal = func(destination string) string { return l.resolve(destination, l.Code, r) }
		options.Image = func(address string) (markup.Image, bool) { return l.image(t.File, address) }
		return markup.HTML(t.Markdown, options)
	})
	return l.credited(html, t)
}

// credited is a contributor's passage with all that its credit tells.
func (l *language) credited(html string, t kb.Text) part.Text {
	text := part.Text{HTML: html, Lang: t.Lang, Outdated: t.Outdated, Behind: t.Behind, By: t.By, Model: t.Origin == kb.Model, Passage: l.passageAddress(t.Passage, t.Lang)}
	if len(t.ReviewedBy) > 0 {
		text.Checked = l.T.Get("checked_by", "by", l.handles(t.ReviewedBy))
	}
	return text
}

func (l *language) changeText(t kb.Text, c *kb.Change) part.Text {
	if !t.IsOfficial() {
		return l.text(t, t.Release)
	}
	return l.officialText(t.Markdown, c.Release)
}

// officialText renders official text once for all languages, as only the root of its links differs.
// Its relative links are left alone: they are to upstream's own site.
func (l *language) officialText(markdown string, r *kb.Release) part.Text {
	first := l.language(l.KB.Languages[0])
	html := l.once(rendition{markdown: markdown, release: r}, func() string { return markup.HTML(markdown, first.linking(r)) })
	// Text cannot match: its quotes are escaped.
	html = strings.ReplaceAll(html, `href="`+first.URL(""), `href="`+l.URL(""))
	return part.Text{HTML: html, Lang: r.Project.Language, Official: true}
}

// officialOf is nil for a change without an official text.
func (l *language) officialOf(c *kb.Change) *part.Text {
	if c.Official == nil {
		return nil
	}
	return new(l.officialText(c.Official.Text, c.Release))
}

// story is prose that belongs to no release, so its PR numbers are looked for in all.
func (l *language) story(p *kb.Project, prose kb.Prose) *part.Text {
	return l.prose(prose, &kb.Release{Project: p})
}

func (l *language) linking(r *kb.Release) markup.Options {
	return markup.Options{Root: l.URL(""), Spans: l.topicSpans(r.Project), PR: l.prURL(r)}
}

// prose returns a contributor's text in the page's language, or else in any, or nil.
func (l *language) prose(p kb.Prose, r *kb.Release) *part.Text {
	passage, lang, ok := p.In(l.Code, l.KB.Languages)
	if !ok {
		return nil
	}
	text := l.text(kb.Text{Passage: passage, Lang: lang}, r)
	text.Untranslated = lang != l.Code
	return &text
}

// pageProse is prose on a page that says at its top who wrote most of it.
func (l *language) pageProse(p kb.Prose, r *kb.Release, page voice) *part.Text {
	text := l.prose(p, r)
	if text != nil {
		text.Said = l.isIn(page, kb.Text{Passage: p[text.Lang], Lang: text.Lang, Release: r})
	}
	return text
}

// headline prepares a title or a heading, which is plain text.
func (l *language) headline(t kb.Text) *part.Text {
	text := l.credited(html.EscapeString(markup.Line(t.Markdown)), t)
	text.Untranslated = t.Lang != l.Code
	return &text
}

func (l *language) notes(notes []*kb.Note, from *part.Link) []Note {
	var result []Note
	for _, n := range notes {
		if text := l.prose(n.Text, n.Release); text != nil {
			result = append(result, Note{Text: *text, Date: n.Date, From: from})
		}
	}
	return result
}

// prURL leads a PR number to its change on this site, and failing that to the pull request.
func (l *language) prURL(r *kb.Release) func(int) string {
	return func(pr int) string {
		if c := r.Change(strconv.Itoa(pr)); c != nil {
			return l.URL(c.Path())
		}
		changes := r.Project.ByPR(pr)
		for _, c := range changes {
			if !c.Release.Version.IsPatch() {
				return l.URL(c.Path())
			}
		}
		if len(changes) > 0 {
			return l.URL(changes[0].Path())
		}
		return r.Project.PRURL(pr)
	}
}

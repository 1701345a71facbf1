package view

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/topicpage"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// movedLayout is that of an address which only leads to another.
const movedLayout = "moved"

func (l *language) topicPages(p *kb.Project) topicpage.Pages {
	return topicpage.New(l.Language, l.Topics.Of(p.ID), topicpage.Writer{
		Key: func(c *kb.Change) string { return l.key(c, place{}) },
		HTML: func(markdown string) string {
			return markup.HTML(markdown, markup.Options{Root: l.URL(""), Spans: l.topicSpans(p)})
		},
		Synonyms: l.synonyms,
		Prose:    func(story kb.Prose) *part.Text { return l.story(p, story) },
	})
}

func (s *Site) topicRoutes(p *kb.Project) (routes []route) {
	catalog := s.Topics.Of(p.ID)
	add := func(path, layout string, page func(topicpage.Pages) part.Page) {
		routes = append(routes, route{path: path, layout: layout, project: p, content: func(l *language) part.Page { return page(l.topicPages(p)) }})
	}
	if len(catalog.Topics) > 0 {
		add(topicpage.HomePath(p), "topics", topicpage.Pages.Home)
	}
	for _, of := range topicpage.TypesIn(catalog) {
		add(topicpage.IndexPath(p, of), "topic-index", func(pages topicpage.Pages) part.Page { return pages.Index(of) })
	}
	for _, t := range catalog.Topics {
		add(t.Path(), "topic", func(pages topicpage.Pages) part.Page { return pages.Topic(t) })
		for _, path := range t.OtherPaths() {
			add(path, movedLayout, func(pages topicpage.Pages) part.Page { return pages.Moved(t) })
		}
	}
	return routes
}

// commonKind is how many changes must name a kind of one word, such as Pod, for a link to it to be mere noise.
const commonKind = 50

func isCommon(t *topic.Topic) bool {
	return t.Type == names.API && len(t.Changes) >= commonKind && names.ShapeOf(t.Name) == names.Capitalised
}

// topicSpans links each name in one passage, where it first stands.
func (l *language) topicSpans(p *kb.Project) func([]markup.Run) [][]markup.Span {
	catalog := l.Topics.Of(p.ID)
	var linked []*topic.Topic
	return func(paragraph []markup.Run) [][]markup.Span {
		spans := make([][]markup.Span, len(paragraph))
		for run, links := range catalog.Links(paragraph) {
			for _, link := range links {
				if isCommon(link.Topic) || slices.Contains(linked, link.Topic) {
					continue
				}
				linked = append(linked, link.Topic)
				spans[run] = append(spans[run], markup.Span{Start: link.Start, End: link.End, Path: link.Topic.Path()})
			}
		}
		return spans
	}
}

// topicURL returns the address of a topic's page, or "".
func (l *language) topicURL(p *kb.Project, of names.Type, name string) string {
	if t := l.Topics.Of(p.ID).Find(of, name); t != nil {
		return l.URL(t.Path())
	}
	return ""
}

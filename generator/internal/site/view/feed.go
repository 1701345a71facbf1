package view

import (
	"html"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/feed"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

func feedPath(page string) string { return page + "atom.xml" }

func releaseFeedPath(p *kb.Project) string { return p.ID + "/releases.xml" }

func (s *Site) writeFeeds(write func(string, []byte) error) (err error) {
	for _, code := range s.KB.Languages {
		l := s.language(code)
		add := func(path, page, title string, entries ...[]feed.Entry) {
			if site := l.Config.In(code, l.Config.Title); err == nil {
				f := feed.Feed{Lang: code, URL: l.absolute(path), Page: l.absolute(page), Title: title + " | " + site, Author: site, Entries: entries}
				err = f.Write(write, code+"/"+path)
			}
		}
		for _, p := range s.KB.Projects {
			page, releases := p.ID+"/", l.releaseEntries(p)
			add(releaseFeedPath(p), page, p.Name+": "+l.T.Get("feed_releases"), releases)
			add(feedPath(page), page, p.Name, releases, l.noteEntries(p, ""))
			for _, sig := range sigsOf(p) {
				page := part.SIGPath(p, sig)
				add(feedPath(page), page, p.Name+" "+l.SIGTitle(p, sig), l.sigEntries(p, sig), l.noteEntries(p, sig))
			}
		}
	}
	return err
}

func (l *language) absolute(path string) string { return l.origin + l.URL(path) }

// feedBody makes links absolute, as few feed readers honour xml:base. Text cannot match: its quotes are escaped.
func (l *language) feedBody(parts ...string) feed.Body {
	return feed.Body{HTML: strings.NewReplacer(`href="/`, `href="`+l.origin+"/", `src="/`, `src="`+l.origin+"/").Replace(strings.Join(parts, ""))}
}

func paragraph(text string) string { return "<p>" + html.EscapeString(text) + "</p>" }

func linkHTML(link part.Link) string {
	if link.URL == "" {
		return html.EscapeString(link.Title)
	}
	return `<a href="` + html.EscapeString(link.URL) + `">` + html.EscapeString(link.Title) + "</a>"
}

func listHTML(title string, items []string) string {
	if items == nil {
		return ""
	}
	return "<h3>" + html.EscapeString(title) + "</h3><ul><li>" + strings.Join(items, "</li><li>") + "</li></ul>"
}

// creditedHTML is a passage, with a word on whose it is where a reader could mistake it.
func (l *language) creditedHTML(text *part.Text) string {
	switch {
	case text == nil:
		return ""
	case text.Official:
		return text.HTML + "<p><small>" + html.EscapeString(l.T.Get("official")) + "</small></p>"
	case text.Model:
		return text.HTML + "<p><small>" + html.EscapeString(strings.TrimSpace(l.T.Get("by_model")+" "+text.Checked)) + "</small></p>"
	}
	return text.HTML
}

// changeHTML is a change's leading text.
func (l *language) changeHTML(c *kb.Change) string {
	if lead, ok := c.Lead(l.Code, nil, l.KB.Languages); ok {
		return l.creditedHTML(new(l.changeText(lead, c)))
	}
	return ""
}

func (s *Site) writeSitemap(write func(string, []byte) error) error {
	var pages []string
	for _, code := range s.KB.Languages {
		for _, r := range s.routes {
			if r.layout != movedLayout && r.layout != upgradeHopLayout && s.canonicalLanguage(r, code) == code {
				pages = append(pages, code+"/"+r.path)
			}
		}
	}
	return feed.WriteSitemap(write, s.origin+s.base, pages)
}

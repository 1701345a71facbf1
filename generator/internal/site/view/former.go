package view

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
)

// formerRoutes lead from general/ to the release, in each minor release that has no such page.
// The page goes when the last change without a SIG gets one, as it may from a KEP or a later sync.
func (s *Site) formerRoutes(p *kb.Project) (routes []route) {
	if s.withoutSIGs[p] {
		return nil
	}
	for _, r := range p.Releases {
		if path := guidePath(r, kb.General); !r.Version.IsPatch() && s.byPath[path] == nil {
			routes = append(routes, route{path: path, layout: movedLayout, project: p, content: func(l *language) part.Page {
				return part.Page{
					Title: l.guideTitle(r, kb.General), Description: l.T.Get("general_moved"),
					Data: part.Link{Title: releaseTitle(r), URL: l.URL(r.Path())},
				}
			}})
		}
	}
	return routes
}

package view

import (
	"strings"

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

// unpaddedRoutes lead from 24.4/ to 24.04/, as addresses once had no leading zeros.
func (s *Site) unpaddedRoutes() (routes []route) {
	for _, to := range s.routes {
		if path := kb.UnpaddedPath(to.path); s.byPath[path] == nil {
			routes = append(routes, route{path: path, layout: movedLayout, project: to.project, content: func(l *language) part.Page {
				link := part.Link{Title: strings.TrimSuffix(to.path, "/"), URL: l.URL(to.path)}
				return part.Page{Title: link.Title, Description: l.T.Get("page_moved"), Data: link}
			}})
			s.padded[path] = to.path
		}
	}
	return routes
}

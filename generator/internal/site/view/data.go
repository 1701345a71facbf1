package view

import (
	"context"
	"encoding/json"
	"iter"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// batchSize, in changes and pages, bounds Hugo's memory. Each batch costs a start of Hugo.
const batchSize = 5000

// pageWeight is how many changes take the memory of one page.
const pageWeight = 4

// Data is what the theme is given at one time: some pages, and the changes that they show.
type Data struct {
	Languages map[string]*Frame
	Pages     []part.Page
	Changes   map[string]PendingChange
}

// PendingChange prepares a change when it is wanted, so that a batch need not hold all of its changes at once.
type PendingChange func() *Change

// MarshalJSON writes the change.
func (prepare PendingChange) MarshalJSON() ([]byte, error) { return json.Marshal(prepare()) }

func (s *Site) newData() *Data {
	data := &Data{Languages: map[string]*Frame{}, Changes: map[string]PendingChange{}}
	for _, code := range s.KB.Languages {
		data.Languages[code] = s.language(code).frame()
	}
	return data
}

// add prepares some routes in one language, until ctx ends.
func (d *Data) add(ctx context.Context, s *Site, code string, routes []route) {
	l := s.language(code)
	l.changes = d.Changes
	for _, r := range routes {
		if ctx.Err() == nil {
			d.Pages = append(d.Pages, l.page(r))
		}
	}
}

// Data prepares some pages, each named by its language and path, as in ja/kubernetes/1.33/.
func (s *Site) Data(ctx context.Context, names []string) *Data {
	data := s.newData()
	for _, code := range s.KB.Languages {
		data.add(ctx, s, code, lists.Where(s.routes, func(r route) bool { return slices.Contains(names, code+"/"+r.path) }))
	}
	return data
}

// Batches prepares every page, a part at a time, so that a build's memory does not grow with the site.
// Changes count towards a batch's size if Hugo is to be given them.
func (s *Site) Batches(ctx context.Context, countChanges bool) iter.Seq[*Data] {
	return func(yield func(*Data) bool) {
		data := s.newData()
		data.Pages = s.language(s.KB.Languages[0]).topPages()
		groups := s.groups()
		for _, code := range s.KB.Languages { // only pages in one language share changes
			for _, group := range groups {
				if data.weight(countChanges) >= batchSize {
					if !yield(data) {
						return
					}
					data = s.newData()
				}
				if data.add(ctx, s, code, group); ctx.Err() != nil {
					return
				}
			}
		}
		yield(data)
	}
}

func (d *Data) weight(countChanges bool) int {
	if countChanges {
		return pageWeight*len(d.Pages) + len(d.Changes)
	}
	return pageWeight * len(d.Pages)
}

// groups divides the routes so that a change is laid out as seldom as may be: the pages of a series stay together.
func (s *Site) groups() (groups [][]route) {
	for _, p := range append([]*kb.Project{nil}, s.KB.Projects...) {
		bySeries := map[kb.Version][]route{}
		for _, r := range lists.Where(s.routes, func(r route) bool { return r.project == p }) {
			bySeries[r.series] = append(bySeries[r.series], r)
		}
		groups = slices.AppendSeq(groups, slices.Chunk(bySeries[kb.Version{}], batchSize/pageWeight/2))
		delete(bySeries, kb.Version{})
		for _, series := range slices.SortedFunc(maps.Keys(bySeries), kb.Version.Compare) {
			groups = append(groups, bySeries[series])
		}
	}
	return groups
}

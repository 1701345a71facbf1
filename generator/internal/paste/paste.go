// Package paste writes in Go the parts of pages that would take Hugo most of its time: changes, table rows
// and lifecycles. It serves a site that overrides no layout.
//
// A change shows on many pages, so changes.html only leaves a mark, where it is pasted afterwards.
// The rest reaches Hugo as HTML. The templates stay the reference: tests hold both ways to the same bytes.
package paste

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/generator/internal/view"
)

// No text can forge a mark or end one, as both templates and jsonify escape < and >.
const markStart, markEnd = "<!--changes ", "-->"

// Layouts replace the built-in ones, to leave the marks and pass on the HTML.
var Layouts = map[string]string{
	"_partials/changes.html":         `{{ print "` + markStart + `" (jsonify .) "` + markEnd + `" | safeHTML }}`,
	"_partials/topic-lifecycle.html": `{{ safeHTML . }}`,
	"_partials/topic-rows.html":      `{{ range .table.rows }}{{ safeHTML . }}{{ end }}`,
}

// list is what changes.html takes.
type list struct {
	Keys    []string
	Anchors bool
	Page    string
}

// Pages are files with marks, and the changes that those stand for.
type Pages struct {
	files    []string
	articles articles
}

// Take rewrites data for Layouts. It keeps only the changes, so that the rest can leave memory while Hugo works.
func Take(data *view.Data) Pages {
	p, frames := Pages{articles: make(articles, len(data.Changes))}, data.Languages
	for i, page := range data.Pages {
		w := newWriter(frames[page.Lang].StringsFor(page))
		p.files, data.Pages[i].Data = append(p.files, page.File()), w.withDrawings(page.Data)
		writers.Put(w)
	}
	for key, prepare := range data.Changes {
		p.articles[key] = sync.OnceValue(func() article {
			change := prepare()
			return newArticle(change, frames[change.Lang].Strings)
		})
	}
	data.Changes = map[string]view.PendingChange{}
	return p
}

// Fill replaces the marks in the pages, which Hugo has written into dir.
func (p Pages) Fill(ctx context.Context, dir string) error {
	files, ctx := errgroup.WithContext(ctx)
	files.SetLimit(runtime.GOMAXPROCS(0))
	for _, name := range p.files {
		files.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return p.articles.fillFile(filepath.Join(dir, filepath.FromSlash(name)))
		})
	}
	return files.Wait()
}

// articles writes each change once, however many pages show it.
type articles map[string]func() article

func (all articles) fillFile(name string) error {
	page, err := os.ReadFile(name)
	if err != nil || !bytes.Contains(page, []byte(markStart)) {
		return err
	}
	w := newWriter(nil)
	defer writers.Put(w)
	if err := all.fill(w, page); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	// Emptying the file first would make ext4 flush it to disk on closing.
	f, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = f.Write(w.Bytes())
	return errors.Join(err, f.Truncate(int64(w.Len())), f.Close())
}

func (all articles) fill(w *writer, page []byte) error {
	for {
		before, rest, marked := bytes.Cut(page, []byte(markStart))
		if w.Write(before); !marked {
			return nil
		}
		var mark []byte
		var l list
		mark, page, _ = bytes.Cut(rest, []byte(markEnd))
		if err := json.Unmarshal(mark, &l); err != nil {
			return err
		}
		for _, key := range l.Keys {
			w.article(all[key](), l)
		}
	}
}

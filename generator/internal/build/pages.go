package build

import (
	"context"
	"iter"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/generator/internal/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/paste"
	"github.com/enpitsu-kb/enpitsu/generator/internal/scratch"
	"github.com/enpitsu-kb/enpitsu/generator/internal/view"
	"github.com/enpitsu-kb/enpitsu/index"
)

// pageWriter turns prepared pages into files in dir.
type pageWriter struct {
	Options
	root, dir string
	view      *view.Site
	pastes    bool // the changes are left to package paste
}

func (s *Site) pageWriter(dir string, options Options) pageWriter {
	return pageWriter{options, s.Root, dir, s.View(options.BaseURL), !hugo.OverridesLayouts(os.DirFS(s.Root))}
}

// batch is some pages on their way through Hugo.
type batch struct {
	project hugo.Project
	marked  paste.Pages
}

// write has Hugo lay out one batch while the next is prepared, and the one before gets its changes.
func (w pageWriter) write(ctx context.Context, batches iter.Seq[*view.Data]) (pages int, err error) {
	work, err := scratch.InSite(w.root)
	if err != nil {
		return 0, err
	}
	defer work.Close()
	stages, ctx := errgroup.WithContext(ctx)
	prepared, laidOut := make(chan batch), make(chan batch)
	pass := func(to chan<- batch, b batch) {
		select {
		case to <- b:
		case <-ctx.Done():
		}
	}
	stages.Go(func() error {
		defer close(prepared)
		for data := range batches {
			b, err := w.prepare(work, data)
			if err != nil {
				return err
			}
			pages += len(data.Pages)
			pass(prepared, b)
		}
		return ctx.Err()
	})
	stages.Go(func() error {
		defer close(laidOut)
		for b := range prepared {
			if err := w.Hugo.Render(ctx, b.project, w.dir); err != nil {
				return err
			}
			pass(laidOut, b)
		}
		return nil
	})
	stages.Go(func() error {
		for b := range laidOut {
			if err := b.marked.Fill(ctx, w.dir); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
	err = stages.Wait()
	return pages, err
}

func (w pageWriter) prepare(work *scratch.Dir, data *view.Data) (b batch, err error) {
	in := hugo.Input{BaseURL: string(w.view.BaseURL) + "/", Data: data, Site: os.DirFS(w.root), Client: index.Client(), Live: w.Live}
	if w.pastes {
		in.Layouts, b.marked = paste.Layouts, paste.Take(data)
	}
	b.project, err = hugo.NewProject(work.Path, in)
	return b, err
}

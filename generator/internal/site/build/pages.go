package build

import (
	"context"
	"iter"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/workdir"
	"github.com/enpitsu-kb/enpitsu/index"
)

// pageWriter turns prepared pages into files in dir.
type pageWriter struct {
	Options
	root, dir   string
	view        *view.Site
	changesInGo bool // see package hugo
}

func (s *Site) pageWriter(dir string, options Options) pageWriter {
	return pageWriter{options, s.Root, dir, s.View(options.BaseURL), !hugo.OverridesLayouts(os.DirFS(s.Root))}
}

// write has Hugo lay out one batch while the next is prepared, and the one before gets its changes.
func (w pageWriter) write(ctx context.Context, batches iter.Seq[*view.Data]) (pages int, err error) {
	work, err := workdir.InSite(w.root)
	if err != nil {
		return 0, err
	}
	defer work.Close()
	stages, ctx := errgroup.WithContext(ctx)
	prepared, laidOut := make(chan hugo.Project), make(chan hugo.Project)
	pass := func(to chan<- hugo.Project, batch hugo.Project) {
		select {
		case to <- batch:
		case <-ctx.Done():
		}
	}
	stages.Go(func() error {
		defer close(prepared)
		for data := range batches {
			batch, err := hugo.NewProject(work.Path, hugo.Input{
				BaseURL: string(w.view.BaseURL) + "/", Data: data, Site: os.DirFS(w.root), Client: index.Client(), Live: w.Live, ChangesInGo: w.changesInGo,
			})
			if err != nil {
				return err
			}
			pages += len(data.Pages)
			pass(prepared, batch)
		}
		return ctx.Err()
	})
	stages.Go(func() error {
		defer close(laidOut)
		for batch := range prepared {
			if err := w.Hugo.Render(ctx, batch, w.dir); err != nil {
				return err
			}
			pass(laidOut, batch)
		}
		return nil
	})
	stages.Go(func() error {
		for batch := range laidOut {
			if err := batch.FillChanges(ctx, w.dir); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
	err = stages.Wait()
	return pages, err
}

package serve

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/workdir"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// wholeBuildDelay leaves the cores to the reloading browser, and to a second save.
const wholeBuildDelay = 500 * time.Millisecond

// checkPeriod is how often the preview makes sure that nobody has deleted its files.
const checkPeriod = time.Second

// builder keeps a preview up to date with the files.
type builder struct {
	root    string
	options build.Options
	log     io.Writer
	preview *preview
	seen    cache.Memory
	edited  []string // files saved since the start; check's warnings are shown for these
}

// first builds what can be read, so that there is a page to show a broken file's errors on.
func (b *builder) first(ctx context.Context) (*build.Site, error) {
	fmt.Fprintln(b.log, "Building the site…")
	site, findings := build.LoadFrom(os.DirFS(b.root), b.root, &b.seen)
	if site == nil || slices.ContainsFunc(findings, isConfigError) {
		return nil, findings
	}
	b.report(findings)
	return site, b.whole(ctx, site)
}

func isConfigError(d diag.Diagnostic) bool {
	return d.File == config.FileName && d.Severity == diag.Error
}

// follow rebuilds at each save until there are no more. A save abandons the whole build that is under way.
// site is the last one that was sound.
func (b *builder) follow(ctx context.Context, site *build.Site, saves <-chan []string) {
	var background sync.WaitGroup
	defer background.Wait()
	abandon, checks := func() {}, time.Tick(checkPeriod)
	for {
		select {
		case saved, more := <-saves:
			if abandon(); !more {
				return
			}
			site = cmp.Or(b.quick(ctx, saved), site)
		case <-checks:
			if !b.preview.dropLost() {
				continue
			}
			abandon()
			fmt.Fprintln(b.log, "The preview's files were deleted. Building the site again…")
		}
		current, cancel := context.WithCancel(ctx)
		abandon = cancel
		latest := site
		background.Go(func() { b.wholeSoon(current, latest) })
	}
}

func (b *builder) wholeSoon(ctx context.Context, site *build.Site) {
	select {
	case <-ctx.Done():
	case <-time.After(wholeBuildDelay):
		if err := b.whole(ctx, site); err != nil && ctx.Err() == nil {
			b.report(failure(err))
		}
	}
}

// quick shows the pages that a save touches. After an error it returns nil, and the pages stay as they were.
func (b *builder) quick(ctx context.Context, saved []string) *build.Site {
	start := time.Now()
	site, findings := build.LoadFrom(os.DirFS(b.root), b.root, &b.seen)
	if findings.Err() != nil {
		b.report(findings)
		return nil
	}
	dir, err := workdir.InSite(b.root)
	if err == nil {
		if err = site.WritePages(ctx, dir.Path, slices.Concat(site.PagesOf(saved), b.preview.viewed()), b.options); err != nil {
			_ = dir.Close() // or else the next run reclaims it
		}
	}
	if err != nil {
		if ctx.Err() == nil {
			b.report(failure(err))
		}
		return nil
	}
	b.preview.overlay(dir)
	fmt.Fprintf(b.log, "%s: shown in %.2f s\n", diag.Printable(saved[0]), time.Since(start).Seconds())

	b.edited = slices.Compact(slices.Sorted(slices.Values(append(b.edited, saved...))))
	b.report(append(findings, site.Check(func(name string) bool { return slices.Contains(b.edited, name) }).Findings...))
	return site
}

func (b *builder) whole(ctx context.Context, site *build.Site) error {
	b.preview.tidy(ctx)
	dir, err := workdir.InSite(b.root)
	if err != nil {
		return err
	}
	_, err = site.Write(ctx, dir.Path, b.options)
	b.preview.replace(ctx, dir, err)
	b.preview.tidy(ctx)
	return err
}

func (b *builder) report(findings diag.List) {
	findings.Print(b.log)
	b.preview.show(findings)
}

func failure(err error) diag.List {
	return diag.List{{File: "themes", Severity: diag.Error, Rule: "build", Message: err.Error()}}
}

package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/enpitsu-kb/enpitsu/bench/internal/pagefind"
	"github.com/enpitsu-kb/enpitsu/bench/internal/sample"
)

// round is the seconds that each contender took on the whole site, and the build's peak in MB.
// Ratios are taken within a round: a shared machine's speed drifts by more than the contenders differ.
type round struct{ build, memory, save, overridden, hugo, pagefind float64 }

type results []round

func buildTime(r round) float64 { return r.build }

func (all results) median(of func(round) float64) float64 {
	var values []float64
	for _, r := range all {
		values = append(values, of(r))
	}
	return sample.Median(values)
}

func (all results) peak() (megabytes float64) {
	for _, r := range all {
		megabytes = max(megabytes, r.memory)
	}
	return megabytes
}

func (all results) report(t *table) {
	t.row(fmt.Sprintf("Build (%.1f s) ÷ Hugo alone (%.1f s) plus Pagefind (%.1f s)", all.median(buildTime),
		all.median(func(r round) float64 { return r.hugo }), all.median(func(r round) float64 { return r.pagefind })),
		all.median(func(r round) float64 { return r.build / (r.hugo + r.pagefind) }), 0.75, "%.2f")
	t.aside(fmt.Sprintf("Build with a template overridden (%.1f s) ÷ build", all.median(func(r round) float64 { return r.overridden })),
		all.median(func(r round) float64 { return r.overridden / r.build }), "%.2f")
	t.row(fmt.Sprintf("A saved note shows (%.2f s) ÷ build", all.median(func(r round) float64 { return r.save })),
		all.median(func(r round) float64 { return r.save / r.build }), 0.1, "%.3f")
	t.row("Peak memory, Hugo included", all.peak(), 1000, "%.0f MB")
}

// eachBatch runs Hugo as enpitsu does, with the same GOGC.
const eachBatch = `for batch in "$1"/*; do GOGC=${GOGC:-250} "$0" build --source "$batch" --destination "$2" || exit; done`

// measureRounds takes turns between the contenders, each writing into a new folder.
func (b bench) measureRounds() (all results, err error) {
	overriding, input, err := b.overridingSite()
	if err != nil {
		return nil, err
	}
	corpus, err := b.Corpus(b.site)
	if err != nil {
		return nil, err
	}
	pages := filepath.Join(b.work, "pages")
	if _, err := pagefind.WritePages(corpus, pages); err != nil {
		return nil, err
	}
	for n := range max(*rounds, 1) {
		build, memory, buildErr := measure(b.enpitsu(b.site, "build", "--out", b.output("ours", n)))
		overridden, _, overriddenErr := measure(b.enpitsu(overriding, "build", "--out", b.output("overridden", n)))
		alone, _, hugoErr := measure(exec.Command("sh", "-c", eachBatch, b.hugo, input, b.output("hugo", n)))
		settleDisk()
		indexing, pagefindErr := pagefind.Index(pages, b.output("pagefind", n))
		save, saveErr := b.measureSave()
		if err := errors.Join(buildErr, overriddenErr, hugoErr, pagefindErr, saveErr); err != nil {
			return nil, err
		}
		all = append(all, round{build, memory, save, overridden, alone, indexing.Seconds()})
		log.Printf("  %.1f s and %.0f MB; overridden %.1f s; Hugo alone %.1f s; Pagefind %.1f s; a save %.2f s",
			build, memory, overridden, alone, indexing.Seconds(), save)
	}
	return all, nil
}

// overridingSite makes a site with a template of its own, whose batches therefore leave Hugo the whole of every page.
// It builds that through a Hugo that first copies each batch into input.
func (b bench) overridingSite() (site, input string, err error) {
	site, input = filepath.Join(b.work, "overriding"), filepath.Join(b.work, "input")
	wrapper, partials := filepath.Join(b.work, "hugo"), filepath.Join(site, "themes", "pencil", "layouts", "_partials")
	const script = "#!/bin/sh\n[ \"$2\" != --source ] || cp -R \"$3\" \"$KEEP/\"\nexec \"$REAL\" \"$@\"\n"
	if err := errors.Join(b.Site(site, *mirror, 1), os.Mkdir(input, 0o755), os.WriteFile(wrapper, []byte(script), 0o755),
		os.MkdirAll(partials, 0o755), os.WriteFile(filepath.Join(partials, "unused.html"), []byte("unused"), 0o644)); err != nil {
		return "", "", err
	}
	cmd := b.enpitsu(site, "build")
	cmd.Env = append(cmd.Env, "HUGO="+wrapper, "KEEP="+input, "REAL="+b.hugo)
	_, err = sample.Time(cmd)
	return site, input, err
}

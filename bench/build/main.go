// Build measures a whole build, a preview's reload and the site's weight, and prints the figures as
// Markdown. Run it on Linux from the top of the checkout; docs/performance.md gives the method.
// It fails if a target is missed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/bench/internal/pagefind"
	"github.com/enpitsu-kb/enpitsu/bench/internal/sample"
	"github.com/enpitsu-kb/enpitsu/internal/weight"
)

var (
	mirror  = flag.String("from", sample.Mirror(), "the mirror to sync from")
	rounds  = flag.Int("rounds", 3, "how often each time is measured")
	tenfold = flag.Bool("tenfold", true, "also build ten times the corpus")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	work, err := os.MkdirTemp("", "enpitsu-bench-")
	if err == nil {
		err = errors.Join(run(work), os.RemoveAll(work))
	}
	if err != nil {
		log.Fatal(err)
	}
}

// bench is one run's programs and folders.
type bench struct {
	sample.Tools
	work, site, hugo string
}

// builds are median seconds, the highest peak of memory in MB, and the median of each round's own
// ratio: a shared machine's speed drifts between rounds by more than the contenders differ.
type builds struct{ ours, hugo, pagefind, memory, ratio float64 }

func run(work string) (err error) {
	b := bench{work: work, site: filepath.Join(work, "once")}
	if b.hugo, err = findHugo(); err != nil {
		return err
	}
	if b.Tools, err = sample.BuildTools(work); err != nil {
		return err
	}
	if err := b.Site(b.site, *mirror, 1); err != nil {
		return err
	}
	t := newTable()
	if err := b.comparePast(t); err != nil {
		return err
	}
	once, err := b.measureBuilds()
	if err != nil {
		return err
	}
	t.row(fmt.Sprintf("Build (%.1f s) ÷ Hugo alone (%.1f s) plus Pagefind (%.1f s)", once.ours, once.hugo, once.pagefind), once.ratio, 1, "%.2f")
	t.row("Peak memory, Hugo included", once.memory, 1000, "%.0f MB")
	if err := errors.Join(b.weigh(t), b.timeCommands(t)); err != nil {
		return err
	}
	log.Print("saving notes under serve")
	save, err := b.measureSave()
	if err != nil {
		return err
	}
	t.row(fmt.Sprintf("A saved note shows (%.2f s) ÷ build", save), save/once.ours, 0.1, "%.2f")
	if *tenfold {
		err = b.compareTenfold(t, once)
	}
	return errors.Join(err, t.err)
}

func (b bench) comparePast(t *table) error {
	program, itsSite, ourSite, err := b.Past(filepath.Join(b.work, "past"), *mirror)
	if err != nil {
		return err
	}
	past := b
	past.Enpitsu = program
	var times, peaks []float64
	for round := range max(*rounds, 1) {
		out := filepath.Join(b.work, fmt.Sprint("past-", round))
		then, peakThen, errThen := measure(past.enpitsu(itsSite, "build", "--out", out+"-then"))
		now, peakNow, errNow := measure(b.enpitsu(ourSite, "build", "--out", out+"-now"))
		if err := errors.Join(errThen, errNow); err != nil {
			return err
		}
		log.Printf("  %.1f s and %.0f MB; %s %.1f s and %.0f MB", now, peakNow, sample.Baseline, then, peakThen)
		times, peaks = append(times, now/then), append(peaks, peakNow/peakThen)
	}
	t.row("Time ÷ commit "+sample.Baseline+"'s, both on that commit's site", sample.Median(times), 0.65, "%.2f")
	t.row("Peak memory, likewise", sample.Median(peaks), 0.5, "%.2f")
	return nil
}

func (b bench) weigh(t *table) error {
	public := os.DirFS(filepath.Join(b.site, "public"))
	_, guide, guideErr := weight.Heaviest(public, weight.GuidePages)
	_, release, releaseErr := weight.Heaviest(public, weight.ReleasePages)
	totals, err := weight.Total(public)
	t.row("Heaviest guide page with its assets, gzipped", float64(guide)/1e3, 60, "%.1f KB")
	t.row("Heaviest release page with its assets, gzipped", float64(release)/1e3, 200, "%.1f KB")
	t.row(fmt.Sprintf("The site's %d pages: size", totals.Pages), float64(totals.Bytes)/1e6, 400, "%.0f MB")
	t.row("The site's files", float64(totals.Files), 20_000, "%.0f")
	return errors.Join(guideErr, releaseErr, err)
}

// timeCommands leaves out each command's first run, which fills its cache.
func (b bench) timeCommands(t *table) error {
	const runs = 5
	for _, args := range [][]string{{"search", "EndpointSlice"}, {"upgrade", "kubernetes", "1.30", "1.34"}} {
		var seconds []float64
		for range runs + 1 {
			took, err := sample.Time(b.enpitsu(b.site, args...))
			if err != nil {
				return err
			}
			seconds = append(seconds, took.Seconds())
		}
		t.row("`enpitsu "+strings.Join(args, " ")+"`", sample.Median(seconds[1:]), 0.5, "%.2f s")
	}
	return nil
}

func (b bench) compareTenfold(t *table, once builds) error {
	log.Print("building ten times the corpus")
	large := filepath.Join(b.work, "tenfold")
	if err := b.Site(large, *mirror, 10); err != nil {
		return err
	}
	seconds, memory, err := measure(b.enpitsu(large, "build"))
	if err == nil {
		t.row(fmt.Sprintf("Ten times the corpus: time (%.0f s) ÷ build", seconds), seconds/once.ours, 11, "%.1f")
		t.row(fmt.Sprintf("Ten times the corpus: memory (%.0f MB) ÷ peak", memory), memory/once.memory, 4, "%.1f")
	}
	return err
}

func findHugo() (string, error) {
	for _, candidate := range []string{os.Getenv("HUGO"), "bin/hugo", "hugo"} {
		if path, err := exec.LookPath(candidate); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", errors.New("no Hugo; run make build")
}

func (b bench) enpitsu(site string, args ...string) *exec.Cmd {
	cmd := exec.Command(b.Enpitsu, append([]string{"-C", site}, args...)...)
	cmd.Env = append(os.Environ(), "HUGO="+b.hugo)
	return cmd
}

// keepInput builds once through a Hugo that first copies each batch, and returns the folder of the copies.
// That build has a layout of its own, so that the batches leave Hugo the whole of every page.
func (b bench) keepInput() (string, error) {
	input, wrapper := filepath.Join(b.work, "input"), filepath.Join(b.work, "hugo")
	const script = "#!/bin/sh\n[ \"$2\" != --source ] || cp -R \"$3\" \"$KEEP/\"\nexec \"$REAL\" \"$@\"\n"
	themes := filepath.Join(b.site, "themes")
	layouts := filepath.Join(themes, "pencil", "layouts", "_partials")
	if err := errors.Join(os.Mkdir(input, 0o755), os.WriteFile(wrapper, []byte(script), 0o755),
		os.MkdirAll(layouts, 0o755), os.WriteFile(filepath.Join(layouts, "unused.html"), []byte("unused"), 0o644)); err != nil {
		return "", err
	}
	cmd := b.enpitsu(b.site, "build")
	cmd.Env = append(cmd.Env, "HUGO="+wrapper, "KEEP="+input, "REAL="+b.hugo)
	_, err := sample.Time(cmd)
	return input, errors.Join(err, os.RemoveAll(themes))
}

// eachBatch runs Hugo as enpitsu does, with the same GOGC.
const eachBatch = `for batch in "$1"/*; do GOGC=${GOGC:-250} "$0" build --source "$batch" --destination "$2" || exit; done`

// measureBuilds takes turns between the contenders, each writing into a new folder.
func (b bench) measureBuilds() (builds, error) {
	input, err := b.keepInput()
	if err != nil {
		return builds{}, err
	}
	corpus, err := b.Corpus(b.site)
	if err != nil {
		return builds{}, err
	}
	pages := filepath.Join(b.work, "pages")
	if _, err := pagefind.WritePages(corpus, pages); err != nil {
		return builds{}, err
	}
	var ours, hugo, theirs, memory, ratios []float64
	for round := range max(*rounds, 1) {
		log.Printf("building, round %d", round+1)
		out := func(who string) string { return filepath.Join(b.work, fmt.Sprint(who, "-", round)) }
		seconds, peak, oursErr := measure(b.enpitsu(b.site, "build", "--out", out("ours")))
		alone, _, hugoErr := measure(exec.Command("sh", "-c", eachBatch, b.hugo, input, out("hugo")))
		settleDisk()
		indexing, pagefindErr := pagefind.Index(pages, out("pagefind"))
		if err := errors.Join(oursErr, hugoErr, pagefindErr); err != nil {
			return builds{}, err
		}
		log.Printf("  %.1f s and %.0f MB; Hugo alone %.1f s; Pagefind %.1f s", seconds, peak, alone, indexing.Seconds())
		ours, hugo, theirs, memory = append(ours, seconds), append(hugo, alone), append(theirs, indexing.Seconds()), append(memory, peak)
		ratios = append(ratios, seconds/(alone+indexing.Seconds()))
	}
	return builds{sample.Median(ours), sample.Median(hugo), sample.Median(theirs), slices.Max(memory), sample.Median(ratios)}, nil
}

type table struct{ err error }

func newTable() *table {
	fmt.Println("| Measure | Result | At most |\n|---|---|---|")
	return &table{}
}

func (t *table) row(name string, value, limit float64, format string) {
	fmt.Printf("| %s | "+format+" | "+format+" |\n", name, value, limit)
	if value > limit {
		t.err = errors.Join(t.err, errors.New("missed: "+name))
	}
}

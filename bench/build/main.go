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
	"strings"

	"github.com/enpitsu-kb/enpitsu/bench/internal/sample"
	"github.com/enpitsu-kb/enpitsu/internal/weight"
)

var (
	mirror  = flag.String("from", sample.Mirror(), "the mirror to sync from")
	rounds  = flag.Int("rounds", 5, "how often each time is measured")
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

func run(work string) (err error) {
	b := bench{work: work, site: filepath.Join(work, "once")}
	if b.hugo, err = sample.Hugo(); err != nil {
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
	all, err := b.measureRounds()
	if err != nil {
		return err
	}
	all.report(t)
	if err := errors.Join(b.weigh(t), b.timeCommands(t)); err != nil {
		return err
	}
	if *tenfold {
		err = b.compareTenfold(t, all.median(buildTime), all.peak())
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
		then, peakThen, errThen := measure(past.enpitsu(itsSite, "build", "--out", b.output("then", round)))
		now, peakNow, errNow := measure(b.enpitsu(ourSite, "build", "--out", b.output("now", round)))
		if err := errors.Join(errThen, errNow); err != nil {
			return err
		}
		log.Printf("  %.1f s and %.0f MB; %s %.1f s and %.0f MB", now, peakNow, sample.Baseline, then, peakThen)
		times, peaks = append(times, now/then), append(peaks, peakNow/peakThen)
	}
	t.row("Time ÷ commit "+sample.Baseline+"'s, both on that commit's site", sample.Median(times), 1.2, "%.2f")
	t.row("Peak memory, likewise", sample.Median(peaks), 1.1, "%.2f")
	return nil
}

func (b bench) weigh(t *table) error {
	public := os.DirFS(b.output("ours", 0))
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

func (b bench) compareTenfold(t *table, once, peak float64) error {
	log.Print("building ten times the corpus")
	large := filepath.Join(b.work, "tenfold")
	if err := b.Site(large, *mirror, 10); err != nil {
		return err
	}
	seconds, memory, err := measure(b.enpitsu(large, "build"))
	if err == nil {
		t.row(fmt.Sprintf("Ten times the corpus: time (%.0f s) ÷ build", seconds), seconds/once, 12, "%.1f")
		t.row(fmt.Sprintf("Ten times the corpus: memory (%.0f MB) ÷ peak", memory), memory/peak, 4, "%.1f")
	}
	return err
}

// output is the folder that a contender writes into in one round.
func (b bench) output(who string, round int) string {
	return filepath.Join(b.work, fmt.Sprint(who, "-", round))
}

func (b bench) enpitsu(site string, args ...string) *exec.Cmd {
	cmd := exec.Command(b.Enpitsu, append([]string{"-C", site}, args...)...)
	cmd.Env = append(os.Environ(), "HUGO="+b.hugo)
	return cmd
}

type table struct{ err error }

func newTable() *table {
	fmt.Println("| Measure | Result | At most |\n|---|---|---|")
	return &table{}
}

// aside is a figure that has no limit.
func (t *table) aside(name string, value float64, format string) {
	fmt.Printf("| %s | "+format+" | |\n", name, value)
}

func (t *table) row(name string, value, limit float64, format string) {
	fmt.Printf("| %s | "+format+" | "+format+" |\n", name, value, limit)
	if value > limit {
		t.err = errors.Join(t.err, errors.New("missed: "+name))
	}
}

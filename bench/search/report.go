package main

import (
	"fmt"
	"slices"

	"github.com/enpitsu-kb/enpitsu/bench/internal/sample"
)

// row prints one comparison, and reports whether it meets its target.
func row(name, unit string, ours, theirs, target float64) bool {
	ratio := ours / theirs
	goal := "none"
	if target > 0 {
		goal = fmt.Sprintf("≤ %g", target)
	}
	met := target == 0 || ratio <= target
	if !met {
		goal += " **missed**"
	}
	fmt.Printf("| %s | %.1f%s | %.1f%s | %.2f | %s |\n", name, ours, unit, theirs, unit, ratio, goal)
	return met
}

// report prints the medians over all queries as Markdown, and reports whether every target is met.
// A time is the fastest of its rounds, since whatever else runs on the machine can only add to it.
func report(outcomes []outcome, answered answers, b builds) bool {
	over := func(value func(outcome) float64) float64 {
		var values []float64
		for _, o := range outcomes {
			values = append(values, value(o))
		}
		return sample.Median(values)
	}
	compare := func(name, unit string, target float64, value func(samples) float64) bool {
		return row(name, unit, over(func(o outcome) float64 { return value(o.ours) }),
			over(func(o outcome) float64 { return value(o.theirs) }), target)
	}
	kilobytes := func(s samples) float64 { return s.bytes / 1000 }
	cold := over(func(o outcome) float64 { return kilobytes(o.ours) })

	fmt.Printf("%d documents (%d pages for Pagefind), %d queries.\n\n", b.documents, b.pages, len(outcomes))
	fmt.Println("| Median | enpitsu | Pagefind | Ratio | Target |\n|---|--:|--:|--:|---|")
	met := []bool{
		compare("Bytes, gzipped, with the page", " KB", 0.25, kilobytes),
		compare("Requests", "", 0, func(s samples) float64 { return s.requests }),
		compare("Cold time", " ms", 0.5, func(s samples) float64 { return slices.Min(s.cold) }),
		compare("Cold time, 50 ms a request", " ms", 0.5, func(s samples) float64 { return slices.Min(s.slow) }),
		row("Index build", " s", slices.Min(b.ours), slices.Min(b.theirs), 1),
	}
	fmt.Println("\n| Median | Ten times the corpus | The corpus | Ratio | Target |\n|---|--:|--:|--:|---|")
	met = append(met,
		row("Bytes, with the filters' counts", " KB", over(func(o outcome) float64 { return kilobytes(o.tenfold) }), cold, 3),
		row("Index build", " s", b.tenfold, slices.Min(b.ours), 12))
	fmt.Printf("\nOf %d held-out questions, enpitsu has a right answer in the first five for %d, and Pagefind for %d.\n", answered.asked, answered.ours, answered.theirs)
	met = append(met, 10*answered.ours >= 9*answered.asked)
	return !slices.Contains(met, false)
}

func reportEach(outcomes []outcome) {
	fmt.Println("Each cell is enpitsu / Pagefind.\n\n| Query | Shown | KB | KB at ten times | Requests | Cold ms | With latency |\n|---|--:|--:|--:|--:|--:|--:|")
	for _, o := range outcomes {
		a, b := o.ours, o.theirs
		fmt.Printf("| `%s` | %d / %d | %.0f / %.0f | %.0f | %.0f / %.0f | %.0f / %.0f | %.0f / %.0f |\n",
			o.query, len(a.shown), len(b.shown), a.bytes/1000, b.bytes/1000, o.tenfold.bytes/1000, a.requests, b.requests,
			slices.Min(a.cold), slices.Min(b.cold), slices.Min(a.slow), slices.Min(b.slow))
	}
	fmt.Println()
}

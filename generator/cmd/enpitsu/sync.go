package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// leftOutExamples is how many of the things left out for one reason are named without --verbose.
const leftOutExamples = 3

func init() { verbs = append(verbs, newSyncCommand) }

func newSyncCommand(a *app) *cobra.Command {
	var options upstream.Options
	var verbose bool
	cmd := &cobra.Command{
		Use:   "sync",
		Short: "Fetch the official changelogs into .cache/",
		Long: `Fetch the sources that site.yaml lists, at their pinned commits, into .cache/.

It lists possible losses first, each with its file, its line and what would mend
it, and then the boilerplate that it left out.

Only this command and init --repo use the network. If it fails or is interrupted,
the previous cache stays whole.`,
		Example: "  enpitsu sync\n  enpitsu sync --update\n  enpitsu sync --from ../mirror",
		Args:    cobra.NoArgs,
		PreRun:  tidyOnInterrupt,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := checkMirror(cmd, options.Mirror); err != nil {
				return err
			}
			if options.Timeout <= 0 {
				return usagef("--timeout must be more than zero, such as 90s")
			}
			progress := &syncProgress{}
			options.Progress, options.BuiltIn = progress.update, a.builtIn
			options.Waiting = func() { fmt.Fprintln(os.Stderr, "Waiting for another sync to finish.") }
			report, err := upstream.Sync(cmd.Context(), a.root, options)
			if err != nil {
				return err
			}
			if options.Update && a.builtIn != nil {
				fmt.Fprintln(os.Stderr, "note: the newest commits were read, but the built-in pins cannot move; a sync without --update returns to them")
			}
			printSyncReport(cmd.OutOrStdout(), report, options.Update && a.builtIn == nil, verbose)
			return nil
		},
	}
	cmd.Flags().StringVar(&options.Mirror, "from", "", "read a mirror in `DIR`, laid out as <owner>/<repo>/, in place of git")
	cmd.Flags().BoolVar(&options.Update, "update", false, "move each pin in site.yaml to the newest commit, if its files have changed")
	cmd.Flags().DurationVar(&options.Timeout, "timeout", upstream.DefaultTimeout, "give up a request when the server sends nothing for this `DURATION`")
	cmd.Flags().BoolVar(&verbose, "verbose", false, "name everything that is left out")
	cmd.MarkFlagsMutuallyExclusive("from", "update")
	_ = cmd.MarkFlagDirname("from") // the flag exists
	return cmd
}

func checkMirror(cmd *cobra.Command, dir string) error {
	if info, err := os.Stat(dir); cmd.Flags().Changed("from") && (err != nil || !info.IsDir()) {
		return fmt.Errorf("--from: %q is not a folder", dir)
	}
	return nil
}

// syncProgress draws a bar of the sources read, on a terminal only.
type syncProgress struct {
	mu      sync.Mutex
	bar     *progressbar.ProgressBar
	running []string
}

func (p *syncProgress) update(source string, finished bool, total int) {
	if !isTerminal(os.Stderr) {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar == nil {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
			progressbar.OptionShowDescriptionAtLineEnd(), progressbar.OptionClearOnFinish())
	}
	if finished {
		i := slices.Index(p.running, source)
		p.running = slices.Delete(p.running, i, i+1)
	} else {
		p.running = append(p.running, source)
	}
	if len(p.running) > 0 {
		p.bar.Describe(diag.Printable(diag.Shorten(p.running[0], 40)))
	}
	if finished {
		_ = p.bar.Add(1) // a bar that cannot be drawn is no reason to stop
	}
}

func printSyncReport(w io.Writer, report *upstream.Report, update, verbose bool) {
	if len(report.Projects) == 0 {
		fmt.Fprintln(w, "Nothing to sync: no project in site.yaml has sources.")
		return
	}
	for _, move := range report.Moved {
		fmt.Fprintf(w, "Moved %s from %.12s to %.12s\n", diag.Printable(move.Source), move.From, move.To)
		if move.Kept > 0 {
			fmt.Fprintf(w, "  kept the former pin under earlier, for %s that upstream has deleted\n", plural(move.Kept, "item"))
		}
	}
	if update && len(report.Moved) == 0 {
		fmt.Fprintln(w, "Every pin is up to date.")
	}
	for _, p := range report.Projects {
		counts := []string{plural(p.Changes(), "change") + " in " + plural(len(p.Releases), "release")}
		nouns, numbers := p.Holdings()
		for i, noun := range nouns {
			counts = append(counts, plural(numbers[i], noun))
		}
		fmt.Fprintf(w, "%s: %s\n", p.ID, strings.Join(counts, ", "))
		for _, group := range p.Losses {
			printLosses(w, group, verbose)
		}
		for _, group := range p.LeftOut {
			var names []string
			for _, item := range examplesOf(group, verbose) {
				names = append(names, item.What)
			}
			if len(names) < len(group.Items) {
				names = append(names, "…")
			}
			fmt.Fprintf(w, "  left out %s: %d (%s)\n", group.Reason, len(group.Items), diag.Printable(strings.Join(names, ", ")))
		}
	}
}

func examplesOf(group upstream.LeftOut, verbose bool) []format.Omission {
	if verbose {
		return group.Items
	}
	return group.Items[:min(len(group.Items), leftOutExamples)]
}

// printLosses gives each its place, and its fix once for those in a row that share one.
func printLosses(w io.Writer, group upstream.LeftOut, verbose bool) {
	fmt.Fprintf(w, "  possible loss, %s: %d\n", group.Reason, len(group.Items))
	items := examplesOf(group, verbose)
	for i, item := range items {
		fmt.Fprintln(w, "    "+diag.Printable(strings.TrimSuffix(fmt.Sprintf("%s:%d: %s", item.File, max(item.Line, 1), item.What), ": ")))
		if i+1 == len(items) || items[i+1].Fix != item.Fix {
			fmt.Fprintln(w, "      fix: "+diag.Printable(item.Fix))
		}
	}
	if more := len(group.Items) - len(items); more > 0 {
		fmt.Fprintf(w, "    and %d more, which --verbose lists\n", more)
	}
}

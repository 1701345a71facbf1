// Enpitsu builds a bilingual, searchable knowledge base from changelogs and the notes in their margins.
//
// Each verb has a file of its own, which holds its flags and output and no logic.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const (
	exitFailure = 1
	exitUsage   = 2
)

// verbs is filled by each verb's file.
var verbs []func(*app) *cobra.Command

func main() {
	if os.Getenv("GOGC") == "" {
		garbageRoom.Store(144 << 20)
		go boundGarbage()
	}
	os.Exit(run())
}

// garbageRoom is how many bytes may be allocated between two collections.
var garbageRoom atomic.Uint64

// boundGarbage gives the collector a fixed room while the heap is small, where its own rule wastes time. Each
// collection walks the whole model, so past that the room must grow with the heap, or time grows with its square.
func boundGarbage() {
	const least, most = 80, 300
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for ; ; time.Sleep(100 * time.Millisecond) {
		metrics.Read(live)
		debug.SetGCPercent(int(min(max(100*garbageRoom.Load()/max(live[0].Value.Uint64(), 1), least), most)))
	}
}

// tidyOnInterrupt is the PreRun of verbs that leave temporary files: the first interrupt only
// cancels their context, and a second ends the process. Other verbs end at the first.
func tidyOnInterrupt(cmd *cobra.Command, _ []string) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop)
	cmd.SetContext(ctx)
}

func run() int {
	a := &app{}
	root := &cobra.Command{
		Use:           "enpitsu",
		Short:         "Turn changelogs and the notes in their margins into a searchable site",
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVarP(&a.root, "directory", "C", ".", "the knowledge base's `DIR`, if it is not this folder or one above")
	_ = root.MarkPersistentFlagDirname("directory") // the flag exists
	started := false
	for _, verb := range verbs {
		root.AddCommand(verb(a))
	}
	groupVerbs(root)
	// Whatever cobra refuses before a verb starts is wrong usage.
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		if started = err == nil; started && !cmd.DisableFlagParsing {
			return a.locate(cmd)
		}
		return err
	}

	cmd, err := root.ExecuteContextC(context.Background())
	if err == nil {
		return 0
	}
	if findings, ok := errors.AsType[diag.List](err); ok {
		findings.Print(os.Stderr)
		fmt.Fprintf(os.Stderr, "enpitsu: %s\n", plural(findings.Count(diag.Error), "error"))
		return exitFailure
	}
	if !errors.Is(err, errReported) {
		printError(cmd.Context(), err)
	}
	if _, misused := errors.AsType[usageError](err); misused || !started {
		fmt.Fprint(os.Stderr, "\n"+cmd.UsageString())
		return exitUsage
	}
	return exitFailure
}

func printError(ctx context.Context, err error) {
	if ctx != nil && ctx.Err() != nil { // a mistyped verb has no context
		err = errors.New("interrupted")
	}
	prefix := "enpitsu: "
	for line := range strings.SplitSeq(strings.TrimSpace(err.Error()), "\n") {
		fmt.Fprintln(os.Stderr, prefix+diag.Printable(line))
		prefix = "  | "
	}
}

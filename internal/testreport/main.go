// Testreport condenses `go test -json` to what failed, what was skipped and why, and a total.
// Plain `go test` shows a skip only under -v, where it drowns.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
)

type event struct {
	Action, Package, Test, Output string
	Elapsed                       float64
}

func main() {
	if !report(os.Stdin, os.Stdout) {
		os.Exit(1)
	}
}

// report returns whether tests ran and nothing failed.
func report(events io.Reader, w io.Writer) bool {
	output := map[string]string{}
	skipped := skips{}
	count := map[string]int{}
	broken := false
	for decoder := json.NewDecoder(events); ; {
		var e event
		if err := decoder.Decode(&e); err != nil {
			broken = broken || !errors.Is(err, io.EOF)
			break
		}
		name := strings.TrimSpace(e.Package + " " + e.Test)
		switch e.Action {
		case "build-output":
			fmt.Fprint(w, e.Output)
		case "output":
			output[name] += e.Output
		case "fail":
			broken = true
			printFailed(w, output, name, e.Test == "")
		case "pass":
			if e.Test == "" {
				fmt.Fprintf(w, "ok  \t%s\t%.1fs\n", e.Package, e.Elapsed)
			}
		case "skip":
			skipped.add(e, output[name])
		}
		if e.Action == "pass" || e.Action == "fail" || e.Action == "skip" {
			delete(output, name)
			if e.Test != "" {
				count[e.Action]++
			}
		}
	}
	skipped.print(w)
	fmt.Fprintf(w, "%d passed, %d failed, %d skipped\n", count["pass"], count["fail"], count["skip"])
	return !broken && count["pass"] > 0
}

// printFailed prints a package's unfinished tests too, as a panic or timeout ends none.
func printFailed(w io.Writer, output map[string]string, failed string, isPackage bool) {
	for _, name := range slices.Sorted(maps.Keys(output)) {
		if name == failed || isPackage && strings.HasPrefix(name, failed+" ") {
			fmt.Fprint(w, output[name])
		}
	}
}

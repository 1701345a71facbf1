package main

import (
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

var skipReason = regexp.MustCompile(`\.go:\d+: (.*)\n\s*--- SKIP`)

// skips holds the skipped tests by their reason.
type skips map[string][]event

func (s skips) add(test event, output string) {
	if m := skipReason.FindStringSubmatch(output); m != nil {
		s[m[1]] = append(s[m[1]], test)
	}
}

// print names each test that lacked something. What -short leaves out is expected, so it is only counted.
func (s skips) print(w io.Writer) {
	for _, reason := range slices.Sorted(maps.Keys(s)) {
		var tests []string
		packages := map[string]bool{}
		for _, e := range s[reason] {
			tests, packages[path.Base(e.Package)] = append(tests, e.Test), true
		}
		if need, short := strings.CutPrefix(reason, "-short leaves out "); short {
			fmt.Fprintf(w, "Left out what needs %s: %d in %s\n", need, len(tests), strings.Join(slices.Sorted(maps.Keys(packages)), ", "))
		} else {
			fmt.Fprintf(w, "Skipped, as it %s:\n    %s\n", reason, strings.Join(tests, "\n    "))
		}
	}
}

// Package diag describes what is wrong with an input file, as data.
package diag

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// Severity says whether a finding is certain.
type Severity string

// An error is certainly wrong and stops a build; a warning deserves a look.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Diagnostic is one finding. Its JSON form is what `check --json` prints.
type Diagnostic struct {
	File       string   `json:"file"` // slash-separated, from the site's root
	Line       int      `json:"line"`
	Severity   Severity `json:"severity"`
	Rule       string   `json:"rule"`
	Message    string   `json:"message"`
	Suggestion string   `json:"suggestion"`
	Source     string   `json:"source"` // the text of the line
}

// String gives the finding as it is shown on a terminal.
func (d Diagnostic) String() string {
	var b strings.Builder
	b.WriteString(Printable(d.File))
	if d.Line > 0 {
		fmt.Fprintf(&b, ":%d", d.Line)
	}
	fmt.Fprintf(&b, ": %s: %s [%s]", d.Severity, Printable(d.Message), d.Rule)
	if source := strings.TrimSpace(d.Source); source != "" {
		fmt.Fprintf(&b, "\n    | %s", Printable(Shorten(source, 160)))
	}
	if d.Suggestion != "" {
		fmt.Fprintf(&b, "\n    fix: %s", Printable(d.Suggestion))
	}
	return b.String()
}

// List holds every finding of a run. It is an error, so that it can travel as one.
type List []Diagnostic

// Sort orders the findings by file and line.
func (l List) Sort() {
	slices.SortStableFunc(l, func(a, b Diagnostic) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// Count returns how many findings have the given severity.
func (l List) Count(severity Severity) int {
	n := 0
	for _, d := range l {
		if d.Severity == severity {
			n++
		}
	}
	return n
}

// Err returns the sorted list if it holds an error, and nil otherwise.
func (l List) Err() error {
	if l.Count(Error) == 0 {
		return nil
	}
	l.Sort()
	return l
}

// Print writes the findings for a person to read.
func (l List) Print(w io.Writer) {
	for _, d := range l {
		fmt.Fprintln(w, d)
	}
}

func (l List) Error() string {
	var b strings.Builder
	l.Print(&b)
	return strings.TrimSuffix(b.String(), "\n")
}

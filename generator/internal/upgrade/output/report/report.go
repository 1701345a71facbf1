// Package report writes a plan's findings for the programs of a pipeline.
package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Report is a plan that has an input, and the words to tell it in.
type Report struct {
	Plan      *plan.Plan
	Formatter output.Formatter
	// FromTop returns the path of one of the reader's files from the top of its repository, where GitHub looks for it.
	FromTop func(file string) string
}

// Formats are the writers, by the name that --format takes.
var Formats = map[string]func(Report, io.Writer) error{"sarif": Report.SARIF, "junit": Report.JUnit, "github": Report.GitHub}

// message is a finding's problem, with its object and the address of its change.
func (r Report) message(f check.Finding) string {
	text := r.Formatter.Problem(r.Plan, f)
	if f.Use.Object != "" {
		text = strings.TrimSpace(f.Use.OfKind+" "+f.Use.Object) + ": " + text
	}
	for _, id := range f.Changes {
		text += " " + r.Formatter.Root + r.Plan.Citations[id].Path
	}
	return text
}

// notices are all that a report says beside its findings.
func (r Report) notices() []string {
	notices := append(r.Formatter.Notices(r.Plan), r.Formatter.UncheckedNotices(r.Plan.Unchecked)...)
	return append(notices, r.Formatter.ByHandNotices(r.Plan)...)
}

func ruleOf(f check.Finding) string { return string(f.Type) + "-" + string(f.Effect) }

// GitHub writes workflow commands, which GitHub Actions shows on a pull request's lines.
func (r Report) GitHub(w io.Writer) error {
	lines := []string{diag.Printable(r.Formatter.Headline(r.Plan))}
	for _, notice := range r.notices() {
		lines = append(lines, diag.Notice("enpitsu upgrade", notice))
	}
	for _, f := range slices.Concat(r.Plan.Open(check.Blocker), r.Plan.Open(check.Warning)) {
		d := diag.Diagnostic{File: r.FromTop(f.Use.Place.File), Line: f.Use.Place.Line, Severity: diag.Warning, Rule: ruleOf(f), Message: r.message(f)}
		if f.Severity == check.Blocker {
			d.Severity = diag.Error
		}
		lines = append(lines, diag.Annotation(d, ""))
	}
	_, err := fmt.Fprintln(w, strings.Join(lines, "\n"))
	return err
}

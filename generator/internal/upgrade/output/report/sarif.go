package report

import (
	"io"
	"net/url"
	"strings"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
)

var sarifLevels = map[check.Severity]string{check.Blocker: "error", check.Warning: "warning", check.Info: "note"}

// SARIF writes a log of version 2.1.0. An accepted finding is a suppressed result, and a notice a notification.
func (r Report) SARIF(w io.Writer) error {
	run := sarif.NewRunWithInformationURI("enpitsu", r.Formatter.Root)
	for _, f := range r.Plan.Findings {
		run.AddRule(ruleOf(f)).WithDescription(f.Type.Noun() + ": " + string(f.Effect))
		place := sarif.NewPhysicalLocation().
			WithArtifactLocation(sarif.NewSimpleArtifactLocation((&url.URL{Path: f.Use.Place.File}).String())).
			WithRegion(sarif.NewRegion().WithStartLine(f.Use.Place.Line))
		// In a message, braces and brackets would be read as placeholders and links.
		text := strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`).Replace(r.message(f))
		result := run.CreateResultForRule(ruleOf(f)).WithLevel(sarifLevels[f.Severity]).WithMessage(sarif.NewTextMessage(text)).
			AddLocation(sarif.NewLocationWithPhysicalLocation(place))
		if f.Use.Accepted != "" {
			result.AddSuppression(sarif.NewSuppression().WithKind("external").WithJustification(f.Use.Accepted))
		}
	}
	invocation := sarif.NewInvocation().WithExecutionSuccessful(true)
	for _, notice := range r.Formatter.Notices(r.Plan) {
		invocation.AddToolExecutionNotification(sarif.NewNotification().WithLevel("warning").WithMessage(sarif.NewTextMessage(notice)))
	}
	return sarif.NewReport().AddRun(run.AddInvocation(invocation)).PrettyWrite(w)
}

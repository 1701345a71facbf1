package report

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
)

var sarifLevels = map[check.Severity]string{check.Blocker: "error", check.Warning: "warning", check.Info: "note"}

// sarifText keeps braces and brackets from being read as placeholders and links.
var sarifText = strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`)

// SARIF writes a log of version 2.1.0, with each notice as a notification.
// Accepted findings are left out, since GitHub shows a result whatever its suppressions say.
func (r Report) SARIF(w io.Writer) error {
	run := sarif.NewRunWithInformationURI("enpitsu", r.Formatter.Root)
	alike := map[string]int{}
	for _, f := range r.Plan.Findings {
		if f.Use.Accepted != "" {
			continue
		}
		about, help := r.Formatter.RuleHelp(r.Plan, f.Effect)
		run.AddRule(ruleOf(f)).WithDescription(f.Type.Noun() + ": " + string(f.Effect)).
			WithFullDescription(sarif.NewMultiformatMessageString().WithText(about)).WithHelp(sarif.NewMultiformatMessageString().WithText(help))
		at, file := f.Use.Place, r.FromTop(f.Use.Place.File)
		place := sarif.NewPhysicalLocation().WithArtifactLocation(sarif.NewSimpleArtifactLocation((&url.URL{Path: file}).String())).
			WithRegion(sarif.NewRegion().WithStartLine(at.Line).WithEndLine(at.Line).WithStartColumn(at.Column).WithEndColumn(at.Column + max(at.Width, 1)))
		// The fingerprint has no line in it, so that an alert stays the same one when lines move.
		identity := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendln(nil, file, f.Use.Helm, f.Use.OfKind, f.Use.Object, f.Name, f.Use.Text)))
		alike[identity]++
		run.CreateResultForRule(ruleOf(f)).WithLevel(sarifLevels[f.Severity]).WithMessage(sarif.NewTextMessage(sarifText.Replace(r.message(f)))).
			AddLocation(sarif.NewLocationWithPhysicalLocation(place)).
			WithPartialFingerprints(map[string]string{"primaryLocationLineHash": fmt.Sprint(identity, ":", alike[identity])})
	}
	invocation := sarif.NewInvocation().WithExecutionSuccessful(true)
	for _, notice := range r.notices() {
		invocation.AddToolExecutionNotification(sarif.NewNotification().WithLevel("warning").WithMessage(sarif.NewTextMessage(sarifText.Replace(notice))))
	}
	return sarif.NewReport().AddRun(run.AddInvocation(invocation).WithColumnKind("unicodeCodePoints")).PrettyWrite(w)
}

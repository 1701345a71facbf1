package report

import (
	"encoding/xml"
	"fmt"
	"io"

	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
)

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Failure *junitOutcome `xml:"failure"`
	Skipped *junitOutcome `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitOutcome struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// JUnit writes a test for each finding: a blocker fails, and an accepted finding or a notice is skipped.
// The first is the verdict itself, as some readers take a report without tests for a failure.
func (r Report) JUnit(w io.Writer) error {
	suite := junitSuite{Name: fmt.Sprintf("%s %s to %s", r.Plan.Project, r.Plan.From, r.Plan.To)}
	suite.Cases = []junitCase{{Name: "verdict", Class: "enpitsu", Output: r.Formatter.Headline(r.Plan)}}
	for _, notice := range r.notices() {
		suite.Cases, suite.Skipped = append(suite.Cases, junitCase{Name: notice, Class: "enpitsu", Skipped: &junitOutcome{Message: notice}}), suite.Skipped+1
	}
	for _, f := range r.Plan.Findings {
		test := junitCase{Name: f.Name + " at " + r.Formatter.Where(f), Class: f.Use.Place.File, File: f.Use.Place.File}
		switch outcome := (&junitOutcome{r.message(f), f.Use.Text}); {
		case f.Use.Accepted != "":
			test.Skipped, suite.Skipped = outcome, suite.Skipped+1
		case f.Severity == check.Blocker:
			test.Failure, suite.Failures = outcome, suite.Failures+1
		default:
			test.Output = string(f.Severity) + ": " + outcome.Message
		}
		suite.Cases = append(suite.Cases, test)
	}
	suite.Tests = len(suite.Cases)
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   junitSuite
	}{Suite: suite}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}

package kb

import "github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"

// Severity is how much a finding in a reader's files matters.
type Severity string

// The severities.
const (
	SeverityBlocker Severity = "blocker" // it will not start, apply or work
	SeverityWarning Severity = "warning" // it is deprecated, behaves otherwise, or cannot be judged
	SeverityInfo    Severity = "info"
)

// Values lists the severities, the most serious first.
func (Severity) Values() []Severity {
	return []Severity{SeverityBlocker, SeverityWarning, SeverityInfo}
}

// Selector picks parts of the objects of some kinds in a reader's files.
type Selector struct {
	Kinds []string
	Path  tree.Path
}

// Detector finds what a change harms.
type Detector struct {
	Selector
	Lines         map[string]int // of its keys
	Severity      Severity
	Unless        []string // gates and settings, each with its value, that undo the change
	Reason        Prose
	Finds, Passes string // a file in which it must find something, and one in which it must not
}

// OptIn says that the API versions of a stage are served only when they are switched on.
type OptIn struct {
	Stage  Stage
	Since  Version  // it holds for those that come in this release or later
	Except []string // API versions
}

// Migration lists the fields that must change with the API version.
type Migration struct {
	From, Kinds, Fields []string
}

// SkewLimit is how many minor releases a program may be behind the project's release.
type SkewLimit struct {
	Selector
	Program string
	Since   Version // it holds for a program of this release or later
	Behind  int
}

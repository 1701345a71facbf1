package check

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Severity is how much a finding matters.
type Severity string

// The severities.
const (
	Blocker Severity = "blocker" // it will not start, apply or work
	Warning Severity = "warning" // it is deprecated, behaves otherwise, or cannot be judged
	Info    Severity = "info"
)

// Severities lists them, the most serious first.
var Severities = []Severity{Blocker, Warning, Info}

func (s Severity) rank() int { return slices.Index(Severities, s) }

// The effects that a finding or a match can have, beside those of the history.
const (
	Absent  history.Effect = "absent"  // it comes only after the target release
	Unknown history.Effect = "unknown" // no record has it
	Named   history.Effect = "named"   // an entry only mentions it
)

// The doubts that a judgement adds to those of the manifest.
const (
	Shared  manifest.Doubt = "shared"  // only some of the programs that have it lost it, and the file names none
	Branch  manifest.Doubt = "branch"  // another branch of the template gives a version that is served
	NoKind  manifest.Doubt = "kind"    // only some kinds left the version, and the file names none
	NoValue manifest.Doubt = "value"   // the gate is locked, and a template computes its value
	Ignored manifest.Doubt = "ignored" // a label or an annotation is still accepted when it has stopped acting
	Late    manifest.Doubt = "late"    // a reference page can list a new flag one release late
)

// Finding is what is wrong with one use.
type Finding struct {
	Use         manifest.Use // an ignore file may add its Accepted
	Severity    Severity
	Type        names.Type
	Name        string // as the history spells it
	Program     string
	Effect      history.Effect
	Release     kb.Version
	LockedTo    string
	Likely      bool
	Doubt       manifest.Doubt // why the severity is not higher
	Replacement string
	Path        string   // of its topic page
	Changes     []string // the IDs of the entries that caused it
}

// doubted caps a finding's severity, and says why.
func (f Finding) doubted(doubt manifest.Doubt, most Severity) Finding {
	if doubt != "" && f.Severity.rank() < most.rank() {
		f.Severity, f.Doubt = most, doubt
	}
	return f
}

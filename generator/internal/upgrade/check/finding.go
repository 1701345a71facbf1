package check

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Severity is how much a finding matters.
type Severity = kb.Severity

// The severities.
const (
	Blocker = kb.SeverityBlocker
	Warning = kb.SeverityWarning
	Info    = kb.SeverityInfo
)

// rank is lowest for the most serious.
func rank(s Severity) int { return slices.Index(s.Values(), s) }

// The effects that a finding or a match can have, beside those of the history.
const (
	Absent   history.Effect = "absent"   // it comes only after the target release
	Unknown  history.Effect = "unknown"  // no record has it
	Named    history.Effect = "named"    // an entry only mentions it
	Off      history.Effect = "off"      // an API version or a field that works only when it is switched on
	Detected history.Effect = "detected" // a `detect` rule of a change has found it
	Skewed   history.Effect = "skew"     // a program is too many releases behind
)

// The doubts that a judgement adds to those of the manifest.
const (
	Shared  manifest.Doubt = "shared"  // only some of the programs that have it lost it, and the file names none
	Unnamed manifest.Doubt = "unnamed" // the file does not say which program receives it
	Allowed manifest.Doubt = "allowed" // a gate or a setting elsewhere in the files lets it work
	Branch  manifest.Doubt = "branch"  // another branch of the template gives a version that is served
	NoKind  manifest.Doubt = "kind"    // only some kinds left the version, and the file names none
	NoValue manifest.Doubt = "value"   // the gate is locked, and a template computes its value
	Ignored manifest.Doubt = "ignored" // a label or an annotation is still accepted when it has stopped acting
	Late    manifest.Doubt = "late"    // a reference page can list a new flag one release late
)

// Finding is what is wrong with one use.
type Finding struct {
	Use      manifest.Use // an ignore file may add its Accepted
	Severity Severity
	Type     names.Type
	Name     string // as the history spells it
	Program  string
	Effect   history.Effect
	Release  kb.Version
	LockedTo string
	Likely   bool
	Doubt    manifest.Doubt // why the severity is not higher
	Earlier  bool           // it went at or before the release that the reader runs
	Gates    []string       // that a field needs, and that are off
	Advice
	Path    string   // of its topic page
	Changes []string // the IDs of the entries that caused it
}

// doubted caps a finding's severity, and says why.
func (f Finding) doubted(doubt manifest.Doubt, most Severity) Finding {
	if doubt != "" && rank(f.Severity) < rank(most) {
		f.Severity, f.Doubt = most, doubt
	}
	return f
}

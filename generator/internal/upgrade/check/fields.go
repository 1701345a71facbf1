package check

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// judgeField judges a key by the types that may have it. A type that was only renamed leaves the key in its successor.
func (c Checker) judgeField(use manifest.Use) (Finding, bool) {
	var lifecycles []*Lifecycle
	for _, key := range keysOf(use) {
		lifecycles = append(lifecycles, c.Table.withKey(key)...)
	}
	if lifecycles == nil || c.isUnserved(use) {
		return Finding{}, false
	}
	present := lists.Where(lifecycles, func(l *Lifecycle) bool { return l.existsIn(c.To) })
	if present == nil {
		finding, _ := c.worst(lifecycles)
		return finding, finding.Severity != ""
	}
	l := present[len(present)-1]
	if use.IsEmpty { // it asks for nothing, so nothing is lost
		return Finding{}, false
	}
	for _, gating := range slices.Backward(l.Gatings) {
		if gating.From.Compare(c.To) > 0 {
			continue
		}
		if gating.Off != nil {
			finding := c.newFinding(l, Warning, Off, Transition{Release: gating.From})
			finding.Gates = gating.Off
			return finding, true
		}
		break
	}
	finding, found := c.state(l)
	// An API keeps a deprecated field for as long as it keeps the version, so only the news is worth a warning.
	if finding.Effect == history.Deprecated && !l.ConfigKey && finding.Earlier {
		finding.Severity = Info
	}
	return finding, found
}

// isUnserved reports whether the object that holds a use has an API version that the target lacks, which is a finding of its own.
func (c Checker) isUnserved(use manifest.Use) bool {
	finding, _ := c.worst(c.Table.findAPI(use.OfAPI, use.OfKind))
	return finding.Severity == Blocker
}

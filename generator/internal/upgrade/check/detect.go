package check

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Detector is what a `detect` rule means. Its query is among the manifest.Rules, under the same name.
type Detector struct {
	Name     string     `json:"name"` // of its findings, such as "#137053"
	Change   string     `json:"change"`
	Release  kb.Version `json:"release"`
	Severity Severity   `json:"severity"`
	Unless   []string   `json:"unless,omitempty"`
}

// SkewLimit is how many minor releases a program may lag.
type SkewLimit struct {
	Program string     `json:"program"`
	Since   kb.Version `json:"since,omitzero"` // the program's own release, from which this holds
	Behind  int        `json:"behind"`
}

func (c Checker) judgeDetected(use manifest.Use) (Finding, bool) {
	d := c.Table.Detectors[use.Name]
	finding := Finding{
		Severity: d.Severity, Type: use.Type, Name: d.Name, Effect: Detected, Release: d.Release, Changes: []string{d.Change},
		Earlier: holdsIn(d.Release, c.From),
	}
	if finding.Earlier && finding.Severity == Warning { // the reader's cluster behaves so already
		finding.Severity = Info
	}
	return finding, holdsIn(d.Release, c.To) && !c.isUnserved(use)
}

// judgeRunning blocks a program that lags the target by more than it may. The finding's release is the first that it cannot work with.
func (c Checker) judgeRunning(use manifest.Use) (Finding, bool) {
	running, err := kb.ParseVersion(use.Value)
	for _, limit := range slices.Backward(c.Table.SkewLimits) {
		if err != nil || limit.Program != use.Name || running.Compare(limit.Since) < 0 {
			continue
		}
		last := running.Series()
		for range limit.Behind {
			last = last.Next()
		}
		return Finding{
			Severity: Blocker, Type: use.Type, Name: use.Name + " " + running.Series().String(), Effect: Skewed,
			Release: last.Next(), Earlier: last.Compare(c.From.Series()) < 0,
		}, last.Compare(c.To.Series()) < 0
	}
	return Finding{}, false
}

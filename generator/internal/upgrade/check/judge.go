package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// state judges a lifecycle by its state at the target release, however long ago that state began.
func (c Checker) state(l *Lifecycle) (Finding, bool) {
	now := l.at(c.To)
	if now < 0 {
		return c.absence(l)
	}
	// since goes back from the target for as long as a condition holds, to find the release in which it began.
	since := func(holds func(Transition) bool) Transition {
		i := now
		for i > 0 && holds(l.Transitions[i-1]) {
			i--
		}
		return l.Transitions[i]
	}
	switch transition := l.Transitions[now]; {
	case transition.WithItsType && transition.Stage == kb.Removed:
	case transition.Stage == kb.Removed:
		finding := c.newFinding(l, Blocker, history.Removed, since(func(t Transition) bool { return t.Stage == kb.Removed }))
		// Some programs only log a key that they do not know, and no record says which. A query of a dead metric only finds nothing.
		if l.ConfigKey || l.Type == names.Metric || finding.Likely && slices.Contains(c.Table.Recorded, l.Type) {
			finding.Severity = Warning
		}
		return finding, true
	case transition.Stage == kb.Deprecated:
		first := since(func(t Transition) bool { return t.Stage == kb.Deprecated })
		finding := c.newFinding(l, Warning, history.Deprecated, first)
		// Most of kubelet's flags have been deprecated for years. Like all that was deprecated before the records begin,
		// they ask for nothing until a release removes them.
		isOld := first.Effect == "" && l.Type != names.API || finding.Earlier && l.Type == names.Flag
		if isOld && l.Transitions[len(l.Transitions)-1].Stage != kb.Removed {
			finding.Severity = Info
		}
		return finding, true
	case transition.Unlisted:
		return c.newFinding(l, Warning, history.Unlisted, since(func(t Transition) bool { return t.Unlisted })), true
	case transition.Effect == history.Changed && transition.Release.Compare(c.From) > 0 && l.Type != names.Gate:
		return c.newFinding(l, Info, history.Changed, transition), true
	}
	return Finding{}, false
}

// absence blocks an API version, field, gate or flag that is added only after the target. Programs ignore other unknown names.
func (c Checker) absence(l *Lifecycle) (Finding, bool) {
	if l.Type == names.Metric || l.Type == names.Setting || l.arrival().IsZero() || l.Transitions[0].Likely || l.Transitions[0].WithItsType {
		return Finding{}, false
	}
	first := l.Transitions[0]
	finding := c.newFinding(l, Blocker, Absent, first)
	if l.ConfigKey {
		finding.Severity = Warning
	}
	if first.Documented && first.Release == c.To.Next() && l.Type == names.Flag {
		finding = finding.doubted(Late, Warning)
	}
	return finding, true
}

func (c Checker) newFinding(l *Lifecycle, severity Severity, effect history.Effect, transition Transition) Finding {
	finding := Finding{
		Severity: severity, Type: l.Type, Name: l.Name, Program: l.Program, Effect: effect, Release: transition.Release,
		Likely: transition.Likely, Path: l.Path, Changes: transition.Changes, Earlier: effect != Off && transition.Release.Compare(c.From) <= 0,
	}
	if effect == history.Removed || effect == history.Deprecated || effect == history.Unlisted || effect == Off && l.Type == names.API {
		finding.Advice = c.advice(l)
	}
	return finding
}

// isMeant reports whether a setting is in an object of a kind that has it, in an API version that the target serves.
func (c Checker) isMeant(l *Lifecycle, use manifest.Use) bool {
	return l.Kinds == nil || names.IsOneOf(use.OfKind, l.Kinds...) && !c.isUnserved(use)
}

// longestCommonWord bounds the flags of one word, such as --port and --address, that any program may have.
const longestCommonWord = len("--kubeconfig")

// judgeOwners judges a name that several programs may have. Without a program, it blocks only if it does for all.
func (c Checker) judgeOwners(use manifest.Use, lifecycles []*Lifecycle) (Finding, bool) {
	if own := lists.Where(lifecycles, func(l *Lifecycle) bool { return l.Program == use.Program }); use.Program != "" && own != nil {
		lifecycles = own
	} else if use.Program != "" {
		lifecycles = lists.Where(lifecycles, func(l *Lifecycle) bool { return l.Program == "" })
	} else if use.Type == names.Flag && len(use.Name) <= longestCommonWord && !strings.Contains(use.Name[2:], "-") {
		return Finding{}, false
	}
	worst, blocked := c.worst(lifecycles)
	unnamed := use.Program == "" && worst.Program != ""
	switch {
	case worst.Severity == "", unnamed && blocked < len(lifecycles) && worst.Effect != history.Removed:
		return Finding{}, false
	case use.IsLabel:
		return worst.doubted(Ignored, Warning), true
	case unnamed && blocked < len(lifecycles):
		return worst.doubted(Shared, Warning), true
	case unnamed && len(lifecycles) > 1:
		worst.Program = ""
	}
	return worst, true
}

// worst returns the most serious finding of some lifecycles, preferring a removal, and counts those that block.
func (c Checker) worst(lifecycles []*Lifecycle) (worst Finding, blocked int) {
	for _, l := range lifecycles {
		finding, found := c.state(l)
		if finding.Severity == Blocker {
			blocked++
		}
		order := rank(finding.Severity) - rank(worst.Severity)
		if found && (worst.Severity == "" || order < 0 || order == 0 && worst.Effect != history.Removed) {
			worst = finding
		}
	}
	return worst, blocked
}

func (c Checker) judgeGate(use manifest.Use) (Finding, bool) {
	l := cmp.Or(c.Table.find(use)...)
	if l == nil {
		finding := Finding{Severity: Warning, Type: names.Gate, Name: use.Name, Effect: Unknown}
		// Many programs have gates. Where the file names none, only a near miss is likely to be meant for ours.
		return finding, use.Doubt == "" && slices.Contains(c.Table.Recorded, names.Gate) && (use.Program != "" || c.Table.hasGateLike(use.Name))
	}
	finding, found := c.state(l)
	now := l.at(c.To)
	if now < 0 || finding.Severity == Blocker {
		return finding, found
	}
	transition := l.Transitions[now]
	for ; now > 0 && transition.LockedTo != "" && l.Transitions[now-1].LockedTo == transition.LockedTo; now-- {
		transition = l.Transitions[now-1]
	}
	locked := c.newFinding(l, Blocker, history.Locked, transition)
	switch locked.LockedTo = transition.LockedTo; {
	case transition.LockedTo != "" && use.Value == "":
		return locked.doubted(NoValue, Warning), true
	case transition.LockedTo != "" && use.Value != transition.LockedTo:
		return locked, true
	case found:
		return finding, true
	case transition.LockedTo != "":
		locked.Severity = Info
		return locked, true
	}
	return c.newFinding(l, Info, transition.Effect, transition), transition.Release.Compare(c.From) > 0 && (transition.Effect == history.Default || transition.Effect == history.Promoted)
}

func (c Checker) judgeAPI(use manifest.Use) (Finding, bool) {
	finding, found := c.judgeVersion(use)
	hasWay := slices.ContainsFunc(strings.Fields(use.Or), func(other string) bool {
		alternative, _ := c.judgeVersion(manifest.Use{Type: names.API, Name: other, Kind: use.Kind})
		return other != use.Name && alternative.Effect != history.Removed && alternative.Effect != Absent
	})
	switch {
	case hasWay && use.Doubt == manifest.Guarded:
		return finding.doubted(manifest.Bypassed, Info), found && finding.Effect == history.Removed
	case use.Doubt == manifest.Selected, use.Doubt == manifest.Reference && use.Kind == "": // only what has gone matters
		return finding, found && !hasWay && finding.Effect == history.Removed
	case hasWay:
		return finding.doubted(Branch, Warning), found
	}
	return finding, found
}

func (c Checker) judgeVersion(use manifest.Use) (Finding, bool) {
	if lifecycles := c.Table.find(use); use.Kind != "" && lifecycles != nil {
		finding, _ := c.worst(lifecycles)
		// A version that a server has counted, or has taken from Helm or kubectl, is evidently switched on.
		if l := lifecycles[0]; l.OptIn && finding.Severity != Blocker && use.Doubt != manifest.Applied && use.Value == "" && use.Helm == "" {
			finding = c.newFinding(l, Warning, Off, Transition{Release: c.To.Series()})
		}
		return finding, finding.Severity != ""
	}
	name := strings.TrimSpace(use.Name + " " + use.Kind)
	if announced, err := kb.ParseVersion(use.Value); err == nil { // the server itself says when it goes
		finding := Finding{Severity: Blocker, Type: names.API, Name: name, Effect: history.Removed, Release: announced, Earlier: announced.Compare(c.From) <= 0}
		return finding, announced.Compare(c.To) <= 0
	}
	// A stable version stays, whatever becomes of some of its kinds.
	lifecycles := c.Table.findAPI(use.Name, "")
	finding, blocked := c.worst(lifecycles)
	if !names.IsUnstable(use.Name) || finding.Effect != history.Removed && finding.Effect != history.Deprecated || use.Kind != "" && (blocked < len(lifecycles) || !c.Table.AllKinds) {
		return Finding{}, false
	}
	if finding.Name = name; len(lifecycles) > 1 || use.Kind != "" {
		finding.Path, finding.Advice = "", Advice{}
	}
	if blocked < len(lifecycles) {
		finding = finding.doubted(NoKind, Warning)
	}
	return finding, true
}

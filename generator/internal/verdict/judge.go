package verdict

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/scan"
)

// Severity is how much a finding matters.
type Severity string

// The severities.
const (
	Blocker Severity = "blocker" // it will not start, apply or work
	Warning Severity = "warning" // it is deprecated, behaves otherwise, or cannot be judged
	Info    Severity = "info"
)

// Severities lists them, the gravest first.
var Severities = []Severity{Blocker, Warning, Info}

func (s Severity) rank() int { return slices.Index(Severities, s) }

// What a finding can say beside the history's effects.
const (
	Absent  history.Effect = "absent"  // it comes only after the target release
	Unknown history.Effect = "unknown" // no record has it
)

// The doubts that a judgement adds to those of the scan.
const (
	Shared  scan.Doubt = "shared"  // only some of the programs that have it lost it, and the file names none
	Branch  scan.Doubt = "branch"  // another branch of the template gives a version that is served
	NoKind  scan.Doubt = "kind"    // only some kinds left the version, and the file names none
	NoValue scan.Doubt = "value"   // the gate is locked, and a template computes its value
	Ignored scan.Doubt = "ignored" // a label or an annotation is still accepted when it has stopped acting
	Late    scan.Doubt = "late"    // a reference can be a release late
)

// Finding is what is wrong at one place in the reader's files.
type Finding struct {
	Severity    Severity       `json:"severity"`
	Type        ident.Type     `json:"type"`
	Name        string         `json:"name"`
	Program     string         `json:"program,omitempty"`
	Effect      history.Effect `json:"effect"`
	Release     kb.Version     `json:"release,omitzero"`
	LockedTo    string         `json:"locked_to,omitempty"`
	Likely      bool           `json:"likely,omitempty"`
	Doubt       scan.Doubt     `json:"doubt,omitempty"`
	File        string         `json:"file"`
	Line        int            `json:"line"`
	Text        string         `json:"text"`
	Object      string         `json:"object,omitempty"`
	Kind        string         `json:"kind,omitempty"` // the object's
	Helm        string         `json:"helm,omitempty"`
	Replacement string         `json:"replacement,omitempty"`
	Path        string         `json:"path,omitempty"`
	Changes     []string       `json:"changes"`
	Accepted    string         `json:"accepted,omitempty"` // the reason, if it is
}

// Judge returns one finding for each place that has something wrong at `to`: the gravest first, then by name, then in the order of the input.
func (f *Fates) Judge(uses []scan.Use, from, to kb.Version) []Finding {
	j := judge{f, from, to}
	findings := []Finding{}
	type place struct {
		file, helm, object, name string
		line                     int
	}
	taken := map[place]int{}
	for _, use := range uses {
		finding, found := j.judge(use)
		if !found {
			continue
		}
		finding.File, finding.Line, finding.Text, finding.Accepted = use.File, use.Line, use.Text, use.Accepted
		finding.Object, finding.Kind, finding.Helm = use.Object, use.OfKind, use.Helm
		at := place{use.File, use.Helm, use.OfKind + " " + use.Object, use.Name, use.Line}
		switch use.Type {
		case scan.Setting:
			at.name = cmp.Or(use.Value, use.Name)
		case scan.API:
			at.name = finding.Name
		}
		// An object that was applied holds a copy of itself, which is no further place.
		if copied := (place{at.file, at.helm, at.object, at.name, 0}); use.Type == scan.API && use.Object != "" && use.Kind == use.OfKind {
			if i, seen := taken[copied]; seen && use.InJSON {
				at.line = findings[i].Line
			} else if _, seen = taken[at]; !seen {
				taken[copied] = len(findings)
			}
		}
		if i, again := taken[at]; !again {
			taken[at], findings = len(findings), append(findings, finding)
		} else if finding.Severity.rank() < findings[i].Severity.rank() {
			findings[i] = finding
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(a.Severity.rank()-b.Severity.rank(), cmp.Compare(a.Name, b.Name))
	})
	return findings
}

// Finds reports whether a use has a finding.
func (f *Fates) Finds(use scan.Use, from, to kb.Version) bool {
	_, found := judge{f, from, to}.judge(use)
	return found
}

type judge struct {
	*Fates
	from, to kb.Version
}

func (j judge) judge(use scan.Use) (finding Finding, found bool) {
	switch use.Type {
	case scan.API:
		return j.judgeAPI(use)
	case scan.Gate:
		finding, found = j.judgeGate(use)
	default:
		finding, found = j.judgeOwners(use, kb.Where(j.find(use), func(fate *Fate) bool { return j.isMeant(fate, use) }))
	}
	if use.Doubt == scan.Foreign || use.Doubt == scan.Loose && use.Type == scan.Metric {
		return finding.doubted(use.Doubt, Info), found && finding.Severity == Blocker
	}
	return finding.doubted(use.Doubt, Warning), found
}

// doubted caps a finding's severity, and says why.
func (f Finding) doubted(doubt scan.Doubt, most Severity) Finding {
	if doubt != "" && f.Severity.rank() < most.rank() {
		f.Severity, f.Doubt = most, doubt
	}
	return f
}

// state judges a subject by how it stands at the target, however long it has.
func (j judge) state(fate *Fate) (Finding, bool) {
	now := fate.at(j.to)
	if now < 0 {
		return j.absence(fate)
	}
	// since returns the first turn of the run that ends at the target and of which something holds.
	since := func(holds func(Turn) bool) Turn {
		i := now
		for i > 0 && holds(fate.Turns[i-1]) {
			i--
		}
		return fate.Turns[i]
	}
	switch turn := fate.Turns[now]; {
	case turn.Stage == kb.Removed:
		finding := j.finding(fate, Blocker, history.Removed, since(func(t Turn) bool { return t.Stage == kb.Removed }))
		if finding.Likely && slices.Contains(j.Recorded, fate.Type) {
			finding.Severity = Warning
		}
		return finding, true
	case turn.Stage == kb.Deprecated:
		first := since(func(t Turn) bool { return t.Stage == kb.Deprecated })
		if first.Effect == "" && fate.Type == ident.Field { // before any record, and the server itself still fills such in
			return j.finding(fate, Info, history.Deprecated, first), true
		}
		return j.finding(fate, Warning, history.Deprecated, first), true
	case turn.Unlisted:
		return j.finding(fate, Warning, history.Unlisted, since(func(t Turn) bool { return t.Unlisted })), true
	case turn.Effect == history.Changed && turn.Release.Compare(j.from) > 0 && fate.Type != ident.Gate:
		return j.finding(fate, Warning, history.Changed, turn), true
	}
	return Finding{}, false
}

func (j judge) absence(fate *Fate) (Finding, bool) {
	refused := fate.Type == ident.API || fate.Type == ident.Gate || fate.Type == ident.Flag
	if !refused || len(fate.Turns) == 0 || fate.Turns[0].Effect != history.Added || fate.Turns[0].Likely {
		return Finding{}, false
	}
	first := fate.Turns[0]
	finding := j.finding(fate, Blocker, Absent, first)
	if first.Documented && first.Release == j.to.Next() && fate.Type == ident.Flag {
		finding = finding.doubted(Late, Warning)
	}
	return finding, true
}

func (j judge) finding(fate *Fate, severity Severity, effect history.Effect, turn Turn) Finding {
	finding := Finding{
		Severity: severity, Type: fate.Type, Name: fate.Name, Program: fate.Program, Effect: effect, Release: turn.Release,
		Likely: turn.Likely, Path: fate.Path, Changes: append([]string{}, turn.Changes...),
	}
	if effect == history.Removed || effect == history.Deprecated || effect == history.Unlisted {
		finding.Replacement = j.replacement(fate)
	}
	return finding
}

// replacement passes over an API version that is itself gone by the target.
func (j judge) replacement(fate *Fate) string {
	const mostSuccessors = 5
	for range mostSuccessors {
		_, kind, _ := strings.Cut(fate.Name, " ")
		next := j.find(scan.Use{Type: scan.API, Name: fate.Replacement, Kind: kind})
		if fate.Type != ident.API || len(next) != 1 || !j.isRemoved(next[0]) {
			break
		}
		fate = next[0]
	}
	return fate.Replacement
}

func (j judge) isRemoved(fate *Fate) bool {
	now := fate.at(j.to)
	return now >= 0 && fate.Turns[now].Stage == kb.Removed
}

// isMeant reports whether a field or a setting stands in an object of its kind, and one that the target takes at all.
func (j judge) isMeant(fate *Fate, use scan.Use) bool {
	if fate.Kinds == nil {
		return true
	}
	versions := j.find(scan.Use{Type: scan.API, Name: use.OfAPI, Kind: use.OfKind})
	// A custom resource may share its name with a kind; its group has a domain that no record knows.
	namesake := fate.Type == ident.Field && use.OfAPI != "" && versions == nil
	return ident.IsOneOf(use.OfKind, fate.Kinds...) && !namesake && !slices.ContainsFunc(versions, j.isRemoved)
}

// longestCommonWord bounds the flags of one word, such as --port and --address, that any program may have.
const longestCommonWord = len("--kubeconfig")

// judgeOwners judges a name that several programs may have. Without a program, it blocks only if it does for all.
func (j judge) judgeOwners(use scan.Use, fates []*Fate) (Finding, bool) {
	if own := kb.Where(fates, func(fate *Fate) bool { return fate.Program == use.Program }); use.Program != "" && own != nil {
		fates = own
	} else if use.Program != "" {
		fates = kb.Where(fates, func(fate *Fate) bool { return fate.Program == "" })
	} else if use.Type == scan.Flag && len(use.Name) <= longestCommonWord && !strings.Contains(use.Name[2:], "-") {
		return Finding{}, false
	}
	gravest, blocked := j.gravest(fates)
	unnamed := use.Program == "" && gravest.Program != ""
	switch {
	case gravest.Severity == "", unnamed && blocked < len(fates) && gravest.Effect != history.Removed:
		return Finding{}, false
	case use.Type == scan.Label:
		return gravest.doubted(Ignored, Warning), true
	case unnamed && (blocked < len(fates) || use.Type == scan.Setting):
		return gravest.doubted(Shared, Warning), true
	case unnamed && len(fates) > 1:
		gravest.Program = ""
	}
	return gravest, true
}

// gravest returns the gravest of some subjects' findings, a removal before anything else, and how many of them block.
func (j judge) gravest(fates []*Fate) (gravest Finding, blocked int) {
	for _, fate := range fates {
		finding, found := j.state(fate)
		if finding.Severity == Blocker {
			blocked++
		}
		order := finding.Severity.rank() - gravest.Severity.rank()
		if found && (gravest.Severity == "" || order < 0 || order == 0 && gravest.Effect != history.Removed) {
			gravest = finding
		}
	}
	return gravest, blocked
}

func (j judge) judgeGate(use scan.Use) (Finding, bool) {
	fate := cmp.Or(j.find(use)...)
	if fate == nil {
		finding := Finding{Severity: Warning, Type: ident.Gate, Name: use.Name, Effect: Unknown, Changes: []string{}}
		return finding, use.Doubt == "" && slices.Contains(j.Recorded, ident.Gate)
	}
	finding, found := j.state(fate)
	now := fate.at(j.to)
	if now < 0 || finding.Severity == Blocker {
		return finding, found
	}
	turn := fate.Turns[now]
	for ; now > 0 && turn.LockedTo != "" && fate.Turns[now-1].LockedTo == turn.LockedTo; now-- {
		turn = fate.Turns[now-1]
	}
	locked := j.finding(fate, Blocker, history.Locked, turn)
	switch locked.LockedTo = turn.LockedTo; {
	case turn.LockedTo != "" && use.Value == "":
		return locked.doubted(NoValue, Warning), true
	case turn.LockedTo != "" && use.Value != turn.LockedTo:
		return locked, true
	case found || use.Doubt == scan.Loose:
		return finding, found && use.Doubt != scan.Loose
	case turn.LockedTo != "":
		locked.Severity = Info
		return locked, true
	}
	return j.finding(fate, Info, turn.Effect, turn), turn.Release.Compare(j.from) > 0 && (turn.Effect == history.Default || turn.Effect == history.Promoted)
}

func (j judge) judgeAPI(use scan.Use) (Finding, bool) {
	finding, found := j.judgeVersion(use)
	for other := range strings.FieldsSeq(use.Or) {
		if alternative, _ := j.judgeVersion(scan.Use{Type: scan.API, Name: other, Kind: use.Kind}); alternative.Severity != Blocker {
			finding = finding.doubted(Branch, Warning)
		}
	}
	return finding, found
}

func (j judge) judgeVersion(use scan.Use) (Finding, bool) {
	if fates := j.find(use); use.Kind != "" && fates != nil {
		finding, _ := j.gravest(fates)
		return finding, finding.Severity != ""
	}
	name := strings.TrimSpace(use.Name + " " + use.Kind)
	if announced, err := kb.ParseVersion(use.Value); err == nil { // the server itself says when it goes
		finding := Finding{Severity: Blocker, Type: ident.API, Name: name, Effect: history.Removed, Release: announced, Changes: []string{}}
		return finding, announced.Compare(j.to) <= 0
	}
	// A stable version stays, whatever becomes of some of its kinds.
	fates := j.find(scan.Use{Type: scan.API, Name: use.Name})
	finding, blocked := j.gravest(fates)
	if !ident.IsUnstable(use.Name) || finding.Effect != history.Removed && finding.Effect != history.Deprecated || use.Kind != "" && (blocked < len(fates) || !j.AllKinds) {
		return Finding{}, false
	}
	if finding.Name = name; len(fates) > 1 || use.Kind != "" {
		finding.Path, finding.Replacement = "", ""
	}
	if blocked < len(fates) {
		finding = finding.doubted(NoKind, Warning)
	}
	return finding, true
}

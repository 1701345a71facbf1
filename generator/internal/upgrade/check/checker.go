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

// Checker judges uses for one upgrade.
type Checker struct {
	Table    *Table
	From, To kb.Version
}

// Findings returns one finding for each place that has something wrong at To: the most serious first,
// then by name, then in the order of the input.
func (c Checker) Findings(uses []manifest.Use) []Finding {
	var findings []Finding
	type place struct {
		manifest.Place
		helm, object, name string
	}
	taken, given := map[place]int{}, valuesGiven(uses)
	var outerField manifest.Use
	for _, use := range uses {
		finding, found := c.Judge(use)
		if !found || isInside(use, outerField) {
			continue
		}
		if c.isAllowed(finding, given) {
			finding = finding.doubted(Allowed, Info)
		}
		if use.Type == names.Field && finding.Severity != Info {
			outerField = use
		}
		at := place{use.Place, use.Helm, use.OfKind + " " + use.Object, finding.Name}
		switch {
		case use.Type == names.API:
		case use.Place.Width > 0: // a fact, a record and a rule may all speak of one word
			at.name, at.Width = "", 0
		case use.Type == manifest.Detected:
			at.name = use.Text
		}
		if i, again := taken[at]; again {
			findings[i] = joined(findings[i], finding)
		} else {
			taken[at], findings = len(findings), append(findings, finding)
		}
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(rank(a.Severity)-rank(b.Severity), cmp.Compare(a.Name, b.Name))
	})
	return findings
}

// joined keeps the more serious of two findings at one place, or else the older, and cites the changes of both.
func joined(a, b Finding) Finding {
	if cmp.Or(rank(b.Severity)-rank(a.Severity), b.Release.Compare(a.Release)) < 0 {
		a, b = b, a
	}
	a.Changes = lists.Union(slices.Clip(a.Changes), b.Changes...)
	return a
}

// isInside reports whether a use is a field within another, whose finding says all that there is to say.
func isInside(use, outer manifest.Use) bool {
	return use.Type == names.Field && use.Place.File == outer.Place.File && use.Object == outer.Object && strings.HasPrefix(use.Text, outer.Text+".")
}

// valuesGiven returns the gates and settings in the files, as in KMSv1=true.
func valuesGiven(uses []manifest.Use) map[string]bool {
	given := map[string]bool{}
	for _, use := range uses {
		if (use.Type == names.Gate || use.Type == names.Setting) && !use.Doubt.Excuses() {
			given[use.Name+"="+use.Value] = true
		}
	}
	return given
}

// isAllowed reports whether the files switch on all the gates that a field needs, or undo the change that a rule looks for.
func (c Checker) isAllowed(f Finding, given map[string]bool) bool {
	if f.Effect == Detected {
		return slices.ContainsFunc(c.Table.Detectors[f.Use.Name].Unless, func(value string) bool { return given[value] })
	}
	return f.Gates != nil && !slices.ContainsFunc(f.Gates, func(gate string) bool { return !given[gate+"=true"] })
}

// Judge returns the finding for one use, if anything is wrong with it.
func (c Checker) Judge(use manifest.Use) (finding Finding, found bool) {
	switch use.Type {
	case names.API:
		finding, found = c.judgeAPI(use)
	case names.Gate:
		finding, found = c.judgeGate(use)
	case names.Field:
		finding, found = c.judgeField(use)
	case manifest.Detected:
		finding, found = c.judgeDetected(use)
	case manifest.Running:
		finding, found = c.judgeRunning(use)
	default:
		finding, found = c.judgeOwners(use, lists.Where(c.Table.find(use), func(l *Lifecycle) bool { return c.isMeant(l, use) }))
	}
	finding.Use = use
	switch isGiven := use.Type == names.Gate || strings.HasPrefix(use.Name, "--"); {
	case use.Doubt.Excuses():
		return finding.doubted(use.Doubt, Info), found && (finding.Severity == Blocker || finding.Effect == history.Removed)
	case use.Doubt == "" && isGiven && use.Program == "" && c.Table.HasPrograms:
		return finding.doubted(Unnamed, Warning), found
	}
	return finding.doubted(use.Doubt, Warning), found
}

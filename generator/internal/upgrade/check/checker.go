package check

import (
	"cmp"
	"slices"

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
	type subject struct{ file, helm, object, name string }
	type place struct {
		subject
		line int
	}
	taken, objects := map[place]int{}, map[subject]int{}
	for _, use := range uses {
		finding, found := c.Judge(use)
		if !found {
			continue
		}
		at := place{subject{use.Place.File, use.Helm, use.OfKind + " " + use.Object, use.Name}, use.Place.Line}
		switch use.Type {
		case names.Setting:
			at.name = cmp.Or(use.Value, use.Name)
		case names.API:
			at.name = finding.Name
		}
		// kubectl apply keeps a JSON copy of an object in an annotation. The object and its copy get one finding.
		if use.Type == names.API && use.Object != "" && use.Kind == use.OfKind {
			if line, seen := objects[at.subject]; seen && use.InJSON {
				at.line = line
			}
			objects[at.subject] = at.line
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

// Judge returns the finding for one use, if anything is wrong with it.
func (c Checker) Judge(use manifest.Use) (finding Finding, found bool) {
	switch use.Type {
	case names.API:
		finding, found = c.judgeAPI(use)
	case names.Gate:
		finding, found = c.judgeGate(use)
	default:
		finding, found = c.judgeOwners(use, lists.Where(c.Table.find(use), func(l *Lifecycle) bool { return c.isMeant(l, use) }))
	}
	finding.Use = use
	if use.Doubt == manifest.Foreign || use.Doubt == manifest.Loose && use.Type == names.Metric {
		return finding.doubted(use.Doubt, Info), found && finding.Severity == Blocker
	}
	return finding.doubted(use.Doubt, Warning), found
}

// MayFind reports whether a use could get a finding, before its object and program are known.
func (c Checker) MayFind(use manifest.Use) bool {
	return use.Type == names.Gate || use.Type == names.API && (use.Value != "" || names.IsUnstable(use.Name) && c.Table.findAPI(use.Name, "") != nil) ||
		slices.ContainsFunc(c.Table.find(use), func(l *Lifecycle) bool { return l.EverWarns() || l.at(c.To) < 0 })
}

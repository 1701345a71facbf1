package format

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

const (
	reasonNoGatePage   = "pages that describe no feature gate"
	reasonUndatedGoing = "removals of a gate whose page gives no last release"
)

// readGatePage never fails: hundreds of people keep these files, and one slip must not stop a sync.
func readGatePage(file File, result *Result) error {
	doc, body, err := parseFrontMatter(file)
	stages := doc.get("stages").items()
	if err == nil && len(stages) == 0 {
		result.leaveOut(reasonNoGatePage, path.Base(file.Path))
		return nil
	}
	gate := kb.GateHistory{Name: doc.get("title").text(), Source: file.Source, Documented: true, Text: gateDescription(body)}
	for _, stage := range stages {
		gate.Steps = append(gate.Steps, readStage(stage))
	}
	unreadable := func(s kb.GateStep) bool { return s.Version.IsZero() || !slices.Contains(s.Stage.Values(), s.Stage) }
	if !names.KindPattern.MatchString(gate.Name) || slices.ContainsFunc(gate.Steps, unreadable) {
		result.leaveOut(reasonBadGate, path.Base(file.Path))
		return nil
	}
	if last := stages[len(stages)-1].get("toVersion").release(); doc.get("removed").isTrue() && last.IsZero() {
		result.leaveOut(reasonUndatedGoing, gate.Name)
		gate.Source.Through = gate.Steps[len(gate.Steps)-1].Version.Series()
	} else if doc.get("removed").isTrue() {
		gate.Steps = append(gate.Steps, kb.GateStep{Version: last.Next(), Stage: kb.Removed})
	}
	// Ranges overlap and stay open, so a stage lasts until the next one starts.
	slices.SortStableFunc(gate.Steps, func(a, b kb.GateStep) int { return a.Version.Compare(b.Version) })
	result.Gates = append(result.Gates, gate)
	return nil
}

func readStage(stage node) kb.GateStep {
	step := kb.GateStep{
		Stage:   kb.Stage(strings.ReplaceAll(strings.ToLower(stage.get("stage").text()), "stable", string(kb.GA))),
		Default: stage.get("defaultValue").optionalBool(), Locked: stage.get("locked").optionalBool(),
	}
	step.Version, _ = kb.ParseVersion(stage.get("fromVersion").text()) // zero if it is none
	return step
}

func gateDescription(body string) string {
	paragraph, _, _ := strings.Cut(strings.TrimSpace(withoutShortcodes(body)), "\n\n")
	return firstParagraph(cleanText(strings.Join(strings.Fields(paragraph), " ")))
}

// DateGatePages says how far the gate pages of one source reach. They are published with a release,
// so that is the newest in which one of them starts a stage.
func DateGatePages(gates []kb.GateHistory) {
	var newest kb.Version
	for _, gate := range gates {
		for _, step := range gate.Steps {
			if step.Stage != kb.Removed && step.Version.Compare(newest) > 0 {
				newest = step.Version
			}
		}
	}
	for i := range gates {
		if gates[i].Documented {
			gates[i].Source.Through = cmp.Or(gates[i].Source.Through, newest.Series())
		}
	}
}

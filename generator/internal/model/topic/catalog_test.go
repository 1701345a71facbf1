package topic_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

func TestOneThingHasOnePageAndItsOtherNamesLeadThere(t *testing.T) {
	c := newSite().
		release("1.1", "Added the counter `oven_bakes_total`.", "mixer: added the `spins_done_total` metric.", "Added the `QuikStart` feature gate.").
		release("1.2", "Added a `shelf` label to `oven_bakes_total`.", "Set `--log_level`, or `--log-level`.").
		release("1.3", "Removed the deprecated `bakes_total` metric.").catalog(t)
	expect(t, "topics", namesOf(c.Topics), "gate/quickstart metric/oven_bakes_total metric/spins_done_total flag/log-level")
	var others []string
	for _, found := range c.Topics {
		others = append(others, found.OtherPaths()...)
	}
	expect(t, "other addresses", others, "[p/topics/gate/quikstart/ p/topics/metric/bakes_total/ p/topics/flag/log_level/]")
	metric := c.Find(names.Metric, "bakes_total")
	expect(t, "changes and steps", []int{len(metric.Changes), len(metric.Timelines[0].Steps)}, []int{3, 2})
	expect(t, "components", c.ComponentOf(metric)+" "+c.ComponentOf(c.Find(names.Metric, "spins_done_total")), "oven mixer")
}

func TestAKEPHasItsGatesChangesAndOnlyPlansOfItsOwn(t *testing.T) {
	s := newSite().release("1.2", "Promoted `QuickStart` to beta.", "Fixed a crash under `QuickStart`.")
	s.upstream.KEPs = []kb.KEP{{Number: 7, Gates: []string{"QuickStart"}, Milestones: map[kb.Stage]kb.Version{kb.GA: version("1.6")}}}
	c := s.catalog(t)
	gate := c.Find(names.Gate, "quickstart")
	expect(t, "plans", fmt.Sprint(gate.Plans[0].Stage, gate.Plans[0].Version), "ga1.6")
	expect(t, "the state", gate.Timelines[0].At(version("1.6")).Stage, kb.Beta)
	expect(t, "the KEP's changes", len(c.Find(names.KEP, "KEP-7").Changes), 2)
	expect(t, "related", namesOf(c.Related(gate)), "kep/7")
}

func TestAListIsReadAsSavedOrRefusedWithItsLine(t *testing.T) {
	saved := newSite().release("1.0", "Bakes a BigCake.").file("topics.yaml", "\ufeffkinds:\r\n\r\n  - ＢｉｇＣａｋｅ\r\n").catalog(t)
	expect(t, "topics", namesOf(saved.Topics), "api/bigcake")
	for text, want := range map[string]string{
		"\nkinds: [Cake?]": ":2: error: an item of kinds",
		"\nkind: [Cake]":   ":2: error",
		"api_versions:\n  - {api_version: v1, kinds: A, removed_in: '1.1'}":                                        "has no reason",
		"api_versions:\n  - {api_version: v1, kinds: A, reason: {en: x}}":                                          "changes nothing",
		"api_versions:\n  - {api_version: v1, kinds: A, deprecated_in: '1.2', removed_in: '1.1', reason: {en: x}}": "before it is deprecated",
		"\nflags: [{name: --x, change: removed}]":                                                                  ":2: error: the fact has no release",
		"flags: [{name: --x=1, release: '1.1'}]":                                                                   "is not a flag",
		"gates: [Good, {name: Bad, stage: gone, release: '1.1'}]":                                                  "stage",
		"aliases:\n  - {name: A, also: X}\n  - {name: B, also: x}":                                                 ":3: error: x already stands for A",
	} {
		_, findings := content.ReadAll(newSite().file("topics.yaml", text).files, []string{"p"}, languages, nil)
		if !strings.Contains(findings.Error(), want) {
			t.Errorf("%q gives %q, want %q", text, findings.Error(), want)
		}
	}
}

func TestFindsRevertsThatOnlyTheOfficialTextStates(t *testing.T) {
	c := newSite().release("1.0", "Made the `oven` much hotter than before.", "Made the oven door blue.").release("1.1",
		`Revert "Made the oven much hotter than before"`,
		"oven: reverted PR #2. The fix came back in #9.",
		"Reverted a [change](https://example.org/o/p/pull/2) to the door.",
		"Reverted a [change](https://example.org/other/repo/pull/2).",
		"Reverted the door's colour, as #2 asked.",
		`Reverted "Made the oven"`,
		"Doors no longer revert #2 to red.").catalog(t)
	var got []int
	for _, change := range c.Project.Release(version("1.1")).Changes {
		got = append(got, change.Reverts)
	}
	expect(t, "reverts", got, []int{1, 2, 2, 0, 0, 0, 0})
	expect(t, "reverted by", c.Project.ByPR(1)[0].RevertedBy[0].PR, 3)
}

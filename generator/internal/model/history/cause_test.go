package history_test

import (
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

func TestAPromotionLinksToTheEntryThatAnnouncesItOrToNone(t *testing.T) {
	const mention = "Logged the heat when the `HotToastRack` feature gate is set."
	for _, c := range []struct {
		want  int // the PR, counted from 1; 0 for no link
		texts []string
	}{
		{0, []string{mention}},
		{2, []string{mention, "Set `HotToastRack` to beta.", mention}},
		{2, []string{mention, "Oven: racks of hot toast are now in beta."}},
		{2, []string{mention, "The hot toast rack is turned on by default."}},
		{2, []string{"Hot toast racks are on by default.", "Warming graduates to beta. See the `HotToastRack` feature gate."}},
		{1, []string{"Promoted `HotToastRack` to beta.", "oven: promoted the `HotToastRack` feature gate to beta."}},
		{0, []string{"Toast is now beta."}},
		{0, []string{"Hot toast racks are now GA."}},
		{0, []string{"Hot toast racks will move to beta later."}},
		{0, []string{"Hot toast racks have been in beta since v1.1."}},
		{0, []string{"Promoted the metrics of hot toast racks to beta."}},
		{0, []string{"Fixed a fire that came when hot toast racks moved to beta."}},
		{0, []string{"Set the `HotToastRackLight` feature gate to beta."}},
	} {
		h := newProject().page("HotToastRack", "1.2", "1.1 alpha off, 1.2 beta on").release("1.2", c.texts...).history(t)
		step := h.Find(names.Gate, "HotToastRack")[0].At(version("1.2"))
		got, want := []int{}, []int{}
		if step.Cause != nil {
			got = append(got, step.Cause.PR)
		}
		for _, change := range step.Changes {
			got = append(got, change.PR)
		}
		if c.want != 0 {
			want = []int{c.want, c.want}
		}
		expect(t, c.texts[len(c.texts)-1]+" (the cause, then the changes)", got, want)
	}
}

func TestALaterEntryDoesNotTakeOverAPromotionOrAnAddition(t *testing.T) {
	p := newProject().page("HotToast", "1.2", "1.1 alpha off, 1.2 beta off").page("ColdToast", "1.2", "1.2 beta on").
		release("1.2", "Promoted `HotToast` to beta.", "Turned hot toast off again.",
			"Added the `ColdToast` feature gate.", "Added the `ColdToast` feature gate, which now chills crusts too.").
		file("1.2/a.yaml", "changes: [{pr: 2, gates: [{name: HotToast, stage: beta, default: false}]}]")
	h := p.history(t)
	promotion := h.Find(names.Gate, "HotToast")[0].At(version("1.2"))
	expect(t, "the promotion's cause, and how many changes it has", []int{promotion.Cause.PR, len(promotion.Changes)}, []int{1, 2})
	expect(t, "the addition's cause", h.Find(names.Gate, "ColdToast")[0].At(version("1.2")).Cause.PR, 3)
}

func TestAKEPLinkMakesUpForHalfOfAGatesName(t *testing.T) {
	p := newProject().page("HotToast", "1.2", "1.1 beta on, 1.2 ga on").release("1.2", "Toast is GA.", "Toast is GA: https://kep.k8s.io/7")
	p.KEPs = []kb.KEP{{Number: 7, Gates: []string{"HotToast"}}}
	expect(t, "cause", p.history(t).Find(names.Gate, "HotToast")[0].At(version("1.2")).Cause.PR, 2)
}

func TestWhatTheChangelogsProseNamesIsNotSilent(t *testing.T) {
	p := newProject().release("1.1", "Nothing.").
		file("topics.yaml", `flags: [{name: --gas-mark, change: removed, release: "1.1"}, {name: --gas-mark-two, change: removed, release: "1.1"}]`)
	p.Releases[0].Sections = []kb.OfficialSection{{Type: kb.Warning, Title: "Going", Text: "- A door.\n- `--gas-mark` is now `--heat`."}}
	h := p.history(t)
	named, other := h.Find(names.Flag, "--gas-mark")[0].Steps[0], h.Find(names.Flag, "--gas-mark-two")[0].Steps[0]
	expect(t, "named", []any{named.Silent, named.Section.Anchor}, "[false section-going]")
	expect(t, "not named", []any{other.Silent, other.Section == nil}, "[true true]")
}

func TestOnlyAnAdditionDatesTheStart(t *testing.T) {
	fact := func(facts string) string { return "changes: [{id: x, text: {en: Words.}, " + facts + "}]" }
	p := newProject().record(names.Metric, "", 1, []string{"old_total=alpha"}, []string{"old_total=alpha", "new_total=alpha"}, []string{"old_total=alpha", "new_total=alpha"}).
		file("1.2/a.yaml", fact("flags: [{name: --fresh, change: added}]")).
		file("1.3/a.yaml", fact("flags: [{name: --brief, change: changed}, {name: --fresh, change: changed}], metrics: [{name: old_total, change: promoted}, {name: new_total, change: promoted}]"))
	h := p.history(t)
	all, _ := locale.Load(p.files, []string{"en"})
	words := describe.Words{Strings: all["en"]}
	for name, want := range map[string]string{
		"--brief": "Last changed in 1.3. No source says when it came.", "--fresh": "Available since 1.2.",
		"old_total": "Available since 1.1 or earlier.", "new_total": "Available since 1.2.",
	} {
		expect(t, name, words.Now(append(h.Find(names.Flag, name), h.Find(names.Metric, name)...)[0]), want)
	}
}

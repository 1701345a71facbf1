package history_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

// project is a knowledge base in the making.
type project struct {
	kb.Upstream
	files fstest.MapFS
	prs   int
}

func newProject() *project { return &project{files: fstest.MapFS{}} }

func version(s string) kb.Version {
	v, _ := kb.ParseVersion(s) // "" is the zero version
	return v
}

func (p *project) file(name, text string) *project {
	p.files["content/p/"+name] = &fstest.MapFile{Data: []byte(text)}
	return p
}

// release adds official entries. PRs are numbered from 1 through the whole project.
func (p *project) release(name string, texts ...string) *project {
	r := kb.OfficialRelease{Version: version(name)}
	for _, text := range texts {
		p.prs++
		r.Entries = append(r.Entries, kb.Official{PR: p.prs, Text: text})
	}
	p.Releases = append(p.Releases, r)
	return p
}

// steps reads "1.1 alpha off, 1.2 ga on locked, 1.4 removed".
func steps(text string) (all []kb.GateStep) {
	for step := range strings.SplitSeq(text, ", ") {
		words := strings.Fields(step)
		s := kb.GateStep{Version: version(words[0]), Stage: kb.Stage(words[1])}
		if len(words) > 2 {
			s.Default = new(words[2] == "on")
		}
		if len(words) > 3 {
			s.Locked = new(true)
		}
		all = append(all, s)
	}
	return all
}

func (p *project) page(gate, through, life string) *project {
	p.Gates = append(p.Gates, kb.GateHistory{Name: gate, Steps: steps(life), Documented: true, Source: kb.Source{Name: "page", Through: version(through)}})
	return p
}

// record adds a reference with an edition for each release from 1.first on. An item is "name" or "name=what it says".
func (p *project) record(of names.Type, program string, first int, editions ...[]string) *project {
	record := kb.Record{Of: of, Program: program, Generated: of == names.Gate || of == names.API}
	for i, items := range editions {
		edition := kb.Record{Editions: []kb.Edition{{Release: kb.Version{Major: 1, Minor: first + i}, Source: kb.Source{Name: "list"}}}}
		for _, text := range items {
			name, says, _ := strings.Cut(text, "=")
			item := kb.Item{Type: of, Name: name, Listings: []kb.Listing{{Stage: kb.Stage(says)}}}
			if of == names.Gate {
				item.Listings[0] = kb.Listing{Steps: steps(says)}
			} else if of == names.API && !strings.Contains(name, " ") {
				item.Type = names.Field
			}
			edition.Items = append(edition.Items, item)
		}
		record.Extend(edition)
	}
	p.Records = append(p.Records, record)
	return p
}

func (p *project) history(t *testing.T) *history.History {
	t.Helper()
	content, findings := content.ReadAll(p.files, []string{"p"}, []string{"en", "ja"}, nil)
	if err := findings.Err(); err != nil {
		t.Fatal(err)
	}
	info := kb.ProjectInfo{ID: "p", Language: "en"}
	project := kb.Join([]string{"en", "ja"}, []kb.ProjectInfo{info}, map[string]*kb.Upstream{"p": &p.Upstream}, content).Projects[0]
	return history.New(project, history.Scan(project))
}

// told is a name's events, as "1.2 promoted beta on (page)".
func told(h *history.History, of names.Type, name string) string {
	var all []string
	for _, t := range h.Find(of, name) {
		for _, s := range t.Steps {
			for _, e := range s.Events {
				words := []string{t.Program, s.Release.String(), string(e.Effect)}
				if of == names.Gate && !s.IsGoing() {
					words = append(words, string(s.Stage))
				}
				if s.Default != nil {
					words = append(words, map[bool]string{true: "on", false: "off"}[*s.Default])
				}
				source := map[history.Trust]string{history.Fact: "fact", history.Inferred: "likely"}[e.Source.Trust] + e.Source.Record.Name
				all = append(all, strings.Join(strings.Fields(strings.Join(words, " ")), " ")+" ("+source+")")
			}
		}
	}
	return strings.Join(all, ", ")
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s\n got %v\nwant %v", what, got, want)
	}
}

func TestAFactOutranksTheListWhichOutranksThePageWhichOutranksWording(t *testing.T) {
	const listed = "QuickStart=1.3 beta off"
	h := newProject().
		page("QuickStart", "1.7", "1.1 alpha off, 1.4 beta on, 1.6 ga on").
		record(names.Gate, "", 4, []string{listed}, []string{listed}, []string{listed}, nil).
		release("1.2", "Promoted `QuickStart` to GA.").
		file("1.5/node.yaml", "changes: [{pr: 50, gates: [{name: quickstart, default: true}]}]").history(t)
	expect(t, "events", told(h, names.Gate, "QuickStart"),
		"1.1 added alpha off (page), 1.3 promoted beta off (list), 1.5 default beta on (fact), 1.6 default beta off (list), 1.7 removed (list)")
	gate := h.Find(names.Gate, "QuickStart")[0]
	expect(t, "conflicts", fmt.Sprint(len(gate.Conflicts), gate.Conflicts[0].In, *gate.Conflicts[0].Record.Default), "1 1.5 false")
	expect(t, "before its first step", gate.At(version("1.0")) == nil, true)
}

func TestEachReleaseIsTakenFromItsOwnList(t *testing.T) {
	h := newProject().file("topics.yaml", "aliases: [{name: NewName, also: OldName}]").record(names.Gate, "", 2,
		[]string{"Rewritten=1.1 alpha off, 1.2 beta on", "OldName=1.1 alpha off"},
		[]string{"Rewritten=1.1 beta off, 1.3 ga on locked", "NewName=1.1 alpha off", "Escape=0.0 ga on, 1.3 deprecated off"}).history(t)
	expect(t, "rewritten", told(h, names.Gate, "Rewritten"),
		"1.1 added alpha off (list), 1.2 promoted beta on (list), 1.2 default beta on (list), 1.3 promoted ga on (list), 1.3 locked ga on (list)")
	expect(t, "respelt", told(h, names.Gate, "OldName"), "1.1 added alpha off (list)")
	expect(t, "new, with a past", told(h, names.Gate, "Escape"), "1.3 added off (list), 1.3 deprecated off (list), 1.3 default off (list)")
}

func TestTheMostTrustedSourceDatesARemovalAndNothingLesserUndoesIt(t *testing.T) {
	h := newProject().page("Early", "1.9", "1.1 ga on, 1.3 removed").page("Late", "1.9", "1.1 beta on, 1.4 ga on, 1.6 removed").
		release("1.4", "Removed the `Unpaged` feature gate.").release("1.5", "Promoted `Unpaged` to beta.").
		file("topics.yaml", `gates: [{name: Early, stage: removed, release: "1.5"}, {name: Late, stage: removed, release: "1.3"}]`).history(t)
	expect(t, "later than its page", told(h, names.Gate, "Early"), "1.1 added ga on (page), 1.5 removed (fact)")
	expect(t, "earlier than its page", told(h, names.Gate, "Late"), "1.1 added beta on (page), 1.3 removed (fact)")
	expect(t, "by wording alone", told(h, names.Gate, "Unpaged"), "1.4 removed (likely)")
}

func TestAPatchHoldsForItsSeriesAndTheLastPRForItsRelease(t *testing.T) {
	fact := func(pr int, state string) string {
		return fmt.Sprintf("changes: [{pr: %d, gates: [{name: QuickStart, %s}]}]", pr, state)
	}
	h := newProject().page("Paged", "1.2", "1.1 beta on, 1.1.2 beta off").
		file("1.1/apps.yaml", fact(9, "stage: beta, default: true")).
		file("1.1/node.yaml", fact(8, "stage: alpha, default: false")).
		file("1.1.2/node.yaml", fact(10, "default: false")).history(t)
	for release, want := range map[string]string{"1.1": "true true", "1.1.1": "true true", "1.1.3": "false false", "1.2": "true false"} {
		stated, paged := h.Find(names.Gate, "QuickStart")[0].At(version(release)), h.Find(names.Gate, "Paged")[0].At(version(release))
		expect(t, release, fmt.Sprint(stated.Stage, " ", *stated.Default, *paged.Default), "beta "+want)
	}
	expect(t, "a fact vouches for a later release", h.Find(names.Gate, "QuickStart")[0].KnownIn(version("1.2")), false)
}

func TestLeavingAFlagPageIsNoRemoval(t *testing.T) {
	h := newProject().
		record(names.Flag, "oven", 1, []string{"--gas", "--slip"}, []string{"--gas=deprecated", "--fan"}, []string{"--slip", "--fan"}, []string{"--slip", "--fan"}).
		record(names.Flag, "mixer", 1, []string{"--gas", "--whisk=deprecated"}, []string{"--gas", "--whisk"}, []string{"--gas", "--whisk"}, []string{"--gas", "--whisk"}).
		release("1.3", "Removed the `--fan` flag.").
		file("1.4/heat.yaml", "changes: [{id: gas, text: {ja: 削除しました。}, flags: [{name: gas, programs: oven, change: removed}]}]").history(t)
	expect(t, "hidden, then removed", told(h, names.Flag, "--gas"), "oven 1.2 deprecated (list), oven 1.3 unlisted (list), oven 1.4 removed (fact)")
	expect(t, "no longer deprecated", told(h, names.Flag, "--whisk"), "mixer 1.1 deprecated (list), mixer 1.2 changed (list)")
	expect(t, "missing from one page", told(h, names.Flag, "--slip"), "")
	expect(t, "still listed", told(h, names.Flag, "--fan"), "oven 1.2 added (list)")
	expect(t, "suspects", fmt.Sprint(len(h.Suspects), h.Suspects[0].Subject), "1 {flag --fan oven}")
}

func TestWhatFollowsAPartialEditionIsNotNew(t *testing.T) {
	p := newProject().record(names.Metric, "", 1, []string{"a_total=alpha"}, []string{"a_total=beta", "b_total=alpha"}, []string{"b_total=alpha", "c_total=alpha"})
	p.Records[0].Editions[0].Partial = true
	h := p.history(t)
	expect(t, "events", []string{told(h, names.Metric, "a_total"), told(h, names.Metric, "b_total"), told(h, names.Metric, "c_total")},
		"[1.2 promoted (list), 1.3 unlisted (list)  1.3 added (list)]")
}

func TestDefinedIsNotServedAndAPlanIsNotHistory(t *testing.T) {
	defined := []string{"bake/v1beta1 Cake", "bake/v1beta1 Bun", "bake/v1 Cake", "CakeSpec.layers", "CakeSpec.candles", "Icing.colour"}
	p := newProject().release("1.4", "Nothing.").
		record(names.API, "", 1, append(defined, "bake/v1alpha1 Cake"), defined, defined, []string{"bake/v1beta1 Bun", "bake/v1 Cake", "CakeSpec.layers"}).
		file("topics.yaml", `api_versions: [{api_version: bake/v1, kinds: Typo, drop: true, reason: {en: No kind.}}]`)
	for kind, removed := range map[string]string{"Cake": "1.2", "CakeList": "1.2", "Bun": "1.3", "Pie": "1.9"} {
		p.APIs = append(p.APIs, kb.APIVersion{APIVersion: "bake/v1beta1", Kind: kind, RemovedIn: version(removed), Source: kb.Source{Name: "other", Through: version("1.2")}})
	}
	p.APIs = append(p.APIs, kb.APIVersion{APIVersion: "bake/v1", Kind: "Typo", RemovedIn: version("1.2")})
	h := p.history(t)
	for name, want := range map[string]string{
		"bake/v1beta1 Cake": "1.2 removed (other)", "bake/v1alpha1 Cake": "1.2 removed (list)", "bake/v1beta1 Bun": "", "CakeList": "", "Typo": "",
	} {
		expect(t, name, told(h, names.API, name), want)
	}
	expect(t, "the successor", h.Find(names.API, "bake/v1alpha1 Cake")[0].Replacement, "bake/v1")
	expect(t, "planned", h.Find(names.API, "Pie")[0].Steps[0].IsPlanned(), true)
	for field, withItsType := range map[string]bool{"CakeSpec.candles": false, "Icing.colour": true} {
		expect(t, field, h.Find(names.Field, field)[0].When(history.Removed).WithItsType, withItsType)
	}
}

func TestReadsOnlyWhatTheWordingPlainlySaysOfAGate(t *testing.T) {
	for text, want := range map[string]string{
		"Graduated the `HotToast` feature gate to beta, enabled by default.":           "promoted beta on",
		"oven: the `HotToast` and `ExtraJam` feature gates have been promoted to GA.":  "promoted ga",
		"Promoted the `HotToast` feature gate from alpha to beta.":                     "promoted beta",
		"Added the alpha `HotToast` feature gate (disabled by default).":               "added alpha off",
		"Removed the generally available feature gate `HotToast`.":                     "removed",
		"The `HotToast` feature gate that graduated to GA in 1.2 has been removed.":    "removed",
		"The `HotToast` feature gate is beta and will be enabled by default later.":    "promoted beta",
		"The `HotToast` feature gate will be removed in 1.9.":                          "",
		"The `HotToast` feature gate was promoted to beta in v1.2.":                    "",
		"Fixed a crash when the `HotToast` feature gate is enabled by default.":        "",
		"Removed a needless check of the `HotToast` feature gate.":                     "",
		"Reverted \"Graduated the `HotToast` feature gate to beta\" because of fires.": "",
	} {
		if want != "" {
			want = "1.4 " + want + " (likely)"
		}
		expect(t, text, told(newProject().release("1.4", text).history(t), names.Gate, "HotToast"), want)
	}
}

func TestTheWordingKnowsNoProgramByName(t *testing.T) {
	for _, text := range []string{"%s removed the `--old-way` flag.", "%s: dropped `--old-way`.", "Removed the `--old-way` %s flag.", "The `--old-way` flag of %s is removed."} {
		for _, program := range []string{"kubectl", "clusterctl", "oven"} {
			h := newProject().release("1.1", fmt.Sprintf(text, program)).history(t)
			expect(t, fmt.Sprintf(text, program), told(h, names.Flag, "--old-way"), "1.1 removed (likely)")
		}
	}
}

func TestContentConfirmsOrDismissesWhatTheWordingSuggests(t *testing.T) {
	h := newProject().release("1.1", "Removed `--a-a`.", "Removed `--b-b`.", "Removed `--c-c` and `--d-d`.", "Removed `--e-e`.", "Reverted #4.").
		file("1.1/cli.yaml", "changes: [{pr: 1, flags: [{name: --a-a, change: removed}]}, {pr: 2, flags: [{name: --b-b}]}]").
		file("topics.yaml", "misread: [{pr: 3, names: [--c-c]}]").history(t)
	for flag, want := range map[string]string{"--a-a": "1.1 removed (fact)", "--b-b": "", "--c-c": "", "--d-d": "1.1 removed (likely)", "--e-e": ""} {
		expect(t, flag, told(h, names.Flag, flag), want)
	}
	expect(t, "suspects", fmt.Sprint(len(h.Suspects), " ", h.Suspects[0].Name), "1 --d-d")
}

func TestANewMetricTakesItsTypeAndLabelsFromTheWording(t *testing.T) {
	h := newProject().release("1.1", "Added the counter `oven_bakes_total` with labels `tin` and `result`.").
		release("1.2", "Added a `shelf` label to `oven_bakes_total`.").history(t)
	metric := h.Find(names.Metric, "oven_bakes_total")[0]
	expect(t, "about", []any{metric.MetricType, metric.Labels, len(metric.Steps)}, "[counter [tin result] 1]")
}

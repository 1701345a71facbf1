package content

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var byEngine = Credit{By: Signed("engine").By, Origin: yamlfile.PerLanguage[kb.Origin]{"": kb.Model}}

// proseOf returns a guide's introduction, and each change's text and notes.
func proseOf(t rapid.TB, data string) []kb.Prose {
	f, findings := Parse(storage.Path(), []byte(data), languages)
	if findings != nil {
		t.Fatalf("%v\n%s", findings, data)
	}
	g := f.Model(storage, languages)
	all := []kb.Prose{g.Intro}
	for _, e := range g.Entries {
		all = append(all, e.Text)
		for _, n := range e.Notes {
			all = append(all, n.Text)
		}
	}
	return all
}

// creditsOf maps each text to its credit.
func creditsOf(t rapid.TB, data string) map[string]string {
	credits := map[string]string{}
	for _, prose := range proseOf(t, data) {
		for _, p := range prose {
			credits[p.Markdown] = fmt.Sprint(p.By, " ", p.Origin)
		}
	}
	return credits
}

func TestWhoWroteAText(t *testing.T) {
	for guide, want := range map[string]string{
		"changes: [{pr: 1, by: {ja: [aoi]}, origin: model, text: {ja: x}}]":                       "[aoi] model",
		"changes: [{pr: 1, by: {default: [bot], ja: [aoi]}, origin: model, text: {ja: x}}]":       "[aoi] model",
		"changes: [{pr: 1, by: {ja: [aoi]}, origin: {default: model, ja: human}, text: {ja: x}}]": "[aoi] human",
		"changes: [{pr: 1, by: {ja: [aoi]}, origin: {en: model}, text: {ja: x}}]":                 "[aoi] human",
		"changes: [{pr: 1, notes: [{by: {ja: [aoi]}, origin: model, ja: x}]}]":                    "[aoi] model",
		"origin: model\nchanges: [{pr: 1, by: {ja: [aoi]}, text: {ja: x}}]":                       "[aoi] human",
		"origin: model\nby: {ja: [aoi]}\nintro: {ja: x}":                                          "[aoi] model",
		"by: {default: [ren], ja: [aoi]}\nintro: {ja: x}":                                         "[aoi] human",
		"origin: model\nintro: {by: [aoi], ja: x}":                                                "[aoi] human",
		"origin: model\nby: [bot]\nintro: {by: {ja: [aoi]}, ja: y, en: x}":                        "[bot] model",
		"origin: model\nintro: {by: [aoi], ja: y}\nchanges: [{pr: 1, text: {ja: x}}]":             "[] model",
		"by: [aoi]\nintro: {origin: model, ja: x}":                                                "[aoi] model",
	} {
		if got := creditsOf(t, guide)["x"]; got != want {
			t.Errorf("%s\ngot %s, want %s", guide, got, want)
		}
	}
}

func TestWritingATextChangesNoOtherCredit(t *testing.T) {
	root := t.TempDir()
	property.Check(t, func(r *rapid.T) {
		credit := func(indent string) (lines string) {
			for _, line := range []string{
				rapid.SampledFrom([]string{"", "", "by: [bot] # a", "by: {ja: [ren]}", "by: {default: [bot], en: [ren]}"}).Draw(r, "by"),
				rapid.SampledFrom([]string{"", "origin: model # b", "origin: {ja: model}", "origin: {default: model, ja: human}"}).Draw(r, "origin"),
			} {
				lines += indent + line + "\n"
			}
			return lines
		}
		before := credit("") + "intro:\n" + credit("  ") + "  ja: i-ja\n" + rapid.SampledFrom([]string{"", "  en: i-en\n"}).Draw(r, "twin") +
			"changes:\n  - pr: 1\n" + credit("    ") + "    text: {ja: t-ja, en: t-en}\n    notes:\n      - ja: n-ja\n        en: n-en\n" + credit("        ")
		testenv.WriteFiles(t, root, map[string]string{storage.Path(): before})
		want, signer := creditsOf(r, before), rapid.SampledFrom([]Credit{Signed("aoi"), byEngine}).Draw(r, "signer")
		var revisions []Revision
		for _, prose := range proseOf(r, before) {
			if old := prose["ja"].Markdown; rapid.Bool().Draw(r, "rewrite") {
				revisions = append(revisions, Revision{Of: prose, Lang: "ja", Text: old + "2", Credit: signer})
				delete(want, old)
				want[old+"2"] = fmt.Sprint(signer.Writers(), " ", signer.originIn("ja"))
			}
		}
		_, err := Revise(root, languages, revisions)
		data, _ := os.ReadFile(root + "/" + storage.Path())
		if after := string(data); err != nil || !maps.Equal(creditsOf(r, after), want) || strings.Count(after, "#") != strings.Count(before, "#") {
			r.Fatalf("%v\n%s\nbecame\n%s", err, before, after)
		}
	})
}

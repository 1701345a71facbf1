package kb

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

func guideOf(sig string, entries ...*Entry) *Guide {
	g := &Guide{File: sig + ".yaml", Project: "p", Version: Version{Major: 1, Minor: 2}, SIG: sig, Entries: entries}
	for _, e := range entries {
		e.Guide = g
	}
	return g
}

func joined(official []Official, guides ...*Guide) *Release {
	upstream := map[string]*Upstream{"p": {Releases: []OfficialRelease{{Version: Version{Major: 1, Minor: 2}, Entries: official}}}}
	return Join([]string{"ja", "en"}, []ProjectInfo{{ID: "p", Language: "en"}}, upstream, Content{Guides: guides}).Projects[0].Releases[0]
}

func says(lang, text string) Prose { return Prose{lang: {Markdown: text, Origin: Human}} }

func equal(t *testing.T, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEntriesThatShareAPRMerge(t *testing.T) {
	official := []Official{{PR: 1, Text: "One.", Kinds: []Kind{KindBug}}, {PR: 1, Text: "Two.", Kinds: []Kind{KindFeature}}}
	r := joined(official, guideOf("a", &Entry{PR: 1, Text: says("ja", "一")}, &Entry{PR: 1, Text: says("ja", "二")}))
	c := r.Change("1")
	text, _ := c.GuideText("ja", nil)
	equal(t, []any{len(r.Changes), c.Official.Text, c.Kinds, text.Markdown}, []any{1, "One.\n\nTwo.", []Kind{KindFeature, KindBug}, "一\n\n二"})
	equal(t, official[0].Text, "One.")
}

func TestTheFirstGuideOverrulesUpstream(t *testing.T) {
	c := joined([]Official{{PR: 1, Text: "x", Urgent: true, Author: "up", Kinds: []Kind{KindBug}, SIGs: []string{"c"}}},
		guideOf("b", &Entry{PR: 1, Urgent: new(true), Kinds: []Kind{KindDesign}, Component: "late"}),
		guideOf("a", &Entry{PR: 1, Urgent: new(false), Kinds: []Kind{KindRegression}}),
	).Change("1")
	equal(t, []any{c.Section(), c.Author, c.Component, c.SIGs}, []any{Section("bug"), "up", "late", []string{"a", "b", "c"}})
}

func TestAFurtherPRKeepsItsOwnEntry(t *testing.T) {
	r := joined([]Official{{PR: 1, Text: "x"}, {PR: 2, Text: "y"}}, guideOf("a", &Entry{PR: 1, Also: []int{2, 3}, Text: says("ja", "両方")}))
	equal(t, []any{r.Change("2").ID(), r.Change("2").CoveredBy.ID(), r.Change("3").ID()}, []any{"p/1.2/2", "p/1.2/1", "p/1.2/1"})
	equal(t, r.Change("2").ReadableIn("ja"), true)
}

func TestStubsAndSkipsInventNoChange(t *testing.T) {
	equal(t, len(joined(nil, guideOf("a", &Entry{PR: 1}, &Entry{PR: 2, Skip: true})).Changes), 0)
}

func TestAnEntryWithoutAPRIsNamedByItsWordsNotItsSpacing(t *testing.T) {
	one, other := joined([]Official{{Text: "a  b\nc"}}).Changes[0], joined([]Official{{Text: "a b c"}}).Changes[0]
	equal(t, one.Anchor(), other.Anchor())
	equal(t, []any{one.Anchor()[:3], one.SIGs}, []any{"id-", []string{General}})
}

func TestJoiningLosesNothing(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		prs := rapid.SliceOfN(rapid.IntRange(1, 8), 0, 6)
		var official []Official
		for i, pr := range prs.Draw(t, "official") {
			official = append(official, Official{PR: pr, Text: fmt.Sprint("official ", i), Also: prs.Draw(t, "also")})
		}
		var entries []*Entry
		for _, pr := range prs.Draw(t, "entries") {
			entries = append(entries, &Entry{PR: pr, Also: prs.Draw(t, "also"), Notes: []*Note{{}}})
		}
		r := joined(official, guideOf("a", entries...))
		for _, o := range official {
			if c := r.Change(fmt.Sprint(o.PR)); c.PR != o.PR || c.Official == nil {
				t.Fatalf("official #%d is lost", o.PR)
			}
		}
		for _, e := range entries {
			if !slices.Contains(r.Changes, e.Change) || !slices.Contains(e.Change.Notes, e.Notes[0]) {
				t.Fatalf("the note on #%d is lost", e.PR)
			}
		}
	})
}

func TestVersionsAreNumbers(t *testing.T) {
	var versions []Version
	for _, s := range []string{"1.20", "v1.9.0", "1.9.10", "1.9.2"} {
		v, err := ParseVersion(s)
		equal(t, err, nil)
		versions = append(versions, v)
	}
	slices.SortFunc(versions, Version.Compare)
	equal(t, fmt.Sprint(versions), "[1.9 1.9.2 1.9.10 1.20]")
	for _, s := range []string{"1", "1.2.3-rc.0", "../1.2", ""} {
		if _, err := ParseVersion(s); err == nil {
			t.Errorf("%q was accepted", s)
		}
	}
}

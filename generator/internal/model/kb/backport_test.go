package kb_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

func TestABackportFindsItsOriginalByPROrByText(t *testing.T) {
	p := joined(map[string][]kb.Official{
		"1.1":   {{PR: 1, Text: "Updated the base image."}},
		"1.2.1": {{PR: 21, Text: "fixed the `door`"}, {PR: 22, Text: "Oiled the hinge."}, {PR: 23, Text: "Updated the base image."}},
		"1.2.2": {{PR: 24, Text: "Updated the base image."}},
		"1.3.1": {{PR: 31, Text: "Fixed the door."}, {PR: 32, Text: "Oiled the hinge."}, {PR: 33, Also: []int{42}, Text: "Other words."}},
		"1.4":   {{PR: 41, Text: "Fixed the door."}, {PR: 42, Text: "Dimmed the lamp."}},
		"1.5":   {{PR: 42, Text: "Dimmed the lamp."}},
		"1.9":   {{PR: 91, Text: "Oiled the hinge."}},
	}, &kb.Entry{PR: 41, Notes: []*kb.Note{{}}})

	var got []string
	for c := range p.Changes() {
		if c.Original != nil {
			got = append(got, fmt.Sprintf("%d of %s, notes %t", c.PR, c.Original.ID(), c.HasNotes()))
		} else if c.IsRepeat() {
			got = append(got, c.ID()+" repeats")
		}
	}
	want := "21 of p/1.4/41, notes true; 31 of p/1.4/41, notes true; 32 of p/1.2.1/22, notes false; 33 of p/1.4/42, notes false; p/1.5/42 repeats"
	if strings.Join(got, "; ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "; "), want)
	}
	if copies := p.ByPR(41)[0].AlsoIn; len(copies) != 2 {
		t.Errorf("the original has %d copies", len(copies))
	}
}

// joined has some releases' entries, and the guide of 1.4 with some entries.
func joined(releases map[string][]kb.Official, entries ...*kb.Entry) *kb.Project {
	upstream := &kb.Upstream{}
	for release, official := range releases {
		v, _ := kb.ParseVersion(release)
		upstream.Releases = append(upstream.Releases, kb.OfficialRelease{Version: v, Entries: official})
	}
	guide := &kb.Guide{Project: "p", Version: kb.Version{Major: 1, Minor: 4}, SIG: "s", Entries: entries}
	for _, e := range entries {
		e.Guide = guide
	}
	return kb.Join([]string{"en"}, []kb.ProjectInfo{{ID: "p"}}, map[string]*kb.Upstream{"p": upstream}, kb.Content{Guides: []*kb.Guide{guide}}).Projects[0]
}

func TestABackportIsNoCopyOfARevertedAttempt(t *testing.T) {
	const text = "Fixed the oven door on cold days."
	for _, picked := range []string{text, "Fixes the oven door on cold days, too."} {
		p := joined(map[string][]kb.Official{
			"1.3.1": {{PR: 50, Text: picked}},
			"1.4":   {{PR: 41, Text: text}, {PR: 42, Text: "(reverts #41, so ignore it)"}, {PR: 43, Text: text}},
		})
		if original := p.ByPR(50)[0].Original; original == nil || original.PR != 43 {
			t.Errorf("%q is a backport of %+v", picked, original)
		}
	}
}

func TestABackportBorrowsNoWordingAboutItsOriginalsRelease(t *testing.T) {
	for wording, borrowed := range map[string]bool{
		"The fan is off.": true, "The fan, broken since 1.2 (#7), is off.": true, "Fan 1.40 is off.": true,
		"The fan was off, but 1.4.0 has it on.": false, "The fan was off until #42.": false,
	} {
		p := joined(map[string][]kb.Official{
			"1.3.1": {{PR: 50, Text: "Stopped the fan."}},
			"1.4":   {{PR: 41, Text: "Stopped the fan."}, {PR: 42, Text: "Started it."}},
		}, &kb.Entry{PR: 41, Text: kb.Prose{"en": {Markdown: wording}}})
		backport := p.ByPR(50)[0]
		if _, got := backport.GuideText("en", nil); got != borrowed || backport.WordedIn("en") != borrowed || backport.Original == nil {
			t.Errorf("%q: borrowed is %t", wording, got)
		}
	}
}

func TestARevertHoldsOnlyWhileAndWhereItStands(t *testing.T) {
	p := joined(map[string][]kb.Official{
		"1.3.1": {{PR: 10, Text: "A bell."}},
		"1.3.2": {{PR: 60, Text: "Reverted #10."}},
		"1.4": {
			{PR: 10, Text: "A bell."},
			{PR: 20, Text: "A lamp."}, {PR: 21, Text: "Reverted #20."}, {PR: 22, Text: "Reverted #21."},
			{PR: 30, Text: "A fan."}, {PR: 31, Text: "Reverted #30."},
			{PR: 40, Text: "A door."}, {PR: 42, Text: "Reverted #40."},
		},
	}, &kb.Entry{PR: 30, Also: []int{32}, Text: kb.Prose{"en": {Markdown: "Again."}}}, &kb.Entry{PR: 40, Also: []int{41}, Text: kb.Prose{"en": {Markdown: "In two parts."}}})
	var got []string
	for c := range p.Changes() {
		for _, revert := range c.RevertedBy {
			got = append(got, fmt.Sprintf("%s by %d", c.ID(), revert.PR))
		}
	}
	if want := "p/1.3.1/10 by 60; p/1.4/21 by 22; p/1.4/40 by 42"; strings.Join(got, "; ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "; "), want)
	}
}

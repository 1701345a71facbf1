package kb_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

func TestABackportFindsItsOriginalByPROrByText(t *testing.T) {
	upstream := &kb.Upstream{}
	for release, entries := range map[string][]kb.Official{
		"1.1":   {{PR: 1, Text: "Updated the base image."}},
		"1.2.1": {{PR: 21, Text: "fixed the `door`"}, {PR: 22, Text: "Oiled the hinge."}, {PR: 23, Text: "Updated the base image."}},
		"1.2.2": {{PR: 24, Text: "Updated the base image."}},
		"1.3.1": {{PR: 31, Text: "Fixed the door."}, {PR: 32, Text: "Oiled the hinge."}, {PR: 33, Also: []int{42}, Text: "Other words."}},
		"1.4":   {{PR: 41, Text: "Fixed the door."}, {PR: 42, Text: "Dimmed the lamp."}},
		"1.5":   {{PR: 42, Text: "Dimmed the lamp."}},
		"1.9":   {{PR: 91, Text: "Oiled the hinge."}},
	} {
		v, _ := kb.ParseVersion(release)
		upstream.Releases = append(upstream.Releases, kb.OfficialRelease{Version: v, Entries: entries})
	}
	guide := &kb.Guide{Project: "p", Version: kb.Version{Major: 1, Minor: 4}, SIG: "s"}
	guide.Entries = []*kb.Entry{{Guide: guide, PR: 41, Notes: []*kb.Note{{Guide: guide}}}}
	p := kb.Join([]string{"en"}, []kb.ProjectInfo{{ID: "p"}}, map[string]*kb.Upstream{"p": upstream}, kb.Content{Guides: []*kb.Guide{guide}}).Projects[0]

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

package content

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

func noteOn(pr PR, text string) func(*Draft) error {
	return func(d *Draft) error {
		return d.AddNote(Change{PR: pr}, Note{Credit: Signed("aoi"), Text: ja(text)})
	}
}

func noteFixtures(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/note.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatal("no fixtures: ", err)
	}
	return archive.Files
}

func TestANoteFollowsTheFilesOwnStyle(t *testing.T) {
	onWindows := func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }
	for pair := range slices.Chunk(noteFixtures(t), 2) {
		before, after := string(pair[0].Data), string(pair[1].Data)
		for before, want := range map[string]string{before: after, onWindows(before): onWindows(after)} {
			if got, err := Edit("g.yaml", []byte(before), languages, noteOn(2, "PR #1: メモ")); err != nil || string(got) != want {
				t.Errorf("%s: %v\n%s", pair[0].Name, err, got)
			}
		}
	}
}

// keepsEveryByte reports whether after is before with something put in.
func keepsEveryByte(before, after []byte) bool {
	for _, b := range after {
		if len(before) > 0 && before[0] == b {
			before = before[1:]
		}
	}
	return len(before) == 0
}

func TestAnyNoteFitsAnyStyle(t *testing.T) {
	fixtures := noteFixtures(t)
	property.Check(t, func(t *rapid.T) {
		before := string(rapid.SampledFrom(fixtures).Draw(t, "guide").Data)
		if rapid.Bool().Draw(t, "no final line end") {
			before = strings.TrimSuffix(before, "\n")
		}
		data := []byte(strings.ReplaceAll(before, "\n", rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line end")))
		for range 3 {
			after, err := Edit("g.yaml", data, languages, noteOn(PR(rapid.IntRange(1, 4).Draw(t, "pr")), awkwardText.Draw(t, "text")))
			if err != nil || !keepsEveryByte([]byte(strings.Replace(string(data), " []", "", 1)), after) {
				t.Fatalf("%v\n%s\nbecame\n%s", err, data, after)
			}
			data = after
		}
	})
}

func TestAnEditThatAnAliasWouldSpreadIsRefused(t *testing.T) {
	const shared = "changes:\n  - pr: 1\n    notes: &both\n      - ja: a\n  - pr: 2\n    notes: *both\n"
	for _, pr := range []PR{1, 2} {
		if got, err := Edit("g.yaml", []byte(shared), languages, noteOn(pr, "b")); err == nil || !strings.Contains(err.Error(), "left as it was") {
			t.Errorf("#%d: %v\n%s", pr, err, got)
		}
	}
}

func TestAcceptChangesOnlyTheHash(t *testing.T) {
	const entry = "changes:\n  - pr: 1\n    text: {ja: a, en: a}\n"
	for _, c := range []struct{ before, lang, after string }{
		{"    kinds: [bug]\n", "", "    based_on: \"0000abcd\"\n    kinds: [bug]\n"},
		{"    based_on: 11111111 # was 11111111\n", "", "    based_on: \"0000abcd\" # was 11111111\n"},
		{"    based_on:\n", "en", "    based_on: {en: \"0000abcd\"}\n"},
		{"    based_on: '11111111'\n", "ja", "    based_on: {ja: \"0000abcd\", en: \"11111111\"}\n"},
		{"    based_on: {ja: 11111111, en: 11111111}\n", "", "    based_on: {ja: \"0000abcd\", en: \"0000abcd\"}\n"},
		{"    based_on:\n      ja: 11111111\n", "en", "    based_on:\n      ja: 11111111\n      en: \"0000abcd\"\n"},
		{"    based_on: 0000ABCD\n", "", "    based_on: 0000ABCD\n"},
	} {
		got, err := Edit("g.yaml", []byte(entry+c.before), languages, func(d *Draft) error {
			d.Text(0).Accept("0000abcd", strings.Fields(c.lang))
			return nil
		})
		if err != nil || string(got) != entry+c.after {
			t.Errorf("%q: %v\n%s", c.before, err, got)
		}
	}
}

func officialChanges(text string) []*kb.Change {
	release := kb.OfficialRelease{Version: storage.Version, Entries: []kb.Official{
		{PR: 901, Text: text, Kinds: []kb.Kind{kb.KindBug}, Author: "ren", Urgent: true},
		{PR: 902, Text: text, Component: text},
		{Text: text},
	}}
	upstream := map[string]*kb.Upstream{"demo": {Releases: []kb.OfficialRelease{release}}}
	return kb.Join(languages, []kb.ProjectInfo{{ID: "demo"}}, upstream, kb.Content{}).Projects[0].Releases[0].Changes
}

func addStubs(text string) func(*Draft) error {
	return func(d *Draft) error {
		_, _, err := d.AddStubs(officialChanges(text), StubOptions{Credit: Signed("aoi"), Languages: languages, Facts: true})
		return err
	}
}

func tidy(d *Draft) error {
	d.Tidy()
	return nil
}

func TestTidyUndoesNewWhateverUpstreamWrote(t *testing.T) {
	guides := []string{tidyGuide, "by: [ren]\n", "changes:\r\n- pr: 1\r\n  notes:\r\n  - ja: |\r\n      #> not a quote\r\n\r\n# end\r\n"}
	property.Check(t, func(t *rapid.T) {
		before := rapid.SampledFrom(guides).Draw(t, "guide")
		stubbed, err := Edit("g.yaml", []byte(before), languages, addStubs(awkwardText.Draw(t, "official")))
		if err != nil || !strings.Contains(string(stubbed), "pr: 902") {
			t.Fatalf("%v\n%s", err, stubbed)
		}
		if after, err := Edit("g.yaml", stubbed, languages, tidy); err != nil || string(after) != before {
			t.Fatalf("%v\n%s\nbecame\n%s", err, stubbed, after)
		}
	})
}

func TestWritersAtOnceLoseNothing(t *testing.T) {
	root := t.TempDir()
	var writers errgroup.Group
	for i := range 12 {
		writers.Go(func() error { return Update(root, storage, languages, &File{}, noteOn(1, fmt.Sprint("note ", i))) })
	}
	err := writers.Wait()
	data, _ := os.ReadFile(filepath.Join(root, storage.Path()))
	left, _ := os.ReadDir(filepath.Join(root, filepath.Dir(storage.Path())))
	if err != nil || len(mustParse(t, string(data)).Changes[0].Notes) != 12 || len(left) != 1 {
		t.Errorf("%v, files %v\n%s", err, left, data)
	}
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	for _, link := range []string{"content", "content/demo/1.20", storage.Path(), ".cache", lockFile} {
		root := t.TempDir()
		testenv.WriteFiles(t, root, map[string]string{"other/" + storage.Path(): "by: [ren]\n", "other/.cache/a": ""})
		_ = os.MkdirAll(filepath.Dir(filepath.Join(root, link)), 0o755)
		target, _ := filepath.Rel(filepath.Dir(link), filepath.Join("other", link))
		if err := os.Symlink(target, filepath.Join(root, link)); err != nil {
			t.Skip(err)
		}
		err := Update(root, storage, languages, &File{}, noteOn(1, "a"))
		if data, _ := os.ReadFile(filepath.Join(root, "other", storage.Path())); err == nil || string(data) != "by: [ren]\n" {
			t.Errorf("%s: error %v, target %q", link, err, data)
		}
	}
}

// FuzzEdit holds that reading never fails without a located finding, and that whatever reads
// cleanly can be written anew and edited.
func FuzzEdit(f *testing.F) {
	f.Add([]byte(tidyGuide))
	for _, fixture := range noteFixtures(f) {
		f.Add(fixture.Data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, findings := Parse("g.yaml", data, languages)
		for _, finding := range findings {
			if finding.Line < 1 || finding.Suggestion == "" {
				t.Fatalf("a finding lacks its line or fix: %#v", finding)
			}
		}
		if findings != nil {
			return
		}
		if written, err := Marshal("g.yaml", file, languages); err != nil {
			t.Fatalf("%v\n%s", err, written)
		}
		plain := !bytes.ContainsAny(data, "&*{[?\"'\t") && !bytes.Contains(data, []byte("skip"))
		if _, err := Edit("g.yaml", data, languages, noteOn(2, "a")); err != nil && plain {
			t.Fatalf("a plain guide takes no note: %v", err)
		}
		accept := func(d *Draft) error {
			for i := range d.File.Changes {
				d.Text(i).Accept("0000abcd", nil)
			}
			return nil
		}
		for _, edit := range []func(*Draft) error{noteOn(2, "a"), addStubs("a"), accept, tidy} {
			edited, err := Edit("g.yaml", data, languages, edit)
			if _, findings := Parse("g.yaml", edited, languages); err == nil && findings != nil {
				t.Fatalf("an edit broke the guide: %v", findings)
			}
		}
	})
}

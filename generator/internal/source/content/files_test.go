package content

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

const noteStem = "content/demo/1.20/notes/2-aoi."

func readNote(t *testing.T, root string) kb.Prose {
	content, findings := ReadAll(os.DirFS(root), []string{"demo"}, languages, nil)
	if findings != nil || len(content.NoteFiles) != 1 {
		t.Fatalf("%d notes, %v", len(content.NoteFiles), findings)
	}
	return content.NoteFiles[0].Text
}

func TestRevisingANoteFileKeepsWhatPeopleWroteInIt(t *testing.T) {
	const (
		before      = "---\n# Reread in May.\ndate: 2025/5/7 # the meetup\nby:\n  - bot # the first draft\norigin: model # for now\n---\n古い\n"
		after       = "---\n# Reread in May.\ndate: 2025/5/7 # the meetup\n# the first draft\nby: [ren]\norigin: human # for now\npaired: {ja: \"HASH\"}\n---\n新しい\n"
		translation = "---\nignore: [glossary] # on purpose\n---\n\nOld.\n\n"
		paired      = "---\nignore: [glossary] # on purpose\npaired: {en: \"HASH\"}\n---\n\nOld.\n\n"
	)
	for _, saved := range []func(string) string{strings.Clone, func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") }} {
		root := t.TempDir()
		testenv.WriteFiles(t, root, map[string]string{noteStem + "ja.md": saved(before), noteStem + "en.md": saved(translation)})
		_, err := Revise(root, languages, []Revision{{Of: readNote(t, root), Lang: "ja", Text: "新しい", Credit: Signed("ren"), Pair: true}})
		for name, want := range map[string]string{
			"ja.md": strings.Replace(after, "HASH", kb.HashOf("新しい"), 1), "en.md": strings.Replace(paired, "HASH", kb.HashOf("Old."), 1),
		} {
			if got, _ := os.ReadFile(filepath.Join(root, noteStem+name)); err != nil || string(got) != saved(want) {
				t.Errorf("%v\n%s", err, got)
			}
		}
	}
}

// A folder in the place of a file's temporary copy stops the run at that file, as a kill would.
func TestAnInterruptedRevisionLeavesNoTextWithoutItsCredit(t *testing.T) {
	for _, translation := range []string{"Mind it.\n", "---\npaired: {en: \"00000000\"}\n---\nMind it.\n"} {
		for _, stopAt := range languages {
			root, obstacle := t.TempDir(), "content/demo/1.20/notes/.2-aoi."+stopAt+".md.new"
			testenv.WriteFiles(t, root, map[string]string{noteStem + "en.md": translation, obstacle + "/x": ""})
			revise := func() error {
				_, err := Revise(root, languages, []Revision{{Of: readNote(t, root), Lang: "ja", Text: "注意", Credit: byEngine, Pair: true}})
				return err
			}
			err := revise()
			if ja, has := readNote(t, root)["ja"]; err == nil || has && !byEngine.IsOf(ja) {
				t.Errorf("stopped at %s: %v, %+v", stopAt, err, ja)
			}
			_ = os.RemoveAll(filepath.Join(root, obstacle))
			err = revise()
			if note := readNote(t, root); err != nil || !byEngine.IsOf(note["ja"]) || note["ja"].Behind || !note["en"].Paired {
				t.Errorf("run again after %s: %v, %+v", stopAt, err, note)
			}
		}
	}
}

func TestANoteFileThatChangedMeanwhileIsLeftAlone(t *testing.T) {
	root := t.TempDir()
	testenv.WriteFiles(t, root, map[string]string{noteStem + "en.md": "Mind it.\n"})
	read := readNote(t, root)
	testenv.WriteFiles(t, root, map[string]string{noteStem + "ja.md": "人の訳\n"})
	_, err := Revise(root, languages, []Revision{{Of: read, Lang: "ja", Text: "注意", Credit: byEngine}})
	if got := readNote(t, root)["ja"].Markdown; err == nil || got != "人の訳" {
		t.Errorf("%v, %q", err, got)
	}
}

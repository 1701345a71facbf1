package search_test

import (
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/enpitsu-kb/enpitsu/index"
)

// changedFiles counts the files of after that before lacks or holds otherwise, and all files of after.
func changedFiles(t *testing.T, before, after string) (changed, total int) {
	check(t, fs.WalkDir(os.DirFS(after), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		old, _ := fs.ReadFile(os.DirFS(before), name)
		now, err := fs.ReadFile(os.DirFS(after), name)
		if total++; string(old) != string(now) {
			changed++
		}
		return err
	}))
	return changed, total
}

// testStability adds a note. That two exports of one corpus are the same is part of e2e's test of two builds.
func (r *realSite) testStability(t *testing.T) {
	noted := r.corpus
	noted.Documents = slices.Clone(noted.Documents)
	doc := &noted.Documents[len(noted.Documents)/3]
	doc.Passages = append(slices.Clip(doc.Passages),
		index.Passage{Source: index.Note, Lang: "en", Text: "Drain each node before you upgrade the kubelet."},
		index.Passage{Source: index.Note, Lang: "ja", Text: "kubeletを更新する前にノードを空にしてください。"})
	changed, total := changedFiles(t, r.export, export(t, noted))
	t.Logf("one note in two languages changes %d of %d files", changed, total)
	if changed == 0 || changed > 40 {
		t.Error("a note should change its block, the manifest and no more than a shard or a group of the glossary for each of its terms")
	}
}

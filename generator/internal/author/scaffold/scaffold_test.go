package scaffold

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

func TestWorkflowsAreThisRepositorys(t *testing.T) {
	files, err := Files(nil)
	if err != nil {
		t.Fatal(err)
	}
	checkout := os.DirFS(testenv.Root(t))
	err = fs.WalkDir(checkout, ".github", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ".github/workflows/ci.yml" || name == ".github/workflows/release.yml" {
			return err
		}
		ours, err := fs.ReadFile(checkout, name)
		if !bytes.Equal(ours, files[name]) {
			t.Errorf("init's %s differs; run go generate ./generator/internal/author/scaffold", name)
		}
		delete(files, name)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name := range files {
		if strings.HasPrefix(name, ".github/") {
			t.Errorf("only init has %s; run go generate ./generator/internal/author/scaffold", name)
		}
	}
}

package upstream

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// slowClone takes longer over one file than git.Runner waits for a finished git's pipes.
type slowClone struct {
	repository
	slowFile string
}

func (c slowClone) read(ref string, files []treeEntry, use func(treeEntry, []byte) error) error {
	return c.repository.read(ref, files, func(file treeEntry, data []byte) error {
		if file.path == c.slowFile {
			time.Sleep(1500 * time.Millisecond)
		}
		return use(file, data)
	})
}

func TestALargeRepositoryIsReadWholeHoweverLongAFileTakes(t *testing.T) {
	const releases, entriesEach = 100, 100
	repo, files := newUpstream(t), map[string]string{}
	for minor := range releases {
		var text strings.Builder
		for n := range entriesEach {
			fmt.Fprintf(&text, "- Added widget %d to the list of all the widgets that there are. (#%d)\n", n, 1+minor*entriesEach+n)
		}
		files[fmt.Sprintf("log/1.%d.md", minor)] = "## Feature\n" + text.String()
	}
	root := repo.site(repo.commit(files))
	if got := mustSync(t, root, Options{}).Projects[0].Changes(); got != releases*entriesEach {
		t.Errorf("read %d entries", got)
	}

	// The last files fit into the pipe, so git ends while the one before them is still being parsed.
	source := &readConfig(t, root).Projects[0].Sources[0]
	fetched, err := openClone(t.Context(), root, t.TempDir(), *source, DefaultTimeout)
	if err != nil {
		t.Fatal(err)
	}
	j := &job{source: source}
	readRepository(slowClone{fetched, "log/1.97.md"}, []*job{j}, false)
	if j.findings != nil || len(j.readings[0].result.Releases) != releases {
		t.Errorf("read %d releases: %v", len(j.readings[0].result.Releases), j.findings)
	}
}

package upstream

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

func gateList(names ...string) map[string]string {
	var list strings.Builder
	for _, name := range names {
		fmt.Fprintf(&list, "- {name: %s, versionedSpecs: [{version: '1.1', preRelease: Alpha}]}\n", name)
	}
	return map[string]string{"gates.yaml": list.String()}
}

func siteWith(t *testing.T, sources string) string {
	root := t.TempDir()
	testenv.WriteFiles(t, root, map[string]string{config.FileName: "title: T\nlanguages: [en]\nprojects:\n- id: p\n  sources:\n" + sources})
	return root
}

func TestARepositoryIsFetchedOnceAndItsEditionsKeptAsDifferences(t *testing.T) {
	repo := newUpstream(t)
	for i, gates := range [][]string{{"Early"}, {"Early", "Stays"}, {"Stays", "Late"}, {"Stays", "Late"}} {
		files := gateList(gates...)
		files[fmt.Sprintf("log/1.%d.md", i+2)] = changelog
		repo.commit(files)
		repo.git("branch", fmt.Sprint("release-1.", i+1))
	}
	repo.git("branch", "release-1.3-old")
	root := siteWith(t, fmt.Sprintf(`  - {format: krel-markdown, git: %[1]q, ref: main, paths: [log/*]}
  - {format: feature-gates, git: %[1]q, ref: "release-{release}", releases: 1.2.., paths: [gates.yaml]}
`, repo.dir))
	trace := filepath.Join(t.TempDir(), "trace")
	t.Setenv("GIT_TRACE", trace)
	project := mustSync(t, root, Options{}).Projects[0]

	if n := strings.Count(readFile(t, "", trace), "built-in: git fetch "); n != 2 {
		t.Errorf("git fetched %d times, not once for the commits and once for the files", n)
	}
	var got []string
	for _, item := range project.Records[0].Items {
		for _, listing := range item.Listings {
			got = append(got, fmt.Sprint(item.Name, " ", listing.Release, " ", !listing.Absent))
		}
	}
	if want := []string{"Early 1.2 true", "Early 1.3 false", "Late 1.3 true", "Stays 1.2 true"}; !slices.Equal(got, want) || len(project.Records[0].Editions) != 3 {
		t.Errorf("got %q in %d editions", got, len(project.Records[0].Editions))
	}
	if got := leftOut(project, reasonNoBranch); !slices.Equal(got, []string{"owner/repo@release-1.5"}) {
		t.Errorf("reported as missing: %q", got)
	}
}

func TestMovingAPinForgetsNothing(t *testing.T) {
	for style, source := range map[string]string{
		"flow":  "  - {format: feature-gates, git: %q, ref: %s, paths: [gates.yaml]}\n",
		"block": "  - format: feature-gates\r\n    git: %q\r\n    ref: %s # the pin\r\n    paths: [gates.yaml]\r\n",
	} {
		repo := newUpstream(t)
		root := siteWith(t, fmt.Sprintf(source, repo.dir, repo.commit(gateList("First", "Second"))))
		for i, next := range [][]string{{"Second", "Third"}, {"Second", "Third", "Fourth"}, {"Fourth"}} {
			repo.commit(gateList(next...))
			if moved := mustSync(t, root, Options{Update: true}).Moved; len(moved) != 1 || moved[0].Kept != []int{1, 0, 2}[i] {
				t.Fatalf("%s, move %d: %+v", style, i, moved)
			}
		}
		updated := readFile(t, root, CacheFile)
		if err := os.RemoveAll(filepath.Join(root, cache.Dir)); err != nil {
			t.Fatal(err)
		}
		project := mustSync(t, root, Options{}).Projects[0]
		cfg, _ := config.Read(os.DirFS(root))
		if len(project.Gates) != 4 || len(project.LeftOut) > 0 || len(cfg.Projects[0].Sources[0].Earlier) != 2 || readFile(t, root, CacheFile) != updated {
			t.Errorf("%s: a fresh sync gives %+v from\n%s", style, project, readFile(t, root, config.FileName))
		}
	}
}

func TestASourceOfSeveralReleasesSaysWhichOneFails(t *testing.T) {
	repo := newUpstream(t)
	repo.commit(nil)
	repo.git("branch", "release-1.1")
	for source, want := range map[string]string{
		`ref: "release-{release}", releases: 1.1..`:    "at release-1.1: no file matches gates.yaml",
		`ref: "release-{release}"`:                     "go together",
		`ref: main, releases: 1.1..`:                   "go together",
		`ref: "release-{release}", releases: 1.3..1.1`: "is not a run of minor releases",
		`ref: main, earlier: [--upload-pack=x]`:        "earlier takes the former pins",
	} {
		root := siteWith(t, fmt.Sprintf("  - {format: feature-gates, git: %q, %s, paths: [gates.yaml]}\n", repo.dir, source))
		if _, err := Sync(t.Context(), root, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", source, err)
		}
	}
}

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/weight"
)

func TestEachReleasePageHoldsThePublishedEntriesAndNoOthers(t *testing.T) {
	t.Parallel()
	s, mirror := fullSite(t), testenv.Shared(t, "upstream")
	final := publishedPRs(t)
	for minor := 14; minor <= 37; minor++ {
		name := fmt.Sprintf("kubernetes/sig-release/releases/release-1.%d/release-notes/release-notes-draft.json", minor)
		if minor < 20 {
			name = fmt.Sprintf("kubernetes-sigs/release-notes/src/assets/release-notes-1.%d.0.json", minor)
		} else if minor == 20 {
			name = strings.Replace(name, "/release-notes/", "/", 1)
		}
		data, err := os.ReadFile(filepath.Join(mirror, name))
		must(t, err)
		var entries map[string]struct {
			PR       int  `json:"pr_number"`
			Withheld bool `json:"do_not_publish"`
			Mapped   bool `json:"is_mapped"`
			Text     string
		}
		must(t, json.Unmarshal(data, &entries))
		for _, lang := range []string{"ja", "en"} {
			shown := scanPage(t, name, s.read(fmt.Sprintf("public/%s/kubernetes/1.%d/index.html", lang, minor))).changes
			for _, entry := range entries {
				id := fmt.Sprintf("kubernetes/1.%d/%d", minor, entry.PR)
				at := slices.Index(shown, id)
				mayBePlaceholder := entry.Text != "" && len(strings.Fields(entry.Text)) <= 3
				switch published := !entry.Withheld || entry.Mapped; {
				case published && at >= 0:
					shown = slices.Delete(shown, at, at+1)
				case published && !mayBePlaceholder:
					t.Errorf("%s is missing in %s", id, lang)
				}
			}
			for _, id := range shown { // the published changelog adds some, and it or a guide may add one that has no PR
				if key := path.Base(id); strings.Trim(key, "0123456789") == "" && !slices.Contains(final[fmt.Sprintf("1.%d.0", minor)], key) {
					t.Errorf("%s is shown in %s, but not published", id, lang)
				}
			}
		}
	}
}

func TestTheCommittedContentChecksClean(t *testing.T) {
	t.Parallel()
	s := fullSite(t)
	s.run("check", "--strict")
	s.run("tidy", "--check")
}

func TestPagesStayLight(t *testing.T) {
	t.Parallel()
	public := os.DirFS(fullSite(t).path("public"))
	for pages, limit := range map[string]int{weight.GuidePages: 60_000, weight.ReleasePages: 200_000} {
		name, size, err := weight.Heaviest(public, pages)
		must(t, err)
		if size > limit {
			t.Errorf("%s is %d bytes gzipped with its assets, over %d", name, size, limit)
		}
	}
}

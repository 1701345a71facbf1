package upstream

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

func syncMirror(t *testing.T, siteYAML string) []ProjectReport {
	t.Helper()
	root := t.TempDir()
	testenv.WriteFiles(t, root, map[string]string{config.FileName: siteYAML})
	report, err := Sync(t.Context(), root, Options{Mirror: testenv.Shared(t, "upstream")})
	if err != nil {
		t.Fatal(err)
	}
	return report.Projects
}

func leftOut(p ProjectReport, words string) (names []string) {
	for _, group := range slices.Concat(p.Losses, p.LeftOut) {
		for _, item := range group.Items {
			if strings.Contains(group.Reason, words) {
				names = append(names, item.What)
			}
		}
	}
	return names
}

// The expected figures were counted from the mirror's files apart from these readers.
func TestCommittedSourcesGiveEveryPublishedEntry(t *testing.T) {
	root := testenv.SyncedSite(t)
	siteYAML, err := os.ReadFile(filepath.Join(root, config.FileName))
	site, findings := config.Read(os.DirFS(root))
	if err := errors.Join(err, findings.Err()); err != nil {
		t.Fatal(err)
	}
	synced, findings := Load(root, site, nil)
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	completed, clusterAPI := synced.Projects["kubernetes"], ProjectReport{Upstream: *synced.Projects["cluster-api"]}
	withoutChangelog := regexp.MustCompile(`(?m)^ +- format: krel-markdown\n(?: {8}.*\n)+`).ReplaceAllString(string(siteYAML), "")
	kubernetes := syncMirror(t, withoutChangelog)[0]
	patches, lateNotes := 0, 0
	for _, release := range completed.Releases {
		if release.Version.IsPatch() {
			patches++
		}
		for _, entry := range release.Entries {
			if release.Version.String() == "1.20" && entry.Urgent && (entry.PR == 95856 || entry.PR == 91824) {
				lateNotes++
			}
		}
	}

	var minors []int
	got := map[string]int{}
	placeholders := leftOut(kubernetes, "NONE")
	for _, release := range kubernetes.Releases {
		if release.Source.License != "Apache-2.0" || !strings.HasPrefix(release.Source.URL, "https://github.com/") {
			t.Errorf("%s has the source %+v", release.Version, release.Source)
		}
		published := len(release.Entries)
		for _, item := range placeholders {
			if strings.HasPrefix(item, release.Version.String()+" ") {
				published++
			}
		}
		minors = append(minors, published)
		tally(t, release, got)
	}
	if want := []int{
		242, 292, 309, 309, 358, 388, 302, 277, 345, 302, 314, 220,
		218, 325, 290, 274, 248, 305, 292, 249, 325, 243, 346, 385,
	}; !slices.Equal(minors, want) {
		t.Errorf("1.14 to 1.37 publish %v entries, want %v", minors, want)
	}
	for _, c := range []struct {
		what      string
		got, want int
	}{
		{"placeholders", len(placeholders), 9},
		{"urgent entries", got["urgent"], 186},
		{"entries on EndpointSlice", got["EndpointSlice"], 104},
		{"patch releases", patches, 250},
		{"urgent notes that the draft of 1.20 lacks", lateNotes, 2},
		{"KEPs", len(kubernetes.KEPs), 656 - 6}, // the template, four numbered 0 and a second 2133
		{"gate pages", len(kubernetes.Gates), 465},
		{"references: gates, APIs, metrics, and the flags and the settings of five programs", len(kubernetes.Records), 3 + 5 + 5},
		{"the gate pages' last release", kubernetes.Gates[0].Source.Through.Minor, 36},
		{"API versions", len(kubernetes.APIs), 86 - 1}, // one is listed twice
		{"Cluster API releases", len(clusterAPI.Releases), 98},
		{"Cluster API releases without a date", len(lists.Where(clusterAPI.Releases, func(r kb.OfficialRelease) bool { return knownDates(&clusterAPI.Upstream)[r.Version] == "" })), 0},
		{"Cluster API entries", clusterAPI.Changes(), 2690 + 2}, // two go on after their PR number
	} {
		if c.got != c.want {
			t.Errorf("%s: %d, want %d", c.what, c.got, c.want)
		}
	}
}

func TestRealMarkdownChangelogs(t *testing.T) {
	projects := syncMirror(t, `
title: Test
languages: [en]
projects:
  - id: json
    sources: [{format: krel-json, git: kubernetes/sig-release, ref: main, paths: ["**/release-1.23/**/*.json"]}]
  - id: markdown
    sources: [{format: krel-markdown, git: kubernetes/sig-release, ref: main, paths: ["**/release-1.23/**/*.md"]}]
  - id: provisioner
    sources: [{format: krel-markdown, git: kubernetes-csi/external-provisioner, ref: main, paths: ["CHANGELOG/*-[2-6].*.md"]}]
`)
	words := func(p ProjectReport) (texts []string) {
		entries := p.Releases[0].Entries
		slices.SortFunc(entries, func(a, b kb.Official) int { return a.PR - b.PR })
		for _, entry := range entries {
			texts = append(texts, entry.Author+" "+strings.Join(strings.Fields(strings.ToLower(entry.Text)), " "))
		}
		return texts
	}
	if !slices.Equal(words(projects[0]), words(projects[1])) {
		t.Error("1.23 reads differently from its JSON and from its Markdown")
	}

	provisioner := projects[2]
	var withoutPR []string
	for _, release := range provisioner.Releases {
		for _, entry := range release.Entries {
			if entry.PR == 0 {
				withoutPR = append(withoutPR, release.Version.String())
			}
		}
	}
	if len(provisioner.Releases) != 19 || !slices.Equal(withoutPR, []string{"2.2", "6.0"}) {
		t.Errorf("external-provisioner: %d releases, entries without a PR in %v", len(provisioner.Releases), withoutPR)
	}
}

// tally counts some sorts of entry, and fails on one that still has the markup of its file.
func tally(t *testing.T, release kb.OfficialRelease, got map[string]int) {
	for _, entry := range release.Entries {
		if entry.Urgent {
			got["urgent"]++
		}
		if strings.Contains(strings.ToLower(entry.Text), "endpointslice") {
			got["EndpointSlice"]++
		}
		if strings.Contains(entry.Text, "&#35;") || strings.Contains(entry.Text, "<!--") || strings.HasPrefix(entry.Text, "- ") ||
			strings.HasPrefix(entry.Text, "'") || strings.Count(entry.Text, "`")%2 == 1 {
			t.Errorf("%s #%d is not clean: %q", release.Version, entry.PR, entry.Text)
		}
	}
}

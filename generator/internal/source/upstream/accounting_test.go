package upstream

import (
	"index/suffixarray"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// changelogs are the mirror's Markdown changelogs, each a project of its own.
var changelogs = []struct{ repo, format, paths string }{
	{"kubernetes/kubernetes", "krel-markdown", "CHANGELOG/*.md"},
	{"kubernetes/sig-release", "krel-markdown", "releases/**/*.md"},
	{"kubernetes-csi/external-provisioner", "krel-markdown", "CHANGELOG/*.md"},
	{"kubernetes-sigs/cluster-api", "cluster-api", "CHANGELOG/v*.md"},
	{"etcd-io/etcd", "changelog", "CHANGELOG/*.md"},
	{"antrea-io/antrea", "changelog", "CHANGELOG/*.md"},
	{"prometheus/prometheus", "changelog", "CHANGELOG.md"},
}

var (
	listItem = regexp.MustCompile(`(?m)^[ \t]*(?:[-*+]|\d+\.)[\pZ\t]+(\S.*)$`)
	// credits are what a reader takes out of a text or adds to it: addresses, numbers, handles and SIGs.
	credits = regexp.MustCompile(`\]\([^()\s]*\)|\]\[[^\]]*\]|https?://[^\s)]+|#\d+|&#35;\d*|@[\w-]+|\[SIG [^\]]*\]|\[sig/[^\]]*\]`)
)

// lettersOf is what is left of a text whatever is done to its credits and its Markdown.
func lettersOf(text string) string { return kb.WithoutPunctuation(credits.ReplaceAllString(text, " ")) }

// eachMirrorFile reads the files of a source one by one.
func eachMirrorFile(t *testing.T, repo, reader, paths string, use func(name, text string, result *format.Result)) {
	t.Helper()
	fsys := os.DirFS(filepath.Join(testenv.Shared(t, "upstream"), repo))
	names, err := doublestar.Glob(fsys, paths)
	if err != nil || len(names) == 0 {
		t.Fatalf("%s has no %s: %v", repo, paths, err)
	}
	for _, name := range names {
		data, _ := fs.ReadFile(fsys, name)
		result, err := format.Read(config.SourceFormat(reader), format.File{Path: name, Data: data, Repo: "https://github.com/" + repo})
		if err == nil {
			err = result.SettleReleases().Err()
		}
		if err != nil {
			t.Errorf("%s/%s: %v", repo, name, err)
			continue
		}
		use(name, strings.ReplaceAll(string(data), "\r", ""), result)
	}
}

func TestEveryListItemIsAnEntryOrInASectionOrReported(t *testing.T) {
	for _, source := range changelogs {
		items := 0
		eachMirrorFile(t, source.repo, source.format, source.paths, func(name, text string, result *format.Result) {
			var kept strings.Builder
			for _, release := range result.Releases {
				for _, entry := range release.Entries {
					kept.WriteString(lettersOf(entry.Text))
				}
				for _, section := range release.Sections {
					kept.WriteString(lettersOf(section.Text))
				}
			}
			for _, omission := range result.LeftOut {
				kept.WriteString(lettersOf(omission.Text))
			}
			index := suffixarray.New([]byte(kept.String()))
			for _, m := range listItem.FindAllStringSubmatch(text, -1) {
				// The start of an item finds it; its end may be a credit in any state of repair.
				const enough = 60
				opening, _, _ := strings.Cut(m[1], "([")
				letters := lettersOf(opening)
				if items++; letters != "" && index.Lookup([]byte(letters[:min(len(letters), enough)]), 1) == nil {
					t.Errorf("%s/%s drops %.200q", source.repo, name, m[1])
				}
			}
		})
		t.Logf("%s: %d items", source.repo, items)
	}
}

func TestEveryItemOfTheOtherFormatsIsKeptOrReported(t *testing.T) {
	for _, source := range []struct{ repo, format, paths, item string }{
		{"kubernetes/sig-release", "krel-json", "releases/**/*.json", `"pr_number":`},
		{"kubernetes-sigs/release-notes", "krel-json", "src/assets/*[0-9].[0-9].json", `"pr_number":`},
		{"kubernetes/kubernetes@release-1.36", "feature-gates", "**/*.yaml", `versionedSpecs:`},
		{"FairwindsOps/pluto", "api-versions", "versions.yaml", `- version:`},
		{"kubernetes/enhancements", "kep", "keps/**/kep.yaml", `^`},
		{"endoflife-date/release-data", "release-dates", "releases/*.json", `"date":`},
		{"endoflife-date/endoflife.date", "support", "products/*.md", `- releaseCycle:`},
		{"kubernetes-sigs/cve-feed-osv", "osv", "vulns/*.json", `^`},
		{"golang/vulndb", "osv", "data/osv/*.json", `^`},
	} {
		eachMirrorFile(t, source.repo, source.format, source.paths, func(name, text string, r *format.Result) {
			got := len(r.LeftOut) + len(r.Gates) + len(r.APIs) + len(r.KEPs) + len(r.Dates) + len(r.Advisories)
			for _, release := range r.Releases {
				got += len(release.Entries)
			}
			for _, support := range r.Support {
				got += len(support.Cycles)
			}
			prerelease := len(r.LeftOut) == 1 && strings.HasPrefix(r.LeftOut[0].Reason, "prereleases")
			if want := len(regexp.MustCompile(source.item).FindAllString(text, -1)); got != want && !prerelease {
				t.Errorf("%s/%s has %d items, and %d are accounted for", source.repo, name, want, got)
			}
		})
	}
}

func TestOrdinaryChangelogsGiveTheirItemsAndPRs(t *testing.T) {
	outerItem := regexp.MustCompile(`(?m)^ ?[-*][\pZ\t].*(?:\n  +\S.*)*`)
	for _, source := range changelogs {
		if source.format != "changelog" {
			continue
		}
		// A PR is a link to one, or a number that closes an item.
		pr := regexp.MustCompile(path.Base(source.repo) + `/pull/(\d+)|(?m) #(\d+)(?:,? #\d+)*\.?$`)
		var items, entries, prs, found int
		eachMirrorFile(t, source.repo, source.format, source.paths, func(_, text string, result *format.Result) {
			read, n := prsRead(result)
			entries += n
			for _, item := range outerItem.FindAllString(text, -1) {
				items++
				for _, m := range pr.FindAllStringSubmatch(item, -1) {
					if prs++; read[m[1]+m[2]] {
						found++
					}
				}
			}
		})
		t.Logf("%s: %d entries of %d items; %d of %d PRs", source.repo, entries, items, found, prs)
		if 100*entries < 98*items || 100*entries > 102*items || 100*found < 98*prs || prs == 0 {
			t.Errorf("%s is read too loosely", source.repo)
		}
	}
}

func prsRead(result *format.Result) (prs map[string]bool, entries int) {
	prs = map[string]bool{}
	for _, release := range result.Releases {
		for _, entry := range release.Entries {
			entries++
			for _, n := range append(entry.Also, entry.PR) {
				prs[strconv.Itoa(n)] = true
			}
		}
	}
	return prs, entries
}

// Package format reads upstream's files into the model, one reader per format.
//
// A reader is a plain function of one file. It repairs what it can, and what it leaves
// out it reports with a reason. docs/configuration.md describes each format.
package format

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// File is one file of an upstream repository.
type File struct {
	Path     string // slash-separated, from the repository's top
	Data     []byte
	Source   kb.Source
	Settings config.Source
	Repo     string     // the project's, to which its PR numbers refer
	Language string     // of the project's official text
	Release  kb.Version // for a source that is read once for each release

	label string // for a text that is no file, in place of its Name
}

// Name is how messages speak of the file.
func (f File) Name() string { return cmp.Or(f.label, path.Join(f.Source.Name, f.Path)) }

// repoNames are those of the project's repository, in small letters and without the owner, who may have changed.
func (f File) repoNames() []string {
	return []string{strings.ToLower(path.Base(f.Repo)), strings.ToLower(path.Base(f.Source.Name))}
}

// Result is what one file holds.
type Result struct {
	kb.Upstream
	LeftOut []Omission

	claims  []*claim   // until SettleReleases
	posts   []postFile // until SettlePosts
	readmes []readme   // until JoinSummaries
}

// maxEntryBytes is more than ten times the longest real entry.
const maxEntryBytes = 64 << 10

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var readers = map[config.SourceFormat]func(File, *Result) error{
	"krel-json":     readKrelJSON,
	"krel-markdown": readKrelMarkdown,
	"cluster-api":   readClusterAPI,
	"changelog":     readChangelog,
	"entries":       readEntries,
	"tags":          readTags,
	"release-dates": readReleaseDates,
	"support":       readSupport,
	"osv":           readOSV,
	"kep":           readKEP,
	"blog":          readPost,
	"feature-gates": readFeatureGates,
	"api-versions":  readAPIVersions,
	"gate-pages":    readGatePage,
	"openapi":       readOpenAPI,
	"flag-pages":    readFlagPage,
	"metrics-page":  readMetricsPage,

	"github-releases":  readGitHubReleases,
	"config-reference": readConfigReference,
}

// Read reads one file in the given format.
func Read(format config.SourceFormat, file File) (*Result, error) {
	read := readers[format]
	if read == nil {
		return nil, fmt.Errorf("no reader for the format %q", format)
	}
	if !utf8.Valid(file.Data) {
		return nil, errors.New("the file is not UTF-8")
	}
	file.Data = []byte(lineEnds.Replace(strings.TrimPrefix(string(file.Data), "\uFEFF")))
	result := &Result{}
	if err := read(file, result); err != nil {
		return nil, err
	}
	result.placeOmissions(file, 0)
	return result, nil
}

// placeOmissions names the file in each omission from an index on that has none yet.
func (r *Result) placeOmissions(file File, from int) {
	for i := from; i < len(r.LeftOut); i++ {
		r.LeftOut[i].File = cmp.Or(r.LeftOut[i].File, file.Name())
	}
}

// Add appends what another file holds.
func (r *Result) Add(more *Result) {
	r.Releases = append(r.Releases, more.Releases...)
	r.KEPs = append(r.KEPs, more.KEPs...)
	r.Gates = append(r.Gates, more.Gates...)
	r.APIs = append(r.APIs, more.APIs...)
	r.Records = append(r.Records, more.Records...)
	r.Dates = append(r.Dates, more.Dates...)
	r.Support = append(r.Support, more.Support...)
	r.Advisories = append(r.Advisories, more.Advisories...)
	r.claims = append(r.claims, more.claims...)
	r.posts = append(r.posts, more.posts...)
	r.readmes = append(r.readmes, more.readmes...)
	r.LeftOut = append(r.LeftOut, more.LeftOut...)
}

// addEntry cleans an entry's text and adds it to the release, unless it says nothing.
func (r *Result) addEntry(release *kb.OfficialRelease, entry kb.Official) {
	entry.Urgent = entry.Urgent || saysActionRequired(entry.Text)
	if entry.Text = cleanText(entry.Text); isPlaceholder(entry.Text) {
		r.leaveOutText(reasonPlaceholder, entryName(release.Version, entry.PR), entry.Text)
		return
	}
	release.Entries = append(release.Entries, entry)
}

func entryName(v kb.Version, pr int) string {
	if pr == 0 {
		return releaseName(v)
	}
	return fmt.Sprintf("%s #%d", releaseName(v), pr)
}

// number reads digits that a pattern has already matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

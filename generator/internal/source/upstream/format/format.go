// Package format reads upstream's files into the model, one reader per format.
//
// A reader is a plain function of one file. It repairs what it can, and what it leaves
// out it reports with a reason. docs/configuration.md describes each format.
package format

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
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
}

// Result is what one file holds.
type Result struct {
	kb.Upstream
	LeftOut []Omission

	posts   []postFile // until SettlePosts
	readmes []readme   // until JoinSummaries
}

// Omission is something that was read and not kept.
type Omission struct {
	Reason string // the same words for everything left out alike
	What   string
	Text   string // of a changelog, the Markdown that is left out
}

// Reasons that several readers share.
const (
	reasonUnpublished = "entries marked do_not_publish"
	reasonPlaceholder = `entries that only say "NONE" or the like`
	reasonPrerelease  = "prereleases, which their final release repeats"
	reasonOversized   = "entries longer than 64 KB"
)

const (
	// maxEntryBytes is more than ten times the longest real entry.
	maxEntryBytes = 64 << 10
	// excerptLength is enough of a text to find it by.
	excerptLength = 30
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

var readers = map[config.SourceFormat]func(File, *Result) error{
	"krel-json":     readKrelJSON,
	"krel-markdown": readKrelMarkdown,
	"cluster-api":   readClusterAPI,
	"changelog":     readChangelog,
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
	return result, nil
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
	r.posts = append(r.posts, more.posts...)
	r.readmes = append(r.readmes, more.readmes...)
	r.LeftOut = append(r.LeftOut, more.LeftOut...)
}

func (r *Result) leaveOut(reason, what string) { r.leaveOutText(reason, what, "") }

func (r *Result) leaveOutText(reason, what, text string) {
	r.LeftOut = append(r.LeftOut, Omission{reason, what, text})
}

// Excerpt names a text of a release by its start.
func Excerpt(v kb.Version, text string) string {
	return v.String() + " " + diag.Shorten(strings.Join(strings.Fields(diag.Shorten(text, 2*excerptLength)), " "), excerptLength)
}

// oversized leaves out a text past the limit, before any pattern has to read it.
func (r *Result) oversized(release *kb.OfficialRelease, text string) bool {
	if len(text) > maxEntryBytes {
		r.leaveOutText(reasonOversized, Excerpt(release.Version, text), text)
	}
	return len(text) > maxEntryBytes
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
		return v.String()
	}
	return fmt.Sprintf("%s #%d", v, pr)
}

var versionInText = regexp.MustCompile(`(?i)(\d+\.\d+(?:\.\d+)?)([-.]?(?:alpha|beta|rc|pre)(?:\b|\d))?`)

// lastVersion finds the last release number in a path or heading.
func lastVersion(text string) (v kb.Version, prerelease, ok bool) {
	matches := versionInText.FindAllStringSubmatch(text, -1)
	if len(matches) == 0 {
		return v, false, false
	}
	last := matches[len(matches)-1]
	v, err := kb.ParseVersion(last[1])
	return v, last[2] != "", err == nil && !v.IsZero()
}

// releaseOfFile starts the release that a file's path names. It returns nil for a prerelease.
func (r *Result) releaseOfFile(file File) (*kb.OfficialRelease, error) {
	v, prerelease, ok := lastVersion(file.Path)
	switch {
	case !ok:
		return nil, errors.New("its path names no release such as 1.33; list the file under exclude")
	case prerelease:
		r.leaveOutText(reasonPrerelease, path.Base(file.Path), string(file.Data))
		return nil, nil
	}
	r.Releases = append(r.Releases, kb.OfficialRelease{Version: v, Source: file.Source})
	return &r.Releases[len(r.Releases)-1], nil
}

// maxReleasesInFile is a release a week for twenty years.
const maxReleasesInFile = 1000

// release starts one of a file's several releases, or continues it. The result holds until the next call.
func (r *Result) release(file File, v kb.Version) (*kb.OfficialRelease, error) {
	i := slices.IndexFunc(r.Releases, func(have kb.OfficialRelease) bool { return have.Version == v })
	if i < 0 && len(r.Releases) >= maxReleasesInFile {
		return nil, fmt.Errorf("it holds more than the limit of %d releases", maxReleasesInFile)
	}
	if i < 0 {
		i, r.Releases = len(r.Releases), append(r.Releases, kb.OfficialRelease{Version: v, Source: file.Source})
	}
	return &r.Releases[i], nil
}

// number reads digits that a pattern has already matched.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

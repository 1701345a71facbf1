package format

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// Omission is something that was read and not kept, or perhaps not kept as its writer meant.
type Omission struct {
	Reason string // the same words for everything left out alike
	What   string
	Text   string // of a changelog, the Markdown that is left out
	File   string // with its repository's name before it
	Line   int    // zero for a whole file
	Fix    string // what would mend a possible loss; empty for boilerplate
}

// IsLoss reports whether somebody may miss it.
func (o Omission) IsLoss() bool { return o.Fix != "" }

// Refusal is why a file cannot be read, with the way forward.
type Refusal struct{ Message, Fix string }

func (r Refusal) Error() string { return r.Message }

// Reasons that several readers share.
const (
	reasonUnpublished = "entries marked do_not_publish"
	reasonPlaceholder = `entries that only say "NONE" or the like`
	reasonPrerelease  = "prereleases, which their final release repeats"
	reasonOversized   = "entries longer than 64 KB"
	reasonNoRelease   = "files that name no release"
)

const (
	useEntries   = "write it out for format: entries (see enpitsu schema entries)"
	mendUpstream = "have it corrected upstream and sync --update, or list the file under exclude"

	// excerptLength is enough of a text to find it by.
	excerptLength = 30
)

// leaveOut reports what nobody will miss.
func (r *Result) leaveOut(reason, what string) { r.leaveOutText(reason, what, "") }

func (r *Result) leaveOutText(reason, what, text string) {
	r.LeftOut = append(r.LeftOut, Omission{Reason: reason, What: what, Text: text})
}

// lose reports a possible loss.
func (r *Result) lose(reason, what string, line int, fix string) {
	r.loseText(reason, what, "", line, fix)
}

func (r *Result) loseText(reason, what, text string, line int, fix string) {
	r.LeftOut = append(r.LeftOut, Omission{Reason: reason, What: what, Text: text, Line: line, Fix: fix})
}

// loseRecord reports an item of a record that is broken at its source, at the line that has some words of it.
func (r *Result) loseRecord(file File, reason, what, words string) {
	r.lose(reason, what, lineWith(file, words), mendUpstream)
}

// lineWith returns the first line of a file that holds a text, or its first line.
func lineWith(file File, text string) int {
	return 1 + bytes.Count(file.Data[:max(0, bytes.Index(file.Data, []byte(text)))], []byte("\n"))
}

func (r *Result) loseFile(file File) {
	fix := fmt.Sprintf(`add release_of: {%q: VERSION} or headings: {"Build *": release} to the source, or list the file under exclude`, file.Path)
	r.loseText(reasonNoRelease, "", string(file.Data), 1, fix)
}

// Excerpt names a text of a release by its start.
func Excerpt(v kb.Version, text string) string { return releaseName(v) + " " + startOf(text) }

func releaseName(v kb.Version) string {
	if v.IsZero() {
		return "Unreleased"
	}
	return v.String()
}

func startOf(text string) string {
	return diag.Shorten(strings.Join(strings.Fields(diag.Shorten(text, 2*excerptLength)), " "), excerptLength)
}

// oversized leaves out a text past the limit, before any pattern has to read it.
func (r *Result) oversized(release *kb.OfficialRelease, text string, line int) bool {
	if len(text) > maxEntryBytes {
		r.loseText(reasonOversized, Excerpt(release.Version, text), text, line, "split it, and "+useEntries)
	}
	return len(text) > maxEntryBytes
}

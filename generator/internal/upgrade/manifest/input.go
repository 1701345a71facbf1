package manifest

import (
	"cmp"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on what is read.
const (
	MaxBytes = 64 << 20 // of one file, which holds every object of a cluster with some thousands of workloads
	MaxFiles = 200_000
)

// IgnoreFileName is the name of a file that lists accepted findings. It is kept for package check, and not scanned.
const IgnoreFileName = ".enpitsu-ignore.yaml"

// These are left out of folders: git's data, dependencies, prose and pictures do not show what a cluster uses.
var (
	IgnoredFolders    = []string{".git", "node_modules"}
	IgnoredExtensions = strings.Fields(".md .markdown .rst .adoc .html .pdf .png .jpg .jpeg .gif .webp .avif .bmp .ico .svg .woff .woff2 .ttf .otf .eot .mp4 .webm .ds_store")
)

var unixLines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Input is what was found in the reader's files.
type Input struct {
	Uses        []Use
	Files       int // that were read
	Templates   int // of those, the templates of manifests
	Excluded    int // files and folders that --exclude or git leaves out
	Unchecked   []Unchecked
	Unexplained []Place // enpitsu:ignore comments without a reason
	IgnoreFiles []File

	rules    *Rules
	queries  map[string][]Query // by kind, in lower case
	programs *programs
	wanted   Filter
	hasText  bool
}

// File is a file with its text.
type File struct{ Name, Text string }

// NewInput returns an empty Input that reads by these rules.
func (r *Rules) NewInput(wanted Filter) *Input {
	in := &Input{rules: r, wanted: wanted, queries: map[string][]Query{}, programs: &programs{r.Programs, map[string]owner{}}}
	for _, query := range r.Queries {
		for _, kind := range query.Kinds {
			in.queries[strings.ToLower(kind)] = append(in.queries[strings.ToLower(kind)], query)
		}
	}
	return in
}

// Join returns what several inputs hold together.
func Join(parts []*Input) *Input {
	all := &Input{}
	for _, part := range parts {
		all.Files, all.Templates, all.Excluded = all.Files+part.Files, all.Templates+part.Templates, all.Excluded+part.Excluded
		all.Uses, all.Unchecked = append(all.Uses, part.Uses...), append(all.Unchecked, part.Unchecked...)
		all.Unexplained, all.IgnoreFiles = append(all.Unexplained, part.Unexplained...), append(all.IgnoreFiles, part.IgnoreFiles...)
	}
	return all
}

// Skip notes that a whole file was not checked.
func (in *Input) Skip(name string, why Reason) {
	if why == TooLarge && path.Ext(name) != "" && !hasManifestName(name) { // such as a disk image
		why = NotText
	}
	in.Unchecked = append(in.Unchecked, Unchecked{Place: Place{File: name}, Why: why})
}

func tooLarge(name string) error {
	return fmt.Errorf("%s is larger than %d MiB; check it in parts", name, MaxBytes>>20)
}

// Scan adds a file in UTF-8, or in UTF-16 with a byte order mark. If it fails, it adds nothing, and the Reason goes with the error.
// isNamed says that the reader gave this very file, and not a folder that holds it.
func (in *Input) Scan(name string, content io.Reader, isNamed bool) (Reason, error) {
	limited := &io.LimitedReader{R: content, N: MaxBytes + 1}
	var decoded strings.Builder
	_, err := io.Copy(&decoded, transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	text := decoded.String()
	switch {
	case err != nil:
		return Unreadable, err
	case limited.N == 0:
		return TooLarge, tooLarge(name)
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		return whyNotText(name, text), fmt.Errorf("%s:%d: the file is not UTF-8, nor UTF-16 with a byte order mark", name, firstBadLine(text))
	case path.Base(name) == IgnoreFileName:
		in.IgnoreFiles = append(in.IgnoreFiles, File{name, text})
		return "", nil
	case isNamed && strings.TrimSpace(text) == "":
		in.Skip(name, Empty)
		return "", nil
	case strings.Contains(text, "\r"):
		text = unixLines.Replace(text)
	}
	r := &reader{Input: in, file: name}
	r.readFile(text)
	r.addRevisions()
	slices.SortStableFunc(r.uses, func(a, b Use) int { return cmp.Or(a.Place.Line-b.Place.Line, a.Place.Column-b.Place.Column) })
	in.Uses, in.Unchecked = append(in.Uses, r.uses...), append(in.Unchecked, r.unchecked...)
	if in.Files, in.hasText = in.Files+1, in.hasText || text != ""; r.template {
		in.Templates++
	}
	return "", nil
}

func firstBadLine(text string) (number int) {
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) || strings.Contains(line, "\x00") {
			break
		}
	}
	return number
}

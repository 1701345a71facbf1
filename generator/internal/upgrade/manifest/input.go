package manifest

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Reason is why a file was not checked.
type Reason string

// The reasons.
const (
	NotText    Reason = "binary"
	TooLarge   Reason = "large"
	Unreadable Reason = "unreadable"
	Linked     Reason = "link"
	Damaged    Reason = "damaged" // a Helm release in it cannot be unpacked
)

// Reasons lists them in the order in which they are reported.
var Reasons = []Reason{NotText, TooLarge, Unreadable, Linked, Damaged}

// Input is what was found in the reader's files.
type Input struct {
	Uses        []Use
	Files       int // that were read
	Excluded    int // files and folders that --exclude or git leaves out
	Skipped     []Skipped
	Templated   []Place // API versions that a template computes
	Unexplained []Place // enpitsu:ignore comments without a reason

	rules  Rules
	wanted Filter
	bytes  int64
}

// Skipped is a file that was not checked.
type Skipped struct {
	Name string
	Why  Reason
}

// NewInput returns an empty Input that scans by these rules.
func (rules Rules) NewInput(wanted Filter) *Input { return &Input{rules: rules, wanted: wanted} }

// Join returns what several inputs hold together.
func Join(parts []*Input) *Input {
	all := &Input{}
	for _, part := range parts {
		all.Files, all.Excluded = all.Files+part.Files, all.Excluded+part.Excluded
		all.Uses, all.Skipped = append(all.Uses, part.Uses...), append(all.Skipped, part.Skipped...)
		all.Templated, all.Unexplained = append(all.Templated, part.Templated...), append(all.Unexplained, part.Unexplained...)
	}
	return all
}

// Skip notes that a file was not checked.
func (in *Input) Skip(name string, why Reason) { in.Skipped = append(in.Skipped, Skipped{name, why}) }

func tooLarge(name string) error {
	return fmt.Errorf("%s is larger than %d MiB; check it in parts", name, MaxBytes>>20)
}

// Scan adds a file in UTF-8, or in UTF-16 with a byte order mark. It holds one line in memory at a time.
// If it fails, it adds nothing, and the Reason goes with the error.
func (in *Input) Scan(name string, r io.Reader) (Reason, error) {
	limited := &io.LimitedReader{R: r, N: MaxBytes + 1}
	lines := bufio.NewReader(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	s := &scanner{file: name, rules: in.rules, wanted: in.wanted}
	for err := error(nil); err == nil; {
		var text string
		switch text, err = lines.ReadString('\n'); {
		case err != nil && !errors.Is(err, io.EOF):
			return Unreadable, err
		case limited.N == 0:
			return TooLarge, tooLarge(name)
		case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
			return NotText, fmt.Errorf("%s:%d: the file is not UTF-8, nor UTF-16 with a byte order mark", name, s.number+1)
		}
		for line := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r"), "\r") {
			s.take(line)
		}
	}
	in.Files, in.bytes = in.Files+1, in.bytes+MaxBytes+1-limited.N
	in.add(s.finish())
	return "", nil
}

func (in *Input) add(uses []Use) {
	for _, use := range uses {
		switch use.Type {
		case templated:
			in.Templated = append(in.Templated, use.Place)
		case unexplained:
			in.Unexplained = append(in.Unexplained, use.Place)
		case packed:
			inner, err := in.unpack(use)
			// One line of JSON can hold several releases.
			if in.add(inner); err != nil && !slices.Contains(in.Skipped, Skipped{use.Place.String(), Damaged}) {
				in.Skip(use.Place.String(), Damaged)
			}
		default:
			in.Uses = append(in.Uses, use)
		}
	}
}

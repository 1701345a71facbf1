package lint

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/runenames"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// checkInvisible reads the source, so that it also sees titles, components and comments.
func (f *file) checkInvisible() {
	for i, line := range f.lines {
		if isASCII(line) && !strings.ContainsFunc(line, unicode.IsControl) || isQuote(line) {
			continue
		}
		runes := []rune(line)
		var seen []rune
		for column, r := range runes {
			if !isInvisible(r) || slices.Contains(seen, r) || shapesItsNeighbour(runes, column) {
				continue
			}
			seen = append(seen, r)
			code, fix := fmt.Sprintf("U+%04X", r), "delete it"
			name := code
			if known := runenames.Name(r); known != "" && known[0] != '<' {
				name += " (" + strings.ToLower(known) + ")"
			}
			if unicode.IsSpace(r) {
				fix = "replace it with a plain space"
			}
			f.warn(finding{
				entry: f.entryAt(i + 1), line: i + 1, rule: ruleInvisible, subject: code, fix: fix,
				message: fmt.Sprintf("the invisible character %s stands in column %d, after %s",
					name, column+1, excerpt(string(runes[max(0, column-12):column]), 20)),
			})
		}
	}
}

func isInvisible(r rune) bool {
	const noBreakSpace = '\u00a0'
	return r == noBreakSpace ||
		r != '\t' && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Other_Default_Ignorable_Code_Point)
}

// shapesItsNeighbour allows the joiners and tags that emoji and some scripts are spelled with.
func shapesItsNeighbour(runes []rune, i int) bool {
	const nonJoiner, joiner, blackFlag = '\u200c', '\u200d', '🏴'
	isTag := func(r rune) bool { return r >= 0xE0020 && r <= 0xE007F }
	switch r := runes[i]; {
	case i == 0:
		return false
	case isTag(r):
		return runes[i-1] == blackFlag || isTag(runes[i-1])
	case r == joiner || r == nonJoiner:
		return unicode.In(runes[i-1], unicode.So, unicode.Sk, unicode.M, unicode.Arabic)
	}
	return false
}

// entryAt returns the entry that a line belongs to, or nil.
func (f *file) entryAt(line int) *kb.Entry {
	var last *kb.Entry
	for _, e := range f.entries {
		if e.Line <= line {
			last = e
		}
	}
	if last == nil || slices.ContainsFunc(f.lines[min(last.Line, line):line], startsWithKey) {
		return nil
	}
	return last
}

func startsWithKey(line string) bool { return line != "" && unicode.IsLetter(rune(line[0])) }

func isQuote(line string) bool { return strings.HasPrefix(strings.TrimLeft(line, " "), "#>") }

// checkQuoted finds the official text that `enpitsu new` quoted to work from.
func (f *file) checkQuoted() {
	if first := slices.IndexFunc(f.lines, isQuote); first >= 0 {
		f.warn(finding{
			line: first + 1, rule: ruleQuoted, message: "the file still holds official text that enpitsu new quoted",
			fix: "run enpitsu tidy " + f.name + " before you commit",
		})
	}
}

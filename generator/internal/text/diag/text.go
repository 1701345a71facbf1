package diag

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Printable spells out control and direction characters, line breaks included, so that
// a stranger's text can neither drive a terminal nor start a line of its own in a log.
// It also breaks up "##[", which GitHub's runner obeys anywhere in a line.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			fmt.Fprintf(&b, "<U+%04X>", r)
		} else {
			b.WriteRune(r)
		}
	}
	return strings.ReplaceAll(b.String(), "##[", "## [")
}

// Shorten cuts s to at most limit characters and marks the cut.
func Shorten(s string, limit int) string {
	if utf8.RuneCountInString(s) <= limit {
		return s
	}
	return string([]rune(s)[:limit-1]) + "…"
}

// Nearest returns the option that word is likely a slip for, or "".
func Nearest(word string, options []string) string {
	word = strings.ToLower(Shorten(word, 64))
	best, bestDistance := "", utf8.RuneCountInString(word)/3+2
	for _, option := range options {
		if distance := levenshtein.ComputeDistance(word, strings.ToLower(option)); distance < bestDistance {
			best, bestDistance = option, distance
		}
	}
	if bestDistance >= len(best) {
		return ""
	}
	return best
}

// Suggest names the option that word is likely a slip for, or else lists the options.
func Suggest(word string, options []string) string {
	if best := Nearest(word, options); best != "" {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return "use one of: " + strings.Join(options, ", ")
}

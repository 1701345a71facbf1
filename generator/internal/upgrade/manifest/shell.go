package manifest

import (
	"slices"
	"strings"
)

// substitution is a shell's $(…) among a known program's arguments. The flags inside it are another command's:
// in `tool set image app:$(git rev-parse --short HEAD)`, --short is git's.
type substitution struct {
	outer string // the program, whose arguments go on afterwards
	depth int    // of parentheses; 0 outside
}

// separators end a command. The spaces keep a pattern such as --match=a|b from doing so.
var separators = []string{" && ", " || ", " | ", "; "}

// followShell notes where a known program's arguments end. It takes a line up to and including a character that is no part of a word.
func (s *scanner) followShell(upTo string) {
	switch sub := &s.substitution; {
	case s.command != "" && slices.ContainsFunc(separators, func(sep string) bool { return strings.HasSuffix(upTo, sep) }):
		s.command, s.stranger = "", true
	case sub.depth == 0:
		if s.command != "" && strings.HasSuffix(upTo, "$(") {
			*sub = substitution{s.command, 1}
			s.command, s.stranger = "", true
		}
	case strings.HasSuffix(upTo, "("):
		sub.depth++
	case strings.HasSuffix(upTo, ")"):
		if sub.depth--; sub.depth == 0 {
			s.command = sub.outer
		}
	}
}

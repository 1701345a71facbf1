package manifest

import "strings"

// substitution is a shell's $(…) among a known program's arguments. The flags inside it are another command's:
// in `tool set image app:$(git rev-parse --short HEAD)`, --short is git's.
type substitution struct {
	outer string // the program, whose arguments go on afterwards
	depth int    // of parentheses; 0 outside
}

// followSubstitution takes a line up to and including a character that is no part of a word.
func (s *scanner) followSubstitution(upTo string) {
	switch sub := &s.substitution; {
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

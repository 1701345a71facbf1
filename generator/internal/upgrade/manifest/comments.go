package manifest

import (
	"regexp"
	"strings"
)

// acceptMark, at the start of a comment and before a reason, accepts the findings on its line, or on the next if it stands alone.
const acceptMark = "enpitsu:ignore"

// acceptance is a whole comment of YAML or the shell, of Jinja, or of Helm.
var acceptance = regexp.MustCompile(`^(?:#+|\{#-?|\{\{-? ?/\*)[ \t]*` + acceptMark + `(?:[ \t:][ \t:-]*(.*?))?[ \t]*(?:-?#\}|\*/ ?-?\}\})?[ \t]*$`)

// maxReason, in bytes, is a long sentence.
const maxReason = 600

// findAcceptances notes the lines that a source's comments accept, and returns the offsets of those that give no reason.
func (s *source) findAcceptances() (unexplained []int) {
	if !strings.Contains(s.text, acceptMark) {
		return nil
	}
	s.accepted = map[int]string{}
	number, start := 0, 0
	for line := range strings.SplitSeq(s.text, "\n") {
		at := commentAt(line, "#", "{#", "{{/*", "{{- /*")
		if m := acceptance.FindStringSubmatch(line[at:]); m != nil && m[1] == "" {
			unexplained = append(unexplained, start+at)
		} else if m != nil && len(m[1]) <= maxReason {
			target := number
			if strings.TrimSpace(line[:at]) == "" {
				target++
			}
			s.accepted[target] = strings.Clone(m[1])
		}
		number, start = number+1, start+len(line)+1
	}
	return unexplained
}

// commentAt finds one of the marks at the start of a word and outside quotes, or else the line's end.
func commentAt(line string, marks ...string) int {
	if !strings.ContainsAny(line, "#*") {
		return len(line)
	}
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '"', c == '\'' && (i == 0 || !isWordByte(line[i-1])): // the latter is no apostrophe
			if end := closingQuote(line, i); end < len(line) {
				i = end
			}
		case i == 0 || line[i-1] == ' ' || line[i-1] == '\t':
			for _, mark := range marks {
				if strings.HasPrefix(line[i:], mark) {
					return i
				}
			}
		}
	}
	return len(line)
}

// closingQuote returns where the string that opens at an offset ends, or the text's length.
func closingQuote(text string, at int) int {
	quote := text[at]
	for at++; at < len(text) && text[at] != quote; at++ {
		if text[at] == '\\' && quote == '"' {
			at++
		}
	}
	return min(at, len(text))
}

// blankComments puts spaces in the place of each # comment, so that every offset stays.
func blankComments(code []byte) {
	start := 0
	for line := range strings.SplitSeq(string(code), "\n") {
		blank(code[start+commentAt(line, "#") : start+len(line)])
		start += len(line) + 1
	}
}

func blank(code []byte) {
	for i, c := range code {
		if c != '\n' {
			code[i] = ' '
		}
	}
}

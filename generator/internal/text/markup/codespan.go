package markup

import (
	"regexp"
	"strings"
)

var backtickRun = regexp.MustCompile("\\\\`|`+")

// Backticks returns the start and end of each run of backticks that is not escaped.
func Backticks(text string) [][]int {
	var runs [][]int
	for _, run := range backtickRun.FindAllStringIndex(text, -1) {
		if text[run[0]] == '`' {
			runs = append(runs, run)
		}
	}
	return runs
}

// CodeSpans pairs backticks as Markdown does, and reports whether every run found its partner.
func CodeSpans(text string) (spans [][2]int, balanced bool) {
	runs := Backticks(text)
	balanced = true
	for i := 0; i < len(runs); i++ {
		partner := i + 1
		for partner < len(runs) && runs[partner][1]-runs[partner][0] != runs[i][1]-runs[i][0] {
			partner++
		}
		if partner == len(runs) {
			balanced = false
			continue
		}
		spans = append(spans, [2]int{runs[i][0], runs[partner][1]})
		i = partner
	}
	return spans, balanced
}

// OutsideCodeSpans changes the parts of a text that are not inline code.
func OutsideCodeSpans(text string, change func(string) string) string {
	var out strings.Builder
	spans, _ := CodeSpans(text)
	done := 0
	for _, span := range spans {
		out.WriteString(change(text[done:span[0]]) + text[span[0]:span[1]])
		done = span[1]
	}
	return out.String() + change(text[done:])
}

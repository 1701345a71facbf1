package format

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

var (
	// The name beside a lone backtick, with the apostrophe that was typed for its partner.
	nameBefore = regexp.MustCompile(`'?(-*\w(?:[\w./=-]*\w)?)$`)
	nameAfter  = regexp.MustCompile(`^(-*\w(?:[\w./=-]*\w)?)'?`)
	wordEnding = regexp.MustCompile(`^(?:s|t|d|ll|re|ve)\b`)
)

// nameReach is how far back the start of a name is looked for.
const nameReach = 200

// balanceBackticks mends a paragraph in which a backtick lacks its partner, which would turn
// the prose after it into code and the code into prose. It pairs them as their writer saw them.
func balanceBackticks(text string) string {
	if _, balanced := markup.CodeSpans(text); balanced {
		return text
	}
	var out strings.Builder
	runs := markup.Backticks(text)
	done := 0
	for i := 0; i < len(runs); i++ {
		start, end := runs[i][0], runs[i][1]
		before := text[done:start]
		afterSeparator := done > 0 && (before == "," || before == "/")
		if !opensAt(text, start) && !afterSeparator {
			out.WriteString(closeLoneBacktick(before, text[end:]))
			done = end
			continue
		}
		out.WriteString(before)
		if i+1 < len(runs) && !opensAt(text, runs[i+1][0]) {
			i++
			out.WriteString("`" + text[end:runs[i][0]] + "`")
			done = runs[i][1]
		} else if m := nameAfter.FindStringSubmatch(text[end:]); m != nil {
			out.WriteString("`" + m[1] + "`")
			done = end + len(m[0])
		} else {
			done = end
		}
	}
	return out.String() + text[done:]
}

// closeLoneBacktick returns the text before a backtick that nothing opened, with what the backtick becomes.
func closeLoneBacktick(before, after string) string {
	if wordEnding.MatchString(after) {
		return before + "'"
	}
	from := max(0, len(before)-nameReach)
	m := nameBefore.FindStringSubmatch(before[from:])
	if m == nil {
		return before
	}
	return before[:len(before)-len(m[0])] + "`" + m[1] + "`"
}

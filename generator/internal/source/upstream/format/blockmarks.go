package format

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

const (
	reasonUnclosed = "code fences and comments that are never closed, and were read as text"
	reasonInCode   = "headings of releases inside a code block, which were read as code"
	closeUpstream  = "if the page is wrong, have it closed upstream, or " + useEntries
)

// lineUse is what a line of Markdown is a part of.
type lineUse int

const (
	inText lineUse = iota
	inCode
	inComment
)

var (
	commentStart = regexp.MustCompile(`^ {0,1}<!--`)
	// releaseLike is a heading that a code block is more likely to have swallowed than to show.
	releaseLike = regexp.MustCompile(`^#{1,3} +\W*(?:[Vv]ersion |[Rr]elease |v)?\d+\.\d+`)
)

// markLines finds the code blocks and comments. One that is never closed is reported and taken for
// text, where a Markdown parser would let it swallow every release below. It cuts a comment's end from its line.
func markLines(lines []string) (uses []lineUse, slips []Omission) {
	uses = make([]lineUse, len(lines))
	fencesLeft := countFences(lines)
	slip := func(reason string, i int) {
		slips = append(slips, Omission{Reason: reason, What: startOf(lines[i]), Line: i + 1, Fix: closeUpstream})
	}
	for i := 0; i < len(lines); i++ {
		use, end, hidden := inText, i, -1
		if commentStart.MatchString(lines[i]) {
			use, end = inComment, commentEnd(lines, i)
		} else if markup.OpeningFence(lines[i]) != "" {
			// With an odd number of fences to come, the one that seems to close this opens another block.
			if end, hidden = fenceEnd(lines, i); hidden >= 0 && fencesLeft%2 == 1 {
				end = -1
			}
			use = inCode
		}
		if end < 0 {
			if use == inComment || !isIndented(lines[i]) { // in an item, it ends with the item
				slip(reasonUnclosed, i)
			}
			use, end = inText, i
		} else if hidden >= 0 {
			slip(reasonInCode, hidden)
		}
		for j := i; j <= end; j++ {
			uses[j] = use
		}
		fencesLeft -= countFences(lines[i : end+1])
		if _, after, _ := strings.Cut(lines[end], "-->"); use == inComment && strings.TrimSpace(after) != "" {
			lines[end], uses[end] = strings.TrimSpace(after), inText
		}
		i = end
	}
	return uses, slips
}

func countFences(lines []string) (n int) {
	for _, line := range lines {
		if markup.OpeningFence(line) != "" {
			n++
		}
	}
	return n
}

func isIndented(line string) bool {
	return strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
}

// commentEnd returns the line that closes a comment, or -1 if none does before the next one opens.
func commentEnd(lines []string, start int) int {
	for i := start; i < len(lines) && (i == start || !commentStart.MatchString(lines[i])); i++ {
		if strings.Contains(lines[i], "-->") {
			return i
		}
	}
	return -1
}

// fenceEnd returns the line that closes a code block, and the first in it that looks like a release's heading. Either may be -1.
func fenceEnd(lines []string, start int) (end, hidden int) {
	fence, inItem := markup.OpeningFence(lines[start]), isIndented(lines[start])
	hidden = -1
	for i := start + 1; i < len(lines); i++ {
		switch line := lines[i]; {
		case fence.IsClosedBy(line):
			return i, hidden
		case markup.OpeningFence(line) == fence, inItem && !isIndented(line) && (headingStart.MatchString(line) || itemStart.MatchString(line)):
			return -1, -1
		case hidden < 0 && releaseLike.MatchString(line):
			hidden = i
		}
	}
	return -1, -1
}

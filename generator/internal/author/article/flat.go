package article

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	// The next item's dash, left at the end of a line.
	trailingDash = regexp.MustCompile(`(?:\s|([)）\]。]))-$`)
	definition   = regexp.MustCompile(`^[!-~]+: [^。]*$`)
)

// unflatten rebuilds the lists of text whose extraction lost all indentation. There an item's
// dash stands on a line of its own or ends the line before, and inline code breaks the line.
// An item that cites a PR or kept its dash is an entry; any other was nested under the last entry.
func (im *importer) unflatten(lines []line) []line {
	var out []line
	var open *line
	var pieces []string // of the open item
	inChanges, dashed, afterDash := false, false, false
	depth := -1 // of the last item
	flush := func() {
		if open == nil {
			return
		}
		open.text = joinWords(pieces)
		switch {
		case dashed || depth < 0 || im.cites(open.text) || im.citation(open.text, midway).author != "":
			depth = 0
		case depth > 0 && definition.MatchString(open.text):
			depth = 2
		default:
			depth, open.remark = 1, true
		}
		out = append(out, open.with(strings.Repeat("  ", depth)+"- "+open.text))
		open = nil
	}
	for _, l := range lines {
		text := strings.TrimSpace(l.text)
		rest, hasDash := strings.CutPrefix(text, "- ")
		switch {
		case text == "":
			continue
		case text == "-":
			flush()
			afterDash = true
			continue
		case !hasDash && im.isKnownHeading(text):
			flush()
			p, _ := im.headings.find(text)
			out, inChanges, depth, afterDash = append(out, l), p.holdsChanges(), -1, false
			continue
		case hasDash || afterDash:
			flush()
			open, pieces, dashed = &l, nil, hasDash
		case open == nil || !inChanges:
			flush()
			out, depth = append(out, l), -1
			continue
		}
		afterDash = trailingDash.MatchString(rest)
		pieces = append(pieces, trailingDash.ReplaceAllString(rest, "$1"))
	}
	flush()
	return out
}

// joinWords puts spaces between the pieces of a sentence, unless its script has none.
func joinWords(pieces []string) string {
	var b strings.Builder
	for _, piece := range pieces {
		if before := b.String(); before != "" && piece != "" && before[len(before)-1] < utf8.RuneSelf && piece[0] < utf8.RuneSelf {
			b.WriteByte(' ')
		}
		b.WriteString(piece)
	}
	return b.String()
}

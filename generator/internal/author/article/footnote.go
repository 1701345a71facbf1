package article

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An article has one list of footnotes, and each passage of a guide its own.

var (
	footnoteMark       = regexp.MustCompile(`\[\^([^\]\s]+)\]`)
	footnoteDefinition = regexp.MustCompile(`^\[\^([^\]\s]+)\]:`)
	renumbered         = regexp.MustCompile(`(\[\^[^\]\s]+)--\d+\]`)
)

type footnote struct {
	lines []line
	used  bool
}

func (im *importer) withoutFootnotes(lines []line) (rest []line) {
	im.footnotes = map[string]*footnote{}
	var open *footnote
	for _, l := range lines {
		switch m := footnoteDefinition.FindStringSubmatch(l.text); {
		case m != nil && !l.code && im.footnotes[m[1]] == nil:
			open = &footnote{lines: []line{l}}
			im.footnotes[m[1]] = open
		case open != nil && !l.blank() && l.indent() >= 2 && !l.code:
			open.lines = append(open.lines, l)
		default:
			open, rest = nil, append(rest, l)
		}
	}
	return rest
}

// withFootnotes ends a passage with the footnotes that it cites.
func (im *importer) withFootnotes(text string) string {
	var added []*footnote
	for _, m := range footnoteMark.FindAllStringSubmatch(text, -1) {
		if f := im.footnotes[m[1]]; f != nil && !slices.Contains(added, f) && len(text) < MaxBytes/maxDepth {
			f.used, added, text = true, append(added, f), text+"\n\n"+strings.TrimSpace(join(f.lines))
		}
	}
	return text
}

func (im *importer) reportUnusedFootnotes() {
	for _, label := range slices.Sorted(maps.Keys(im.footnotes)) {
		if f := im.footnotes[label]; !f.used {
			im.leaveOut("a footnote that nothing cites", f.lines...)
		}
	}
}

// withOwnFootnotes renames those of a passage's footnotes whose labels an earlier passage has.
func (x *exporter) withOwnFootnotes(markdown string) string {
	uses := map[string]int{}
	for _, l := range splitLines(markdown) {
		if m := footnoteDefinition.FindStringSubmatch(l.text); m != nil {
			x.footnotes[m[1]]++
			uses[m[1]] = x.footnotes[m[1]]
		}
	}
	return outsideCode(markdown, func(text string) string {
		return footnoteMark.ReplaceAllStringFunc(text, func(mark string) string {
			if nth := uses[mark[2:len(mark)-1]]; nth > 1 {
				return mark[:len(mark)-1] + "--" + strconv.Itoa(nth) + "]"
			}
			return mark
		})
	})
}

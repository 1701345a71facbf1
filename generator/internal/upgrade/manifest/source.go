package manifest

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// source is a text that is being read: a file, or a string in another source.
type source struct {
	text   string
	outer  *source
	holder *tree.Node // the string in outer
	packed bool       // it is encoded there, so all of it is at the holder's place

	starts   []int32        // of each line, once a place is asked for
	accepted map[int]string // the reason for each line that a comment accepts
	branches []branch
}

// inner returns the source of one of this source's strings.
func (s *source) inner(holder *tree.Node) *source {
	return &source{text: holder.Text, outer: s, holder: holder}
}

// rewritten returns the source of a text that has the same lines as a part of this one.
func (s *source) rewritten(from int, text string) *source {
	return s.inner(&tree.Node{Text: text, At: from, TextAt: from, IsBlock: true})
}

// line counts from 0.
func (s *source) line(at int) int {
	if s.starts == nil {
		s.starts = make([]int32, 0, strings.Count(s.text, "\n")+1)
		start := 0
		for line := range strings.SplitSeq(s.text, "\n") {
			s.starts, start = append(s.starts, int32(start)), start+len(line)+1
		}
	}
	next, _ := slices.BinarySearch(s.starts, int32(at)+1)
	return next - 1
}

// outerOffset finds a word of this source in the outer one. Quotes, escapes and margins only push it further on.
func (s *source) outerOffset(at int, word string) int {
	outer := s.outer
	if s.packed {
		return s.holder.At
	}
	from := s.holder.TextAt + at
	if line := s.line(at); s.holder.IsBlock && line > 0 {
		first := outer.line(s.holder.TextAt)
		from = int(outer.starts[min(first+line, len(outer.starts)-1)]) + at - int(s.starts[line])
	}
	const margins = 4096
	from = min(from, len(outer.text))
	return from + max(0, strings.Index(outer.text[from:min(len(outer.text), from+len(s.text)+margins)], word))
}

// longLine is where columns are counted in bytes, as counting letters for each use would take minutes.
const longLine = 4096

// locate gives a use the place of a word, and what the comments and the template's branches there say of it.
func (s *source) locate(use *Use, at int, word string) {
	line := s.line(at)
	use.Accepted = cmp.Or(use.Accepted, s.accepted[line])
	for _, b := range s.branches {
		if b.from <= at && at < b.to {
			b.excuse(use)
		}
	}
	if s.outer != nil {
		s.outer.locate(use, s.outerOffset(at, word), word)
		return
	}
	if strings.HasPrefix(s.text[at:], word) {
		use.Place.Width = utf8.RuneCountInString(word)
	}
	before := s.text[s.starts[line]:at]
	if use.Place.Line, use.Place.Column = line+1, len(before)+1; len(before) < longLine {
		use.Place.Column = utf8.RuneCountInString(before) + 1
	}
}

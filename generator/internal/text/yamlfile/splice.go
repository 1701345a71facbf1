package yamlfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"
)

const byteOrderMark = "\ufeff"

// splicer changes single lines of a saved file and keeps every other byte. Lines count from 1
// and keep their numbers whatever is inserted or removed.
type splicer struct {
	bom, eol string
	lines    []string
	ends     []string // of each line, as saved
	removed  map[int]bool
	inserted map[int][]insertion // after a line; 0 is the top
	patches  map[int][]patch
}

type insertion struct {
	depth int
	lines []string
}

// patch replaces the bytes from..to of a line.
type patch struct {
	from, to int
	text     string
}

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

func newSplicer(data []byte) *splicer {
	text, hasBOM := strings.CutPrefix(string(data), byteOrderMark)
	s := &splicer{
		lines: lineEnd.Split(text, -1), ends: append(lineEnd.FindAllString(text, -1), ""),
		removed: map[int]bool{}, inserted: map[int][]insertion{}, patches: map[int][]patch{},
	}
	if s.eol = cmp.Or(s.ends[0], "\n"); hasBOM {
		s.bom = byteOrderMark
	}
	if last := len(s.lines) - 1; s.lines[last] == "" {
		s.lines = s.lines[:last]
	}
	return s
}

// insert adds lines after a line. Of several insertions there the deepest comes first, as it continues what stands above.
func (s *splicer) insert(after, depth int, lines []string) {
	s.inserted[after] = append(s.inserted[after], insertion{depth, lines})
}

func (s *splicer) patch(line, from, to int, text string) {
	s.patches[line] = append(s.patches[line], patch{from, to, text})
}

func (s *splicer) bytes() []byte {
	out := []byte(s.bom)
	for n := 0; n <= len(s.lines); n++ {
		insertions := s.inserted[n]
		if n > 0 && !s.removed[n] {
			out = append(out, s.patched(n)+s.ends[n-1]...)
			if s.ends[n-1] == "" && len(insertions) > 0 {
				out = append(out, s.eol...)
			}
		}
		slices.SortStableFunc(insertions, func(a, b insertion) int { return b.depth - a.depth })
		for _, insertion := range insertions {
			for _, line := range insertion.lines {
				out = append(out, line+s.eol...)
			}
		}
	}
	return out
}

func (s *splicer) patched(n int) string {
	line, patches := s.lines[n-1], s.patches[n]
	slices.SortStableFunc(patches, func(a, b patch) int { return a.from - b.from })
	var b strings.Builder
	done := 0
	for _, p := range patches {
		b.WriteString(line[done:max(done, p.from)] + p.text)
		done = max(done, p.to)
	}
	return b.String() + line[done:]
}

func (s *splicer) isBlank(n int) bool {
	return n >= 1 && n <= len(s.lines) && looksBlank(s.lines[n-1])
}

func (s *splicer) indent(n int) int {
	return len(s.lines[n-1]) - len(strings.TrimLeft(s.lines[n-1], " "))
}

// end returns the last line of what starts on a line with a key or a dash at the given indentation.
// A key's list may have its dashes at the key's own indentation.
func (s *splicer) end(first, indent int, isKey bool) int {
	last := first
	for n := first + 1; n <= len(s.lines); n++ {
		rest := strings.TrimLeft(s.lines[n-1], " \t")
		switch {
		case rest == "" || rest[0] > '~' && s.indent(n) == 0 && looksBlank(rest):
		case s.indent(n) > indent, s.indent(n) == indent && (isKey && strings.HasPrefix(rest+" ", "- ") || rest[0] == ']' || rest[0] == '}'):
			last = n
		case rest[0] != '#':
			return last
		}
	}
	return last
}

// span finds a token's bytes in its line. The parser's columns drift after tabs, quotes and
// comments, so this counts back from the end of the line, over what later tokens hold.
func (e *Editor) span(t *token.Token) (line, from, to int, ok bool) {
	line = t.Position.Line
	if line < 1 || line > len(e.lines) || t.Value == "" {
		return 0, 0, 0, false
	}
	later := 0
	for _, next := range e.doc.tokens[slices.Index(e.doc.tokens, t)+1:] {
		if next.Position.Line > line {
			break
		}
		later += strings.Count(next.Value, t.Value)
	}
	text := e.lines[line-1]
	from = len(text)
	for range later + 1 {
		if from = strings.LastIndex(text[:from], t.Value); from < 0 {
			return 0, 0, 0, false
		}
	}
	if to = from + len(t.Value); t.Indicator == token.QuotedScalarIndicator {
		from, to = from-1, to+1
	}
	return line, from, to, from >= 0 && to <= len(text)
}

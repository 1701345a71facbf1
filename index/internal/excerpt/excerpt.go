// Package excerpt picks and highlights the text that shows why a document matched.
// client/excerpt.ts is the same logic in TypeScript.
package excerpt

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
	"github.com/enpitsu-kb/enpitsu/index/internal/token"
)

const (
	// width is the length of an excerpt in columns, where a CJK character takes two.
	width = 240
	// lead is how many columns come before the first match, when the start has to go.
	lead = 60
	// anywhereFrom is the length from which a needle counts even in the middle of a word.
	anywhereFrom = 5
)

// Excerpt is a stretch of one passage.
type Excerpt struct {
	Source   corpus.Source `json:"source"`
	Lang     string        `json:"lang"`
	Model    bool          `json:"model,omitempty"`
	Outdated bool          `json:"outdated,omitempty"`
	// Parts alternate between plain and matching text, starting with plain.
	Parts []string `json:"parts"`
}

// Of returns the passage that leads for a reader of lang. If that does not show every clause of the
// query, each given by its needles, the passage that shows the most of the rest follows.
func Of(doc corpus.Document, clauses [][]string, lang string) []Excerpt {
	if len(doc.Passages) == 0 {
		return []Excerpt{}
	}
	first := max(0, slices.IndexFunc(doc.Passages, func(p corpus.Passage) bool {
		return p.Lang == lang && p.Source != corpus.Note && p.Source != corpus.Symptom
	}))
	needles := slices.Concat(clauses...)
	marks := find(doc.Passages[first].Text, needles)
	excerpts := []Excerpt{cut(doc.Passages[first], marks)}
	missing := unseen(clauses, marks)
	best := 0
	for _, passage := range doc.Passages {
		if len(missing) == 0 {
			break
		}
		marks := find(passage.Text, needles)
		score := 2 * (len(missing) - len(unseen(missing, marks)))
		if score > 0 && passage.Lang == lang {
			score++
		}
		if score > best {
			best, excerpts = score, append(excerpts[:1], cut(passage, marks))
		}
	}
	return excerpts
}

// unseen returns the clauses that no mark shows.
func unseen(clauses [][]string, marks []mark) [][]string {
	return slices.DeleteFunc(slices.Clone(clauses), func(needles []string) bool {
		return slices.ContainsFunc(marks, func(m mark) bool {
			return slices.ContainsFunc(needles, func(needle string) bool { return strings.Contains(m.needle, needle) })
		})
	})
}

// mark is where a needle stands in a text, in bytes.
type mark struct {
	start, end int
	needle     string
}

var (
	// cluster is a character with whatever NFKC may merge into it.
	cluster    = regexp.MustCompile(`(?s).[\pM\x{ff9e}\x{ff9f}]*`)
	insideWord = regexp.MustCompile(`^[a-zA-Z0-9][a-z0-9]`)
	// wordStart is what an excerpt gives up at its end rather than break a word.
	wordStart = regexp.MustCompile(`^[ -~]{0,29}$`)
)

func find(text string, needles []string) []mark {
	folded := token.Fold(text)
	// Where each folded byte came from. Mostly folding moves nothing, and these stay empty.
	var starts, ends []int
	if len(folded) != len(text) || folded != strings.ToLower(text) {
		var builder strings.Builder
		for _, span := range cluster.FindAllStringIndex(text, -1) {
			n, _ := builder.WriteString(token.Fold(text[span[0]:span[1]]))
			for range n {
				starts, ends = append(starts, span[0]), append(ends, span[1])
			}
		}
		folded = builder.String()
	}
	var all []mark
	for _, needle := range needles {
		for from := 0; ; from++ {
			skipped := strings.Index(folded[from:], needle)
			if skipped < 0 {
				break
			}
			from += skipped
			m := mark{from, from + len(needle), needle}
			if starts != nil {
				m.start, m.end = starts[m.start], ends[m.end-1]
			}
			if stands(text, m.start, m.end, needle) {
				all = append(all, m)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b mark) int { return cmp.Or(a.start-b.start, len(b.needle)-len(a.needle)) })
	var marks []mark
	for _, m := range all {
		if marks == nil || m.start >= marks[len(marks)-1].end {
			marks = append(marks, m)
		}
	}
	return marks
}

// stands keeps a short needle from lighting up the inside of other words.
func stands(text string, start, end int, needle string) bool {
	if len(needle) >= anywhereFrom || utf8.RuneCountInString(needle) < len(needle) {
		return true
	}
	edge := func(at int) bool { return at == 0 || !insideWord.MatchString(text[at-1:]) }
	return edge(start) && (len(needle) > 2 || edge(end))
}

func cut(passage corpus.Passage, marks []mark) Excerpt {
	text := passage.Text
	isASCII := func(at int) bool { return at < len(text) && text[at] < utf8.RuneSelf }
	from := 0
	if len(marks) > 0 && marks[0].end > advance(text, 0, width-lead) {
		from = retreat(text, marks[0].start, lead)
		if space := strings.IndexByte(text[from:marks[0].start], ' '); from > 0 && space >= 0 && isASCII(from) {
			from += space + 1
		}
	}
	to := advance(text, from, width)
	if isASCII(to) {
		if space := strings.LastIndexByte(text[:to+1], ' '); space >= 0 && wordStart.MatchString(text[space:to]) {
			to = space
		}
	}
	var parts []string
	at := from
	for _, m := range marks {
		if m.start < to {
			parts = append(parts, text[at:m.start], text[m.start:m.end])
			at, to = m.end, max(to, m.end)
		}
	}
	parts = append(parts, text[at:to])
	if from > 0 {
		parts[0] = "…" + parts[0]
	}
	if to < len(text) {
		parts[len(parts)-1] += "…"
	}
	return Excerpt{passage.Source, passage.Lang, passage.Model, passage.Outdated, parts}
}

// advance returns the offset that lies some columns after at.
func advance(text string, at, columns int) int {
	for columns > 0 && at < len(text) {
		r, size := utf8.DecodeRuneInString(text[at:])
		at, columns = at+size, columns-columnsOf(r)
	}
	return at
}

// retreat returns the offset that lies some columns before at.
func retreat(text string, at, columns int) int {
	for columns > 0 && at > 0 {
		r, size := utf8.DecodeLastRuneInString(text[:at])
		at, columns = at-size, columns-columnsOf(r)
	}
	return at
}

func columnsOf(r rune) int {
	if token.IsCJK(r) {
		return 2
	}
	return 1
}

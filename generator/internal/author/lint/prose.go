package lint

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

func (f *file) checkNotes(e *kb.Entry, notes []*kb.Note) {
	for _, note := range notes {
		f.checkProse(e, note.Text)
	}
}

func (f *file) checkProse(e *kb.Entry, prose kb.Prose) {
	for _, lang := range languagesOf(prose) {
		p := passage{file: f, Passage: prose[lang], entry: e, lang: lang, reported: map[string]bool{}}
		for _, run := range markup.Runs(p.Markdown) {
			if !run.Code {
				p.checkEmphasis(run.Text)
			}
			if !run.Code && !run.Linked { // a link's text is usually someone else's title
				p.checkTerms(run.Text)
			}
		}
		links, images := markup.Links(p.Markdown)
		for _, link := range links {
			p.checkLink(link)
		}
		for _, image := range images {
			p.checkImage(image)
		}
		p.checkClosed()
		p.checkTwin()
	}
}

// passage is one text in one language, under examination.
type passage struct {
	*file
	kb.Passage
	entry    *kb.Entry
	lang     string
	reported map[string]bool
}

// place starts a finding about text[start:end], where text is a run of the passage.
// The words after it tell it from earlier look-alikes in the source.
func (p passage) place(rule, text string, start, end int) finding {
	const context = 12
	offset := -1
	for stop := min(len(text), end+context); offset < 0 && stop >= end; stop-- {
		offset = strings.Index(p.Markdown, text[start:stop])
	}
	return finding{entry: p.entry, rule: rule, line: lineAt(p.Passage, offset)}
}

// first reports whether this is the passage's first finding of its kind.
func (p passage) first(rule, subject string) bool {
	key := rule + " " + subject
	seen := p.reported[key]
	p.reported[key] = true
	return !seen
}

func (p passage) checkClosed() {
	if offset, closers := markup.Unclosed(p.Markdown); closers != "" {
		p.warn(finding{
			entry: p.entry, line: lineAt(p.Passage, offset), rule: ruleUnclosed,
			message: "this block is never closed, so it takes in the rest of the passage", fix: "end it with a line of " + strings.Fields(closers)[0],
		})
	}
}

// leftMarks finds emphasis marks in rendered text, but not the stars of globs such as a/**/b.
var leftMarks = regexp.MustCompile(`(?:^|[^/*.])(\*\*+)(?:$|[^/*.])|(＊＊)|(__)[^\x00-\x7f]|(?:^|\s)(\*)\pL[^*]*\s\*(?:$|\s)`)

func (p passage) checkEmphasis(text string) {
	m := leftMarks.FindStringSubmatchIndex(text)
	for i := 2; i < len(m); i += 2 {
		if m[i] < 0 {
			continue
		}
		// Marks that are not in the source as they show were escaped on purpose.
		if marks := text[m[i]:m[i+1]]; !strings.Contains(p.Markdown, `\`+marks[:1]) && p.first(ruleEmphasis, "") {
			found := p.place(ruleEmphasis, text, m[i], m[i+1])
			found.message = fmt.Sprintf("%s would show on the page instead of making emphasis", marks)
			found.fix = `write **text**, with half-width asterisks on both sides and no space inside them, or \* for an asterisk`
			p.warn(found)
		}
	}
}

func (p passage) checkTerms(text string) {
	starts, ends := map[int]bool{}, map[int]bool{}
	p.terms.scan(text, func(s spelling, at int) { starts[at], ends[at+len(s.text)] = true, true })
	p.terms.scan(text, func(s spelling, at int) {
		end := at + len(s.text)
		if s.preferred == "" || s.lang != p.lang || text[at:end] == s.preferred {
			return
		}
		// フィルタリング is a word of its own, whereas クラスタネットワーク is two terms.
		if insideKatakana(text, at) && !ends[at] || insideKatakana(text, end) && !starts[end] || !p.first(ruleGlossary, s.text) {
			return
		}
		found := p.place(ruleGlossary, text, at, end)
		found.subject = s.text
		found.message = fmt.Sprintf("the glossary spells %s as %s", text[at:end], s.preferred)
		found.fix = "write " + s.preferred
		p.warn(found)
	})
}

func insideKatakana(text string, offset int) bool {
	katakana := func(r rune) bool { return r == 'ー' || unicode.Is(unicode.Katakana, r) }
	before, _ := utf8.DecodeLastRuneInString(text[:offset])
	after, _ := utf8.DecodeRuneInString(text[offset:])
	return katakana(before) && katakana(after)
}

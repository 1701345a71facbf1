package article

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// line is a line of Markdown that remembers where in the article it came from.
type line struct {
	n      int
	text   string
	code   bool   // in a fenced block, fences included
	aside  int    // the line that opened the message box around it, or 0
	remark bool   // a list item that the pasted text showed to be nested
	exact  bool   // export wrote it, so it is to be kept to the letter
	facts  *facts // what export wrote on it
}

func splitLines(text string) []line {
	var lines []line
	for i, text := range strings.Split(text, "\n") {
		lines = append(lines, line{n: i + 1, text: text})
	}
	return lines
}

func join(lines []line) string {
	texts := make([]string, len(lines))
	for i, l := range lines {
		texts[i] = l.text
	}
	return strings.Join(texts, "\n")
}

func (l line) with(text string) line {
	l.text = text
	return l
}

func (l line) blank() bool { return strings.TrimSpace(l.text) == "" && l.facts == nil }

// spaceColumns is how wide each kind of indentation is.
var spaceColumns = map[rune]int{' ': 1, '　': 2, '\t': 4}

func (l line) indent() int {
	columns := 0
	for _, r := range l.text {
		if spaceColumns[r] == 0 {
			break
		}
		columns += spaceColumns[r]
	}
	return columns
}

// dedent removes up to that many columns of indentation.
func (l line) dedent(columns int) line {
	for i, r := range l.text {
		if columns <= 0 || spaceColumns[r] == 0 {
			return l.with(l.text[i:])
		}
		columns -= spaceColumns[r]
	}
	return l.with("")
}

func indented(lines []line, by string) []line {
	result := slices.Clone(lines)
	for i, l := range lines {
		if l.text != "" {
			result[i].text = by + l.text
		}
	}
	return result
}

const space = `[ \t　]`

var (
	headingPattern = regexp.MustCompile(`^ {0,3}([#＃]{1,6})` + space + `+(.*?)(?: +#+)?\s*$`)
	markerPattern  = regexp.MustCompile(`^` + space + `*((?:[-*+－]|\d{1,3}\.)(?:` + space + `+|$)|[•◦▪・●]` + space + `*)`)
	rulePattern    = regexp.MustCompile(`^ {0,3}(?:(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,}|={3,} *)$`)
	// A pencil may stand in a quote or in bold, and may have a colon after it.
	pencilPattern = regexp.MustCompile(`^` + space + `*(?:> ?)?(?:\*\*` + pencil + `\*\*|` + pencil + `)[:：]?` + space + `*`)
)

const pencil = `(?:(?i::pencil2?:|:memo:)|[✏📝✎✐]\x{fe0f}?)`

// markCode marks the fenced blocks. A fence that is never closed is text, so that it cannot swallow the article.
func markCode(lines []line) {
	for i := 0; i < len(lines); i++ {
		fence := markup.OpeningFence(lines[i].text[len(markerPattern.FindString(lines[i].text)):])
		if fence == "" {
			continue
		}
		length := slices.IndexFunc(lines[i+1:], func(l line) bool { return fence.IsClosedBy(l.text) })
		if length >= 0 {
			for end := i + 1 + length; i < end; i++ {
				lines[i].code = true
			}
			lines[i].code = true
		}
	}
}

type blockKind int

const (
	paragraph blockKind = iota
	heading
	item
	code
)

// block is a paragraph, heading, list item or fenced block.
type block struct {
	kind   blockKind
	lines  []line // an item's include its marker and all that is nested in it
	spaced bool   // a blank line stands before it
	level  int    // of a heading
	title  string // of a heading
}

func blocksOf(lines []line) []block {
	var blocks []block
	spaced := false
	for i := 0; i < len(lines); {
		if lines[i].blank() && !lines[i].code {
			spaced = true
			i++
			continue
		}
		b := blockAt(lines[i:])
		b.spaced, spaced = spaced, false
		blocks = append(blocks, b)
		i += len(b.lines)
	}
	return blocks
}

func blockAt(lines []line) block {
	first := lines[0]
	until := func(ends func(line) bool) []line {
		if i := slices.IndexFunc(lines[1:], ends); i >= 0 {
			return lines[: i+1 : i+1]
		}
		return slices.Clip(lines)
	}
	if first.code {
		return block{kind: code, lines: until(func(l line) bool { return !l.code })}
	}
	if m := headingPattern.FindStringSubmatch(first.text); m != nil {
		return block{kind: heading, lines: lines[:1:1], level: len([]rune(m[1])), title: m[2]}
	}
	if isItem(first) {
		return block{kind: item, lines: itemLines(lines)}
	}
	return block{kind: paragraph, lines: until(interrupts)}
}

func isItem(l line) bool {
	return !l.code && markerPattern.MatchString(l.text) && !rulePattern.MatchString(l.text)
}

func interrupts(l line) bool {
	return l.blank() || l.code || isItem(l) || headingPattern.MatchString(l.text) || pencilPattern.MatchString(l.text) || rulePattern.MatchString(l.text)
}

// itemLines is more lenient than CommonMark, as the platforms are: two columns always nest.
func itemLines(lines []line) []line {
	nested, end := lines[0].indent()+2, 1
	for i := 1; i < len(lines); i++ {
		switch l := lines[i]; {
		case l.code && lines[i-1].code:
		case l.blank():
			continue
		case l.indent() < nested && (i > end || interrupts(l) || lines[i-1].code):
			return lines[:end:end]
		}
		end = i + 1
	}
	return lines[:end:end]
}

// content returns an item's lines without its marker and indentation, or any other block's own.
func (b block) content() []line {
	if b.kind != item {
		return slices.Clone(b.lines)
	}
	m := markerPattern.FindStringSubmatch(b.lines[0].text)
	width := b.lines[0].indent() + max(2, len([]rune(m[1])))
	lines := []line{b.lines[0].with(b.lines[0].text[len(m[0]):])}
	for _, l := range b.lines[1:] {
		lines = append(lines, l.dedent(width))
	}
	return lines
}

// withContent returns the lines of an item that holds other content.
func (b block) withContent(content []line) []line {
	marker := strings.TrimSpace(markerPattern.FindStringSubmatch(b.lines[0].text)[1])
	if len(marker) > 1 && !strings.HasSuffix(marker, ".") {
		marker = "-" // Markdown knows no other bullets
	}
	return listItem(marker, content)
}

func listItem(marker string, content []line) []line {
	lines := indented(content, strings.Repeat(" ", len(marker)+1))
	if lines[0].text = marker; content[0].text != "" {
		lines[0].text += " " + content[0].text
	}
	return lines
}

// appendTo adds the block to a passage, as it was typed.
func (b block) appendTo(passage []line) []line {
	lines := b.lines
	if b.kind == item && !lines[0].exact {
		lines = b.withContent(b.content())
	}
	return appendLines(passage, lines, b.spaced)
}

func appendLines(passage, lines []line, spaced bool) []line {
	if spaced && len(passage) > 0 {
		passage = append(passage, line{})
	}
	return append(passage, lines...)
}

// split returns a block's own words, and the blocks nested under them.
func (b block) split() (head []line, children []block) {
	content := b.content()
	if b.kind == heading {
		return []line{content[0].with(b.title)}, nil
	}
	end := 1
	for end < len(content) && !interrupts(content[end]) {
		end++
	}
	return content[:end:end], blocksOf(content[end:])
}

func (b block) isPencil() bool {
	text := b.lines[0].text
	if b.kind == item {
		text = text[len(markerPattern.FindString(text)):]
	}
	return (b.kind == item || b.kind == paragraph) && pencilPattern.MatchString(text)
}

package format

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// block is a heading, a list item or a paragraph at the left edge of a Markdown changelog.
type block struct {
	level  int // of a heading; 0 for the others
	isItem bool
	text   string
	line   int

	title   string         // of a heading: its plain text, without the emoji that lead it
	setting config.Meaning // what site.yaml says that it means
}

// maxTitleBytes is more than any heading needs, and bounds the work of the patterns that read it.
const maxTitleBytes = 1000

// layoutTag is HTML, an anchor or a leading emoji code.
var layoutTag = regexp.MustCompile(`</?(?:a|small|sub|sup|span|b|strong|em)\b[^<>]*>|\{:? *#[\w.-]+ *\}|^(?::\w+: *)+`)

func heading(level int, text string, line int) block {
	text = strings.Join(strings.Fields(text), " ")
	plain := markup.Plain(strings.TrimRight(layoutTag.ReplaceAllString(diag.Shorten(text, maxTitleBytes), ""), "# "))
	return block{level: level, text: text, line: line, title: strings.TrimFunc(plain, func(r rune) bool {
		return unicode.In(r, unicode.So, unicode.Mn, unicode.Cf, unicode.Z) || r == ':'
	})}
}

// markdown writes the block again.
func (b block) markdown() string {
	switch {
	case b.level > 0 && b.text != "":
		return "**" + strings.Trim(b.text, "* ") + "**"
	case b.isItem:
		return "- " + strings.ReplaceAll(b.text, "\n", "\n  ")
	}
	return b.text
}

// markdownOf writes some blocks again, with a list's items together.
func markdownOf(blocks []block) string {
	var text strings.Builder
	for i, b := range blocks {
		if i > 0 && (!b.isItem || !blocks[i-1].isItem) {
			text.WriteString("\n")
		}
		text.WriteString(b.markdown() + "\n")
	}
	return strings.TrimSpace(text.String())
}

var (
	headingStart = regexp.MustCompile(`^ {0,3}(#{1,6})[\pZ\t]+`)
	htmlHeading  = regexp.MustCompile(`^<h([1-6])\b[^<>]*>(.*)</h[1-6]>\s*$`)
	anchorLine   = regexp.MustCompile(`^<a (?:name|id)=[^<>]*>(?:</a>)?\s*$`)
	itemStart    = regexp.MustCompile(`^( {0,4})(?:[-*+]|(\d{1,3}[.)]))[\pZ\t]+`)
	// rule underlines a heading, or stands alone between releases.
	rule = regexp.MustCompile(`^(?:={2,}|-{3,}|\*{3,}|_{3,}|<hr ?/?>)\s*$`)
)

// outliner splits a changelog into blocks. It goes by indentation, as changelogs are
// often not the Markdown that their writers meant.
type outliner struct {
	blocks     []block
	lines      []string // of the last block, while it is open
	indent     int      // of its bullet
	numbered   bool
	fence      string // in a code block, the line that opened it
	afterBlank bool
	line       int
}

func outline(markdown string) []block {
	blocks, _ := outlineWithSlips(markdown)
	return blocks
}

func outlineWithSlips(markdown string) ([]block, []Omission) {
	var o outliner
	lines := strings.Split(markdown, "\n")
	uses, slips := markLines(lines)
	for i, line := range lines {
		if uses[i] == inComment || anchorLine.MatchString(line) {
			continue
		}
		o.line = i + 1
		// A block's first fence is placed as any other line is.
		o.take(line, uses[i] == inCode && i > 0 && uses[i-1] == inCode)
		o.afterBlank = strings.TrimSpace(line) == ""
	}
	o.finish()
	return o.blocks, slips
}

func (o *outliner) take(line string, isCode bool) {
	blank, open := strings.TrimSpace(line) == "", len(o.lines) > 0
	hashes, tag, item := headingStart.FindStringSubmatch(line), htmlHeading.FindStringSubmatch(line), itemStart.FindStringSubmatch(line)
	switch {
	case open && !isIndented(line) && (isCode || markup.OpeningFence(line) != ""), isCode && !isIndented(o.fence):
		o.lines = append(o.lines, line)
	case isCode:
		o.lines = append(o.lines, o.unindent(line))
	case hashes != nil && (!strings.HasPrefix(line, "  ") || !o.inItem()):
		o.finish()
		o.blocks = append(o.blocks, heading(len(hashes[1]), line[len(hashes[0]):], o.line))
	case tag != nil:
		o.finish()
		o.blocks = append(o.blocks, heading(number(tag[1]), tag[2], o.line))
	case rule.MatchString(line):
		if len(o.lines) == 1 && !o.inItem() && strings.ContainsAny(line, "=-") {
			o.blocks[len(o.blocks)-1], o.lines = heading(1+strings.IndexByte("=-", line[0]), o.lines[0], o.line-1), nil
		}
		o.finish()
	case item != nil && o.isSibling(len(item[1]), item[2] != ""):
		o.start(block{isItem: true}, line[len(item[0]):])
		o.indent, o.numbered = len(item[1]), item[2] != ""
	case open && (blank || isIndented(line) || !o.afterBlank):
		o.lines = append(o.lines, o.unindent(line))
	case !blank:
		o.start(block{}, line)
	}
	if !isCode {
		o.fence = line
	}
}

func (o *outliner) unindent(line string) string {
	return strings.TrimPrefix(strings.TrimPrefix(line, strings.Repeat("  ", o.indent/2)), "  ")
}

func (o *outliner) inItem() bool { return len(o.lines) > 0 && o.blocks[len(o.blocks)-1].isItem }

// isSibling tells the next item from a part of this one. One space is no nesting: krel puts it before urgent entries.
func (o *outliner) isSibling(indent int, numbered bool) bool {
	return !o.inItem() || indent <= max(o.indent, 1) && (!numbered || o.numbered)
}

func (o *outliner) start(b block, first string) {
	o.finish()
	b.line = o.line
	o.blocks, o.lines, o.indent = append(o.blocks, b), []string{first}, 0
}

func (o *outliner) finish() {
	if len(o.lines) > 0 {
		o.blocks[len(o.blocks)-1].text = strings.TrimSpace(strings.Join(o.lines, "\n"))
	}
	o.lines = nil
}

// part is a heading and all that stands under it.
type part struct {
	heading block
	blocks  []block
}

// splitAt cuts blocks before each heading that starts accepts. What precedes the first has a zero heading.
func splitAt(blocks []block, starts func(heading, current block) bool) []part {
	parts := []part{{}}
	for _, b := range blocks {
		if last := &parts[len(parts)-1]; b.level == 0 || !starts(b, last.heading) {
			last.blocks = append(last.blocks, b)
		} else {
			parts = append(parts, part{heading: b})
		}
	}
	return lists.Where(parts, func(p part) bool { return p.heading.level > 0 || p.blocks != nil })
}

// subparts cuts blocks at their outermost headings.
func subparts(blocks []block) []part {
	return splitAt(blocks, func(heading, current block) bool { return current.level == 0 || heading.level <= current.level })
}

func (p part) items() []block { return lists.Where(p.blocks, func(b block) bool { return b.isItem }) }

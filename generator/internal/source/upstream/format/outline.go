package format

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// block is a heading, a list item or a paragraph at the left edge of a Markdown changelog.
type block struct {
	level  int // of a heading; 0 for the others
	isItem bool
	text   string
}

// markdown writes the block again.
func (b block) markdown() string {
	switch {
	case b.level > 0:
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
	headingStart = regexp.MustCompile(`^(#{1,6})[\pZ\t]+`)
	itemStart    = regexp.MustCompile(`^( {0,4})(?:[-*+]|(\d{1,3}[.)]))[\pZ\t]+`)
	// rule underlines a heading, or stands alone between releases.
	rule = regexp.MustCompile(`^(?:={2,}|-{3,}|\*{3,}|_{3,}|<hr ?/?>)\s*$`)
)

// outliner splits a changelog into blocks. It goes by indentation alone, where a Markdown parser
// would let one entry's unclosed fence or comment swallow all that follow.
type outliner struct {
	blocks     []block
	lines      []string // of the last block, while it is open
	indent     int      // of its bullet
	numbered   bool
	fence      markup.Fence
	afterBlank bool
}

func outline(markdown string) []block {
	var o outliner
	for line := range strings.SplitSeq(markdown, "\n") {
		o.take(line)
		o.afterBlank = strings.TrimSpace(line) == ""
	}
	o.finish()
	return o.blocks
}

func (o *outliner) take(line string) {
	blank, open := strings.TrimSpace(line) == "", len(o.lines) > 0
	indented := strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
	inCode := o.fence != ""
	if !indented {
		inCode = o.fence.Take(line)
	}
	heading, item := headingStart.FindStringSubmatch(line), itemStart.FindStringSubmatch(line)
	switch {
	case inCode && open:
		o.lines = append(o.lines, line)
	case heading != nil:
		o.start(block{level: len(heading[1])}, strings.Join(strings.Fields(line[len(heading[0]):]), " "))
		o.finish()
	case rule.MatchString(line):
		if len(o.lines) == 1 && !o.inItem() && strings.ContainsAny(line, "=-") {
			o.blocks[len(o.blocks)-1].level = 1 + strings.IndexByte("=-", line[0])
		}
		o.finish()
	case item != nil && o.isSibling(len(item[1]), item[2] != ""):
		o.start(block{isItem: true}, line[len(item[0]):])
		o.indent, o.numbered = len(item[1]), item[2] != ""
	case open && (blank || indented || !o.afterBlank):
		o.lines = append(o.lines, strings.TrimPrefix(strings.TrimPrefix(line, strings.Repeat("  ", o.indent/2)), "  "))
	case !blank:
		o.start(block{}, line)
	}
}

func (o *outliner) inItem() bool { return len(o.lines) > 0 && o.blocks[len(o.blocks)-1].isItem }

// isSibling tells the next item from a part of this one. One space is no nesting: krel puts it before urgent entries.
func (o *outliner) isSibling(indent int, numbered bool) bool {
	return !o.inItem() || indent <= max(o.indent, 1) && (!numbered || o.numbered)
}

func (o *outliner) start(b block, first string) {
	o.finish()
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

// title is the heading as plain text, without the emoji that lead it.
func (p part) title() string {
	return strings.TrimFunc(markup.Plain(strings.TrimRight(p.heading.text, "# ")), func(r rune) bool {
		return unicode.In(r, unicode.So, unicode.Mn, unicode.Cf, unicode.Z) || r == ':'
	})
}

func (p part) items() []block { return lists.Where(p.blocks, func(b block) bool { return b.isItem }) }

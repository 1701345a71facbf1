package markup

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"golang.org/x/text/width"
)

// isWide reports whether r belongs to a script that is written without spaces.
func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return (kind == width.EastAsianWide || kind == width.EastAsianFullwidth || kind == width.EastAsianHalfwidth) &&
		!unicode.In(r, unicode.Hangul, unicode.So)
}

func isASCIIWord(r rune) bool {
	return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// emphasisParser lets **注意。**次へ be bold, and leaves the stars of spec.ports[*].name and kubelet_* alone.
type emphasisParser struct{ parser.InlineParser }

func (p emphasisParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	node := p.InlineParser.Parse(parent, block, pc)
	delimiter, ok := node.(*parser.Delimiter)
	if !ok || delimiter.Char != '*' {
		return node
	}
	after := ' '
	if rest, _ := block.PeekLine(); len(rest) > 0 {
		after, _ = utf8.DecodeRune(rest)
	}
	if isWide(before) || isWide(after) {
		delimiter.CanOpen, delimiter.CanClose = !unicode.IsSpace(after), !unicode.IsSpace(before)
	}
	if delimiter.Length == 1 && (isASCIIWord(before) || strings.ContainsRune(`[/._-=:`, before) || strings.ContainsRune(`]/.,"')`, after)) {
		delimiter.CanOpen = false
	}
	return node
}

// doubleTildeParser leaves a single tilde alone, because 1.30~1.33 is a range.
type doubleTildeParser struct{ parser.InlineParser }

func (p doubleTildeParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if line, _ := block.PeekLine(); !bytes.HasPrefix(line, []byte("~~")) {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

// emojiParser leaves colons inside a name alone, as in system:key:reader or fd00:a:b::1.
type emojiParser struct{ parser.InlineParser }

func (p emojiParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	if isASCIIWord(block.PrecendingCharacter()) {
		return nil
	}
	return p.InlineParser.Parse(parent, block, pc)
}

// bareURLParser links a URL wherever it stands. goldmark's needs a space before it, and
// calls parsers at punctuation only, so this one starts at the colon and takes the scheme back.
type bareURLParser struct{}

var afterScheme = regexp.MustCompile(`^://[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#][\w\-.~:/?#@!$&'()*+,;=%]*)?`)

func (bareURLParser) Trigger() []byte { return []byte{':'} }

func (bareURLParser) Parse(parent ast.Node, block text.Reader, pc parser.Context) ast.Node {
	previous, ok := parent.LastChild().(*ast.Text)
	line, position := block.PeekLine()
	if !ok || previous.Segment.Stop != position.Start || !bytes.HasPrefix(line, []byte("://")) {
		return nil
	}
	for _, scheme := range []string{"https", "http"} {
		rest := trimURL(string(afterScheme.Find(line)))
		if rest != "" && bytes.HasSuffix(previous.Segment.Value(block.Source()), []byte(scheme)) {
			previous.Segment.Stop -= len(scheme)
			block.Advance(len(rest))
			return ast.NewAutoLink(ast.AutoLinkURL, ast.NewTextSegment(text.NewSegment(previous.Segment.Stop, position.Start+len(rest))))
		}
	}
	return nil
}

// trimURL gives back the punctuation that belongs to the sentence around a URL.
func trimURL(url string) string {
	for unopened := strings.Count(url, ")") - strings.Count(url, "("); ; unopened-- {
		url = strings.TrimRight(url, `.,;:!?'*~_`)
		if unopened <= 0 || !strings.HasSuffix(url, ")") {
			return url
		}
		url = url[:len(url)-1]
	}
}

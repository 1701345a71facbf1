package markup

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// Box is the first line of one of Qiita's and Zenn's boxes.
type Box struct {
	Style  string // info, warn, alert or Details
	Title  string // Markdown
	Closer string // the line that ends it
	IsHTML bool
}

// Details is the style of a box that is folded.
const Details = "details"

var (
	colonBox   = regexp.MustCompile(`(?i)^(:{3,}) ?(note|message|details)(?:\s+(info|warn|alert))?(?:\s+(.*))?$`)
	detailsBox = regexp.MustCompile(`(?i)^<details(?: open)?>\s*(?:<summary>(.*)</summary>)?\s*(?:<div>)?$`)
	summaryTag = regexp.MustCompile(`(?i)^<summary>(.*)</summary>\s*(?:<div>)?$`)
)

// ParseBox reads a line that opens a box.
func ParseBox(line string) (Box, bool) {
	line = strings.TrimSpace(line)
	if m := detailsBox.FindStringSubmatch(line); m != nil {
		return Box{Style: Details, Title: m[1], Closer: "</details>", IsHTML: true}, true
	}
	m := colonBox.FindStringSubmatch(line)
	switch {
	case m == nil:
		return Box{}, false
	case strings.EqualFold(m[2], Details):
		return Box{Style: Details, Title: strings.TrimSpace(m[3] + " " + m[4]), Closer: m[1]}, true
	}
	return Box{Style: cmp.Or(strings.ToLower(m[3]), "info"), Title: m[4], Closer: m[1]}, true
}

// ParseSummary reads the title of a <details> from a line of its own.
func ParseSummary(line string) (title string, ok bool) {
	if m := summaryTag.FindStringSubmatch(strings.TrimSpace(line)); m != nil {
		return m[1], true
	}
	return "", false
}

// IsClosedBy reports whether a line ends the box.
func (b Box) IsClosedBy(line string) bool {
	return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(line)), "</div>") == b.Closer
}

var kindBox = ast.NewNodeKind("Box")

type boxNode struct {
	ast.BaseBlock
	Box
	start int // in the source
}

func (*boxNode) Kind() ast.NodeKind { return kindBox }
func (*boxNode) Dump([]byte, int)   {}

// titleNode is a box's first child, if the box has a title.
type titleNode struct{ ast.TextBlock }

func (n *boxNode) setTitle(line []byte, at text.Segment) {
	if n.Title != "" {
		title, start := &titleNode{}, at.Start-at.Padding+strings.LastIndex(string(line), n.Title)
		title.Lines().Append(text.NewSegment(start, start+len(n.Title)))
		n.AppendChild(n, title)
	}
}

type boxParser struct{}

func (boxParser) Trigger() []byte                             { return []byte{':', '<'} }
func (boxParser) Close(ast.Node, text.Reader, parser.Context) {}
func (boxParser) CanInterruptParagraph() bool                 { return true }
func (boxParser) CanAcceptIndentedLine() bool                 { return false }

func (boxParser) Open(_ ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, at := reader.PeekLine()
	box, ok := ParseBox(string(line))
	if !ok || len(pc.OpenedBlocks()) > MaxNesting {
		return nil, parser.NoChildren
	}
	node := &boxNode{Box: box, start: at.Start}
	node.setTitle(line, at)
	reader.AdvanceToEOL()
	return node, parser.HasChildren
}

func (boxParser) Continue(node ast.Node, reader text.Reader, pc parser.Context) parser.State {
	box, open := node.(*boxNode), pc.OpenedBlocks()
	line, at := reader.PeekLine()
	if title, ok := ParseSummary(string(line)); ok && box.IsHTML && !box.HasChildren() {
		box.Title = title
		box.setTitle(line, at)
		reader.AdvanceToEOL()
	}
	inside := open[1+slices.IndexFunc(open, func(b parser.Block) bool { return b.Node == node }):]
	if !box.IsClosedBy(string(line)) || slices.ContainsFunc(inside, func(b parser.Block) bool {
		inner, isBox := b.Node.(*boxNode)
		return isBox && inner.Closer == box.Closer || b.Node.Kind() == ast.KindFencedCodeBlock
	}) {
		return parser.Continue | parser.HasChildren
	}
	reader.AdvanceToEOL()
	return parser.Close
}

var fenceMarks = regexp.MustCompile("```+|~~~+")

// Unclosed finds a fence or box that would swallow whatever follows a passage.
// It returns where the outermost one starts, and the lines that would close them all.
func Unclosed(markdown string) (offset int, closers string) {
	if !fenceMarks.MatchString(markdown) && !strings.Contains(markdown, ":::") && !strings.Contains(markdown, "<details") || pastLimits(markdown) {
		return 0, ""
	}
	source := markdown + "\n\nThe end."
	for n := markdownParser.Parse(text.NewReader([]byte(source))).LastChild(); n != nil; n = n.LastChild() {
		start, closer := 0, ""
		switch open := n.(type) {
		case *boxNode:
			start, closer = open.start, open.Closer
		case *ast.FencedCodeBlock:
			above := source[:max(0, strings.LastIndex(source[:open.Lines().At(0).Start], "\n"))]
			start = strings.LastIndex(above, "\n") + 1
			closer = fenceMarks.FindString(above[start:])
		default:
			return offset, closers
		}
		if closers == "" {
			offset = start
		}
		closers = "\n" + closer + closers
	}
	return offset, closers
}

package markup

import (
	"bufio"
	"bytes"
	stdhtml "html"
	"strings"
	"unicode/utf8"

	emojiast "github.com/yuin/goldmark-emoji/ast"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer/html"
)

// Run is an unbroken stretch of a passage's text, as the reader sees it.
type Run struct {
	Text   string
	Code   bool // a code span or block
	Block  bool // a code block
	Linked bool // already inside a link
}

var (
	kindRun   = ast.NewNodeKind("Run")
	kindLink  = ast.NewNodeKind("CheckedLink")
	kindBreak = ast.NewNodeKind("Break")
)

type runNode struct {
	ast.BaseInline
	run      Run
	language string // of a fenced block
	spans    []Span
}

func (*runNode) Kind() ast.NodeKind { return kindRun }
func (*runNode) Dump([]byte, int)   {}

// linkNode stands for links, bare URLs and images alike. An image on another host stays a link.
type linkNode struct {
	ast.BaseInline
	destination string
	image       bool
	nested      bool // inside another link, where HTML allows none
}

func (*linkNode) Kind() ast.NodeKind { return kindLink }
func (*linkNode) Dump([]byte, int)   {}

type breakNode struct{ ast.BaseInline }

func (*breakNode) Kind() ast.NodeKind { return kindBreak }
func (*breakNode) Dump([]byte, int)   {}

// gatherRuns replaces goldmark's fragments of text, which end at every underscore, with whole runs.
func gatherRuns(parent ast.Node, source []byte, linked bool) {
	var children []ast.Node
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		children = append(children, child)
	}
	parent.RemoveChildren(parent)
	var pending strings.Builder
	add := func(node ast.Node) {
		if pending.Len() > 0 {
			parent.AppendChild(parent, &runNode{run: Run{Text: joinLines(pending.String()), Linked: linked}})
			pending.Reset()
		}
		if node != nil {
			parent.AppendChild(parent, node)
		}
	}
	for _, child := range children {
		switch n := child.(type) {
		case *ast.Text:
			pending.WriteString(unescape(n.Segment.Value(source)))
			if n.HardLineBreak() {
				add(&breakNode{})
			} else if n.SoftLineBreak() {
				pending.WriteByte('\n')
			}
		case *emojiast.Emoji:
			pending.WriteString(emojiText(n))
		case *ast.CodeSpan:
			add(&runNode{run: Run{Text: codeSpanText(n, source), Code: true, Linked: linked}})
		case *ast.CodeBlock:
			add(&runNode{run: Run{Text: string(n.Lines().Value(source)), Code: true, Block: true}})
		case *ast.FencedCodeBlock:
			add(&runNode{run: Run{Text: string(n.Lines().Value(source)), Code: true, Block: true}, language: string(n.Language(source))})
		case *ast.AutoLink:
			destination := string(n.URL(source))
			if n.AutoLinkType == ast.AutoLinkEmail || !isWebLink(destination) { // <name:value> is a placeholder
				pending.WriteString("<" + string(n.Label(source)) + ">")
			} else {
				add(newLink(n, destination, source, linked))
			}
		case *ast.Link:
			add(newLink(n, unescape(n.Destination), source, linked))
		case *ast.Image:
			add(newLink(n, unescape(n.Destination), source, linked))
		default:
			gatherRuns(child, source, linked)
			add(child)
		}
	}
	add(nil)
}

// addSpans has each paragraph read as a whole, since the words around a name tell what it is.
func addSpans(doc ast.Node, spansOf func(paragraph []Run) [][]Span) {
	var nodes []*runNode
	var paragraph []Run
	walk(doc, func(n ast.Node, entering bool) {
		if node, isRun := n.(*runNode); isRun && entering && !node.run.Block {
			nodes, paragraph = append(nodes, node), append(paragraph, node.run)
		}
		if n.Type() != ast.TypeInline && len(nodes) > 0 {
			for i, spans := range spansOf(paragraph) {
				nodes[i].spans = spans
			}
			nodes, paragraph = nodes[:0], paragraph[:0]
		}
	})
}

func newLink(from ast.Node, destination string, source []byte, nested bool) *linkNode {
	link := &linkNode{destination: destination, nested: nested, image: from.Kind() == ast.KindImage}
	for child := from.FirstChild(); child != nil; child = from.FirstChild() {
		link.AppendChild(link, child)
	}
	gatherRuns(link, source, true)
	if !link.HasChildren() {
		link.AppendChild(link, &runNode{run: Run{Text: destination, Linked: true}})
	}
	return link
}

func emojiText(n *emojiast.Emoji) string {
	switch {
	case string(n.ShortName) == "pencil": // a memo in GitHub's table, but annotators mean the pencil
		return "✏️"
	case n.Value.IsUnicode():
		return string(n.Value.Unicode)
	}
	return ":" + string(n.ShortName) + ":"
}

func codeSpanText(span *ast.CodeSpan, source []byte) string {
	var b strings.Builder
	for child := span.FirstChild(); child != nil; child = child.NextSibling() {
		if fragment, ok := child.(*ast.Text); ok {
			b.Write(fragment.Segment.Value(source))
		}
	}
	return strings.ReplaceAll(b.String(), "\n", " ")
}

// unescape resolves backslash escapes and entities, which goldmark does only while writing HTML.
func unescape(raw []byte) string {
	if !bytes.ContainsAny(raw, `\&`) {
		return string(raw)
	}
	var escaped bytes.Buffer
	w := bufio.NewWriterSize(&escaped, len(raw))
	html.DefaultWriter.Write(w, raw)
	_ = w.Flush() // into memory
	return stdhtml.UnescapeString(escaped.String())
}

// joinLines turns a soft line break into a space, or into nothing next to Japanese.
func joinLines(s string) string {
	if !strings.Contains(s, "\n") {
		return s
	}
	var b strings.Builder
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		if i > 0 {
			last, _ := utf8.DecodeLastRuneInString(lines[i-1])
			first, _ := utf8.DecodeRuneInString(line)
			if !isWide(last) && !isWide(first) {
				b.WriteByte(' ')
			}
		}
		b.WriteString(line)
	}
	return b.String()
}

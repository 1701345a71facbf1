// Package markup turns Markdown from strangers into safe HTML and into plain text.
//
// It is CommonMark with tables, ~~strikethrough~~, emoji codes, footnotes and the boxes of
// Qiita and Zenn, less other raw HTML, which stays text so that <placeholder> survives.
// Emphasis, bare URLs and line breaks also work as
// people writing Japanese expect. Those rules go by the neighbouring characters, not by the
// passage's language, so English inside a Japanese note keeps its spaces.
package markup

import (
	"strings"

	emoji "github.com/yuin/goldmark-emoji"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// goldmark takes quadratic time on runs of brackets or quote marks. A passage past these limits,
// which are many times the longest real one, is shown as it was typed, so nothing is lost.
const (
	MaxBytes   = 64 << 10
	MaxNesting = 32   // lists and quotes opened on one line
	MaxMarks   = 2000 // of [ * _ ~ and <, outside which parsing is linear
)

var markdownParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(boxParser{}, 900),
		util.Prioritized(extension.NewFootnoteBlockParser(), 999), // without its transformer, which drops a footnote that nothing cites
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(extension.NewFootnoteParser(), 101),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(bareURLParser{}, 400),
		util.Prioritized(emphasisParser{parser.NewEmphasisParser()}, 500),
		util.Prioritized(doubleTildeParser{extension.NewStrikethroughParser()}, 500),
		util.Prioritized(emojiParser{emoji.NewParser()}, 999),
	),
	parser.WithParagraphTransformers(
		util.Prioritized(parser.LinkReferenceParagraphTransformer, 100),
		util.Prioritized(extension.NewTableParagraphTransformer(), 200),
	),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
)

// parse returns a tree whose text is all in run nodes.
func parse(markdown string) (ast.Node, []byte) {
	source := []byte(markdown)
	if pastLimits(markdown) {
		doc := ast.NewDocument()
		doc.AppendChild(doc, &runNode{run: Run{Text: markdown, Code: true, Block: true}})
		return doc, source
	}
	doc := markdownParser.Parse(text.NewReader(source))
	gatherRuns(doc, source, false)
	return doc, source
}

func pastLimits(markdown string) bool {
	marks := 0
	for _, mark := range []string{"[", "*", "_", "~", "<"} {
		marks += strings.Count(markdown, mark)
	}
	if len(markdown) > MaxBytes || marks > MaxMarks {
		return true
	}
	for line := range strings.Lines(markdown) {
		lead := line[:len(line)-len(strings.TrimLeft(line, "> \t-+*0123456789.)"))]
		if strings.Count(lead, ">")+len(strings.Fields(lead)) > MaxNesting {
			return true
		}
	}
	return false
}

// Runs returns the stretches of text of a passage, in order.
func Runs(markdown string) []Run {
	doc, _ := parse(markdown)
	var runs []Run
	walk(doc, func(n ast.Node, entering bool) {
		if node, ok := n.(*runNode); ok && entering {
			runs = append(runs, node.run)
		}
	})
	return runs
}

// Line returns a passage as a reader sees it, on one line.
func Line(markdown string) string { return oneLine(Plain(markdown)) }

// LineWithoutListings is Line with "[…]" in place of code of several lines, which would be wrong on one.
func LineWithoutListings(markdown string) string {
	doc, _ := parse(markdown)
	walk(doc, func(n ast.Node, _ bool) {
		if node, isRun := n.(*runNode); isRun && node.run.Block && strings.Contains(strings.TrimSpace(node.run.Text), "\n") {
			node.run.Text = "[…]"
		}
	})
	return oneLine(plainText(doc))
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Plain returns a passage as a reader sees it, with a line for each block.
func Plain(markdown string) string {
	doc, _ := parse(markdown)
	return plainText(doc)
}

func plainText(doc ast.Node) string {
	var b strings.Builder
	endLine := func() {
		if b.Len() > 0 && !strings.HasSuffix(b.String(), "\n") {
			b.WriteByte('\n')
		}
	}
	walk(doc, func(n ast.Node, entering bool) {
		node, isRun := n.(*runNode)
		switch {
		case isRun && entering:
			b.WriteString(node.run.Text)
		case isRun && node.run.Block, n.Kind() == extast.KindTableCell, n.Type() == ast.TypeBlock, n.Kind() == kindBreak:
			endLine()
		}
	})
	return strings.TrimSpace(b.String())
}

// Links returns where a passage's links and images point, in order.
func Links(markdown string) (links, images []string) {
	doc, _ := parse(markdown)
	walk(doc, func(n ast.Node, entering bool) {
		if link, ok := n.(*linkNode); ok && entering && link.image {
			images = append(images, link.destination)
		} else if ok && entering {
			links = append(links, link.destination)
		}
	})
	return links, images
}

func walk(doc ast.Node, visit func(n ast.Node, entering bool)) {
	_ = ast.Walk(doc, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		visit(n, entering)
		return ast.WalkContinue, nil
	})
}

package yamlfile

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// Editor changes a saved file in place. It touches only the lines that it must, so comments, order,
// indentation, line ends and a BOM stay. Nodes keep showing the file as it was opened.
// Aliases can carry an edit to other places, so callers read the result again before they save it.
type Editor struct {
	*splicer
	doc   *Document
	style Style
	err   error
}

// Edit opens the bytes that doc was parsed from.
func Edit(doc *Document, data []byte) *Editor {
	e := &Editor{splicer: newSplicer(data), doc: doc}
	e.style = styleOf(e.Root())
	return e
}

// Root returns the whole file.
func (e *Editor) Root() Node { return Node{editor: e, value: e.doc.Body, line: 1, indent: -1} }

// Bytes returns the edited file, or why an edit could not be made.
func (e *Editor) Bytes() ([]byte, error) { return e.bytes(), e.err }

// Comment returns what follows the # on a line, if YAML reads a comment there, and whether it stands alone.
func (e *Editor) Comment(line int) (text string, alone, ok bool) {
	text, ok = e.doc.comments[line]
	return text, ok && strings.HasPrefix(strings.TrimLeft(e.doc.line(line), " \t"), "#"), ok
}

// CommentLines lists the lines that hold a comment.
func (e *Editor) CommentLines() []int { return slices.Sorted(maps.Keys(e.doc.comments)) }

// RemoveLine drops one line.
func (e *Editor) RemoveLine(line int) { e.removed[line] = true }

func (n Node) refuse(why string) {
	n.editor.err = errors.Join(n.editor.err, fmt.Errorf("line %d %s", n.line, why))
}

// Item is a new item of a list.
type Item struct {
	Value    Value
	Comments []string // lines that start with #, to stand below its first line
	Spaced   bool     // a blank line goes before it, unless the list has none between its items
}

// Set gives a mapping's key a value. A new key follows `after`, or else the last key.
// An old value must be empty or a scalar on one line.
func (n Node) Set(key string, value Value, after string) {
	if old, ok := n.Key(key); ok {
		old.replace(value.Inline())
		return
	}
	if n.IsFlow() {
		n.appendFlow(word(key) + ": " + value.Inline())
		return
	}
	n.addLines(after, func(indent int) []string { return n.editor.style.pair(key, value, indent) })
}

// Put is Set for a value of any shape, old or new. Comments within the old value move to above its key.
func (n Node) Put(key string, value Value, after string) {
	old, ok := n.Key(key)
	if !ok || n.IsFlow() {
		n.Set(key, value, after)
		return
	}
	first, last := old.Lines()
	lines := n.editor.style.pair(key, value, old.indent)
	if _, _, commented := n.editor.Comment(first); commented && first == last && len(lines) == 1 {
		old.replace(value.Inline())
		return
	}
	lines[0] = n.editor.lines[first-1][:old.indent] + lines[0][old.indent:] // an item's dash may stand before it
	var comments []string
	for line := first; line <= last; line++ {
		if text, _, ok := n.editor.Comment(line); ok {
			comments = append(comments, "#"+text)
		}
		n.editor.RemoveLine(line)
	}
	n.editor.insert(last, math.MaxInt, append(indented(comments, n.editor.indent(first)), lines...))
}

// AddComments puts lines that start with # below the first key of a block mapping.
func (n Node) AddComments(comments []string) {
	if values := n.values(); len(values) > 0 && !n.IsFlow() {
		_, last := values[0].Lines()
		n.editor.insert(last, values[0].indent, indented(comments, values[0].indent))
	}
}

// Append adds items to the list under a mapping's key, which it creates if need be.
func (n Node) Append(key string, items ...Item) {
	style := n.editor.style
	var flow []string
	for _, item := range items {
		flow = append(flow, item.Value.Inline())
	}
	inline := strings.Join(flow, ", ")
	list, exists := n.Key(key)
	old := list.Items()
	switch {
	case len(items) == 0:
	case !exists && n.IsFlow():
		n.appendFlow(word(key) + ": [" + inline + "]")
	case !exists:
		n.addLines("", func(indent int) []string {
			return append([]string{spaces(indent) + word(key) + ":"}, style.items(items, indent+style.List, false, true)...)
		})
	case list.inFlow && isNull(list.value):
		list.replace("[" + inline + "]")
	case list.inFlow || list.IsFlow() && len(old) > 0:
		list.appendFlow(inline)
	case len(old) == 0:
		list.replace("")
		_, last := list.Lines()
		n.editor.insert(last, list.indent+1, style.items(items, list.indent+style.List, false, true))
	default:
		tail := old[len(old)-1]
		_, last := tail.Lines()
		style.Dash = tail.dashWidth()
		spaced := len(old) == 1 || slices.ContainsFunc(old[1:], func(item Node) bool { return n.editor.isBlank(item.line - 1) })
		n.editor.insert(last, tail.indent+1, style.items(items, tail.indent, true, spaced))
	}
}

func (s Style) items(items []Item, indent int, continues, spaced bool) []string {
	var lines []string
	for i, item := range items {
		if spaced && item.Spaced && (continues || i > 0) {
			lines = append(lines, "")
		}
		own := s.Item(item.Value, indent)
		lines = slices.Concat(lines, own[:1], indented(item.Comments, indent+s.Dash), own[1:])
	}
	return lines
}

func indented(lines []string, indent int) []string {
	result := make([]string, len(lines))
	for i, line := range lines {
		result[i] = spaces(indent) + line
	}
	return result
}

func (n Node) addLines(after string, lines func(indent int) []string) {
	values := n.values()
	switch {
	case len(values) > 0:
		previous, ok := n.Key(after)
		if !ok {
			previous = values[len(values)-1]
		}
		_, last := previous.Lines()
		n.editor.insert(last, previous.indent, lines(previous.indent))
	case n.value == nil || isEmpty(n.value):
		indent := 0
		if n.indent >= 0 {
			indent = n.indent + n.editor.style.Step
		}
		_, last := n.Lines()
		n.editor.insert(last, indent, lines(indent))
	default:
		n.refuse("is an alias")
	}
}

// replace swaps a key's empty or scalar value for text.
func (n Node) replace(text string) {
	first, last := n.value.GetToken(), n.value.GetToken()
	switch v := n.value.(type) {
	case *ast.SequenceNode:
		first, last = v.Start, v.End
	case *ast.MappingNode:
		first, last = v.Start, v.End
	case *ast.AliasNode, *ast.LiteralNode:
		last = nil
	}
	if isEmpty(n.value) {
		first, last = n.pair.Start, n.pair.Start
		text = strings.TrimSpace(": " + text)
	}
	if last == nil {
		n.refuse("holds an alias or a block")
		return
	}
	line, from, _, okFirst := n.editor.span(first)
	lastLine, _, to, okLast := n.editor.span(last)
	if !okFirst || !okLast || line != lastLine {
		n.refuse("holds a value of several lines")
		return
	}
	if text == "" {
		from = len(strings.TrimRight(n.editor.lines[line-1][:from], " "))
	}
	n.editor.patch(line, from, to, text)
}

// appendFlow adds text at the end of a [ ] or { }.
func (n Node) appendFlow(text string) {
	var end *token.Token
	switch v := n.value.(type) {
	case *ast.SequenceNode:
		end = v.End
	case *ast.MappingNode:
		end = v.End
	}
	if end == nil {
		n.refuse("holds an alias")
		return
	}
	tokens := n.editor.doc.tokens
	i := slices.Index(tokens, end) - 1
	for tokens[i].Type == token.CommentType {
		i--
	}
	previous := tokens[i]
	switch previous.Type {
	case token.SequenceStartType, token.MappingStartType:
	case token.CollectEntryType:
		text = " " + text + ","
	default:
		text = ", " + text
	}
	line, _, at, ok := n.editor.span(previous)
	if previous.Indicator != token.FlowCollectionIndicator {
		line, at, _, ok = n.editor.span(end)
	}
	if !ok {
		n.refuse("is laid out unusually")
		return
	}
	n.editor.patch(line, at, at, text)
}

// Remove drops a key with its value. It reports false where they share a line with something else.
func (n Node) Remove() bool {
	if n.inFlow || n.pair != nil && n.indent != n.editor.indent(n.line) {
		return false
	}
	first, last := n.Lines()
	for line := first; line <= last; line++ {
		n.editor.RemoveLine(line)
	}
	return true
}

// RemoveItems drops the items of a block list that drop picks, each with one side's blank lines.
func (n Node) RemoveItems(drop func(i int) bool) {
	items, keptOne := n.Items(), false
	for i, item := range items {
		if !drop(i) || !item.Remove() {
			keptOne = true
			continue
		}
		first, last := item.Lines()
		for line := first - 1; keptOne && n.editor.isBlank(line); line-- {
			n.editor.RemoveLine(line)
		}
		for line := last + 1; !keptOne && i < len(items)-1 && n.editor.isBlank(line); line++ {
			n.editor.RemoveLine(line)
		}
	}
}

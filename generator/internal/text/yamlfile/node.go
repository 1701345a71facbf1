package yamlfile

import (
	"regexp"

	"github.com/goccy/go-yaml/ast"
)

// Node is a value in a file that is being edited: the whole file, the value of a key, or an item of a list.
type Node struct {
	editor *Editor
	value  ast.Node              // nil in an empty file
	pair   *ast.MappingValueNode // where it is the value of a key
	line   int                   // of its key or dash
	indent int                   // of its key or dash; -1 for the whole file
	inFlow bool                  // between [ ] or { }
}

var beforeKey = regexp.MustCompile(`^ *(?:- +)*`)

// Key returns the value of a mapping's key.
func (n Node) Key(name string) (Node, bool) {
	for _, child := range n.values() {
		if child.pair.Key.GetToken().Value == name {
			return child, true
		}
	}
	return Node{}, false
}

func (n Node) values() []Node {
	pairs, _ := Pairs(n.value)
	values := make([]Node, len(pairs))
	for i, pair := range pairs {
		line := lineOf(pair.Key)
		values[i] = n.child(pair.Value, line, len(beforeKey.FindString(n.editor.doc.line(line))))
		values[i].pair = pair
	}
	return values
}

// Items returns a list's items.
func (n Node) Items() []Node {
	list, ok := n.value.(*ast.SequenceNode)
	if !ok {
		return nil
	}
	items := make([]Node, len(list.Values))
	for i, value := range list.Values {
		line := lineOf(value)
		if !list.IsFlowStyle {
			line = list.Entries[i].Start.Position.Line
		}
		items[i] = n.child(value, line, n.editor.indent(line))
	}
	return items
}

func (n Node) child(value ast.Node, line, indent int) Node {
	if anchor, ok := value.(*ast.AnchorNode); ok {
		value = anchor.Value
	}
	return Node{editor: n.editor, value: value, line: line, indent: indent, inFlow: n.IsFlow()}
}

// IsFlow reports whether the value is written with [ ] or { }, or stands between them.
func (n Node) IsFlow() bool {
	switch v := n.value.(type) {
	case *ast.SequenceNode:
		return v.IsFlowStyle || n.inFlow
	case *ast.MappingNode:
		return v.IsFlowStyle || n.inFlow
	}
	return n.inFlow
}

// Lines returns the first and the last line of a value outside [ ] and { }, with its key or dash.
func (n Node) Lines() (first, last int) {
	if n.indent >= 0 {
		return n.line, n.editor.end(n.line, n.indent, n.pair != nil)
	}
	if values := n.values(); len(values) > 0 {
		_, last = values[len(values)-1].Lines()
		return 1, last
	}
	return 1, len(n.editor.lines)
}

// styleOf follows the first nested mapping and the first list of a file.
func styleOf(root Node) Style {
	var found Style
	hasList := false
	var visit func(Node)
	visit = func(n Node) {
		if n.IsFlow() {
			return
		}
		values, items := n.values(), n.Items()
		if block, ok := n.value.(*ast.LiteralNode); ok && found.Step == 0 && n.pair != nil && block.Start.Value == "|" {
			if _, last := n.Lines(); last > n.line && !n.editor.isBlank(n.line+1) {
				found.Step = max(n.editor.indent(n.line+1)-n.indent, 0)
			}
		}
		if len(values) > 0 && n.pair != nil && found.Step == 0 {
			found.Step = max(values[0].indent-n.indent, 0)
		}
		if len(items) > 0 && !hasList {
			hasList, found.List, found.Dash = true, items[0].indent-n.indent, items[0].dashWidth()
		}
		for _, child := range append(values, items...) {
			visit(child)
		}
	}
	visit(root)
	if found.Step == 0 {
		found.Step = max(found.List, found.Dash, DefaultStyle.Step)
	}
	if !hasList {
		found.List, found.Dash = found.Step, DefaultStyle.Dash
	}
	return found
}

func (n Node) dashWidth() int {
	return max(len(beforeKey.FindString(n.editor.doc.line(n.line)))-n.indent, DefaultStyle.Dash)
}

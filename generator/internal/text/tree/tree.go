// Package tree reads other people's YAML and JSON into nodes that know their place in the text.
//
// Parse uses the parsers that kubectl uses, so it takes what a cluster's tools take. Outline makes the same
// nodes from what no parser takes, such as a template. Our own files are read by package yamlfile, which is stricter.
package tree

import (
	"strconv"
	"strings"
)

// Kind is what a node holds.
type Kind uint8

// The kinds.
const (
	Scalar Kind = iota
	Mapping
	List
)

// Node is a value, with its key if it is in a mapping. A key may occur twice.
type Node struct {
	Key      string
	Text     string // of a scalar; empty for null
	Children []*Node
	At       int // the offset of the key, or else of the value
	TextAt   int // the offset of the value
	Kind     Kind
	IsString bool // it is quoted or a block, so "true" and "1" are only text
	IsBlock  bool // each line of Text is a line of the file, the first at TextAt
}

// Get returns the value under some keys, each in any letter case, or nil. n may be nil.
func (n *Node) Get(keys ...string) *Node {
	if n == nil || len(keys) == 0 {
		return n
	}
	for _, child := range n.Children {
		if strings.EqualFold(child.Key, keys[0]) {
			return child.Get(keys[1:]...)
		}
	}
	return nil
}

// String returns a scalar's text. It is empty for any other node, and for nil.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Items returns a list's items. Any other node is its own only item.
func (n *Node) Items() []*Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == List:
		return n.Children
	}
	return []*Node{n}
}

// Value returns the node as encoding/json would give it.
func (n *Node) Value() any {
	switch {
	case n.Kind == Mapping:
		values := make(map[string]any, len(n.Children))
		for _, child := range n.Children {
			values[child.Key] = child.Value()
		}
		return values
	case n.Kind == List:
		values := make([]any, len(n.Children))
		for i, child := range n.Children {
			values[i] = child.Value()
		}
		return values
	case n.IsString:
		return n.Text
	case n.Text == "":
		return nil
	case strings.EqualFold(n.Text, "true"), strings.EqualFold(n.Text, "false"):
		return strings.EqualFold(n.Text, "true")
	case strings.Trim(n.Text, "+-.0123456789") == "":
		if number, err := strconv.ParseFloat(n.Text, 64); err == nil {
			return number
		}
	}
	return n.Text
}

// IsEmpty reports whether the node is null, false, or a string, list or mapping with nothing in it.
func (n *Node) IsEmpty() bool {
	return len(n.Children) == 0 && (n.Text == "" || n.Value() == false)
}

// Span is a part of a text, as offsets.
type Span struct{ From, To int }

// Of returns that part.
func (s Span) Of(text string) string { return text[s.From:s.To] }

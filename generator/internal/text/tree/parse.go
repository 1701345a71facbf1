package tree

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"
)

const (
	maxDepth = 200       // far past any real manifest
	maxNodes = 1_000_000 // once aliases are followed, which a few lines can make into billions
)

// ErrTooLarge is the error for a document that is past a limit.
var ErrTooLarge = errors.New("the document is too large to parse")

// SyntaxError says near which offset a document stops being valid. The parser's own message is left out, as it may quote a secret.
type SyntaxError struct{ At int }

func (e SyntaxError) Error() string { return "this is not valid YAML or JSON" }

var (
	jsonStart = regexp.MustCompile(`^\s*(?:\[\s*)?\{\s*"`)
	errorLine = regexp.MustCompile(`^yaml: line (\d+):`)
)

func isJSON(text string) bool { return jsonStart.MatchString(text) }

// Parse reads one document. It returns no node for an empty one, and several for JSON values in a row, as jq prints them.
func Parse(text string, document Span) ([]*Node, error) {
	if document.To-document.From > MaxBytes {
		return nil, ErrTooLarge
	}
	if isJSON(document.Of(text)) {
		// YAML's flow style can open in the same way.
		if nodes, err := parseJSON(text, document); err == nil {
			return nodes, nil
		}
	}
	return parseYAML(text, document)
}

// narrow reads the full-width letters that an input method leaves in a name as the plain ones.
func narrow(text string) string {
	if strings.Contains(text, "\n") { // it may be a document, whose syntax would change
		return text
	}
	return norm.NFKC.String(text)
}

type jsonReader struct {
	*json.Decoder
	text string
	base int
}

func parseJSON(text string, document Span) (nodes []*Node, err error) {
	r := jsonReader{json.NewDecoder(strings.NewReader(document.Of(text))), text[:document.To], document.From}
	r.UseNumber()
	for r.offset() < document.To {
		node, err := r.value(0)
		if err != nil {
			return nil, err
		}
		nodes = append(nodes, node)
	}
	return nodes, nil
}

// offset is where the next token starts.
func (r jsonReader) offset() int {
	return len(r.text) - len(strings.TrimLeft(r.text[r.base+int(r.InputOffset()):], " \t\n,:"))
}

func (r jsonReader) value(depth int) (*Node, error) {
	node := &Node{At: r.offset(), TextAt: r.offset()}
	token, err := r.Token()
	if err != nil || depth > maxDepth {
		return nil, SyntaxError{node.At}
	}
	switch token := token.(type) {
	case nil:
	case string:
		node.Text, node.IsString = narrow(token), true
	case json.Delim:
		node.Kind = map[json.Delim]Kind{'{': Mapping, '[': List}[token]
		err = r.children(node, depth+1)
	default:
		node.Text = fmt.Sprint(token)
	}
	return node, err
}

func (r jsonReader) children(parent *Node, depth int) error {
	for r.More() {
		at, key := r.offset(), &Node{}
		var err error
		if parent.Kind == Mapping {
			if key, err = r.value(depth); err != nil {
				return err
			}
		}
		child, err := r.value(depth)
		if err != nil {
			return err
		}
		child.Key, child.At = key.Text, at
		parent.Children = append(parent.Children, child)
	}
	_, err := r.Token()
	return err
}

type yamlReader struct {
	starts []int // of each line
	end    int
	nodes  int
}

func parseYAML(text string, document Span) ([]*Node, error) {
	r := &yamlReader{end: document.To}
	for line := range lines(text, document) {
		r.starts = append(r.starts, line.From)
	}
	var parsed yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(document.Of(text)))
	err := decoder.Decode(&parsed)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	if err == nil { // the parser stops at the end of the first value, and only then sees what is left over
		if err = decoder.Decode(new(yaml.Node)); errors.Is(err, io.EOF) {
			node, err := r.convert(parsed.Content[0], 0)
			return []*Node{node}, err
		}
	}
	line := 1
	if m := errorLine.FindStringSubmatch(fmt.Sprint(err)); m != nil {
		line, _ = strconv.Atoi(m[1])
	}
	return nil, SyntaxError{r.offset(line, 1)}
}

// offset may fall short by the wide letters before it on its line, as the parser counts letters and not bytes.
func (r *yamlReader) offset(line, column int) int {
	if line < 1 || line > len(r.starts) {
		return r.end
	}
	return min(r.starts[line-1]+column-1, r.end)
}

func (r *yamlReader) convert(parsed *yaml.Node, depth int) (node *Node, err error) {
	if r.nodes++; r.nodes > maxNodes || depth > maxDepth {
		return nil, ErrTooLarge
	}
	at := r.offset(parsed.Line, parsed.Column)
	node = &Node{At: at, TextAt: at}
	switch parsed.Kind {
	case yaml.AliasNode:
		if node, err = r.convert(parsed.Alias, depth+1); err == nil {
			if node.At = at; !node.IsBlock { // a finding in a block is best shown where it is written
				node.TextAt = at
			}
		}
	case yaml.MappingNode:
		node.Kind = Mapping
		node.Children, err = r.entries(parsed.Content, depth+1)
	case yaml.SequenceNode:
		node.Kind, node.Children = List, make([]*Node, len(parsed.Content))
		for i := 0; i < len(parsed.Content) && err == nil; i++ {
			node.Children[i], err = r.convert(parsed.Content[i], depth+1)
		}
	default:
		if parsed.Tag != "!!null" {
			node.Text, node.IsString = narrow(parsed.Value), parsed.Tag == "!!str"
		}
		if node.IsBlock = parsed.Style&yaml.LiteralStyle != 0; node.IsBlock {
			node.TextAt = r.offset(parsed.Line+1, 1)
		}
	}
	return node, err
}

// entries converts a mapping's keys and values, and adds those that it merges with "<<".
func (r *yamlReader) entries(pairs []*yaml.Node, depth int) (entries []*Node, err error) {
	var merged []*Node
	for pair := range slices.Chunk(pairs, 2) {
		key, at := pair[0], r.offset(pair[0].Line, pair[0].Column)
		if key.Kind == yaml.AliasNode {
			key = key.Alias
		}
		if key.Kind != yaml.ScalarNode { // to YAML, a template's {{ name }} is a mapping with a mapping for its key
			return nil, SyntaxError{at}
		}
		value, err := r.convert(pair[1], depth)
		if err != nil {
			return nil, err
		}
		if key.Tag == "!!merge" {
			merged = append(merged, value.Items()...)
			continue
		}
		value.Key, value.At = narrow(key.Value), at
		entries = append(entries, value)
	}
	return withMerged(entries, merged), nil
}

func withMerged(entries, mappings []*Node) []*Node {
	if mappings == nil {
		return entries
	}
	taken := map[string]bool{}
	for _, entry := range entries {
		taken[entry.Key] = true
	}
	for _, mapping := range mappings {
		for _, entry := range mapping.Children {
			if !taken[entry.Key] {
				taken[entry.Key], entries = true, append(entries, entry)
			}
		}
	}
	return entries
}

package format

import (
	"fmt"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// node is a value in somebody else's YAML. Whatever is absent or of another shape reads as
// empty, and scalars keep their source text, so 1.20 is not 1.2 and a wrong date does no harm.
type node struct{ ast.Node }

func checkYAMLSize(file File) error {
	if len(file.Data) > yamlfile.MaxFileBytes {
		return fmt.Errorf("a YAML file may hold at most %d MB", yamlfile.MaxFileBytes>>20)
	}
	return nil
}

func parseYAML(file File) (node, error) {
	if err := checkYAMLSize(file); err != nil {
		return node{}, err
	}
	doc := yamlfile.Parse(file.Path, file.Data)
	if doc.Findings.Err() != nil {
		return node{}, fmt.Errorf("line %d: %s", doc.Findings[0].Line, doc.Findings[0].Message)
	}
	return node{doc.Body}, nil
}

// parseFrontMatter returns the YAML that opens a page, which is empty if there is none, and the rest.
func parseFrontMatter(file File) (doc node, body string, err error) {
	page := yamlfile.SplitFrontMatter(string(file.Data))
	doc, err = parseYAML(File{Path: file.Path, Data: page.YAMLInPlace()})
	return doc, page.Body, err
}

func (n node) get(key string) node {
	pairs, _ := yamlfile.Pairs(n.Node)
	for _, pair := range pairs {
		if (node{pair.Key}).text() == key {
			return node{pair.Value}
		}
	}
	return node{}
}

func (n node) items() []node {
	var items []node
	if list, ok := n.Node.(*ast.SequenceNode); ok {
		for _, value := range list.Values {
			items = append(items, node{value})
		}
	}
	return items
}

func (n node) text() string {
	if n.Node == nil || n.Type() == ast.NullType {
		return ""
	}
	text, _ := yamlfile.ScalarText(n.Node)
	return strings.Join(strings.Fields(text), " ")
}

func (n node) isTrue() bool { return strings.EqualFold(n.text(), "true") }

func (n node) optionalBool() *bool {
	if n.text() == "" {
		return nil
	}
	return new(n.isTrue())
}

// release reads a minor release. It is zero for "TBD", "never" and the like.
func (n node) release() kb.Version {
	first, _, _ := strings.Cut(n.text(), ",")
	v, _ := kb.ParseVersion(first)
	return v.Series()
}

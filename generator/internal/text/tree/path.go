package tree

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/theory/jsonpath"
	"github.com/theory/jsonpath/registry"
	"github.com/theory/jsonpath/spec"
)

// Path is an RFC 9535 JSONPath.
type Path struct {
	text  string
	query *jsonpath.Path
}

// pathParser adds ambiguous_address, and has match and search of our own. The library's compile their pattern for each value,
// and its match takes "a|b" for "starts with a, or ends with b".
var pathParser = sync.OnceValue(func() *jsonpath.Parser {
	functions := registry.New()
	for name, form := range map[string]string{"match": `\A(?:%s)\z`, "search": "%s"} {
		function := functions.Get(name)
		original := *function
		*function = *spec.Extension(name, spec.FuncLogical, original.Validate, matcher(form))
	}
	_ = functions.Register("ambiguous_address", spec.FuncLogical, functions.Get("length").Validate, func(args []spec.PathValue) spec.PathValue { // the name is free
		text, _ := textOf(args[0])
		return spec.Logical(isAmbiguousAddress(text))
	})
	return jsonpath.NewParser(jsonpath.WithRegistry(functions))
})

func textOf(arg spec.PathValue) (text string, isText bool) {
	if value := spec.ValueFrom(arg); value != nil {
		text, isText = value.Value().(string)
	}
	return text, isText
}

var dottedQuad = regexp.MustCompile(`^(?:\d+\.){3}\d+(?:/\d+)?$`)

// isAmbiguousAddress reports whether programs may read an IP address or a range in different ways, which no pattern can tell:
// it has a leading zero, is IPv4 written as IPv6, or has bits set beyond its prefix.
func isAmbiguousAddress(text string) bool {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Is4In6()
	}
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return prefix.Addr().Is4In6() || prefix != prefix.Masked()
	}
	return dottedQuad.MatchString(text)
}

func matcher(form string) spec.Evaluator {
	var compiled sync.Map
	return func(args []spec.PathValue) spec.PathValue {
		text, isText := textOf(args[0])
		source, isPattern := textOf(args[1])
		if !isText || !isPattern {
			return spec.LogicalFalse
		}
		known, ok := compiled.Load(source)
		if !ok {
			known, _ = regexp.Compile(fmt.Sprintf(form, source)) // the RFC says that a wrong pattern matches nothing
			compiled.Store(source, known)
		}
		pattern, _ := known.(*regexp.Regexp)
		return spec.Logical(pattern != nil && pattern.MatchString(text))
	}
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Path) UnmarshalText(text []byte) (err error) {
	p.text = strings.TrimSpace(string(text))
	p.query, err = pathParser().Parse(p.text)
	return err
}

// Whole returns the path that selects a node itself.
func Whole() Path { return Path{"$", jsonpath.MustParse("$")} }

// MarshalText implements encoding.TextMarshaler.
func (p Path) MarshalText() ([]byte, error) { return []byte(p.text), nil }

// Hit is a node that a path selects.
type Hit struct {
	*Node
	Keys string // that lead to it, as in spec.rules[0].host
}

// Subject is a node that is ready to be searched by several paths.
type Subject struct {
	root  *Node
	keys  map[string]bool // at any depth
	value any
}

// NewSubject prepares a node.
func NewSubject(root *Node) *Subject {
	s := &Subject{root: root, keys: map[string]bool{}}
	s.noteKeys(root)
	return s
}

func (s *Subject) noteKeys(n *Node) {
	for _, child := range n.Children {
		s.keys[child.Key] = true
		s.noteKeys(child)
	}
}

// lacksKey reports whether a step of a path names only keys that are nowhere in the subject. That settles most searches at once.
func (s *Subject) lacksKey(step *spec.Segment) bool {
	return !slices.ContainsFunc(step.Selectors(), func(selector spec.Selector) bool {
		name, isName := selector.(spec.Name)
		return !isName || s.keys[string(name)]
	})
}

// Select returns what a path selects, in the order of the text.
func (s *Subject) Select(p Path) (hits []Hit) {
	if slices.ContainsFunc(p.query.Query().Segments(), s.lacksKey) {
		return nil
	}
	if s.value == nil {
		s.value = s.root.Value()
	}
	if len(p.query.Select(s.value)) == 0 { // which is much quicker to learn than where things are
		return nil
	}
	for _, found := range p.query.SelectLocated(s.value).Deduplicate() {
		hit := Hit{Node: s.root}
		for _, step := range found.Path {
			switch step := step.(type) {
			case spec.Index:
				hit = Hit{hit.Children[step], fmt.Sprintf("%s[%d]", hit.Keys, int(step))}
			case spec.Name:
				hit = Hit{hit.last(string(step)), strings.TrimPrefix(hit.Keys+"."+string(step), ".")}
			}
		}
		hits = append(hits, hit)
	}
	slices.SortFunc(hits, func(a, b Hit) int { return a.At - b.At })
	return hits
}

// last returns the value that Value has for a key.
func (n *Node) last(key string) (found *Node) {
	for _, child := range n.Children {
		if child.Key == key {
			found = child
		}
	}
	return found
}

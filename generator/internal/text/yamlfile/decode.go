// Package yamlfile reads the YAML that people write into Go structs, strictly and without losing text.
//
// Fields are named by `yaml` tags. A field is required unless its tag says omitempty; a
// map tagged ",inline" takes the language keys of its parent; embedded structs are flattened.
// Scalars are read from their source text, so 1.20 and 00123456 stay as typed. Apart from
// Text and plain strings they are folded first (NFKC), so full-width digits do no harm.
// A struct with an UnmarshalText method may be written as one scalar.
// A string type with a Values method is an enumeration. Every problem is reported, with its line.
package yamlfile

import (
	"io/fs"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// Read loads, parses and decodes a file into the struct that `into` points to.
func Read(fsys fs.FS, name string, languages []string, into any) *Document {
	data, findings := Load(fsys, name)
	if findings != nil {
		return &Document{Name: name, Findings: findings}
	}
	d := Parse(name, data)
	d.Decode(languages, into)
	return d
}

// Decode fills the struct that `into` points to, as far as it can. With nil languages, any is allowed.
func (d *Document) Decode(languages []string, into any) {
	dec := decoder{Document: d, languages: languages, anchors: map[string]ast.Node{}}
	target := reflect.ValueOf(into).Elem()
	switch {
	case d.Body != nil:
		dec.value(d.Body, place{key: "the file", line: 1}, target)
	case len(d.Findings) == 0 && target.Kind() == reflect.Struct:
		dec.fields(nil, place{key: "the file", line: 1}, target)
	}
}

type decoder struct {
	*Document
	languages []string
	anchors   map[string]ast.Node
	expanded  int
}

// place is where a value stands.
type place struct {
	key  string
	line int
	pair *ast.MappingValueNode // nil in a list
}

func (d *decoder) value(node ast.Node, at place, target reflect.Value) {
	if node = d.resolve(node, at, target.Type()); node == nil {
		return
	}
	if target.Type() == reflect.TypeFor[Text]() {
		d.text(node, at, target.Addr().Interface().(*Text))
		return
	}
	if isNull(node) {
		d.emptyValue(at, target)
		return
	}
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	_, perLanguage := target.Interface().(interface{ perLanguage() })
	pairs, isMapping := Pairs(node)
	switch {
	case isScalarType(target.Type()) && (!isMapping || !hasKeys(target.Type())):
		d.scalar(node, at, target)
	case target.Kind() == reflect.Slice:
		d.list(node, at, target)
	case perLanguage && !isMapping:
		d.setEntry(target, reflect.ValueOf(Lang("")), node, at)
	case !isMapping:
		d.wrongShape(node, at, "keys with values", "use the keys "+strings.Join(d.keysOf(target.Type()), ", "))
	case target.Kind() == reflect.Map:
		d.entries(pairs, target)
	default:
		d.fields(pairs, at, target)
	}
}

// resolve follows anchors and aliases. It returns nil after an error.
func (d *decoder) resolve(node ast.Node, at place, target reflect.Type) ast.Node {
	if d.expanded > maxExpandedBytes {
		return nil
	}
	switch n := node.(type) {
	case *ast.TagNode:
		d.Errorf(lineOf(n), "lost-text", useBlock, "YAML reads %s as a tag and drops it", n.Start.Value)
		return nil
	case *ast.AnchorNode:
		if target == reflect.TypeFor[Text]() && isUnquoted(n.Value) {
			d.Errorf(lineOf(n), "lost-text", useBlock, "YAML reads &%s as an anchor and drops it", n.Name.GetToken().Value)
			return nil
		}
		node = d.resolve(n.Value, at, target)
		d.anchors[n.Name.GetToken().Value] = node
		return node
	case *ast.AliasNode:
		if node = d.anchors[n.Value.GetToken().Value]; node == nil {
			d.Errorf(lineOf(n), "syntax", useBlock, "YAML reads a leading * as an alias, and there is no such anchor")
			return nil
		}
	}
	text, _ := ScalarText(node)
	if d.expanded += len(text) + 1; d.expanded > maxExpandedBytes {
		d.Errorf(at.line, "limit", "write the values out", "aliases expand the file past %d MiB", maxExpandedBytes>>20)
		return nil
	}
	return node
}

func (d *decoder) list(node ast.Node, at place, target reflect.Value) {
	items := []ast.Node{node} // one name may stand for a list of one
	if sequence, ok := node.(*ast.SequenceNode); ok {
		items = sequence.Values
	} else if !isScalarType(target.Type().Elem()) {
		d.wrongShape(node, at, "a list", `start each item with "- "`)
		return
	}
	if isScalarType(target.Type().Elem()) && target.Type().Elem() != reflect.TypeFor[Text]() {
		items = splitAtCommas(items)
	}
	target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	for i, item := range items {
		d.value(item, place{key: "an item of " + at.key, line: lineOf(item)}, target.Index(i))
	}
}

var typedComma = regexp.MustCompile(`, |[，、]`)

// splitAtCommas reads "a, b" and "[a、b]" as the lists that they were meant for. Quotes prevent that.
func splitAtCommas(items []ast.Node) []ast.Node {
	var split []ast.Node
	for _, item := range items {
		text, _ := ScalarText(item)
		if _, plain := item.(*ast.StringNode); !plain || isQuoted(item) || !typedComma.MatchString(text) {
			split = append(split, item)
			continue
		}
		for _, part := range typedComma.Split(text, MaxKeys) {
			if part = strings.TrimSpace(part); part != "" {
				split = append(split, ast.String(token.String(part, part, item.GetToken().Position)))
			}
		}
	}
	return split
}

func (d *decoder) entries(pairs []*ast.MappingValueNode, target reflect.Value) {
	seen := map[string]int{}
	for _, pair := range pairs {
		at, ok := d.placeOf(pair, seen)
		if !ok {
			continue
		}
		if _, perLanguage := target.Interface().(interface{ perLanguage() }); perLanguage && at.key == DefaultKey {
			d.setEntry(target, reflect.ValueOf(Lang("")), pair.Value, at)
			continue
		}
		if allowed := d.keysOf(target.Type()); allowed != nil && !slices.Contains(allowed, at.key) {
			d.unknownKey(at, allowed)
			continue
		}
		d.setEntry(target, reflect.ValueOf(at.key).Convert(target.Type().Key()), pair.Value, at)
	}
}

func (d *decoder) setEntry(target, key reflect.Value, node ast.Node, at place) {
	if target.IsNil() {
		target.Set(reflect.MakeMap(target.Type()))
	}
	value := reflect.New(target.Type().Elem()).Elem()
	d.value(node, at, value)
	if !value.IsZero() {
		target.SetMapIndex(key, value)
	}
}

func (d *decoder) fields(pairs []*ast.MappingValueNode, whole place, target reflect.Value) {
	layout := layoutOf(target.Type())
	pos := Pos{Line: whole.line, Keys: map[string]int{}}
	misspelt := false
	for _, pair := range pairs {
		at, ok := d.placeOf(pair, pos.Keys)
		if !ok {
			continue
		}
		if index, ok := layout.fields[at.key]; ok {
			d.value(pair.Value, at, target.FieldByIndex(index))
		} else if layout.inline != nil && (d.languages == nil || slices.Contains(d.languages, at.key)) {
			d.setEntry(target.FieldByIndex(layout.inline), reflect.ValueOf(Lang(at.key)), pair.Value, at)
		} else {
			d.unknownKey(at, d.keysOf(target.Type()))
			misspelt = true
		}
	}
	for _, key := range layout.required {
		line, present := pos.Keys[key]
		if !present && !misspelt {
			d.Errorf(pos.Line, "missing-key", "add "+key+":", "%s has no %s", whole.key, key)
		} else if present && target.FieldByIndex(layout.fields[key]).IsZero() && !d.HasErrorAt(line) {
			d.Errorf(line, "missing-key", "give it a value", "%s is empty", key)
		}
	}
	if layout.pos != nil {
		target.FieldByIndex(layout.pos).Set(reflect.ValueOf(pos))
	}
}

// HasErrorAt reports whether a line already has a finding, so that one slip is not reported twice.
func (d *Document) HasErrorAt(line int) bool {
	recent := d.Findings[max(len(d.Findings)-100, 0):]
	return slices.ContainsFunc(recent, func(f diag.Diagnostic) bool { return f.Line == line })
}

func (d *decoder) placeOf(pair *ast.MappingValueNode, seen map[string]int) (place, bool) {
	at := place{key: pair.Key.GetToken().Value, line: lineOf(pair.Key), pair: pair}
	if first, repeated := seen[at.key]; repeated {
		d.Errorf(at.line, "duplicate-key", `merge the two, or start a new item with "- "`, "%q is already set on line %d", at.key, first)
		return at, false
	}
	seen[at.key] = at.line
	return at, true
}

func (d *decoder) unknownKey(at place, allowed []string) {
	if len(d.Findings) <= maxFindings && !d.reportSlip(at.line) {
		d.Errorf(at.line, "unknown-key", diag.Suggest(Fold(at.key), allowed), "unknown key %q", diag.Shorten(at.key, 60))
	}
}

func (d *decoder) wrongShape(node ast.Node, at place, want, suggestion string) {
	if !d.reportSlip(lineOf(node)) {
		d.Errorf(at.line, "wrong-value", suggestion, "%s must be %s", at.key, want)
	}
}

func (d *decoder) reportSlip(line int) bool {
	cause, fix := typingSlip(d.line(line))
	if cause != "" && !d.HasErrorAt(line) {
		d.Errorf(line, "syntax", fix, "%s", cause)
	}
	return cause != ""
}

// keysOf lists the keys that a struct or map allows, or nil for any.
func (d *decoder) keysOf(t reflect.Type) []string {
	if t.Kind() == reflect.Map {
		if t.Key() == reflect.TypeFor[Lang]() {
			return d.languages
		}
		return Choices(t.Key())
	}
	layout := layoutOf(t)
	if layout.inline != nil {
		return slices.Concat(d.languages, layout.names)
	}
	return layout.names
}

// Pairs returns the keys and values of a mapping node.
func Pairs(node ast.Node) ([]*ast.MappingValueNode, bool) {
	switch n := node.(type) {
	case *ast.MappingNode:
		return n.Values, true
	case *ast.MappingValueNode:
		return []*ast.MappingValueNode{n}, true
	}
	return nil, false
}

package yamlfile

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Value is a Go value on its way to becoming YAML.
type Value struct {
	shape    shape
	text     string   // of a scalar
	keys     []string // of a mapping, one for each child
	children []Value
}

type shape int

const (
	bareShape  shape = iota // a number or a boolean
	wordShape               // a string, quoted where it must be
	proseShape              // a | block
	listShape
	mapShape
)

// Encode describes a value by the same tags that Decode reads. Zero fields are left out,
// and language keys follow the order of languages.
func Encode(value any, languages []string) Value { return encode(reflect.ValueOf(value), languages) }

// Block is one passage of prose.
func Block(text string) Value { return Value{shape: proseShape, text: CleanText(text)} }

func encode(v reflect.Value, languages []string) Value {
	if text, ok := v.Interface().(Text); ok {
		return Value{shape: wordShape, text: CleanText(text.Value)}
	}
	switch v.Kind() {
	case reflect.Pointer:
		return encode(v.Elem(), languages)
	case reflect.String:
		return Value{shape: wordShape, text: v.String()}
	case reflect.Slice:
		list := Value{shape: listShape}
		for _, item := range v.Seq2() {
			list.children = append(list.children, encode(item, languages))
		}
		return list
	case reflect.Map:
		return encodeMap(v, languages)
	case reflect.Struct:
		return encodeStruct(v, languages)
	}
	return Value{shape: bareShape, text: fmt.Sprint(v.Interface())}
}

func encodeStruct(v reflect.Value, languages []string) Value {
	layout, mapping := layoutOf(v.Type()), Value{shape: mapShape}
	for _, name := range layout.names {
		if field := v.FieldByIndex(layout.fields[name]); !field.IsZero() {
			if child := encode(field, languages); child.text != "" || len(child.children) > 0 {
				mapping.add(name, child)
			}
		}
	}
	if layout.inline != nil {
		inline := encodeMap(v.FieldByIndex(layout.inline), languages)
		for i, key := range inline.keys {
			mapping.add(key, inline.children[i])
		}
	}
	return mapping
}

func encodeMap(v reflect.Value, languages []string) Value {
	order, keys := Choices(v.Type().Key()), v.MapKeys()
	if v.Type().Key() == reflect.TypeFor[Lang]() {
		order = languages
	}
	slices.SortFunc(keys, func(a, b reflect.Value) int {
		return cmp.Or(slices.Index(order, a.String())-slices.Index(order, b.String()), cmp.Compare(a.String(), b.String()))
	})
	if _, perLanguage := v.Interface().(interface{ perLanguage() }); perLanguage && len(keys) == 1 && keys[0].String() == "" {
		return encode(v.MapIndex(keys[0]), languages)
	}
	mapping := Value{shape: mapShape}
	for _, key := range keys {
		child := encode(v.MapIndex(key), languages)
		if v.Type().Elem() == reflect.TypeFor[Text]() {
			child.shape = proseShape
		}
		if child.shape != listShape || len(child.children) > 0 {
			mapping.add(cmp.Or(key.String(), DefaultKey), child)
		}
	}
	return mapping
}

func (v *Value) add(key string, child Value) {
	v.keys, v.children = append(v.keys, key), append(v.children, child)
}

// Equal reports whether two values say the same. An empty text says nothing.
func (v Value) Equal(w Value) bool { return v.said().Inline() == w.said().Inline() }

func (v Value) said() Value {
	said := Value{shape: v.shape, text: v.text}
	for i, child := range v.children {
		child = child.said()
		if v.shape == listShape {
			said.children = append(said.children, child)
		} else if child.text != "" || len(child.children) > 0 {
			said.add(v.keys[i], child)
		}
	}
	return said
}

// CleanText returns prose as it is read back from a file: valid UTF-8 with LF line ends,
// and without blank lines before it or white space after it.
func CleanText(s string) string {
	s = lineEnds.Replace(strings.ReplaceAll(strings.ToValidUTF8(s, "\ufffd"), "\x00", "\ufffd"))
	if strings.TrimSpace(s) == "" {
		return ""
	}
	start := len(s) - len(strings.TrimLeft(s, " \t\n"))
	return strings.TrimRight(s[strings.LastIndexByte(s[:start], '\n')+1:], " \t\n")
}

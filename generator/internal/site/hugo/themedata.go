package hugo

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view"
)

// maxKeptChanges is about the changes of a series, whose pages follow one another. A whole batch's would take too much memory.
const maxKeptChanges = 2000

// lazyChanges is hugo.Data.changes in Go. It prepares a change when `index` asks for it.
type lazyChanges struct {
	pending map[string]view.PendingChange
	mutex   sync.Mutex
	kept    map[string]any
}

func newLazyChanges(pending map[string]view.PendingChange) *lazyChanges {
	return &lazyChanges{pending: pending, kept: map[string]any{}}
}

func (c *lazyChanges) get(key string) any {
	c.mutex.Lock()
	change := c.kept[key]
	c.mutex.Unlock()
	if prepare := c.pending[key]; change == nil && prepare != nil {
		change = themeData(prepare())
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if len(c.kept) == maxKeptChanges {
			clear(c.kept)
		}
		c.kept[key] = change
	}
	return change
}

// themeData returns the maps, lists and scalars that Hugo would read from a value's JSON, without the cost of writing it.
func themeData(value any) any { return convert(reflect.ValueOf(value)) }

func convert(v reflect.Value) any {
	if !v.IsValid() {
		return nil
	}
	shape := shapeOf(v.Type())
	switch kind := v.Kind(); {
	case shape.marshalsItself:
	case kind == reflect.String:
		return v.String()
	case kind == reflect.Bool:
		return v.Bool()
	case kind == reflect.Pointer || kind == reflect.Interface:
		return convert(v.Elem())
	case kind == reflect.Slice && !v.IsNil():
		items := make([]any, v.Len())
		for i := range items {
			items[i] = convert(v.Index(i))
		}
		return items
	case kind == reflect.Struct:
		values := map[string]any{}
		for _, f := range shape.fields {
			if field, err := v.FieldByIndexErr(f.index); err == nil && (!f.omitEmpty || !isEmpty(field)) {
				values[f.key] = convert(field)
			}
		}
		return values
	}
	return throughJSON(v.Interface())
}

// isEmpty reports whether `omitempty` leaves a value out.
func isEmpty(v reflect.Value) bool {
	if kind := v.Kind(); kind == reflect.Slice || kind == reflect.Map {
		return v.Len() == 0
	}
	return v.IsZero()
}

// throughJSON panics on a value that has no JSON form, which is a fault in package view.
func throughJSON(value any) (read any) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &read)
	}
	if err != nil {
		panic(err)
	}
	return read
}

// jsonShape is how encoding/json writes a type.
type jsonShape struct {
	marshalsItself bool
	fields         []jsonField
}

type jsonField struct {
	key       string
	index     []int
	omitEmpty bool
}

var shapes sync.Map // reflect.Type to *jsonShape

func shapeOf(t reflect.Type) *jsonShape {
	if known, ok := shapes.Load(t); ok {
		return known.(*jsonShape)
	}
	shape := &jsonShape{marshalsItself: t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())}
	if t.Kind() == reflect.Struct {
		for _, f := range reflect.VisibleFields(t) {
			if key, options, _ := strings.Cut(f.Tag.Get("json"), ","); key != "" && key != "-" {
				shape.fields = append(shape.fields, jsonField{key, f.Index, options != ""})
			}
		}
	}
	shapes.Store(t, shape)
	return shape
}

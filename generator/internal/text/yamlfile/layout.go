package yamlfile

import (
	"reflect"
	"strings"
	"sync"
)

// layout is how a struct's fields are named in YAML.
type layout struct {
	names    []string
	fields   map[string][]int
	required []string
	inline   []int
	pos      []int
}

var layouts sync.Map

func layoutOf(t reflect.Type) *layout {
	if known, ok := layouts.Load(t); ok {
		return known.(*layout)
	}
	l := &layout{fields: map[string][]int{}}
	for _, field := range reflect.VisibleFields(t) {
		name, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case field.Type == reflect.TypeFor[Pos]():
			l.pos = field.Index
		case option == "inline" && field.Type.Kind() == reflect.Map:
			l.inline = field.Index
		case name != "" && name != "-":
			l.names = append(l.names, name)
			l.fields[name] = field.Index
			if option != "omitempty" {
				l.required = append(l.required, name)
			}
		}
	}
	layouts.Store(t, l)
	return l
}

func hasKeys(t reflect.Type) bool { return t.Kind() == reflect.Struct && len(layoutOf(t).names) > 0 }

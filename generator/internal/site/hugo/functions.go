package hugo

import (
	"errors"
	"fmt"
	"html/template"
	"strings"
)

// functions are those of Hugo's that a partial can use in Go, beside `hugo` and `partial`.
// Each gives Hugo's result or an error: where Hugo would convert an argument, these refuse it.
var functions = template.FuncMap{
	"delimit":  delimit,
	"dict":     dict,
	"index":    index,
	"replace":  strings.ReplaceAll,
	"safeHTML": func(html string) template.HTML { return template.HTML(html) },
	"slice":    func(items ...any) []any { return items },
}

func delimit(items []any, separator string) (string, error) {
	texts := make([]string, len(items))
	for i, item := range items {
		var ok bool
		if texts[i], ok = item.(string); !ok {
			return "", fmt.Errorf("%v is not a string", item)
		}
	}
	return strings.Join(texts, separator), nil
}

func dict(pairs ...any) (map[string]any, error) {
	values := make(map[string]any, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		key, ok := pairs[i].(string)
		if !ok || i+1 == len(pairs) {
			return nil, errors.New("it takes pairs of a string and a value")
		}
		values[key] = pairs[i+1]
	}
	return values, nil
}

// index gives nil for an item that is not there, as Hugo's does.
func index(collection, key any) (any, error) {
	name, isName := key.(string)
	switch collection := collection.(type) {
	case nil:
		return nil, nil
	case []any:
		if i, ok := key.(int); ok && 0 <= i && i < len(collection) {
			return collection[i], nil
		} else if ok {
			return nil, nil
		}
	case map[string]any:
		if isName {
			return collection[name], nil
		}
	case *lazyChanges:
		if isName {
			return collection.get(name), nil
		}
	}
	return nil, fmt.Errorf("it takes a list and a whole number, or a map and a string, not %T and %T", collection, key)
}

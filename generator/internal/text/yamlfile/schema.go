package yamlfile

import (
	"maps"
	"reflect"
	"slices"
)

// Schema is a JSON Schema, or a part of one.
type Schema = map[string]any

// languageKey admits any language, so that adding one to a site does not outdate its schemas.
var languageKey = Schema{"pattern": "^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$"}

// SchemaOf describes the files that Decode reads into a type, from its `yaml` and `doc` tags.
// Editors offer the given languages as keys.
func SchemaOf(t reflect.Type, languages []string) Schema {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	_, perLanguage := reflect.Zero(t).Interface().(interface{ perLanguage() })
	switch {
	case t == reflect.TypeFor[Format]():
		return Schema{"type": "integer", "minimum": 1, "maximum": CurrentFormat}
	case Choices(t) != nil:
		return Schema{"enum": Choices(t)}
	case t.Kind() == reflect.Bool:
		return Schema{"type": "boolean"}
	case t.Kind() == reflect.Int:
		return Schema{"type": "integer", "minimum": 1}
	case t == reflect.TypeFor[Text]():
		return Schema{"type": []string{"string", "number", "null"}}
	case isScalarType(t) && hasKeys(t):
		return Schema{"anyOf": []Schema{{"type": "string"}, structSchema(t, languages)}}
	case isScalarType(t):
		return Schema{"type": []string{"string", "number"}} // 1.20 and 00123456 are read as typed
	case t.Kind() == reflect.Slice:
		item := SchemaOf(t.Elem(), languages)
		list := Schema{"type": []string{"array", "null"}, "items": item}
		if isScalarType(t.Elem()) {
			return Schema{"anyOf": []Schema{list, item}}
		}
		return list
	case perLanguage:
		return Schema{"anyOf": []Schema{SchemaOf(t.Elem(), languages), mapSchema(t, languages)}}
	case t.Kind() == reflect.Map:
		return mapSchema(t, languages)
	}
	return structSchema(t, languages)
}

func mapSchema(t reflect.Type, languages []string) Schema {
	value := SchemaOf(t.Elem(), languages)
	schema := Schema{"type": []string{"object", "null"}, "additionalProperties": value}
	keys := Choices(t.Key())
	if keys != nil {
		schema["additionalProperties"] = false
	} else if t.Key() == reflect.TypeFor[Lang]() {
		keys, schema["propertyNames"] = languages, Schema{"anyOf": []Schema{languageKey, {"const": DefaultKey}}}
	}
	properties := Schema{}
	for _, key := range keys {
		properties[key] = value
	}
	schema["properties"] = properties
	return schema
}

func structSchema(t reflect.Type, languages []string) Schema {
	layout, properties := layoutOf(t), Schema{}
	describe := func(schema Schema, index []int) Schema {
		schema = maps.Clone(schema)
		schema["description"] = t.FieldByIndex(index).Tag.Get("doc")
		return schema
	}
	for name, index := range layout.fields {
		properties[name] = describe(SchemaOf(t.FieldByIndex(index).Type, languages), index)
	}
	schema := Schema{"type": "object", "properties": properties, "additionalProperties": false}
	if layout.required != nil {
		schema["required"] = layout.required
	}
	if layout.inline != nil {
		value := describe(SchemaOf(t.FieldByIndex(layout.inline).Type.Elem(), languages), layout.inline)
		for _, lang := range languages {
			if !slices.Contains(layout.names, lang) {
				properties[lang] = value
			}
		}
		schema["additionalProperties"] = value
		schema["propertyNames"] = Schema{"anyOf": []Schema{{"enum": layout.names}, languageKey}}
	}
	return schema
}

package history

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Place is where a field goes in the YAML of a kind.
type Place struct {
	Kind string
	Path string // such as spec.containers[].resizePolicy
}

// maxPlaces is how many places of one type are kept for a kind. A Probe has nine in a Pod.
const maxPlaces = 9

// Field splits a field's name into its type and its key.
func (s Subject) Field() (typeName, key string) {
	typeName, key, _ = strings.Cut(s.Name, ".")
	return typeName, key
}

// PathsIn returns where a field goes in one kind, the shortest first.
func (t *Timeline) PathsIn(kind string) (paths []string) {
	for _, place := range t.Places {
		if place.Kind == kind {
			paths = append(paths, place.Path)
		}
	}
	return paths
}

func (h *History) fields() []*Timeline {
	return lists.Where(h.Timelines, func(t *Timeline) bool { return t.Type == names.Field && len(t.Steps) > 0 })
}

// fieldType tells apart the types of one name that the configurations of two programs may have.
type fieldType struct{ program, name string }

func byType(fields []*Timeline) map[fieldType][]*Timeline {
	found := map[fieldType][]*Timeline{}
	for _, t := range fields {
		name, _ := t.Field()
		found[fieldType{t.Program, name}] = append(found[fieldType{t.Program, name}], t)
	}
	return found
}

// linkHolders gives each field the fields that hold its type.
func (h *History) linkHolders() {
	fields := h.fields()
	types := byType(fields)
	for _, holder := range fields {
		for _, inner := range holder.Holds {
			for _, t := range types[fieldType{holder.Program, inner}] {
				t.holders = append(t.holders, holder)
			}
		}
	}
}

// placeFields gives each field its places.
func (h *History) placeFields() {
	fields, kinds := h.fields(), map[fieldType]bool{}
	for _, t := range fields {
		for _, kind := range t.Kinds {
			kinds[fieldType{t.Program, kind}] = true
		}
	}
	types := byType(fields)
	for _, kind := range slices.SortedFunc(maps.Keys(kinds), func(a, b fieldType) int { return strings.Compare(a.name, b.name) }) {
		placeIn(kind, types)
	}
}

// placeIn walks down from a kind, breadth first.
func placeIn(root fieldType, types map[fieldType][]*Timeline) {
	type route struct {
		types   []string // from the kind down
		prefix  string
		removed bool // a field on the way is
	}
	kind, visits := root.name, map[string]int{}
	for queue := []route{{types: []string{kind}}}; len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		for _, t := range types[fieldType{root.program, r.types[len(r.types)-1]}] {
			removed := t.Steps[len(t.Steps)-1].Has(Removed)
			if !slices.Contains(t.Kinds, kind) || r.removed && !removed {
				continue
			}
			_, key := t.Field()
			t.Places = lists.Union(t.Places, Place{kind, r.prefix + key})
			for _, inner := range t.Holds {
				if t.Server != kb.Refuses && visits[inner] < maxPlaces && !slices.Contains(r.types, inner) {
					visits[inner]++
					queue = append(queue, route{append(slices.Clip(r.types), inner), r.prefix + key + t.Repeats + ".", removed})
				}
			}
		}
	}
}

// subscripts are the [0], [*] and [] of a path.
var subscripts = regexp.MustCompile(`\[[^\]]*\]|\.\*`)

// Keys splits a path as people write it, such as ".spec.containers[0].image:", into its keys.
func Keys(path string) []string {
	if strings.ContainsAny(path, "[*") {
		path = subscripts.ReplaceAllString(path, "")
	}
	return strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".$: ", r) })
}

// IsAt reports whether keys are the end of a path to a field, in any letter case. They may start with a type
// or a kind: os, spec.os, PodSpec.os, Pod.os and Deployment.spec.template.spec.os all lead to PodSpec.os.
func (t *Timeline) IsAt(keys []string) bool {
	if len(keys) == 2 && names.IsOneOf(keys[0], t.Kinds...) && t.endsIn(keys[1:]) {
		return true
	}
	return len(keys) > 0 && t.endsIn(keys)
}

func (t *Timeline) endsIn(keys []string) bool {
	typeName, key := t.Field()
	if !strings.EqualFold(key, keys[len(keys)-1]) {
		return false
	}
	if keys = keys[:len(keys)-1]; len(keys) == 0 || len(keys) == 1 && strings.EqualFold(keys[0], typeName) {
		return true
	}
	return slices.ContainsFunc(t.holders, func(holder *Timeline) bool { return holder.endsIn(keys) })
}

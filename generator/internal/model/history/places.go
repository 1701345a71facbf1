package history

import (
	"regexp"
	"slices"
	"strings"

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

// placeFields gives each field its holders and its places.
func (h *History) placeFields() {
	byProgram := map[string][]*Timeline{} // the configurations of two programs may each have a type of the same name
	for _, t := range h.fields() {
		byProgram[t.Program] = append(byProgram[t.Program], t)
	}
	for _, fields := range byProgram {
		place(fields)
	}
}

func (h *History) fields() []*Timeline {
	return lists.Where(h.Timelines, func(t *Timeline) bool { return t.Type == names.Field && len(t.Steps) > 0 })
}

func place(fields []*Timeline) {
	byType, kinds := map[string][]*Timeline{}, []string{}
	for _, t := range fields {
		typeName, _ := t.Field()
		byType[typeName], kinds = append(byType[typeName], t), append(kinds, t.Kinds...)
	}
	for _, holder := range fields {
		for _, inner := range holder.Holds {
			for _, t := range byType[inner] {
				t.holders = append(t.holders, holder)
			}
		}
	}
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		placeIn(kind, byType)
	}
}

// placeIn walks down from a kind, breadth first.
func placeIn(kind string, byType map[string][]*Timeline) {
	type route struct {
		types   []string // from the kind down
		prefix  string
		removed bool // a field on the way is
	}
	visits := map[string]int{}
	for queue := []route{{types: []string{kind}}}; len(queue) > 0; queue = queue[1:] {
		r := queue[0]
		for _, t := range byType[r.types[len(r.types)-1]] {
			removed := t.Steps[len(t.Steps)-1].Has(Removed)
			if !slices.Contains(t.Kinds, kind) || r.removed && !removed {
				continue
			}
			_, key := t.Field()
			t.Places = lists.Union(t.Places, Place{kind, r.prefix + key})
			for _, inner := range t.Holds {
				if visits[inner] < maxPlaces && !slices.Contains(r.types, inner) {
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

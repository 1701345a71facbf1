package assess

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// fieldPlaces tells where in a file each type's fields stand. A file names no types, only kinds and keys.
type fieldPlaces struct {
	under  map[string][]string // the keys that hold a type
	within map[string][]string // the kinds whose objects can hold it
	byKey  map[string][]*history.Timeline
}

func splitField(t *history.Timeline) (typeName, key string) {
	typeName, key, _ = strings.Cut(t.Name, ".")
	return typeName, key
}

func placeFields(h *history.History) fieldPlaces {
	p := fieldPlaces{map[string][]string{}, map[string][]string{}, map[string][]*history.Timeline{}}
	holds := map[string][]string{}
	var kinds []string
	for _, t := range h.Timelines {
		if _, kind := t.API(); t.Type == names.API {
			kinds = lists.Union(kinds, kind)
		}
		// Nobody applies a status.
		if typeName, key := splitField(t); t.Type == names.Field && key != "status" {
			p.byKey[key], holds[typeName] = append(p.byKey[key], t), lists.Union(holds[typeName], t.Holds...)
			for _, inner := range t.Holds {
				p.under[inner] = lists.Union(p.under[inner], key)
			}
		}
	}
	var reach func(typeName, kind string)
	reach = func(typeName, kind string) {
		if !slices.Contains(p.within[typeName], kind) {
			p.within[typeName] = append(p.within[typeName], kind)
			for _, inner := range holds[typeName] {
				reach(inner, kind)
			}
		}
	}
	for _, kind := range kinds {
		reach(kind, kind)
	}
	return p
}

func (p fieldPlaces) kinds(t *history.Timeline) []string {
	typeName, _ := splitField(t)
	return p.within[typeName]
}

// keys returns parent.key for each parent under which a field can stand. It leaves out a place where
// another type still has a field of that name, as happens when a type is only renamed.
func (p fieldPlaces) keys(t *history.Timeline) (keys []string) {
	typeName, key := splitField(t)
	for _, parent := range p.under[typeName] {
		shared := slices.ContainsFunc(p.byKey[key], func(other *history.Timeline) bool {
			otherType, _ := splitField(other)
			return other != t && other.When(history.Removed) == nil && slices.Contains(p.under[otherType], parent) &&
				slices.ContainsFunc(p.within[otherType], func(kind string) bool { return slices.Contains(p.within[typeName], kind) })
		})
		if !shared && p.within[typeName] != nil {
			keys = append(keys, parent+"."+key)
		}
	}
	return keys
}

// configKeys is like keys, for a configuration file. A key at the top of the file has an empty parent.
func (p fieldPlaces) configKeys(t *history.Timeline) (keys []string) {
	typeName, key := splitField(t)
	if slices.Contains(t.Kinds, typeName) {
		keys = append(keys, "."+key)
	}
	for _, parent := range p.under[typeName] {
		keys = append(keys, parent+"."+key)
	}
	return keys
}

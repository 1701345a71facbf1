package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// schema is as much of an OpenAPI 2 definition as a history needs.
type schema struct {
	Description string             `json:"description"`
	Ref         string             `json:"$ref"`
	Items       *schema            `json:"items"`
	Values      json.RawMessage    `json:"additionalProperties"` // a schema, or true
	Properties  map[string]*schema `json:"properties"`
	Kinds       []struct {
		Group, Version, Kind string
	} `json:"x-kubernetes-group-version-kind"`
}

// definitions are keyed by package and type, as in io.k8s.api.batch.v1.JobSpec.
type definitions map[string]*schema

var (
	fieldIsDeprecated = regexp.MustCompile(`^\W*(?i:deprecated)\b|\bDEPRECATED\b|\bDeprecated[:.]|\b[Tt]his field (?:is|was|has been) deprecated`)
	// firstSentence ends at a full stop before a capital, which "e.g. a" and "v1.2" lack.
	firstSentence = regexp.MustCompile(`^(.*?\.) [A-Z]`)
)

// readOpenAPI lists each version of each kind, and each field of each type whatever its version.
func readOpenAPI(file File, result *Result) error {
	var doc struct{ Definitions definitions }
	if err := json.Unmarshal(file.Data, &doc); err != nil {
		return err
	}
	defs := doc.Definitions
	maps.DeleteFunc(defs, func(_ string, s *schema) bool { return s == nil })
	record := kb.Record{Of: names.API, Generated: true}
	owners := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(defs)) {
		if s := defs[name]; s.isKind() {
			gvk := s.Kinds[0]
			record.Items = append(record.Items, kb.Item{
				Type: names.API, Name: path.Join(gvk.Group, gvk.Version) + " " + gvk.Kind, Listings: []kb.Listing{{}},
				About: kb.About{Text: describeIn(s.Description), Unstored: defs[name+"List"] == nil},
			})
			defs.claim(name, gvk.Kind, owners)
		}
	}
	if len(record.Items) == 0 {
		return errors.New("its definitions hold no kind")
	}
	record.Items = append(record.Items, defs.fields(owners)...)
	return result.addEdition(file, record)
}

// isKind is false for lists, options and statuses, which have no object's metadata.
func (s *schema) isKind() bool {
	return len(s.Kinds) == 1 && strings.HasSuffix(s.Properties["metadata"].target(), ".ObjectMeta")
}

// target returns the definition that a field holds, alone or in a list or map.
func (s *schema) target() string {
	if s == nil {
		return ""
	}
	var values *schema
	if len(s.Values) > 0 && json.Unmarshal(s.Values, &values) != nil {
		values = nil
	}
	return cmp.Or(strings.TrimPrefix(s.Ref, "#/definitions/"), s.Items.target(), values.target())
}

func (s *schema) repeats() string {
	switch {
	case s.Items != nil:
		return "[]"
	case len(s.Values) > 0:
		return ".*"
	}
	return ""
}

func splitDefinition(name string) (pkg, typeName string) {
	dot := strings.LastIndex(name, ".") + 1
	return name[:dot], name[dot:]
}

// claim gives a kind the types that it reaches. It stops at another package and at another kind's spec,
// so that a template does not give every workload the fields of a Pod.
func (defs definitions) claim(name, kind string, owners map[string][]string) {
	if defs[name] == nil || slices.Contains(owners[name], kind) {
		return
	}
	owners[name] = append(owners[name], kind)
	pkg, _ := splitDefinition(name)
	for _, property := range defs[name].Properties {
		inner := property.target()
		innerPkg, _ := splitDefinition(inner)
		other := defs[strings.TrimSuffix(inner, "Spec")]
		if innerPkg == pkg && (other == nil || !other.isKind() || other.Kinds[0].Kind == kind) {
			defs.claim(inner, kind, owners)
		}
	}
}

// fields counts a field as deprecated only if every version that has it says so.
func (defs definitions) fields(owners map[string][]string) (items []kb.Item) {
	index := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(defs)) {
		_, typeName := splitDefinition(name)
		for _, key := range slices.Sorted(maps.Keys(defs[name].Properties)) {
			property := defs[name].Properties[key]
			if property == nil || len(defs[name].Kinds) > 0 && slices.Contains([]string{"apiVersion", "kind", "metadata", "items"}, key) {
				continue
			}
			field := typeName + "." + key
			if _, seen := index[field]; !seen {
				index[field] = len(items)
				items = append(items, kb.Item{
					Type: names.Field, Name: field, Listings: []kb.Listing{{Stage: kb.Deprecated}}, About: kb.About{Text: fieldSummary(property.Description)},
				})
			}
			item := &items[index[field]]
			item.Kinds = lists.Union(item.Kinds, owners[name]...)
			if _, inner := splitDefinition(property.target()); inner != "" {
				item.Holds = lists.Union(item.Holds, inner)
				item.Repeats = property.repeats()
			}
			item.GatedBy = lists.Union(item.GatedBy, gatesRequiredBy(property.Description)...)
			// A description opens with the field's own name, and may end in those of its values.
			own, _, _ := strings.Cut(strings.TrimPrefix(property.Description, key), "Possible enum values")
			if !fieldIsDeprecated.MatchString(own) {
				item.Listings[0].Stage = ""
			}
		}
	}
	return items
}

func fieldSummary(description string) string {
	paragraph := firstParagraph(description)
	if m := firstSentence.FindStringSubmatch(paragraph); m != nil && len(m[1]) > len("Deprecated: a few words.") {
		paragraph = m[1]
	}
	return describeIn(paragraph)
}

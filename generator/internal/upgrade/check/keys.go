package check

import (
	"path"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// A key is a type and a name, such as "flag --network-plugin" or "api batch/v1beta1 cronjob".
// Keys are the only way from a name in a file to a Lifecycle or a Mention.

// Keys returns the key of each name. A setting's name is a key, parent.key, key=value, a label, or domain/*.
func Keys(of names.Type, names ...string) (keys []string) {
	for _, name := range names {
		keys = append(keys, string(of)+" "+name)
	}
	return keys
}

// APIKeys returns the keys of an API version with each of some kinds. The kind "" is for a file that gives none.
func APIKeys(version string, kinds ...string) (keys []string) {
	versions := []string{version}
	// A changelog may write storage/v1beta1 for storage.k8s.io/v1beta1.
	if group, last, grouped := strings.Cut(version, "/"); grouped && group != anything && !strings.Contains(group, ".") {
		versions = append(versions, group+".k8s.io/"+last)
	}
	for _, v := range versions {
		for _, kind := range kinds {
			keys = append(keys, apiKey(v, kind))
		}
	}
	return keys
}

func apiKey(version, kind string) string {
	return Keys(names.API, strings.TrimSpace(version+" "+strings.ToLower(kind)))[0]
}

// keysOf returns the keys of a use, the most exact first.
func keysOf(use manifest.Use) []string {
	switch {
	case use.Type == names.API:
		return []string{apiKey(use.Name, use.Kind)}
	case use.Type == names.Metric:
		return Keys(use.Type, names.MetricNames(use.Name)...)
	case use.IsLabel:
		return Keys(use.Type, use.Name, path.Dir(use.Name)+"/*")
	case use.Type == names.Setting && use.Value != "":
		return Keys(use.Type, use.Name+"="+use.Value)
	case use.Type == names.Field:
		var keys []string
		for typeName := range strings.FieldsSeq(use.Under) {
			keys = append(keys, FieldKey(typeName, use.Name))
		}
		return keys
	case use.Type == names.Setting:
		return Keys(use.Type, use.Under+"."+use.Name, use.Name)
	}
	return Keys(use.Type, use.Name)
}

// FieldKey returns the key of a field. Its type is named as in the manifest.Rules.
func FieldKey(typeName, key string) string { return Keys(names.Field, typeName+"."+key)[0] }

// AddSettings makes the reader of files look for the table's settings, and know what replaces its labels and metrics.
func (t *Table) AddSettings(rules *manifest.Rules) {
	rules.Values, rules.Instead = map[string][]string{}, map[string]string{}
	for _, l := range t.Lifecycles {
		for _, key := range l.Keys {
			of, name, _ := strings.Cut(key, " ")
			switch holder, value, hasValue := strings.Cut(name, "="); {
			case of == string(names.Setting) && hasValue:
				rules.Values[value] = lists.Union(rules.Values[value], holder)
			case of == string(names.Setting) && !strings.Contains(name, "/"):
				rules.Keys = lists.Union(rules.Keys, name[strings.LastIndex(name, ".")+1:])
			case l.Replacement != "" && !strings.Contains(name, l.Replacement) && (l.Type == names.Setting || l.Type == names.Metric):
				rules.Instead[name] = l.Replacement
			}
		}
	}
}

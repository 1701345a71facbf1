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
	case use.Type == names.Setting && use.TopOfText:
		return Keys(use.Type, use.Under+"."+use.Name, "."+use.Name, use.Name)
	case use.Type == names.Setting:
		return Keys(use.Type, use.Under+"."+use.Name, use.Name)
	}
	return Keys(use.Type, use.Name)
}

// ScanRules returns the rules that make the scanner look for the table's settings.
// programs has each program's name by the words that stand for it in files.
func (t *Table) ScanRules(programs map[string]string) manifest.Rules {
	rules := manifest.Rules{Programs: programs, Values: map[string][]string{}}
	for _, l := range t.Lifecycles {
		for _, key := range l.Keys {
			name, isSetting := strings.CutPrefix(key, string(names.Setting)+" ")
			holder, value, hasValue := strings.Cut(name, "=")
			if hasValue && isSetting {
				rules.Values[value] = lists.Union(rules.Values[value], holder)
			} else if isSetting && !strings.Contains(name, "/") {
				rules.Keys = lists.Union(rules.Keys, name[strings.LastIndex(name, ".")+1:])
			}
		}
	}
	return rules
}

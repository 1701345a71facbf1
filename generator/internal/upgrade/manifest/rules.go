package manifest

import (
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// Rules are what the reader of files needs to know of a project.
type Rules struct {
	Programs []Program
	Kinds    map[string]Kind             // by name in lower case
	AllKinds bool                        // a record lists every API kind
	Domains  []string                    // of the project's API groups; see DomainOf
	Fields   map[string]map[string]Field // by type and key: those that can have a finding, and those that lead to one
	Keys     []string                    // the keys that are settings
	Values   map[string][]string         // the values that are settings, each with the keys and flags that take it
	Instead  map[string]string           // the replacement of a label or a metric
	Queries  []Query
}

// Kind is a kind of API object, or of a program's configuration file.
type Kind struct {
	Type    string `json:"type"`
	Program string `json:"program,omitempty"` // that reads the file
}

// Field is a key of a type.
type Field struct {
	Holds   []string `json:"holds,omitempty"`   // types; several if one was renamed
	IsMap   bool     `json:"map,omitempty"`     // it holds them under keys of the user's choice
	Watched bool     `json:"watched,omitempty"` // it can have a finding itself
}

// Query selects parts of the objects of some kinds. A metric's sample is an object too, whose kind is its name.
type Query struct {
	Name      string
	Kinds     []string
	Path      tree.Path
	IsVersion bool `json:",omitempty"` // what it selects is a release, and is kept as the use's Value
}

// DomainOf returns the last two labels of an API version's group, such as k8s.io. It is "" for a group without dots.
func DomainOf(apiVersion string) string {
	labels := strings.Split(path.Dir(apiVersion), ".")
	if len(labels) < 2 || labels[0] == "" {
		return ""
	}
	return strings.Join(labels[len(labels)-2:], ".")
}

// isForeign reports whether an API version is some other project's, whose kinds may share their names with ours.
func (r *Rules) isForeign(apiVersion string) bool {
	domain := DomainOf(apiVersion)
	return domain != "" && r.Domains != nil && !slices.Contains(r.Domains, domain)
}

// field looks a key up in the types that a mapping may have, and joins what they say.
func (r *Rules) field(types []string, key string) (found Field) {
	for _, name := range types {
		field := r.Fields[name][key]
		found = Field{append(found.Holds, field.Holds...), found.IsMap || field.IsMap, found.Watched || field.Watched}
	}
	slices.Sort(found.Holds)
	found.Holds = slices.Compact(found.Holds)
	return found
}

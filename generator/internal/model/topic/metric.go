package topic

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// ComponentOf returns the program that exposes a metric: by its prefix, else by its record, else the one
// that its changes are filed under or name. It is empty where they name none or several.
func (c *Catalog) ComponentOf(t *Topic) string {
	name, longest := "", 0
	for _, component := range c.list.Components {
		for _, prefix := range component.Prefixes {
			if len(prefix) > longest && strings.HasPrefix(t.Slug, prefix) {
				name, longest = component.Name, len(prefix)
			}
		}
	}
	if name != "" {
		return name
	}
	var named []string
	for _, timeline := range t.Timelines {
		named = timeline.Programs
	}
	if named == nil {
		for _, change := range t.Changes {
			if change.Component != "" {
				return change.Component
			}
			text, _ := change.OfficialText()
			named = lists.Union(named, lists.Where(c.list.ProgramsIn(text.Markdown), c.exposesMetrics)...)
		}
	}
	if len(named) != 1 {
		return ""
	}
	return named[0]
}

// exposesMetrics is false for a tool, and for a program after which another names its metrics, as an API server does for its store.
func (c *Catalog) exposesMetrics(program string) bool {
	return !c.list.Component(program).Tool && !slices.ContainsFunc(c.list.Components, func(other kb.Component) bool {
		return other.Name != program && slices.Contains(other.Prefixes, program+"_")
	})
}

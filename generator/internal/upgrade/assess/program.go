package assess

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// programs is what a project's topics.yaml says of its components, arranged for matching.
type programs struct {
	inFiles []manifest.Program
	// namespaces are the metric prefixes that only repeat a program's name; changelogs often leave them out.
	namespaces []string
}

func newPrograms(components []kb.Component) programs {
	var p programs
	joined := strings.NewReplacer(" ", "", "-", "")
	for _, c := range lists.Where(components, func(c kb.Component) bool { return !c.Library }) {
		p.inFiles = append(p.inFiles, manifest.Program{Name: c.Name, Keys: c.Keys, EnvPrefix: c.EnvPrefix})
		for _, also := range append([]string{c.Name}, c.Also...) {
			if prefix := joined.Replace(strings.ToLower(also)) + "_"; slices.Contains(c.Prefixes, prefix) {
				p.namespaces = lists.Union(p.namespaces, prefix)
			}
		}
	}
	return p
}

// metricNames returns a metric's name, and its spellings with or without a program's prefix that are no other metric's.
func (p *Project) metricNames(name string) []string {
	const distinctive = 2 // underscores; without its prefix a shorter name could be anyone's
	var others []string
	for _, prefix := range p.programs.namespaces {
		if short, prefixed := strings.CutPrefix(name, prefix); prefixed {
			others = lists.Where([]string{short}, func(short string) bool { return strings.Count(short, "_") > distinctive })
			break
		}
		if strings.Count(name, "_") >= distinctive {
			others = append(others, prefix+name)
		}
	}
	own := p.catalog.Find(names.Metric, name)
	return append([]string{name}, lists.Where(others, func(other string) bool { return cmp.Or(p.catalog.Find(names.Metric, other), own) == own })...)
}

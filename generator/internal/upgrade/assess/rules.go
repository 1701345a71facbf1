package assess

import (
	"fmt"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// detector is a change's `detect` rule.
type detector struct {
	kb.Detector
	change *kb.Change
	query  string // its name among the manifest.Rules
}

func (p *Project) findDetectors() (all []detector) {
	for c := range p.catalog.Project.Changes() {
		for _, e := range c.Entries {
			for _, d := range e.Detect {
				if !c.NeverShipped() {
					all = append(all, detector{d, c, fmt.Sprint(c.ID(), " ", len(all))})
				}
			}
		}
	}
	return all
}

// rules returns what the reader of files is to look for.
func (p *Project) rules() *manifest.Rules {
	rules := &manifest.Rules{Programs: p.programs.inFiles, AllKinds: p.table().AllKinds}
	p.table().AddSettings(rules)
	p.addTypes(rules)
	for _, d := range p.detectors() {
		rules.Queries = append(rules.Queries, manifest.Query{Name: d.query, Kinds: d.Kinds, Path: d.Path})
	}
	for _, limit := range p.list.SkewLimits {
		rules.Queries = append(rules.Queries, manifest.Query{Name: limit.Program, Kinds: limit.Kinds, Path: limit.Path, IsVersion: true})
	}
	return rules
}

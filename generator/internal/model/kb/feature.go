package kb

import (
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Feature is the piece of work that a change is part of: a KEP, or else a gate. The zero value is none.
type Feature struct {
	KEP  int    `json:"kep,omitempty"`
	Gate string `json:"gate,omitempty"`
}

// Topic returns the type and name of the feature's topic.
func (f Feature) Topic() (names.Type, string) {
	if f.KEP != 0 {
		return names.KEP, names.KEPName(f.KEP)
	}
	return names.Gate, f.Gate
}

// features is an index for finding a change's Feature.
type features struct {
	owners map[int]string   // the SIG of each KEP
	gates  map[string][]int // every known gate, with the KEPs that list it
}

func newFeatures(p *Project) features {
	f := features{map[int]string{}, map[string][]int{}}
	for _, g := range p.Gates {
		f.gates[g.Name] = nil
	}
	for _, kep := range p.KEPs {
		f.owners[kep.Number] = kep.SIG
		for _, gate := range kep.Gates {
			f.gates[gate] = lists.Union(f.gates[gate], kep.Number)
		}
	}
	for name := range f.gates { // in a text, a name that is also a kind or a plain word rarely means the gate
		if names.ShapeOf(name) != names.Camel || names.IsOneOf(name, p.Topics.Ambiguous...) || names.IsOneOf(name, p.Topics.Names[names.API]...) {
			delete(f.gates, name)
		}
	}
	return f
}

// of finds a change's feature from the KEPs that it links to, or else from the gates that it names.
// linked reports that a link decided.
func (f features) of(c *Change) (feature Feature, linked bool) {
	var keps, ofGates []int
	var gates []string
	if c.Official != nil {
		keps = names.LinkedKEPs(c.Official.Text)
		for _, link := range lists.Where(c.Official.Links, func(l Link) bool { return l.KEP != 0 }) {
			keps = append(keps, link.KEP)
		}
		for word := range strings.FieldsFuncSeq(c.Official.Text, func(r rune) bool { return r > unicode.MaxASCII || !names.InWord(byte(r)) }) {
			name := strings.Trim(word, "-_")
			if _, known := f.gates[name]; known {
				gates = lists.Union(gates, name)
			}
		}
	}
	for _, gate := range c.Gates {
		gates = lists.Union(gates, gate.Name)
	}
	for _, gate := range gates {
		ofGates = lists.Union(ofGates, f.gates[gate]...)
	}
	switch {
	case keps != nil:
		return Feature{KEP: keps[max(0, slices.IndexFunc(keps, func(kep int) bool { return slices.Contains(ofGates, kep) }))]}, true
	case len(ofGates) == 1:
		return Feature{KEP: ofGates[0]}, false
	case len(gates) == 1:
		return Feature{Gate: gates[0]}, false
	}
	return Feature{}, false
}

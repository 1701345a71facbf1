package history

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// key is the same for the spellings of a name that differ in case or dashes.
type key struct {
	of   names.Type
	slug string
}

func keyOf(of names.Type, name string) key { return key{of, names.Slug(of, name)} }

// nameTable maps the spellings of a name to one canonical spelling. A kind is stored under names.API, without a version.
type nameTable struct {
	spelling map[key]string    // the first spelling seen
	stated   map[key]bool      // the name is in a record or in topics.yaml, not only in a text
	own      map[string]string // the canonical name, by alias in lower case
	excluded map[string]bool
}

// newNameTable collects the names in topics.yaml and upstream's records. The first spelling wins, so the most trusted is read first.
func newNameTable(p *kb.Project) nameTable {
	n := nameTable{map[key]string{}, map[key]bool{}, map[string]string{}, map[string]bool{}}
	for _, alias := range p.Topics.Aliases {
		for _, also := range append([]string{alias.Name}, alias.Also...) {
			n.own[strings.ToLower(also)] = alias.Name
		}
	}
	state := func(of names.Type, name string) {
		name = name[strings.LastIndex(name, " ")+1:]
		n.learn(of, name)
		n.stated[keyOf(of, name)] = true
	}
	for of, list := range p.Topics.Names {
		for _, name := range list {
			state(of, name)
		}
	}
	for _, record := range p.Records {
		for _, item := range record.Items {
			state(item.Type, item.Name)
		}
	}
	for _, gate := range p.Gates {
		state(names.Gate, gate.Name)
	}
	for _, api := range p.APIs {
		state(names.API, api.Kind)
	}
	for _, fix := range p.Topics.APIs {
		for _, kind := range fix.Kinds {
			state(names.API, kind)
		}
	}
	for _, name := range p.Topics.Exclude { // read last, so that an excluded name keeps its history if a record has it
		n.excluded[strings.ToLower(name)] = true
	}
	return n
}

func (n nameTable) learn(of names.Type, name string) {
	if own, isAlias := n.own[strings.ToLower(name)]; isAlias {
		name = own
	}
	if k := keyOf(of, name); n.spelling[k] == "" && !n.excluded[strings.ToLower(name)] {
		n.spelling[k] = name
	}
}

func (n nameTable) learnProposed(keps []kb.KEP) {
	for _, kep := range keps {
		for _, gate := range kep.Gates {
			n.learn(names.Gate, gate)
		}
		for _, metric := range kep.Metrics {
			n.learn(names.Metric, metric)
		}
	}
}

// Name returns a name's canonical spelling. It resolves an alias, adds a metric's component prefix,
// and uses the letter case of the record.
func (h *History) Name(of names.Type, name string) string {
	if known := h.known(of, name); known != "" {
		return known
	}
	if of == names.Flag {
		return names.FlagName(name)
	}
	return name
}

// known is like Name, but returns "" for an unknown name.
func (h *History) known(of names.Type, name string) string {
	n := h.names
	name = strings.ToLower(name)
	if own, isAlias := n.own[name]; isAlias && n.spelling[keyOf(of, own)] != "" {
		name = own
	}
	k := keyOf(of, name)
	if of != names.Metric || n.stated[k] {
		return n.spelling[k]
	}
	var full []string
	for _, component := range h.Project.Topics.Components {
		for _, prefix := range component.Prefixes {
			if known := n.spelling[key{of, prefix + k.slug}]; known != "" && !strings.HasPrefix(k.slug, prefix) {
				full = lists.Union(full, known)
			}
		}
	}
	if len(full) == 1 {
		return full[0]
	}
	return n.spelling[k]
}

package query

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
)

// Filters narrow the hits of a query's words, and never add to them. So a count beside a filter is what choosing it gives.
// client/filter.ts is the same logic in TypeScript.
type Filters struct {
	all []filter
	// Faults are the values that no document has.
	Faults []Fault
}

// filter keeps the documents that have one of some values, or with exclude those that have none.
type filter struct {
	facet   string
	exclude bool
	values  map[string]bool
}

// Fault is a filter that names nothing in the corpus, such as "sig:nodes".
type Fault struct {
	Filter string `json:"filter"`
	// Fix is a filter that was probably meant, or empty.
	Fix string `json:"fix,omitempty"`
}

// NewFilters reads a query's filters. known has the values of each facet, sorted.
// In what was pasted, a filter that names nothing was not meant as one.
func NewFilters(units []Unit, known map[string][]string) (f Filters) {
	pasted := IsPasted(units)
	for _, unit := range units {
		for _, want := range unit.Values {
			values := accepted(unit.Facet, want, known)
			if values == nil && pasted {
				continue
			}
			if fault := faultOf(unit.Facet, want, known); values == nil && !slices.Contains(f.Faults, fault) {
				f.Faults = append(f.Faults, fault)
			}
			at := slices.IndexFunc(f.all, func(have filter) bool { return have.facet == unit.Facet && have.exclude == unit.Exclude })
			if at < 0 {
				at, f.all = len(f.all), append(f.all, filter{unit.Facet, unit.Exclude, map[string]bool{}})
			}
			for _, value := range values {
				f.all[at].values[value] = true
			}
		}
	}
	return f
}

func accepted(facet, want string, known map[string][]string) (values []string) {
	for _, value := range known[facet] {
		if accepts(facet, want, value) {
			values = append(values, value)
		}
	}
	return values
}

// faultOf offers a range the right way round, or a value that differs only in its ending.
func faultOf(facet, want string, known map[string][]string) Fault {
	fault := Fault{Filter: facet + ":" + want}
	if facet == corpus.Release {
		if from, to, isRange := strings.Cut(want, ".."); isRange && from != "" && to != "" && accepted(facet, to+".."+from, known) != nil {
			fault.Fix = facet + ":" + to + ".." + from
		}
	} else if at := slices.IndexFunc(known[facet], func(value string) bool {
		return strings.HasPrefix(value, want) || strings.HasPrefix(want, value)
	}); at >= 0 {
		fault.Fix = facet + ":" + known[facet][at]
	}
	return fault
}

// Keeps reports whether a document passes every filter, given its facets in folded form.
func (f Filters) Keeps(facets map[string][]string) bool {
	return !slices.ContainsFunc(f.all, func(one filter) bool {
		return slices.ContainsFunc(facets[one.facet], func(value string) bool { return one.values[value] }) == one.exclude
	})
}

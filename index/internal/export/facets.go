package export

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
	"github.com/enpitsu-kb/enpitsu/index/internal/terms"
)

// A posting carries its document's facets, as a row number in each of three tables. Filtering and counting
// thus cost bytes for each hit, where a list of documents for each value would cost them for the whole corpus.
// The facets are grouped so that each table stays short.
var tableFacets = [...][]string{{"project", corpus.Release}, {"sig"}, {"kind", "is", pageFacet}}

const (
	// pageFacet marks a corpus.Document with Page set. No query can name it.
	pageFacet = "page"
	// listedFacet is in the manifest instead, since a first note changes it and would rewrite a shard for each word of the document.
	listedFacet = "has"
)

// table lists the combinations of values that documents have.
type table struct {
	Facets []string `json:"facets"`
	// Values are written "facet:value".
	Values []string `json:"values"`
	// Rows are separated by spaces. Each holds the numbers of its values.
	Rows string `json:"rows"`
}

// rows are a document's row in each table.
type rows [len(tableFacets)]int

type facets struct {
	Tables []table `json:"tables"`
	// Listed has the documents of each value of listedFacet, as distances.
	Listed map[string]string `json:"listed"`
	rows   []rows
}

func newFacets(docs []corpus.Document) *facets {
	f := &facets{Listed: map[string]string{}, rows: make([]rows, len(docs))}
	folded, listed, last := make([]map[string][]string, len(docs)), map[string][]byte{}, map[string]int{}
	for number, doc := range docs {
		if folded[number] = terms.Facets(doc); doc.Page {
			folded[number][pageFacet] = []string{"yes"}
		}
		for _, value := range folded[number][listedFacet] {
			listed[value], last[value] = appendNumber(listed[value], number-last[value]), number
		}
	}
	for value, encoded := range listed {
		f.Listed[value] = string(encoded)
	}
	for i := range tableFacets {
		f.addTable(i, folded)
	}
	return f
}

func (f *facets) addTable(i int, docs []map[string][]string) {
	t, numbers := table{Facets: tableFacets[i], Values: []string{}}, map[string]int{}
	rowOf, first, count := make([]string, len(docs)), map[string]int{}, map[string]int{}
	for doc, values := range docs {
		var row []byte
		for _, facet := range t.Facets {
			for _, value := range values[facet] {
				name := facet + ":" + value
				if _, known := numbers[name]; !known {
					numbers[name], t.Values = len(t.Values), append(t.Values, name)
				}
				row = appendNumber(row, numbers[name])
			}
		}
		if rowOf[doc] = string(row); count[rowOf[doc]] == 0 {
			first[rowOf[doc]] = doc
		}
		count[rowOf[doc]]++
	}
	// Releases stay in the documents' order, as a posting gives its row of the first table as a step from the last one's.
	// Elsewhere the commonest rows get the shortest numbers.
	order := slices.SortedFunc(maps.Keys(first), func(a, b string) int { return cmp.Or(i*(count[b]-count[a]), first[a]-first[b]) })
	place := map[string]int{}
	for n, row := range order {
		place[row] = n
	}
	for doc, row := range rowOf {
		f.rows[doc][i] = place[row]
	}
	t.Rows = strings.Join(order, " ")
	f.Tables = append(f.Tables, t)
}

// appendDocument writes what a posting says of its document. before is that of the posting before it, or -1.
func (f *facets) appendDocument(out []byte, before, doc int) []byte {
	step := f.rows[doc][0]
	if before >= 0 {
		step -= f.rows[before][0]
	}
	out = appendSigned(appendNumber(out, doc-before-1), step)
	for _, row := range f.rows[doc][1:] {
		out = appendNumber(out, row)
	}
	return out
}

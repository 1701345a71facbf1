// Package engine answers queries from a store. bleve matches each term and phrase; the sets are
// combined and ordered with the same whole-number arithmetic as in client/score.ts.
package engine

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	bleve "github.com/blevesearch/bleve/v2/search/query"

	"github.com/enpitsu-kb/enpitsu/index/internal/query"
	"github.com/enpitsu-kb/enpitsu/index/internal/store"
)

// Ranking is the answer to a plan.
type Ranking struct {
	// Docs are the numbers of the documents that match, the most relevant first.
	Docs []int
	// Needles are the folded strings to highlight, for each clause of the query.
	Needles [][]string
	// Completions are the numbers that matched only as the start of others.
	Completions []query.Expansion
	// Lacks gives, in a loose search, the words that a document does not have. It is nil in any other.
	Lacks func(doc int) []string
}

// Rank runs a plan on a store of docs documents.
func Rank(s *store.Store, docs int, plan query.Plan) (Ranking, error) {
	if plan.Must == nil && !plan.All {
		return Ranking{}, nil
	}
	r := newRun(s)
	scores := make(map[int]int, docs)
	for doc := range docs {
		scores[doc] = 0
	}
	var needles [][]string
	for _, node := range plan.Must {
		r.needles = nil
		matches := r.node(node)
		needles = append(needles, r.needles)
		rarity := rarity(len(matches), docs)
		maps.DeleteFunc(scores, func(doc, _ int) bool { _, ok := matches[doc]; return !ok })
		for doc := range scores {
			scores[doc] += matches[doc] * rarity
		}
	}
	r.exclude(scores, plan)
	return Ranking{Docs: best(scores), Needles: needles, Completions: r.completions(plan.Numbers)}, r.err
}

// Match returns the score of each document that has a phrase, for those phrases that any has.
// all is every term of the store, which saves looking up the many inflections that it lacks.
func Match(s *store.Store, all map[string]store.Fields, phrases map[string]query.Node) (map[string]map[int]int, error) {
	r := newRun(s)
	r.fields, r.hasAllFields = all, true
	matched := map[string]map[int]int{}
	for key, node := range phrases {
		if scores := r.phrase(node); len(scores) > 0 {
			matched[key] = scores
		}
	}
	return matched, r.err
}

func best(scores map[int]int) []int {
	return slices.SortedFunc(maps.Keys(scores), func(a, b int) int { return cmp.Or(scores[b]-scores[a], a-b) })
}

func (r *run) exclude(scores map[int]int, plan query.Plan) {
	for _, node := range plan.MustNot {
		for doc := range r.node(node) {
			delete(scores, doc)
		}
	}
}

// maxCompletions is how many longer numbers are named.
const maxCompletions = 5

func (r *run) completions(numbers []query.Slot) (found []query.Expansion) {
	for _, slot := range numbers {
		terms := slices.Sorted(maps.Keys(r.slot(slot).terms))
		if terms != nil && slot.IsOtherNumber(terms[0]) {
			found = append(found, query.Expansion{From: slot.Text, To: terms[:min(len(terms), maxCompletions)]})
		}
	}
	return found
}

// rarity is the inverse document frequency of a clause, in sixteenths of a bit.
func rarity(matches, docs int) int {
	return int(math.Round(16 * math.Log2(1+float64(docs)/float64(max(matches, 1)))))
}

// run is one query's view of a store. It looks nothing up twice, and keeps its first error.
type run struct {
	store   *store.Store
	needles []string // of the phrases that have matched
	fields  map[string]store.Fields
	slots   map[query.Slot]filled
	phrases map[string]map[int]int
	err     error
	// hasAllFields says that a term which fields lacks is not in the store.
	hasAllFields bool
}

func newRun(s *store.Store) *run {
	return &run{store: s, fields: map[string]store.Fields{}, slots: map[query.Slot]filled{}, phrases: map[string]map[int]int{}}
}

// node returns the score of each document that satisfies a node.
func (r *run) node(node query.Node) map[int]int {
	if node.Slots != nil {
		key := fmt.Sprint(node.Slots, node.Weight)
		m, ok := r.phrases[key]
		if !ok {
			m = r.phrase(node)
			r.phrases[key] = m
		}
		if len(m) > 0 {
			r.needles = append(r.needles, node.Needles(r.has)...)
		}
		return m
	}
	for _, child := range node.First {
		if m := r.node(child); len(m) > 0 {
			return m
		}
	}
	scores := map[int]int{}
	for i, child := range slices.Concat(node.Any, node.All) {
		m := r.node(child)
		if node.All != nil && i > 0 {
			weakest(scores, m)
			continue
		}
		for doc, score := range m {
			scores[doc] = max(scores[doc], score)
		}
	}
	return scores
}

// weakest keeps the documents of scores that are also in other, each with the lower score.
func weakest(scores, other map[int]int) {
	for doc, score := range scores {
		if theirs, ok := other[doc]; ok {
			scores[doc] = min(score, theirs)
		} else {
			delete(scores, doc)
		}
	}
}

func (r *run) phrase(node query.Node) map[int]int {
	slots := make([]map[string]store.Fields, len(node.Slots))
	scores := maps.Clone(r.slot(node.Slots[0]).scores)
	for i, slot := range node.Slots {
		if slot.Text != "" {
			f := r.slot(slot)
			slots[i] = f.terms
			weakest(scores, f.scores)
		}
	}
	docs := slices.Collect(maps.Keys(scores))
	if len(slots) > 1 && docs != nil {
		docs = r.search(store.Phrase(slots))
	}
	matches := make(map[int]int, len(docs))
	for _, doc := range docs {
		matches[doc] = scores[doc] * node.Weight / query.Plain
	}
	return matches
}

// filled is a slot's terms, and each document's best score for one of them.
type filled struct {
	terms  map[string]store.Fields
	scores map[int]int
}

func (r *run) slot(slot query.Slot) filled {
	f, ok := r.slots[slot]
	if ok {
		return f
	}
	f = filled{map[string]store.Fields{}, map[int]int{}}
	for term, weight := range slot.Terms(r.has, r.withPrefix) {
		f.terms[term] = r.fields[term]
		postings, err := r.store.Postings(term, r.fields[term])
		r.err = cmp.Or(r.err, err)
		for _, posting := range postings {
			f.scores[posting.Doc] = max(f.scores[posting.Doc], posting.Impact*weight)
		}
	}
	r.slots[slot] = f
	return f
}

func (r *run) has(term string) bool {
	fields, ok := r.fields[term]
	if !ok && !r.hasAllFields {
		var err error
		fields, err = r.store.FieldsOf(term)
		r.fields[term], r.err = fields, cmp.Or(r.err, err)
	}
	return fields != 0
}

func (r *run) withPrefix(prefix string) []string {
	found, err := r.store.Terms(prefix)
	r.err = cmp.Or(r.err, err)
	maps.Copy(r.fields, found)
	return slices.Collect(maps.Keys(found))
}

func (r *run) search(q bleve.Query) []int {
	docs, err := r.store.Search(q)
	r.err = cmp.Or(r.err, err)
	return docs
}

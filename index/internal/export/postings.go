package export

import (
	"cmp"
	"context"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
	"github.com/enpitsu-kb/enpitsu/index/internal/store"
	"github.com/enpitsu-kb/enpitsu/index/internal/terms"
)

// maxWorkers bounds memory on a machine with many cores.
const maxWorkers = 4

// list is a term's postings, encoded. Each is the distance from the document before it and then,
// unless the term is a facet's, impact + 32 × the number of positions, and the positions as distances.
// The distance of the first is left out until lists are joined.
type list struct {
	first, last int
	encoded     []byte
}

// collect indexes the documents a batch at a time and keeps only the encoded postings, so time is
// linear in the corpus and bleve never holds more than a few batches.
func collect(ctx context.Context, c corpus.Corpus, splitter *terms.Splitter) (map[string]*list, error) {
	joined := map[string]*list{}
	workers := min(runtime.GOMAXPROCS(0), maxWorkers)
	for start := 0; start < len(c.Documents); start += workers * store.BatchSize {
		batches := make([]map[string]list, workers)
		var group errgroup.Group
		for i := range batches {
			if from := start + i*store.BatchSize; from < len(c.Documents) {
				group.Go(func() (err error) {
					batches[i], err = encodeBatch(ctx, c.Documents[from:min(from+store.BatchSize, len(c.Documents))], from, splitter)
					return err
				})
			}
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		for _, batch := range batches {
			for term, next := range batch {
				l := joined[term]
				if l == nil {
					l = &list{}
					joined[term] = l
				}
				l.encoded = append(appendNumber(l.encoded, next.first-l.last), next.encoded...)
				l.last = next.last
			}
		}
	}
	return joined, nil
}

func encodeBatch(ctx context.Context, docs []corpus.Document, base int, splitter *terms.Splitter) (map[string]list, error) {
	s, err := store.Create("", docs, splitter)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	found, err := s.Terms("")
	if err != nil {
		return nil, err
	}
	lists := make(map[string]list, len(found))
	for term, fields := range found {
		postings, err := s.Postings(term, fields)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		lists[term] = list{base + postings[0].Doc, base + postings[len(postings)-1].Doc, encode(term, postings)}
	}
	return lists, nil
}

func encode(term string, postings []store.Posting) []byte {
	var out []byte
	for i, p := range postings {
		if i > 0 {
			out = appendNumber(out, p.Doc-postings[i-1].Doc)
		}
		if terms.IsFacet(term) {
			continue
		}
		out = appendNumber(out, p.Impact+(store.MaxImpact+1)*len(p.Positions))
		before := 0
		for _, position := range p.Positions {
			out = appendNumber(out, position-before)
			before = position
		}
	}
	return out
}

// A number is written in characters that JSON need not escape: leading digits of base 32 from "]" on,
// then one of base 57 from "#" on. Any static host compresses JSON, which it may not do for binary files.
const (
	leadZero, leadBase = ']', 32
	lastZero, lastBase = '#', 57
)

func appendNumber(out []byte, n int) []byte {
	start := len(out)
	out = append(out, byte(lastZero+n%lastBase))
	for n /= lastBase; n > 0; n /= leadBase {
		out = append(out, byte(leadZero+n%leadBase))
	}
	slices.Reverse(out[start:])
	return out
}

// encodeCopies gives each copy as its distance from the one before, and its original as the distance from the
// original before, doubled and with the sign in the lowest bit. Neighbours mostly have neighbours for originals.
func encodeCopies(originals map[int]int) string {
	var out []byte
	before, originalBefore := 0, 0
	for _, doc := range slices.Sorted(maps.Keys(originals)) {
		step := originals[doc] - originalBefore
		out = appendNumber(appendNumber(out, doc-before), max(2*step, -2*step-1))
		before, originalBefore = doc, originals[doc]
	}
	return string(out)
}

// sortedEntries files each topic under its name, in the shard that a search for it fetches anyway.
func sortedEntries(lists map[string]*list, byName map[string][]corpus.Answer) []entry {
	entries := make([]entry, 0, len(lists))
	for term, l := range lists {
		entries = append(entries, entry{term: term, postings: string(l.encoded), topics: byName[term]})
		delete(byName, term)
	}
	for name, topics := range byName {
		entries = append(entries, entry{term: name, topics: topics})
	}
	slices.SortFunc(entries, func(a, b entry) int { return compareUTF16(a.term, b.term) })
	return entries
}

package export

import (
	"cmp"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/index/internal/query"
	"github.com/enpitsu-kb/enpitsu/index/internal/store"
	"github.com/enpitsu-kb/enpitsu/index/internal/token"
)

// matches is what a search for one spelling of the glossary finds.
type matches struct {
	// Postings have a score in the place of the impact, and no positions.
	Postings string   `json:"postings"`
	Needles  []string `json:"needles"`
}

// writeGroups gives each group of the glossary a file with the matches of its spellings. Their terms lie
// all over the shards, so the browser would otherwise need a request for each word and bigram.
func (w *writer) writeGroups(glossary *query.Glossary, found lists) {
	phrases := glossary.Phrases()
	has := func(term string) bool { return found.terms[term] != nil }
	for _, group := range glossary.Groups {
		bySpelling := map[string]matches{}
		for _, spelling := range group {
			key := token.Lower(spelling)
			postings := cmp.Or(found.spellings[key], &list{}).encoded
			bySpelling[key] = matches{string(postings), append([]string{}, phrases[key].Needles(has)...)}
		}
		w.write("g"+hashName(group...), bySpelling)
	}
}

// asPostings orders the scores of documents as matches.Postings has them.
func asPostings(scores map[int]int) []store.Posting {
	postings := make([]store.Posting, 0, len(scores))
	for _, doc := range slices.Sorted(maps.Keys(scores)) {
		postings = append(postings, store.Posting{Doc: doc, Impact: scores[doc]})
	}
	return postings
}

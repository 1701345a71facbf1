// Package index is full-text search for a static site. bleve indexes the documents; Export writes its
// terms and postings as small files, which the browser client from Client reads; and Index gives the
// same answers in Go. docs/search.md describes the queries, the ranking and the files.
package index

import (
	"context"
	"embed"
	"io/fs"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
	"github.com/enpitsu-kb/enpitsu/index/internal/export"
)

type (
	// Corpus is everything that one index holds: documents, groups of synonyms, and topics.
	Corpus = corpus.Corpus
	// Document is one possible hit. Its facets are "project", "release", "sig", "kind", "is" and "has".
	Document = corpus.Document
	// Passage is plain text in one language from one source.
	Passage = corpus.Passage
	// Source says whose words a passage is.
	Source = corpus.Source
	// Role is what a passage tells someone who has seen a symptom.
	Role = corpus.Role
	// Topic is a page that is offered above the hits when the query names it.
	Topic = corpus.Topic
	// Answer is a topic with how it stands.
	Answer = corpus.Answer
	// Link leads to a page outside the site.
	Link = corpus.Link
	// Gap is something that is known to exist and is not in the corpus.
	Gap = corpus.Gap
)

// The sources of a passage.
const (
	Official = corpus.Official
	Guide    = corpus.Guide
	Note     = corpus.Note
	Symptom  = corpus.Symptom
)

// The roles of a passage.
const (
	Cause  = corpus.Cause
	Remedy = corpus.Remedy
)

// Export writes the files that the browser client searches into dir, which should be empty or absent.
// The same corpus gives the same bytes.
func Export(ctx context.Context, c Corpus, dir string) error { return export.Write(ctx, c, dir) }

//go:embed client/*.ts
var client embed.FS

// Client returns the TypeScript source of the browser client. Its entry point is searcher.ts.
func Client() fs.FS {
	sub, err := fs.Sub(client, "client")
	if err != nil {
		panic(err) // only an invalid path can fail
	}
	return sub
}

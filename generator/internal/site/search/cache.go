package search

import (
	"os"
	"path/filepath"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/index"
)

const cacheKind = "search"

// Open returns a knowledge base's index from its cache. It calls load only if the index is missing or damaged.
func Open(stored cache.Disk, load func() (Input, error)) (*index.Index, error) {
	dir := stored.Dir(cacheKind)
	if x, err := index.Open(dir); err == nil {
		return x, nil
	}
	in, err := load()
	if err != nil {
		return nil, err
	}
	corpus := Corpus(in)
	if stored.Prepare(cacheKind) && save(dir, corpus) == nil {
		if x, err := index.Open(dir); err == nil {
			return x, nil
		}
	}
	// A read-only checkout can be searched too, though no faster the next time.
	return index.New(corpus)
}

// save builds beside dir and renames, so that a search that runs meanwhile never sees half an index.
func save(dir string, corpus index.Corpus) error {
	if err := os.RemoveAll(dir); err != nil { // it is there if it is damaged
		return err
	}
	draft, err := os.MkdirTemp(filepath.Dir(dir), filepath.Base(dir)+"-draft-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(draft)
	if err := index.Save(corpus, draft); err != nil {
		return err
	}
	return os.Rename(draft, dir)
}

package index

import (
	"bufio"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/enpitsu-kb/enpitsu/index/internal/query"
	"github.com/enpitsu-kb/enpitsu/index/internal/store"
	"github.com/enpitsu-kb/enpitsu/index/internal/symptom"
	"github.com/enpitsu-kb/enpitsu/index/internal/terms"
)

// Index answers queries in Go. It is not safe for concurrent use.
type Index struct {
	corpus    Corpus
	store     *store.Store
	glossary  *query.Glossary
	answers   map[string][]Answer
	originals map[int]int
	symptoms  []symptom.Symptom
	facets    []map[string][]string // of each document, folded
	values    map[string][]string   // of each facet, sorted
	spellings map[int][]string      // made on first need
}

// The files of a saved index.
const (
	bleveDir   = "bleve"
	corpusFile = "corpus.gob"
	sumFile    = "checksum"
)

type saved struct {
	Corpus    Corpus
	Spellings map[int][]string
}

func newIndex(c Corpus, s *store.Store, spellings map[int][]string) *Index {
	glossary := query.NewGlossary(c.Synonyms)
	x := &Index{
		corpus: c, store: s, glossary: glossary, answers: query.AnswersByKey(c, glossary), originals: c.Originals(),
		symptoms: symptom.Of(c.Documents), values: map[string][]string{}, spellings: spellings,
	}
	for _, doc := range c.Documents {
		facets := terms.Facets(doc)
		for name, values := range facets {
			x.values[name] = append(x.values[name], values...)
		}
		x.facets = append(x.facets, facets)
	}
	for name, values := range x.values {
		slices.Sort(values)
		x.values[name] = slices.Compact(values)
	}
	return x
}

// New indexes c in memory.
func New(c Corpus) (*Index, error) {
	s, err := store.Create("", c.Documents, terms.NewVocabulary(c.Documents).Splitter())
	if err != nil {
		return nil, err
	}
	return newIndex(c, s, nil), nil
}

// Save indexes c into dir, which should be empty or absent, for Open. The files are a cache: only the
// same version of this package reads them.
func Save(c Corpus, dir string) error {
	vocabulary := terms.NewVocabulary(c.Documents)
	s, err := store.Create(filepath.Join(dir, bleveDir), c.Documents, vocabulary.Splitter())
	if err != nil {
		return err
	}
	if err := s.Close(); err != nil {
		return err
	}
	file, err := os.Create(filepath.Join(dir, corpusFile))
	if err != nil {
		return err
	}
	if err := errors.Join(gob.NewEncoder(file).Encode(saved{c, vocabulary.Spellings()}), file.Close()); err != nil {
		return err
	}
	sum, err := checksum(dir)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, sumFile), []byte(sum), 0o666)
}

// Open reads the index that Save wrote. It refuses one that has changed since: bleve would take
// some damage for an empty index, and panic at other.
func Open(dir string) (*Index, error) {
	want, err := os.ReadFile(filepath.Join(dir, sumFile))
	if err != nil {
		return nil, err
	}
	if sum, err := checksum(dir); err != nil || sum != string(want) {
		return nil, errors.Join(fmt.Errorf("the index in %s is damaged", dir), err)
	}
	file, err := os.Open(filepath.Join(dir, corpusFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var read saved
	if err := gob.NewDecoder(bufio.NewReader(file)).Decode(&read); err != nil {
		return nil, err
	}
	s, err := store.Open(filepath.Join(dir, bleveDir), read.Corpus.Documents)
	if err != nil {
		return nil, err
	}
	return newIndex(read.Corpus, s, read.Spellings), nil
}

func checksum(dir string) (string, error) {
	sum := crc32.NewIEEE()
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == sumFile {
			return err
		}
		file, err := os.Open(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		defer file.Close()
		size, err := io.Copy(sum, file)
		fmt.Fprintln(sum, name, size)
		return err
	})
	return fmt.Sprint(sum.Sum32()), err
}

// Close releases the index.
func (x *Index) Close() error { return x.store.Close() }

package store

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	api "github.com/blevesearch/bleve_index_api"

	"github.com/enpitsu-kb/enpitsu/index/internal/terms"
)

// Posting is a term's presence in one document.
type Posting struct {
	Doc int
	// Impact, from 1 to MaxImpact, is how strongly the document is about the term.
	Impact    int
	Positions []int
}

// Fields is the set of fields that hold a term, one bit for each.
type Fields uint8

// Terms returns the terms that start with prefix.
func (s *Store) Terms(prefix string) (map[string]Fields, error) {
	return s.termsBetween(prefix, prefix+"\xff") // no term holds that byte, since terms are UTF-8
}

// FieldsOf returns the fields that hold a term.
func (s *Store) FieldsOf(term string) (Fields, error) {
	found, err := s.termsBetween(term, term)
	return found[term], err
}

func (s *Store) termsBetween(first, last string) (map[string]Fields, error) {
	found := map[string]Fields{}
	for field, name := range fieldNames {
		dictionary, err := s.reader.FieldDictRange(name, []byte(first), []byte(last))
		if err != nil {
			return nil, err
		}
		entry, err := dictionary.Next()
		for ; entry != nil && err == nil; entry, err = dictionary.Next() {
			found[entry.Term] |= 1 << field
		}
		dictionary.Close()
		if err != nil {
			return nil, err
		}
	}
	return found, nil
}

// Postings returns a term's postings in the given fields as one list, by document.
func (s *Store) Postings(term string, fields Fields) ([]Posting, error) {
	var all []occurrence
	for field := range terms.FieldCount {
		if fields&(1<<field) != 0 {
			var err error
			if all, err = s.appendOccurrences(all, term, field); err != nil {
				return nil, err
			}
		}
	}
	slices.SortFunc(all, func(a, b occurrence) int { return a.doc - b.doc })
	postings := make([]Posting, 0, len(all))
	for i := 0; i < len(all); {
		posting := Posting{Doc: all[i].doc}
		var counts [terms.FieldCount]int
		for ; i < len(all) && all[i].doc == posting.Doc; i++ {
			counts[all[i].field] = all[i].count
			if all[i].field == terms.Words {
				posting.Positions = all[i].positions
			}
		}
		posting.Impact = impact(counts, &s.docs[posting.Doc])
		postings = append(postings, posting)
	}
	return postings, nil
}

type occurrence struct {
	doc, count int
	field      terms.Field
	positions  []int
}

func (s *Store) appendOccurrences(all []occurrence, term string, field terms.Field) ([]occurrence, error) {
	reader, err := s.reader.TermFieldReader(context.Background(), []byte(term), fieldNames[field], true, false, field == terms.Words)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	all = slices.Grow(all, int(reader.Count()))
	var reuse api.TermFieldDoc
	for {
		match, err := reader.Next(reuse.Reset())
		if match == nil || err != nil {
			return all, err
		}
		found := occurrence{count: int(match.Freq), field: field}
		if found.doc, err = s.number(match.ID); err != nil {
			return nil, err
		}
		found.positions = slices.Grow(found.positions, len(match.Vectors))
		for _, vector := range match.Vectors {
			found.positions = append(found.positions, int(vector.Pos)-1)
		}
		all = append(all, found)
	}
}

func (s *Store) number(id api.IndexInternalID) (int, error) {
	if number, ok := s.numbers[string(id)]; ok {
		return number, nil
	}
	external, err := s.reader.ExternalID(id)
	if err != nil {
		return 0, err
	}
	number, err := strconv.Atoi(external)
	if err != nil || number < 0 || number >= len(s.docs) {
		return 0, fmt.Errorf("the index holds an unknown document %q", external)
	}
	s.numbers[string(id)] = number
	return number, nil
}

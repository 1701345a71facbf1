package topic

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Synonyms finds a name in the glossary, however it is spaced.
type Synonyms map[string][]string

// NewSynonyms takes the spellings of each term.
func NewSynonyms(terms [][]string) Synonyms {
	s := Synonyms{}
	for _, spellings := range terms {
		for _, spelling := range spellings {
			s[unspaced(spelling)] = spellings
		}
	}
	return s
}

var spacing = strings.NewReplacer(" ", "", "-", "")

func unspaced(name string) string { return strings.ToLower(spacing.Replace(name)) }

// Of returns all that somebody may type for a topic: its name and aliases, what people call it, and those in other languages.
func (s Synonyms) Of(t *Topic) []string {
	spellings := slices.Concat([]string{t.Name}, t.Aliases, t.Called)
	if t.Type == names.Flag || t.needsCue && t.Type != names.API { // --token is no token
		return spellings
	}
	for _, name := range spellings {
		spellings = lists.Union(spellings, s[unspaced(name)]...)
	}
	return spellings
}

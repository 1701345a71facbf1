package topic

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/lists"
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
	names := slices.Concat([]string{t.Name}, t.Aliases, t.Called)
	if t.Type == ident.Flag || t.needsCue && t.Type != ident.API { // --token is no token
		return names
	}
	for _, name := range names {
		names = lists.Union(names, s[unspaced(name)]...)
	}
	return names
}

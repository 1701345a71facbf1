// Package glossary reads content/glossary.yaml: the terms of the field in each language.
package glossary

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// FileName is the glossary's place in a site.
const FileName = "content/glossary.yaml"

// Glossary is the file.
type Glossary struct {
	Format yamlfile.Format `yaml:"format,omitempty" doc:"Version of this file's format."`
	Terms  []Term          `yaml:"terms,omitempty" doc:"One item for each concept."`
}

// Term is one concept. All its spellings are synonyms to search.
type Term struct {
	yamlfile.Pos `yaml:"-"`
	Spellings    map[yamlfile.Lang][]string `yaml:",inline" doc:"Accepted spellings, the preferred one first."`
	Avoid        map[yamlfile.Lang][]string `yaml:"avoid,omitempty" doc:"Spellings that search knows and check warns about."`
}

// All returns every spelling of the term, language by language, the avoided ones last in each.
func (t Term) All(languages []string) []string {
	var all []string
	for _, lang := range languages {
		all = slices.Concat(all, t.Spellings[yamlfile.Lang(lang)], t.Avoid[yamlfile.Lang(lang)])
	}
	return all
}

// Read reads the glossary. A site without one gets an empty one.
func Read(fsys fs.FS, languages []string) (*Glossary, diag.List) {
	g := &Glossary{}
	if _, err := fs.Lstat(fsys, FileName); errors.Is(err, fs.ErrNotExist) {
		return g, nil
	}
	doc := yamlfile.Read(fsys, FileName, languages, g)
	for _, term := range g.Terms {
		for _, lang := range languages {
			if len(term.Avoid[yamlfile.Lang(lang)]) > 0 && len(term.Spellings[yamlfile.Lang(lang)]) == 0 {
				doc.Errorf(term.LineOf("avoid"), "missing-key", "add "+lang+": with the preferred spelling",
					"the term has spellings to avoid in %s, but none to use", lang)
			}
		}
	}
	return g, doc.Findings
}

// Synonyms returns all the spellings of each term.
func (g *Glossary) Synonyms(languages []string) (terms [][]string) {
	for _, term := range g.Terms {
		terms = append(terms, term.All(languages))
	}
	return terms
}

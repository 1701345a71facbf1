package search

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/index"
)

// Report is what `enpitsu search --json` prints. No list in it is null.
type Report struct {
	Total       int               `json:"total"`
	Pages       int               `json:"pages,omitempty"` // how many of the total are not changes
	Diagnoses   []Diagnosis       `json:"diagnoses,omitempty"`
	Hits        []Hit             `json:"hits"`
	Topics      []Answer          `json:"topics"`
	Expansions  []index.Expansion `json:"expansions"`
	Completions []index.Expansion `json:"completions,omitempty"` // numbers that matched only as the start of others
	Partial     bool              `json:"partial,omitempty"`     // no hit has every word
	SetAside    []string          `json:"set_aside,omitempty"`
	Covers      []index.Gap       `json:"covers,omitempty"`  // without hits, the releases that were searched
	Missing     []index.Gap       `json:"missing,omitempty"` // without hits, the releases that could not be searched
	Suggestion  string            `json:"suggestion,omitempty"`
	Faults      []index.Fault     `json:"faults,omitempty"`     // filters that name nothing
	Unfiltered  int               `json:"unfiltered,omitempty"` // without hits, the total that there is without the filters
}

// Diagnosis is a change with a symptom that the query contains.
type Diagnosis struct {
	ID      string          `json:"id"`
	Symptom string          `json:"symptom"`
	Cause   []index.Passage `json:"cause,omitempty"`
	Remedy  []index.Passage `json:"remedy,omitempty"`
}

// Answer is a topic, and how it stands.
type Answer struct {
	index.Topic
	Answer   string        `json:"answer,omitempty"`
	See      []index.Topic `json:"see,omitempty"`
	Official index.Link    `json:"official,omitzero"`
}

// Hit is a change, an overview, a section of prose, a topic or a post in a Report.
type Hit struct {
	ID        string    `json:"id"`
	Title     string    `json:"title"`
	URL       string    `json:"url"` // below a language's root, or a post's whole address
	SIGs      []string  `json:"sigs"`
	Kinds     []string  `json:"kinds"`
	Urgent    bool      `json:"urgent"`
	Judged    bool      `json:"judged,omitempty"`
	Reverted  bool      `json:"reverted,omitempty"`
	Backports []string  `json:"backports,omitempty"` // IDs
	Excerpts  []Excerpt `json:"excerpts"`
}

// Excerpt is a stretch of a hit's text, with the strings in it that matched.
type Excerpt struct {
	index.Passage
	Matches []string `json:"matches"`
}

// NewReport lays a result out as data, for a reader of lang.
func NewReport(result index.Result, lang string) Report {
	report := Report{
		Total: result.Total, Hits: []Hit{}, Suggestion: result.Suggestion, Missing: result.Gaps,
		Topics: []Answer{}, Completions: result.Completions, Partial: result.Partial, SetAside: result.SetAside, Covers: result.Covers,
		Expansions: append([]index.Expansion{}, result.Expansions...), Pages: result.Pages, Faults: result.Faults, Unfiltered: result.Unfiltered,
	}
	for _, d := range result.Diagnoses {
		report.Diagnoses = append(report.Diagnoses, Diagnosis{d.Document.ID, d.Symptom, explanation(d, index.Cause, lang), explanation(d, index.Remedy, lang)})
	}
	for _, a := range result.Answers {
		text, official := answerIn(a, lang)
		report.Topics = append(report.Topics, Answer{a.Topic, text, a.See, official})
	}
	for _, found := range result.Hits {
		doc := found.Document
		hit := Hit{
			ID: doc.ID, Title: doc.Title, URL: addressIn(doc, lang), SIGs: append([]string{}, doc.Facets["sig"]...),
			Kinds: append([]string{}, doc.Facets["kind"]...), Urgent: len(doc.Facets["is"]) > 0, Excerpts: []Excerpt{},
			Judged: slices.Contains(doc.Marks, Judged), Reverted: slices.Contains(doc.Marks, Reverted), Backports: doc.Copies,
		}
		for _, e := range found.Excerpts(lang) {
			excerpt := Excerpt{index.Passage{Source: e.Source, Lang: e.Lang, Text: strings.Join(e.Parts, ""), Model: e.Model, Outdated: e.Outdated}, []string{}}
			for i := 1; i < len(e.Parts); i += 2 {
				excerpt.Matches = append(excerpt.Matches, e.Parts[i])
			}
			hit.Excerpts = append(hit.Excerpts, excerpt)
		}
		report.Hits = append(report.Hits, hit)
	}
	return report
}

func addressIn(doc index.Document, lang string) string {
	return cmp.Or(doc.Translations[lang], doc.URL)
}

// explanation is in English by default, as the rest of a terminal's output is.
func explanation(d index.Diagnosis, role index.Role, lang string) []index.Passage {
	return d.Passages(role, cmp.Or(lang, "en"))
}

// answerIn falls back on English, which the rest of a terminal's output is in, and then on any language.
func answerIn(a index.Answer, lang string) (text string, official index.Link) {
	for _, code := range append([]string{lang, "en"}, slices.Sorted(maps.Keys(a.Text))...) {
		if text := a.Text[code]; text != "" {
			return text, a.Official[code]
		}
	}
	return "", index.Link{}
}

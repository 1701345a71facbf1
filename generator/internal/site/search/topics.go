package search

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/index"
)

// broadFrom is the number of changes from which a topic is a word of everyday speech, as Pod and Node are.
const broadFrom = 150

// answersOf returns a topic's answer, and for a kind, one more for each version that is going.
func answersOf(catalog *topic.Catalog, t *topic.Topic, spellings []string, languages map[string]locale.Strings) []index.Answer {
	with := func(spellings []string, timelines []*history.Timeline) index.Answer {
		found := index.Answer{
			Topic: index.Topic{Name: t.Name, Type: string(t.Type), Project: t.Project.Name, URL: t.Path()}, Names: spellings, Text: map[string]string{},
		}
		for lang, words := range languages {
			if text := (describe.Words{Strings: words}).Brief(t, timelines); text != "" {
				found.Text[lang] = text
			}
		}
		return found
	}
	if bare, isFlag := strings.CutPrefix(t.Name, "--"); isFlag && strings.Contains(bare, "-") {
		spellings = append(spellings, bare)
	}
	whole := with(spellings, describe.Telling(t))
	isPlainWord := names.ShapeOf(t.Name) == names.Capitalised || t.Type == names.Metric && !strings.Contains(t.Name, "_")
	whole.Broad = len(t.Changes) >= broadFrom || isPlainWord && len(t.Story) == 0
	if catalog.Find(names.API, t.Name) != nil && catalog.Find(names.Gate, t.Name) != nil { // a gate that is named after its kind
		whole.Names, whole.Broad = slices.Concat(whole.Names, namesInContext(t)), whole.Broad || t.Type == names.Gate
	}
	answers := []index.Answer{whole}
	for _, timeline := range t.Timelines {
		if version, _ := timeline.API(); t.Type == names.API && strings.Contains(version, "/") && timeline.Now() != nil && timeline.Now().IsGoing() {
			// A client's log gives the Go type, as in "failed to list *v1beta1.CronJob".
			part := with([]string{version, path.Base(version) + "." + t.Name}, []*history.Timeline{timeline})
			part.Part = true
			answers = append(answers, part)
		}
	}
	return answers
}

// namesInContext returns a topic's name with the words that settle what it is, as messages write them.
// A query with one of them names the topic twice, which puts it before its namesakes even if it is broad.
func namesInContext(t *topic.Topic) (found []string) {
	if t.Type == names.Gate {
		return []string{"gate " + t.Name, t.Name + " true", t.Name + " false"}
	}
	for _, timeline := range t.Timelines {
		if version, _ := timeline.API(); t.Type == names.API && strings.Contains(version, "/") {
			found = append(found, version+" "+t.Name)
		}
	}
	return found
}

// topicDocument holds an advisory, or a topic's story and upstream's description, and for a feature its headings in announcements.
// Those rank below the changes.
func topicDocument(t *topic.Topic, languages []string) index.Document {
	doc := index.Document{
		ID: strings.TrimSuffix(t.Path(), "/"), Title: t.Project.Name + " " + t.Name, URL: t.Path(), Passages: prosePassages(index.Guide, t.Story),
		Facets: map[string][]string{"project": {t.Project.ID}, "kind": {Topic}}, Echo: t.CVE == nil, Page: true,
	}
	description := ""
	for _, timeline := range t.Timelines {
		description = cmp.Or(description, timeline.Text)
	}
	if t.Proposal != nil {
		description = markup.FirstSentence(markup.HTML(t.Proposal.Summary, markup.Options{}))
	}
	if t.CVE != nil {
		description = t.CVE.First(func(a kb.Advisory) string { return a.Text }).Text
		doc.Keys, doc.Facets["kind"] = []string{t.Name}, []string{string(kb.Security)}
	}
	doc.Passages = append(doc.Passages, prosePassages(index.Guide, t.OwnTitle)...)
	doc.Passages = append(doc.Passages, officialPassage(t.Project, strings.TrimSuffix(t.Name+": "+t.Title, ": "), description)...)
	for _, e := range t.Explanations() {
		if e.Section != nil && t.Proposal != nil {
			doc.Passages = lists.Union(doc.Passages, titlePassages(e.Section.Versions, languages)...)
		}
	}
	return doc
}

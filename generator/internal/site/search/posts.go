package search

import (
	"net/url"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/index"
)

// postDocuments has a document for each of upstream's posts, the newest first. It holds only the titles:
// a whole post has most words of most queries, and would crowd out the changes.
func postDocuments(p *kb.Project, languages []string) (docs []index.Document) {
	for _, post := range slices.Backward(p.Posts) {
		original := post.Versions[0]
		address, err := url.Parse(original.URL)
		if err != nil {
			continue
		}
		doc := index.Document{
			ID: p.ID + "/posts/" + strings.Trim(address.Path, "/"), Title: p.Name + " " + post.Date, URL: original.URL, Translations: map[string]string{},
			Passages: titlePassages(post.Versions, languages), Facets: map[string][]string{"project": {p.ID}, "kind": {Post}}, Echo: true, Page: true,
		}
		for _, version := range post.Versions[1:] {
			if slices.Contains(languages, version.Lang) {
				doc.Translations[version.Lang] = version.URL
			}
		}
		docs = append(docs, doc)
	}
	return docs
}

// titlePassages returns the title of a post or a section, in the original and in the site's languages.
func titlePassages(versions kb.PostVersions, languages []string) (titles []index.Passage) {
	for i, version := range versions {
		if i == 0 || slices.Contains(languages, version.Lang) {
			titles = append(titles, index.Passage{Source: index.Official, Lang: version.Lang, Text: version.Title})
		}
	}
	return titles
}

package search

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/index"
)

// The kinds of the documents that are neither changes nor upstream's prose.
const (
	Overview = "overview"
	Topic    = "topic"
	Post     = "post"
)

func sectionDocument(s *kb.ReleaseSection, repeated bool) index.Document {
	p, v := s.Release.Project, s.Release.Version.String()
	return index.Document{
		ID: s.ID(), Title: strings.TrimSuffix(p.Name+" "+v+": "+s.Title, ": "), URL: s.Path(), Echo: repeated && len(s.Change.Notes)+len(s.Change.Wordings) == 0,
		Passages: append(officialPassage(p, s.Title, s.Text), lists.Where(passages(s.Change), isContributed)...),
		Facets:   map[string][]string{"project": {p.ID}, "release": {v}, "kind": {string(s.Type)}}, Page: true,
	}
}

func isContributed(p index.Passage) bool { return p.Source != index.Official }

// overviewDocuments holds a release's introduction and highlights, and what each guide says of the whole.
// They repeat their changes, so they rank below them.
func overviewDocuments(r *kb.Release) (docs []index.Document) {
	add := func(path, title string, passages []index.Passage, sigs ...string) {
		if passages != nil {
			docs = append(docs, index.Document{
				ID: path + Overview, Title: strings.TrimSpace(r.Project.Name + " " + r.Version.String() + " " + title), URL: path, Passages: passages, Echo: true, Page: true,
				Facets: map[string][]string{"project": {r.Project.ID}, "release": {r.Version.String()}, "kind": {Overview}, "sig": sigs},
			})
		}
	}
	passages := openingPassages(r.Intro, r.Highlights)
	for _, note := range r.Notes {
		passages = append(passages, prosePassages(index.Note, note.Text)...)
	}
	add(r.Path(), "", passages)
	for _, g := range r.Guides {
		passages := openingPassages(g.Intro, g.Highlights)
		for _, group := range g.Groups {
			passages = append(passages, prosePassages(index.Guide, group.Title)...)
		}
		for _, note := range g.OwnNotes() {
			passages = append(passages, prosePassages(index.Note, note.Text)...)
		}
		add(r.Path()+g.SIG+"/", r.Project.SIGName(g.SIG), passages, g.SIG)
	}
	return docs
}

func openingPassages(intro kb.Prose, highlights []kb.Highlight) []index.Passage {
	passages := prosePassages(index.Guide, intro)
	for _, h := range highlights {
		passages = slices.Concat(passages, prosePassages(index.Guide, h.Title), prosePassages(index.Guide, h.Why))
	}
	return passages
}

func officialPassage(p *kb.Project, title, markdown string) []index.Passage {
	return []index.Passage{{Source: index.Official, Lang: p.Language, Text: strings.Trim(title+" — "+markup.Line(markdown), " —")}}
}

// gapsOf names the releases that exist and have no changelog here, together where upstream has them in one place.
func gapsOf(p *kb.Project) (gaps []index.Gap) {
	for missing := p.Missing; len(missing) > 0; {
		run := lists.Where(missing, func(v kb.Version) bool { return p.UpstreamURL(v) == p.UpstreamURL(missing[0]) })
		gaps = append(gaps, index.Gap{Project: p.Name, Releases: strings.Join(kb.Runs(run), ", "), URL: p.UpstreamURL(run[0])})
		missing = missing[len(run):]
	}
	return gaps
}

// coverOf names a project's first and last series here.
func coverOf(p *kb.Project) []index.Gap {
	if p.Releases == nil {
		return nil
	}
	ends := []string{p.Releases[0].Version.Series().String(), p.Releases[len(p.Releases)-1].Version.Series().String()}
	return []index.Gap{{Project: p.Name, Releases: strings.Join(slices.Compact(ends), "–")}}
}

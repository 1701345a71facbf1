package article

import (
	"cmp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// hiddenProse is prose that only export's comments hold, such as a change's title, by language.
type hiddenProse map[yamlfile.Lang]hiddenPassage

type hiddenPassage struct {
	Text   string           `json:"text"`
	By     []content.Handle `json:"by,omitempty"`
	Origin kb.Origin        `json:"origin"`
}

type hiddenHighlight struct {
	PR    int          `json:"pr,omitempty"`
	ID    content.Slug `json:"id,omitempty"`
	Title hiddenProse  `json:"title,omitempty"`
	Why   hiddenProse  `json:"why,omitempty"`
}

type hiddenGroup struct {
	Title   hiddenProse `json:"title"`
	Changes []string    `json:"changes"`
}

func hide(prose kb.Prose) hiddenProse {
	hidden := hiddenProse{}
	for lang, p := range prose {
		hidden[yamlfile.Lang(lang)] = hiddenPassage{p.Markdown, content.Handles(p.By), p.Origin}
	}
	return hidden
}

// restore signs each language by itself, so that the prose keeps its writers in any guide.
func (h hiddenProse) restore() (credit content.Credit, prose content.Prose) {
	if len(h) == 0 {
		return credit, nil
	}
	credit, prose = content.Credit{By: yamlfile.PerLanguage[[]content.Handle]{}, Origin: yamlfile.PerLanguage[kb.Origin]{}}, content.Prose{}
	for lang, p := range h {
		prose[lang], credit.By[lang], credit.Origin[lang] = yamlfile.Text{Value: p.Text}, p.By, cmp.Or(p.Origin, kb.Human)
		if p.By == nil && p.Origin == kb.Model { // its origin says who wrote it
			delete(credit.By, lang)
		} else if p.By == nil {
			credit.By[lang] = []content.Handle{content.Anonymous}
		}
	}
	return credit, prose
}

func (f *facts) hideOutline(g *kb.Guide) {
	for _, h := range g.Highlights {
		f.Highlights = append(f.Highlights, hiddenHighlight{h.PR, content.Slug(h.Slug), hide(h.Title), hide(h.Why)})
	}
	for _, group := range g.Groups {
		f.Groups = append(f.Groups, hiddenGroup{hide(group.Title), group.Keys})
	}
}

func (f *facts) restoreOutline(file *content.File) {
	for _, h := range f.Highlights {
		highlight := content.Highlight{PR: content.PR(h.PR), ID: h.ID}
		highlight.Title.Credit, highlight.Title.Text = h.Title.restore()
		highlight.Credit, highlight.Why = h.Why.restore()
		file.Highlights = append(file.Highlights, highlight)
	}
	for _, g := range f.Groups {
		var group content.Group
		group.Credit, group.Title = g.Title.restore()
		for _, key := range g.Changes {
			group.Changes = append(group.Changes, content.Key(key))
		}
		file.Groups = append(file.Groups, group)
	}
}

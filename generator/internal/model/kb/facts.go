package kb

import (
	"cmp"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// settleFacts fills the change's fields. Each takes the value of the first guide that sets it, or else upstream's.
func (c *Change) settleFacts() {
	official := cmp.Or(c.Official, &Official{})
	var urgent *bool
	var kinds []Kind
	var kindsFrom *Guide
	c.Also, c.SIGs = lists.Union(nil, official.Also...), lists.Union(nil, official.SIGs...)
	for _, e := range c.Entries {
		c.Author = cmp.Or(c.Author, e.Author)
		c.Component = cmp.Or(c.Component, e.Component)
		c.Reverts = cmp.Or(c.Reverts, e.Reverts)
		urgent = cmp.Or(urgent, e.Urgent)
		if len(e.Kinds) > 0 && (kindsFrom == nil || kindsFrom == e.Guide) {
			kinds, kindsFrom = lists.Union(kinds, e.Kinds...), e.Guide
		}
		c.Also = lists.Union(c.Also, e.Also...)
		c.Audience = lists.Union(c.Audience, e.Audience...)
		c.Symptoms = lists.Union(c.Symptoms, e.Symptoms...)
		c.addFacts(e.Facts)
		c.SIGs = lists.Union(c.SIGs, e.Guide.SIG)
	}
	c.Author = cmp.Or(c.Author, official.Author)
	c.Component = cmp.Or(c.Component, official.Component)
	c.Urgent = *cmp.Or(urgent, &official.Urgent)
	c.Also = slices.DeleteFunc(c.Also, func(pr int) bool { return pr == c.PR })
	if kinds == nil {
		kinds = official.Kinds
	}
	c.Kinds = slices.DeleteFunc(Kind("").Values(), func(k Kind) bool { return !slices.Contains(kinds, k) })
	if len(c.SIGs) == 0 {
		c.SIGs = []string{General}
	}
	slices.Sort(c.SIGs)
}

// gatherProse collects the change's notes and wordings. Several entries in one guide are merged into one wording.
func (c *Change) gatherProse() {
	for _, e := range c.Entries {
		c.Notes = append(c.Notes, e.Notes...)
		if len(e.Text) == 0 {
			continue
		}
		if n := len(c.Wordings); n == 0 || c.Wordings[n-1].Guide != e.Guide {
			c.Wordings = append(c.Wordings, Wording{Guide: e.Guide, Text: e.Text}) // shared, so that an approval of the entry's text reaches it
			continue
		}
		text := maps.Clone(c.Wordings[len(c.Wordings)-1].Text)
		c.Wordings[len(c.Wordings)-1].Text = text
		for lang, next := range e.Text {
			text[lang] = text[lang].followedBy(next)
		}
	}
}

func (p Passage) followedBy(next Passage) Passage {
	if p.Markdown == "" {
		return next
	}
	if next.Markdown != p.Markdown {
		p.Markdown += "\n\n" + next.Markdown
	}
	p.By = lists.Union(p.By, next.By...)
	if next.Origin == Model {
		p.Origin = Model
	}
	return p
}

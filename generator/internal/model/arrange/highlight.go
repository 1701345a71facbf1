package arrange

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// How many highlights a guide gets when its writer names none.
const minHighlights, maxHighlights = 3, 5

// Highlights are a guide's own. Without those, they are the release's that are the SIG's, then the features
// that advanced, furthest first. A page too long to take in at once gets further changes, up to the minimum.
func Highlights(topics *topic.Index, r *kb.Release, sig string) []kb.Highlight {
	if g := r.Guide(sig); g != nil && g.Highlights != nil {
		return g.Highlights
	}
	own := r.OwnChanges(sig)
	chosen := lists.Where(r.Highlights, func(h kb.Highlight) bool { return slices.Contains(own, h.Change) })
	fill := func(limit int, wanted func(*kb.Change) bool) {
		for _, c := range own {
			isTold := func(h kb.Highlight) bool {
				return h.Change == c || c.Feature != (kb.Feature{}) && h.Change.Feature == c.Feature
			}
			if len(chosen) < limit && !slices.ContainsFunc(chosen, isTold) && !c.NeverShipped() && wanted(c) {
				chosen = append(chosen, kb.Highlight{PR: c.PR, Slug: c.Slug, Change: c})
			}
		}
	}
	for _, needsKEP := range []bool{true, false} { // a gate without a KEP mostly guards a fix
		for _, stage := range []kb.Stage{kb.GA, kb.Beta, kb.Alpha} {
			fill(maxHighlights, func(c *kb.Change) bool {
				step := Advance(topics, c)
				return step != nil && step.Stage == stage && !c.IsSmall() && (c.Feature.KEP != 0 || !needsKEP)
			})
		}
	}
	if len(own) > maxHighlights {
		fill(minHighlights, func(c *kb.Change) bool { return c.Urgent })
		fill(minHighlights, (*kb.Change).HasNotes)
		fill(minHighlights, func(c *kb.Change) bool { return !c.IsSmall() })
	}
	return chosen[:min(len(chosen), maxHighlights)]
}

// HighlightTitle is a highlight's own title, in any of the site's languages. Without one it is its change's TitleIn.
func HighlightTitle(h kb.Highlight, on *kb.Guide, lang, textLang string, languages []string) (title kb.Text, ok bool) {
	if title.Passage, title.Lang, ok = h.Title.In(lang, languages); !ok && h.Change != nil {
		return h.Change.TitleIn(lang, on, textLang)
	}
	return title, ok
}

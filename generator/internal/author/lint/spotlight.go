package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// maxSpotlightChanges is how many of a feature's changes are offered for a highlight.
const maxSpotlightChanges = 3

// checkSpotlights names the features that the announcement puts in its spotlight, and that no highlight is about.
// A release without highlights has made no choice yet, so it lacks none.
func (f *file) checkSpotlights() {
	r := f.release
	post := r.Announcement()
	if post == nil || len(r.Highlights) == 0 {
		return
	}
	for _, section := range lists.Where(post.Sections, func(s kb.PostSection) bool { return s.Spotlight }) {
		changes := f.changesOf(section.Features)
		if slices.ContainsFunc(r.Highlights, func(h kb.Highlight) bool {
			return slices.Contains(changes, h.Change) || f.namesAny(h, section.Features)
		}) {
			continue
		}
		_, name := section.Features[0].Topic()
		found := finding{
			line: r.Highlights[0].Line, rule: ruleSpotlight, subject: name, fix: "highlight one of its changes",
			message: fmt.Sprintf("no highlight is about %s, %s, which the announcement puts in its spotlight: %s", name, excerpt(section.Versions[0].Title, 100), section.Versions[0].URL),
		}
		var offered []string
		for _, c := range changes[:min(len(changes), maxSpotlightChanges)] {
			offered = append(offered, kb.KeyName(c.Key()))
		}
		if offered != nil {
			found.fix += ", such as " + strings.Join(offered, ", ")
		}
		f.warn(found)
	}
}

// namesAny reports whether a highlight's own words name a feature, by number or title. Its entry may not.
func (f *file) namesAny(h kb.Highlight, features []kb.Feature) bool {
	var text string
	for _, prose := range []kb.Prose{h.Title, h.Why} {
		for _, passage := range prose {
			text += strings.ToLower(passage.Markdown) + "\n"
		}
	}
	return slices.ContainsFunc(features, func(feature kb.Feature) bool {
		t := f.Topics.Of(f.release.Project.ID).Find(feature.Topic())
		return slices.Contains(names.NamedKEPs(text), feature.KEP) || t != nil && strings.Contains(text, strings.ToLower(cmp.Or(t.Title, t.Name)))
	})
}

// changesOf returns the release's changes that are on the pages of some features.
func (f *file) changesOf(features []kb.Feature) []*kb.Change {
	catalog := f.Topics.Of(f.release.Project.ID)
	return lists.Where(f.release.Changes, func(c *kb.Change) bool {
		return slices.ContainsFunc(features, func(feature kb.Feature) bool {
			t := catalog.Find(feature.Topic())
			return t != nil && slices.Contains(t.Changes, c)
		})
	})
}

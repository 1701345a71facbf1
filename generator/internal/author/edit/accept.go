package edit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Reading is what somebody reread.
type Reading struct {
	Languages []string // none means all
	PairTexts bool     // also pair the languages of a change's wording, if it has no official text to follow
}

func (r Reading) covers(lang string) bool {
	return len(r.Languages) == 0 || slices.Contains(r.Languages, lang)
}

// isDue reports whether the reading ends an "outdated" mark, or gives a text its first based_on.
func (r Reading) isDue(w kb.Writing) bool {
	for lang, passage := range w.Prose {
		if hash := w.OfficialHash(); r.covers(lang) && (passage.Behind || hash != "" && hash != passage.BasedOn) {
			return true
		}
	}
	return false
}

func (r Reading) revision(w kb.Writing) content.Revision {
	pair := len(w.Prose) > 1 && w.HasTwins() && (w.Role != kb.AsText || r.PairTexts || w.Prose.IsPaired())
	for lang := range w.Prose {
		pair = pair && (r.covers(lang) || !w.Prose[lang].Behind)
	}
	return content.Revision{Of: w.Prose, BasedOn: content.Hash(w.OfficialHash()), Reread: r.Languages, Pair: pair}
}

// revisions fails where there are texts and nothing at all can be recorded.
func (r Reading) revisions(writings []kb.Writing) ([]content.Revision, error) {
	var all []content.Revision
	for _, w := range writings {
		if revision := r.revision(w); revision.Pair || revision.BasedOn != "" {
			all = append(all, revision)
		}
	}
	if all == nil && slices.ContainsFunc(writings, func(w kb.Writing) bool { return w.Role == kb.AsText }) {
		return nil, errors.New("there is no official text to accept; check the number, or run enpitsu sync")
	}
	return all, nil
}

// OfFiles returns what to record of everything in some files.
func (r Reading) OfFiles(base *kb.Base, selected func(file string) bool) ([]content.Revision, error) {
	var writings []kb.Writing
	for _, p := range base.Projects {
		writings = append(writings, lists.Where(p.Writings(), func(w kb.Writing) bool {
			return slices.ContainsFunc(slices.Collect(maps.Values(w.Prose)), func(passage kb.Passage) bool { return selected(passage.File) })
		})...)
	}
	return r.revisions(writings)
}

// OfChange returns what to record of one change. If several guides or note files have something outdated, it returns one text of each to choose from.
func (r Reading) OfChange(base *kb.Base, key string, scope Scope) (revisions []content.Revision, choices []kb.Writing, err error) {
	var writings []kb.Writing
	for _, c := range scope.Find(base, key) {
		writings = append(writings, lists.Where(c.Release.Writings(), func(w kb.Writing) bool {
			return w.Change == c && (w.Guide != nil && cmp.Or(scope.SIG, w.Guide.SIG) == w.Guide.SIG || w.NoteFile != nil && scope.SIG == "")
		})...)
	}
	together := func(a, b kb.Writing) bool { return a.Guide == b.Guide && a.NoteFile == b.NoteFile }
	if choices = slices.CompactFunc(lists.Where(writings, r.isDue), together); len(choices) > 1 {
		return nil, choices, nil
	}
	revisions, err = r.revisions(lists.Where(writings, func(w kb.Writing) bool { return choices == nil || together(w, choices[0]) }))
	if err == nil && revisions == nil {
		err = fmt.Errorf("found no guide's text for %s, and no note in two languages", kb.KeyName(key))
	}
	return revisions, nil, err
}

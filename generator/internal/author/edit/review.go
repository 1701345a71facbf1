package edit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Review is one person's reading of texts in one language.
type Review struct {
	Root      string
	Languages []string // the site's
	Lang      string
	By        content.Handle
}

// Writings returns the texts in the scope. With a key, those are one change's; without a release, the project's stories.
func (s Scope) Writings(base *kb.Base, key string) []kb.Writing {
	var all []kb.Writing
	if key == "" {
		all = lists.Where(base.Project(s.Project).Writings(), func(w kb.Writing) bool {
			return w.Release == nil && s.Version.IsZero() || w.Release != nil && w.Release.Version == s.Version
		})
	}
	for _, c := range s.Find(base, key) {
		all = append(all, lists.Where(c.Release.Writings(), func(w kb.Writing) bool { return w.Change == c })...)
	}
	return lists.Where(all, func(w kb.Writing) bool { return s.SIG == "" || w.SIG() == s.SIG })
}

// CanJudge fails for a text that was written against an official text which is not at hand.
func (r Review) CanJudge(w kb.Writing) error {
	if !w.CanBeJudgedIn(r.Lang) {
		return fmt.Errorf("the official text of %s is not synced, so there is nothing to compare with; run enpitsu sync", w.Subject)
	}
	return nil
}

// Approve records that a text is right. It returns the file that says so.
// A person's text needs no approval, and only loses its mark as outdated.
func (r Review) Approve(w kb.Writing) (file string, err error) {
	passage := w.Prose[r.Lang]
	if file = passage.File; passage.Behind || passage.Origin == kb.Human && w.IsStaleIn(r.Lang) {
		_, err = content.Revise(r.Root, r.Languages, []content.Revision{Reading{Languages: []string{r.Lang}}.revision(w)})
	}
	if err != nil || passage.Origin == kb.Human {
		return file, err
	}
	approval := w.ApprovalBy(string(r.By), r.Lang)
	return approval.File, content.SaveApproval(r.Root, approval)
}

// Twins returns the other languages that a rewording would leave behind.
func (r Review) Twins(w kb.Writing) []string {
	if !w.HasTwins() {
		return nil
	}
	return lists.Where(slices.Sorted(maps.Keys(w.Prose)), func(lang string) bool { return lang != r.Lang })
}

// Reword puts a person's words in the place of a text, and credits that language to them.
func (r Review) Reword(w kb.Writing, text string, twinsAgree bool) error {
	credit := content.Signed(r.By)
	if old := w.Prose[r.Lang]; old.Origin == kb.Human { // a correction does not make another person's text one's own
		credit = content.Signed(lists.Union(content.Handles(old.By), r.By)...)
	}
	_, err := content.Revise(r.Root, r.Languages, []content.Revision{{
		Of: w.Prose, Lang: r.Lang, Text: text, Credit: credit,
		BasedOn: content.Hash(w.OfficialHash()), Reread: []string{r.Lang}, Pair: twinsAgree,
	}})
	return err
}

package kb

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// ReviewsFolder holds approvals. Each is a file of its own, so that two pull requests never conflict.
const ReviewsFolder = "reviews"

// Approval is a person's word that one language of a model's text is right.
// It names the words by their hash, so it lapses when they change.
type Approval struct {
	File    string // slash-separated, from the site's root
	About   string // the Subject of a Writing
	Lang    string
	Text    string // hash of the words
	BasedOn string // hash of the official text that they were read against, if there was one
	By      string
}

// ApprovalBy returns the approval that a person would give to the text in lang as it stands.
func (w Writing) ApprovalBy(handle, lang string) Approval {
	a := Approval{About: w.Subject, Lang: lang, Text: HashOf(w.Prose[lang].Markdown), By: handle}
	if w.Change != nil && w.Change.Official != nil {
		a.BasedOn = w.Change.Official.Hash()
	}
	// A subject is <project>/<release or "topics">/…. The name tells apart any two approvals that differ.
	parts := strings.Split(w.Subject, "/")
	label := cmp.Or(strings.Map(keepInFileName, strings.Join(parts[2:], "-")), "release")
	name := fmt.Sprintf("%s-%s.%s.%s.yaml", label, handle, lang, HashOf(a.About+a.Text+a.BasedOn))
	a.File = path.Join("content", parts[0], parts[1], ReviewsFolder, name)
	return a
}

func keepInFileName(r rune) rune {
	if r == '-' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' {
		return r
	}
	return -1
}

// Covers reports whether the approval holds for a text. Without a sync, the official text is taken to be unchanged.
func (a Approval) Covers(w Writing) bool {
	if a.About != w.Subject || w.Prose[a.Lang].Origin != Model {
		return false
	}
	now := w.ApprovalBy(a.By, a.Lang)
	return a.Text == now.Text && (now.BasedOn == "" || a.BasedOn == now.BasedOn)
}

func (p *Project) applyApprovals(approvals []Approval) {
	bySubject := map[string][]Approval{}
	for _, a := range approvals {
		if strings.HasPrefix(a.About, p.ID+"/") {
			p.Approvals, bySubject[a.About] = append(p.Approvals, a), append(bySubject[a.About], a)
		}
	}
	for _, w := range p.Writings() {
		for _, a := range lists.Where(bySubject[w.Subject], func(a Approval) bool { return a.Covers(w) }) {
			passage := w.Prose[a.Lang]
			passage.ReviewedBy = lists.Union(passage.ReviewedBy, a.By)
			slices.Sort(passage.ReviewedBy)
			w.Prose[a.Lang] = passage
		}
	}
}

// IsUnchecked reports whether the passage is a model's, and no person has approved it.
func (p Passage) IsUnchecked() bool { return p.Origin == Model && len(p.ReviewedBy) == 0 }

// NeedsReviewIn reports whether readers see a text in lang that is unchecked or outdated.
func (w Writing) NeedsReviewIn(lang string) bool {
	passage, has := w.Prose[lang]
	return has && w.IsShownIn(lang) && (passage.IsUnchecked() || w.IsStaleIn(lang))
}

// CanBeJudgedIn is false for a text that was written against an official text which is not at hand.
func (w Writing) CanBeJudgedIn(lang string) bool {
	return w.Change == nil || w.Release.Source != nil || w.Prose[lang].BasedOn == ""
}

// IsShownIn is false for a change's wording if another has taken its place in lang.
func (w Writing) IsShownIn(lang string) bool {
	if w.Role != AsText || w.Change == nil {
		return true
	}
	shown, _ := w.Change.GuideText(lang, w.Guide)
	return shown.File == w.Prose[lang].File
}

// SIG returns the SIG whose writers look after the text, or "" if it is about a whole release or a topic.
func (w Writing) SIG() string {
	switch {
	case w.Guide != nil:
		return w.Guide.SIG
	case w.NoteFile != nil && w.Change != nil:
		return w.Change.Home
	}
	return ""
}

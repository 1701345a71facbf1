package article

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

// hiddenApproval is an approval as export's first comment holds it. It names its words by their hash,
// so it does not pass to a text that somebody has edited in the article.
type hiddenApproval struct {
	By      content.Handle `json:"by"`
	About   string         `json:"about"`
	Lang    string         `json:"lang"`
	Text    content.Hash   `json:"text"`
	BasedOn content.Hash   `json:"based_on,omitempty"`
}

// approvals returns those of the texts that an import of the article would give.
func (x *exporter) approvals() (hidden []hiddenApproval) {
	for _, w := range x.guide.Release.Writings() {
		isOverviews := x.guide.SIG == "" && w.Guide == nil && (w.Role == kb.AsIntro || w.Role == kb.AsNote && w.NoteFile == nil)
		if w.Guide != x.guide && !isOverviews {
			continue
		}
		_, shown, _ := w.Prose.In(x.lang, x.Languages)
		for _, a := range x.guide.Release.Project.Approvals {
			// Comments hold titles and highlights in every language.
			if (a.Lang == shown || w.Role.IsTitle() || w.Role == kb.AsWhy) && a.Covers(w) {
				hidden = append(hidden, hiddenApproval{content.Handle(a.By), a.About, a.Lang, content.Hash(a.Text), content.Hash(a.BasedOn)})
			}
		}
	}
	return hidden
}

// Approvals returns the approvals to save once the article is in the release, which was before and is now after.
// A text that was there already keeps those that it has, as one may have been withdrawn. Those that hold for no text are reported.
func (i *Imported) Approvals(before, after *kb.Release) (approvals []kb.Approval) {
	known, now := writingsOf(before), writingsOf(after)
	for _, hidden := range i.approvals {
		a := kb.Approval{By: string(hidden.By), About: hidden.About, Lang: hidden.Lang, Text: string(hidden.Text), BasedOn: string(hidden.BasedOn)}
		if slices.ContainsFunc(known, a.Covers) || a.By == "" {
			continue
		}
		if at := slices.IndexFunc(now, a.Covers); at < 0 {
			i.Remarks = append(i.Remarks, Remark{LeftOut: true, Reason: "an approval by " + a.By + ", as its text or the official one has changed", Text: a.About})
		} else if w := now[at]; !slices.Contains(w.Prose[a.Lang].ReviewedBy, a.By) {
			a.File = w.ApprovalBy(a.By, a.Lang).File
			approvals = append(approvals, a)
		}
	}
	return approvals
}

func writingsOf(r *kb.Release) []kb.Writing {
	if r == nil {
		return nil
	}
	return r.Writings()
}

// HasApprovals reports whether the article carries any.
func (i Imported) HasApprovals() bool { return i.approvals != nil }

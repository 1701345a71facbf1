package review

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// approvedIn returns the text that a file approves, or nil if the file is no approval.
func approvedIn(file string, base *kb.Base) []Edit {
	for _, p := range base.Projects {
		i := slices.IndexFunc(p.Approvals, func(a kb.Approval) bool { return a.File == file })
		if i < 0 {
			continue
		}
		a := p.Approvals[i]
		covered := lists.Where(p.Writings(), a.Covers)
		if len(covered) == 0 {
			detail := "an approval by " + a.By + " with no effect, as the text or its official text has changed"
			return []Edit{{Action: Added, Noun: File, File: file, Subject: a.About, Detail: detail}}
		}
		edit := (&writing{Writing: covered[0]}).edit(Approved, []Passage{{Lang: a.Lang, Passage: covered[0].Prose[a.Lang]}}, nil)
		edit.File, edit.Detail = file, "by "+a.By
		return []Edit{edit}
	}
	return nil
}

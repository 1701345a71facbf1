package lint

import (
	"fmt"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/review"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const signOneLanguage = "sign only the language that you rewrote, as in by: {ja: [your-handle]}"

func (f *file) checkCredit(e *kb.Entry) {
	if e.Unsure {
		f.warn(finding{
			entry: e, line: lineOf(e, "by"), rule: ruleCredit,
			message: "in a model's guide, this makes every language of the text, and each unsigned note, a person's",
			fix:     signOneLanguage + "; if a person wrote them all, add origin: human",
		})
	}
}

func (p passage) checkTwin() {
	if p.Behind {
		p.warn(finding{
			entry: p.entry, line: p.Line, rule: ruleTwin, subject: p.lang,
			message: fmt.Sprintf("the %s text is outdated: its twin in another language has changed", p.lang),
			fix:     "approve or edit it with: " + p.reviewCommand(p.entry, p.lang),
		})
	}
}

// checkShown finds a wording in a note file that readers do not see, as when two people correct one text at once.
func (f *file) checkShown(c *kb.Change, text kb.Text) {
	if shown, _ := c.GuideText(text.Lang, nil); shown.File != text.File && !c.IsReplaced(text) {
		f.warn(finding{
			line: text.Line, rule: ruleHidden, message: fmt.Sprintf("readers see the text at %s:%d, not this one", shown.File, shown.Line),
			fix: fmt.Sprintf("remove this file, or to show it, put replaces: %q in its front matter", kb.HashOf(shown.Markdown)),
		})
	}
}

// checkEdits finds what only the difference from a commit shows.
func (c *checker) checkEdits() (findings diag.List) {
	warn := func(p kb.Passage, rule, message, fix string) {
		if c.Wanted(p.File) {
			f := c.open(p.File, nil)
			f.warn(finding{line: p.Line, rule: rule, message: message, fix: fix})
			findings = append(findings, f.findings...)
		}
	}
	for _, edit := range c.Edits {
		for _, p := range edit.Passages {
			if edit.Action == review.ChangedHands && p.Was.Origin == kb.Model && p.Origin == kb.Human {
				warn(p.Passage, ruleCredit, fmt.Sprintf("this %s text is still the model's word for word, but is now credited to a person", p.Lang), signOneLanguage)
			}
		}
		for _, p := range edit.LeftBehind {
			warn(p.Passage, ruleTwin, fmt.Sprintf("the %s text may be outdated: its twin in another language has changed", p.Lang),
				"bring it up to date; if it still holds, run: enpitsu accept --pair "+p.File)
		}
	}
	return findings
}

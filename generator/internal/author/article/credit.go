package article

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// The marks that open a passage. They are visible, so the label survives copying the page.
const (
	pencilMark  = "✏️"
	modelMark   = "🤖"
	checkedMark = "✅"
)

type origin = yamlfile.PerLanguage[kb.Origin]

// checkers is how export says, in any language, who has approved a model's text. The approvals themselves are in its first comment.
var checkers = regexp.MustCompile(`^\(` + checkedMark + ` (?:[^()]|\([^()]*\))*\)(?: |$)`)

// cutModelMark takes 🤖 and its checkers off the start of a text, and returns them as mark.
func (im *importer) cutModelMark(text string) (rest, mark string, _ origin) {
	rest, marked := strings.CutPrefix(text, modelMark)
	if marked {
		rest = strings.TrimPrefix(rest, " ")
	}
	if im.exported {
		rest = rest[len(checkers.FindString(rest)):]
	}
	if mark = strings.TrimSpace(text[:len(text)-len(rest)]); marked || im.ByModel {
		return rest, mark, origin{"": kb.Model}
	}
	return rest, mark, nil
}

// settleOrigin states an origin only where the one inherited from parent would be wrong.
func settleOrigin(credit, parent content.Credit) content.Credit {
	inherited := len(credit.By) == 0 && parent.Origin[""] == kb.Model
	switch byModel := credit.Origin[""] == kb.Model; {
	case byModel == inherited:
		credit.Origin = nil
	case inherited:
		credit.Origin = origin{"": kb.Human}
	}
	return credit
}

// signature is how export names a note's own authors and date: (`@a`, `@b`, 2025-05-27)
var signature = regexp.MustCompile("^\\(((?:`@[^`\\s]+`|\\d{4}-\\d\\d-\\d\\d)(?:, (?:`@[^`\\s]+`|\\d{4}-\\d\\d-\\d\\d))*)\\)(?: |$)")

func signatureOf(by []string, date string) string {
	var parts []string
	for _, handle := range by {
		parts = append(parts, "`@"+handle+"`")
	}
	if date != "" {
		parts = append(parts, date)
	}
	if len(parts) == 0 {
		return ""
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

func cutSignature(text string) (rest string, by []content.Handle, date content.Date) {
	m := signature.FindStringSubmatch(text)
	if m == nil {
		return text, nil, ""
	}
	for part := range strings.SplitSeq(m[1], ", ") {
		var handle content.Handle
		if part[0] == '`' && handle.UnmarshalText([]byte(strings.Trim(part, "`"))) == nil {
			by = append(by, handle)
		} else if date != "" || date.UnmarshalText([]byte(part)) != nil {
			return text, nil, ""
		}
	}
	return text[len(m[0]):], by, date
}

func (im *importer) finishNotes(notes []*note, parent content.Credit, subject string) []content.Note {
	var finished []content.Note
	for _, n := range notes {
		var result content.Note
		first := &n.lines[0]
		if first.facts != nil && first.facts.Borrowed {
			im.leaveOut("a note that export took from outside the guide", n.lines...)
			continue
		}
		if mark := pencilPattern.FindString(first.text); mark != "" && !first.code {
			first.text = first.text[len(mark):]
			for i := 1; strings.Contains(mark, ">") && i < len(n.lines); i++ {
				if quoted, ok := strings.CutPrefix(n.lines[i].text, ">"); ok && !n.lines[i].code {
					n.lines[i].text = strings.TrimPrefix(quoted, " ")
				}
			}
		}
		marked := *first
		first.text, _, result.Origin = im.cutModelMark(first.text)
		var by []content.Handle
		first.text, by, result.Date = cutSignature(first.text)
		im.record(roleMark, "the mark or signature on "+notePlace(subject), strings.TrimSpace(strings.TrimSuffix(marked.text, first.text)), marked)
		result.By = content.Signed(by...).By
		if by == nil && n.underAnother {
			result.By = content.Signed(im.By...).By
		}
		if result.Date == "" {
			result.Date = im.date
		}
		result.Credit = settleOrigin(result.Credit, parent)
		if result.Text = im.prose(first.facts.language(im.Lang), n.lines); result.Text != nil {
			finished = append(finished, result)
			im.recordPassage(roleNote, notePlace(subject), result.Text, by)
		}
	}
	return finished
}

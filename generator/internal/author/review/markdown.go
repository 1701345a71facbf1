package review

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

const (
	// maxBytes stays inside the 1 MiB that GitHub takes as a step's summary.
	maxBytes = 900 << 10
	// maxPassageLength and maxLineLength, in characters, keep one edit from using that up.
	maxPassageLength = 4000
	maxLineLength    = 240
)

// Markdown lays the edits out. Whatever somebody wrote stands in a code block or span,
// where it can be no link, image, mention, markup or workflow command.
func Markdown(edits []Edit) string {
	var b strings.Builder
	b.WriteString("## ✏️ Notes and texts\n\n" + totals(edits) + "\n")
	for i, edit := range edits {
		if b.Len() > maxBytes {
			fmt.Fprintf(&b, "\n%d more are left out for length.\n", len(edits)-i)
			break
		}
		if i == 0 || edit.File != edits[i-1].File {
			fmt.Fprintf(&b, "\n### %s\n", shortCode(edit.File))
		}
		b.WriteString("\n" + headline(edit) + "\n")
		if edit.Official != nil && (i == 0 || edit.Official != edits[i-1].Official) {
			fmt.Fprintf(&b, "\nOfficial text: %s\n", shortCode(edit.Official.Text))
		}
		for _, passage := range edit.Passages {
			line := passage.Lang + credit(passage.Passage)
			if edit.Action == ChangedHands {
				line += "; **the same words were**" + strings.TrimPrefix(cmp.Or(credit(passage.Was), ", unsigned"), ",")
			}
			fmt.Fprintf(&b, "\n> %s\n>\n%s", line, quotedCode(passage.Markdown))
		}
		for _, passage := range edit.LeftBehind {
			fmt.Fprintf(&b, "\nIts %s text stays as it was.\n", passage.Lang)
		}
	}
	return b.String()
}

func headline(edit Edit) string {
	line := "**" + strings.ToUpper(string(edit.Noun[:1])) + string(edit.Noun[1:]) + " " + string(edit.Action) + "**"
	if edit.Subject != "" {
		line += " on " + shortCode(edit.Subject)
	}
	if edit.Detail != "" {
		line += ": " + escape.Code(diag.Printable(diag.Shorten(strings.Join(strings.Fields(edit.Detail), " "), maxPassageLength)))
	}
	return line
}

func totals(edits []Edit) string {
	var parts []string
	for _, noun := range []Noun{Note, Text, Fact, File} {
		for _, action := range []Action{Added, Changed, ChangedHands, Approved, Accepted, Removed} {
			n := 0
			for _, edit := range edits {
				if edit.Action == action && edit.Noun == noun {
					n++
				}
			}
			if n == 1 {
				parts = append(parts, fmt.Sprintf("1 %s %s", noun, action))
			} else if n > 1 {
				parts = append(parts, fmt.Sprintf("%d %ss %s", n, noun, action))
			}
		}
	}
	if len(parts) == 0 {
		return "No note or text has changed."
	}
	return strings.Join(parts, ", ") + "."
}

func credit(p kb.Passage) (line string) {
	if len(p.By) > 0 {
		line += ", by " + shortCode(strings.Join(p.By, ", "))
	}
	if p.Origin == kb.Model {
		line += ", written by a model"
	}
	return line
}

func shortCode(text string) string {
	oneLine := strings.Join(strings.Fields(strings.ReplaceAll(text, "`", "")), " ")
	return escape.Code(diag.Printable(diag.Shorten(oneLine, maxLineLength)))
}

func quotedCode(text string) string {
	text = diag.Shorten(strings.TrimSpace(text), maxPassageLength)
	fence := escape.FenceFor(text)
	var b strings.Builder
	for line := range strings.SplitSeq(fence+"text\n"+text+"\n"+fence, "\n") {
		b.WriteString(strings.TrimRight("> "+diag.Printable(line), " ") + "\n")
	}
	return b.String()
}

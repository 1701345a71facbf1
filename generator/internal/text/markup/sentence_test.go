package markup

import (
	"strings"
	"testing"
)

func TestTheFirstSentenceEndsOutsideCodeLinksAndBrackets(t *testing.T) {
	for markdown, want := range map[string]string{
		"One. Two.":                                "One.",
		"Uses v1.2, e.g. here. kubelet follows.":   "Uses v1.2, e.g. here.",
		"Runs `a. B` (see. This) & more. Next.":    "Runs a. B (see. This) & more.",
		"See [A. B](https://example.org/a.b). No.": "See A. B.",
		"有効です(注意。必読)。次の文です。":                       "有効です(注意。必読)。",
		"**Bold. Still** bold. Next.":              "Bold. Still bold.",
		"- Role`admin`です":                          "Role adminです",
		"- [Role](https://example.org)`admin`":     "Role admin",
		"No stop\n\nSecond paragraph.":             "No stop",
		"A line\\\nand another.":                   "A line",
		"- An item\n- Another":                     "An item",
	} {
		rendered := HTML(markdown, Options{})
		if got := FirstSentence(rendered); got != want {
			t.Errorf("%q opens with %q, want %q", markdown, got, want)
		}
		marked := MarkFirstSentence(rendered)
		if unmarked := strings.NewReplacer(`<span class="first-sentence">`, "", "</span>", "").Replace(marked); unmarked != rendered {
			t.Errorf("marking %q gave %q", rendered, marked)
		}
		if sentence, _, isMarked := strings.Cut(marked, "</span>"); isMarked && anyTag.ReplaceAllString(sentence, "") != strings.ReplaceAll(want, "&", "&amp;") {
			t.Errorf("%q is marked as %q", markdown, marked)
		}
	}
}

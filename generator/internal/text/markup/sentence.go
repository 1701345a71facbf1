package markup

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const paragraphStart = "<p>"

// MarkFirstSentence takes what HTML wrote, and wraps its first sentence in a span of the class first-sentence.
// A passage that opens with a list or with code is left as it is.
func MarkFirstSentence(rendered string) string {
	text, isParagraph := strings.CutPrefix(rendered, paragraphStart)
	if !isParagraph {
		return rendered
	}
	end := sentenceEnd(text)
	return paragraphStart + `<span class="first-sentence">` + text[:end] + "</span>" + text[end:]
}

var (
	blockEnd = regexp.MustCompile(`</(?:p|li|pre|tr|summary)>|<[uo]l`)
	anyTag   = regexp.MustCompile(`<[^>]*>`)
	// Japanese text puts no space between a word and code, and without its tags the two would run together.
	wordAtCode = regexp.MustCompile(`\w(?:</a>|<a [^>]*>)*<code>|</code>(?:</a>|<a [^>]*>)*[A-Z]`)
)

// FirstSentence takes what HTML wrote, and returns its first sentence as plain text.
func FirstSentence(rendered string) string {
	text, isParagraph := strings.CutPrefix(rendered, paragraphStart)
	if isParagraph {
		text = text[:sentenceEnd(text)]
	} else if first := strings.IndexByte(text, '>') + 1; blockEnd.MatchString(text[first:]) {
		text = text[:first+blockEnd.FindStringIndex(text[first:])[0]]
	}
	text = wordAtCode.ReplaceAllStringFunc(text, func(s string) string { return strings.Replace(s, "<", " <", 1) })
	return strings.Join(strings.Fields(html.UnescapeString(anyTag.ReplaceAllString(text, ""))), " ")
}

// sentenceEnd finds the first full stop of a paragraph that is outside every element and bracket, or else the end of its line.
func sentenceEnd(paragraph string) int {
	elements, brackets := 0, 0
	for i, r := range paragraph {
		switch rest := paragraph[i:]; {
		case r == '<' && elements == 0 && (strings.HasPrefix(rest, "</") || strings.HasPrefix(rest, "<br>")):
			return i
		case r == '<' && strings.HasPrefix(rest, "</"):
			elements--
		case r == '<' && !strings.HasPrefix(rest, "<br>") && !strings.HasPrefix(rest, "<img"):
			elements++
		case elements > 0:
		case strings.ContainsRune("(（「", r):
			brackets++
		case strings.ContainsRune(")）」", r):
			brackets = max(brackets-1, 0)
		case brackets == 0 && (r == '。' || r == '.' && isFullStop(paragraph[:i], rest[1:])) && !isInTag(paragraph[:i]):
			return i + utf8.RuneLen(r)
		}
	}
	return len(paragraph)
}

// isInTag is true within an image's tag, whose alt text may hold sentences.
func isInTag(before string) bool {
	return strings.LastIndexByte(before, '<') > strings.LastIndexByte(before, '>')
}

var abbreviations = []string{"e.g", "i.e", "vs", "cf", "eg", "ie"}

func isFullStop(before, after string) bool {
	next, spaced := strings.CutPrefix(after, " ")
	word := before[strings.LastIndexFunc(before, func(r rune) bool { return r != '.' && !unicode.IsLetter(r) })+1:]
	first, _ := utf8.DecodeRuneInString(next)
	return spaced && !slices.Contains(abbreviations, strings.ToLower(word)) && (word != "etc" || unicode.IsUpper(first))
}

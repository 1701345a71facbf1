package article

import (
	_ "embed"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// part is what a heading opens: one of these, or a kb.Section.
type part string

const (
	partIntro       part = "intro"
	partImpressions part = "impressions"
	partReferences  part = "references"
	partChanges     part = "changes" // of no particular kind
)

func (p part) holdsChanges() bool { return p == partChanges || p.isSection() }

func (p part) isSection() bool { return slices.Contains(kb.Section("").Values(), kb.Section(p)) }

// stringKey names the interface string that export writes as the part's heading.
func (p part) stringKey() string {
	switch p {
	case partIntro:
		return "article_intro"
	case partImpressions, partReferences:
		return "guide_" + string(p)
	}
	return "section_" + string(p)
}

//go:embed headings.txt
var headingSpellings string

// headings maps the key of each known spelling to its part.
type headings map[string]part

// newHeadings knows the common spellings, and the site's own in each of its languages.
func newHeadings(byLanguage map[string]locale.Strings) headings {
	h := headings{}
	for row := range strings.Lines(headingSpellings) {
		if name, spellings, ok := strings.Cut(row, ": "); ok && row[0] != '#' {
			for spelling := range strings.SplitSeq(spellings, ",") {
				h[headingKey(spelling)] = part(name)
			}
			for _, lang := range slices.Sorted(maps.Keys(byLanguage)) {
				h[headingKey(byLanguage[lang][part(name).stringKey()])] = part(name)
			}
		}
	}
	delete(h, "")
	return h
}

var (
	emojiCode     = regexp.MustCompile(`:[a-z0-9_+-]+:`)
	headingNumber = regexp.MustCompile(`^\d+(?:\.\d+)*\.?\s`)
)

func headingKey(text string) string {
	return strings.TrimSuffix(lettersAndDigits(emojiCode.ReplaceAllString(text, "")), "s")
}

// lettersAndDigits reduces text to what stays the same however it is typed and marked up.
func lettersAndDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, yamlfile.Fold(text))
}

// find reads a heading that may give its name twice, as in "Feature (機能追加)" or "機能 / Feature".
// Where the two disagree the ASCII one wins, being upstream's. whole is false if only the
// name in brackets is known, which in pasted text is too little to call a line a heading.
func (h headings) find(text string) (p part, whole bool) {
	text = headingNumber.ReplaceAllString(yamlfile.Fold(text), "")
	if p := h[headingKey(text)]; p != "" {
		return p, true
	}
	names := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("()/|【】", r) })
	for i, name := range names {
		if found := h[headingKey(name)]; found != "" {
			latin := isLatin(name)
			if p == "" || latin {
				p = found
			}
			whole = whole || i == 0 || latin && !isLatin(names[0])
			if latin {
				break
			}
		}
	}
	return p, whole
}

// isLatin reports whether text has no letter of another script.
func isLatin(text string) bool { return !strings.ContainsFunc(text, isNonLatinLetter) }

func isNonLatinLetter(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) }

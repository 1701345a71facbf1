package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content/glossary"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// spelling is one way to write a glossary term.
type spelling struct {
	text      string
	lang      string
	term      int    // its place in the glossary
	preferred string // set when the spelling is one to avoid
}

// termIndex finds glossary terms in text.
type termIndex struct {
	byFirstRune map[rune][]spelling // longest first
	byStems     map[string]int      // the spellings in ASCII, as stems joined by spaces
	mostWords   int
	stems       map[string]string
}

func newTermIndex(g *glossary.Glossary, languages []string) *termIndex {
	t := &termIndex{byFirstRune: map[rune][]spelling{}, byStems: map[string]int{}, stems: map[string]string{}}
	for i, term := range g.Terms {
		for _, lang := range languages {
			accepted := term.Spellings[yamlfile.Lang(lang)]
			for _, text := range accepted {
				t.add(spelling{text: text, lang: lang, term: i})
			}
			for _, text := range term.Avoid[yamlfile.Lang(lang)] {
				if len(accepted) > 0 {
					t.add(spelling{text: text, lang: lang, term: i, preferred: accepted[0]})
				}
			}
		}
	}
	for _, list := range t.byFirstRune {
		slices.SortStableFunc(list, func(a, b spelling) int { return cmp.Compare(len(b.text), len(a.text)) })
	}
	return t
}

func (t *termIndex) add(s spelling) {
	if s.text == "" {
		return
	}
	first, _ := utf8.DecodeRuneInString(s.text)
	first = unicode.ToLower(first)
	t.byFirstRune[first] = append(t.byFirstRune[first], s)
	if isASCII(s.text) {
		stems := t.stemAll(splitWords(s.text))
		t.byStems[strings.Join(stems, " ")] = s.term
		t.mostWords = max(t.mostWords, len(stems))
	}
}

// scan calls found for the longest spelling at each place, from left to right.
func (t *termIndex) scan(text string, found func(s spelling, offset int)) {
	for at := 0; at < len(text); {
		first, size := utf8.DecodeRuneInString(text[at:])
		for _, s := range t.byFirstRune[unicode.ToLower(first)] {
			if end := at + len(s.text); end <= len(text) && strings.EqualFold(text[at:end], s.text) &&
				!insideWord(text, at) && !insideWord(text, end) {
				found(s, at)
				size = len(s.text)
				break
			}
		}
		at += size
	}
}

// insideWord reports whether an offset splits a word of a script that puts spaces between words.
func insideWord(text string, offset int) bool {
	spaced := func(r rune) bool { return unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Digit) }
	before, _ := utf8.DecodeLastRuneInString(text[:offset])
	after, _ := utf8.DecodeRuneInString(text[offset:])
	return spaced(before) && spaced(after)
}

var (
	compoundPattern = regexp.MustCompile(`[A-Za-z0-9]+(?:[-_./][A-Za-z0-9]+)*`)
	urlPattern      = regexp.MustCompile(`https?://[!-'*-~]+`)
	versionPattern  = regexp.MustCompile(`\d+(?:\.\d+)+`)
)

// wholes returns the versions in a compound, or else the identifiers of several words that it is made of.
func (t *termIndex) wholes(compound string) (found []string) {
	for _, version := range versionPattern.FindAllString(compound, -1) {
		found = append(found, strings.TrimSuffix(version, ".0"))
	}
	if found != nil {
		return found
	}
	for _, name := range append(strings.FieldsFunc(compound, func(r rune) bool { return r == '.' || r == '/' }), compound) {
		if parts := splitWords(name); len(parts) > 1 {
			found = append(found, t.stem(strings.Join(parts, "")))
		}
	}
	return found
}

// clues returns what a text could share with one in another language: its ASCII words as
// stems, its whole identifiers and versions, and its glossary terms.
func (t *termIndex) clues(text string) map[string]bool {
	text = urlPattern.ReplaceAllString(yamlfile.Fold(text), " ")
	clues := map[string]bool{}
	var stems []string
	for _, compound := range compoundPattern.FindAllString(text, -1) {
		stems = append(stems, t.stemAll(splitWords(compound))...)
		for _, clue := range t.wholes(compound) {
			clues[clue] = true
		}
	}
	for i, stem := range stems {
		for n := 1; n <= t.mostWords && i+n <= len(stems); n++ {
			if term, ok := t.byStems[strings.Join(stems[i:i+n], " ")]; ok {
				clues[termClue(term)] = true
			}
		}
		if _, isTerm := t.byStems[stem]; !isTerm && len(stem) > 1 && !stopWords[stem] {
			clues[stem] = true
		}
	}
	if !isASCII(text) {
		t.scan(text, func(s spelling, _ int) { clues[termClue(s.term)] = true })
	}
	return clues
}

func termClue(term int) string { return "#" + strconv.Itoa(term) }

// stopWords are the stems of English function words, which two texts share by chance.
var stopWords = func() map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(`about after all also an and ani are as at be becaus been befor but by can could did do doe
		for from had has have if in instead into is it its longer may more must no not now of on onc one onli or other
		should so such than that the their them then there these they this those to up was were when where which while will with would you your`) {
		words[word] = true
	}
	return words
}()

func (t *termIndex) stem(word string) string {
	stem, known := t.stems[word]
	if !known {
		env := snowballstem.NewEnv(word)
		english.Stem(env)
		stem = env.Current()
		t.stems[word] = stem
	}
	return stem
}

func (t *termIndex) stemAll(words []string) []string {
	stems := make([]string, len(words))
	for i, word := range words {
		stems[i] = t.stem(word)
	}
	return stems
}

// wordPattern takes, in this order: an acronym's plural or version (PVCs, IPv6), the letters
// before a capitalised word (CSI in CSIDriver), and a plain word.
var wordPattern = regexp.MustCompile(`([A-Z]{2,}(?:s\b|v\d))|([A-Z]+)([A-Z][a-z][a-z0-9]*)|([A-Z]*[a-z0-9]+|[A-Z]+)`)

// splitWords cuts an identifier or phrase into lower-case words.
func splitWords(s string) []string {
	var words []string
	for _, groups := range wordPattern.FindAllStringSubmatch(s, -1) {
		for _, word := range groups[1:] {
			if word != "" {
				words = append(words, strings.ToLower(word))
			}
		}
	}
	return words
}

func isASCII(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r >= utf8.RuneSelf })
}

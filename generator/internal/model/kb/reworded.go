package kb

import (
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// The release team edits a minor release's entries, so a cherry-pick's text often differs a little from its original's.
// These are the fractions of their words that two texts must share, if their author is the same and otherwise.
const (
	likenessOfOneAuthor = 0.5
	likenessOfAny       = 0.75
	// stemLetters is how much of a word is compared: enough to identify it, without most endings.
	stemLetters = 5
	// minWords excludes short texts, which can be similar by chance.
	minWords = 5
)

// rewordings is an index of the entries of minor releases by their words.
type rewordings struct {
	words map[*Change][]string
	// holding lists, for a minor release and a word, the entries that have it.
	holding map[Version]map[string][]*Change
}

func newRewordings(p *Project) rewordings {
	x := rewordings{map[*Change][]string{}, map[Version]map[string][]*Change{}}
	entries := lists.Where(slices.Collect(p.Changes()), func(c *Change) bool { return c.canBePicked() && !c.Release.Version.IsPatch() })
	for i, words := range lists.InParallel(entries, func(c *Change) []string { return stemsOf(c.Official.Text) }) {
		c, v := entries[i], entries[i].Release.Version
		if x.words[c] = words; x.holding[v] == nil {
			x.holding[v] = map[string][]*Change{}
		}
		for _, word := range words {
			x.holding[v][word] = append(x.holding[v][word], c)
		}
	}
	return x
}

// stemsOf returns a text's distinct words, sorted. A word with a digit, such as a version, stays whole.
func stemsOf(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.' })
	for i, word := range words {
		if word = strings.Trim(word, "."); names.HasDigit(word) {
			words[i] = strings.TrimPrefix(word, "v")
		} else {
			word = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(word, "s"), "d"), "e")
			words[i] = word[:min(len(word), stemLetters)]
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// originalOf returns the entry of a later minor release that is most similar to c, or nil if none is similar enough.
func (x rewordings) originalOf(c *Change) (original *Change) {
	words := stemsOf(c.Official.Text)
	shared := map[*Change]int{}
	for v, n := c.Release.Version.Next(), 0; n < backportReach && len(words) >= minWords; v, n = v.Next(), n+1 {
		for _, word := range words {
			for _, other := range x.holding[v][word] {
				if other.PR < c.PR { // a cherry-pick is opened after what it picks
					shared[other]++
				}
			}
		}
	}
	best := 0.0
	for other, n := range shared {
		likeness, needed := float64(n)/float64(len(words)+len(x.words[other])-n), likenessOfAny
		if c.Author != "" && c.Author == other.Author {
			needed = likenessOfOneAuthor
		}
		if likeness >= needed && numbersAgree(words, x.words[other]) && (likeness > best || likeness == best && CompareChanges(other, original) < 0) {
			original, best = other, likeness
		}
	}
	return original
}

// numbersAgree is false where each text has a number that the other lacks, as two updates of one dependency do.
func numbersAgree(a, b []string) bool {
	hasOwn := func(words, others []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return names.HasDigit(word) && !slices.Contains(others, word) })
	}
	return !hasOwn(a, b) || !hasOwn(b, a)
}

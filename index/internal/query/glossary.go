package query

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/index/internal/token"
)

// maxSpan is the most tokens that a spelling in the glossary is recognised with.
const maxSpan = 4

// Glossary finds the other spellings of a term.
type Glossary struct {
	// Groups hold each spelling as token.Join writes it.
	Groups [][]string
	byKey  map[string][]string
}

// NewGlossary takes groups of spellings that mean the same.
func NewGlossary(groups [][]string) *Glossary {
	g := &Glossary{Groups: [][]string{}, byKey: map[string][]string{}}
	for _, group := range groups {
		var spellings []string
		for _, spelling := range group {
			spellings = appendNew(spellings, token.Join(token.Split(token.Normalize(spelling))))
		}
		if len(spellings) < 2 {
			continue
		}
		g.Groups = append(g.Groups, spellings)
		for _, spelling := range spellings {
			key := token.Short(token.Lower(spelling))
			g.byKey[key] = append(g.byKey[key], spellings...)
		}
	}
	return g
}

// Phrases returns how each spelling is searched for, by its lower case.
func (g *Glossary) Phrases() map[string]Node {
	phrases := map[string]Node{}
	for _, spelling := range slices.Concat(g.Groups...) {
		phrases[token.Lower(spelling)] = spelled(spelling, Plain)
	}
	return phrases
}

func spelled(spelling string, weight int) Node {
	return phrase(token.Split(token.Lower(spelling)), Inflected, weight)
}

// others returns the other spellings of folded tokens, whose last word may be inflected.
func (g *Glossary) others(tokens []token.Token) []string {
	typed := token.Short(token.Join(tokens))
	last := token.Short(tokens[len(tokens)-1].Text)
	var found []string
	for _, form := range token.Forms(last) {
		for _, spelling := range g.byKey[strings.TrimSuffix(typed, last)+form] {
			if token.Short(token.Lower(spelling)) != typed {
				found = appendNew(found, spelling)
			}
		}
	}
	return found
}

// maxTermRunes is the longest term that is looked for within a run.
const maxTermRunes = 20

// piece is a part of a run of Japanese.
type piece struct {
	text   string
	isTerm bool
}

// cut divides a run into the glossary's terms, the longest first, and between them stretches of one script.
func (g *Glossary) cut(run string) (pieces []piece) {
	script := func(r rune) [2]bool { return [2]bool{token.IsHiragana(r), token.IsKatakana(r)} }
	chars := []rune(run)
	run = string(chars)                     // invalid bytes have another length as characters
	for at, end := 0, 0; at < len(chars); { // at counts characters, and end bytes
		n := min(len(chars)-at, maxTermRunes)
		for n > 0 && g.byKey[token.Short(string(chars[at:at+n]))] == nil {
			n--
		}
		text := string(chars[at : at+max(n, 1)])
		if last := len(pieces) - 1; n == 0 && last >= 0 && !pieces[last].isTerm && script(chars[at-1]) == script(chars[at]) {
			pieces[last].text = run[end-len(pieces[last].text) : end+len(text)] // += would copy the stretch for each character
		} else {
			pieces = append(pieces, piece{text, n > 0})
		}
		at, end = at+max(n, 1), end+len(text)
	}
	return pieces
}

// splitEnding cuts off a last term that is written in hiragana, if the run has one.
func (g *Glossary) splitEnding(run string) (stem, ending string) {
	pieces := g.cut(run)
	if last := pieces[len(pieces)-1]; last.isTerm && token.StartsHiragana(last.text) {
		ending = last.text
	}
	return strings.TrimSuffix(run, ending), ending
}

// particles join terms and add nothing to them, as a negation would.
var particles = regexp.MustCompile(`^(?:[のをがはにでとへやもな]|から|まで|する|した|して|され[るた])+$`)

// segment reads a run such as "証明書のローテーション" as terms of the glossary with nothing but particles
// between them, and returns those terms. It returns nil for any other run.
func (g *Glossary) segment(run string) (terms []string) {
	for _, p := range g.cut(run) {
		if p.isTerm {
			terms = append(terms, p.text)
		} else if !particles.MatchString(p.text) {
			return nil
		}
	}
	return terms
}

func appendNew(spellings []string, spelling string) []string {
	same := func(s string) bool { return token.Lower(s) == token.Lower(spelling) }
	if spelling == "" || slices.ContainsFunc(spellings, same) {
		return spellings
	}
	return append(spellings, spelling)
}

package query

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/index/internal/token"
)

// maxWords bounds the look-ups that one link can cause. Of more, the middle is set aside.
const maxWords = 400

// Word is one thing that a loose search looks for.
type Word struct {
	Text string
	Node Node // with nothing in it, the word is set aside unseen
	// IsName says that it is written as a flag, a path or a metric is.
	IsName bool
}

// Loose plans a search for the documents that come nearest to a query.
type Loose struct {
	Plan // without Must
	// Words are distinct, and in the query's order.
	Words []Word
	// Pairs are neighbouring words, which count for more where they are neighbours in a text too.
	Pairs []Node
}

var (
	stopWords = strings.Fields(`a about after am an and any are as at be been but by can could did do does for from get got has have how i
		if in into is it its me my now of on or our should since so still than that the their then there these this to us was we were what when
		where which who why will with would you your`)
	// noise is a time, an address, a hash or a count, and not a version, a PR, a KEP or a CVE.
	noise = regexp.MustCompile(`^[0-9]{1,4}$|[0-9]{3}|[0-9][a-z]{1,3}[0-9]|^[a-z]$`)
	known = regexp.MustCompile(`^(?:#|cve-|kep-|x509|sha)`)
)

func isFiller(t token.Token) bool { return slices.Contains(stopWords, t.Text) }

func isNoise(t token.Token) bool {
	parts := token.Words(t.Text)
	last := parts[len(parts)-1]
	return (len(parts) == 1 && noise.MatchString(last) || number.MatchString(last)) && !known.MatchString(t.Text)
}

// words returns the tokens that a query asks for, with each run of Japanese in pieces.
// In what was pasted, a hyphen excludes nothing.
func words(units []Unit, glossary *Glossary) (tokens []token.Token) {
	pasted := IsPasted(units)
	for _, unit := range units {
		for _, t := range unit.Tokens {
			switch {
			case unit.Exclude && !pasted:
			case t.CJK:
				for _, p := range glossary.cut(t.Text) {
					tokens = append(tokens, token.Token{Text: p.text, CJK: true})
				}
			default:
				tokens = append(tokens, t)
			}
		}
	}
	return tokens
}

// NewLoose plans the units of a query. A phrase that stands alone is wanted as it is, and gives no words.
func NewLoose(units []Unit, glossary *Glossary) Loose {
	p := planner{glossary: glossary, pasted: true}
	loose, pasted := Loose{}, IsPasted(units)
	if !pasted && !slices.ContainsFunc(units, func(u Unit) bool { return !u.Quoted && !u.Exclude && u.Tokens != nil }) {
		return loose
	}
	for _, unit := range units {
		if unit.Facet == "" && unit.Exclude && !pasted {
			p.exclude(unit)
		}
	}
	tokens := slices.DeleteFunc(words(units, glossary), p.isParticle)
	clauses, seen := p.clauses(tokens, false), map[string]bool{}
	for i, t := range tokens {
		if !isFiller(t) && !seen[t.Text] {
			seen[t.Text], loose.Words = true, append(loose.Words, p.word(t, clauses[i]))
		}
	}
	loose.setMiddleAside()
	loose.Plan, loose.Pairs = p.Plan, pairs(tokens, loose.Words)
	return loose
}

// isGrammar reports whether a piece of Japanese is hiragana or a verb's one character, and no term of the glossary.
func (p *planner) isGrammar(t token.Token) bool {
	return t.CJK && (token.StartsHiragana(t.Text) || utf8.RuneCountInString(t.Text) == 1) && p.glossary.byKey[t.Text] == nil
}

func (p *planner) isParticle(t token.Token) bool {
	return p.isGrammar(t) && (particles.MatchString(t.Text) || utf8.RuneCountInString(t.Text) == 1)
}

// minTail is the length from which the last word of a path means something alone.
const minTail = 10

func (p *planner) word(t token.Token, clause Node) Word {
	parts := token.Words(t.Text)
	if p.isGrammar(t) || isNoise(t) {
		return Word{Text: t.Text}
	}
	word := Word{Text: t.Text, Node: clause, IsName: strings.ContainsAny(t.Text, "_/#") || strings.HasPrefix(t.Text, "--") || len(parts) > 2}
	if last := parts[len(parts)-1]; len(parts) > 1 && len(last) >= minTail && strings.HasSuffix(t.Text, "."+last) {
		word.Node, word.IsName = Node{Any: []Node{clause, single(last, Inflected, Plain)}}, true
	}
	return word
}

// IsAmong reports whether the word, in any form that a topic is looked up by, is one of some keys.
func (w Word) IsAmong(keys []string) bool {
	asTyped, unprefixed := metricNames(w.Text)
	return slices.ContainsFunc(slices.Concat(asTyped, unprefixed, []string{token.Singular(w.Text)}), func(form string) bool { return slices.Contains(keys, form) })
}

// IsSought reports whether the word is looked for at all.
func (w Word) IsSought() bool { return w.Node.Any != nil }

func (l *Loose) setMiddleAside() {
	var sought []int
	for i, word := range l.Words {
		if word.IsSought() {
			sought = append(sought, i)
		}
	}
	for n := maxWords / 2; n < len(sought)-maxWords/2; n++ {
		l.Words[sought[n]].Node = Node{}
	}
}

// pairs lets any word stand for a filler between two words.
func pairs(tokens []token.Token, words []Word) (nodes []Node) {
	plain := map[string]bool{}
	for _, word := range words {
		plain[word.Text] = word.IsSought() && !strings.ContainsAny(word.Text, "-_./#@")
	}
	var slots []Slot
	seen := map[string]bool{}
	for _, t := range tokens {
		switch slot := (Slot{Text: token.Clip(t.Text)}); {
		case isFiller(t) && slots != nil:
			slots = append(slots, Slot{})
		case t.CJK || !plain[t.Text]:
			slots = nil
		default:
			if slots != nil && !seen[slots[0].Text+" "+t.Text] && len(nodes) < maxWords {
				seen[slots[0].Text+" "+t.Text], nodes = true, append(nodes, Node{Slots: append(slots, slot), Weight: Plain})
			}
			slots = []Slot{slot}
		}
	}
	return nodes
}

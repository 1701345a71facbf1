package query

import (
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/index/internal/token"
)

// Weights of a way to match, in tenths.
const (
	Plain    = 10
	adjacent = 13 // neighbours in the query are neighbours in the text
	variant  = 9  // a metric without the ending of one of its series
	segment  = 7  // the terms of a run are there, but not the run
	synonym  = 3  // below what was typed, even as part of a name
)

// Reach says which terms a slot matches besides its own text.
type Reach int

// Each reach includes those before it.
const (
	Exact     Reach = iota
	Inflected       // its inflections
	Fallback        // terms that start with it, if nothing else matches
	Prefix          // terms that start with it
)

// Slot stands for the terms that can fill one position. With no text, anything can.
type Slot struct {
	Text  string
	Reach Reach
}

// Node is a phrase of one or more slots, or any one of Any, or all of All, or the first of First that matches anything.
type Node struct {
	Slots           []Slot
	Weight          int
	Any, All, First []Node
}

// Expansion tells which other spellings were searched for.
type Expansion struct {
	From string   `json:"from"`
	To   []string `json:"to"`
}

// Plan is the words of a query, ready to be run.
type Plan struct {
	Must, MustNot []Node
	// All starts from every document where there is no Must: the query only filters or excludes.
	All        bool
	Expansions []Expansion
	// Numbers are the words that may be taken for the start of a longer number.
	Numbers []Slot
}

const (
	// pastedFrom is the number of tokens from which a query was pasted, and so has no unfinished words.
	pastedFrom = 13
	// maxTokens is the most that a document can be expected to have all of.
	maxTokens = 128
	// maxRun is where a run of Japanese is cut, in characters.
	maxRun = 256
)

// countTokens leaves out the filters: choosing one must not change how the words are read.
func countTokens(units []Unit) (n int) {
	for _, unit := range units {
		n += len(unit.Tokens)
	}
	return n
}

// IsPasted reports whether a query is too long to have been typed.
func IsPasted(units []Unit) bool { return countTokens(units) >= pastedFrom }

// NewPlan plans a search for the documents that have all of a query. Past maxTokens, it finds none.
func NewPlan(units []Unit, glossary *Glossary) Plan {
	p := planner{glossary: glossary, pasted: IsPasted(units)}
	if countTokens(units) > maxTokens {
		return p.Plan
	}
	var loose []token.Token
	for _, unit := range units {
		switch {
		case unit.Facet != "":
			p.All = true
		case unit.Exclude:
			p.All = true
			p.exclude(unit)
		case unit.Quoted:
			p.Must = append(p.Must, phrase(unit.Tokens, Exact, Plain))
		default:
			loose = append(loose, unit.Tokens...)
		}
	}
	p.Must = append(p.Must, p.clauses(loose, true)...)
	return p.Plan
}

type planner struct {
	Plan
	glossary *Glossary
	pasted   bool
}

func (p *planner) exclude(unit Unit) {
	if unit.Quoted {
		p.MustNot = append(p.MustNot, phrase(unit.Tokens, Exact, Plain))
	} else {
		p.MustNot = append(p.MustNot, Node{All: p.clauses(unit.Tokens, false)})
	}
}

// clauses returns one node for each token, with every way to satisfy it. When typing, the last token
// may be unfinished.
func (p *planner) clauses(tokens []token.Token, typing bool) []Node {
	clauses := make([]Node, len(tokens))
	offer := func(from, to int, nodes ...Node) {
		for i := from; i < to; i++ {
			clauses[i].Any = append(clauses[i].Any, nodes...)
		}
	}
	var before Slot
	for i, t := range tokens {
		if t.CJK {
			offer(i, i+1, runNodes(t.Text)...)
			before = Slot{}
			continue
		}
		slot := Slot{token.Clip(t.Text), p.reach(t.Text, typing && i == len(tokens)-1)}
		offer(i, i+1, nameNodes(slot)...)
		if typing && slot.Reach >= Fallback && token.IsDigit(t.Text[len(t.Text)-1]) {
			p.Numbers = append(p.Numbers, slot)
		}
		if token.Words(t.Text)[0] != t.Text || p.pasted && isFiller(t) {
			slot = Slot{}
		} else if before.Text != "" {
			joined := Slot{token.Clip(before.Text + slot.Text), slot.Reach}
			offer(i-1, i+1, Node{Slots: []Slot{joined}, Weight: adjacent}, Node{Slots: []Slot{before, slot}, Weight: adjacent})
		}
		before = slot
	}
	for i := 0; i < len(tokens); {
		end := min(i+maxSpan, len(tokens))
		nodes := p.synonyms(tokens[i:end])
		for nodes == nil && end > i+1 {
			end--
			nodes = p.synonyms(tokens[i:end])
		}
		if nodes == nil && tokens[i].CJK {
			nodes = p.segmented(tokens[i].Text)
		}
		offer(i, end, nodes...)
		i = end
	}
	return clauses
}

// reach keeps short words from matching half of the dictionary.
func (p *planner) reach(name string, unfinished bool) Reach {
	n := utf8.RuneCountInString(name)
	switch {
	case p.pasted:
		return Inflected
	case name[0] == '@' || unfinished && n == 2:
		return Fallback
	case n >= 4 || unfinished && n == 3:
		return Prefix
	}
	return Inflected
}

func (p *planner) synonyms(tokens []token.Token) []Node {
	others := p.glossary.others(tokens)
	var nodes []Node
	for _, spelling := range others {
		nodes = append(nodes, spelled(spelling, synonym))
	}
	from := token.Join(tokens)
	if nodes != nil && !slices.ContainsFunc(p.Expansions, func(e Expansion) bool { return e.From == from }) {
		p.Expansions = append(p.Expansions, Expansion{from, others})
	}
	return nodes
}

func (p *planner) segmented(run string) (all []Node) {
	// An ending such as できない belongs to the word before it, in whichever form it is written.
	if stem, ending := p.glossary.splitEnding(run); ending != "" {
		for _, other := range p.glossary.others([]token.Token{{Text: ending, CJK: true}}) {
			if token.StartsHiragana(other) {
				all = append(all, runPhrase(stem+other, segment))
			}
		}
		return all
	}
	for _, term := range p.glossary.segment(run) {
		tokens := []token.Token{{Text: term, CJK: true}}
		all = append(all, Node{Any: append(p.synonyms(tokens), runPhrase(term, segment))})
	}
	if all == nil {
		return nil
	}
	return []Node{{All: all}}
}

// koreanParticle is written onto the end of a noun, so a text seldom has the noun with the same one.
var koreanParticle = regexp.MustCompile(`^([가-힣]{2,}?)(?:에서|에게|으로|부터|까지|보다|처럼|[을를이가은는의에와과로도만]){1,2}$`)

// runNodes returns the ways to match one run.
func runNodes(run string) []Node {
	nodes := []Node{runPhrase(run, Plain)}
	if m := koreanParticle.FindStringSubmatch(run); m != nil {
		nodes = append(nodes, runPhrase(m[1], segment))
	}
	return nodes
}

func runPhrase(run string, weight int) Node {
	return phrase([]token.Token{{Text: token.Short(run), CJK: true}}, Exact, weight)
}

// phrase lays tokens out at the positions that package terms gives them. Its last word has the given reach.
func phrase(tokens []token.Token, last Reach, weight int) Node {
	if len(tokens) == 1 && !tokens[0].CJK {
		return Node{Slots: []Slot{{token.Clip(tokens[0].Text), last}}, Weight: weight}
	}
	var slots []Slot
	for i, t := range tokens {
		if !t.CJK {
			for _, word := range token.Words(t.Text) {
				slots = append(slots, Slot{Text: token.Clip(word)})
			}
			if i == len(tokens)-1 {
				slots[len(slots)-1].Reach = last
			}
			continue
		}
		if i > 0 && tokens[i-1].CJK {
			slots = append(slots, Slot{})
		}
		slots = append(slots, runSlots([]rune(t.Text))...)
	}
	if n := len(slots) - 1; slots[n].Text == "" {
		slots = slots[:n]
	}
	return Node{Slots: slots, Weight: weight}
}

// runSlots covers a run with as few bigrams as will do: each one costs the browser a request.
func runSlots(run []rune) []Slot {
	if run = run[:min(len(run), maxRun)]; len(run) == 1 {
		return []Slot{{string(run), Prefix}}
	}
	slots := make([]Slot, len(run))
	for i := range len(run) - 1 {
		if i%2 == 0 || i == len(run)-2 {
			slots[i].Text = string(run[i : i+2])
		}
	}
	return slots
}

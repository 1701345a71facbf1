package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// This file decides which features a post or a section is about. No link is better than a wrong one.

var (
	listItem  = regexp.MustCompile(`^\s*(?:[-*+]|\d+\.)\s`)
	identWord = regexp.MustCompile(`[A-Za-z][A-Za-z0-9]*`)
	// titleWord also cuts a name such as PodLevelResources or HPAScaleToZero into its words.
	titleWord = regexp.MustCompile(`[A-Z]?[a-z]+|[A-Z]+s?\b|[A-Z]+`)
	acronym   = regexp.MustCompile(`([A-Z])([A-Z][a-z]{2})`)
	gateCue   = regexp.MustCompile(`(?i)feature[\s-]*(?:gate|flag)|\bgates?\b`)
	// roundup is the title of a post that goes through a release or a group's work, and touches on many features.
	roundup = regexp.MustCompile(`(?i)\bspotlight\b|sneak peek|\bpeek at\b|upcoming changes|\bremovals\b|interview`)
	// fillers say nothing of what a title is about.
	fillers = strings.Fields(`a an and the of for in on to with from as at by is are it its via into when now new kubernetes v api support
		feature features alpha beta stable ga general generally available availability graduate graduates introducing add allow pod pods`)
)

// subjects knows the features that a text can name.
type subjects struct {
	titles map[int][]string // the significant words of each KEP's
	keps   map[int]kb.KEP
	gates  map[string][]int // each gate that exists, with the KEPs that list it
}

func newSubjects(u kb.Upstream) subjects {
	s := subjects{map[int][]string{}, map[int]kb.KEP{}, map[string][]int{}}
	for _, gate := range u.Gates {
		s.gates[gate.Name] = nil
	}
	for _, kep := range u.KEPs {
		s.titles[kep.Number], s.keps[kep.Number] = significantWords(kep.Title), kep
		for _, gate := range kep.Gates {
			s.gates[gate] = lists.Union(s.gates[gate], kep.Number)
		}
	}
	return s
}

// creditedKEPs returns the KEPs of a section's last paragraph that names any. That is where an announcement
// says whose work it was, and earlier ones name what it builds on. A bare list of KEPs explains none of them.
func (p page) creditedKEPs(s passage) []int {
	for _, paragraph := range slices.Backward(blankLines.Split(s.heading+"\n\n"+s.text, -1)) {
		if keps := names.NamedKEPs(p.withDefinitions(paragraph)); keps != nil && !listItem.MatchString(paragraph) {
			return slices.Sorted(slices.Values(keps))
		}
	}
	return nil
}

func (s subjects) ofSection(p page, section passage) []kb.Feature {
	var features []kb.Feature
	for _, number := range p.creditedKEPs(section) {
		features = append(features, kb.Feature{KEP: number})
	}
	if features != nil || names.NamedKEPs(section.text) != nil {
		return features
	}
	return s.about(section.heading, section.text)
}

func (s subjects) ofPost(p postFile) []kb.Feature {
	if roundup.MatchString(p.Title) {
		return nil
	}
	var text strings.Builder
	for _, section := range p.passages {
		text.WriteString(section.heading + "\n\n" + section.text + "\n\n")
	}
	if features := s.about(p.Title, p.withDefinitions(text.String())); features != nil {
		return features
	}
	return s.speltOut(significantWords(p.Title))
}

// minSpeltOut is how many words a name needs before a title that has them all cannot be about something else.
const minSpeltOut = 3

// speltOut returns the one KEP whose whole title, or whose own gate's whole name, is among the words of a title.
func (s subjects) speltOut(title []string) (features []kb.Feature) {
	isThere := func(name []string) bool { return len(name) >= minSpeltOut && fitOf(name, title).missing == 0 }
	for number, name := range s.titles {
		isPhrase := len(significantWords(strings.ToLower(s.keps[number].Title))) >= minSpeltOut // and not just a long kind
		if isPhrase && isThere(name) || slices.ContainsFunc(s.keps[number].Gates, func(gate string) bool { return len(s.gates[gate]) == 1 && isThere(significantWords(gate)) }) {
			features = append(features, kb.Feature{KEP: number})
		}
	}
	if len(features) > 1 {
		return nil
	}
	return features
}

// evidence is how a text names a feature.
type evidence struct {
	kb.Feature
	byKEP bool
	gates []string
	fit   fit // the best of its KEP's title and its gates' names
}

// fit is how well a feature's name agrees with the title of a text.
type fit struct{ shared, missing int } // the name's words that the title has, and lacks

func fitOf(name, title []string) fit {
	shared := len(lists.Where(name, func(word string) bool { return slices.Contains(title, word) }))
	return fit{shared, len(name) - shared}
}

func (f fit) compare(g fit) int { return cmp.Or(f.shared-g.shared, g.missing-f.missing) }

// isClose is true where the title has most of the name, and isFair where it has a third.
func (f fit) isClose() bool { return f.shared > f.missing }
func (f fit) isFair() bool  { return f.shared > 0 && 2*f.shared >= f.missing }

// about picks from the features that a text names. To be named is not enough, as a post also names what its feature
// builds on and what comes next.
func (s subjects) about(title, text string) []kb.Feature {
	words := significantWords(title)
	named := s.named(text, words)
	var best, rival fit
	for _, e := range named {
		best = slices.MaxFunc([]fit{best, e.fit}, fit.compare)
	}
	for _, name := range s.titles {
		if f := fitOf(name, words); f.isClose() && f.compare(rival) > 0 {
			rival = f
		}
	}
	var features []kb.Feature
	for _, e := range named {
		if e.isSubject(best, rival, len(named) == 1) {
			features = append(features, e.Feature)
		}
	}
	if keps := lists.Where(features, func(f kb.Feature) bool { return f.KEP != 0 }); keps != nil {
		return keps // a gate beside them is one that their kep.yaml misspells or lacks
	}
	return features
}

// isSubject weighs a feature's fit against the best of those that the text names, and the rival: the best of all KEPs.
func (e *evidence) isSubject(best, rival fit, alone bool) bool {
	outdone := !e.fit.isClose() && rival.compare(e.fit) > 0
	if e.byKEP && e.gates != nil { // only another KEP's whole title counts against both
		return (alone || e.fit.shared >= max(1, min(best.shared, 2))) && (!outdone || rival.missing > 0 || rival.shared < 2)
	}
	return e.fit.shared == best.shared && e.fit.isFair() && e.fit.isClose() == best.isClose() && (alone || best.shared >= 2) && !outdone
}

// isNameOf reports whether a heading is about the feature as a whole, and not about one part or consequence of it.
func (s subjects) isNameOf(heading string, f kb.Feature) bool {
	known := slices.Concat(s.titles[f.KEP], significantWords(f.Gate+" "+strings.Join(s.keps[f.KEP].Gates, " ")))
	return fitOf(significantWords(heading), known).isFair()
}

func (s subjects) named(text string, title []string) (named []*evidence) {
	of := func(f kb.Feature) *evidence {
		i := slices.IndexFunc(named, func(e *evidence) bool { return e.Feature == f })
		if i < 0 {
			i, named = len(named), append(named, &evidence{Feature: f, fit: fitOf(s.titles[f.KEP], title)})
		}
		return named[i]
	}
	keps := names.NamedKEPs(text)
	for _, number := range keps {
		of(kb.Feature{KEP: number}).byKEP = true
	}
	for _, gate := range s.gatesIn(text) {
		e := of(s.featureOf(gate, keps))
		e.gates = append(e.gates, gate)
	}
	for _, e := range named {
		for _, gate := range slices.Concat(e.gates, s.keps[e.KEP].Gates) {
			e.fit = slices.MaxFunc([]fit{e.fit, fitOf(significantWords(gate), title)}, fit.compare)
		}
	}
	return named
}

// featureOf returns a gate's KEP. Later KEPs also list a gate that they build on, so of several it takes the one that is named.
func (s subjects) featureOf(gate string, named []int) kb.Feature {
	owners := s.gates[gate]
	if len(owners) > 1 {
		owners = lists.Where(owners, func(number int) bool { return slices.Contains(named, number) })
	}
	if len(owners) == 1 {
		return kb.Feature{KEP: owners[0]}
	}
	return kb.Feature{Gate: gate}
}

// gatesIn takes a name for a gate only in a paragraph that speaks of gates, as many are also the names of kinds.
func (s subjects) gatesIn(text string) (gates []string) {
	for _, paragraph := range lists.Where(blankLines.Split(text, -1), gateCue.MatchString) {
		for _, word := range identWord.FindAllString(paragraph, -1) {
			if _, known := s.gates[word]; known && names.ShapeOf(word) == names.Camel {
				gates = lists.Union(gates, word)
			}
		}
	}
	return gates
}

// stemLength makes one word of "resize" and "resizing".
const stemLength = 5

func significantWords(title string) (words []string) {
	for _, word := range titleWord.FindAllString(acronym.ReplaceAllString(title, "$1 $2"), -1) {
		if word = strings.ToLower(word); !slices.Contains(fillers, word) {
			word = strings.TrimSuffix(word, "s")
			words = lists.Union(words, word[:min(len(word), stemLength)])
		}
	}
	return words
}

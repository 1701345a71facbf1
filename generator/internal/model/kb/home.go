package kb

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// settleHomes sets each change's Feature and Home. Home is the SIG that a guide chooses, else the SIG
// that owns the change's KEP, else the SIG label that best fits the change's words.
func (p *Project) settleHomes() {
	features, words := newFeatures(p), wordCounts{bySIG: map[string]map[string]int{}, totals: map[string]int{}, known: map[string]bool{}}
	changes := slices.Collect(p.Changes())
	texts := lists.InParallel(changes, func(c *Change) changeWords {
		var linked bool
		c.Feature, linked = features.of(c)
		// A gate may be named in passing, so its KEP's owner counts only if a label agrees.
		if owner := features.owners[c.Feature.KEP]; owner != "" && (linked || slices.Contains(c.SIGs, owner)) {
			c.Home = owner
		} else if len(c.SIGs) == 1 {
			c.Home = c.SIGs[0]
		}
		if c.Official == nil {
			return changeWords{Change: c}
		}
		// Upstream's areas and the author count as words too.
		return changeWords{c, lists.Union(distinctWords(c.Official.Text), slices.Concat(c.Official.Areas, []string{"@" + c.Official.Author})...)}
	})
	for _, c := range texts {
		if c.Home != "" && c.Original == nil {
			words.learn(c)
		}
	}
	for i, home := range lists.InParallel(texts, words.homeOf) {
		changes[i].Home = home
	}
	for _, r := range p.Releases {
		r.bySIG = map[string][]*Change{}
		for _, c := range r.Changes {
			if follows := cmp.Or(c.CoveredBy, c.Original); follows != nil && c.chosenHomes() == nil && slices.Contains(c.SIGs, follows.Home) {
				c.Home = follows.Home
			}
			c.SIGs = slices.Sorted(slices.Values(lists.Union(c.SIGs, c.Home)))
			for _, sig := range c.SIGs {
				r.bySIG[sig] = append(r.bySIG[sig], c)
			}
		}
	}
}

// chosenHomes returns the SIG that an entry's `home` names, or else the SIGs whose guides have a text for the change.
// A guide that only adds a note does not count.
func (c *Change) chosenHomes() (sigs []string) {
	for _, e := range c.Entries {
		if e.Home != "" {
			return []string{e.Home}
		}
	}
	for _, w := range lists.Where(c.Wordings, func(w Wording) bool { return w.Guide != nil }) {
		sigs = append(sigs, w.Guide.SIG)
	}
	return sigs
}

func (c *Change) isSkippedBy(sig string) bool {
	g := c.Release.Guide(sig)
	return g != nil && g.Skips(c)
}

// unskippedSIGs returns the change's SIGs less those whose guides skip it, unless all do.
func (c *Change) unskippedSIGs() []string {
	if sigs := lists.Where(c.SIGs, func(sig string) bool { return !c.isSkippedBy(sig) }); sigs != nil {
		return sigs
	}
	return c.SIGs
}

// wordCounts is a naive Bayes model of each SIG's words, trained on the changes that have one SIG label or a KEP.
type wordCounts struct {
	bySIG  map[string]map[string]int
	totals map[string]int
	known  map[string]bool
}

type changeWords struct {
	*Change
	words []string
}

func (w wordCounts) homeOf(c changeWords) string {
	switch chosen := c.chosenHomes(); {
	case chosen != nil && !slices.Contains(chosen, c.Home):
		return w.likeliest(c, chosen)
	case chosen == nil && (c.Home == "" || c.isSkippedBy(c.Home)):
		return w.likeliest(c, c.unskippedSIGs())
	}
	return c.Home
}

func distinctWords(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	slices.Sort(words)
	return slices.Compact(words)
}

func (w wordCounts) learn(c changeWords) {
	if w.bySIG[c.Home] == nil {
		w.bySIG[c.Home] = map[string]int{}
	}
	for _, word := range c.words {
		w.bySIG[c.Home][word]++
		w.totals[c.Home]++
		w.known[word] = true
	}
}

func (w wordCounts) likeliest(c changeWords, sigs []string) string {
	const smoothing = 0.1
	words := lists.Where(c.words, func(word string) bool { return w.known[word] })
	score := func(sig string) float64 {
		sum := math.Log(float64(w.totals[sig]))
		for _, word := range words {
			sum += math.Log((float64(w.bySIG[sig][word]) + smoothing) / (float64(w.totals[sig]) + smoothing*float64(len(w.known))))
		}
		return sum
	}
	return slices.MaxFunc(sigs, func(a, b string) int { return cmp.Compare(score(a), score(b)) })
}

package lint

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// Likeness runs from 0 to 1. docs/check.md says how these values were measured.
const (
	// Below unlike, a text shares next to nothing with an official entry.
	unlike = 0.04
	// From alike on, a text may well be about an entry.
	alike = 0.25
	// A rival entry must be this many times more like the text than the cited one.
	rivalFactor = 3.0
	// A text with fewer clues than this says too little to be called unlike anything.
	enoughClues = 5

	// What else makes a candidate likelier, in units of likeness.
	nearNumberBonus = 0.3
	sameAuthorBonus = 0.15
	sameSIGBonus    = 0.05
	// An entry that the guide cites for a text more like it is seldom the one that is meant.
	citedFactor = 0.5

	leastCandidateScore = 0.1
	maxCandidates       = 3
)

// matcher compares guide entries with the official entries of one release, by the cosine
// of their clues, each weighted by its rarity in the release.
type matcher struct {
	release *kb.Release
	terms   *termIndex
	changes []*kb.Change
	norms   []float64
	holders map[string][]int  // for each clue, the changes that have it
	joined  map[string]string // the release's names that have hyphens or underscores, by their letters alone
}

func (c *checker) matcher(r *kb.Release) *matcher {
	if m := c.matchers[r]; m != nil {
		return m
	}
	m := &matcher{release: r, terms: c.terms, holders: map[string][]int{}, joined: joinedNames(r)}
	for _, change := range r.Changes {
		if change.Official != nil {
			for clue := range m.clues(change.Official.Component + " " + change.Official.Text) {
				m.holders[clue] = append(m.holders[clue], len(m.changes))
			}
			m.changes = append(m.changes, change)
		}
	}
	m.norms = make([]float64, len(m.changes))
	for _, clue := range slices.Sorted(maps.Keys(m.holders)) { // sums of floats depend on their order
		for _, i := range m.holders[clue] {
			m.norms[i] += m.weight(clue)
		}
	}
	c.matchers[r] = m
	return m
}

var withoutJoints = strings.NewReplacer("-", "", "_", "")

func joinedNames(r *kb.Release) map[string]string {
	joined := map[string]string{}
	for _, change := range r.Changes {
		if change.Official == nil {
			continue
		}
		for _, name := range names.InText.FindAllString(change.Official.Text, -1) {
			if name = strings.TrimPrefix(name, "--"); strings.ContainsAny(name, "-_") {
				joined[strings.ToLower(withoutJoints.Replace(name))] = name
			}
		}
	}
	return joined
}

// clues gives a name written in one word (kubeproxy) the clues of its parts (kube-proxy) too,
// or an entry that spells it out would seem more alike than the right one.
func (m *matcher) clues(text string) map[string]bool {
	parts := []string{text}
	for _, word := range names.InText.FindAllString(text, -1) {
		if name := m.joined[strings.ToLower(word)]; name != "" {
			parts = append(parts, name)
		}
	}
	return m.terms.clues(strings.Join(parts, "\n"))
}

func (m *matcher) weight(clue string) float64 {
	return math.Log(1 + float64(len(m.changes))/float64(len(m.holders[clue])))
}

// comparison is one guide entry set against every official entry of its release.
type comparison struct {
	entry    *kb.Entry
	release  *kb.Release
	changes  []*kb.Change
	likeness map[*kb.Change]float64
	clues    int // those that some official entry has
}

func (m *matcher) compare(e *kb.Entry) comparison {
	shared, norm := make([]float64, len(m.changes)), 0.0
	result := comparison{entry: e, release: m.release, changes: m.changes, likeness: map[*kb.Change]float64{}}
	for _, clue := range slices.Sorted(maps.Keys(m.clues(describe(e)))) {
		if len(m.holders[clue]) == 0 {
			continue
		}
		weight := m.weight(clue)
		result.clues++
		norm += weight
		for _, i := range m.holders[clue] {
			shared[i] += weight
		}
	}
	for i, change := range m.changes {
		if shared[i] > 0 {
			result.likeness[change] = shared[i] / math.Sqrt(norm*m.norms[i])
		}
	}
	return result
}

// describe gathers what an entry says its change is. Notes wander, so they only stand in for a text.
func describe(e *kb.Entry) string {
	var parts []string
	for _, passage := range e.Text {
		parts = append(parts, passage.Markdown)
	}
	if len(parts) == 0 {
		for _, note := range e.Notes {
			for _, passage := range note.Text {
				parts = append(parts, passage.Markdown)
			}
		}
	}
	slices.Sort(parts)
	for _, s := range history.SubjectsOf(e.Facts) {
		parts = append(parts, s.Name)
	}
	return strings.Join(parts, "\n")
}

// own is the likeness to the best of the entries that the guide cites for it, or says that it reverts.
func (c comparison) own() float64 {
	best := 0.0
	for _, pr := range append(citedPRs(c.entry), c.entry.Reverts) {
		best = max(best, c.likeness[c.release.Change(strconv.Itoa(pr))])
	}
	return best
}

// aboutSomethingElse reports whether the entry's text is plainly not about the PR that it cites.
func (c comparison) aboutSomethingElse() bool {
	if len(c.entry.Text) == 0 {
		return false
	}
	own, rival := c.own(), 0.0
	for _, likeness := range c.likeness {
		rival = max(rival, likeness)
	}
	return own < unlike && c.clues >= enoughClues || own < alike && rival >= alike && rival >= rivalFactor*own
}

// candidates returns the PRs that the entry likeliest means in place of `written`, which may be 0.
// claim gives a change's likeness to the text that the guide already cites it for.
func (c comparison) candidates(written int, claim func(*kb.Change) float64) []*kb.Change {
	scores := map[*kb.Change]float64{}
	var found []*kb.Change
	for _, change := range c.changes {
		if change.PR == 0 || slices.Contains(citedPRs(c.entry), change.PR) {
			continue
		}
		score := c.likeness[change]
		if isSlipFor(written, change.PR) {
			score += nearNumberBonus
		}
		if c.entry.Author != "" && strings.EqualFold(c.entry.Author, change.Official.Author) {
			score += sameAuthorBonus
		}
		if g := c.entry.Guide; g != nil && slices.Contains(change.Official.SIGs, g.SIG) {
			score += sameSIGBonus
		}
		if claim(change) > c.likeness[change] {
			score *= citedFactor
		}
		if score >= leastCandidateScore {
			scores[change] = score
			found = append(found, change)
		}
	}
	slices.SortFunc(found, func(a, b *kb.Change) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), a.PR-b.PR) })
	return found[:min(len(found), maxCandidates)]
}

func isSlipFor(written, pr int) bool {
	return written != 0 && typingDistance(strconv.Itoa(written), strconv.Itoa(pr)) == 1
}

// typingDistance is the edit distance, in which one pair of swapped neighbours counts as one slip.
func typingDistance(a, b string) int {
	if len(a) == len(b) {
		for i := 0; i+1 < len(a); i++ {
			if a[i] != b[i] {
				if a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
					return 1
				}
				break
			}
		}
	}
	return levenshtein.ComputeDistance(a, b)
}

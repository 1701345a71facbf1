package engine

import (
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/enpitsu-kb/enpitsu/index/internal/query"
	"github.com/enpitsu-kb/enpitsu/index/internal/store"
	"github.com/enpitsu-kb/enpitsu/index/internal/terms"
)

// Correct rewrites a query with the nearest spelling for each name that the index lacks. It returns
// "" if it has nothing to mend. client/suggest.ts is the same logic in TypeScript.
func Correct(s *store.Store, units []query.Unit, spellings map[int][]string) (string, error) {
	r := newRun(s)
	var mended bool
	var texts []string
	for _, unit := range units {
		text := unit.Raw
		for _, t := range unit.Tokens {
			if unit.Exclude || !terms.Spellable(t.Text) || r.has(t.Text) {
				continue
			}
			if spelling := nearest(t.Text, spellings); spelling != "" {
				text, mended = strings.Replace(text, t.Text, spelling, 1), true
			}
		}
		texts = append(texts, text)
	}
	if !mended {
		return "", r.err
	}
	return strings.Join(texts, " "), r.err
}

// twoEditsFrom is the length from which a name may be two edits off; a shorter one would then
// resemble too much.
const twoEditsFrom = 7

func nearest(name string, spellings map[int][]string) string {
	allowed := 1
	if len(name) >= twoEditsFrom {
		allowed = 2
	}
	best, bestDistance := "", allowed+1
	// The same length comes first, since a swap of two letters is the commonest slip.
	for _, offset := range []int{0, 1, -1, 2, -2}[:1+2*allowed] {
		for _, spelling := range spellings[len(name)+offset] {
			if d := distance(name, strings.ToLower(spelling)); d > 0 && d < bestDistance {
				best, bestDistance = spelling, d
			}
		}
	}
	return best
}

// distance is Levenshtein's, except that one swap of neighbours counts as one edit.
func distance(a, b string) int {
	i := 0
	for i < len(a) && i < len(b) && a[i] == b[i] {
		i++
	}
	if len(a) == len(b) && i+1 < len(a) && a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:] {
		return 1
	}
	return levenshtein.ComputeDistance(a, b)
}

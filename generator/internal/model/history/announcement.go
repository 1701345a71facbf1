package history

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// announcement is a clause that says that something is now beta or GA, or now on by default, whatever it calls that thing.
// It only ties an entry to a step that another source has. It makes no step.
type announcement struct {
	stage     kb.Stage // empty if it only turns something on
	words     []string // as written, with those of a heading such as "DRA:"
	opens     bool     // it is the entry's first sentence
	namesGate bool
}

var (
	reachesStage = regexp.MustCompile(`\b(?:TO|is|IN|AS|into|go|goes|made) (beta|ga|stable|generally available|general availability)\b`)
	// ofAPart matches what is promoted apart from its feature.
	ofAPart = regexp.MustCompile(`(?i)\b(?:metrics?|e2e|tests?|conformance)\b.*\b(?:beta|ga|stable|general|default)`)
)

func announcementsIn(clauses []clause, release kb.Version) (found []announcement) {
	heading, opens := "", true
	for _, c := range clauses {
		if stage, ok := c.announces(release); ok {
			isGate := func(n name) bool { return n.of == names.Gate }
			found = append(found, announcement{stage, names.InText.FindAllString(heading+c.written, -1), opens, slices.ContainsFunc(slices.Concat(c.lists...), isGate)})
		}
		if heading += c.written; !c.leadsIn {
			heading, opens = "", false
		}
	}
	return found
}

func (c clause) announces(release kb.Version) (stage kb.Stage, ok bool) {
	holds := func(word string) bool { return strings.Contains(c.text, word) }
	if !slices.ContainsFunc([]string{"beta", " ga", "stable", "general", "default"}, holds) || aboutAFix.MatchString(c.text) || strings.HasPrefix(c.text, "remov") {
		return "", false
	}
	at := reachesStage.FindStringSubmatchIndex(c.text)
	switch {
	case at != nil && c.text[at[2]:at[3]] == "beta":
		stage = kb.Beta
	case at != nil:
		stage = kb.GA
	default:
		if at = switchedOn.FindStringIndex(c.text); at == nil {
			return "", false
		}
	}
	before := c.text[:at[0]]
	return stage, !hedge.MatchString(before) && !strings.Contains(before, "WILL") && !isOtherTime(c.text[at[1]:], release) && !ofAPart.MatchString(c.written)
}

// fits reports whether the announcement could be that of a step.
func (a announcement) fits(step *Step) bool {
	return a.stage == step.Stage || a.stage == "" && step.Has(Default) && *step.Default
}

// isOpen reports whether the announcement is what its entry is about, and is not spoken for by a gate that it names.
func (a announcement) isOpen() bool { return a.opens && !a.namesGate }

// count returns how many of some stems the announcement has. Spaces are ignored, as "OpenAPI V3" is OpenAPIV3.
func (a announcement) count(stems []string) (n int) {
	text := strings.ToLower(strings.Join(a.words, ""))
	for _, stem := range stems {
		if strings.Contains(text, stem) {
			n++
		}
	}
	return n
}

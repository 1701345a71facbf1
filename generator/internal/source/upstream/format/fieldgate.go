package format

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	gateName     = `[A-Z][A-Za-z\d]*[A-Z][A-Za-z\d]*`
	quotedGate   = "[`\"']?" + gateName + "[`\"']?"
	severalGates = quotedGate + `(?:(?:,| and|, and) ` + quotedGate + `)*`
)

var (
	anyGateName = regexp.MustCompile(gateName)
	// namesGates matches "the A and B feature gates" and "feature gate A".
	namesGates = regexp.MustCompile(`\b(` + severalGates + `) (?:alpha |beta )?[Ff]eature|[Ff]eature[ -]?[Gg]ates? (` + severalGates + `)`)
	// sentenceEnd allows for a missing full stop before "This is an alpha field".
	sentenceEnd = regexp.MustCompile(`\.\s|\n\n|\sThis\s`)
	// onlyInPart matches a sentence that tells how a gate alters a field, or which of its values need the gate.
	onlyInPart = regexp.MustCompile(`^\W*(?:If|When|Unless|During|Note)\b|\b[Vv]alues? (?:is|are)\b|\bis (?:allowed|mutable)\b|\bPreviously\b`)
)

// gatesRequiredBy returns the names that a field's description gives as the gates without which the field cannot be used.
// The history keeps those that are gates.
func gatesRequiredBy(description string) (gates []string) {
	if !strings.Contains(description, "eature") {
		return nil
	}
	for _, sentence := range sentenceEnd.Split(description, -1) {
		if onlyInPart.MatchString(sentence) {
			continue
		}
		for _, m := range namesGates.FindAllStringSubmatch(strings.Join(strings.Fields(sentence), " "), -1) {
			gates = lists.Union(gates, anyGateName.FindAllString(m[1]+m[2], -1)...)
		}
	}
	return gates
}

package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// krel ends an entry with "([#1](…), [@name](…)) [SIG A, B and C]". People who edit it
// leave out the links, lose or double a bracket, and lose the comma or the @.
const (
	creditItem = `(?:\[[#@][^\]\s]+\]\]?(?:,?\([^()\s]*\))?|#\d+|@[\w-]+)`
	bareAuthor = `\[[\w-]+\]\([^()\s]*\)`
)

var (
	creditTail = regexp.MustCompile(`\s*\((` + creditItem + `(?:\)?,?\s*` + creditItem + `|,? ` + bareAuthor + `)*)[),]?\.?` +
		`(?:\s*\[SIG ([^\]\n]*)\]\)?)?(?:\s*\[sig/[^\]\n]*\])?\s*$`)
	creditPR     = regexp.MustCompile(`(?:^|[\[\s,])#(\d{1,9})\b`)
	creditAuthor = regexp.MustCompile(`(?:(?:^|[\[\s,])@| \[)([\w-]+)`)
	sigSeparator = regexp.MustCompile(`,\s*(?:and\s+)?|\s+and\s+`)
)

// splitCredit separates an entry's text from the PRs, author and SIGs at its end.
func splitCredit(markdown string) kb.Official {
	at := creditTail.FindStringSubmatchIndex(markdown)
	if at == nil {
		return kb.Official{Text: markdown}
	}
	entry := kb.Official{Text: markdown[:at[0]]}
	credit := markdown[at[2]:at[3]]
	for _, m := range creditPR.FindAllStringSubmatch(credit, -1) {
		if pr := number(m[1]); entry.PR == 0 {
			entry.PR = pr
		} else if pr != 0 && pr != entry.PR && !slices.Contains(entry.Also, pr) {
			entry.Also = append(entry.Also, pr)
		}
	}
	if m := creditAuthor.FindStringSubmatch(credit); m != nil {
		entry.Author = handle(m[1])
	}
	if at[4] >= 0 {
		entry.SIGs = sigIDs(sigSeparator.Split(strings.TrimSpace(markdown[at[4]:at[5]]), -1))
	}
	return entry
}

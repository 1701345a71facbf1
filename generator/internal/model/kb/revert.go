package kb

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

var (
	// revertOpening matches an entry that starts with "Revert", perhaps after "Area: ", and captures the rest of that sentence.
	revertOpening = regexp.MustCompile(`^(?:[\w/ -]{1,30}: )?\(?(?i:revert(?:s|ed)?):? ((?:[^.\n]|\.\S)+)`)
	// revertedNumber matches a PR number right after "Revert". A later number more often names the bug or a new fix.
	revertedNumber = regexp.MustCompile(`^(?:(?:an?|the|of|change|PR|in) )*(?:\[?#(\d{1,9})\b|(?:\[[^\]]*\]\()?(https://\S+)/pull/(\d{1,9})\b)`)
)

// The shortest and longest part of a quotation that is compared, in letters. A short one, such as "Fix typo",
// could match the wrong entry. In a long one, the release team's edits would prevent a match.
const minRevertQuote, maxRevertQuote = 20, 50

// linkReverts fills RevertedBy with the reverts that still stand.
func (p *Project) linkReverts() {
	// The newest first, so that a revert is known to be undone before its own turn comes.
	reverts := lists.Where(slices.Collect(p.Changes()), func(c *Change) bool { return c.Reverts != 0 })
	slices.SortFunc(reverts, CompareChanges)
	for _, revert := range slices.Backward(reverts) {
		for _, c := range lists.Where(p.byPR[revert.Reverts], revert.undoes) {
			c.RevertedBy = slices.Insert(c.RevertedBy, 0, revert)
		}
	}
}

// undoes reports whether c, a revert, leaves one copy of the PR that it names undone. A revert on a release branch
// does nothing to other series. A change that covers a later PR than its revert has landed again.
func (c *Change) undoes(target *Change) bool {
	v := c.Release.Version
	otherBranch := v.IsPatch() && v.Series() != target.Release.Version.Series()
	landedAgain := c.Release == target.Release && c.PR != 0 && slices.Max(target.PRs()) > c.PR
	return target != c && !c.NeverShipped() && !otherBranch && !landedAgain
}

// findStatedReverts fills Reverts where only the official text says so: by the PR's number, or by
// quoting the start of exactly one earlier entry, as git's own message for a revert does.
func (p *Project) findStatedReverts() {
	var quoting []*Change
	for c := range p.Changes() {
		if c.Reverts != 0 || c.Official == nil || !strings.Contains(c.Official.Text[:min(40, len(c.Official.Text))], "evert") {
			continue
		}
		opening := revertOpening.FindStringSubmatch(c.Official.Text)
		if opening == nil {
			continue
		}
		if m := revertedNumber.FindStringSubmatch(opening[1]); m == nil {
			quoting = append(quoting, c)
		} else if m[2] == "" || m[2] == p.Repo {
			c.Reverts, _ = strconv.Atoi(m[1] + m[3]) // the pattern takes only digits
		}
	}
	p.findQuotedReverts(quoting)
}

func (p *Project) findQuotedReverts(quoting []*Change) {
	byStart := map[string][]*Change{}
	for _, c := range quoting {
		if quote := revertQuote(c); len(quote) >= minRevertQuote {
			byStart[quote[:minRevertQuote]] = append(byStart[quote[:minRevertQuote]], c)
		}
	}
	if len(byStart) == 0 {
		return
	}
	quoted := map[*Change][]int{}
	for c := range p.Changes() {
		if c.Official == nil || c.PR == 0 {
			continue
		}
		start := lettersOf(c.Official.Text, minRevertQuote)
		for _, revert := range byStart[start] {
			if quote := revertQuote(revert); c.PR < revert.PR && lettersOf(c.Official.Text, len(quote)) == quote {
				quoted[revert] = lists.Union(quoted[revert], c.PR)
			}
		}
	}
	for revert, prs := range quoted {
		if len(prs) == 1 {
			revert.Reverts = prs[0]
		}
	}
}

func revertQuote(c *Change) string {
	_, rest, _ := strings.Cut(c.Official.Text, `"`)
	quote, _, _ := strings.Cut(rest, `"`)
	return lettersOf(quote, maxRevertQuote)
}

// lettersOf returns a text's first letters and digits in lower case, since editors change the rest.
func lettersOf(text string, limit int) string {
	letters := make([]byte, 0, limit)
	for i := 0; i < len(text) && len(letters) < limit; i++ {
		if b := text[i]; '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z' {
			letters = append(letters, b|0x20)
		}
	}
	return string(letters)
}

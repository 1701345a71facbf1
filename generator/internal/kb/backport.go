package kb

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// backportReach is how many minor releases apart two changes may be and still be taken for one by their text.
// Projects mend about three series at once; further apart, "Updated the base image" is another change.
const backportReach = 4

// linkBackports joins the copies of a change in several releases, and finds the original of those in patches.
// A copy shares a PR with another or, as a cherry-pick has a PR of its own, its official text or nearly that.
func (p *Project) linkBackports() {
	byText, reworded := map[string][]*Change{}, newRewordings(p)
	for c := range p.Changes() {
		if c.Official != nil {
			text := WithoutPunctuation(c.Official.Text)
			byText[text] = append(byText[text], c)
		}
		for _, pr := range c.PRs() {
			if slices.Contains(p.byPR[pr], c) {
				c.addCopies(Where(p.byPR[pr], func(other *Change) bool {
					return other.PR == c.PR || other.Release.Version.Series() != c.Release.Version.Series()
				}))
			}
		}
	}
	inPatches := Where(slices.Collect(p.Changes()), func(c *Change) bool { return c.Release.Version.IsPatch() })
	for i, first := range InParallel(inPatches, func(c *Change) *Change { return c.firstCopy(byText, reworded) }) {
		if first != inPatches[i] {
			inPatches[i].Original = first
		}
	}
	families := map[*Change][]*Change{}
	for c := range p.Changes() {
		for c.Original != nil && c.Original.Original != nil {
			c.Original = c.Original.Original
		}
		original := cmp.Or(c.Original, c)
		families[original] = append(families[original], c)
	}
	for c := range p.Changes() {
		c.addCopies(families[cmp.Or(c.Original, c)])
		slices.SortStableFunc(c.AlsoIn, CompareChanges)
	}
}

// firstCopy returns the copy that speaks for a change in a patch, which may be itself.
func (c *Change) firstCopy(byText map[string][]*Change, reworded rewordings) *Change {
	candidates := append([]*Change{c}, c.AlsoIn...)
	if first := slices.MinFunc(candidates, leads); first.Release.Version.IsPatch() && c.Official != nil {
		candidates = append(candidates, Where(byText[WithoutPunctuation(c.Official.Text)], c.couldBackport)...)
	}
	if first := slices.MinFunc(candidates, leads); first.Release.Version.IsPatch() && c.Official != nil {
		candidates = append(candidates, Where([]*Change{reworded.originalOf(c)}, func(found *Change) bool { return found != nil })...)
	}
	return slices.MinFunc(candidates, leads)
}

func (c *Change) addCopies(copies []*Change) {
	c.AlsoIn = Union(c.AlsoIn, Where(copies, func(other *Change) bool { return other.Release != c.Release })...)
}

// leads puts first the copy that speaks for the others: the earliest in a minor release, or else in a patch.
func leads(a, b *Change) int {
	first, second := a.Release.Version, b.Release.Version
	return cmp.Or(cmp.Compare(min(first.Patch, 1), min(second.Patch, 1)), first.Compare(second))
}

// couldBackport reports whether a change in a patch may be a copy of another with its text:
// one in a later minor release, or in a patch of another series.
func (c *Change) couldBackport(other *Change) bool {
	own, theirs := c.Release.Version, other.Release.Version
	apart := theirs.Minor - own.Minor
	if theirs.IsPatch() {
		apart = max(apart, -apart)
	}
	return theirs.Major == own.Major && apart > 0 && apart <= backportReach
}

// WithoutPunctuation drops what a release's editors change: case, spacing, backticks and full stops.
func WithoutPunctuation(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

// IsEcho reports whether another release speaks for the change: it is a backport, or an earlier minor release has its PR.
func (c *Change) IsEcho() bool {
	return c.Original != nil || slices.ContainsFunc(c.AlsoIn, func(other *Change) bool { return leads(other, c) < 0 })
}

// CompareChanges orders by release, then by PR number, which is the nearest thing to a date.
func CompareChanges(a, b *Change) int {
	return cmp.Or(a.Release.Version.Compare(b.Release.Version), a.PR-b.PR, strings.Compare(a.Slug, b.Slug))
}

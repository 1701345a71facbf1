package kb

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// backportReach is how many minor releases apart two entries may be and still be matched by their text.
// Projects patch about three series at once. Further apart, "Updated the base image" is a different change.
const backportReach = 4

// linkBackports links the copies of a change in several releases, and sets Original on those in patch releases.
// Two entries are copies if they share a PR. A cherry-pick has its own PR, so equal or similar official text counts too.
func (p *Project) linkBackports() {
	byText, reworded := map[string][]*Change{}, newRewordings(p)
	for c := range p.Changes() {
		if c.canBePicked() {
			text := WithoutPunctuation(c.Official.Text)
			byText[text] = append(byText[text], c)
		}
		for _, pr := range c.PRs() {
			if slices.Contains(p.byPR[pr], c) {
				c.addCopies(lists.Where(p.byPR[pr], func(other *Change) bool {
					return other.PR == c.PR || other.Release.Version.Series() != c.Release.Version.Series()
				}))
			}
		}
	}
	inPatches := lists.Where(slices.Collect(p.Changes()), func(c *Change) bool { return c.Release.Version.IsPatch() })
	for i, first := range lists.InParallel(inPatches, func(c *Change) *Change { return c.firstCopy(byText, reworded) }) {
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
		if c.Original != nil && !c.Original.isWordedForItsRelease() {
			c.WordedAs = c.Original
		}
	}
}

var prOrSeries = regexp.MustCompile(`#\d+|\d+\.\d+`)

// isWordedForItsRelease reports whether a wording names the change's own series, or another change of its release,
// where the official text does not. "It was back on before 1.35.0 shipped" is not true of a backport to 1.34.
func (c *Change) isWordedForItsRelease() bool {
	official, _ := c.OfficialText()
	local := func(cited string) bool {
		other := c.Release.Change(strings.TrimPrefix(cited, "#"))
		return (cited == c.Release.Version.Series().String() || other != nil && other != c) && !strings.Contains(official.Markdown, cited)
	}
	return c.Official != nil && slices.ContainsFunc(c.Texts(), func(t Text) bool {
		return !t.IsOfficial() && slices.ContainsFunc(prOrSeries.FindAllString(t.Markdown, -1), local)
	})
}

// canBePicked reports whether a patch's entry with the same words may be a copy of c.
// An attempt that was reverted often has the words of the fix that replaced it.
func (c *Change) canBePicked() bool { return c.Official != nil && !c.NeverShipped() }

// firstCopy returns the original of a change in a patch release, or the change itself.
// It looks for a copy in a minor release by PR, then by equal text, then by similar text.
func (c *Change) firstCopy(byText map[string][]*Change, reworded rewordings) *Change {
	candidates := append([]*Change{c}, c.AlsoIn...)
	if first := slices.MinFunc(candidates, compareCopies); first.Release.Version.IsPatch() && c.Official != nil {
		candidates = append(candidates, lists.Where(byText[WithoutPunctuation(c.Official.Text)], c.couldBackport)...)
	}
	if first := slices.MinFunc(candidates, compareCopies); first.Release.Version.IsPatch() && c.Official != nil {
		candidates = append(candidates, lists.Where([]*Change{reworded.originalOf(c)}, func(found *Change) bool { return found != nil })...)
	}
	return slices.MinFunc(candidates, compareCopies)
}

func (c *Change) addCopies(copies []*Change) {
	c.AlsoIn = lists.Union(c.AlsoIn, lists.Where(copies, func(other *Change) bool { return other.Release != c.Release })...)
}

// compareCopies sorts the original first: the earliest copy in a minor release, or else the earliest in a patch.
func compareCopies(a, b *Change) int {
	first, second := a.Release.Version, b.Release.Version
	return cmp.Or(cmp.Compare(first.Compare(first.Series()), second.Compare(second.Series())), first.Compare(second))
}

// couldBackport reports whether c, which is in a patch release, could be a backport of other.
// That is so if other is in a later minor release, or in a patch of another series, within backportReach.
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

// IsRepeat reports whether the change is announced first elsewhere: it is a backport, or an earlier minor release lists its PR.
func (c *Change) IsRepeat() bool {
	return c.Original != nil || slices.ContainsFunc(c.AlsoIn, func(other *Change) bool { return compareCopies(other, c) < 0 })
}

// CompareChanges orders by release, then by PR number, which is the nearest thing to a date.
func CompareChanges(a, b *Change) int {
	return cmp.Or(a.Release.Version.Compare(b.Release.Version), a.PR-b.PR, strings.Compare(a.Slug, b.Slug))
}

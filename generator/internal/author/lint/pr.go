package lint

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

func citedPRs(e *kb.Entry) []int {
	if e.PR == 0 {
		return e.Also
	}
	return append([]int{e.PR}, e.Also...)
}

// prCheck judges the PR numbers of one guide. An entry gets one finding at most for its own number.
type prCheck struct {
	*file
	cited    map[int][]*kb.Entry
	claims   map[*kb.Change]float64 // each change's likeness to the best text that cites it
	verdicts map[*kb.Entry]verdict  // empty without a sync
}

// verdict is what is kept of a comparison, which is as large as the release.
type verdict struct {
	own      float64
	mismatch bool
}

func (f *file) checkPRs() {
	p := prCheck{f, map[int][]*kb.Entry{}, map[*kb.Change]float64{}, map[*kb.Entry]verdict{}}
	entries := slices.DeleteFunc(slices.Clone(f.entries), (*kb.Entry).IsStub)
	for _, e := range entries {
		for _, pr := range citedPRs(e) {
			if !e.Skip || pr != e.PR {
				p.cited[pr] = append(p.cited[pr], e)
			}
		}
		if p.release.Source != nil {
			p.judge(e)
		}
	}
	slugs := map[string]*kb.Entry{}
	for _, e := range entries {
		switch {
		case e.PR != 0:
			p.checkNumber(e)
		case slugs[e.Slug] != nil:
			p.add(diag.Error, finding{
				line: e.Line, rule: ruleDuplicate, fix: "give one of them another id, or merge the two",
				message: fmt.Sprintf("the entry on line %d has the same id, %s", slugs[e.Slug].Line, e.Slug),
			})
		default:
			slugs[e.Slug] = e
			p.checkUnnumbered(e)
		}
	}
}

func (p prCheck) checkNumber(e *kb.Entry) {
	found := finding{entry: e, line: lineOf(e, "pr"), subject: e.Key()}
	switch other := p.betterClaim(e); {
	case other != nil:
		found.rule = ruleDuplicate
		found.message = fmt.Sprintf("#%d is also cited for the entry on line %d", e.PR, other.Line)
		found.fix = p.suggest(e, e.PR, "correct the number") + "; if both are about one PR, merge the two entries"
		if slices.ContainsFunc(languagesOf(e.Text), func(lang string) bool { _, both := other.Text[lang]; return both }) {
			found.message += ", and a page shows only one of the two texts"
			p.add(diag.Error, found)
		} else {
			p.warn(found)
		}
	case p.release.Source == nil:
	case !p.listed(e.PR):
		p.reportUnlisted(found, e.PR)
	case p.verdicts[e].mismatch:
		found.rule = ruleMismatch
		found.message = fmt.Sprintf("#%d seems to be about something else: %s", e.PR, excerpt(p.release.Change(e.Key()).Official.Text, 120))
		found.fix = p.suggest(e, e.PR, "correct the number, or name what changed as the official text does")
		p.warn(found)
	}
	// A further PR often has no entry of its own, so it is wrong only if it cannot exist.
	for _, pr := range e.Also {
		if p.release.Source != nil && !p.listed(pr) && p.impossible(pr) {
			p.reportUnlisted(finding{entry: e, line: lineOf(e, "also")}, pr)
		}
	}
}

// betterClaim returns another entry of the guide that has the same PR as its own and more right
// to it: the one more like the official text, or else the earlier one.
func (p prCheck) betterClaim(e *kb.Entry) *kb.Entry {
	var best *kb.Entry
	for _, other := range p.cited[e.PR] {
		if other.PR == e.PR && (best == nil || p.verdicts[other].own > p.verdicts[best].own) {
			best = other
		}
	}
	if best == e {
		return nil
	}
	return best
}

func (p prCheck) judge(e *kb.Entry) {
	comparison := p.compare(e)
	p.verdicts[e] = verdict{comparison.own(), comparison.aboutSomethingElse()}
	for _, pr := range citedPRs(e) {
		if c := p.release.Change(strconv.Itoa(pr)); c != nil && c.PR == pr && (!e.Skip || pr != e.PR) {
			p.claims[c] = max(p.claims[c], comparison.likeness[c])
		}
	}
}

func (p prCheck) compare(e *kb.Entry) comparison { return p.matcher(p.release).compare(e) }

func (p prCheck) claim(c *kb.Change) float64 { return p.claims[c] }

func (p prCheck) listed(pr int) bool {
	c := p.release.Change(strconv.Itoa(pr))
	return c != nil && c.Official != nil && (c.PR == pr || slices.Contains(c.Official.Also, pr))
}

// impossible reports whether a number is so far past every PR that upstream lists that it cannot exist yet.
func (p prCheck) impossible(pr int) bool {
	const leastHeadroom = 1000 // a young project doubles its numbers quickly
	highest := 0
	for c := range p.release.Project.Changes() {
		if c.Official != nil {
			highest = max(highest, c.PR)
		}
	}
	return highest > 0 && pr > highest+max(highest, leastHeadroom)
}

func (p prCheck) reportUnlisted(found finding, pr int) {
	found.rule = ruleNotInRelease
	found.message = fmt.Sprintf("#%d is not in the changelog of %s %s", pr, p.release.Project.Name, p.release.Version)
	found.fix = p.suggest(found.entry, pr, "correct the number")
	var elsewhere []string
	for _, c := range p.release.Project.ByPR(pr) {
		if c.Official != nil && c.Release != p.release {
			elsewhere = append(elsewhere, c.Release.Version.String())
		}
	}
	if len(elsewhere) > 0 {
		found.message += ", but in that of " + strings.Join(elsewhere, ", ")
		found.fix += "; or move the entry to the guide for " + elsewhere[0]
	}
	if p.impossible(pr) {
		found.message += ", and is far past the project's highest number"
		p.add(diag.Error, found)
	} else {
		p.warn(found)
	}
}

func (p prCheck) checkUnnumbered(e *kb.Entry) {
	if p.release.Source == nil || e.Skip || e.Change.Official != nil {
		return
	}
	// An id says that the author knows of no PR; only a close match is worth contradicting that.
	comparison := p.compare(e)
	if _, named := e.Lines["id"]; named && !slices.ContainsFunc(comparison.candidates(0, p.claim), func(c *kb.Change) bool {
		return comparison.likeness[c] >= alike
	}) {
		return
	}
	p.warn(finding{
		entry: e, line: e.Line, rule: ruleNoPR, message: "the entry has no PR number",
		fix: p.suggest(e, 0, "add pr:, or an id: if the change has no PR"),
	})
}

// suggest names the likeliest right PRs, or gives the fallback where there are none.
func (p prCheck) suggest(e *kb.Entry, written int, fallback string) string {
	var named []string
	for _, c := range p.compare(e).candidates(written, p.claim) {
		named = append(named, fmt.Sprintf("#%d %s", c.PR, excerpt(c.Official.Text, 60)))
	}
	if len(named) == 0 {
		return fallback
	}
	return "write the right number under pr:, likeliest first: " + strings.Join(named, ", ")
}

package format

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	reasonSuperseded = "entries of prereleases that their release repeats"
	reasonCopy       = "copies of a release that add nothing"
	reasonNeverOut   = "old prereleases whose release has no notes, which stay drafts"
	reasonOnlyProse  = "releases whose lists or tables were read as prose, so that they have no change"

	// maxReleasesInFile is a release a week for twenty years.
	maxReleasesInFile = 1000
)

// claim is a file, or a part of one, that says it is a release. A source may hold several for one release.
type claim struct {
	kb.OfficialRelease
	name       string // the heading, tag or path by which site.yaml can speak of it
	prerelease string
	preface    bool // it stands above the releases of a series, and does not say whether the first is out
	stated     bool // its number is given outright, so it is no mistake that another has it too
	proseList  bool // it has a list or a table that might have been entries
}

func (r *Result) claim(file File, name string, line int, v kb.Version) *claim {
	c := &claim{name: name, OfficialRelease: kb.OfficialRelease{Version: v, Source: file.Source, File: file.Name(), Line: line}}
	r.claims = append(r.claims, c)
	return c
}

func tooManyReleases() error {
	return fmt.Errorf("it holds more than the limit of %d releases", maxReleasesInFile)
}

// releaseOfFile starts the release that a file's path names. It returns nil for a prerelease, and if the path names none.
func (r *Result) releaseOfFile(file File) *kb.OfficialRelease {
	name, ok := lastVersion(file.Path)
	switch stated := file.Settings.NamedReleases.Of(file.Path); {
	case !stated.IsZero():
		c := r.claim(file, file.Path, 1, stated)
		c.stated = true
		return &c.OfficialRelease
	case !ok:
		r.loseFile(file)
		return nil
	case name.prerelease != "":
		r.leaveOutText(reasonPrerelease, path.Base(file.Path), string(file.Data))
		return nil
	}
	return &r.claim(file, file.Path, 1, name.Version).OfficialRelease
}

// SettleReleases makes one release of all that a source's files say of each. It returns the claims that cannot both be right.
func (r *Result) SettleReleases() (conflicts diag.List) {
	if conflicts = severalPackages(r.claims); conflicts != nil {
		return conflicts
	}
	var order []kb.Version
	var newest kb.Version
	byVersion := map[kb.Version][]*claim{}
	for _, c := range r.claims {
		v := c.Version.Unpadded()
		if c.isFinal() && v.Compare(newest) > 0 {
			newest = v
		}
		if byVersion[v] == nil {
			order = append(order, v)
		}
		byVersion[v] = append(byVersion[v], c)
	}
	for _, v := range order {
		conflicts = append(conflicts, r.settle(byVersion[v])...)
		if c := byVersion[v][0]; c.prerelease != "" && v.Compare(newest) < 0 && !slices.ContainsFunc(byVersion[v], (*claim).isFinal) {
			r.LeftOut = append(r.LeftOut, Omission{
				Reason: reasonNeverOut, What: c.prerelease, File: c.File, Line: c.Line,
				Fix: fmt.Sprintf("if it counts as a release, add release_of: {%q: %q} to the source", c.name, c.Version),
			})
		}
	}
	r.claims = nil
	return conflicts
}

func (c *claim) isFinal() bool { return !c.Draft && !c.preface }

func (c *claim) isEmpty() bool { return len(c.Entries)+len(c.Sections) == 0 }

// settle joins the claims of one release. The final one speaks first; the others add what it lacks.
func (r *Result) settle(claims []*claim) (conflicts diag.List) {
	claims = lists.Last(lists.Last(claims, func(c *claim) bool { return c.preface }), func(c *claim) bool { return !c.isFinal() })
	first := claims[0]
	release := first.OfficialRelease
	have := entriesIn(first)
	for _, c := range claims[1:] {
		if c.isFinal() && !c.agreesWith(first) {
			conflicts = append(conflicts, conflict(first, c))
			continue
		}
		r.merge(&release, have, c, first.isFinal())
	}
	switch empty := len(release.Entries)+len(release.Sections) == 0; {
	case empty && !first.isFinal():
		return conflicts
	case release.Entries == nil && slices.ContainsFunc(claims, func(c *claim) bool { return c.proseList }):
		r.LeftOut = append(r.LeftOut, Omission{
			Reason: reasonOnlyProse, What: releaseName(release.Version), File: release.File, Line: release.Line,
			Fix: `say what their heading means, like headings: {"Summary": changes} or {"Summary": prose}; for a table, ` + useEntries,
		})
	}
	release.Unnumbered = release.Version.IsZero()
	r.Releases = append(r.Releases, release)
	return conflicts
}

// entrySet holds entries by their PR and words, and by their PR alone.
type entrySet map[string]bool

func wordsKey(entry kb.Official) string {
	return strconv.Itoa(entry.PR) + " " + strings.Join(strings.Fields(entry.Text), " ")
}

func entriesIn(c *claim) entrySet {
	set := entrySet{}
	for _, entry := range c.Entries {
		set[wordsKey(entry)], set[strconv.Itoa(entry.PR)] = true, entry.PR != 0
	}
	return set
}

func (s entrySet) hasAll(c *claim) bool {
	return !slices.ContainsFunc(c.Entries, func(entry kb.Official) bool { return !s[wordsKey(entry)] })
}

// agreesWith reports whether two final claims can be one release: one repeats the other, or they were meant to be joined.
func (c *claim) agreesWith(other *claim) bool {
	sameDay := c.Date == "" || other.Date == "" || c.Date == other.Date
	if c.name == "" { // data that a program wrote, which no setting overrules
		return sameDay
	}
	return c.stated || other.stated || sameDay && (entriesIn(c).hasAll(other) || entriesIn(other).hasAll(c))
}

func (r *Result) merge(release *kb.OfficialRelease, have entrySet, c *claim, isOut bool) {
	superseded, before := isOut && c.Draft, len(release.Entries)+len(release.Sections)
	for _, entry := range c.Entries {
		switch repeated := have[wordsKey(entry)]; {
		case superseded && (repeated || have[strconv.Itoa(entry.PR)]):
			r.leaveOutText(reasonSuperseded, Excerpt(c.Version, entry.Text), entry.Text)
		case !repeated:
			have[wordsKey(entry)], release.Entries = true, append(release.Entries, entry)
		}
	}
	var sections []kb.OfficialSection
	for _, section := range c.Sections {
		if slices.Contains(release.Sections, section) {
			continue
		}
		if superseded {
			section.Prerelease = c.prerelease
		}
		sections = append(sections, section)
	}
	release.Sections = append(release.Sections, sections...)
	if !c.Draft && !release.Draft {
		release.Date = cmp.Or(release.Date, c.Date)
	}
	if c.isFinal() && !c.isEmpty() && before == len(release.Entries)+len(release.Sections) {
		r.leaveOut(reasonCopy, c.Version.String())
	}
}

func conflict(first, second *claim) diag.Diagnostic {
	d := diag.Diagnostic{
		File: second.File, Line: second.Line, Severity: diag.Error, Rule: "sync",
		Message: fmt.Sprintf("this and %s:%d both claim to be %s, and they differ", first.File, first.Line, second.Version),
		Suggestion: fmt.Sprintf("add release_of: {%q: VERSION} to the source, with the right number, or with %s to join the two; "+
			"if they are of two packages, make each a project", second.name, second.Version),
	}
	if second.name == "" {
		d.Suggestion = "give the release one date"
	}
	return d
}

// numberedFolder is one of a release, a major version or a year.
var numberedFolder = regexp.MustCompile(`\d\.[\dx]|/v?\d+/`)

// severalPackages refuses changelogs of one name in folders side by side, as a monorepo has them. Their numbers have nothing to do with each other.
func severalPackages(claims []*claim) diag.List {
	type spot struct {
		name  string
		depth int
	}
	seen := map[spot]*claim{}
	for _, c := range claims {
		if c.stated || c.name == "" || c.Version.IsZero() || numberedFolder.MatchString(c.File) {
			continue
		}
		at := spot{path.Base(c.File), strings.Count(c.File, "/")}
		if other := cmp.Or(seen[at], c); other.File != c.File {
			return diag.List{{
				File: c.File, Line: c.Line, Severity: diag.Error, Rule: "sync",
				Message:    "this and " + other.File + " look like the changelogs of two packages",
				Suggestion: "make each package a project, whose paths name only its own changelog; if they are of one, give each file a source of its own",
			}}
		}
		seen[at] = c
	}
	return nil
}

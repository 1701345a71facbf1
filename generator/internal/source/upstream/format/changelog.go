package format

import (
	"cmp"
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const reasonBadRelease = "releases whose number has more than three parts, or is zero"

// changelogTitles are the kinds of Keep a Changelog, of conventional commits and of what people write by hand.
var changelogTitles = []title{
	titled(`added|additions?|new|feat|enhancements?|improved|improvements?|minor changes|new (?:apis?|functionality)`, meaning{kind: kb.KindFeature}),
	titled(`fix(?:e[ds])?|(?:security|minor) fix(?:es)?|fixed (?:bugs|issues)|security|patch changes`, meaning{kind: kb.KindBug}),
	titled(`removed|removals?|major changes|deprecations? and removals?`, meaning{kind: kb.KindBreaking}),
	titled(`deprecated`, meaning{kind: kb.KindDeprecation}),
	titled(`cleanups?|chores?|refactor(?:ing|s)?|code refactoring|maintenance|internal`, meaning{kind: kb.KindCleanup}),
	titled(`changed?|perf(?:ormance)?(?: improvements)?|misc(?:ellaneous)?(?: chores)?|reverts?`, meaning{kind: kb.KindOther}),
	titled(`(?:notable )?changes(?: since .*)?|what.s changed|commits`, meaning{entries: true}),
	titled(`(?:new )?contributors|committers.*|thanks.*|credits|acknowledge?ments`, meaning{prose: kb.Information}),
}

var (
	// versionHeading is a number with, before it, a date and a few words at most. The first group is a name, if there is one.
	versionHeading = regexp.MustCompile(`(?i)^\W*(?:[\d/-]{8,10}\W+)?((?:[@\pL][\w@/.-]*:?[ @]){0,3}?)(?:version|release|ver\.?)?\W*v?` +
		`(\d+(?:\.\d+)+)(-?(?:alpha|beta|rc|pre|dev|next|canary|snapshot)[\w.-]*|[ab]\d+)?(?:$|[^\w.]|\.(?:$|\s))`)
	// leadsElsewhere is a word before a number that is not the release's own.
	leadsElsewhere = regexp.MustCompile(`(?i)\b(?:since|from|to|with|before|after|upgrad\w+|migrat\w+)\b`)
	notYetOut      = regexp.MustCompile(`(?i)\b(?:unreleased|not (?:yet )?released|tb[acd]|in (?:development|progress)|upcoming|pending)\b`)
	unnumbered     = regexp.MustCompile(`(?i)^\W*(?:unreleased|upcoming|next|head|main|master|in development)(?: (?:release|version|changes))?\W*(?:unreleased\W*)?$`)
	otherReleases  = regexp.MustCompile(`(?i)^\W*(?:older|previous|earlier|prior|past)\b`)
	// labelLine is a line that stands in for a heading: "**Bug fixes**" or "FEATURES:".
	labelLine = regexp.MustCompile(`^(?:(?:\*\*|__)[^*_\n]{2,40}(?:\*\*|__):?|\pL[\pL /&-]{1,40}:)$`)
)

// labelLevel is below any real heading.
const labelLevel = 7

// releaseTitle is what a heading says of a release.
type releaseTitle struct {
	number     string // empty for "Unreleased"
	named      bool   // words stand before the number
	prerelease bool
	draft      bool
	date       string
}

func releaseTitleOf(heading string) (releaseTitle, bool) {
	text := part{heading: block{text: diag.Shorten(heading, 500)}}.title()
	m := versionHeading.FindStringSubmatch(text)
	if m == nil || leadsElsewhere.MatchString(m[1]) {
		return releaseTitle{draft: true}, unnumbered.MatchString(text)
	}
	date := dateIn(strings.Replace(text, m[2], "", 1))
	return releaseTitle{number: m[2], named: m[1] != "", prerelease: m[3] != "", draft: date == "" && notYetOut.MatchString(text), date: date}, true
}

// readChangelog reads an ordinary Markdown changelog: one file with a heading for each release, or a file for one.
func readChangelog(file File, result *Result) error {
	front, body, err := parseFrontMatter(file)
	if err != nil {
		return err
	}
	blocks := labelsAsHeadings(outline(inlineReferences(body)))
	parts := splitReleases(blocks)
	own, ownFound := releaseOfWholeFile(file, front)
	if !slices.ContainsFunc(parts, func(p releasePart) bool { return p.isRelease }) {
		if !ownFound {
			return errors.New(`no heading, front matter or path names a release, as "## 1.2.0 - 2025-01-31" would`)
		}
		parts = []releasePart{{part{blocks: blocks}, own, true}}
	}
	final := map[kb.Version]bool{}
	for _, p := range parts {
		v, err := kb.ParseVersion(p.number)
		switch {
		case !p.isRelease:
			result.omitOutside(file, p.part)
			continue
		case p.number != "" && (err != nil || v.IsZero()):
			result.leaveOutText(reasonBadRelease, p.number, markdownOf(p.blocks))
			continue
		}
		release, err := result.release(file, v)
		if err != nil {
			return err
		}
		if !p.prerelease && !p.draft && p.number == own.number {
			p.date, p.draft = cmp.Or(p.date, own.date), own.draft
		}
		// A prerelease's entries belong to its release, which is a draft until it has a heading of its own.
		if !p.prerelease && !p.draft {
			release.Date, final[v] = cmp.Or(release.Date, p.date, dateLineIn(p.blocks)), true
		}
		release.Draft, release.Unnumbered = !final[v], v.IsZero()
		result.readReleaseBody(file, release, p.blocks)
	}
	result.Releases = slices.DeleteFunc(result.Releases, func(r kb.OfficialRelease) bool { return r.Draft && len(r.Entries)+len(r.Sections) == 0 })
	return nil
}

// dateLineIn reads a line such as "Released on 2025-01-31" that opens a release.
func dateLineIn(blocks []block) string {
	const longest = len("_Release date: 30th September, 2025._")
	if len(blocks) == 0 || blocks[0].isItem || len(blocks[0].text) > longest {
		return ""
	}
	return dateIn(strings.Trim(blocks[0].text, "_"))
}

// releaseOfWholeFile reads the release from the front matter, or else from the path.
func releaseOfWholeFile(file File, front node) (title releaseTitle, found bool) {
	name := strings.TrimSuffix(file.Path, path.Ext(file.Path))
	for _, text := range []string{front.get("version").text(), front.get("title").text(), versionInPath.FindString(name), path.Base(name)} {
		if title, found = releaseTitleOf(text); found {
			title.date = cmp.Or(title.date, dateIn(front.get("date").text()), dateIn(strings.Replace(name, title.number, "", 1)))
			title.draft = title.draft || front.get("draft").isTrue()
			return title, true
		}
	}
	return releaseTitle{}, false
}

// versionInPath is the last number of a path, and what follows it.
var versionInPath = regexp.MustCompile(`\d+(?:\.\d+)+(?:[^.]|\.\D|\.\d+$)*$`)

type releasePart struct {
	part
	releaseTitle
	isRelease bool
}

// splitReleases cuts a file at the headings of releases, and at those beside them that have a date and no number, or lead to older ones.
// A number after a name, as in "Go 1.22" or "Changelog 2.3", is a release only at the level where the file has them.
func splitReleases(blocks []block) (parts []releasePart) {
	level := 0
	for _, named := range []bool{false, true} {
		for _, b := range lists.Where(blocks, func(b block) bool { return b.level > 0 && b.level < labelLevel }) {
			if title, ok := releaseTitleOf(b.text); ok && title.number != "" && title.named == named && level == 0 {
				level = b.level
			}
		}
	}
	isRelease := func(heading block) bool {
		title, ok := releaseTitleOf(heading.text)
		return ok && heading.level > 0 && heading.level < labelLevel && (!title.named || heading.level == level)
	}
	for _, p := range splitAt(blocks, func(heading, current block) bool {
		return isRelease(heading) || heading.level <= current.level && (dateIn(heading.text) != "" || otherReleases.MatchString(heading.text))
	}) {
		title, _ := releaseTitleOf(p.heading.text)
		parts = append(parts, releasePart{p, title, isRelease(p.heading)})
	}
	return parts
}

func labelsAsHeadings(blocks []block) []block {
	for i, b := range blocks[:max(len(blocks)-1, 0)] {
		if b.level == 0 && !b.isItem && blocks[i+1].isItem && labelLine.MatchString(b.text) && (b.text[0] < 'A' || meaningOf(b.text, changelogTitles) != meaning{}) {
			blocks[i] = block{level: labelLevel, text: strings.Trim(b.text, "*_: ")}
		}
	}
	return blocks
}

func (r *Result) readReleaseBody(file File, release *kb.OfficialRelease, blocks []block) {
	reader := newItemReader(file)
	parts := subparts(blocks)
	// A list in the text that opens a release is part of that text, if the entries follow under headings.
	if len(parts) > 1 && parts[0].heading.level == 0 && !parts[0].blocks[0].isItem && !slices.ContainsFunc(parts[0].items(), reader.looksLikeEntry) &&
		slices.ContainsFunc(parts[1:], func(p part) bool { return p.items() != nil }) {
		r.addProse(release, parts[0], kb.Information)
		blocks = blocks[len(parts[0].blocks):]
	}
	walker{r, release, changelogTitles, reader.entries, func(part) bool { return true }}.walk(blocks, meaning{}, "")
}

var (
	referenceDefinition = regexp.MustCompile(`(?m)^ {0,3}\[([^\[\]\n]+)\]:[ \t]*<?([^\s>]+)>?[^\n]*$`)
	reference           = regexp.MustCompile(`\[([^\[\]\n]+)\](?:\[([^\[\]\n]*)\]|(\())?`)
)

// inlineReferences writes each link's address beside it, as an entry is shown without the file's definitions.
func inlineReferences(markdown string) string {
	addresses := map[string]string{}
	for _, m := range referenceDefinition.FindAllStringSubmatch(markdown, -1) {
		addresses[strings.ToLower(m[1])] = m[2]
	}
	if len(addresses) == 0 {
		return markdown
	}
	var text strings.Builder
	for line := range strings.Lines(referenceDefinition.ReplaceAllString(markdown, "")) {
		text.WriteString(reference.ReplaceAllStringFunc(line, func(link string) string {
			m := reference.FindStringSubmatch(link)
			if address := addresses[strings.ToLower(cmp.Or(m[2], m[1]))]; address != "" && m[3] == "" && len(address) < maxAddressBytes {
				return "[" + m[1] + "](" + address + ")"
			}
			return link
		}))
	}
	return text.String()
}

// maxAddressBytes keeps a file from growing without bound as its links are written out.
const maxAddressBytes = 500

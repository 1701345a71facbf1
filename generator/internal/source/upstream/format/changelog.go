package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	reasonMisfit   = "headings that name a release but do not fit the file's others or its path, left out with their text"
	reasonDoubtful = "headings that may be a release, and were read as a part of the one above"
	reasonZero     = "releases numbered 0.0"
)

// changelogTitles are the kinds of Keep a Changelog, of conventional commits and of what people write by hand.
var changelogTitles = []title{
	titled(`added|additions?|new|feat|enhancements?|improved|improvements?|minor changes|new (?:apis?|functionality)`, meaning{kind: kb.KindFeature}),
	titled(`fix(?:e[ds])?|(?:security|minor) fix(?:es)?|fixed (?:bugs|issues)|security|patch changes`, meaning{kind: kb.KindBug}),
	titled(`removed|removals?|major changes|deprecations? and removals?`, meaning{kind: kb.KindBreaking}),
	titled(`deprecated`, meaning{kind: kb.KindDeprecation}),
	titled(`cleanups?|chores?|refactor(?:ing|s)?|code refactoring|maintenance|internal`, meaning{kind: kb.KindCleanup}),
	titled(`changed?|perf(?:ormance)?(?: improvements)?|misc(?:ellaneous)?(?: chores)?|reverts?`, meaning{kind: kb.KindOther}),
	titled(`(?:notable |noteworthy |all )?change(?:s|log)(?: since .*)?|what.s changed|commits|release notes|details|merged pull requests|no, really.*`, meaning{entries: true}),
	titled(`(?:\w+ and )?dependenc(?:ies|(?:y|ies) (?:changes|updates|upgrades))(?: since .*)?|updated dependencies`, meaning{dependencies: true}),
	titled(`(?:[\w-]+ )?contributors.*|closed issues|committers.*|(?:special )?thank(?:s| you).*|credits|acknowledge?ments|brought to you by|authors`, meaning{prose: kb.Information, noChanges: true}),
	titled(`downloads?(?: for .*)?|(?:container |docker )?images?|(?:sha\d* )?checksums|(?:table of )?contents`, meaning{notInLists: true}),
	titled(`summary`, meaning{summary: true}),
}

// readChangelog reads an ordinary Markdown changelog: one file with a heading for each release, or a file for one.
func readChangelog(file File, result *Result) error {
	front, blocks, err := result.readMarkdown(file)
	if err != nil {
		return err
	}
	own, ownFound := releaseOfWholeFile(file, front)
	if v := file.Settings.NamedReleases.Of(file.Path); !v.IsZero() {
		own = releaseTitle{versionName: versionName{Version: v}, date: cmp.Or(own.date, dateIn(front.get("date").text()))}
		result.readRelease(file, releasePart{part: part{blocks: blocks}, releaseTitle: own, stated: true})
		return nil
	}
	parts, doubts := splitReleases(file, blocks, own.Version)
	releases := len(lists.Where(parts, func(p releasePart) bool { return p.isRelease }))
	switch {
	case releases > maxReleasesInFile:
		return tooManyReleases()
	case ownFound:
		parts[0].releaseTitle, parts[0].isRelease, parts[0].preface = own, true, len(parts) > 1
	case releases == 0:
		result.loseFile(file)
		return nil
	}
	for _, p := range parts {
		if ownFound && p.prerelease == "" && !p.draft && p.Compare(own.Version) == 0 {
			p.date, p.draft = cmp.Or(p.date, own.date), own.draft
		}
		result.readPart(file, p)
	}
	for _, b := range doubts {
		result.lose(reasonDoubtful, b.title, b.line, numberFix(b.title))
	}
	return nil
}

func (r *Result) readPart(file File, p releasePart) {
	switch {
	case p.heading.setting == config.MeansNothing:
		r.leaveOutText(reasonIgnored, p.heading.title, markdownOf(p.blocks))
	case !p.isRelease && !p.IsZero():
		r.loseText(reasonMisfit, p.heading.title, markdownOf(p.blocks), p.heading.line,
			fmt.Sprintf("add headings: {%q: release} to the source, or nothing or component in its place; a * stands for any text", p.heading.title))
	case !p.isRelease:
		r.omitOutside(file, p.part)
	case p.IsZero() && !p.draft:
		r.loseText(reasonZero, p.heading.title, markdownOf(p.blocks), p.heading.line, numberFix(p.heading.title))
	default:
		for _, v := range append([]kb.Version{p.Version}, p.also...) {
			p.Version = v
			r.readRelease(file, p)
		}
	}
}

func numberFix(heading string) string {
	return fmt.Sprintf("add release_of: {%q: VERSION} to the source, or headings: {%[1]q: component}, or prose or nothing in its place", heading)
}

// readRelease reads the text of one release. A prerelease is a draft of its release.
func (r *Result) readRelease(file File, p releasePart) {
	c := r.claim(file, cmp.Or(p.heading.title, file.Path), max(p.heading.line, 1), p.Version)
	c.prerelease, c.preface, c.stated, c.Draft = p.prerelease, p.preface, p.stated, p.draft || p.prerelease != ""
	blocks := r.withoutPointers(c.Version, r.withoutIgnored(p.blocks))
	if !c.Draft {
		c.Date = cmp.Or(p.date, dateLineIn(blocks))
	}
	reader := newItemReader(file)
	// A release without a list may tell of its one change in a paragraph.
	if !slices.ContainsFunc(blocks, func(b block) bool { return b.isItem }) {
		for i, b := range blocks {
			blocks[i].isItem = b.level == 0 && reader.endsInCredit(b.text)
		}
	}
	w := walker{r, &c.OfficialRelease, changelogTitles, reader.entries, func(part) bool { return true }, true}
	if p.preface {
		w.isEntryList = func(p part) bool { return slices.ContainsFunc(p.items(), reader.looksLikeEntry) }
	}
	parts := subparts(blocks)
	// A list in the text that opens a release is part of that text, if the entries follow under headings.
	if len(parts) > 1 && parts[0].heading.level == 0 && !parts[0].blocks[0].isItem && !slices.ContainsFunc(parts[0].items(), reader.looksLikeEntry) &&
		slices.ContainsFunc(parts[1:], w.listsEntries) {
		r.addProse(w.release, parts[0], kb.Information)
		blocks = blocks[len(parts[0].blocks):]
	}
	w.walk(blocks, meaning{}, place{})
	w.addHighlightedChanges(blocks)
	c.proseList = !p.preface && w.hasListInProse(blocks)
}

var dateLine = regexp.MustCompile(`(?i)^\W*(?:(?:released?|published|date|on|was|this|version|リリース日?|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\W*)*$`)

// dateLineIn reads a line such as "Released on 2025-01-31" that opens a release. A date in a sentence may be any other day's.
func dateLineIn(blocks []block) string {
	const longest = 80
	for _, b := range blocks[:min(len(blocks), 2)] {
		line, _, _ := strings.Cut(strings.ReplaceAll(b.text, "_", " "), "\n")
		if len(line) <= longest && dateIn(line) != "" && dateLine.MatchString(withoutDates(line)) {
			return dateIn(line)
		}
	}
	return ""
}

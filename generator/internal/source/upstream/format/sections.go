package format

import (
	"cmp"
	"path"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

const (
	reasonOutside   = "text outside any release"
	reasonStrayList = "lists outside any release"
	reasonPointer   = "lines that only lead to something else"
)

// onlyALink is a line such as the one that opens each release of some changelogs.
var onlyALink = regexp.MustCompile(`^\[[^\[\]]*\]\(\S*\)$`)

// breakingNotice is a line that marks a theme as one that an upgrade has to mind.
var breakingNotice = regexp.MustCompile(`(?im)^[^\pL\n]*(?:breaking changes?|action required)[^\pL\n]*(?:$|:)`)

// addProse keeps a part as sections: one for its own text, and one for each of its headings.
func (r *Result) addProse(release *kb.OfficialRelease, p part, of kb.SectionType) {
	inner := subparts(p.blocks)
	if of == kb.Security { // an advisory's own headings can be at its level
		inner = splitAt(p.blocks, func(heading, _ block) bool { return cveInText.MatchString(heading.text) })
	}
	if cveInText.MatchString(p.heading.text) {
		inner = []part{{blocks: p.blocks}}
	}
	if len(inner) > 1 && inner[0].heading.level == 0 && len(inner[0].blocks) == 1 && strings.HasSuffix(inner[0].blocks[0].text, ":") {
		r.omit(reasonPointer, release.Version, inner[0].blocks)
		inner = inner[1:]
	}
	for _, sub := range inner {
		title := cmp.Or(sub.heading.title, p.heading.title)
		// A heading with nothing under it can say all that there is to say.
		r.addSection(release, kb.OfficialSection{Type: of, Title: title, Text: cmp.Or(markdownOf(sub.blocks), sub.heading.text)})
	}
}

func (r *Result) addSection(release *kb.OfficialRelease, section kb.OfficialSection) {
	if r.oversized(release, section.Text, release.Line) {
		return
	}
	if section.Text = cleanSection(section.Text); section.Text == "" {
		return
	}
	if section.Title == "" && onlyALink.MatchString(section.Text) {
		r.leaveOutText(reasonPointer, Excerpt(release.Version, section.Text), section.Text)
		return
	}
	if (section.Type == kb.Themes || section.Type == kb.Information) && breakingNotice.MatchString(section.Text) {
		section.Type = kb.Warning
	}
	if n := len(release.Sections); n > 0 && release.Sections[n-1].Title == section.Title && release.Sections[n-1].Type == section.Type {
		release.Sections[n-1].Text += "\n\n" + section.Text
		return
	}
	release.Sections = append(release.Sections, section)
	if advisory, ok := advisoryIn(section, release); ok {
		r.Advisories = append(r.Advisories, advisory)
	}
}

// omit reports each item of some blocks, and what else they hold as one.
func (r *Result) omit(reason string, v kb.Version, blocks []block) {
	var rest []block
	for _, b := range blocks {
		if b.isItem {
			r.leaveOutText(reason, Excerpt(v, b.text), b.text)
		} else if b.level == 0 {
			rest = append(rest, b)
		}
	}
	if rest != nil {
		r.leaveOutText(reason, Excerpt(v, rest[0].text), markdownOf(rest))
	}
}

// omitOutside reports a stretch of a file that belongs to no release. A preface or a table of contents is no loss, but a list may be.
func (r *Result) omitOutside(file File, p part) {
	blocks, above := r.withoutIgnored(p.blocks), p.heading
	for _, b := range blocks {
		if b.level > 0 && above.level == 0 {
			above = b
		}
		if b.isItem && !isPointer(b) && !onlyLinks.MatchString(b.text) {
			fix := useEntries
			if above.level > 0 {
				fix = numberFix(above.title)
			}
			r.loseText(reasonStrayList, startOf(cmp.Or(above.title, b.text)), markdownOf(blocks), cmp.Or(above.line, b.line), fix)
			return
		}
	}
	if blocks != nil {
		r.leaveOutText(reasonOutside, path.Base(file.Path)+" "+startOf(cmp.Or(p.heading.text, blocks[0].text)), markdownOf(blocks))
	}
}

// onlyLinks is an item that leads to another changelog.
var onlyLinks = regexp.MustCompile(`^\[[^\[\]]*\]\([^()\s]*(?:\.md|/)(?:#[^()\s]*)?\)$`)

package article

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// note is a pencil note that may still grow.
type note struct {
	lines []line
	aside int
	// underAnother is set below an entry whose text is not by the guide's authors. Export signs all notes there.
	underAnother bool
}

// outline walks an article's blocks and gives each a place.
type outline struct {
	*importer
	part      part
	level     int // of the heading that opened the part
	component string
	unused    []line  // the component's heading, until an entry takes its name
	last      *entry  // the part's latest entry
	open      *note   // the note that following text continues
	waiting   []block // the headings that nothing has followed yet

	intro        []line
	impressions  []*note
	sectionNotes map[kb.Section][]*note
}

var (
	nothingPattern = regexp.MustCompile(`(?i)^(?:(?:今回|本?リリース|では?|には?|は|、|特に|(?:関連|該当)(?:する)?|項目|変更|もの|内容)*(?:なし|無し|ありません(?:でした)?)|` +
		`none|n/a|nothing(?: here| to report)?|no (?:related |relevant )?(?:changes|items|entries))(?: in this release)?[。.]?$`)
	legendPattern = regexp.MustCompile(`^\s*(?:マーク)?[がの](?:つ|付)いた|^\s*は.*(?:補足|コメント|メモ)です`)
)

func (im *importer) outline(blocks []block) {
	o, blocks := im.startOutline(blocks)
	holdsEntries, sectioned := o.survey(blocks)
	for i, b := range blocks {
		head, children := b.split()
		switch {
		case b.kind == heading && b.lines[0].facts.is(ofHeading):
			o.passHeading(b)
		case i+1 < len(blocks) && o.onlyGroups(b, blocks[i+1]):
			o.enter(partChanges, b.level)
			im.passOver("a heading that only groups sections", head...)
		case b.kind == heading && o.takeHeading(b, holdsEntries[i], sectioned):
			im.recordHeading(b)
		case b.kind != code && len(children) == 0 && o.part != partIntro && o.open == nil && !o.exported && nothingPattern.MatchString(yamlfile.Fold(join(head))):
			im.passOver("the mark of an empty section", head...)
		case b.kind == paragraph && len(b.lines) == 1 && rulePattern.MatchString(b.lines[0].text) && o.part.holdsChanges():
			o.open = nil
		case o.part.holdsChanges():
			o.placeAmongChanges(b)
		case b.lines[0].facts.isEntry() || !sectioned && !im.exported && o.part != partReferences && o.isCited(b):
			o.enter(partChanges, 0)
			o.placeAmongChanges(b)
		case o.part == partIntro:
			o.addToIntro(b)
		case o.part == partReferences && b.kind != code:
			o.addReference(b, 0)
		case b.kind == paragraph && b.isPencil():
			o.impressions = append(o.impressions, o.startNote(b))
		default:
			o.addToImpressions(b)
		}
		o.anchor(b)
	}
	o.finish()
}

// passHeading takes a heading that export made from a group or a feature. What follows belongs to no entry above it.
func (o *outline) passHeading(b block) {
	o.recordGenerated(b.lines[0])
	if o.last, o.open = nil, nil; b.level == 2 {
		o.enter(partChanges, b.level)
	}
}

func (im *importer) startOutline(blocks []block) (*outline, []block) {
	o := &outline{importer: im, part: partIntro, sectionNotes: map[kb.Section][]*note{}}
	if len(blocks) > 0 && o.isTitle(blocks[0]) {
		im.passOver("the title, as the site gives each guide its own", blocks[0].lines...)
		blocks = blocks[1:]
	}
	return o, blocks
}

// survey finds the headings that have an entry under them before any known heading,
// and whether the article names a section of changes at all.
func (o *outline) survey(blocks []block) (holdsEntries []bool, sectioned bool) {
	const deepest = 6
	holdsEntries = make([]bool, len(blocks))
	reach := 0 // a heading of this level or above would hold the next entry
	for i, b := range slices.Backward(blocks) {
		p, _ := o.headings.find(b.title)
		holdsEntries[i] = b.kind == heading && b.level <= reach
		switch {
		case b.level > 2 && b.lines[0].facts.is(ofHeading):
		case o.isCited(b):
			reach = deepest
		case p != "":
			reach, sectioned = 0, sectioned || p.holdsChanges()
		case b.kind == heading:
			reach = min(reach, b.level-1)
		}
	}
	return holdsEntries, sectioned
}

func (o *outline) isTitle(b block) bool {
	text := yamlfile.Fold(join(b.lines))
	if p, _ := o.headings.find(b.title); p != "" || len(b.lines) > 1 || o.isCited(b) || o.exported || o.titled && b.kind != heading {
		return false
	}
	return strings.Contains(text, o.Version.String()) && (b.kind == heading || b.kind == paragraph && !sentenceSign.MatchString(text))
}

// onlyGroups reports whether b is an unknown heading with a section of changes right under it.
func (o *outline) onlyGroups(b, next block) bool {
	if b.kind != heading || next.level <= b.level || o.exported || o.isCited(b) {
		return false
	}
	own, _ := o.headings.find(b.title)
	under, _ := o.headings.find(next.title)
	return own == "" && under.isSection() && !componentName.MatchString(b.title)
}

func (o *outline) isCited(b block) bool {
	head, children := b.split()
	if b.kind == code || b.isPencil() {
		return false
	}
	return b.lines[0].facts.isEntry() || o.cites(join(head)) ||
		b.kind == heading && len(o.citation(b.title, unbracketed, opening).prs) > 0 ||
		b.kind == item && (len(o.citation(head[0].text, closing, unbracketed).prs) > 0 || o.citingParagraph(children) >= 0)
}

func (o *outline) enter(p part, level int) {
	o.part, o.level = p, level
	o.endComponent()
}

func (o *outline) endComponent() {
	o.leaveOut("a heading with no entry of its own", o.unused...)
	o.component, o.unused, o.last, o.open = "", nil, nil, nil
}

// takeHeading reports whether the heading shapes the guide; any other is text like the rest.
func (o *outline) takeHeading(b block, holdsEntries, sectioned bool) bool {
	p, whole := o.headings.find(b.title)
	within := o.level > 0 && b.level > o.level
	name := yamlfile.Fold(strings.Trim(emojiCode.ReplaceAllString(b.title, ""), "`* "))
	switch {
	case o.isCited(b), o.exported && (b.level != 2 || b.lines[0].facts != nil):
		return false
	case p != "" && (!within || holdsEntries && p.holdsChanges() || o.part == partChanges || !o.part.holdsChanges() && p.holdsChanges()):
		o.enter(p, b.level)
		if !whole || strings.ContainsAny(yamlfile.Fold(b.title), "0123456789") {
			o.leaveOut("a heading, read as "+string(p), b.lines[0].with(b.title))
		}
	case holdsEntries && (o.part.holdsChanges() || !within || !sectioned):
		if !within || !o.part.holdsChanges() {
			o.enter(partChanges, b.level)
		}
		o.endComponent()
		if componentName.MatchString(name) {
			o.component, o.unused = name, []line{b.lines[0].with(b.title)}
		} else {
			o.leaveOut("a heading that names no kind of change and no component", b.lines[0].with(b.title))
		}
	case !within && (o.part.holdsChanges() || o.part == partReferences):
		o.enter(partImpressions, b.level)
		o.guess(b.lines[0], "kept this part among the overall notes")
		return false
	default:
		return false
	}
	return true
}

func (o *outline) addToIntro(b block) {
	if first := b.lines[0].text; b.kind == paragraph && len(b.lines) == 1 && b.isPencil() && !o.exported &&
		legendPattern.MatchString(first[len(pencilPattern.FindString(first)):]) {
		o.passOver("the key to the pencil mark, as the site has its own", b.lines...)
		return
	}
	b.spaced = b.spaced || b.kind == paragraph && !o.exported && len(o.intro) > 0 && isItem(o.intro[len(o.intro)-1])
	o.intro = b.appendTo(o.intro)
}

func (o *outline) addToImpressions(b block) {
	if o.open == nil {
		o.open = &note{}
		o.impressions = append(o.impressions, o.open)
	}
	o.open.lines = b.appendTo(o.open.lines)
}

func (o *outline) startNote(b block) *note {
	o.open = &note{lines: b.content(), aside: b.lines[0].aside}
	return o.open
}

func (o *outline) placeAmongChanges(b block) {
	aside := b.lines[0].aside
	switch {
	case o.isCited(b) && (b.kind != paragraph || aside == 0), b.kind == item && aside == 0 && !b.isPencil() && !o.continuesNote(b):
		o.last, o.open, o.unused = o.readEntry(b, place{o.part, o.component}, 0), nil, nil
	case o.open != nil && !b.isPencil() && (aside == o.open.aside || b.kind == code):
		o.open.lines = b.appendTo(o.open.lines)
	default:
		n := o.startNote(b)
		if b.kind == item && !b.isPencil() {
			n.lines = b.appendTo(nil)
		}
		where := "the entry above"
		switch {
		case o.last != nil:
			o.last.notes = append(o.last.notes, n)
		case o.part.isSection():
			where = "the section"
			o.sectionNotes[kb.Section(o.part)] = append(o.sectionNotes[kb.Section(o.part)], n)
		default:
			where = wholeGuide
			o.impressions = append(o.impressions, n)
		}
		if !b.isPencil() {
			o.guess(b.lines[0], "kept text without a pencil mark as a note on %s", where)
		}
	}
}

// continuesNote reports whether an item without a PR belongs to a list that the open note announced.
func (o *outline) continuesNote(b block) bool {
	if o.open == nil {
		return false
	}
	head, _ := b.split()
	last := o.open.lines[len(o.open.lines)-1]
	announced := strings.HasSuffix(yamlfile.Fold(last.text), ":") || isItem(last) && last.indent() == 0 && !b.spaced
	return announced && len(o.citation(join(head), entryForms...).prs) == 0
}

func (o *outline) finish() {
	o.endComponent()
	if len(o.intro) == 0 {
		o.intro = []line{{}}
	}
	text, mark, origin := o.cutModelMark(o.intro[0].text)
	o.record(roleMark, "the mark on "+introPlace, mark, o.intro[0])
	o.intro[0].text, o.guide.Origin = text, origin
	if rest, by, date := cutSignature(o.intro[0].text); by != nil && date == "" {
		o.intro[0].text, o.guide.Intro.Credit = rest, content.Credit{By: content.Signed(by...).By, Origin: o.guide.Origin}
	}
	o.guide.Intro.Text = o.prose(o.intro[0].facts.language(o.Lang), o.intro)
	o.recordPassage(roleText, introPlace, o.guide.Intro.Text, o.guide.Intro.Writers())
	o.guide.Notes = o.finishNotes(o.impressions, o.guide.Credit, wholeGuide)
	for section, notes := range o.sectionNotes {
		if finished := o.finishNotes(notes, o.guide.Credit, sectionName(section)); finished != nil {
			if o.guide.SectionNotes == nil {
				o.guide.SectionNotes = map[kb.Section][]content.Note{}
			}
			o.guide.SectionNotes[section] = finished
		}
	}
}

package article

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// entries returns the guide's own, and one for each further change of the SIG that is urgent or that somebody has written on.
// others counts the rest of its changes.
func (x *exporter) entries() (entries []*kb.Entry, others int) {
	entries = lists.Where(x.guide.Entries, func(e *kb.Entry) bool { return !e.Skip && !e.IsStub() })
	for _, c := range x.guide.Release.OwnChanges(x.guide.SIG) {
		switch {
		case c.IsCoveredBy(x.guide.SIG):
		case c.Urgent || len(c.Notes)+len(c.Wordings) > 0:
			entries = append(entries, extraEntry(c))
		default:
			others++
		}
	}
	return entries, others
}

// extraEntry stands for a change that the guide does not cover.
func extraEntry(c *kb.Change) *kb.Entry { return &kb.Entry{PR: c.PR, Slug: c.Slug, Change: c} }

// cautions are the lines below a text that say what the page says of it. c is nil unless the text is a change's.
func (x *exporter) cautions(t kb.Text, c *kb.Change) (lines string) {
	add := func(holds bool, text string) {
		if holds {
			lines += "\n- ⚠️ " + text + " " + facts{Of: ofMark}.comment()
		}
	}
	for _, revert := range cmp.Or(c, &kb.Change{}).RevertedBy {
		add(true, x.strings.Get("article_reverted", "by", link(revert.Release.Version.String()+" "+kb.KeyName(revert.Key()), revert.Release.Project.PRURL(revert.PR))))
	}
	add(t.Outdated, x.strings.Get("outdated"))
	add(t.Behind, x.strings.Get("behind"))
	add(t.Lang != "" && t.Lang != x.lang, x.strings.Get("article_untranslated"))
	return lines
}

// nested makes a list to follow the text of an item.
func nested(items []string) (list string) {
	for _, item := range items {
		list += "\n" + bullet(item)
	}
	return list
}

// wording returns the text that leads an entry, and whether it is the entry's own.
// As on the page, a wording in the reader's language leads, whoever's it is.
func (x *exporter) wording(e *kb.Entry) (text kb.Text, own bool) {
	passage, in, own := e.Text.In(x.lang, x.Languages)
	lead, _ := e.Change.Lead(x.lang, e.Guide, x.Languages)
	if own && (lead.IsOfficial() || lead.Guide == e.Guide || lead.Lang != x.lang) {
		return kb.Text{Passage: passage, Lang: in, Release: e.Change.Release, Outdated: e.Change.IsOutdated(passage)}, true
	}
	return lead, false
}

// leadOf returns the first text that the article has of a change.
func (x *exporter) leadOf(c *kb.Change) kb.Text {
	own := lists.Where(c.Entries, func(e *kb.Entry) bool { return e.Guide == x.guide })
	text, _ := x.wording(append(own, extraEntry(c))[0])
	return text
}

// borrowedMarks credits a text in full, as it may not be by the guide's writers.
func (x *exporter) borrowedMarks(t kb.Text) string {
	if t.Lang != "" && t.IsOfficial() {
		return "**" + x.strings.Get("official") + "**:"
	}
	return x.marks("", t.Passage, signatureOf(t.By, ""))
}

// signatureIfOther names a person who is not the guide's writer.
func (x *exporter) signatureIfOther(p kb.Passage) string {
	if p.Origin == kb.Model || slices.Equal(p.By, x.guide.By) {
		return ""
	}
	return signatureOf(p.By, "")
}

func (x *exporter) entry(e *kb.Entry, said above) string {
	return x.entryWith(e, said, nested(slices.Concat(x.factItems(e.Change), x.linkItems(e.Change, said)))+x.metricsOf(e.Change))
}

// entryWith puts some details between an entry's text and its notes.
func (x *exporter) entryWith(e *kb.Entry, said above, details string) string {
	f := facts{
		Of: ofEntry, PR: e.PR, ID: content.Slug(e.Slug), Kinds: e.Kinds, Author: content.Handle(e.Author), Component: e.Component,
		Urgent: e.Urgent, Audience: e.Audience, Reverts: e.Reverts, Ignore: e.Ignore, Extra: e.Guide == nil, Title: hide(e.Title), Details: detailItems(e),
		Symptoms: e.Symptoms, Detect: hideDetectors(e.Detect),
	}
	lead, own := x.wording(e)
	marks := ""
	if own {
		x.sources[textPlace(e.Key())] = append(x.sources[textPlace(e.Key())], e.Text)
		f.BasedOn = content.Hash(lead.BasedOn)
		if lead.Lang != x.lang {
			f.Lang = lead.Lang
		}
		if !slices.Equal(lead.By, x.guide.By) {
			f.By = content.Handles(lead.By)
		}
		marks = x.marks("", lead.Passage, x.signatureIfOther(lead.Passage))
	} else {
		marks, f.Borrowed = x.borrowedMarks(lead), lead.Lang != ""
	}
	text := x.marked(marks, lead.Passage, f.comment())
	if cited := x.citation(e); cited != "" {
		head := blocksOf(splitLines(text))[0].lines
		end := len(join(head))
		if len(head) == 1 {
			end = strings.Index(text, f.comment())
			text = text[:end] + cited + " " + text[end:]
		} else {
			text = text[:end] + " " + cited + text[end:]
		}
	}
	if said.titleOf != e.Change {
		text = x.titleBefore(e.Change, lead) + text
	}
	text += x.cautions(lead, e.Change) + details
	for _, n := range e.Notes {
		text += "\n" + bullet(x.note(n, kb.KeyName(e.Key()), f.By != nil))
	}
	for _, n := range lists.Where(e.Change.Notes, func(n *kb.Note) bool { return x.guide.SIG != "" && n.Guide != x.guide }) {
		text += "\n" + bullet(x.note(n, kb.KeyName(e.Key()), true))
	}
	return text
}

func (x *exporter) citation(e *kb.Entry) string {
	if e.PR == 0 {
		return ""
	}
	project := x.guide.Release.Project
	var parts []string
	for _, pr := range append([]int{e.PR}, e.Also...) {
		parts = append(parts, link(fmt.Sprint("#", pr), project.PRURL(pr)))
	}
	// In code, because a bare @name would notify whoever has that name on the platform.
	if author := "`@" + e.Change.Author + "`"; tokenPattern.FindString(author) == author {
		parts = append(parts, author)
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// note signs a note unless its authors are the guide's and nobody else's name stands above it.
func (x *exporter) note(n *kb.Note, subject string, underAnother bool) string {
	passage, in, _ := n.Text.In(x.lang, x.Languages)
	var by []string
	if underAnother || !slices.Equal(passage.By, x.guide.By) {
		by = passage.By
	}
	comment := x.languageComment(in)
	if n.NoteFile != nil || n.Guide != nil && n.Guide != x.guide {
		comment = facts{Of: ofText, Borrowed: true}.comment()
	} else {
		x.sources[notePlace(subject)] = append(x.sources[notePlace(subject)], n.Text)
	}
	return x.marked(x.marks(pencilMark, passage, signatureOf(by, n.Date)), passage, comment) + x.cautions(kb.Text{Passage: passage, Lang: in}, nil)
}

func (x *exporter) marks(pencil string, p kb.Passage, signature string) string {
	if p.Origin == kb.Model {
		pencil, x.byModel = pencil+modelMark, true
	}
	checked := ""
	if len(p.ReviewedBy) > 0 {
		checked, x.checked = "("+checkedMark+" "+x.strings.Get("checked_by", "by", strings.Trim(signatureOf(p.ReviewedBy, ""), "()"))+")", true
	}
	return spaced(pencil, checked, signature)
}

func spaced(words ...string) string { return strings.Join(lists.Where(words, isSet), " ") }

// ownLine tags a line that import is to leave out.
func ownLine(text string) string { return text + " " + facts{Of: ofLine}.comment() }

func (x *exporter) languageComment(in string) string {
	if in == x.lang {
		return ""
	}
	return facts{Of: ofText, Lang: in}.comment()
}

// unlisted tags the headings of a passage outside any list that would pass for the article's own.
func unlisted(markdown string) string {
	lines := splitLines(markdown)
	markCode(lines)
	for i, l := range lines {
		if m := headingPattern.FindStringSubmatch(l.text); m != nil && !l.code && len([]rune(m[1])) == 2 {
			lines[i].text += " " + facts{Of: ofText}.comment()
		}
	}
	return join(lines)
}

var startsBlock = regexp.MustCompile("^(?:[>|]|    |\t|```|~~~|:::|<details)")

// marked puts marks before a passage and a comment at the end of its first line. Both get
// a line of their own where the passage starts with something other than a paragraph.
func (x *exporter) marked(marks string, p kb.Passage, comment string) string {
	text := x.forPlatform(p)
	first, rest, more := strings.Cut(text, "\n")
	if marks+comment == "" {
		return text
	}
	if first != "" && (interrupts(line{text: first}) || startsBlock.MatchString(first)) {
		first, rest, more = "", "\n"+text, true
	}
	words := strings.TrimRight(first, " \\")
	first = spaced(marks, words, comment) + first[len(words):]
	if more {
		return first + "\n" + rest
	}
	return first
}

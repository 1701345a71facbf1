package article

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// place is where in the article an entry stands.
type place struct {
	part      part
	component string
}

// entry is a change as the article has it.
type entry struct {
	content.Change
	place
	first    line
	text     []line
	original []line // upstream's words, where the article quotes them
	notes    []*note
	cited    string // the citation, as it was typed
	mark     string // the 🤖, checkers or signature that its text starts with
	letters  string // of both texts, set by merge
}

// entryForms are the ways in which an item that is known to be an entry may name its PR.
var entryForms = []*regexp.Regexp{closing, unbracketed, midway, opening}

// readEntry reads an entry with all that is nested under it, and returns it.
func (im *importer) readEntry(b block, at place, depth int) *entry {
	head, children := b.split()
	head[0] = im.cutTitle(head[0])
	e := &entry{place: at, first: head[0]}
	im.entries = append(im.entries, e)

	cited := im.entryCitation(join(head), e.first.facts)
	if i := im.citingParagraph(children); len(cited.prs) == 0 && i >= 0 && !e.first.facts.isEntry() {
		later := im.citation(join(children[i].lines), closing)
		children[i].lines = []line{children[i].lines[0].with(later.rest)}
		later.rest = cited.rest
		cited = later
	}
	if len(cited.prs) > 0 {
		e.PR, e.Also, e.Author = cited.prs[0], cited.prs[1:], cited.author
	}
	if cited.conflict != "" {
		im.leaveOut("the number in a link's text, as its address names another PR", e.first.with(cited.conflict))
	}
	for _, text := range cited.leftOut {
		im.passOver("labels that a guide takes from the official changelog", e.first.with(text))
	}
	e.cited = cited.typed
	cited.rest = im.cutMarks(e, cited.rest)
	e.text = []line{e.first.with(cited.rest)}
	if !e.first.facts.isEntry() && im.isUpstreams(e, cited.rest) {
		e.original, e.text = e.text, nil
	}
	im.readChildren(e, children, depth)
	return e
}

// cutMarks takes the credit off the start of an entry's text. Export signs a person's text where its comment names the writers.
func (im *importer) cutMarks(e *entry, text string) (rest string) {
	rest, e.mark, e.Origin = im.cutModelMark(text)
	if f := e.first.facts; f.isEntry() && f.By != nil && e.mark == "" {
		if unsigned, by, date := cutSignature(rest); by != nil && date == "" {
			rest, e.mark = unsigned, strings.TrimSpace(signature.FindString(rest))
		}
	}
	return rest
}

// entryCitation finds an exported entry's citation even if somebody has typed on after it, or removed it.
func (im *importer) entryCitation(text string, f *facts) citation {
	switch {
	case !f.isEntry():
		return im.citation(text, entryForms...)
	case f.ID != "":
		return citation{rest: text}
	}
	last := im.citation(text, lastBrackets)
	if f.PR == 0 || slices.Contains(last.prs, content.PR(f.PR)) {
		return last
	}
	own := regexp.MustCompile(`[ \t]*(\((?:\[#` + strconv.Itoa(f.PR) + `\]\([^\s()]+\)|#` + strconv.Itoa(f.PR) + `)(?:, ` + token + `)*\))()()`)
	if cited := im.citation(text, own, lastBrackets); len(cited.prs) > 0 {
		return cited
	}
	return citation{prs: []content.PR{content.PR(f.PR)}, rest: text}
}

// citingParagraph finds the paragraph of an entry's own text that ends with its number, or returns -1.
func (im *importer) citingParagraph(children []block) int {
	i := slices.IndexFunc(children, func(b block) bool { return b.isPencil() || b.kind == paragraph && im.cites(join(b.lines)) })
	if i >= 0 && children[i].isPencil() {
		return -1
	}
	return i
}

func (im *importer) readChildren(e *entry, children []block, depth int) {
	var open *note
	for _, child := range children {
		head, nested := child.split()
		switch translation := len(e.text) == 0 && !isLatin(join(head)); {
		case child.isPencil() || child.lines[0].remark:
			open = &note{lines: child.content()}
			e.notes = append(e.notes, open)
			if child.kind == item {
				open = nil
			}
		case open != nil:
			open.lines = child.appendTo(open.lines)
		case child.kind == item && readDetail(child, &e.Change):
		case translation && child.kind != code && depth < maxDepth && !im.citesAnother(e, head):
			e.text = []line{head[0].with(im.citation(join(head), closing).rest)}
			im.readChildren(e, nested, depth+1)
		case len(e.text) == 0:
			e.original = im.keep(e, e.original, child, depth)
		default:
			e.text = im.keep(e, e.text, child, depth)
		}
	}
}

func (im *importer) citesAnother(e *entry, head []line) bool {
	cited := im.citation(join(head), closing)
	return len(cited.prs) > 0 && (len(cited.prs) > 1 || cited.prs[0] != e.PR || len(cited.leftOut) > 0 || cited.author != "" && cited.author != e.Author)
}

// keep adds a nested block to a passage, less the notes and entries inside it.
func (im *importer) keep(e *entry, passage []line, b block, depth int) []line {
	if b.kind != item || depth >= maxDepth || e.first.facts.isEntry() {
		return b.appendTo(passage)
	}
	head, children := b.split()
	if im.citesAnother(e, head) {
		im.guess(head[0], "made this an entry of its own: it is nested under another, but cites a PR")
		im.readEntry(b, e.place, depth+1)
		return passage
	}
	for _, child := range children {
		if child.isPencil() {
			e.notes = append(e.notes, &note{lines: child.content()})
		} else {
			head = im.keep(e, head, child, depth+1)
		}
	}
	return appendLines(passage, b.withContent(head), b.spaced)
}

func (im *importer) official(e *entry) *kb.Official {
	if release := im.Project.Release(im.Version); release != nil && e.PR != 0 {
		if c := release.Change(strconv.Itoa(int(e.PR))); c != nil {
			return c.Official
		}
	}
	return nil
}

// isUpstreams reports whether an entry's words are a quotation rather than the author's.
func (im *importer) isUpstreams(e *entry, text string) bool {
	return im.ownScript && isLatin(text) && lettersAndDigits(text) != "" || im.isOfficial(e, text)
}

func (im *importer) isOfficial(e *entry, text string) bool {
	official := im.official(e)
	if official == nil {
		return false
	}
	written, published := lettersAndDigits(markup.Plain(text)), lettersAndDigits(markup.Plain(official.Text))
	return written == published || written == lettersAndDigits(official.Component)+published
}

func (im *importer) finishEntries() {
	entries := im.merge(im.pairTranslations(im.entries))
	uses := map[content.PR]int{}
	for _, e := range entries {
		uses[e.PR]++
	}
	var changes []content.Change
	for _, e := range entries {
		im.finishText(e)
		if e.first.facts.isEntry() {
			e.first.facts.applyTo(&e.Change)
		} else if official := im.official(e); official != nil && uses[e.PR] == 1 && len(e.Text) > 0 {
			e.BasedOn = yamlfile.PerLanguage[content.Hash]{"": content.Hash(official.Hash())}
		}
		if e.PR == 0 && e.ID == "" && len(e.Text) == 0 && len(e.notes)+len(factsOf(e.Change)) > 0 {
			e.ID = content.Slug("line-" + strconv.Itoa(e.first.n))
		}
		im.recordEntry(e)
		for _, n := range e.notes {
			n.underAnother = len(e.Writers()) > 0
		}
		resolved := e.Credit
		e.Credit = settleOrigin(e.Credit, im.guide.Credit)
		e.Notes = im.finishNotes(e.notes, resolved, kb.KeyName(e.Key()))
		if f := e.first.facts; f.isEntry() && f.Extra && e.Notes == nil && factsOf(e.Change) == nil {
			continue
		} else if e.PR == 0 && !f.isEntry() {
			im.guess(e.first, "found no PR number in this entry; enpitsu check suggests one")
		}
		if e.PR != 0 || e.ID != "" || len(e.Text) > 0 {
			changes = append(changes, e.Change)
		}
	}
	im.guide.Changes = append(changes, im.guide.Changes...)
	if !im.exported && !slices.ContainsFunc(entries, func(e *entry) bool { return e.part.isSection() && e.part != part(kb.SectionOther) }) &&
		slices.ContainsFunc(entries, func(e *entry) bool { return e.component != "" }) {
		im.guide.GroupBy = kb.ByComponent
	}
}

func (im *importer) finishText(e *entry) {
	if f := e.first.facts; f.isEntry() && f.Borrowed {
		im.leaveOut("words that export took from outside the guide", e.text...)
		return
	}
	e.Text = im.prose(e.first.facts.language(im.Lang), e.text)
	switch {
	case len(e.original) == 0:
	case im.isOfficial(e, join(e.original)):
		im.passOver("the official text, which the site takes from upstream", e.original...)
	case !slices.Contains(im.Languages, im.Project.Language) || im.Lang == im.Project.Language:
		e.Text = im.prose(im.Lang, appendLines(e.original, e.text, true))
	default:
		quoted := im.prose(im.Project.Language, e.original)
		if e.Text == nil {
			e.Text = content.Prose{}
		}
		e.Text[yamlfile.Lang(im.Project.Language)] = quoted[yamlfile.Lang(im.Project.Language)]
		im.guess(e.first, "kept as the guide's %s text; remove it if it is upstream's wording", im.Project.Language)
	}
}

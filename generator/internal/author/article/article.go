// Package article turns a blog article about a changelog into a guide, and a guide into one.
//
// Import works in stages: pasted text is rewritten as Markdown (paste.go), the platforms' own
// syntax is removed (platform.go), lines are grouped into blocks (block.go), and each block finds
// its place in the guide (outline.go, entry.go). Every stage reports what it leaves out.
// The stages work on source lines rather than on a syntax tree, because the guide is to hold
// the author's Markdown as it was typed, and pasted text follows no grammar.
//
// A published article and its guide can both change. Export ends an article with the hashes of its pieces
// (stamp.go, piece.go). From those, compare.go finds what a person has edited since, edits.go prepares
// that for a merge, and update.go replaces the article only when the guide has all of it.
package article

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// The limits are some forty times the longest real article.
const (
	MaxBytes = 1 << 20
	maxLines = 10_000
	// Lists nested deeper are kept as text without being looked into.
	maxDepth = 12
)

// Site is what import and export need to know of the knowledge base.
type Site struct {
	Languages []string
	BaseURL   string // with a final slash; may be empty
	Strings   map[string]locale.Strings
	Topics    *topic.Index
}

// Options say what an article is about.
type Options struct {
	Site
	Project *kb.Project
	Version kb.Version
	Lang    string           // the article's language; guessed if empty
	By      []content.Handle // the article's own byline if empty
	ByModel bool             // a model wrote all of it
	SIG     string           // content.ReleaseName for an overview, which an article for kb.General may also turn out to be
}

func (o Options) location() content.Location {
	return content.Location{Project: o.Project.ID, Version: o.Version, SIG: o.SIG}
}

// Remark tells of text that import left out, or placed by a guess.
type Remark struct {
	Line    int
	LeftOut bool
	Reason  string
	Text    string // whole, where it was left out
}

// Imported is a guide with the report of how it was made.
type Imported struct {
	Guide    *content.File
	Overview bool     // it has only an introduction and notes, on the whole release
	Remarks  []Remark // by line
	Lang     string
	Flavor   Flavor
	contents
	by []content.Handle
}

// contents is what a comparison with an export needs to know of an article.
type contents struct {
	pieces    []piece
	stamp     *stamp
	exported  bool            // export wrote the article
	untouched bool            // and its body is still the same
	carried   map[string]bool // the keys of the entries that have export's comment
	approvals []hiddenApproval
}

// Counts returns how many changes and notes the guide holds.
func (i Imported) Counts() (changes, notes int) {
	notes = len(i.Guide.Notes)
	for _, section := range i.Guide.SectionNotes {
		notes += len(section)
	}
	for _, c := range i.Guide.Changes {
		if notes += len(c.Notes); !c.Skip {
			changes++
		}
	}
	return changes, notes
}

type importer struct {
	Options
	contents
	flavor    Flavor
	headings  headings
	guide     *content.File
	remarks   []Remark
	date      content.Date // when the article was posted
	entries   []*entry
	footnotes map[string]*footnote
	anchors   map[string]string // where on the site each heading's part is, by the heading's letters and digits
	// ownScript is set when the script alone tells the article's words from upstream's.
	ownScript  bool
	exportedIn string // the language that export wrote it in
	isOverview bool
	titled     bool // the title went with the front matter or the page around the article
}

// Import reads an article as it was saved. name is the file's name in errors.
func Import(name string, data []byte, options Options) (Imported, error) {
	text, err := textOf(name, data)
	if err != nil {
		return Imported{}, err
	}
	im := parse(text, options)
	switch {
	case im.stamp != nil && strings.HasSuffix(im.stamp.Guide, "/"+MetricsName):
		return Imported{}, refusal(name, "generated", "a metrics article is made from guides and notes, and has no file to import into",
			"edit those in content/, or add a note with enpitsu note")
	case im.isOverview && len(im.guide.Intro.Text)+len(im.guide.Notes) == 0 && im.stamp == nil:
		return Imported{}, refusal(name, "no-changes", "the article has no text", "check the file")
	case len(im.guide.Changes) == 0 && !im.exported && !im.isOverview:
		return Imported{}, refusal(name, "no-changes", "the article has no entry of a changelog that import can find",
			"put each change in a list item that ends with its PR number, as in (#128184), or under a heading such as Feature; for an overview, leave out the SIG")
	}
	return im.result(), nil
}

func refusal(name, rule, message, suggestion string) error {
	return diag.List{{File: name, Line: 1, Severity: diag.Error, Rule: rule, Message: message, Suggestion: suggestion}}
}

func textOf(name string, data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", refusal(name, "limit", fmt.Sprintf("the article is larger than %d MiB", MaxBytes>>20), "import one release's article at a time")
	}
	text, findings := yamlfile.Normalize(name, data)
	if strings.Count(text, "\n") > maxLines {
		return "", refusal(name, "limit", fmt.Sprintf("the article is longer than %d lines", maxLines), "import one release's article at a time")
	}
	return text, findings.Err()
}

func parse(text string, options Options) *importer {
	im := &importer{Options: options, headings: newHeadings(options.Strings), guide: &content.File{Format: yamlfile.CurrentFormat}}
	im.carried, im.anchors = map[string]bool{}, map[string]string{}
	text, im.stamp = cutStamp(text)
	im.untouched = im.stamp != nil && im.stamp.Sum == bodySum(text)
	front, _ := cutFrontMatter(text)
	im.flavor = flavorOf(front)
	if !factsComment.MatchString(text) {
		text = strings.ReplaceAll(text, "\u00a0", " ") // browsers put no-break spaces into copied text
	}
	lines := im.withoutFrontMatter(splitLines(text))
	markCode(lines)
	if !isMarkdown(lines) {
		lines = im.fromPaste(im.withoutFurniture(lines))
	}
	lines = im.withoutPlatformSyntax(lines)
	im.settleLanguage(lines)
	blocks := blocksOf(lines)
	im.isOverview = im.SIG == content.ReleaseName || im.SIG == kb.General && !im.exported && !im.holdsChanges(blocks)
	if im.isOverview {
		im.overview(blocks)
	} else {
		im.outline(blocks)
		im.finishEntries()
	}
	im.reportUnusedFootnotes()
	if len(im.By) > 0 {
		im.guide.By = content.Signed(im.By...).By
	}
	slices.SortStableFunc(im.remarks, func(a, b Remark) int { return cmp.Compare(a.Line, b.Line) })
	slices.SortStableFunc(im.pieces, func(a, b piece) int { return cmp.Compare(a.line, b.line) })
	return im
}

func (im *importer) result() Imported {
	return Imported{Guide: im.guide, Overview: im.isOverview, Remarks: im.remarks, Lang: im.Lang, Flavor: im.flavor, contents: im.contents, by: im.By}
}

func (im *importer) settleLanguage(lines []line) {
	letters, nonLatin := 0, 0
	for _, l := range lines {
		for _, r := range l.text {
			if unicode.IsLetter(r) && !l.code {
				letters++
				if isNonLatinLetter(r) {
					nonLatin++
				}
			}
		}
	}
	// Names, links and quoted entries can make nine letters in ten of a Japanese article Latin.
	const leastShare = 50
	otherScript := nonLatin*leastShare > letters
	if im.Lang == "" {
		i := slices.IndexFunc(im.Languages, func(lang string) bool { return (lang != im.Project.Language) == otherScript })
		im.Lang = im.Languages[max(i, 0)]
	}
	im.ownScript = otherScript && im.Lang != im.Project.Language
}

// passOver reports lines that the guide will not hold, and that hold no words of the author's which an export would lack.
func (im *importer) passOver(reason string, lines ...line) (reported []line) {
	lines = slices.DeleteFunc(slices.Clone(lines), line.blank)
	if len(lines) > 0 {
		im.remarks = append(im.remarks, Remark{Line: lines[0].n, LeftOut: true, Reason: reason, Text: join(lines)})
	}
	return lines
}

// leaveOut reports any other lines that the guide will not hold.
func (im *importer) leaveOut(reason string, lines ...line) {
	if lines = im.passOver(reason, lines...); len(lines) > 0 {
		im.record(roleOther, reason, fromPlatform(factsComment.ReplaceAllString(join(lines), ""), im.Site, im.exportedIn), lines[0].with(join(lines)))
	}
}

// guess reports text that the guide holds in a place that may be wrong.
func (im *importer) guess(at line, format string, args ...any) {
	im.remarks = append(im.remarks, Remark{Line: at.n, Reason: fmt.Sprintf(format, args...), Text: diag.Shorten(strings.TrimSpace(at.text), 60)})
}

func (im *importer) prose(lang string, lines []line) content.Prose {
	text := yamlfile.CleanText(join(lines))
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if !im.exported || im.BaseURL != "" { // without an address, export leaves the guide's own fragments bare
		text = im.withSiteAnchors(text, lines[0])
	}
	if im.exported {
		text = fromPlatform(text, im.Site, im.Lang)
	}
	return content.Prose{yamlfile.Lang(lang): {Value: im.withFootnotes(text), Line: lines[0].n}}
}

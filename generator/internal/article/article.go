// Package article turns a blog article about a changelog into a guide, and a guide into one.
//
// Import works in stages: pasted text is rewritten as Markdown (paste.go), the platforms' own
// syntax is removed (platform.go), lines are grouped into blocks (block.go), and each block finds
// its place in the guide (outline.go, entry.go). Every stage reports what it leaves out.
// The stages work on source lines rather than on a syntax tree, because the guide is to hold
// the author's Markdown as it was typed, and pasted text follows no grammar.
package article

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/guide"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/yamlfile"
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
}

// Options say what an article is about.
type Options struct {
	Site
	Project *kb.Project
	Version kb.Version
	Lang    string         // the article's language; guessed if empty
	By      []guide.Handle // the article's own byline if empty
	ByModel bool           // a model wrote all of it
	SIG     string         // guide.ReleaseName for an overview, which an article for kb.General may also turn out to be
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
	Guide    *guide.File
	Overview bool     // it has only an introduction and notes, on the whole release
	Remarks  []Remark // by line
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
	headings  headings
	guide     *guide.File
	remarks   []Remark
	date      guide.Date // when the article was posted
	entries   []*entry
	footnotes map[string]*footnote
	// ownScript is set when the script alone tells the article's words from upstream's.
	ownScript bool
	exported  bool // export wrote the article
	titled    bool // the title went with the front matter or the page around the article
}

// Import reads an article as it was saved. name is the file's name in errors.
func Import(name string, data []byte, options Options) (Imported, error) {
	refuse := func(rule, message, suggestion string) (Imported, error) {
		return Imported{}, diag.List{{File: name, Line: 1, Severity: diag.Error, Rule: rule, Message: message, Suggestion: suggestion}}
	}
	if len(data) > MaxBytes {
		return refuse("limit", fmt.Sprintf("the article is larger than %d MiB", MaxBytes>>20), "import one release's article at a time")
	}
	text, findings := yamlfile.Normalize(name, data)
	if err := findings.Err(); err != nil {
		return Imported{}, err
	}
	if strings.Count(text, "\n") > maxLines {
		return refuse("limit", fmt.Sprintf("the article is longer than %d lines", maxLines), "import one release's article at a time")
	}
	im := &importer{Options: options, headings: newHeadings(options.Strings), guide: &guide.File{Format: yamlfile.CurrentFormat}}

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
	isOverview := im.SIG == guide.ReleaseName || im.SIG == kb.General && !im.exported && !im.holdsChanges(blocks)
	if isOverview {
		im.overview(blocks)
	} else {
		im.outline(blocks)
		im.finishEntries()
	}
	im.reportUnusedFootnotes()
	if isOverview && len(im.guide.Intro.Text)+len(im.guide.Notes) == 0 {
		return refuse("no-changes", "the article has no text", "check the file")
	}
	if len(im.guide.Changes) == 0 && !im.exported && !isOverview {
		return refuse("no-changes", "the article has no entry of a changelog that import can find",
			"put each change in a list item that ends with its PR number, as in (#128184), or under a heading such as Feature; for an overview, leave out the SIG")
	}
	if len(im.By) > 0 {
		im.guide.By = guide.Signed(im.By...).By
	}
	slices.SortStableFunc(im.remarks, func(a, b Remark) int { return cmp.Compare(a.Line, b.Line) })
	return Imported{Guide: im.guide, Overview: isOverview, Remarks: im.remarks}, nil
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

// leaveOut reports lines that the guide will not hold.
func (im *importer) leaveOut(reason string, lines ...line) {
	lines = slices.DeleteFunc(slices.Clone(lines), line.blank)
	if len(lines) > 0 {
		im.remarks = append(im.remarks, Remark{Line: lines[0].n, LeftOut: true, Reason: reason, Text: join(lines)})
	}
}

// guess reports text that the guide holds in a place that may be wrong.
func (im *importer) guess(at line, format string, args ...any) {
	im.remarks = append(im.remarks, Remark{Line: at.n, Reason: fmt.Sprintf(format, args...), Text: diag.Shorten(strings.TrimSpace(at.text), 60)})
}

func (im *importer) prose(lang string, lines []line) guide.Prose {
	text := yamlfile.CleanText(join(lines))
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if im.exported {
		text = fromPlatform(text, im.Site, im.Lang)
	}
	return guide.Prose{yamlfile.Lang(lang): {Value: im.withFootnotes(text)}}
}

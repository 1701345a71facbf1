package article

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// A change's title stands in bold before its text. They share a line of Markdown,
// as import takes an entry's comment from the first line of its item.
const afterTitle = "<br>"

// No passage can match, as export escapes its tags.
var leadingTitle = regexp.MustCompile(`^\*\*.+?\*\*.*?` + afterTitle)

func titleText(p kb.Passage) string { return plain(markup.Line(p.Markdown)) }

// withStage adds a feature's stage to a title that does not say it.
func (x *exporter) withStage(title string, step *history.Step) string {
	stage := x.words().Stage(step)
	if regexp.MustCompile(`(?i)(?:^|[^a-z])` + regexp.QuoteMeta(stage) + `(?:[^a-z]|$)`).MatchString(title) {
		return title
	}
	return title + inBrackets(stage)
}

// titleBefore returns what stands before a change's text: its title in the article's language, or else in that text's.
func (x *exporter) titleBefore(c *kb.Change, lead kb.Text) string {
	title, ok := c.TitleIn(x.lang, x.guide, lead.Lang)
	if !ok || titleText(title.Passage) == "" {
		return ""
	}
	return spaced("**"+titleText(title.Passage)+"**", x.titleMarks(title, lead)) + afterTitle
}

// titleMarks credits a title, unless it has the credit of the text that follows it.
func (x *exporter) titleMarks(title, next kb.Text) string {
	x.titled = true
	if next.Lang != "" && title.Origin == next.Origin && slices.Equal(title.By, next.By) && slices.Equal(title.ReviewedBy, next.ReviewedBy) {
		return ""
	}
	if title.Origin == kb.Model {
		return x.marks("", title.Passage, "")
	}
	return cmp.Or(signatureOf(title.By, ""), "("+x.strings.Get("article_by_person")+")")
}

// cutTitle takes export's title off the start of an entry, whose comment holds it too.
func (im *importer) cutTitle(first line) line {
	if m := leadingTitle.FindIndex(withoutCodeSpans(first.text)); m != nil && im.exported {
		im.record(roleOther, "a title that export writes anew each time", first.text[:m[1]], first.with(strings.TrimSuffix(first.text[:m[1]], afterTitle)))
		first.text = first.text[m[1]:]
	}
	return first
}

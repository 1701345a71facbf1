package article

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

func (x *exporter) addHighlights(highlights []kb.Highlight) {
	var items []string
	for _, h := range highlights {
		items, x.page.Highlights = append(items, bullet(x.highlight(h))), append(x.page.Highlights, h.Change)
	}
	x.addGenerated("## "+x.strings.Get("highlights"), "\n", items)
}

// highlight is a line that names a change, and below it the writer's reason, or else the change's first sentence.
func (x *exporter) highlight(h kb.Highlight) string {
	why, in, hasWhy := h.Why.In(x.lang, x.Languages)
	text, marks := kb.Text{Passage: why, Lang: in}, x.marks("", why, x.signatureIfOther(why))
	if h.Change != nil && !hasWhy {
		text = x.firstSentence(h.Change)
		marks = x.borrowedMarks(text)
	}
	cited := ""
	if h.PR != 0 {
		cited = "(" + link(kb.KeyName(h.Key()), x.guide.Release.Project.PRURL(h.PR)) + ")"
	}
	item, name := x.marked(marks, text.Passage, ""), x.highlightName(h, text)
	if name == "" {
		item = spaced(item, cited)
	} else {
		item = strings.TrimSuffix(spaced(name, cited)+"\n"+item, "\n")
	}
	return item + x.cautions(text, h.Change)
}

func (x *exporter) firstSentence(c *kb.Change) kb.Text {
	text := x.leadOf(c)
	text.Markdown = plain(markup.FirstSentence(markup.HTML(text.Markdown, markup.Options{})))
	return text
}

// highlightName is the highlight's own title, else its change's, else that of the feature that it advances.
// Without any, a reason stands below the change's first sentence, and that sentence by itself.
func (x *exporter) highlightName(h kb.Highlight, next kb.Text) string {
	title, titled := arrange.HighlightTitle(h, x.guide, x.lang, next.Lang, x.Languages)
	var step *history.Step
	if h.Change != nil {
		step = arrange.Advance(x.Topics, h.Change)
	}
	switch {
	case titled:
		return spaced("**"+x.withStage(titleText(title.Passage), step)+"**", x.titleMarks(title, next))
	case step != nil && h.Change.Feature != (kb.Feature{}):
		return "**" + x.withStage(x.featureName(h.Change), step) + "**"
	case h.Change != nil && len(h.Why) > 0:
		sentence := x.firstSentence(h.Change)
		return x.marked(x.borrowedMarks(sentence), sentence.Passage, "")
	}
	return ""
}

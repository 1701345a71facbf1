package article

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/media"
)

func outsideCode(markdown string, change func(string) string) string {
	lines := splitLines(markdown)
	markCode(lines)
	for i, l := range lines {
		if !l.code {
			lines[i].text = markup.OutsideCodeSpans(l.text, change)
		}
	}
	return join(lines)
}

// zeroWidth stands outside asterisks, where CommonMark takes its & and ; for the punctuation that it wants there.
const zeroWidth = "&#8203;"

var (
	// tagStart finds what a platform would take for HTML, and what must be left as it is.
	tagStart        = regexp.MustCompile(`\\.|<https?://|<[A-Za-z/!?]`)
	escapedTagStart = regexp.MustCompile(`&lt;([A-Za-z/!?])`)
	imageAddress    = regexp.MustCompile(`(!\[[^\]]*\]\()([^\s()]+)`)
	ownFragment     = regexp.MustCompile(`\]\(/[^\s()]+/index\.html#`)
	bold            = regexp.MustCompile(`\*\*[^*\s](?:[^*]*[^*\s])?\*\*`)
	startsWithSign  = regexp.MustCompile(`^\*\*[\pP\pS]`)
	endsWithSign    = regexp.MustCompile(`[\pP\pS]\*\*$`)
	startsWithWord  = regexp.MustCompile(`^[\pL\pN]`)
	endsWithWord    = regexp.MustCompile(`[\pL\pN]$`)
)

// forPlatform makes a passage read elsewhere as it does on the site, where <name> is text,
// a link may start at the language's root, and a block ends with its passage.
func (x *exporter) forPlatform(p kb.Passage) string {
	_, closers := markup.Unclosed(p.Markdown)
	lines := splitLines(x.withOwnFootnotes(p.Markdown + closers))
	markCode(lines)
	lines = x.flavor.rewriteBoxes(lines, x.strings.Get("change_about"))
	for i, l := range lines {
		if !l.code {
			text := markup.OutsideCodeSpans(l.text, func(text string) string { return x.withFullAddresses(p.File, escapeTags(text)) })
			lines[i].text = withBoldThatHolds(x.withMentionsLinked(text))
		}
	}
	return join(lines)
}

func escapeTags(text string) string {
	return tagStart.ReplaceAllStringFunc(text, func(found string) string {
		if len(found) == 2 && found[0] == '<' {
			return "&lt;" + found[1:]
		}
		return found
	})
}

func (x *exporter) withFullAddresses(file, text string) string {
	if x.BaseURL == "" {
		return text
	}
	text = imageAddress.ReplaceAllStringFunc(text, func(image string) string {
		m := imageAddress.FindStringSubmatch(image)
		if name := media.Locate(file, m[2]); name != "" {
			return m[1] + x.BaseURL + media.URL(name)
		}
		return image
	})
	// The file's name tells import that the link was a bare fragment.
	return strings.NewReplacer("](/", "]("+x.BaseURL+x.lang+"/", "](#", "]("+x.pageURL(x.guide.Release, "")+"index.html#").Replace(text)
}

// withBoldThatHolds mends あ**「…」**い, which CommonMark does not take for emphasis.
func withBoldThatHolds(text string) string {
	var b strings.Builder
	done := 0
	for _, m := range bold.FindAllIndex(withoutCodeSpans(text), -1) {
		marked := text[m[0]:m[1]]
		if startsWithSign.MatchString(marked) && endsWithWord.MatchString(text[done:m[0]]) {
			marked = zeroWidth + marked
		}
		if endsWithSign.MatchString(marked) && startsWithWord.MatchString(text[m[1]:]) {
			marked += zeroWidth
		}
		b.WriteString(text[done:m[0]] + marked)
		done = m[1]
	}
	return b.String() + text[done:]
}

// rewriteBoxes writes each box as the platform does, and marks those lines as code, to be left as they are.
func (f Flavor) rewriteBoxes(lines []line, untitled string) (out []line) {
	var open []markup.Box
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		box, opens := markup.ParseBox(l.text)
		var texts []string
		switch last := len(open) - 1; {
		case l.code || !opens && (last < 0 || !open[last].IsClosedBy(l.text)):
			out = append(out, l)
		case opens:
			if title, ok := markup.ParseSummary(lines[min(i+1, len(lines)-1)].text); ok && box.IsHTML {
				box.Title, i = title, i+1
			}
			texts, _ = f.box(box, untitled)
			open = append(open, box)
		default:
			_, texts = f.box(open[last], untitled)
			open = open[:last]
		}
		for _, text := range texts {
			if text != "" {
				out = append(out, line{text: strings.Repeat(" ", l.indent()) + text, code: true})
			} else if neighbour := lines[max(0, min(len(lines)-1, i+map[bool]int{true: 1, false: -1}[opens]))]; !neighbour.blank() {
				out = append(out, line{})
			}
		}
	}
	return out
}

// box returns the lines that open and close a box.
func (f Flavor) box(b markup.Box, untitled string) (opening, closing []string) {
	colons, title := b.Closer, escapeTags(b.Title)
	if b.IsHTML {
		colons = "::::" // so that it can hold another box
	}
	switch {
	case b.Style == markup.Details && f == Qiita:
		return []string{"<details><summary>" + cmp.Or(title, untitled) + "</summary>", ""}, []string{"", "</details>"}
	case b.Style == markup.Details:
		return []string{colons + "details " + cmp.Or(title, untitled)}, []string{colons}
	case f == Qiita:
		opening = []string{colons + "note " + b.Style}
	case b.Style == "alert":
		opening = []string{colons + "message alert"}
	default:
		opening = []string{colons + "message"}
	}
	if title != "" {
		opening = append(opening, title)
	}
	return opening, []string{colons}
}

// fromPlatform undoes forPlatform, but for boxes, which the site reads in either dialect.
func fromPlatform(markdown string, site Site, lang string) string {
	return outsideCode(markdown, func(text string) string {
		if site.BaseURL != "" {
			text = strings.NewReplacer("]("+site.BaseURL+lang+"/", "](/", "]("+site.BaseURL+media.Dir, "](/content/").Replace(text)
			text = ownFragment.ReplaceAllString(text, "](#")
		}
		text = strings.NewReplacer(zeroWidth+"**", "**", "**"+zeroWidth, "**").Replace(renumbered.ReplaceAllString(text, "$1]"))
		return escapedTagStart.ReplaceAllString(withMentionsBare(text), "<$1")
	})
}

package article

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func (im *importer) withoutFrontMatter(lines []line) []line {
	page := yamlfile.SplitFrontMatter(join(lines))
	if page.Open == "" {
		return lines
	}
	rest, end := lines[strings.Count(page.Open, "\n"):], strings.Count(page.YAML, "\n")
	for _, l := range rest[:end] {
		if strings.HasPrefix(l.text, "published_at:") {
			_ = im.date.UnmarshalText([]byte(datePattern.FindString(l.text))) // without a day the notes stay undated
		}
	}
	im.titled = true
	im.passOver("front matter", rest[:end]...)
	return rest[end+1:]
}

var (
	boxOpening  = regexp.MustCompile(`^(\s*)(?::{3,} ?(?:note|message|details)\b(?: +(?:info|warn|alert)\b)?|<details[^>]*>)\s*(.*)$`)
	boxClosing  = regexp.MustCompile(`^\s*(?::{3,}|(?:</div>)?</details>)\s*$`)
	summaryTag  = regexp.MustCompile(`^(\s*)<summary>(.*)</summary>(?:<div>)?\s*$`)
	embedSyntax = regexp.MustCompile(`^(\s*)@\[\w+\]\((https?://\S+)\)\s*$`)
	breakTag    = regexp.MustCompile(`<br ?/?>\s*$`)
)

// withoutPlatformSyntax rewrites what only Qiita or Zenn would understand.
func (im *importer) withoutPlatformSyntax(lines []line) []line {
	lines = im.withoutComments(lines)
	if im.exported {
		for i := range lines {
			lines[i].exact = true
		}
		return lines
	}
	lines = im.withoutFootnotes(im.withInlineLinks(lines))
	im.keepBoxes(lines)
	var out []line
	var boxes []int
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if m := boxOpening.FindStringSubmatch(l.text); m != nil && !l.code {
			boxes = append(boxes, l.n)
			out = append(out, line{})
			l.text = m[1] + m[2]
			if m[2] != "" && !strings.HasPrefix(m[2], "<") {
				l.text = m[1] + "**" + strings.TrimSpace(m[2]) + "**"
			}
		}
		if len(boxes) > 0 {
			l.aside = boxes[0]
		}
		switch {
		case l.code:
		case len(boxes) > 0 && boxClosing.MatchString(l.text):
			boxes, l.text = boxes[:len(boxes)-1], ""
		case isUnderlined(lines, i):
			marks := "## "
			if strings.Contains(lines[i+1].text, "=") {
				marks = "# "
			}
			l.text = marks + l.text
			i++
		case summaryTag.MatchString(l.text):
			l.text = summaryTag.ReplaceAllString(l.text, "$1**$2**")
		default:
			l.text = embedSyntax.ReplaceAllString(breakTag.ReplaceAllString(l.text, "  "), "$1$2")
		}
		out = append(out, l)
	}
	return out
}

// keepBoxes makes one block, kept as it was typed, of each folded box and each box inside a list item.
// Other boxes become notes, and one that holds entries or headings has to be opened.
func (im *importer) keepBoxes(lines []line) {
	const longest = 500
	for i, l := range lines {
		box, ok := markup.ParseBox(l.text)
		if !ok || l.code || box.Style != markup.Details && l.indent() == 0 {
			continue
		}
		inside := lines[i:min(len(lines), i+longest)]
		end := slices.IndexFunc(inside, func(l line) bool {
			return !l.code && (box.IsClosedBy(l.text) || headingPattern.MatchString(l.text) || im.cites(l.text))
		})
		for j := 0; j <= end && box.IsClosedBy(inside[end].text); j++ {
			inside[j].code = true
		}
	}
}

var underline = regexp.MustCompile(`^(?:={3,}|-{3,}) *$`)

// isUnderlined reports whether a line is a heading by the rule below it.
func isUnderlined(lines []line, i int) bool {
	return i+1 < len(lines) && underline.MatchString(lines[i+1].text) &&
		!interrupts(lines[i]) && lines[i].indent() == 0 && (i == 0 || lines[i-1].blank())
}

// withoutComments removes HTML comments, which the article's readers never saw and a guide would show.
func (im *importer) withoutComments(lines []line) []line {
	var out []line
	exhausted := map[string]bool{} // the closing marks that no later line has
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if l.code {
			out = append(out, l)
			continue
		}
		closedBy := func(mark string) int {
			if exhausted[mark] {
				return -1
			}
			length := slices.IndexFunc(lines[i:], func(l line) bool { return strings.Contains(l.text, mark) })
			exhausted[mark] = length < 0
			return length
		}
		if strings.TrimSpace(l.text) == generatedStart {
			if length := closedBy(generatedEnd); length > 0 {
				last := lines[i+length]
				im.leaveOut(generatedPlace, append(lines[i+1:i+length:i+length], last.with(strings.Replace(last.text, generatedEnd, "", 1)))...)
				i += length
				continue
			}
		}
		if l = im.takeFacts(l); l.facts.is(ofMark) || l.facts.is(ofLine) {
			im.recordGenerated(l)
			continue
		}
		hadText := !l.blank()
		l.text = markup.OutsideCodeSpans(l.text, func(text string) string {
			return wholeComment.ReplaceAllStringFunc(text, func(comment string) string {
				im.leaveOut("a comment", l.with(comment))
				return ""
			})
		})
		if strings.HasPrefix(strings.TrimSpace(l.text), "<!--") {
			if length := closedBy("-->"); length > 0 {
				last := lines[i+length]
				inside, after, _ := strings.Cut(last.text, "-->")
				im.leaveOut("a comment", slices.Concat([]line{l}, lines[i+1:i+length], []line{last.with(inside + "-->")})...)
				l, i = last.with(after), i+length
			}
		}
		if !hadText || !l.blank() {
			out = append(out, l)
		}
	}
	return out
}

var (
	wholeComment   = regexp.MustCompile(`(?:^|[ \t]+)<!--.*?-->|\b<!--.*?-->|<!-- .*? -->`)
	linkDefinition = regexp.MustCompile(`^\[([^\]^][^\]]*)\]:\s*<?(https?://[^\s<>]+)>?\s*$`)
	referenceLink  = regexp.MustCompile(`\[([^\[\]]+)\](?:\[([^\[\]]*)\]|(\())?`)
)

// withInlineLinks resolves reference links, since each passage of a guide stands alone.
func (im *importer) withInlineLinks(lines []line) []line {
	type definition struct {
		line
		url  string
		used bool
	}
	var definitions []*definition
	byLabel := map[string]*definition{}
	lines = slices.DeleteFunc(lines, func(l line) bool {
		m := linkDefinition.FindStringSubmatch(l.text)
		if m == nil || l.code {
			return false
		}
		d := &definition{line: l, url: m[2]}
		definitions, byLabel[strings.ToLower(m[1])] = append(definitions, d), d
		return true
	})
	// A long address used many times must not multiply the article's size.
	room := MaxBytes
	for i, l := range lines {
		if l.code || len(definitions) == 0 {
			continue
		}
		lines[i].text = markup.OutsideCodeSpans(l.text, func(text string) string {
			return referenceLink.ReplaceAllStringFunc(text, func(link string) string {
				m := referenceLink.FindStringSubmatch(link)
				label := m[2]
				if label == "" {
					label = m[1]
				}
				d := byLabel[strings.ToLower(label)]
				if d == nil || m[3] != "" || len(d.url) > room {
					return link
				}
				d.used, room = true, room-len(d.url)
				return "[" + m[1] + "](" + d.url + ")"
			})
		})
	}
	for _, d := range definitions {
		if !d.used {
			im.leaveOut("a link definition that nothing uses", d.line)
		}
	}
	return lines
}

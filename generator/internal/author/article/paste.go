package article

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// isMarkdown tells an article's source from text pasted out of a browser, in which
// a single # starts a comment of some code that lost its fence.
func isMarkdown(lines []line) bool {
	bullets := slices.ContainsFunc(lines, func(l line) bool { return pastedBullet.MatchString(l.text) })
	for i, l := range lines {
		m := headingPattern.FindStringSubmatch(l.text)
		if l.code || m != nil && (len(m[1]) > 1 || !bullets) || isUnderlined(lines, i) || factsComment.MatchString(l.text) {
			return true
		}
	}
	return false
}

var (
	pastedBullet = regexp.MustCompile(`^` + space + `*[•◦▪・●]`)
	postedLine   = regexp.MustCompile(`(?i)^(?:last updated at|posted at|updated at|最終更新日|投稿日)|^(?:\d{4}/\d\d/\d\d)?に(?:公開|更新)`)
	footerLine   = regexp.MustCompile(`(?i)^(?:register as a new user and use|go to list of users who liked|新規登録して、もっと便利に|バッジを贈って|discussion$)`)
	bylineLine   = regexp.MustCompile(`^@([\w-]+)(?:\(.*\))?(?:in .*)?$`)
	counterLine  = regexp.MustCompile(`^\d*$`)
	datePattern  = regexp.MustCompile(`\d{4}[-/]\d\d[-/]\d\d`)
)

// withoutFurniture removes what the platform's page puts before and after an article.
func (im *importer) withoutFurniture(lines []line) []line {
	const reason = "the page around the article"
	start := 0
	for i, l := range lines {
		text := yamlfile.Fold(l.text)
		if p, _ := im.headings.find(text); p != "" || im.cites(text) {
			break
		}
		if postedLine.MatchString(text) {
			start, im.titled = i+1, true
			if dates := datePattern.FindAllString(text, -1); dates != nil {
				_ = im.date.UnmarshalText([]byte(dates[len(dates)-1])) // an impossible day leaves the notes undated
			}
		}
	}
	for _, l := range lines[:start] {
		var handle content.Handle
		if m := bylineLine.FindStringSubmatch(yamlfile.Fold(l.text)); m != nil && handle.UnmarshalText([]byte(m[1])) == nil {
			im.guide.By = content.Signed(handle).By
		}
	}
	im.passOver(reason, lines[:start]...)
	lines = lines[start:]

	end := slices.IndexFunc(lines, func(l line) bool { return footerLine.MatchString(strings.TrimSpace(l.text)) })
	if end < 0 || slices.ContainsFunc(lines[end:], func(l line) bool { return im.cites(l.text) }) {
		return lines
	}
	for end > 0 && counterLine.MatchString(yamlfile.Fold(lines[end-1].text)) {
		end--
	}
	im.passOver(reason, lines[end:]...)
	return lines[:end]
}

// fromPaste gives pasted text its headings, paragraphs and fences back.
func (im *importer) fromPaste(lines []line) []line {
	if slices.ContainsFunc(lines, func(l line) bool { return strings.TrimSpace(l.text) == "-" }) {
		lines = im.unflatten(lines)
	}
	bullet := markerPattern
	if slices.ContainsFunc(lines, func(l line) bool { return pastedBullet.MatchString(l.text) }) {
		bullet = pastedBullet // so that the dashes of YAML are no list
	}
	var out []line
	listIndent := -1 // of the open list's outermost item
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		switch {
		case l.blank():
			out = append(out, l.with(""))
			continue
		case bullet.MatchString(l.text):
			if listIndent < 0 || l.indent() < listIndent {
				listIndent = l.indent()
			}
			marker := markerPattern.FindString(l.text)
			if bullet == pastedBullet {
				l.text = strings.Repeat(" ", l.indent()) + "- " + l.text[len(marker):]
			}
			out = append(out, l)
			continue
		case listIndent >= 0 && l.indent() > listIndent && !logLine.MatchString(l.text):
			out = append(out, l)
			continue
		}
		listIndent = -1
		if marks := im.pastedHeading(lines[i:], bullet); marks != "" {
			out = append(out, l.with(marks+" "+strings.TrimSpace(l.text)))
		} else if n, language := im.pastedCode(lines[i:], bullet); n > 0 {
			out = append(out, fenced(lines[i:i+n], language)...)
			i += n - 1
		} else if last := len(out) - 1; last >= 0 && strings.HasSuffix(out[last].text, "、") {
			out = append(out, l.with(strings.TrimSpace(l.text)))
		} else {
			out = append(out, line{}, l.with(strings.TrimSpace(l.text)))
		}
	}
	return out
}

var (
	sentenceSign  = regexp.MustCompile(`[。、，！？!?]|[.:：]$|です|ます|ました|ません`)
	componentName = regexp.MustCompile(`^[A-Za-z][\w./-]{0,39}(?: [\w./-]{1,20}){0,2}$`)
)

func (im *importer) isKnownHeading(text string) bool {
	const longest = 100
	if utf8.RuneCountInString(text) > longest || strings.Contains(text, "。") || im.cites(text) {
		return false
	}
	p, whole := im.headings.find(text)
	return whole && (p == partImpressions || !pencilPattern.MatchString(text))
}

// pastedHeading returns the marks for the first line if it is a heading: one that is known,
// or a few words right above an entry.
func (im *importer) pastedHeading(lines []line, bullet *regexp.Regexp) string {
	const longest, mostStacked = 24, 2
	if im.isKnownHeading(lines[0].text) {
		return "##"
	}
	stacked := 0
	for _, l := range lines {
		text := yamlfile.Fold(l.text)
		switch {
		case text == "":
		case stacked > 0 && bullet.MatchString(l.text) && im.cites(text):
			if componentName.MatchString(yamlfile.Fold(lines[0].text)) {
				return "###"
			}
			return "##"
		case stacked == mostStacked || bullet.MatchString(l.text) || pencilPattern.MatchString(text) || sentenceSign.MatchString(text) ||
			im.isKnownHeading(text) || im.cites(text) || nothingPattern.MatchString(text),
			!componentName.MatchString(text) && (isLatin(text) || utf8.RuneCountInString(text) > longest):
			return ""
		default:
			stacked++
		}
	}
	return ""
}

var (
	yamlLine    = regexp.MustCompile(`^\s*(?:- )?[a-z][\w./-]*:(?: [ -~]*)?$`)
	commandLine = regexp.MustCompile(`^\s*(?:\$ \S|[{\[]\s*$)`)
	// Output in columns, or a line of klog's.
	logLine = regexp.MustCompile(`^\s*(?:[!-~]+ {2,}[!-~]+ {2,}[!-~]|[IWEF]\d{4} \d\d:)`)
)

// pastedCode returns how many lines, from the first, are code that lost its fence.
func (im *importer) pastedCode(lines []line, bullet *regexp.Regexp) (n int, language string) {
	switch first := lines[0].text; {
	case im.cites(first):
		return 0, ""
	case yamlLine.MatchString(first) && len(lines) > 1 &&
		(yamlLine.MatchString(lines[1].text) || lines[1].indent() > lines[0].indent() && !bullet.MatchString(lines[1].text)):
		language = "yaml"
	case !commandLine.MatchString(first) && !logLine.MatchString(first):
		return 0, ""
	}
	for i, l := range lines {
		plainlyCode := l.indent() > 0 || yamlLine.MatchString(l.text) || commandLine.MatchString(l.text) || logLine.MatchString(l.text)
		switch {
		case l.blank():
			continue
		case i == 0:
		case bullet.MatchString(l.text) && !yamlLine.MatchString(l.text), im.cites(l.text), pencilPattern.MatchString(l.text),
			!plainlyCode && (i > n || im.isKnownHeading(l.text) || !isLatin(l.text) && !strings.Contains(l.text, "#")):
			return n, language
		}
		n = i + 1
	}
	return n, language
}

func fenced(lines []line, language string) []line {
	fence := escape.FenceFor(join(lines))
	out := slices.Concat([]line{{}, lines[0].with(fence + language)}, lines, []line{lines[len(lines)-1].with(fence)})
	for i := 1; i < len(out); i++ {
		out[i].code = true
	}
	return append(out, line{})
}

package format

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// This file cuts passages out of a page that was written for another site, so that they can be shown on ours.

// maxPassageBytes holds all but the longest few sections of an announcement. The page links to the rest.
const maxPassageBytes = 4 << 10

var (
	shortcode = regexp.MustCompile(`(?s)\{\{[<%].*?[>%]\}\}`)
	// A tooltip shows its text, or else its term.
	shortcodeText = regexp.MustCompile(`\btext="([^"]*)"`)
	shortcodeTerm = regexp.MustCompile(`\bterm_id="([^"]*)"`)
	// A ref stands for the address that it is given.
	shortcodeRef = regexp.MustCompile(`^\{\{[<%]\s*(?:rel)?ref\s+"([^"]*)"`)
	diagram      = regexp.MustCompile(`(?s)\{\{[<%]\s*mermaid\b.*?/mermaid\s*[>%]\}\}`)
	highlightTag = regexp.MustCompile(`\{\{[<%]\s*/?highlight\b *(\w*).*?[>%]\}\}`)

	headingID      = regexp.MustCompile(`\s*\{#([^\s{}]+)\}\s*$`)
	linkDefinition = regexp.MustCompile(`(?m)^ {0,3}(\[[^\[\]^\n][^\[\]\n]*\]):\s*<?([^\s<>]+)>?(?: +["(].*)?[ \t]*$`)
	inlineTarget   = regexp.MustCompile(`\]\(\s*([^\s()<>]+)`)
	htmlLink       = regexp.MustCompile(`(?is)<a\s[^<>]*?href="([^"\s]*)"[^<>]*>(.*?)</a>`)
	htmlCode       = regexp.MustCompile(`(?i)</?(?:code|tt|kbd)>`)
	htmlBlock      = regexp.MustCompile(`(?is)<pre>(.*?)</pre>`)
	htmlBreak      = regexp.MustCompile(`(?i)<br\s*/?>`)
	htmlStyle      = regexp.MustCompile(`(?i)</?(?:a|b|i|u|p|em|strong|sup|sub|small|span|div|img|center|mark)(?:\s[^<>]*=[^<>]*)?/?>`)
)

// page is a Markdown file, cut at its headings.
type page struct {
	passages    []passage
	definitions [][]string // of reference links, which may stand anywhere: the line, the [label] and the address
	address     *url.URL   // nil where the page has none
	root        string     // what a link that starts with a slash follows, if not the host
}

// passage is a heading, and the text up to the next one of any level.
type passage struct {
	level   int    // 0 for what stands before the first heading
	heading string // plain text
	id      string // as written in {#id}
	text    string
}

// readPage keeps each line as it is, unlike outline, which rewrites the lists of a changelog.
func readPage(markdown, address string) page {
	var p page
	if address != "" {
		p.address, _ = url.Parse(address)
	}
	var texts []*strings.Builder
	start := func(s passage) { p.passages, texts = append(p.passages, s), append(texts, &strings.Builder{}) }
	start(passage{})
	var fence markup.Fence
	inComment := false
	for line := range strings.Lines(highlightTag.ReplaceAllString(diagram.ReplaceAllString(withoutControls(markdown), ""), "```$1")) {
		if inComment || !fence.Take(line) {
			line, inComment = withoutComments(line, inComment)
			if m := headingStart.FindStringSubmatch(line); m != nil {
				start(readHeading(len(m[1]), line[len(m[0]):]))
				continue
			}
			if m := linkDefinition.FindStringSubmatch(line); m != nil {
				p.definitions = append(p.definitions, m)
				continue
			}
		}
		texts[len(texts)-1].WriteString(line)
	}
	for i, text := range texts {
		p.passages[i].text = strings.TrimSpace(text.String())
	}
	return p
}

func readHeading(level int, text string) passage {
	s := passage{level: level}
	if m := headingID.FindStringSubmatch(text); m != nil {
		s.id, text = m[1], strings.TrimSuffix(text, m[0])
	}
	s.heading = markup.Line("# " + withoutShortcodes(text))
	return s
}

// withoutComments drops the HTML comments of a line, and reports whether one is still open at its end.
func withoutComments(line string, open bool) (string, bool) {
	var kept strings.Builder
	for {
		if open {
			_, after, closed := strings.Cut(line, "-->")
			if !closed {
				return kept.String(), true
			}
			line = after
		}
		before, after, opens := strings.Cut(line, "<!--")
		if !opens || strings.Count(before, "`")%2 == 1 {
			return kept.String() + line, false
		}
		kept.WriteString(before)
		line, open = after, true
	}
}

// withoutShortcodes keeps what Hugo's shortcodes show as words. The text between a pair, as of a note, stays.
func withoutShortcodes(text string) string {
	return shortcode.ReplaceAllStringFunc(text, func(call string) string {
		var shown []string
		for _, argument := range []*regexp.Regexp{shortcodeText, shortcodeTerm, shortcodeRef} {
			if m := argument.FindStringSubmatch(call); m != nil {
				shown = append(shown, m[1])
			}
		}
		return cmp.Or(shown...)
	})
}

// withDefinitions appends the definitions of the reference links in a text.
func (p page) withDefinitions(text string) string {
	lower := strings.ToLower(strings.Join(strings.Fields(text), " "))
	for _, d := range p.definitions {
		if strings.Contains(lower, strings.ToLower(d[1])) {
			text += "\n\n" + d[1] + ": " + p.resolve(d[2])
		}
	}
	return text
}

// portable makes some of the page's text stand alone: it has no shortcodes or HTML, and its links lead to upstream.
func (p page) portable(text string) string {
	text = outsideFences(text, func(prose string) string {
		return htmlBlock.ReplaceAllStringFunc(prose, func(block string) string {
			return "\n```\n" + strings.Trim(htmlStyle.ReplaceAllString(htmlBlock.FindStringSubmatch(block)[1], ""), "\n") + "\n```\n"
		})
	})
	text = outsideFences(shortened(text), func(prose string) string {
		return markup.OutsideCodeSpans(withoutShortcodes(prose), func(words string) string {
			words = htmlCode.ReplaceAllString(htmlLink.ReplaceAllString(words, "[$2]($1)"), "`")
			words = htmlStyle.ReplaceAllString(htmlBreak.ReplaceAllString(words, " "), "")
			return inlineTarget.ReplaceAllStringFunc(words, func(target string) string { return "](" + p.resolve(strings.TrimSpace(target[len("]("):])) })
		})
	})
	return p.withDefinitions(strings.TrimSpace(text))
}

// resolve makes a link absolute. Without an address to go by, it becomes a bare fragment, which markup shows as text.
func (p page) resolve(destination string) string {
	u, err := url.Parse(destination)
	switch {
	case err != nil || u.IsAbs():
		return destination
	case p.address == nil:
		return "#"
	case p.root != "" && u.Host == "" && strings.HasPrefix(u.Path, "/"):
		return p.root + destination
	}
	return p.address.ResolveReference(u).String()
}

// shortened cuts a long text between two paragraphs, and marks the cut.
func shortened(text string) string {
	if len(text) <= maxPassageBytes {
		return text
	}
	var fence markup.Fence
	read, end := 0, 0
	for line := range strings.Lines(text[:maxPassageBytes]) {
		if read += len(line); !fence.Take(line) && strings.TrimSpace(line) == "" {
			end = read
		}
	}
	return strings.TrimSpace(strings.ToValidUTF8(text[:cmp.Or(end, maxPassageBytes)], "")) + "\n\n…"
}

package yamlfile

import (
	"regexp"
	"strings"
)

// Page is the text of a Markdown file, cut where its front matter starts and ends. Its parts add up to the whole.
type Page struct {
	Open, YAML, Close string // Open and Close are the lines of ---; all are empty without front matter
	Body              string
	Unclosed          bool // the body starts as front matter would, but no line of --- ends that
}

var (
	frontOpen  = regexp.MustCompile(`\A\s*---[ \t]*\n`)
	frontClose = regexp.MustCompile(`(?m)^-{3,}[ \t]*(?:\n|\z)`)
	// firstKey tells front matter from a text that opens with a rule. It lets typing slips pass, for the parser to name them.
	firstKey = regexp.MustCompile(`\A(?:[\s\x{3000}{]|#.*\n)*["']?[\wａ-ｚ-]+["']? *(?:：|:(?:[^/]|\z))`)
)

// SplitFrontMatter cuts a text that has passed through Normalize.
func SplitFrontMatter(text string) Page {
	open := frontOpen.FindString(text)
	if open == "" {
		return Page{Body: text}
	}
	rest := text[len(open):]
	end, hasKey := frontClose.FindStringIndex(rest), firstKey.MatchString(rest)
	if end == nil || !hasKey && !looksBlank(rest[:end[0]]) {
		return Page{Body: text, Unclosed: hasKey}
	}
	return Page{Open: open, YAML: rest[:end[0]], Close: rest[end[0]:end[1]], Body: rest[end[1]:]}
}

// Front returns all that stands above the body.
func (p Page) Front() string { return p.Open + p.YAML + p.Close }

// YAMLInPlace returns the YAML below blank lines, so that it has the line numbers that it has in the file.
func (p Page) YAMLInPlace() []byte {
	return []byte(strings.Repeat("\n", strings.Count(p.Open, "\n")) + p.YAML)
}

package translate

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// message is one entry of a PO file. The file's header is the one without a context or a source.
type message struct {
	line                  int      // of its first keyword
	comments              []string // "# ", the translator's
	hints                 []string // "#.", which are written and not read
	reference             string   // "#:"
	fuzzy                 bool
	context, source, text string
}

// The characters that a PO string writes as a backslash and a letter, and those letters.
const escaped, escapeLetters = "\n\t\r\a\b\f\v\\\"", `ntrabfv\"`

func (m message) String() string {
	var b strings.Builder
	comment := func(mark string, texts ...string) {
		for line := range strings.Lines(strings.Join(texts, "\n")) {
			if line = strings.TrimRight(line, " \t\n"); strings.HasSuffix(line, `\`) {
				line += " ↵" // gettext would join the next line to the comment
			}
			b.WriteString(strings.TrimSpace(mark+" "+line) + "\n")
		}
	}
	comment("#", m.comments...)
	comment("#.", m.hints...)
	if comment("#:", m.reference); m.fuzzy {
		comment("#,", "fuzzy")
	}
	if m.context != "" {
		b.WriteString("msgctxt " + quote(m.context))
	}
	return b.String() + "msgid " + quote(m.source) + "msgstr " + quote(m.text)
}

// quote gives each line of a text a line in the file.
func quote(text string) string {
	var b strings.Builder
	if strings.Contains(text, "\n") {
		b.WriteString("\"\"\n")
	}
	b.WriteByte('"')
	for i, c := range []byte(text) {
		if at := strings.IndexByte(escaped, c); at >= 0 {
			b.WriteString(`\` + escapeLetters[at:at+1])
		} else {
			b.WriteByte(c)
		}
		if c == '\n' && i < len(text)-1 {
			b.WriteString("\"\n\"")
		}
	}
	return b.String() + "\"\n"
}

// poReader follows the grammar of GNU gettext, in which line ends and blank lines mean nothing.
// The Go libraries read line by line, and so misread escapes and flags or lose line numbers.
type poReader struct {
	name, rest string
	line       int
	err        error // the first; after it, there is nothing left to read
}

// readPO returns a file's messages, less the obsolete ones.
func readPO(name string, data []byte) (messages []message, err error) {
	text, findings := yamlfile.Normalize(name, data)
	r := &poReader{name: name, rest: text, line: 1, err: findings.Err()}
	for {
		m := r.comments()
		if r.rest == "" {
			return messages, r.err
		} else if r.take("domain") {
			r.text()
			continue
		}
		if m.line = r.line; r.take("msgctxt") {
			m.context = r.text()
		}
		m.source = r.textOf("msgid")
		m.text = r.textOf("msgstr")
		messages = append(messages, m)
	}
}

func (r *poReader) fail(why string) {
	if r.err == nil {
		r.rest, r.err = "", fmt.Errorf("%s:%d: %s", r.name, r.line, why)
	}
}

func (r *poReader) advance(n int) {
	r.line, r.rest = r.line+strings.Count(r.rest[:n], "\n"), r.rest[n:]
}

// take skips white space, and then the given text if that comes next.
func (r *poReader) take(text string) bool {
	r.advance(len(r.rest) - len(strings.TrimLeft(r.rest, " \t\n\f\v")))
	found := strings.HasPrefix(r.rest, text)
	if found {
		r.advance(len(text))
	}
	return found
}

// comments starts a message with the comments above it.
func (r *poReader) comments() (m message) {
	for r.take("#") {
		line, _, _ := strings.Cut(r.rest, "\n")
		r.advance(len(line))
		switch (line + " ")[0] {
		case '~':
			m = message{} // the comments so far were those of an obsolete message
		case ',', '!':
			m.fuzzy = m.fuzzy || slices.Contains(strings.Fields(strings.ReplaceAll(line[1:], ",", " ")), "fuzzy")
		case ':':
			m.reference = strings.TrimSpace(line[1:])
		case '.', '|':
		default:
			m.comments = append(m.comments, strings.TrimSpace(line))
		}
	}
	return m
}

var (
	plural    = regexp.MustCompile(`^(?:msgid_plural|msgstr\s*\[)`)
	startOfPO = regexp.MustCompile(`^(?:["#]|msg|$)`)
	byNumber  = regexp.MustCompile(`^(?:[0-7]{1,3}|x[[:xdigit:]]+)`)
)

func (r *poReader) textOf(keyword string) string {
	switch {
	case plural.MatchString(r.rest):
		r.fail("this message has plural forms, so enpitsu did not export it; remove it")
	case r.take(keyword):
		return r.text()
	case startOfPO.MatchString(r.rest):
		r.fail("this line is out of place in a PO file: " + keyword + " should come here")
	default:
		r.fail("this is no line of a PO file; msgfmt --check says more")
	}
	return ""
}

// text joins the quoted strings that follow a keyword. The escaped bytes of one character may stand in two of them.
func (r *poReader) text() string {
	var text []byte
	first, quoted := r.line, false
	for ; r.take(`"`); quoted = true {
		text = r.appendQuoted(text)
	}
	if !quoted || !utf8.Valid(text) || slices.Contains(text, 0) {
		if r.line = first; quoted {
			r.fail("the escapes in this text are not UTF-8; convert the file with msgconv --to-code=UTF-8")
		}
		r.fail(`the text is missing; put it between half-width double quotes (")`)
	}
	return string(text)
}

// appendQuoted reads up to the closing quote, and past it.
func (r *poReader) appendQuoted(text []byte) []byte {
	for {
		at := strings.IndexAny(r.rest, "\"\\\n")
		if at < 0 || r.rest[at] == '\n' {
			r.fail(`the text has no closing quote; write a line break as \n`)
			return text
		}
		closed := r.rest[at] == '"'
		if text, r.rest = append(text, r.rest[:at]...), r.rest[at+1:]; closed {
			return text
		}
		text = r.appendEscaped(text)
	}
}

// appendEscaped reads what follows a backslash.
func (r *poReader) appendEscaped(text []byte) []byte {
	if next := r.rest[:min(1, len(r.rest))]; next == "\n" || next == "" {
		r.advance(len(next))
		return text
	} else if at := strings.Index(escapeLetters, next); at >= 0 {
		r.advance(1)
		return append(text, escaped[at])
	}
	digits, base := byNumber.FindString(r.rest), 8
	if r.advance(len(digits)); strings.HasPrefix(digits, "x") {
		digits, base = digits[max(1, len(digits)-2):], 16 // gettext reads every digit, and keeps the lowest byte
	}
	n, err := strconv.ParseUint(digits, base, 16)
	if err != nil {
		r.fail(`this backslash starts no escape of a PO file; write a backslash as \\`)
	}
	return append(text, byte(n))
}

package yamlfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// Document is a parsed file. It collects the findings about that file.
type Document struct {
	Name     string
	Lines    []string // of the normalised text
	Body     ast.Node // nil for an empty or unreadable file
	Findings diag.List

	commentAfter map[*token.Token]*token.Token
	tokens       token.Tokens   // as the lexer gave them; the parser breaks their links
	strayEscapes map[int]bool   // by line, once looked for
	comments     map[int]string // by line, without the #
}

// Parse reads a saved file's YAML within the limits.
func Parse(name string, data []byte) *Document {
	text, findings := Normalize(name, data)
	d := &Document{Name: name, Lines: strings.Split(text, "\n"), Findings: findings}
	for i, line := range d.Lines {
		if strings.HasPrefix(line, "<<<<<<< ") {
			d.Errorf(i+1, "syntax", "resolve the conflict", "a merge conflict is unresolved")
		} else if looksBlank(line) && !strings.HasPrefix(line, " ") {
			d.Lines[i] = ""
		}
	}
	if d.Findings == nil && d.linesWithinLimits() {
		d.parse()
	}
	return d
}

// looksBlank counts tabs and full-width spaces too, which YAML would stumble over.
func looksBlank(line string) bool { return strings.TrimSpace(line) == "" }

func (d *Document) parse() {
	defer func() {
		if cause := recover(); cause != nil {
			d.Body = nil
			d.Errorf(1, "syntax", "check the indentation and quotes", "the YAML cannot be read: %v", cause)
		}
	}()
	tokens := tokenize(d.Lines)
	if !d.tokensWithinLimits(tokens) {
		return
	}
	d.commentAfter, d.comments = map[*token.Token]*token.Token{}, map[int]string{}
	d.tokens, d.strayEscapes = slices.Clone(tokens), map[int]bool{}
	for _, t := range tokens {
		if t.Type == token.CommentType {
			d.commentAfter[t.Prev], d.comments[t.Position.Line] = t, t.Value
		}
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		d.syntaxError(err)
		return
	}
	for _, doc := range file.Docs {
		switch {
		case doc.Body == nil || doc.Body.Type() == ast.DirectiveType:
		case d.Body == nil:
			d.Body = doc.Body
		default:
			d.Errorf(lineOf(doc.Body), "syntax", "remove the --- line above, or indent it if it is part of a text",
				"a second YAML document starts here")
		}
	}
}

func (d *Document) syntaxError(err error) {
	line, message := 1, err.Error()
	if yamlErr, ok := errors.AsType[yaml.Error](err); ok && yamlErr.GetToken() != nil {
		line, message = yamlErr.GetToken().Position.Line, yamlErr.GetMessage()
	}
	// The parser often notices a slip a line or two away from it.
	for _, near := range []int{line, line - 1, line + 1, line - 2} {
		if cause, fix := typingSlip(d.line(near)); cause != "" {
			d.Errorf(near, "syntax", fix, "%s", cause)
			return
		}
	}
	d.Errorf(line, "syntax", "check the indentation; put text that holds : or starts with a symbol in a | block",
		"not valid YAML: %s", diag.Shorten(message, 200))
}

var typingSlips = []struct {
	pattern    *regexp.Regexp
	cause, fix string
}{
	{regexp.MustCompile(`^ *-? *[\x{3000}\x{a0}]`), "indented with a full-width or no-break space", "indent with half-width spaces"},
	{regexp.MustCompile(`^ *\t`), "indented with a tab", "indent with spaces"},
	{regexp.MustCompile(`^[ -]*\w+：`), "a full-width colon follows the key", `write ": " with a half-width colon and space`},
	{regexp.MustCompile(`^[ -]*\w+:[\x{3000}\x{a0}]`), "a full-width or no-break space follows the colon", "use a half-width space"},
	{regexp.MustCompile(`^[ -]*\w+: +[［｛｜]`), "a full-width bracket or bar stands for YAML's own", "use the half-width [ ], { } or |"},
	{regexp.MustCompile(`^ *[－ー・] *\w+:`), "a full-width dash starts a list item", `start it with a half-width "- "`},
	{regexp.MustCompile(`^[ -]*[a-z_]+:[^\s/:]`), "no space follows the colon", "add a space after the colon"},
	{regexp.MustCompile(`^[ -]*(?:by|author): +(?:\[(?:[^"']*, *)?)?@`), "YAML reserves an unquoted @", "write the handle without @"},
	{regexp.MustCompile(`^[ -]*\w+: +\[(?:[\d, ]*)#\d`), "# starts a comment in YAML", "write the number without #"},
	{regexp.MustCompile(`^ *- +@`), "YAML reserves an unquoted @", "write the handle without @"},
	{regexp.MustCompile("^```"), "a Markdown code fence stands outside any text", "remove it, or indent it like the text that it belongs to"},
	{regexp.MustCompile(`^(?:={7}$|>{7} )`), "a merge conflict is unresolved", "resolve the conflict"},
}

// typingSlip names a cause that YAML's own message would not.
func typingSlip(line string) (cause, fix string) {
	for _, slip := range typingSlips {
		if slip.pattern.MatchString(line) {
			return slip.cause, slip.fix
		}
	}
	return "", ""
}

// Errorf records an error at a line.
func (d *Document) Errorf(line int, rule, suggestion, format string, args ...any) {
	if len(d.Findings) > maxFindings {
		return
	} else if len(d.Findings) == maxFindings {
		rule, suggestion, format, args = "limit", "mend those first", "more than %d errors; the rest are not listed", []any{maxFindings}
	}
	d.Findings = append(d.Findings, diag.Diagnostic{
		File: d.Name, Line: line, Severity: diag.Error, Rule: rule,
		Message: fmt.Sprintf(format, args...), Suggestion: suggestion, Source: diag.Shorten(d.line(line), 1000),
	})
}

// line returns as much of a line as a message can use.
func (d *Document) line(n int) string {
	line := d.wholeLine(n)
	return strings.ToValidUTF8(line[:min(len(line), 4096)], "")
}

func (d *Document) wholeLine(n int) string {
	if n < 1 || n > len(d.Lines) {
		return ""
	}
	return d.Lines[n-1]
}

func lineOf(node ast.Node) int { return node.GetToken().Position.Line }

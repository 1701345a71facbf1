package manifest

import (
	"regexp"
	"strings"
)

// acceptMark, in a comment and before a reason, accepts the findings on its line, or on the next if it stands alone.
const acceptMark = "enpitsu:ignore"

var (
	// commentStart opens a statement or a comment of Jinja, or a comment of Helm. The shell's ${#list} is neither.
	commentStart = regexp.MustCompile(`\{%|\{#[- ]|\{#$|\{\{-? ?/\*`)
	commentEnds  = map[byte]string{'%': "%}", '#': "#}", '{': "}}"}
	acceptance   = regexp.MustCompile(acceptMark + `[ \t:-]*(.*?)[ \t]*(?:-?#\}|\*/|$)`)
)

// maxReason, in bytes, is a long sentence.
const maxReason = 600

// comments takes comments and a template's statements out of lines.
type comments struct {
	awaited     string // the end of the one that is open
	reason      string // for which the line is accepted
	standsAlone bool
	unexplained bool
}

// strip returns a line with spaces in their place.
func (c *comments) strip(line string) string {
	code := c.withoutStatements(line)
	code = code[:commentAt(code)]
	isBlank := strings.Trim(code, " \t") == ""
	if !c.standsAlone {
		c.reason = ""
	}
	c.standsAlone, c.unexplained = c.standsAlone && isBlank, false
	if at := strings.LastIndex(line, acceptMark); at >= 0 && (at >= len(code) || code[at] == ' ') && len(line)-at <= maxReason {
		c.reason = acceptance.FindStringSubmatch(line[at:])[1]
		c.standsAlone, c.unexplained = isBlank, c.reason == ""
	}
	return code
}

func (c *comments) withoutStatements(line string) string {
	if c.awaited == "" && !strings.Contains(line, "{%") && !strings.Contains(line, "{#") && !strings.Contains(line, "/*") {
		return line
	}
	code := []byte(line)
	for at := 0; at < len(line); {
		if c.awaited == "" {
			start := commentStart.FindStringIndex(line[at:])
			if start == nil {
				break
			}
			at += start[0]
			c.awaited = commentEnds[line[at+1]]
		}
		end := len(line)
		if i := strings.Index(line[at:], c.awaited); i >= 0 {
			end, c.awaited = at+i+len(c.awaited), ""
		} else if c.awaited == "%}" { // more likely a format than a statement of several lines, and it must not hide the rest
			c.awaited = ""
			break
		}
		for ; at < end; at++ {
			code[at] = ' '
		}
	}
	return string(code)
}

// commentAt finds a # that starts a word outside double quotes, or else the line's end.
func commentAt(line string) int {
	quoted := false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case c == '#' && !quoted && (i == 0 || line[i-1] == ' ' || line[i-1] == '\t'):
			return i
		}
	}
	return len(line)
}

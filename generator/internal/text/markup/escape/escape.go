// Package escape writes plain text as Markdown. It is apart from package markup so that the
// checker in the browser does not have to carry a Markdown parser and a highlighter.
package escape

import (
	"regexp"
	"strings"
)

// Code returns one line of text as inline code.
func Code(text string) string {
	fence := backticksFor(text, 1)
	if fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}

// syntax includes what makes a forge mention a person, link an issue or show an emoji.
var syntax = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~#@!$]")

// Text returns Markdown that reads as the plain text.
func Text(text string) string { return syntax.ReplaceAllString(text, `\$0`) }

// FenceFor returns a fence that nothing in the code can close.
func FenceFor(code string) string { return backticksFor(code, 3) }

// backticksFor returns a run of backticks that is longer than any in the text.
func backticksFor(text string, least int) string {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

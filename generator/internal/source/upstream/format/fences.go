package format

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// gluedFences is a block whose closing fence is glued to its last line, and perhaps the opening one to its first.
var gluedFences = regexp.MustCompile("(?m)^```(?:([\\w-]*)\n)?([^`]*\n[^`\n]*[^`\\s])```$")

// unglueFences gives fences the lines of their own that Markdown needs.
func unglueFences(text string) string {
	if strings.Count(text, "```") != 2 { // with more, there is no telling which open and which close
		return text
	}
	return gluedFences.ReplaceAllString(text, "```$1\n$2\n```")
}

// outsideFences applies change to the prose between code blocks, and closes a block left open.
func outsideFences(text string, change func(string) string) string {
	var out, prose strings.Builder
	var fence markup.Fence
	for line := range strings.Lines(text) {
		if fence.Take(line) {
			out.WriteString(change(prose.String()) + line)
			prose.Reset()
		} else {
			prose.WriteString(line)
		}
	}
	if fence != "" {
		out.WriteString("\n" + string(fence))
	}
	return out.String() + change(prose.String())
}

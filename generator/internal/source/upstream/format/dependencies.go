package format

import (
	"regexp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

const dependencyVersion = `(?:[v^~]?\d+\.[\w.+-]+|[0-9a-f]{7,40}\b)`

var (
	// toolsDependency is a line that a release tool writes for a module, wherever it stands.
	toolsDependency = regexp.MustCompile(`^(?:[\w-]+\.[\w./~-]+/[\w./~-]+:? +` + dependencyVersion + `(?: *(?:→|->|=>) *` + dependencyVersion + `)?$|Updated dependencies(?: \[|$))`)
	// listedDependency is a name, perhaps with its versions, and no sentence.
	listedDependency = regexp.MustCompile(`^(?:\S+|(?:\S+(?: \S+){0,2}:|\S+)[ @]+(?:from )?` + dependencyVersion + `(?: *(?:→|->|=>|to) *` + dependencyVersion + `)?(?: \(\D[^()]*\)| new)?\.?)$`)
	firstLine        = regexp.MustCompile(`^.*`)
)

// isDependency tells a line in a list of dependencies from a change to one, such as "Bump x to fix CVE-2025-1 (#12)".
func isDependency(b block, underHeading bool) bool {
	const longest = 500
	line := diag.Shorten(firstLine.FindString(b.text), longest)
	if !underHeading {
		return b.isItem && toolsDependency.MatchString(line)
	}
	line = markup.Plain(line)
	return line == "Nothing has changed." || b.isItem && (listedDependency.MatchString(line) || toolsDependency.MatchString(line))
}

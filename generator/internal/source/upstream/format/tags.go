package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

const reasonOtherTags = "tags of prereleases and of other things"

// tagPrefix is what stands before a tag's number.
var tagPrefix = regexp.MustCompile(`^(.*?)[vV]?\d+\.\d`)

// versionOfTag reads a tag of the project's own. A repository may also tag its modules, as in api/v1.2.0.
func versionOfTag(tag string, file File) (versionName, bool) {
	if v := file.Settings.NamedReleases.Of(tag); !v.IsZero() {
		return versionName{Version: v}, true
	}
	m := tagPrefix.FindStringSubmatch(tag)
	if m == nil {
		return versionName{}, false
	}
	own := tellingWords(m[1], file) == ""
	if prefixes := file.Settings.Prefixes; prefixes != nil {
		own = slices.Contains(prefixes, m[1]) || slices.Contains(prefixes, m[1]+"v")
	}
	name, rest, ok := cutVersion(tag[len(m[1]):])
	return name, own && ok && rest == "" && !name.IsZero()
}

// prefixFix names the setting that would take a tag in.
func prefixFix(tag string) string {
	if m := tagPrefix.FindStringSubmatch(tag); m != nil && m[1] != "" {
		return fmt.Sprintf("if it is the project's, list every prefix of its tags in the source, like prefixes: [%q, v]", m[1])
	}
	return fmt.Sprintf("if it is a release, add release_of: {%q: VERSION} to the source", tag)
}

// readTags reads lines of a tag, a tab and a date.
func readTags(file File, result *Result) error {
	number, other := 0, ""
	for line := range strings.Lines(string(file.Data)) {
		fields := strings.Fields(line)
		if number++; len(fields) == 0 {
			continue
		}
		name, ok := versionOfTag(fields[0], file)
		date := dateIn(strings.Join(fields[1:], " "))
		switch {
		case !ok || name.prerelease != "":
			result.leaveOut(reasonOtherTags, fields[0])
			if other == "" || tagPrefix.MatchString(fields[0]) {
				other = fields[0]
			}
		case date == "":
			return Refusal{fmt.Sprintf("line %d: %s has no date", number, fields[0]), "write each line as a tag, a tab and a date such as 2025-01-31"}
		default:
			result.Dates = append(result.Dates, kb.ReleaseDate{Version: name.Version, Date: date})
		}
	}
	switch {
	case other == "" && result.Dates == nil:
		return Refusal{"there are no tags", "remove the source"}
	case result.Dates == nil:
		return Refusal{"no tag is a release such as v1.2.0; one is " + other, prefixFix(other)}
	}
	// Of two tags of one release, such as v1.2 and v1.2.0, the one that moves with the series is the later.
	slices.SortStableFunc(result.Dates, func(a, b kb.ReleaseDate) int { return strings.Compare(a.Date, b.Date) })
	return nil
}

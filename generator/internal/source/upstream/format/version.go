package format

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// versionName is a version as upstream writes it: a release, or a prerelease of it.
type versionName struct {
	kb.Version
	prerelease string // the whole name, such as 1.2.0-rc.1; empty for the release itself
}

var (
	// versionInText takes only well-known words for a prerelease, as a path or a sentence goes on after the number.
	versionInText = regexp.MustCompile(`(\d+(?:\.\d+)+(?:\.post\d+|p\d+|z?[a-wyz]\b)?)` +
		`((?i:[-._~]?(?:(?:alpha|beta|rc|pre|preview|prerelease|dev|next|canary|snapshot|nightly)(?:\b|\d)|(?:[abcm]|cr)\d)(?:[-.]?\d)*))?`)
	// semverSuffix is any other prerelease, and then a build.
	semverSuffix = regexp.MustCompile(`^((?:[-.][0-9A-Za-z]+)*)(?:\+[\w.-]*\w)?`)
	finalSuffix  = regexp.MustCompile(`(?i)^[-.](?:final|release|ga|stable|lts)$`)
)

// cutVersion reads the version that opens a text, as in a heading or a tag, and returns what follows it.
func cutVersion(text string) (name versionName, rest string, ok bool) {
	text = strings.TrimLeft(text, "vV")
	m := versionInText.FindStringSubmatch(text)
	if m == nil || !strings.HasPrefix(text, m[0]) {
		return name, "", false
	}
	v, err := kb.ParseVersion(m[1])
	name.Version, rest = v, text[len(m[0]):]
	switch more := semverSuffix.FindStringSubmatch(rest); {
	case m[2] == "" && (more[1] == "" || finalSuffix.MatchString(more[1])):
		rest = rest[len(more[0]):]
	case m[2] == "" && more[1][0] == '-' && dateIn(more[1]) != "":
	case m[2] != "" || more[1][0] == '-' && strings.Count(m[1], ".") > 1:
		name.prerelease, rest = m[0]+more[1], rest[len(more[0]):]
	case more[1][0] == '.': // 1.2.x
		return name, "", false
	}
	goesOn := rest != "" && (rest[0] == '%' || 'a' <= rest[0]|' ' && rest[0]|' ' <= 'z')
	return name, rest, err == nil && !goesOn
}

// lastVersion finds the last release number in a path.
func lastVersion(path string) (versionName, bool) {
	matches := versionInText.FindAllStringSubmatch(path, -1)
	if len(matches) == 0 {
		return versionName{}, false
	}
	last := matches[len(matches)-1]
	v, err := kb.ParseVersion(last[1])
	name := versionName{Version: v}
	if last[2] != "" {
		name.prerelease = last[0]
	}
	return name, err == nil && !v.IsZero()
}

package config

import (
	"io/fs"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Matching tries every combination of a pattern's alternatives and wildcards, so both are bounded.
const (
	maxPatternGroups = 3
	maxPatternStars  = 8
	maxPatternLength = 200
)

func (s Source) check(doc *yamlfile.Document) {
	refuse := func(key, suggestion, format string, args ...any) {
		doc.Errorf(s.LineOf(key), "wrong-value", suggestion, format, args...)
	}
	s.checkPlace(doc)
	if templated := strings.Contains(s.Ref, releasePlaceholder); templated != s.PerRelease() && !doc.HasErrorAt(s.LineOf("releases")) {
		refuse("ref", "write both, like ref: release-{release} and releases: 1.32..", "{release} in ref and the key releases go together")
	}
	if s.Newest != "" && !s.PerRelease() && !doc.HasErrorAt(s.LineOf("releases")) {
		refuse("newest", "add releases, or remove it", "newest has no meaning without releases")
	}
	if len(s.Earlier) > 0 && (s.PerRelease() || !s.Format.IsRecord() || slices.ContainsFunc(s.Earlier, isNoCommit)) {
		refuse("earlier", "list commits with all 40 digits, or remove it", "earlier takes the former pins of a record of gates, APIs, flags or metrics")
	}
	for _, field := range [][2]string{{"ref", s.For(s.Releases.First).Ref}, {"branch", s.Branch}, {"newest", s.Newest}} {
		if key, name := field[0], field[1]; name != "" && (!refPattern.MatchString(name) || strings.Contains(name, "..")) {
			refuse(key, "use half-width letters, digits and . / _ -, starting with a letter or digit",
				"%s: %q is not the name of a commit, tag or branch", key, name)
		}
	}
	if s.Paths != nil && len(s.Paths) == 0 {
		refuse("paths", `write it like ["CHANGELOG/*.md"]`, "paths is empty")
	}
	for key, patterns := range map[string][]string{"paths": s.Paths, "exclude": s.Exclude} {
		for _, pattern := range patterns {
			if problem := patternProblem(pattern); problem != "" {
				refuse(key, `write it from the repository's top, like "CHANGELOG/*.md"`, "%s: %q %s", key, pattern, problem)
			}
		}
	}
	only := func(key string, isSet bool, formats ...SourceFormat) {
		if isSet && !slices.Contains(formats, s.Format) {
			refuse(key, "remove it", "%s has no meaning for the %s format", key, s.Format)
		}
	}
	only("component", s.Component != "", "api-versions")
	only("packages", s.Packages != nil, "osv")
	only("site", s.Site != "", "blog")
	only("managed", s.Managed, "support")
	only("headings", s.Headings != nil, markdownFormats...)
	only("release_of", s.NamedReleases != nil, slices.Concat(markdownFormats, []SourceFormat{"krel-json", Tags})...)
	only("prefixes", s.Prefixes != nil, Tags, GitHubReleases)
	only("completes", s.Completes != Releases{}, changelogFormats...)
}

// checkPlace checks the keys that say where the source is. Which of them it needs depends on the others.
func (s Source) checkPlace(doc *yamlfile.Document) {
	needed, unused, why := []string{"git", "ref", "paths"}, []string{}, ""
	switch {
	case s.Folder != "":
		needed, unused, why = []string{"paths"}, []string{"git", "ref", "branch", "releases", "earlier"}, "beside folder"
	case s.AsksHost():
		needed, unused, why = []string{"git"}, []string{"ref", "branch", "releases", "exclude"}, "for "+string(s.Format)+" without paths"
	}
	given := map[string]bool{"git": s.Git != "", "ref": s.Ref != "", "paths": s.Paths != nil}
	misspelt := slices.ContainsFunc(slices.Collect(maps.Values(s.Keys)), doc.HasErrorAt)
	for _, key := range needed {
		if !given[key] && !misspelt {
			doc.Errorf(s.LineOf(key), "missing-key", "add "+key+":", "an item of sources has no %s", key)
		}
	}
	for _, key := range unused {
		if line, set := s.Keys[key]; set {
			doc.Errorf(line, "wrong-value", "remove it", "%s has no meaning %s", key, why)
		}
	}
	if !fs.ValidPath(path.Clean(s.Folder)) || strings.ContainsAny(s.Folder, `\:`) {
		doc.Errorf(s.LineOf("folder"), "wrong-value", "name it from the folder of site.yaml, like folder: entries", "folder: %q is not inside the site", s.Folder)
	}
	if problem := s.GitProblem(); problem != "" {
		doc.Errorf(s.LineOf("git"), "wrong-value", "write it like https://github.com/owner/repo, or name a folder", "git: %s", problem)
	}
}

// GitProblem says why Git cannot be given to git, or returns "".
func (s Source) GitProblem() string {
	switch {
	case strings.HasPrefix(s.Git, "-"):
		return "a leading dash would be read as an option"
	case strings.Contains(s.Git, "::") && !strings.Contains(s.Git, "://["):
		return "transport helpers (name::address) are not allowed"
	case strings.ContainsFunc(s.Git, func(r rune) bool { return !unicode.IsPrint(r) }):
		return "the address holds an invisible character"
	case !strings.Contains(s.Git, "://"):
		if strings.LastIndex(s.Git, ":") > len("C") && s.IsFolder() {
			return "this is neither an address nor a folder"
		}
		return ""
	}
	u, err := url.Parse(s.Git)
	if err != nil {
		return "this is not an address"
	}
	_, hasPassword := u.User.Password()
	switch {
	case !slices.Contains(GitProtocols, u.Scheme):
		return "the protocol is not one of " + strings.Join(GitProtocols, ", ")
	case hasPassword:
		return "a password belongs in git's credential helper"
	case strings.HasPrefix(u.Host, "-") || strings.HasPrefix(u.User.Username(), "-"):
		return "a leading dash would be read as an option"
	}
	return ""
}

func patternProblem(pattern string) string {
	switch {
	case len(pattern) > maxPatternLength || strings.Count(pattern, "{") > maxPatternGroups || strings.Count(pattern, "*") > maxPatternStars:
		return "is too involved; split it into several patterns"
	case !fs.ValidPath(pattern) || strings.Contains(pattern, `\`):
		return `is not a path inside the repository (no leading or final /, no ./ or ../, no \)`
	case !doublestar.ValidatePattern(pattern):
		return "has an unclosed [ or {"
	}
	return ""
}

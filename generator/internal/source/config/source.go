package config

import (
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Source is a set of files in an upstream repository, and how to read them.
type Source struct {
	yamlfile.Pos `yaml:"-" json:"-"`
	Format       SourceFormat `yaml:"format" doc:"How to read the files."`
	Git          string       `yaml:"git" doc:"The repository to fetch: an address, or a folder."`
	Ref          string       `yaml:"ref" doc:"The commit to read, in full. A tag or branch works too, but is no pin. With releases, {release} stands for each."`
	Releases     Releases     `yaml:"releases,omitempty" doc:"Read the source once for each of these minor releases: 1.14..1.36, or 1.32.. for all from then on."`
	Newest       string       `yaml:"newest,omitempty" doc:"With releases: the branch, such as main, that holds the release after the last one that has a branch of its own."`
	Partial      []kb.Version `yaml:"partial,omitempty" doc:"Releases whose reference lacks things that existed, so that what the next one adds is not taken for new."`
	Earlier      []string     `yaml:"earlier,omitempty" doc:"Former pins, read for what upstream has since deleted. sync --update adds them."`
	Branch       string       `yaml:"branch,omitempty" doc:"The branch that sync --update follows. Default: the repository's own default."`
	Paths        []string     `yaml:"paths" doc:"Patterns of the files to read."`
	Exclude      []string     `yaml:"exclude,omitempty" doc:"Patterns of the files to leave out."`
	Completes    Releases     `yaml:"completes,omitempty" doc:"For a changelog: in these releases and their patches, add the entries that an earlier source lacks."`
	Packages     []string     `yaml:"packages,omitempty" doc:"For osv: the packages that are versioned as the project is. Default: all."`
	Managed      bool         `yaml:"managed,omitempty" doc:"For support: the files are of providers that run the project, not of the project itself."`
	Component    string       `yaml:"component,omitempty" doc:"For api-versions: whose APIs to read. Default: k8s."`
	Site         WebURL       `yaml:"site,omitempty" doc:"For blog: where the posts are published. Default: https://kubernetes.io."`
	License      string       `yaml:"license,omitempty" doc:"The licence to credit on pages. Default: Apache-2.0 or MIT, if the repository's LICENSE is one of them."`
}

// SourceFormat names a reader.
type SourceFormat string

// Values lists the readers.
func (SourceFormat) Values() []SourceFormat {
	return slices.Concat(changelogFormats, []SourceFormat{"kep", "blog"}, recordFormats, []SourceFormat{"release-dates", "support", "osv"})
}

var (
	changelogFormats = []SourceFormat{"krel-json", "krel-markdown", "cluster-api", "changelog"}
	recordFormats    = []SourceFormat{"feature-gates", "gate-pages", "api-versions", "openapi", "flag-pages", "metrics-page", "config-reference"}
)

// IsRecord reports whether the format tells what became of gates, APIs, flags or metrics.
func (f SourceFormat) IsRecord() bool { return slices.Contains(recordFormats, f) }

// GitProtocols are the ways in which a source may be reached. Git's others can run programs.
var GitProtocols = []string{"https", "http", "ssh", "git", "file"}

// Matching tries every combination of a pattern's alternatives and wildcards, so both are bounded.
const (
	maxPatternGroups = 3
	maxPatternStars  = 8
	maxPatternLength = 200
)

var (
	commitPattern = regexp.MustCompile(`^[0-9a-fA-F]{40}(?:[0-9a-fA-F]{24})?$`)
	// No colon, plus or star, which would make a refspec of it.
	refPattern = regexp.MustCompile(`^\w[\w./-]*$`)
	scpPattern = regexp.MustCompile(`^(?:\w[\w.-]*@)?\w[\w.-]+:([\w~/.][^:]*)$`)
)

// Pinned reports whether the ref is a commit, which always names the same files.
func (s Source) Pinned() bool { return commitPattern.MatchString(s.Ref) }

func isNoCommit(ref string) bool { return !commitPattern.MatchString(ref) }

// IsFolder reports whether Git is a path on this machine and not an address.
func (s Source) IsFolder() bool {
	return !strings.Contains(s.Git, "://") && !scpPattern.MatchString(s.Git)
}

// Name is the repository's <owner>/<repo>: the last two parts of its path.
func (s Source) Name() string {
	location := s.Git
	if m := scpPattern.FindStringSubmatch(location); m != nil && !strings.Contains(location, "://") {
		location = m[1]
	} else if u, err := url.Parse(location); err == nil && !s.IsFolder() {
		location = u.Path
	}
	location = path.Clean("/" + strings.ReplaceAll(location, `\`, "/"))
	parts := strings.Split(strings.Trim(strings.TrimSuffix(location, ".git"), "/"), "/")
	return strings.Join(parts[max(0, len(parts)-2):], "/")
}

// FileURL returns the web address of one of the repository's files, or "" where it has none.
func (s Source) FileURL(ref, name string) string {
	var repo WebURL
	if repo.UnmarshalText([]byte(s.Git)) != nil {
		return ""
	}
	return repo.Repository() + (&url.URL{Path: "/blob/" + ref + "/" + name}).EscapedPath()
}

func (s Source) check(doc *yamlfile.Document) {
	refuse := func(key, suggestion, format string, args ...any) {
		doc.Errorf(s.LineOf(key), "wrong-value", suggestion, format, args...)
	}
	if problem := s.gitProblem(); problem != "" {
		refuse("git", "write it like https://github.com/owner/repo, or name a folder", "git: %s", problem)
	}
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
	only("completes", s.Completes != Releases{}, changelogFormats...)
}

func (s Source) gitProblem() string {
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

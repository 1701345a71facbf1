package config

import (
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Source is a set of files in an upstream repository, and how to read them.
type Source struct {
	yamlfile.Pos  `yaml:"-" json:"-"`
	Format        SourceFormat      `yaml:"format" doc:"How to read the files."`
	Git           string            `yaml:"git,omitempty" doc:"The repository to fetch: an address, or the folder of a clone."`
	Folder        string            `yaml:"folder,omitempty" doc:"In place of git and ref: a plain folder of this site, read as it is."`
	Ref           string            `yaml:"ref,omitempty" doc:"The commit to read, in full. A tag or branch works too, but is no pin. With releases, {release} stands for each."`
	Releases      Releases          `yaml:"releases,omitempty" doc:"Read the source once for each of these minor releases: 1.14..1.36, or 1.32.. for all from then on."`
	Newest        string            `yaml:"newest,omitempty" doc:"With releases: the branch, such as main, that holds the release after the last one that has a branch of its own."`
	Partial       []kb.Version      `yaml:"partial,omitempty" doc:"Releases whose reference lacks things that existed, so that what the next one adds is not taken for new."`
	Earlier       []string          `yaml:"earlier,omitempty" doc:"Former pins, read for what upstream has since deleted. sync --update adds them."`
	Branch        string            `yaml:"branch,omitempty" doc:"The branch that sync --update follows. Default: the repository's own default."`
	Paths         []string          `yaml:"paths,omitempty" doc:"Patterns of the files to read. Without them, tags and github-releases ask the host."`
	Exclude       []string          `yaml:"exclude,omitempty" doc:"Patterns of the files to leave out."`
	Completes     Releases          `yaml:"completes,omitempty" doc:"For a changelog: in these releases and their patches, add the entries that an earlier source lacks."`
	Headings      Names[Meaning]    `yaml:"headings,omitempty" doc:"For a Markdown changelog: what a heading means, by its text. A * stands for any text."`
	NamedReleases Names[kb.Version] `yaml:"release_of,omitempty" doc:"Which release a file, heading or tag is, by its path or text. It is joined with whatever else is that release."`
	Prefixes      []string          `yaml:"prefixes,omitempty" doc:"For tags and github-releases: what stands before the number in the project's tags. Default: nothing, v, release- or the repository's name."`
	Packages      []string          `yaml:"packages,omitempty" doc:"For osv: the packages that are versioned as the project is. Default: all."`
	Managed       bool              `yaml:"managed,omitempty" doc:"For support: the files are of providers that run the project, not of the project itself."`
	Component     string            `yaml:"component,omitempty" doc:"For api-versions: whose APIs to read. Default: k8s."`
	Site          WebURL            `yaml:"site,omitempty" doc:"For blog: where the posts are published. Default: https://kubernetes.io."`
	License       string            `yaml:"license,omitempty" doc:"The licence to credit on pages. Default: Apache-2.0 or MIT, if the repository's LICENSE is one of them."`
}

// SourceFormat names a reader.
type SourceFormat string

// Values lists the readers.
func (SourceFormat) Values() []SourceFormat {
	return slices.Concat(changelogFormats, []SourceFormat{"kep", "blog"}, recordFormats, []SourceFormat{"release-dates", Tags, "support", "osv"})
}

// The formats that other packages tell apart.
const (
	Changelog      SourceFormat = "changelog"
	GitHubReleases SourceFormat = "github-releases"
	Tags           SourceFormat = "tags"
)

var (
	markdownFormats  = []SourceFormat{Changelog, GitHubReleases, "krel-markdown", "cluster-api"}
	changelogFormats = slices.Concat(markdownFormats, []SourceFormat{"entries", "krel-json"})
	recordFormats    = []SourceFormat{"feature-gates", "gate-pages", "api-versions", "openapi", "flag-pages", "metrics-page", "config-reference"}
)

// IsChangelog reports whether the format gives releases and their changes.
func (f SourceFormat) IsChangelog() bool { return slices.Contains(changelogFormats, f) }

// IsRecord reports whether the format tells what became of gates, APIs, flags or metrics.
func (f SourceFormat) IsRecord() bool { return slices.Contains(recordFormats, f) }

// GitProtocols are the ways in which a source may be reached. Git's others can run programs.
var GitProtocols = []string{"https", "http", "ssh", "git", "file"}

var (
	commitPattern = regexp.MustCompile(`^[0-9a-fA-F]{40}(?:[0-9a-fA-F]{24})?$`)
	// No colon, plus or star, which would make a refspec of it.
	refPattern = regexp.MustCompile(`^\w[\w./-]*$`)
	scpPattern = regexp.MustCompile(`^(?:\w[\w.-]*@)?\w[\w.-]+:([\w~/.][^:]*)$`)
)

// Pinned reports whether the ref is a commit, which always names the same files.
func (s Source) Pinned() bool { return commitPattern.MatchString(s.Ref) }

func isNoCommit(ref string) bool { return !commitPattern.MatchString(ref) }

// AsksHost reports whether the source is a list that the repository's host keeps, and not files.
func (s Source) AsksHost() bool {
	return (s.Format == Tags || s.Format == GitHubReleases) && s.Paths == nil && s.Folder == ""
}

// IsFolder reports whether Git is a path on this machine and not an address.
func (s Source) IsFolder() bool {
	return !strings.Contains(s.Git, "://") && !scpPattern.MatchString(s.Git)
}

// Name is the repository's <owner>/<repo>: the last two parts of its path. A plain folder goes by its own name.
func (s Source) Name() string {
	if s.Folder != "" {
		return path.Clean(s.Folder)
	}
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

// WebAddress returns the address of the repository's web pages, or "" where Git does not tell.
func (s Source) WebAddress() string {
	var repo WebURL
	if repo.UnmarshalText([]byte(s.Git)) != nil {
		return ""
	}
	return repo.Repository()
}

// FileURL returns the web address of one of the repository's files, or "" where it has none.
func (s Source) FileURL(ref, name string) string {
	if s.WebAddress() == "" {
		return ""
	}
	return s.WebAddress() + (&url.URL{Path: "/blob/" + ref + "/" + name}).EscapedPath()
}

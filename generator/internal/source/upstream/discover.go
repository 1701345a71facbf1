package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

var (
	changelogName = regexp.MustCompile(`(?i)^(?:change[-_]?log|changes|history|news|releases|release[-_]?notes)(?:\.[a-z]+)?$`)
	// notesOfRelease has a word for notes beside the number: in the same name, in its folder's or in the file's below it.
	notesOfRelease = regexp.MustCompile(`(?i)(?:change[-_]?log|changes|history|news|release|notes)[^/]*/?[^/]*\*|\*/(?:change[-_]?log|changes|release|notes)[^/]*$`)
	numberInPath   = regexp.MustCompile(`v?\d+[._-][\dx][^/]*|\bv?\d+\b[^/]*|_v?\d+[^/]*`)
	docsFolder     = regexp.MustCompile(`(?i)^(?:\.|(?:docs?|documentation|site|website|content|src|source|en|about)(?:/|$))+$`)
	notOwn         = regexp.MustCompile(`(?i)(?:^|/)(?:\.\w+|vendor|node_modules|third[-_]party|testdata|tests?|fixtures|examples?|charts?|blog|_posts)/|[\[\]{}*?\\]`)
)

// candidate is a file, or a set of files with numbers in their names, that may be a repository's changelog.
type candidate struct {
	pattern  string
	files    []treeEntry
	releases map[kb.Version]bool
	newest   kb.Version
	changes  int
}

// Discover finds where a repository keeps its release notes, and returns the sources that read and date them.
// An address that is a folder must be absolute.
func Discover(ctx context.Context, address string, options Options) ([]config.Source, error) {
	scratch, err := os.MkdirTemp("", "enpitsu-init-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	source := config.Source{Format: config.Changelog, Git: address, Ref: "HEAD"}
	repo, err := open(ctx, "", filepath.Join(scratch, "files"), source, options)
	if err == nil {
		err = repo.fetch([]string{source.Ref})
	}
	if err != nil {
		return nil, err
	}
	commit, entries, err := repo.list(source.Ref)
	if err != nil {
		return nil, err
	}
	candidates := candidatesAmong(entries, path.Base(source.Name()))
	if err := tryCandidates(repo, source, candidates); err != nil {
		return nil, err
	}
	worksAlone := func(s config.Source) error {
		j := &job{source: &s}
		j.readHostList(ctx, "", filepath.Join(scratch, "tags"), options)
		if j.findings != nil {
			return errors.New(j.findings[0].Message)
		}
		return nil
	}
	var sources []config.Source
	for _, c := range chooseCandidates(candidates) {
		sources = append(sources, config.Source{Format: config.Changelog, Git: address, Ref: commit, Paths: []string{c.pattern}})
	}
	if sources == nil {
		sources = []config.Source{{Format: config.GitHubReleases, Git: address}}
		if err := worksAlone(sources[0]); err != nil {
			return nil, nothingFound(candidates, err)
		}
	}
	if tags := (config.Source{Format: config.Tags, Git: address}); worksAlone(tags) == nil {
		sources = append(sources, tags)
	}
	return sources, ctx.Err()
}

func nothingFound(candidates []*candidate, askingGitHub error) error {
	found := "the repository has no changelog of its own"
	if len(candidates) > 0 {
		found = fmt.Sprintf("%s is not a Markdown changelog with releases", candidates[0].pattern)
	}
	return fmt.Errorf("%s, and format: github-releases does not work either (%w).\n"+
		"Run init without --repo, and give the project a source: format: changelog with the paths of its notes "+
		"(a project for each package), or for notes that are not Markdown, format: entries", found, askingGitHub)
}

// candidatesAmong groups the files that are named like changelogs, the nearest to the top first.
// A changelog in another folder than the documentation's or the project's own is that of a package.
func candidatesAmong(entries []treeEntry, project string) []*candidate {
	byPattern := map[string]*candidate{}
	for _, entry := range entries {
		folder, name := path.Dir(entry.path), path.Base(entry.path)
		extension := path.Ext(name)
		pattern := numberInPath.ReplaceAllString(strings.TrimSuffix(entry.path, extension), "*") + extension
		switch {
		case !entry.regular || notOwn.MatchString(entry.path) || strings.Count(pattern, "*") > 1:
			continue
		case changelogName.MatchString(name) && (docsFolder.MatchString(folder) || strings.EqualFold(path.Base(folder), project)):
			pattern = entry.path
		case !notesOfRelease.MatchString(pattern) || !strings.HasPrefix(extension, ".m"):
			continue
		}
		if byPattern[pattern] == nil {
			byPattern[pattern] = &candidate{pattern: pattern, releases: map[kb.Version]bool{}}
		}
		byPattern[pattern].files = append(byPattern[pattern].files, entry)
	}
	return slices.SortedFunc(maps.Values(byPattern), func(a, b *candidate) int { return cmp.Or(a.depth()-b.depth(), strings.Compare(a.pattern, b.pattern)) })
}

func (c *candidate) depth() int { return strings.Count(c.pattern, "/") }

// tryCandidates reads each one. A file that cannot be read gives no release; sync says why, if its candidate is chosen.
func tryCandidates(repo repository, source config.Source, candidates []*candidate) error {
	var files []treeEntry
	for _, c := range candidates {
		files = append(files, c.files...)
	}
	if len(files) > maxFiles {
		return fmt.Errorf("%d files are named like changelogs, and the limit is %d", len(files), maxFiles)
	}
	if err := repo.download(files); err != nil {
		return err
	}
	for _, c := range candidates {
		err := repo.read(source.Ref, c.files, func(entry treeEntry, data []byte) error {
			if result, err := format.Read(source.Format, format.File{Path: entry.path, Data: data, Source: kb.Source{Name: source.Name()}}); err == nil {
				c.count(result)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *candidate) count(result *format.Result) {
	_ = result.SettleReleases() // conflicts are for sync to report
	for _, release := range result.Releases {
		if !release.Version.IsZero() {
			c.releases[release.Version], c.changes = true, c.changes+len(release.Entries)
			c.newest = slices.MaxFunc([]kb.Version{c.newest, release.Version}, kb.Version.Compare)
		}
	}
}

// chooseCandidates takes the one with the most changes, near the top if any is there, and others there that mostly have other releases, as an archive does.
func chooseCandidates(candidates []*candidate) (chosen []*candidate) {
	candidates = lists.Where(candidates, func(c *candidate) bool { return c.changes > 0 })
	if candidates == nil {
		return nil
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return b.changes - a.changes })
	if near := lists.Where(candidates, func(c *candidate) bool { return c.depth() <= 1 }); near != nil {
		candidates = near
	} else {
		candidates = candidates[:1]
	}
	have := map[kb.Version]bool{}
	for _, c := range candidates {
		fresh := lists.Where(slices.Collect(maps.Keys(c.releases)), func(v kb.Version) bool { return !have[v] })
		// Two sets of files in one folder, such as api-*.md and cli-*.md, are of two packages.
		rival := slices.ContainsFunc(chosen, func(other *candidate) bool {
			return len(c.files) > 1 && len(other.files) > 1 && path.Dir(other.pattern) == path.Dir(c.pattern)
		})
		if 2*len(fresh) > len(c.releases) && !rival {
			chosen = append(chosen, c)
			maps.Copy(have, c.releases)
		}
	}
	slices.SortStableFunc(chosen, func(a, b *candidate) int { return b.newest.Compare(a.newest) })
	return chosen
}

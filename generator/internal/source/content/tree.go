package content

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

const (
	// Dir holds everything that contributors write.
	Dir = "content"
	// ReleaseName starts with an underscore because "release" is a real SIG.
	ReleaseName = "_release"
)

// Location is a guide's identity.
type Location struct {
	Project string
	Version kb.Version
	SIG     string
}

// Path is the guide's file, from the site's root.
func (l Location) Path() string { return path.Join(Dir, l.Project, l.Version.String(), l.SIG+".yaml") }

// ReadAll reads every guide, release file and list of topics. With findings, the content holds what could be read.
func ReadAll(fsys fs.FS, projects, languages []string, seen *cache.Memory) (kb.Content, diag.List) {
	names, findings := find(fsys, projects)
	results := lists.InParallel(names.guides, func(at Location) readResult { return readOne(fsys, at, languages, seen) })

	files, found := readNoteFiles(fsys, names.markdown, projects, languages)
	content, findings := kb.Content{NoteFiles: files}, append(findings, found...)
	for _, r := range results {
		findings = append(findings, r.findings...)
		if r.guide != nil {
			content.Guides = append(content.Guides, r.guide)
		}
		if r.release != nil {
			content.Releases = append(content.Releases, *r.release)
		}
	}
	for _, name := range names.approvals {
		approval, found := readApproval(fsys, name, projects, languages)
		if findings = append(findings, found...); found == nil {
			content.Approvals = append(content.Approvals, approval)
		}
	}
	content.Topics = map[string]*kb.TopicList{}
	for _, project := range projects {
		list, found := readTopics(fsys, project, languages, seen)
		content.Topics[project], findings = list, append(findings, found...)
	}
	findings.Sort()
	return content, findings
}

type readResult struct {
	guide    *kb.Guide
	release  *kb.ReleaseInfo
	findings diag.List
}

func readOne(fsys fs.FS, at Location, languages []string, seen *cache.Memory) readResult {
	data, findings := yamlfile.Load(fsys, at.Path())
	if findings != nil {
		return readResult{findings: findings}
	}
	if at.SIG == ReleaseName {
		info, findings := parseRelease(at, data, languages)
		return readResult{release: &info, findings: findings}
	}
	// A model becomes part of what it is joined to, so only the file can serve again.
	file, findings := cache.Parse(seen, fmt.Sprint(at.Path(), languages), data, func() (*File, diag.List) { return Parse(at.Path(), data, languages) })
	return readResult{guide: file.Model(at, languages), findings: findings}
}

// listing is the files of content/ that belong to a release.
type listing struct {
	guides              []Location // and release files
	markdown, approvals []string
}

// find lists the files to read, and reports those that would be passed over by mistake.
func find(fsys fs.FS, projects []string) (names listing, findings diag.List) {
	refuse := func(name, rule, message, suggestion string) {
		findings = append(findings, diag.Diagnostic{
			File: name, Line: 1, Severity: diag.Error, Rule: rule, Message: message, Suggestion: suggestion,
		})
	}
	const isLink, useRealFiles = "this is a link, which could pull in any file", "put the file or folder itself here"
	if info, err := fs.Lstat(fsys, Dir); err != nil {
		return names, nil
	} else if !info.IsDir() {
		refuse(Dir, "file", isLink, useRealFiles)
		return names, findings
	}
	_ = fs.WalkDir(fsys, Dir, func(name string, entry fs.DirEntry, err error) error {
		extension := strings.ToLower(path.Ext(name))
		switch {
		case err != nil:
			refuse(name, "file", "cannot be read: "+err.Error(), "check its permissions")
		case strings.HasPrefix(entry.Name(), "."): // editors' lock and swap files
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type()&fs.ModeSymlink != 0:
			refuse(name, "file", isLink, useRealFiles)
		case !entry.IsDir() && mayBeNoteFile(name):
			names.markdown = append(names.markdown, name)
		case !entry.IsDir() && IsApproval(name):
			names.approvals = append(names.approvals, name)
		case entry.IsDir() || extension != ".yaml" && extension != ".yml" && !strings.HasSuffix(name, ".yaml.txt"):
		case slices.Contains(otherFiles(projects), name):
		default:
			if at, message, suggestion := locate(name, projects); message != "" {
				refuse(name, "file-name", message, suggestion)
			} else {
				names.guides = append(names.guides, at)
			}
		}
		return nil
	})
	return names, findings
}

// otherFiles are the files in content/ that belong to no release.
func otherFiles(projects []string) []string {
	names := []string{Dir + "/glossary.yaml"}
	for _, project := range projects {
		names = append(names, topicsPath(project))
	}
	return names
}

// locate reads a file's identity from its path, or says what is wrong with the path.
func locate(name string, projects []string) (at Location, message, suggestion string) {
	parts := strings.Split(name, "/")
	if len(parts) != 4 {
		return at, "enpitsu reads no file at this place", "move it to content/<project>/<release>/<sig>.yaml"
	}
	at.Project = parts[1]
	if !slices.Contains(projects, at.Project) {
		return at, "site.yaml lists no project " + at.Project, "add it to site.yaml, or " + diag.Suggest(at.Project, projects)
	}
	var err error
	if at.Version, err = ParseRelease(parts[2]); err != nil {
		return at, err.Error(), "name the folder after the release; other names are kept for the site's own pages"
	}
	stem, _, _ := strings.Cut(parts[3], ".")
	if at.SIG = ReleaseName; !strings.EqualFold(stem, ReleaseName) {
		if at.SIG, err = ParseSIG(stem); err != nil {
			return at, err.Error(), "name the file after the SIG, or general.yaml"
		}
	}
	if at.Path() != name {
		return at, "the path is not in its plain form", "rename it to " + at.Path()
	}
	return at, "", ""
}

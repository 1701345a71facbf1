package upstream

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	// maxFileBytes is forty times the largest real changelog.
	maxFileBytes = 16 << 20
	// maxSourceBytes, some ten times the largest real source, bounds the memory of a sync.
	maxSourceBytes = 256 << 20
	// maxFiles is thirty times the number of KEPs.
	maxFiles = 20_000

	licenseFile = "LICENSE"

	reasonExcluded = "files that site.yaml excludes"
	reasonNotAFile = "links and submodules, which are never followed"
	reasonOddName  = "files with control characters or backslashes in their names"
)

// chooseFiles finds the files that the source asks for.
func (r *reading) chooseFiles(repo repository) error {
	commit, entries, err := repo.list(r.source.Ref)
	if err != nil {
		return err
	}
	if r.source.License == "" {
		r.license = lists.Where(entries, func(e treeEntry) bool { return e.path == licenseFile && e.regular })
	}
	r.commit = commit
	r.files, r.result.LeftOut, err = choose(entries, r.source)
	return err
}

func (r *reading) eachFile(repo repository, project config.Project, use func(format.File)) error {
	source := kb.Source{Name: r.source.Name(), License: r.source.License}
	err := repo.read(r.source.Ref, r.license, func(_ treeEntry, text []byte) error {
		source.License = licenseName(text)
		return nil
	})
	if err != nil {
		return err
	}
	total := 0
	return repo.read(r.source.Ref, r.files, func(entry treeEntry, data []byte) error {
		if total += len(data); total > maxSourceBytes {
			return fmt.Errorf("the files come to more than %d MB; narrow paths", maxSourceBytes>>20)
		}
		source.URL = r.source.FileURL(r.commit, entry.path)
		use(format.File{Path: entry.path, Data: data, Source: source, Settings: r.source, Repo: project.Repo.Repository(), Language: project.OfficialLanguage(), Release: r.release})
		return nil
	})
}

// choose returns the entries to read, sorted by path.
func choose(entries []treeEntry, source config.Source) (wanted []treeEntry, leftOut []format.Omission, err error) {
	slices.SortFunc(entries, func(a, b treeEntry) int { return strings.Compare(a.path, b.path) })
	besideKEP := map[string]bool{} // by folder
	for _, entry := range entries {
		if source.Format == "kep" && matchesAny(source.Paths, entry.path) && !matchesAny(source.Exclude, entry.path) {
			besideKEP[path.Dir(entry.path)] = true
		}
	}
	for _, entry := range entries {
		reason := ""
		switch {
		case !matchesAny(source.Paths, entry.path) && (!besideKEP[path.Dir(entry.path)] || !format.IsKEPText(entry.path)):
			continue
		case matchesAny(source.Exclude, entry.path):
			reason = reasonExcluded
		case !entry.regular:
			reason = reasonNotAFile
		case !fs.ValidPath(entry.path) || strings.ContainsFunc(entry.path, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }):
			reason = reasonOddName
		default:
			wanted = append(wanted, entry)
			continue
		}
		omission := format.Omission{Reason: reason, What: entry.path[strings.LastIndex(entry.path, "/")+1:]}
		if reason != reasonExcluded {
			omission.File, omission.Fix = source.Name()+"/"+entry.path, "have paths name the plain file that it stands for, or list it under exclude"
		}
		leftOut = append(leftOut, omission)
	}
	switch {
	case len(wanted) == 0 && len(leftOut) > 0:
		return nil, nil, fmt.Errorf("paths matches only %s", leftOut[0].Reason)
	case len(wanted) == 0:
		return nil, nil, fmt.Errorf("no file matches %s", strings.Join(source.Paths, " or "))
	case len(wanted) > maxFiles:
		return nil, nil, fmt.Errorf("paths matches %d files, and the limit is %d", len(wanted), maxFiles)
	}
	return wanted, leftOut, nil
}

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, name) })
}

// licenseName recognises a licence by its title.
func licenseName(text []byte) string {
	title := bytes.Join(bytes.Fields(text[:min(len(text), 200)]), []byte(" "))
	switch {
	case bytes.Contains(title, []byte("Apache License Version 2.0")):
		return "Apache-2.0"
	case bytes.Contains(title, []byte("MIT License")):
		return "MIT"
	}
	return ""
}

func tooLarge(name string, limit int64) error {
	return fmt.Errorf("%s is larger than the limit of %d MB", name, limit>>20)
}

// readRegular reads a file that is no link or device, and no larger than limit.
func readRegular(fsys fs.FS, name string, limit int64) ([]byte, error) {
	info, err := fs.Lstat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a plain file", name)
	case info.Size() > limit:
		return nil, tooLarge(name, limit)
	}
	return fs.ReadFile(fsys, name)
}

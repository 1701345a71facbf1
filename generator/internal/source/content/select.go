package content

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Select returns the guides that files and folders on a command line name, or with none, all.
// A relative name starts at the site's root or, failing that, at the working directory.
func Select(root string, projects, names []string) ([]Location, error) {
	all, _ := find(os.DirFS(root), projects)
	selected, err := Selection(root, projects, names)
	return slices.DeleteFunc(all.guides, func(at Location) bool { return err != nil || at.SIG == ReleaseName || !selected(at.Path()) }), err
}

// Selection returns a test of whether a file of content/ is among those that a command line names.
func Selection(root string, projects, names []string) (func(file string) bool, error) {
	_, misplaced := find(os.DirFS(root), projects)
	var prefixes []string
	for _, name := range names {
		inside, err := fromRoot(root, name)
		if err != nil {
			return nil, err
		}
		for i, finding := range misplaced {
			if strings.HasPrefix(inside+"/", finding.File+"/") {
				return nil, misplaced[i : i+1]
			}
		}
		prefixes = append(prefixes, strings.TrimPrefix(inside+"/", "./"))
	}
	return func(file string) bool {
		return len(names) == 0 || slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(file+"/", prefix) })
	}, nil
}

func fromRoot(root, name string) (string, error) {
	if _, err := os.Lstat(filepath.Join(root, name)); err == nil && filepath.IsLocal(name) {
		return filepath.ToSlash(filepath.Clean(name)), nil
	}
	if _, err := os.Lstat(name); err != nil {
		return "", fmt.Errorf("there is no file %s", name)
	}
	top, err := os.Stat(root)
	if err != nil {
		return "", err
	}
	full, err := filepath.Abs(name)
	for dir := full; err == nil; dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && os.SameFile(info, top) {
			inside, err := filepath.Rel(dir, full)
			return filepath.ToSlash(inside), err
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return "", fmt.Errorf("%s lies outside the knowledge base", name)
}

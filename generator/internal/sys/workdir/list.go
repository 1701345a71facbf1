package workdir

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// The list has a heading, then each file that the build wrote, quoted, on a line of its own.
const (
	listName    = ".enpitsu-site"
	listHeading = "enpitsu wrote these files, and replaces them at each build.\n"
	mostNamed   = 20
)

// unlistedPaths are those of a site from the versions whose list had no files in it.
const unlistedPaths = "{index.html,404.html,sitemap{,-*}.xml,assets/*.????????????????????????????????.*,search-index/**/*.json,api/v1/**/*.json," +
	"media/*/**/*.{png,jpg,jpeg,webp},{??,???,??-*,???-*}/{**/index.html,**/atom.xml,*/releases.xml,*/upgrade/*.json}}"

// isLitter knows what Finder and Explorer leave in a folder that they have shown.
func isLitter(name string) bool {
	name = strings.ToLower(path.Base(name))
	return slices.Contains([]string{".ds_store", "thumbs.db", "desktop.ini"}, name) || strings.HasPrefix(name, "._")
}

// eachFile visits all but folders, the list and litter, in the order of their names. A .git folder counts as one file.
func eachFile(dir string, visit func(name string, entry fs.DirEntry) error) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() && entry.Name() != ".git" || name == listName || isLitter(name) {
			return err
		}
		if err = visit(name, entry); err == nil && entry.IsDir() {
			return fs.SkipDir
		}
		return err
	})
}

func writeList(site string) error {
	list := []byte(listHeading)
	err := eachFile(site, func(name string, _ fs.DirEntry) error {
		list = append(strconv.AppendQuote(list, name), '\n')
		return nil
	})
	return errors.Join(err, os.WriteFile(filepath.Join(site, listName), list, 0o644))
}

// readList returns the test of whether the build in dest wrote a file.
func readList(dest string) (func(string, fs.DirEntry) bool, error) {
	list, err := os.ReadFile(filepath.Join(dest, listName))
	if err != nil {
		return nil, err
	}
	if names, listed := strings.CutPrefix(strings.ReplaceAll(string(list), "\r", ""), listHeading); listed {
		wrote := map[string]bool{}
		for line := range strings.Lines(names) {
			name, _ := strconv.Unquote(strings.TrimSpace(line)) // a damaged line lists nothing
			wrote[name] = true
		}
		return func(name string, _ fs.DirEntry) bool { return wrote[name] }, nil
	}
	finished, err := os.Stat(filepath.Join(dest, listName)) // it was the last file to be written
	return func(name string, entry fs.DirEntry) bool {
		info, err := entry.Info()
		return err == nil && !info.ModTime().After(finished.ModTime()) && doublestar.MatchUnvalidated(unlistedPaths, strings.ToLower(name))
	}, err
}

// checkOurs looks again if another build swapped dest meanwhile, as it then saw parts of two sites.
func checkOurs(dest, static string) error {
	for {
		held, err := os.Open(filepath.Clean(dest)) // while it is open, no new folder can take its inode
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return err
		}
		found := checkFiles(dest, static)
		before, err := held.Stat()
		after, _ := os.Stat(dest)
		if err = errors.Join(err, held.Close()); err != nil || found == nil || os.SameFile(before, after) {
			return errors.Join(found, err)
		}
	}
}

func checkFiles(dest, static string) error {
	wrote, err := readList(dest)
	if errors.Is(err, fs.ErrNotExist) {
		return eachFile(dest, func(name string, _ fs.DirEntry) error {
			return fmt.Errorf("%s holds %q and enpitsu did not make it; name a new or empty folder with --out\n"+
				"files to publish with the site belong in %s", dest, name, static)
		})
	} else if err != nil {
		return err
	}
	var others []string
	err = eachFile(dest, func(name string, entry fs.DirEntry) error {
		switch {
		case entry.Name() == ".git":
			return fmt.Errorf("%s holds a git repository, %q, which a build would remove; build elsewhere with --out and copy the site in", dest, name)
		case !entry.Type().IsRegular() || !wrote(name, entry) && !sameBytes(filepath.Join(dest, name), filepath.Join(static, name)):
			others = append(others, strconv.Quote(name))
		}
		return nil
	})
	if err != nil || others == nil {
		return err
	}
	if len(others) > mostNamed {
		others = append(others[:mostNamed:mostNamed], fmt.Sprintf("and %d more", len(others)-mostNamed))
	}
	return fmt.Errorf("%s holds files that the last build is not known to have written, and this one would remove them:\n%s\n"+
		"move each to the same path below %s, which every build publishes, or delete it", dest, strings.Join(others, "\n"), static)
}

func sameBytes(a, b string) bool {
	want, err := os.ReadFile(b)
	if err != nil {
		return false
	}
	got, err := os.ReadFile(a)
	return err == nil && bytes.Equal(got, want)
}

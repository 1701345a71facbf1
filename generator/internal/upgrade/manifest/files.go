package manifest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
)

// Request says what to read.
type Request struct {
	Paths   []string // files, folders, and "-" for Stdin
	Exclude []string // patterns of what to leave out of folders
	Unread  string   // a file that is none of the reader's manifests, though a folder may hold it
	Stdin   io.Reader
	Wanted  Filter
}

// Read scans the files one by one. A file that cannot be read is skipped if it is in a folder, and an error if it is named.
func (r *Rules) Read(ctx context.Context, req Request) (*Input, error) {
	in := r.NewInput(req.Wanted)
	seen, skipped := map[string]bool{}, map[string]bool{} // paths may overlap
	skip := func(name string, why Reason) {
		if !skipped[name] {
			skipped[name] = true
			in.Skip(filepath.ToSlash(name), why)
		}
	}
	unread, _ := os.Stat(req.Unread) // nil if there is none
	read := func(name string, inFolder bool) error {
		if seen[filepath.Clean(name)] || unread != nil && isSameFile(unread, name) {
			return nil
		}
		if seen[filepath.Clean(name)] = true; len(seen) > MaxFiles {
			return fmt.Errorf("there are more than %d files; name fewer folders, or use --exclude", MaxFiles)
		}
		reason, err := in.readFile(name, req.Stdin, !inFolder)
		if err != nil && inFolder {
			skip(name, reason)
			return nil
		}
		return err
	}
	for _, path := range req.Paths {
		var err error
		if info, statErr := os.Stat(path); path != "-" && statErr == nil && info.IsDir() {
			err = in.walk(ctx, path, req.Exclude, func(name string) error { return read(name, true) }, skip)
		} else {
			err = read(path, false)
		}
		if err != nil {
			return nil, err
		}
	}
	if !in.hasText {
		return nil, fmt.Errorf("there is no text to read in %s", strings.Join(req.Paths, ", "))
	}
	return in, nil
}

func isSameFile(file fs.FileInfo, name string) bool {
	other, err := os.Stat(name)
	return err == nil && os.SameFile(file, other)
}

// Stdin is the name of standard input in places.
const Stdin = "stdin"

func (in *Input) readFile(name string, stdin io.Reader, isNamed bool) (Reason, error) {
	if name == "-" {
		before := in.Files
		reason, err := in.Scan(Stdin, stdin, true)
		if err == nil && in.Files == before { // the command before the pipe has failed, which must not pass as "no findings"
			err = errors.New("standard input is empty")
		}
		return reason, err
	}
	f, err := os.Open(name)
	if err != nil {
		return Unreadable, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.Size() > MaxBytes {
		return TooLarge, tooLarge(name)
	}
	return in.Scan(filepath.ToSlash(name), f, isNamed)
}

// walk visits a folder's plain files in order of name. It follows no link.
func (in *Input) walk(ctx context.Context, root string, exclude []string, visit func(name string) error, skip func(name string, why Reason)) error {
	ignored := ignoredByGit(ctx, root)
	return fs.WalkDir(os.DirFS(root), ".", func(below string, entry fs.DirEntry, err error) error {
		name := filepath.Join(root, filepath.FromSlash(below))
		switch {
		case err != nil:
			skip(name, Unreadable)
		case below == ".":
		case slices.Contains(IgnoredFolders, entry.Name()):
			return leave(entry)
		case ignored[below] || slices.ContainsFunc(exclude, func(pattern string) bool { return excludes(pattern, below, filepath.ToSlash(name)) }):
			in.Excluded++
			return leave(entry)
		case entry.IsDir(), slices.Contains(IgnoredExtensions, strings.ToLower(filepath.Ext(name))):
		case entry.Type()&fs.ModeSymlink != 0:
			if !leadsInto(root, name) {
				skip(name, Linked)
			}
		case !entry.Type().IsRegular():
			skip(name, Unreadable)
		default:
			return cmp.Or(ctx.Err(), visit(name))
		}
		return ctx.Err()
	})
}

// leadsInto reports whether a link's target is in the folder, where it is read under its own name.
func leadsInto(folder, link string) bool {
	real := func(name string) string {
		name, _ = filepath.Abs(name)
		name, _ = filepath.EvalSymlinks(name) // "" for a broken link
		return name
	}
	target := real(link)
	below, err := filepath.Rel(real(folder), target)
	return err == nil && filepath.IsLocal(below) && !slices.Contains(IgnoredExtensions, strings.ToLower(filepath.Ext(target)))
}

func leave(entry fs.DirEntry) error {
	if entry.IsDir() {
		return fs.SkipDir
	}
	return nil
}

// excludes matches a pattern as people mean it: against a name at any depth, a path below the folder, or the path as it is shown.
func excludes(pattern, below, shown string) bool {
	pattern = path.Clean(filepath.ToSlash(pattern))
	return slices.ContainsFunc([]string{path.Base(below), below, shown}, func(name string) bool { return doublestar.MatchUnvalidated(pattern, name) })
}

// ignoredByGit asks git what it ignores below a folder. That is nothing outside a repository, and in a folder
// that is itself ignored, such as one of rendered manifests: whoever names it wants it read.
func ignoredByGit(ctx context.Context, root string) map[string]bool {
	repo := git.Runner{Dir: root}
	if _, err := repo.Output(ctx, "-c", "core.fsmonitor=false", "check-ignore", "--quiet", "."); err == nil {
		return nil
	}
	listing, _ := repo.Output(ctx, "-c", "core.fsmonitor=false", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	ignored := map[string]bool{}
	for name := range strings.SplitSeq(string(listing), "\x00") {
		ignored[strings.TrimSuffix(name, "/")] = true
	}
	return ignored
}

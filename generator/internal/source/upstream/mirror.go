package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// mirror stands in for a repository: <owner>/<repo>@<ref>/ holds a ref's files, and <owner>/<repo>/ is taken to hold any other ref.
type mirror struct {
	ctx    context.Context
	folder string
}

func openMirror(ctx context.Context, dir string, source config.Source) (repository, error) {
	if !fs.ValidPath(source.Name()) {
		return nil, errors.New("its address does not end in <owner>/<repo>")
	}
	return mirror{ctx, filepath.Join(dir, filepath.FromSlash(source.Name()))}, nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

func (m mirror) advice(error) string { return "copy the repository there, or sync without --from" }

func (m mirror) missing() error {
	return fmt.Errorf("the mirror has no folder %s; it is laid out as <owner>/<repo>/", m.folder)
}

func (m mirror) refs() (refs []string, err error) {
	siblings, _ := os.ReadDir(filepath.Dir(m.folder)) // none is as good as no folder
	for _, sibling := range siblings {
		if ref, ok := strings.CutPrefix(sibling.Name(), filepath.Base(m.folder)+"@"); ok {
			refs = append(refs, ref)
		}
	}
	if refs == nil && !isFolder(m.folder) {
		return nil, m.missing()
	}
	return refs, nil
}

func (m mirror) lacksCommit(id string) bool { return m.folderOf(id) == m.folder }

func (m mirror) folderOf(ref string) string {
	if own := m.folder + "@" + ref; isFolder(own) {
		return own
	}
	return m.folder
}

func (m mirror) fetch(refs []string) error {
	if slices.ContainsFunc(refs, func(ref string) bool { return !isFolder(m.folderOf(ref)) }) {
		return m.missing()
	}
	return nil
}

func (m mirror) download([]treeEntry) error { return nil }

// list follows no link, so nothing outside the folder is ever named.
func (m mirror) list(ref string) (string, []treeEntry, error) {
	var entries []treeEntry
	err := fs.WalkDir(os.DirFS(m.folderOf(ref)), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			entries = append(entries, treeEntry{path: name, regular: entry.Type().IsRegular()})
		case entry.Name() == ".git" || !fs.ValidPath(name):
			return fs.SkipDir
		}
		return nil
	})
	return ref, entries, err
}

func (m mirror) read(ref string, files []treeEntry, use func(treeEntry, []byte) error) error {
	fsys := os.DirFS(m.folderOf(ref))
	for _, file := range files {
		data, err := readRegular(fsys, file.path, maxFileBytes)
		if err = cmp.Or(err, m.ctx.Err()); err != nil {
			return err
		}
		if err := use(file, data); err != nil {
			return err
		}
	}
	return nil
}

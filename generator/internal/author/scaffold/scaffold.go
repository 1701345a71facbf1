// Package scaffold writes a new knowledge base.
//
// The folder site/ is what a new one holds. Its .github/ is a copy of this repository's,
// as go:embed cannot reach that: `go generate` refreshes it, and a test fails if they differ.
package scaffold

//go:generate sh -c "rm -r site/.github && cp -r ../../../../.github site/ && rm site/.github/workflows/ci.yml site/.github/workflows/release.yml"

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/scaffold/schema"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

//go:embed all:site
var embedded embed.FS

// Files returns a new knowledge base's files, by slash-separated path. With sources, their project takes the place of the sample.
func Files(sources []config.Source) (map[string][]byte, error) {
	site, err := fs.Sub(embedded, "site")
	if err != nil {
		return nil, err
	}
	cfg, findings := config.Read(site)
	if err := findings.Err(); err != nil {
		return nil, err
	}
	files := schema.Files(cfg.Languages)
	err = fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (sources == nil || !strings.HasPrefix(name, "content/")) {
			files[name], err = fs.ReadFile(site, name)
		}
		return err
	})
	if sources != nil {
		files[config.FileName] = withProject(files[config.FileName], sources)
	}
	starter, starterErr := starterStrings()
	files[starterFile] = starter
	return files, errors.Join(err, starterErr)
}

// Write creates the files in dir, which may exist and hold others. If any of them is there
// already, or cannot be written, it leaves none behind.
func Write(dir string, files map[string][]byte) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	var names, taken []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch _, err := root.Lstat(name); {
		case errors.Is(err, fs.ErrNotExist):
			names = append(names, name)
		case err != nil:
			return fmt.Errorf("%s: %w", dir, err)
		case !strings.HasPrefix(name, ".vscode/"): // a site works with its owner's editor settings too
			taken = append(taken, name)
		}
	}
	if len(taken) > 0 {
		return fmt.Errorf("init overwrites nothing, and %s already has:\n%s", dir, strings.Join(taken, "\n"))
	}
	for i, name := range names {
		if err := create(root, name, files[name]); err != nil {
			for _, written := range names[:i] {
				err = errors.Join(err, root.Remove(written))
			}
			return fmt.Errorf("%s: %w", dir, err)
		}
	}
	return nil
}

func create(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, root.Remove(name)) // a part of it would block the next try
	}
	return nil
}

package hugo

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/enpitsu-kb/enpitsu/themes"
)

const themeDir = "themes/pencil"

// Only these folders of a theme are used, so an override cannot replace the configuration.
var themeParts = []string{"layouts", "assets", "static"}

const contentAdapter = `{{ range $i, $page := hugo.Data.pages }}
  {{ $.AddPage (dict "path" (printf "p%d" $i) "url" (print "/" $page.output) "layout" $page.layout "params" (dict "index" $i)) }}
{{ end }}`

func configuration(in Input) map[string]any {
	none := []string{"none"}
	return map[string]any{
		"baseURL":                    in.BaseURL,
		"disableKinds":               []string{"home", "section", "taxonomy", "term", "rss", "sitemap", "robotstxt", "404"},
		"disablePathToLower":         true,
		"disableHugoGeneratorInject": true,
		"timeout":                    "10m",
		"params":                     map[string]any{"live": in.Live},
		"security": map[string]any{
			"exec":  map[string]any{"allow": none},
			"funcs": map[string]any{"getenv": none},
			"http":  map[string]any{"urls": none, "methods": none},
		},
	}
}

func writeProject(dir string, in Input) error {
	var writers errgroup.Group
	files := map[string]any{
		"hugo.json":           configuration(in),
		"tsconfig.json":       struct{}{}, // or the bundler would take one from a folder above
		"data/languages.json": in.Data.Languages,
		"data/pages.json":     in.Data.Pages,
	}
	if !in.ChangesInGo {
		files["data/changes.json"] = in.Data.Changes
	}
	for name, value := range files {
		writers.Go(func() error { return writeJSON(filepath.Join(dir, name), value) })
	}
	writers.Go(func() error {
		return writeFile(filepath.Join(dir, "content", "_content.gotmpl"), []byte(contentAdapter))
	})
	writers.Go(func() error {
		err := copyTree(filepath.Join(dir, "assets", "index"), in.Client, ".")
		for _, part := range themeParts {
			err = errors.Join(err,
				copyTree(filepath.Join(dir, part), themes.FS, path.Join("pencil", part)),
				copyTree(filepath.Join(dir, part), in.Site, path.Join(themeDir, part)))
		}
		if in.ChangesInGo {
			err = errors.Join(err, writeFile(filepath.Join(dir, partialsDir, changesPartial), []byte(markLayout)))
		}
		return err
	})
	return writers.Wait()
}

// OverridesLayouts reports whether a site has a layout that the built-in theme does not have, word for word.
func OverridesLayouts(site fs.FS) (overrides bool) {
	_ = fs.WalkDir(site, themeDir+"/layouts", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			own, _ := fs.ReadFile(site, name) // copying the theme reports what cannot be read
			builtIn, _ := fs.ReadFile(themes.FS, strings.TrimPrefix(name, "themes/"))
			overrides = overrides || !bytes.Equal(own, builtIn)
		}
		return nil
	})
	return overrides
}

// copyTree copies a folder, if there is one, over what dest holds. A link could publish any file, so it is an error.
func copyTree(dest string, fsys fs.FS, root string) error {
	isLink := func(name string) error { return fmt.Errorf("%s is a link; put the file or folder itself there", name) }
	for above := root; above != "."; above = path.Dir(above) {
		if info, err := fs.Lstat(fsys, above); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return isLink(above)
		}
	}
	return fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == root && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil || entry.IsDir():
			return err
		case strings.HasPrefix(entry.Name(), ".#"): // Emacs's lock, a link to nowhere
			return nil
		case !entry.Type().IsRegular():
			return isLink(name)
		}
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return err
		}
		return writeFile(filepath.Join(dest, filepath.FromSlash(strings.TrimPrefix(name, root+"/"))), data)
	})
}

func writeFile(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return os.WriteFile(name, data, 0o644)
}

func writeJSON(name string, value any) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	f, err := os.Create(name)
	if err != nil {
		return err
	}
	w := bufio.NewWriter(f)
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return errors.Join(encoder.Encode(value), w.Flush(), f.Close())
}

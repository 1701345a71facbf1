// Package schema describes a site's YAML files to editors, as JSON Schemas made from the Go types that read them.
package schema

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content/glossary"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Dir holds a site's schemas.
const Dir = "schema"

// Kind is one kind of file.
type Kind struct {
	Name    string
	pattern string // of the files that it describes
	goType  reflect.Type
}

// Kinds lists the files that have a schema.
var Kinds = []Kind{
	{"guide", "/content/*/*/[a-z0-9]*.yaml", reflect.TypeFor[content.File]()},
	{"release", "/content/*/*/_release.yaml", reflect.TypeFor[content.ReleaseFile]()},
	{"site", "/" + config.FileName, reflect.TypeFor[config.Site]()},
	{"glossary", "/" + glossary.FileName, reflect.TypeFor[glossary.Glossary]()},
	{"topics", "/content/*/topics.yaml", reflect.TypeFor[content.TopicsFile]()},
	{"entries", "/entries/**/*.yaml", reflect.TypeFor[format.EntriesFile]()},
}

// Path is the schema's place in a site.
func (k Kind) Path() string { return path.Join(Dir, k.Name+".json") }

// JSON returns the schema.
func (k Kind) JSON(languages []string) []byte {
	schema := yamlfile.SchemaOf(k.goType, languages)
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	schema["title"] = "enpitsu " + k.Name
	return indented(schema)
}

func indented(value any) []byte {
	data, _ := json.MarshalIndent(value, "", "  ") // only maps, lists and scalars
	return append(data, '\n')
}

// Files returns the schemas, and the settings that point VS Code and github.dev at them, by their place in a site.
func Files(languages []string) map[string][]byte {
	files, patterns := map[string][]byte{}, map[string]string{}
	for _, kind := range Kinds {
		files[kind.Path()], patterns["./"+kind.Path()] = kind.JSON(languages), kind.pattern
	}
	files[".vscode/settings.json"] = indented(map[string]any{"yaml.schemas": patterns})
	files[".vscode/extensions.json"] = indented(map[string]any{"recommendations": []string{"redhat.vscode-yaml"}})
	return files
}

// Write puts Files into the site at dir and lists those it wrote. Editor settings that exist are the site's own, and stay.
func Write(dir string, languages []string) (written []string, err error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	files := Files(languages)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, err := root.Lstat(name); path.Dir(name) != Dir && !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := yamlfile.Save(root, name, files[name]); err != nil {
			return written, err
		}
		written = append(written, name)
	}
	return written, nil
}

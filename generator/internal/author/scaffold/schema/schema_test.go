package schema

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

func validator(t *testing.T, kind Kind) func(data []byte) error {
	t.Helper()
	compiler := jsonschema.NewCompiler()
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(kind.JSON([]string{"ja", "en"})))
	if err != nil || compiler.AddResource(kind.Path(), doc) != nil {
		t.Fatal(kind.Name, err)
	}
	schema := compiler.MustCompile(kind.Path())
	return func(data []byte) error {
		asJSON, err := yaml.YAMLToJSON(data)
		if err != nil {
			t.Fatal(err)
		}
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(asJSON))
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
}

func TestCommittedSchemasAreCurrent(t *testing.T) {
	checkout := os.DirFS(testenv.Root(t))
	site, _ := config.Read(checkout)
	for name, want := range Files(site.Languages) {
		if got, _ := fs.ReadFile(checkout, name); strings.HasPrefix(name, Dir) && !bytes.Equal(got, want) {
			t.Errorf("%s is out of date; run: go run ./generator/cmd/enpitsu schema --write", name)
		}
		if bytes.Contains(want, []byte(`"description": ""`)) {
			t.Errorf("%s has a field without a doc tag", name)
		}
	}
}

func TestThisSitesFilesFitTheirSchemas(t *testing.T) {
	checkout := os.DirFS(testenv.Root(t))
	for _, kind := range Kinds {
		names, _ := fs.Glob(checkout, kind.pattern[1:])
		if len(names) == 0 && kind.Name != "entries" { // this site has no such source
			t.Errorf("no file matches %v", kind.pattern)
		}
		validate := validator(t, kind)
		for _, name := range names {
			data, _ := fs.ReadFile(checkout, name)
			if err := validate(data); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestGuideSchemaTellsSlipsFromShortForms(t *testing.T) {
	validate := validator(t, Kinds[0])
	for text, valid := range map[string]bool{
		"by: aoi\norigin: {ja: human, en: model}":                             true,
		"changes:\n  - pr: 1\n    text:\n      ja: |\n    based_on: 12345678": true,
		"notes: [{by: [aoi], date: 2025-05-27, zh-TW: 筆記}]":                   true,
		"changes: [{pr: 1, kind: [bug]}]":                                     false,
		"changes: [{pr: 1, kinds: [bugs]}]":                                   false,
		"changes: [{pr: one}]":                                                false,
		"changes: [{pr: 1, gates: [{stage: alpha}]}]":                         false,
		"changes: [{pr: 1, text: no language}]":                               false,
		"notes: [{text: メモ}]":                                                 false,
		"section_notes: {bugs: []}":                                           false,
		"format: 2":                                                           false,
	} {
		if err := validate([]byte(text)); valid != (err == nil) {
			t.Errorf("%q: valid should be %v: %v", text, valid, err)
		}
	}
}

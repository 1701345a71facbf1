package scan

import (
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/bundle"
)

func TestTheBrowserScansAsGoDoes(t *testing.T) {
	tab := browser.Start(t)
	script, err := bundle.Module(filepath.Join(testenv.Root(t), "themes", "pencil", "assets", "upgrade"),
		`import { scan } from "./scan"; globalThis.scan = scan;`)
	if err != nil {
		t.Fatal(err)
	}
	files, _ := scanSamples(t)
	texts := slices.Sorted(maps.Values(files))
	pieces := []string{"\n", "\r\n", "\r", "\n- ", "  ", "\t", "{", "}", "[", "]", "{{", `"`, `\`, " #", ":", ": ", "=", "-", "[]", "é😀", "　", "\u2028", "constructor", strings.Repeat("😀", 130)}
	for _, text := range texts {
		pieces = slices.Concat(pieces, strings.SplitAfter(text, "\n"), strings.Fields(text))
	}
	for seed := range 1000 {
		texts = append(texts, strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 5, 40).Example(seed), ""))
	}
	arguments, _ := json.Marshal([]any{texts, rules})
	results := browser.Eval[[][]Use](t, tab, fmt.Sprintf(`%s; (([texts, rules]) => texts.map(text => globalThis.scan("f", text, rules)))(%s)`, script, arguments))
	for i, text := range texts {
		want := Text("f", strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), rules)
		if !slices.Equal(results[i], want) {
			t.Fatalf("in %q\nthe browser found %+v\nGo found          %+v", text, results[i], want)
		}
	}
}

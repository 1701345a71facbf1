// Package locale reads the theme's interface strings.
//
// A language's strings are the flat YAML file themes/pencil/i18n/<lang>.yaml. A site's own file
// overrides the built-in one key by key, and English stands in for whatever is still missing.
package locale

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
	"github.com/enpitsu-kb/enpitsu/themes"
)

const (
	fallback = "en"
	dir      = "pencil/i18n"
)

// Strings are one language's interface strings, by key.
type Strings map[string]string

// Get returns a string with its {placeholders} filled from name, value pairs.
// Where n is 1 it prefers the key's "_one" form.
func (s Strings) Get(key string, pairs ...any) string {
	text, ok := s[key]
	if !ok {
		return key
	}
	if len(pairs) == 0 {
		return text
	}
	values := map[string]any{}
	for i := 0; i+1 < len(pairs); i += 2 {
		values[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	if one, ok := s[key+"_one"]; ok && values["n"] == 1 {
		text = one
	}
	parts := strings.Split(text, "{")
	for i := 1; i < len(parts); i++ {
		name, after, closed := strings.Cut(parts[i], "}")
		if value, ok := values[name]; ok && closed {
			parts[i] = fmt.Sprint(value) + after
		} else {
			parts[i] = "{" + parts[i]
		}
	}
	return strings.Join(parts, "")
}

// Sentences joins sentences as the language does, leaving out the empty ones.
func Sentences(sentences ...string) string {
	var text strings.Builder
	for _, sentence := range sentences {
		if sentence != "" && text.Len() > 0 && !strings.HasSuffix(text.String(), "。") {
			text.WriteString(" ")
		}
		text.WriteString(sentence)
	}
	return text.String()
}

// withoutSIGs ends the key of a string's form for a project that has no SIGs.
const withoutSIGs = "_no_sigs"

// WithoutSIGs returns the strings with those forms in place.
func (s Strings) WithoutSIGs() Strings {
	plain := maps.Clone(s)
	for key, text := range s {
		if base, found := strings.CutSuffix(key, withoutSIGs); found {
			plain[base] = text
		}
	}
	return plain
}

func (s Strings) override(file map[string]yamlfile.Text) {
	for key, text := range file {
		if _, hasOne := file[key+"_one"]; !hasOne {
			delete(s, key+"_one") // or the fallback's singular would show
		}
		if _, hasOwn := file[key+withoutSIGs]; !hasOwn {
			delete(s, key+withoutSIGs)
		}
		s[key] = text.Value
	}
	// Text is read trimmed, but a list's comma needs its space, unless it is a full-width one.
	if len(file["separator"].Value) == 1 {
		s["separator"] += " "
	}
}

// Load returns the strings of each language, given the site's root.
func Load(site fs.FS, languages []string) (map[string]Strings, diag.List) {
	var findings diag.List
	read := func(into Strings, fsys fs.FS, dir, lang string) bool {
		name := path.Join(dir, lang+".yaml")
		if _, err := fs.Lstat(fsys, name); err != nil {
			return false
		}
		var file map[string]yamlfile.Text
		findings = append(findings, yamlfile.Read(fsys, name, nil, &file).Findings...)
		into.override(file)
		return true
	}
	base := Strings{}
	read(base, themes.FS, dir, fallback)
	all := map[string]Strings{}
	for _, lang := range languages {
		all[lang] = maps.Clone(base)
		if lang != fallback {
			delete(all[lang], "language_name") // or every language would call itself English
		}
		builtIn := lang == fallback || read(all[lang], themes.FS, dir, lang)
		if own := read(all[lang], site, "themes/"+dir, lang); !own && !builtIn {
			findings = append(findings, diag.Diagnostic{
				File: path.Join("themes", dir, lang+".yaml"), Severity: diag.Warning, Rule: "strings",
				Message:    "there are no interface strings for " + lang + ", so its pages use the English ones",
				Suggestion: "create this file as a translation of the theme's en.yaml; enpitsu init leaves a copy in new-language.yaml.example",
			})
		}
	}
	return all, findings
}

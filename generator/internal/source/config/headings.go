package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Meaning is what site.yaml says of a heading in a changelog: one of the constants, a kind of change or a type of prose.
type Meaning string

// The meanings that are neither a kind nor a type of prose.
const (
	MeansRelease    Meaning = "release" // the one whose number it holds
	MeansUnreleased Meaning = "unreleased"
	MeansChanges    Meaning = "changes" // of no particular kind
	MeansUrgent     Meaning = "urgent"
	MeansComponent  Meaning = "component"
	MeansProse      Meaning = "prose"
	MeansNothing    Meaning = "nothing"
)

// Values lists the meanings.
func (Meaning) Values() []Meaning {
	values := []Meaning{MeansRelease, MeansUnreleased, MeansChanges, MeansUrgent, MeansComponent, MeansProse, MeansNothing}
	for _, kind := range kb.Kind("").Values() {
		values = append(values, Meaning(kind))
	}
	for _, of := range kb.SectionType("").Values() {
		values = append(values, Meaning(of))
	}
	return values
}

// Names maps headings, paths or tags to what site.yaml says of them. A * in a key stands for any text.
type Names[T any] map[string]T

// onlyStars leaves a pattern no other wildcard, as headings are full of brackets and slashes.
var onlyStars = strings.NewReplacer("/", "\x00", `\`, `\\`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`, "?", `\?`)

// Of returns the value of the longest key that matches, whatever the letter case and width, or the zero value.
func (n Names[T]) Of(name string) (value T) {
	if len(n) == 0 {
		return value
	}
	fold := func(text string) string { return strings.TrimRight(strings.ToLower(yamlfile.Fold(text)), ":") }
	length := func(key string) int { return len(key) - strings.Count(key, "*") }
	name = strings.ReplaceAll(fold(name), "/", "\x00")
	for _, key := range slices.SortedFunc(maps.Keys(n), func(a, b string) int { return cmp.Or(length(b)-length(a), strings.Compare(a, b)) }) {
		if doublestar.MatchUnvalidated(onlyStars.Replace(fold(key)), name) {
			return n[key]
		}
	}
	return value
}

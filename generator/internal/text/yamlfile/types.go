package yamlfile

import (
	"fmt"
	"reflect"
	"strconv"
)

// Pos, embedded in a struct, receives where the struct stood in its file.
type Pos struct {
	Line int
	Keys map[string]int // the line of each key
}

// LineOf returns the line of a key, or of the whole where the key is absent.
func (p Pos) LineOf(key string) int {
	if line, ok := p.Keys[key]; ok {
		return line
	}
	return p.Line
}

// Text is prose. It is taken as written, and YAML syntax that would swallow part of it is an error.
type Text struct {
	Value string
	Line  int // where the text starts
}

// Lang is a language code. As a map key it must be one of the site's languages.
type Lang string

// DefaultKey stands among languages for all those that are not named.
const DefaultKey = "default"

// PerLanguage is a value given once, stored under "", or for some languages, or both.
type PerLanguage[T any] map[Lang]T

// For returns the value for a language.
func (p PerLanguage[T]) For(lang Lang) (T, bool) {
	if value, ok := p[lang]; ok {
		return value, true
	}
	value, ok := p[""]
	return value, ok
}

func (PerLanguage[T]) perLanguage() {}

// CurrentFormat is the newest version of the file formats.
const CurrentFormat = 1

// Format is a file's `format` key. A file without one is format 1.
type Format int

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *Format) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 1 {
		return Problem{fmt.Sprintf("%q is not a format number", text), "write format: 1"}
	}
	if n > CurrentFormat {
		return Problem{fmt.Sprintf("format %d is newer than this enpitsu reads", n), "install a newer enpitsu, or write format: 1"}
	}
	*f = Format(n)
	return nil
}

// Problem is what an UnmarshalText method returns to give a suggestion with its error.
type Problem struct{ Message, Suggestion string }

func (p Problem) Error() string { return p.Message }

// Choices returns the values that a type allows: the result of its Values method, if it has one.
func Choices(t reflect.Type) []string {
	method := reflect.Zero(t).MethodByName("Values")
	if t.Kind() != reflect.String || !method.IsValid() {
		return nil
	}
	var choices []string
	for _, value := range method.Call(nil)[0].Seq2() {
		choices = append(choices, value.String())
	}
	return choices
}

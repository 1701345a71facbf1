package check

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// DefaultIgnoreFile is read from the working directory, if it is there.
const DefaultIgnoreFile = ".enpitsu-ignore.yaml"

// IgnoreFile lists the findings that somebody has accepted.
type IgnoreFile struct {
	Ignore []Acceptance `yaml:"ignore,omitempty"`
}

// Acceptance accepts the findings that have all of what it states.
type Acceptance struct {
	yamlfile.Pos `yaml:"-"`
	Name         string        `yaml:"name,omitempty"`
	File         string        `yaml:"file,omitempty"`
	Object       string        `yaml:"object,omitempty"`
	Reason       yamlfile.Text `yaml:"reason"`
}

// ReadIgnoreFile reads and checks an ignore file.
func ReadIgnoreFile(name string) (IgnoreFile, error) {
	var file IgnoreFile
	doc := yamlfile.Read(os.DirFS(filepath.Dir(name)), filepath.Base(name), nil, &file)
	for _, a := range file.Ignore {
		switch {
		case doc.HasErrorAt(a.Line):
		case strings.TrimSpace(a.Reason.Value) == "":
			doc.Errorf(a.Line, "missing-key", "say why it is safe", "an accepted finding needs a reason")
		case a.Name+a.File+a.Object == "":
			doc.Errorf(a.Line, "missing-key", "add name, file or object", "this would accept every finding")
		case !doublestar.ValidatePattern(a.File) || !doublestar.ValidatePattern(a.Object):
			doc.Errorf(a.Line, "wrong-value", "close it", "a pattern has an unclosed [ or {")
		}
	}
	return file, doc.Findings.Err()
}

// Apply marks the findings that the file accepts, and returns the lines of its items that accept none.
func (file IgnoreFile) Apply(findings []Finding) (unused []int) {
	for _, a := range file.Ignore {
		used := false
		for i, f := range findings {
			if a.accepts(f) {
				findings[i].Use.Accepted, used = cmp.Or(f.Use.Accepted, strings.TrimSpace(a.Reason.Value)), true
			}
		}
		if !used {
			unused = append(unused, a.Line)
		}
	}
	return unused
}

func (a Acceptance) accepts(f Finding) bool {
	matches := func(pattern, text string) bool {
		return pattern == "" || doublestar.MatchUnvalidated(path.Clean(pattern), path.Clean(text))
	}
	return (a.Name == "" || strings.EqualFold(a.Name, f.Name)) && matches(a.File, f.Use.Place.File) && matches(a.Object, f.Use.Object)
}

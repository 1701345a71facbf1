package content

import (
	"errors"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Marshal writes a guide as tidy YAML, with its prose in | blocks. It fails unless the result reads
// back as the same guide, apart from what yamlfile.CleanText does to prose; findings name the file `name`.
func Marshal[T File | ReleaseFile](name string, f *T, languages []string) ([]byte, error) {
	var b strings.Builder
	inChanges, items := false, 0
	for _, line := range yamlfile.DefaultStyle.Lines(yamlfile.Encode(f, languages), 0) {
		if line != "" && line[0] != ' ' {
			inChanges = line == "changes:"
		} else if inChanges && strings.HasPrefix(line, "  - ") {
			if items++; items > 1 {
				b.WriteString("\n")
			}
		}
		b.WriteString(line + "\n")
	}
	data := []byte(b.String())
	return data, verify(name, data, f, languages)
}

var errReadsDifferently = errors.New("the new text would not read back as intended")

// verify checks that data says exactly what want does.
func verify[T any](name string, data []byte, want *T, languages []string) error {
	got, doc := parse[T](name, data, languages)
	if err := doc.Findings.Err(); err != nil {
		return err
	}
	if !yamlfile.Encode(got, languages).Equal(yamlfile.Encode(want, languages)) {
		return errReadsDifferently
	}
	return nil
}

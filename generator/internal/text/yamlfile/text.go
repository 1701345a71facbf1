package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// MaxFileBytes is some twenty times the largest real guide.
const MaxFileBytes = 2 << 20

// Load reads a file that a person wrote, as it is on disk. It refuses links, which could
// pull any file into a published site, and files past MaxFileBytes.
func Load(fsys fs.FS, name string) ([]byte, diag.List) {
	fail := func(rule, message, suggestion string) ([]byte, diag.List) {
		return nil, diag.List{{File: name, Line: 1, Severity: diag.Error, Rule: rule, Message: message, Suggestion: suggestion}}
	}
	info, err := fs.Lstat(fsys, name)
	if err == nil && !info.Mode().IsRegular() {
		return fail("file", "this is a link or folder, not a plain file", "put the file itself here")
	}
	var data []byte
	if err == nil {
		data, err = readAtMost(fsys, name, MaxFileBytes+1)
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return fail("file", "cannot be read: "+err.Error(), "check that the file exists and that you may read it")
	}
	if len(data) > MaxFileBytes {
		return fail("limit", fmt.Sprintf("the file is larger than %d MiB", MaxFileBytes>>20), "shorten it or split it")
	}
	return data, nil
}

func readAtMost(fsys fs.FS, name string, limit int64) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, limit))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// iso2022Shift starts Japanese in ISO-2022-JP, which like UTF-16 can pass for valid UTF-8.
var iso2022Shift = []byte("\x1b$B")

// Normalize turns a saved file into text with LF line ends and no BOM. Line numbers stay as they were.
func Normalize(name string, data []byte) (string, diag.List) {
	line := 0
	for text := range bytes.Lines(data) {
		line++
		if !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 || bytes.Contains(text, iso2022Shift) {
			return "", diag.List{{
				File: name, Line: line, Severity: diag.Error, Rule: "encoding",
				Message:    "the file is not UTF-8",
				Suggestion: "save it as UTF-8, not as Shift_JIS, EUC-JP or UTF-16",
			}}
		}
	}
	return lineEnds.Replace(strings.TrimPrefix(string(data), "\ufeff")), nil
}

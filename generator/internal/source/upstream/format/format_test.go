package format

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// fixtures returns testdata/<format>.txtar, in which each upstream file is followed by what it should give.
func fixtures(t testing.TB, format config.SourceFormat) []txtar.File {
	archive, err := txtar.ParseFile(filepath.Join("testdata", string(format)+".txtar"))
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("no fixture for %s: %v", format, err)
	}
	return archive.Files
}

func describe(result *Result, err error) string {
	if err == nil {
		err = result.SettleReleases().Err()
	}
	if err != nil {
		return "error: " + err.Error() + "\n"
	}
	result.SettlePosts()
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	for _, release := range result.Releases {
		fmt.Fprintln(&b, strings.TrimSpace(fmt.Sprint("release ", release.Version, " ", release.Date, map[bool]string{true: "draft"}[release.Draft])))
		encodeEach(encoder, release.Entries)
		encodeEach(encoder, release.Sections)
	}
	encodeEach(encoder, result.Advisories)
	encodeEach(encoder, result.Dates)
	encodeEach(encoder, result.Support)
	encodeEach(encoder, result.KEPs)
	encodeEach(encoder, result.Posts)
	encodeEach(encoder, result.Gates)
	encodeEach(encoder, result.APIs)
	for _, record := range result.Records {
		fmt.Fprintln(&b, "record", record.Of, record.Editions[0].Release, strconv.Quote(record.Program))
		encodeEach(encoder, record.Items)
	}
	for _, omission := range result.LeftOut {
		if omission.IsLoss() {
			fmt.Fprintln(&b, strings.TrimSpace(fmt.Sprintf("line %d, %s: %s", omission.Line, omission.Reason, omission.What)))
		} else {
			fmt.Fprintf(&b, "left out %s: %s\n", omission.Reason, omission.What)
		}
	}
	return strings.NewReplacer(`,"source":{"name":""}`, "", `"release":"0.0",`, "", `"release":"0.0"`, "").Replace(b.String())
}

func encodeEach[T any](encoder *json.Encoder, items []T) {
	for _, item := range items {
		_ = encoder.Encode(item) // a failure shows as a missing line
	}
}

func TestReaders(t *testing.T) {
	for _, format := range config.SourceFormat("").Values() {
		files := fixtures(t, format)
		for i := 0; i < len(files); i += 2 {
			clean := string(files[i].Data)
			for saved, text := range map[string]string{"clean": clean, "CR": strings.ReplaceAll(clean, "\n", "\r"), "BOM and CRLF": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n")} {
				file := File{Path: files[i].Name, Data: []byte(text), Language: "en", Repo: "https://example.org/acme/widget", Settings: config.Source{Packages: []string{"widget"}}}
				if got := describe(Read(format, file)); got != string(files[i+1].Data) {
					t.Errorf("%s, %s, %s: got\n%s", format, files[i].Name, saved, got)
				}
			}
		}
	}
}

func TestOversizedEntryIsLeftOut(t *testing.T) {
	got := describe(Read("krel-markdown", File{Data: []byte("# v1.0.0\n## Feature\n- " + strings.Repeat("`a ", maxEntryBytes) + "\n")}))
	if want := "release 1.0\nline 3, " + reasonOversized + ": 1.0 " + strings.Repeat("`a ", 9) + "`a…\n"; got != want {
		t.Errorf("got %.200q, want %q", got, want)
	}
}

func FuzzMarkdownReaders(f *testing.F) {
	formats := []config.SourceFormat{"krel-markdown", "cluster-api", "changelog"}
	for _, format := range formats {
		for _, file := range fixtures(f, format) {
			f.Add(string(file.Data))
		}
	}
	f.Add("## Others\n- '<!-- `a\n  ``` b\n  --> [c](#d) \"e``.' (#1)\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range formats {
			result, err := Read(format, File{Path: "v1.2.3.md", Data: []byte(text)})
			if err != nil {
				continue
			}
			_ = result.SettleReleases()
			for _, release := range result.Releases {
				for _, entry := range release.Entries {
					expectSafe(t, format, entry)
				}
			}
		}
	})
}

func expectSafe(t *testing.T, format config.SourceFormat, entry kb.Official) {
	if entry.Text == "" || !utf8.ValidString(entry.Text) || strings.ContainsAny(entry.Text, "\x00\x1b\r") || entry.PR < 0 ||
		slices.ContainsFunc(entry.SIGs, func(sig string) bool { return !config.IsName(sig) }) {
		t.Errorf("%s gave %+v", format, entry)
	}
}

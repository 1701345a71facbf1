package article

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var update = flag.Bool("update", false, "rewrite the expected results in testdata")

var (
	languages = []string{"ja", "en"}
	widgets   = kb.ProjectInfo{ID: "widgets", Name: "Widgets", Repo: "https://github.com/acme/widgets", Language: "en"}
	options   = func() Options {
		strings, _ := locale.Load(fstest.MapFS{}, languages)
		return Options{
			Site:    Site{Languages: languages, BaseURL: "https://kb.example.org/sub/", Strings: strings},
			Project: &kb.Project{ProjectInfo: widgets}, Version: kb.Version{Major: 2, Minor: 4},
		}
	}()
)

type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustImport(t fataler, text string, options Options) (Imported, string) {
	t.Helper()
	imported, err := Import("article", []byte(text), options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return imported, mustMarshal(t, imported.Guide)
}

func mustMarshal(t fataler, f *content.File) string {
	t.Helper()
	data, err := content.Marshal("guide", f, languages)
	if err != nil {
		t.Fatalf("%v\n%s", err, data)
	}
	return string(data)
}

// fixtures returns the archives in testdata: an article, its guide and its report.
func fixtures(t testing.TB) map[string]*txtar.Archive {
	names, _ := filepath.Glob("testdata/*.txtar")
	archives := map[string]*txtar.Archive{}
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		archives[name] = archive
	}
	if len(archives) == 0 {
		t.Fatal("no fixtures")
	}
	return archives
}

func TestImport(t *testing.T) {
	for name, archive := range fixtures(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			text := string(archive.Files[0].Data)
			imported, yaml := mustImport(t, text, options)
			var report strings.Builder
			for _, r := range imported.Remarks {
				fmt.Fprintf(&report, "%d: %s%s: %q\n", r.Line, map[bool]string{true: "left out "}[r.LeftOut], r.Reason, r.Text)
			}
			for i, got := range []string{yaml, report.String()} {
				if want := &archive.Files[i+1]; *update {
					want.Data = []byte(got)
				} else if got != string(want.Data) {
					t.Errorf("%s differs:\n%s", want.Name, got)
				}
			}
			if *update {
				if err := os.WriteFile(name, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if lost := lostSentences(text, imported, yaml); lost != nil {
				t.Errorf("neither kept nor reported: %q", lost)
			}
		})
	}
}

func TestSavedFormsGiveTheSameGuide(t *testing.T) {
	citations := regexp.MustCompile(`\(#\d{3}[^()]*\)`)
	forms := map[string]func(string) string{
		"CRLF and BOM":         func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"blank lines around":   func(s string) string { return "\n\n" + s + "\n\n" },
		"no-break spaces":      strings.NewReplacer(" ", "\u00a0").Replace,
		"no final line break":  func(s string) string { return strings.TrimSuffix(s, "\n") },
		"full-width citations": func(s string) string { return citations.ReplaceAllStringFunc(s, width.Widen.String) },
		"upper-case headings":  strings.NewReplacer("Feature", "FEATURE", "Bug", "BUG", "Conclusion", "CONCLUSION").Replace,
		"full-width indents":   strings.NewReplacer("\n    • ", "\n　　•　", "\n  • ", "\n　•　", "\n  - ✏️", "\n　-　✏️", "\n## ", "\n##　").Replace,
	}
	for name, archive := range fixtures(t) {
		for form, save := range forms {
			if _, got := mustImport(t, save(string(archive.Files[0].Data)), options); got != string(archive.Files[1].Data) {
				t.Errorf("%s with %s:\n%s", name, form, got)
			}
		}
	}
}

var (
	// What a guide holds as structure rather than as words.
	structure = regexp.MustCompile(`(?i):(?:pencil2?|memo):|:::+ ?(?:note|message|details)( (?:info|warn|alert))?|</?(?:details|summary|br)>|@\[\w+\]|` +
		`\(?https://github.com/[^\s)]*\)?|labels?:|^\s*\d+\. `)
	sentenceEnd = regexp.MustCompile(`[。()\[\],:{}]|\. |[#@]`)
)

// lostSentences returns the sentences, or their pieces between brackets and colons, that are
// neither in the guide nor reported as left out. Known headings become the guide's structure.
func lostSentences(text string, imported Imported, yaml string) []string {
	// The tree gives the prose as it is; the YAML adds the numbers and names.
	held := yaml + fmt.Sprintf("%v", *imported.Guide)
	for _, r := range imported.Remarks {
		if r.LeftOut {
			held += r.Text
		}
	}
	held = lettersAndDigits(structure.ReplaceAllString(held, ""))
	known := newHeadings(options.Strings)
	var lost []string
	for line := range strings.Lines(text) {
		if _, whole := known.find(line); whole || linkDefinition.MatchString(line) {
			continue
		}
		line = regexp.MustCompile(`\]\[\w+\]`).ReplaceAllString(width.Fold.String(line), "]")
		for _, piece := range sentenceEnd.Split(structure.ReplaceAllString(line, ""), -1) {
			if !strings.Contains(held, lettersAndDigits(piece)) {
				lost = append(lost, piece)
			}
		}
	}
	return lost
}

// TestNoSentenceIsLost puts a unique sentence into every shape of line, in any order.
func TestNoSentenceIsLost(t *testing.T) {
	shapes := []string{
		"%s", "%s。", "- %s", "- %s (#1)", "- %s (#2, @a) [SIG X]", "  - %s", "  - %s (#1)", "    - %s (#3)", "  %s", "%s (#4)", "• %s (#1)", "  • %s",
		":pencil: %s", "- ✏️ %s", "  - ✏️ %s", "> ✏️ %s", "> %s", "# %s", "### %s", "## %s (#5)", "1. %s", "%s -", "-", "", "", "---", "```", "```yaml %s", "  ```",
		"## Feature", "## Bug", "## 参考", "## 所感", "はじめに", "機能", "## Feature (%s)", "%s (Feature)", "機能 (%s)", "なし", "- なし", "  - Gauge: %s", "    - Labels: %s",
		":::note %s", ":::", "<!-- %s -->", "<!-- %s", "%s -->", "key: %s", "$ %s", "- [%s](https://example.org/)", "Posted at %s", "Discussion", "- (#6)",
	}
	property.Check(t, func(t *rapid.T) {
		lines, sentences := []string{}, []string{}
		for i, shape := range rapid.SliceOfN(rapid.SampledFrom(shapes), 1, 25).Draw(t, "shapes") {
			if strings.Contains(shape, "%s") {
				sentence := fmt.Sprintf(rapid.SampledFrom([]string{"文%d号", "word%dx"}).Draw(t, "script"), i)
				sentences, shape = append(sentences, sentence), fmt.Sprintf(shape, sentence)
			}
			lines = append(lines, shape)
		}
		text := strings.Join(lines, "\n")
		imported, err := Import("article", []byte(text), options)
		if err != nil {
			return // refused whole, for want of an entry
		}
		yaml := mustMarshal(t, imported.Guide)
		for _, sentence := range sentences {
			if !strings.Contains(yaml, sentence) && !slices.ContainsFunc(imported.Remarks, func(r Remark) bool { return r.LeftOut && strings.Contains(r.Text, sentence) }) {
				t.Fatalf("lost %s from\n%s\n\n%s", sentence, text, yaml)
			}
		}
	})
}

func TestAComponentWithNoEntryIsReported(t *testing.T) {
	imported, _ := mustImport(t, "前置きです。\n# widgetctl\n### init\n- 追加 (#7)", options)
	if r := imported.Remarks; len(r) != 1 || !r[0].LeftOut || r[0].Text != "widgetctl" || r[0].Line != 2 {
		t.Errorf("remarks: %+v", r)
	}
}

func TestEntriesAreFoundInOddPlaces(t *testing.T) {
	for name, text := range map[string]string{
		"under a heading that only groups": "# 今回の中身\n## Feature\n- 追加 (#7)",
		"after a very long text":           "## Feature\n- " + strings.Repeat("長い文。", 2000) + " (#7)",
		"with words after the citation":    "Feature\n- 前の項目 (#6)\n-\n追加 (#7, @a) 続き",
	} {
		imported, yaml := mustImport(t, text, options)
		changes := imported.Guide.Changes
		if _, notes := imported.Counts(); changes[len(changes)-1].PR != 7 || notes > 0 || imported.Guide.Intro.Text != nil {
			t.Errorf("%s:\n%s", name, yaml)
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                               "no entry of a changelog",
		"ただの日記です。\n":                     "no entry of a changelog",
		"- ok (#1)\n\x83\x65\x83\x58\n":  "article:2: error: the file is not UTF-8",
		strings.Repeat("x", MaxBytes+1):  "larger than 1 MiB",
		strings.Repeat("\n", maxLines+1): "longer than 10000 lines",
	} {
		if _, err := Import("article", []byte(text), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzImport requires that whatever import accepts is a valid guide.
func FuzzImport(f *testing.F) {
	for _, archive := range fixtures(f) {
		f.Add(string(archive.Files[0].Data))
	}
	f.Add(exportYAML(f, richGuide, "ja", Zenn))
	f.Fuzz(func(t *testing.T, text string) {
		if imported, err := Import("article", []byte(text), options); err == nil {
			mustMarshal(t, imported.Guide)
		}
	})
}

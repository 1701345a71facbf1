package content

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

var (
	languages = []string{"ja", "en"}
	storage   = Location{Project: "demo", Version: kb.Version{Major: 1, Minor: 20}, SIG: "storage"}
)

func ja(text string) Prose { return Prose{"ja": {Value: text}} }

// awkwardText is made of the pieces that YAML gives a meaning to.
var awkwardText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{
		"\n", "\n", "\n", " ", " ", "  ", "\t", "\r\n", "#", "#> ", ": ", ":", "- ", "---", "...", "|", ">", "'", `"`, `\`, `\n`, "a", "n", "1.20",
		"[", "]", "{", "}", ",", "&", "*", "!", "%", "@", "`", "? ", "~", "null", "<<", "鉛筆", "　", "｜", "✏️", "😀", "\x1b", "\u0085", "\u2028", "\ufeff",
	}
	piece := rapid.OneOf(rapid.SampledFrom(pieces), rapid.SampledFrom(pieces[:30]), rapid.SampledFrom(pieces[:9]), rapid.StringN(1, 2, -1))
	return strings.Join(rapid.SliceOfN(piece, 1, 12).Draw(t, "pieces"), "")
}).Filter(func(s string) bool { return yamlfile.CleanText(s) != "" })

func TestAnyTextReadsBackAsWritten(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text := awkwardText.Draw(t, "text")
		data, err := Marshal("g.yaml", &File{
			Intro: Intro{Text: ja(text)},
			Changes: []Change{
				{PR: 1, Component: yamlfile.Text{Value: text}, Text: ja(text)},
				{PR: 2, Notes: []Note{{Text: ja(text)}}},
			},
			References:   []Reference{{Title: yamlfile.Text{Value: text}}},
			SectionNotes: map[kb.Section][]Note{"bug": {{Text: ja(text)}}},
		}, languages)
		if err != nil {
			t.Fatalf("%v\n%s", err, data)
		}
		f, _ := Parse("g.yaml", data, languages)
		if got := f.Changes[1].Notes[0].Text["ja"].Value; got != yamlfile.CleanText(text) {
			t.Fatalf("wrote %q, read %q", text, got)
		}
		if line := strings.Split(string(data), "\n")[f.Changes[1].Line-1]; line != "  - pr: 2" {
			t.Fatalf("the second change is placed at %q in\n%s", line, data)
		}
	})
}

const tidyGuide = `format: 1
by: [aoi, "007"]
origin: {ja: human, en: model}
intro:
  ja: |
    はじめに

    # 見出し
  en: |2
     indented
    and not
section_notes:
  urgent:
    - ja: |
        先に読む
  bug:
    - by: [ren]
      date: 2025-05-27
      en: |
        See PR #12: it is "short".
group_by: component
changes:
  - pr: 12
    also: [13, 14]
    kinds: [deprecation, feature]
    author: "bot[bot]"
    component: CSI sidecar
    urgent: false
    text:
      ja: |
        本文
    based_on: "00123456"
    gates:
      - name: QuickMount
        stage: alpha
        default: false

  - id: "no"
    skip: true
references:
  - title: "Notes: part 1"
    url: https://example.org/a#b
`

func TestMarshalWritesATidyGuideAsItWas(t *testing.T) {
	f, findings := Parse("g.yaml", []byte(tidyGuide), languages)
	data, err := Marshal("g.yaml", f, languages)
	if findings != nil || err != nil || string(data) != tidyGuide {
		t.Fatalf("%v %v\n%s", findings, err, data)
	}
}

func TestMarshalRefusesWhatWouldNotReadBack(t *testing.T) {
	if _, err := Marshal("g.yaml", &File{Changes: []Change{{PR: 1, Author: "two words"}}}, languages); err == nil {
		t.Error("an impossible handle was written")
	}
}

func TestCreateNeverOverwrites(t *testing.T) {
	root := t.TempDir()
	if err := Create(root, storage, []byte("by: [first]\n")); err != nil {
		t.Fatal(err)
	}
	err := Create(root, storage, []byte("by: [second]\n"))
	if data, _ := os.ReadFile(filepath.Join(root, storage.Path())); !errors.Is(err, fs.ErrExist) || string(data) != "by: [first]\n" {
		t.Errorf("error %v, file %q", err, data)
	}
}

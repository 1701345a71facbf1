package content

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	f, findings := Parse("g.yaml", []byte(text), languages)
	if findings != nil {
		t.Fatalf("%v\nin\n%s", findings, text)
	}
	return f
}

func inline(f *File) string { return yamlfile.Encode(f, languages).Inline() }

func TestTypedFormsReadAsTheCleanOne(t *testing.T) {
	for typed, clean := range map[string]string{
		"changes: [{pr: １２８１８４}]":                                                    "changes: [{pr: 128184}]",
		`changes: [{pr: "#12", also: ["＃１３"]}]`:                                      "changes: [{pr: 12, also: [13]}]",
		"changes:\n- pr: ＃12":                                                        "changes: [{pr: 12}]",
		"changes:\n- pr: 012 # not octal":                                            "changes: [{pr: 12}]",
		"changes:\n- pr: 12　":                                                        "changes: [{pr: 12}]",
		"changes:\n- pr: 1\n  kinds: API Change":                                     "changes: [{pr: 1, kinds: [api-change]}]",
		"changes:\n- pr: 1\n  kinds: [bug，feature、cleanup]":                          "changes: [{pr: 1, kinds: [bug, feature, cleanup]}]",
		"changes:\n- pr: 1\n  also: 2, 3":                                            "changes: [{pr: 1, also: [2, 3]}]",
		"changes:\n- pr: 1\n  urgent: TRUE":                                          "changes: [{pr: 1, urgent: true}]",
		"changes:\n- pr: 1\n  based_on: 00123456":                                    `changes: [{pr: 1, based_on: "00123456"}]`,
		"changes:\n- pr: 1\n  based_on: 1234E567":                                    `changes: [{pr: 1, based_on: "1234e567"}]`,
		"changes:\n- pr: 1\n  notes:\n  text:\n    ja: |":                            "changes: [{pr: 1}]",
		"changes:\n- pr: 1\n  notes: null\n  author: ~":                              "changes: [{pr: 1}]",
		"changes:\n- pr: 1\n  text:\n    ja: |\n      \n    en: |\n\n# c\n\n- pr: 2": "changes: [{pr: 1}, {pr: 2}]",
		"intro:\n  ja: |\n    a: |\n\n    b: c":                                      `intro: {ja: "a: |\n\nb: c"}`,
		"intro:\n  ja: \"x\n    a: |\n\n    b\"":                                     `intro: {ja: "x a: |\nb"}`,
		"by: '@aoi'":                                                                 "by: [aoi]",
		"notes: [{date: 2025/5/7, ja: a}]":                                           "notes: [{date: 2025-05-07, ja: a}]",
		"intro: {ja: 1.20, en: no}":                                                  `intro: {ja: "1.20", en: "no"}`,
		"intro: {ja: 0x1F, en: null}":                                                `intro: {ja: "0x1F", en: "null"}`,
		"intro:\n  ja: 'a #1' # comment":                                             `intro: {ja: "a #1"}`,
		"intro:\n  ja: a#1\n# comment":                                               `intro: {ja: "a#1"}`,
		"intro:\n  ja: | # why\n    a #1":                                            `intro: {ja: "a #1"}`,
		"intro:\n  ja: ＡＢＣ　１":                                                        `intro: {ja: "ＡＢＣ　１"}`,
		"intro:\n  ja: |\n\n    a\n\n\n":                                             "intro: {ja: a}",
		"intro:\n  ja: |\n    　字下げ":                                                  `intro: {ja: "　字下げ"}`,
		"intro:\n  ja: a\n    b":                                                     "intro: {ja: a b}",
		"intro:\n  ja: a\n　\n  en: b\n　　\n":                                          "intro: {ja: a, en: b}",
		"---\nby: aoi\n...\n":                                                        "by: [aoi]",
		"%YAML 1.2\n---\nby: aoi\n---\n":                                             "by: [aoi]",
		"by:\taoi\t\n\t\nformat: 1":                                                  "{format: 1, by: [aoi]}",
		"# only a comment":                                                           "",
		"by: &us [a]\nnotes: [{by: *us, ja: x}]":                                     "{by: [a], notes: [{by: [a], ja: x}]}",
	} {
		f, findings := Parse("g.yaml", []byte(typed), languages)
		if got, want := inline(f), inline(mustParse(t, clean)); got != want || findings != nil {
			t.Errorf("%q reads as %s, want %s\n%v", typed, got, want, findings)
		}
	}
}

func TestEachSlipIsNamedAtItsLine(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"intro:\n  ja: PR #128184 を参照", "2 lost-text"},
		{"intro:\n  ja: #128184 を参照", "2 lost-text"},
		{"intro:\n  ja: 1.20 # or so", "2 lost-text"},
		{"intro:\n  ja: one\n    two #3 four", "3 lost-text"},
		{"intro:\n  ja:\n    # 見出し\n    本文", "3 lost-text"},
		{"intro:\n  ja: |\n      a\n    # 見出し\n", "4 lost-text"},
		{"intro:\n  ja: | #12 を参照\n", "2 lost-text"},
		{"intro:\n  ja: a\tb", "2 lost-text"},
		{"intro:\n  ja: !important text", "2 lost-text"},
		{"intro:\n  ja: !注意", "2 lost-text"},
		{"intro:\n  ja: &amp; more", "2 lost-text"},
		{"intro:\n  ja: *強調*", "2 syntax"},
		{"intro:\n  ja: **強調** です", "2 syntax"},
		{"intro:\n  ja: `code` です", "2 syntax"},
		{"intro:\n  ja: [link](https://example.org)", "2 syntax"},
		{"intro:\n  ja: [注意]", "2 wrong-value"},
		{"intro:\n  ja: kubelet: 変更", "2 syntax"},
		{"intro:\n  ja: > 引用", "2 syntax"},
		{"intro:\n  ja: \"quoted\" and more", "2 syntax"},
		{"intro: {ja: one, two}", "1 unknown-key"},
		{"intro: 本文", "1 wrong-value"},
		{`intro: {ja: "C:\bin"}`, "1 lost-text"},
		{`intro: {ja: "C:\Users\somebody"}`, "1 lost-text"},
		{"intro:\n  jp: a", `2 unknown-key: did you mean "ja"`},
		{"intro:\n  ja: a\n  ja: b", "3 duplicate-key"},
		{"intro:\n  ja: |\n    a\n---\nmore", "5 syntax: second YAML document"},
		{"intro:\n  ja: ｜\n    a", "2 syntax: full-width"},
		{"intro:\n　ja: a", "2 syntax: full-width"},
		{"intro:\n\tja: a", "2 syntax: tab"},
		{"intro:\n  ja：a", "2 syntax: full-width colon"},
		{"intro:\n  ja:　a", "2 syntax: full-width"},
		{"intro:\n  ja: |\n    a\n　　b\n", "4 syntax: full-width"},
		{"changes:\n- pr: 1\n  also: ［２，３］", "3 syntax: full-width bracket"},
		{"ignore: ［glossary］", "1 syntax: full-width bracket"},
		{"changes:\n  -\n  - pr: 1", "2 wrong-value: empty"},
		{"changes:\n  - pr:12", "2 syntax: no space"},
		{"changes:\n  － pr: 12", "2 syntax: full-width dash"},
		{"changes:\n  -　pr: 12", "2 syntax: full-width"},
		{"changes:\n  - pr: #128184\n    kinds: [bug]", "2 lost-text: pr: 128184"},
		{"changes:\n  - pr: 1\n    also: [2, #3]\n    kinds: [bug]", "3 syntax: without #"},
		{"changes:\n  - pr: 1\n    also: #2, #3", "3 lost-text"},
		{"changes:\n  - pr: 1\n    also:\n      - #2", "4 wrong-value"},
		{"changes:\n  - pr: 1\n    pr: 2", "3 duplicate-key"},
		{"changes:\n  - pr: 0", "2 wrong-value"},
		{"changes:\n  - pr: 1\n    id: a", "3 wrong-value"},
		{"changes:\n  - id: ../x", "2 wrong-value"},
		{"changes:\n  - kinds: [bug]", "2 missing-key"},
		{"changes:\n  - pr: 1\n    skip: true\n    text: {ja: a}", "3 lost-text"},
		{"changes:\n  - pr: 1\n    urgent: yes", "3 wrong-value: true or false"},
		{"changes:\n  - pr: 1\n    Notes: []", `3 unknown-key: did you mean "notes"`},
		{"changes:\n  - pr: 1\n    gates: [{stage: beta}]", "3 missing-key"},
		{"changes:\n  pr: 1", "1 wrong-value: a list"},
		{"notes:\n  - by: [aoi]", "2 missing-key: no text"},
		{"notes:\n  - date: 01/02/2025\n    ja: a", "2 wrong-value: YYYY-MM-DD"},
		{"by: @aoi", "1 syntax: without @"},
		{"by:\n  - @aoi", "2 syntax: without @"},
		{"```yaml\nby: aoi\n```", "1 syntax: code fence"},
		{"origin:\nby: aoi", "1 wrong-value: human, model"},
		{"origin: {jp: model}", "1 unknown-key"},
		{"references: [{title: a, url: 'javascript:alert(1)'}]", "1 wrong-value"},
		{"format: 2", "1 wrong-value: newer"},
		{"by: [a]\n<<<<<<< HEAD\nformat: 1\n=======\n>>>>>>> b", "2 syntax: merge conflict"},
		{"notes:\n  - &n {ja: a}\n  - <<: *n", "3 unknown-key"},
		{"- a", "1 wrong-value"},
	} {
		_, findings := Parse("g.yaml", []byte(c.text), languages)
		where, words, _ := strings.Cut(c.want, ": ")
		if len(findings) != 1 || fmt.Sprint(findings[0].Line, " ", findings[0].Rule) != where ||
			!strings.Contains(findings[0].String(), words) || findings[0].Suggestion == "" {
			t.Errorf("%q: want %s, got\n%v", c.text, c.want, findings)
		}
	}
}

func TestOneRunFindsEveryErrorWhateverTheLineEnds(t *testing.T) {
	const text = `# 日本語のコメント
intro:
  ja: |+

    ✏️ 一行目
    	タブ

  en: >-
    folded

    text
grup_by: wrong
changes:
  - pr: wrong
    component: "two
      lines \
      or three"
    kinds: [機能, # wrong
      bug]
    text:
      ja: 続く

        文
      en: 'it''s

        long'
    urgent: wrong
  - {pr: 2, text: {ja: 日本語}, author: wrong name}
`
	var want []int
	for i, line := range strings.Split(text, "\n") {
		if strings.Contains(line, "wrong") {
			want = append(want, i+1)
		}
	}
	for _, saved := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r")} {
		f, findings := Parse("g.yaml", []byte(saved), languages)
		var got []int
		for _, finding := range findings {
			if got = append(got, finding.Line); !strings.Contains(finding.Source, "wrong") {
				t.Errorf("the source line is %q", finding.Source)
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) || f.Intro.Text["ja"] != (yamlfile.Text{Value: "✏️ 一行目\n\tタブ", Line: 5}) {
			t.Errorf("lines %v, want %v; intro %+v\n%v", got, want, f.Intro, findings)
		}
	}
}

func TestOtherEncodingsAreNamed(t *testing.T) {
	for _, e := range []encoding.Encoding{
		japanese.ShiftJIS, japanese.EUCJP, japanese.ISO2022JP,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		data, _ := e.NewEncoder().Bytes([]byte("intro:\n  ja: |\n    鉛筆のメモ\n"))
		if f, findings := Parse("g.yaml", data, languages); len(findings) != 1 || findings[0].Rule != "encoding" || f.Intro.Text != nil {
			t.Errorf("%v: read %v with %v", e, f.Intro, findings)
		}
	}
}

func TestCreditIsInheritedUntilSomeoneSigns(t *testing.T) {
	g := mustParse(t, `
by: [bot]
origin: model
changes:
  - pr: 1
    origin: {ja: human}
    text: {ja: a, en: a}
    notes: [{en: inherited}, {by: aoi, en: signed}, {by: bot2, origin: model, en: declared}]
`).Model(storage, languages)
	e := g.Entries[0]
	var got []string
	for _, p := range []kb.Passage{e.Text["ja"], e.Text["en"], e.Notes[0].Text["en"], e.Notes[1].Text["en"], e.Notes[2].Text["en"]} {
		got = append(got, p.By[0]+":"+string(p.Origin))
	}
	if want := "bot:human bot:model bot:model aoi:human bot2:model"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

package token_test

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/index/internal/corpus"
	"github.com/enpitsu-kb/enpitsu/index/internal/terms"
	"github.com/enpitsu-kb/enpitsu/index/internal/token"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/bundle"
)

func split(text string) []string {
	var texts []string
	for _, t := range token.Split(token.Fold(text)) {
		texts = append(texts, t.Text)
	}
	return texts
}

var splits = map[string]string{
	"Pass --feature-gates=A.":        "pass --feature-gates a",
	"see repo#12, @Some-One & a@b.c": "see repo #12 @some-one a b.c",
	"a--b ---c #x":                   "a b --c x",
	"Ｐｏｄをｻｰﾊﾞｰ・鍵で":                   "pod をサーバー 鍵で",
	"zero\u200bwidth İΣ":             "zerowidth iσ",
}

func TestSplit(t *testing.T) {
	for text, want := range splits {
		if got := strings.Join(split(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestInflectionsFindEachOther(t *testing.T) {
	for _, family := range []string{
		"policy policies", "cache caches cached caching", "patch patches patched", "use uses used using", "fix fixes fixed",
		"drop drops dropped dropping", "rotate rotated rotation rotations", "configure configured configuration",
		"retry retries retried", "class classes", "status statuses", "api apis", "cpu cpus", "add added", "evict eviction",
	} {
		words := strings.Fields(family)
		for _, word := range words {
			for _, other := range words {
				if !slices.Contains(token.Forms(word), other) {
					t.Errorf("%s does not find %s", word, other)
				}
			}
		}
	}
	for word, stranger := range map[string]string{"noted": "not", "container": "contains", "option": "opt", "string": "str"} {
		if slices.Contains(token.Forms(word), stranger) {
			t.Errorf("%s finds %s", word, stranger)
		}
	}
}

// FuzzTokens checks that whatever a query takes for a token of a text, the text is indexed under it.
func FuzzTokens(f *testing.F) {
	for text := range splits {
		f.Add(text)
	}
	f.Add("IPv6DualStack ipv6dualstackhints v1.2/APIServer_x")
	f.Fuzz(func(t *testing.T, text string) {
		doc := corpus.Document{Passages: []corpus.Passage{{Text: text}}}
		indexed := map[string]bool{}
		terms.NewVocabulary([]corpus.Document{doc}).Splitter().Of(doc, func(_ terms.Field, term string, _ int) {
			if term == "" || !utf8.ValidString(term) || utf8.RuneCountInString(term) > token.MaxRunes {
				t.Errorf("bad term %q", term)
			}
			indexed[term] = true
		})
		for _, tok := range token.Split(token.Fold(text)) {
			term := token.Clip(tok.Text)
			if runes := []rune(term); tok.CJK {
				term = string(runes[:min(2, len(runes))])
			}
			if !indexed[token.Forms(term)[0]] {
				t.Errorf("%q is not indexed", term)
			}
		}
	})
}

func generatedStrings() []string {
	// Characters that Go's Unicode tables do not know yet may be letters to a newer browser.
	known := rapid.RuneFrom(nil, unicode.L, unicode.M, unicode.N, unicode.P, unicode.S, unicode.Z, unicode.Cf)
	text := rapid.StringOf(rapid.OneOf(known, rapid.RuneFrom([]rune("aAsSeiΣςİß019 --_./#@ｶﾞー・ゝ々鍵𠮷\u3099\u0301\ufe0f"))))
	word := rapid.StringMatching(`[a-z]{1,6}(ch|ss|at|i|pp|y|e)?(s|es|ies|ed|ing|ion|ions)?`)
	var all []string
	for seed := range 5000 {
		all = append(all, text.Example(seed), word.Example(seed))
	}
	return all
}

// realLines returns the distinct lines of the changelogs, the articles and the guides.
func realLines(t *testing.T) []string {
	var lines []string
	for _, dir := range []string{testenv.Shared(t, "upstream"), testenv.Shared(t, "articles"), filepath.Join(testenv.Root(t), "content")} {
		err := filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := os.ReadFile(name)
			var entries map[string]struct{ Text string }
			if json.Unmarshal(data, &entries) != nil {
				lines = append(lines, strings.Split(string(data), "\n")...)
			}
			for _, entry := range entries {
				lines = append(lines, entry.Text)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestTypeScriptTokenisesAlike(t *testing.T) {
	module, err := bundle.Module(filepath.Join(testenv.Root(t), "index", "client"), `
		import { clip, fold, forms, singular, split, words } from "./token";
		window.tokenise = (text) => split(fold(text)).map((t) => t.cjk ? t.text : clip(t.text) + "=" + words(t.text)).join(" ");
		window.inflect = (word) => singular(word) + " " + forms(word);`)
	if err != nil {
		t.Fatal(err)
	}
	tab := browser.Start(t)
	browser.Eval[bool](t, tab, module+";true")
	compare := func(t *testing.T, function string, inputs []string, want func(string) string) {
		for chunk := range slices.Chunk(inputs, 2000) {
			encoded, _ := json.Marshal(chunk)
			for i, got := range browser.Eval[[]string](t, tab, fmt.Sprintf("%s.map(text => %s(text))", encoded, function)) {
				if got != want(chunk[i]) {
					t.Fatalf("%+q:\nTypeScript %+q\nGo         %+q", chunk[i], got, want(chunk[i]))
				}
			}
		}
	}
	alike := func(t *testing.T, texts []string) {
		var names []string
		compare(t, "tokenise", texts, func(text string) string {
			var out []string
			for _, tok := range token.Split(token.Fold(text)) {
				if !tok.CJK {
					names = append(names, tok.Text)
					tok.Text = token.Clip(tok.Text) + "=" + strings.Join(token.Words(tok.Text), ",")
				}
				out = append(out, tok.Text)
			}
			return strings.Join(out, " ")
		})
		slices.Sort(names)
		compare(t, "inflect", slices.Compact(names), func(word string) string {
			return token.Singular(word) + " " + strings.Join(token.Forms(word), ",")
		})
		t.Logf("%d texts, %d names", len(texts), len(names))
	}
	t.Run("generated", func(t *testing.T) { alike(t, generatedStrings()) })
	t.Run("real", func(t *testing.T) { alike(t, realLines(t)) })
}

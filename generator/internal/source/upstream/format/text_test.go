package format

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/property"
)

func TestCleanText(t *testing.T) {
	// ´ stands for a backtick.
	for name, c := range map[string][2]string{
		"double quotes":           {"\"Added a widget.\"\n", "Added a widget."},
		"single quotes":           {"'The widget's ´size´ is new.'", "The widget's ´size´ is new."},
		"YAML's doubled quotes":   {"'Use ''fast'' mode.'", "Use 'fast' mode."},
		"quotation inside quotes": {`"Use "fast" mode."`, `Use "fast" mode.`},
		"two quotations":          {`"fast" replaces "slow"`, `"fast" replaces "slow"`},
		"last quote left behind":  {"In ´a´, it doesn't hang.'", "In ´a´, it doesn't hang."},
		"quotation at the end":    {`It prints "done."`, `It prints "done."`},
		"escaped hash":            {"See &#35;12 and ´a&#35;b´.", "See #12 and ´a#b´."},
		"comment is no heading":   {"Run:\n&#35; widget up", "Run:\n\\# widget up"},
		"comment in a block":      {"Run:\n´´´\n&#35; up <!-- x -->\n´´´", "Run:\n´´´\n# up <!-- x -->\n´´´"},
		"placeholder stays":       {"Pass --name=<name>.", "Pass --name=<name>."},
		"comment markers":         {"A <!--see ´b´ too--> c", "A see ´b´ too c"},
		"arrow":                   {"old --> new", "old --> new"},
		"markers in code":         {"Skips ´<!-- x -->´.", "Skips ´<!-- x -->´."},
		"note after a template":   {"a: b\n´´´\n<!--Write below.\n-->\n´´´\nFixed a leak.", "Fixed a leak.\n\n´´´\na: b\n´´´\nWrite below."},
		"one bullet":              {"- Fixed a leak\n  in the cache.", "Fixed a leak\nin the cache."},
		"several bullets":         {"* One\n  - detail\n* Two", "One\n- detail\n\nTwo"},
		"a list below":            {"Added:\n- one\n- two", "Added:\n- one\n- two"},
		"a flag is no bullet":     {"--fast is new", "--fast is new"},
		"no opening backtick":     {"´Widget´ has a size´ field and ´color´.", "´Widget´ has a ´size´ field and ´color´."},
		"no closing backtick":     {"The ´size field and ´color´.", "The ´size´ field and ´color´."},
		"apostrophe for backtick": {"In 'widget´ and ´a´,´b´", "In ´widget´ and ´a´,´b´"},
		"backtick for apostrophe": {"It doesn´t hang in ´a´.", "It doesn't hang in ´a´."},
		"doubled backtick":        {"´Widget´´ is new.", "´Widget´ is new."},
		"backtick in a long span": {"´´a´b´´ works", "´´a´b´´ works"},
		"open fence":              {"Run:\n´´´sh\nwidget up", "Run:\n´´´sh\nwidget up\n´´´"},
		"glued fences":            {"Run:\n´´´$ widget up\nok´´´", "Run:\n´´´\n$ widget up\nok\n´´´"},
		"spaced link":             {"[docs] (https://example.org/a)", "[docs](https://example.org/a)"},
		"reversed link":           {"(docs)[https://example.org/a]", "[docs](https://example.org/a)"},
		"link into another page":  {"See [modes](&#35;modes).", "See modes."},
		"control characters":      {"a\x1b[2J\r\nb", "a[2J\nb"},
	} {
		in, want := strings.ReplaceAll(c[0], "´", "`"), strings.ReplaceAll(c[1], "´", "`")
		if got := cleanText(in); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

var word = regexp.MustCompile(`[A-Za-z]+`)

func TestCleanTextLosesNoWord(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		" alpha ", " beta", " gamma", "`", "``", "\n```\n", "'", `"`, "\n", "\n\n", "\n- ", "<!--", "-->", "&#35;", "[", "]", "(", ")", ".",
	})
	property.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(pieces, 0, 30).Draw(t, "pieces"), "")
		want, got := word.FindAllString(text, -1), word.FindAllString(cleanText(text), -1)
		slices.Sort(want)
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Fatalf("%q became %q", text, cleanText(text))
		}
	})
}

func TestPlaceholders(t *testing.T) {
	for text, want := range map[string]bool{
		"NONE": true, "None.": true, "NoneNone": true, "no": true, "N/A": true, "`TBD`": true, "": true,
		"No change for users": false, "Node": false, "1.2": false, "なし以外": false,
	} {
		if isPlaceholder(text) != want {
			t.Errorf("isPlaceholder(%q) is %v", text, !want)
		}
	}
}

func TestDocumentationLinks(t *testing.T) {
	const keps = "https://github.com/kubernetes/enhancements"
	for _, c := range []struct {
		description, address string
		want                 []kb.Link
	}{
		{"[KEP]: <", "https://kep.k8s.io/12>", []kb.Link{{Title: "KEP", URL: "https://kep.k8s.io/12", KEP: 12}}},
		{"As [the plan](", keps + "/issues/12) says.", []kb.Link{{Title: "the plan", URL: keps + "/issues/12", KEP: 12}}},
		{"", keps + "/tree/main/keps/sig-a/b/34-c#d.", []kb.Link{{URL: keps + "/tree/main/keps/sig-a/b/34-c#d", KEP: 34}}},
		{"", keps + "/blob/main/keps/sig-a/20190101-b-(c).md", []kb.Link{{URL: keps + "/blob/main/keps/sig-a/20190101-b-(c).md"}}},
		{"[KEP]", keps + "/pull/1, " + keps + "/pull/2", []kb.Link{{Title: "KEP", URL: keps + "/pull/1"}, {URL: keps + "/pull/2"}}},
		{"[", "https://example.org/a](https://example.org/a)", []kb.Link{{URL: "https://example.org/a"}}},
		{"", "httpd started", nil},
		{"", "javascript:alert(1)", nil},
		{"", `https://widget.cluster.local",`, nil},
	} {
		if got := addLinks(nil, c.description, c.address); !slices.Equal(got, c.want) {
			t.Errorf("%q %q: got %+v, want %+v", c.description, c.address, got, c.want)
		}
	}
}

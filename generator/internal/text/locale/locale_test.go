package locale

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
	"github.com/enpitsu-kb/enpitsu/themes"
)

func TestEveryStringIsInBothLanguagesWithTheSamePlaceholders(t *testing.T) {
	placeholders := func(s string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(s, -1))))
	}
	files := map[string]map[string]yamlfile.Text{}
	for _, lang := range []string{"en", "ja"} {
		var file map[string]yamlfile.Text
		if findings := yamlfile.Read(themes.FS, dir+"/"+lang+".yaml", nil, &file).Findings; findings != nil {
			t.Fatal(findings)
		}
		files[lang] = file
	}
	for lang, other := range map[string]string{"en": "ja", "ja": "en"} {
		for key, text := range files[lang] {
			translation, ok := files[other][key]
			if !strings.HasSuffix(key, "_one") && (!ok || !slices.Equal(placeholders(text.Value), placeholders(translation.Value))) {
				t.Errorf("%s is %q in %s and %q in %s", key, text.Value, lang, translation.Value, other)
			}
		}
	}
}

func TestASiteOverridesStringsOneByOne(t *testing.T) {
	all, findings := Load(fstest.MapFS{"themes/pencil/i18n/ja.yaml": {Data: []byte("home: 表紙\r\n")}}, []string{"ja", "en"})
	ja, en := all["ja"], all["en"]
	got := []string{ja.Get("home"), ja.Get("changes", "n", 1), en.Get("changes", "n", 1), en.Get("changes", "n", 2), en.Get("separator")}
	if want := []string{"表紙", "1件の変更", "1 change", "2 changes", ", "}; !slices.Equal(got, want) || findings != nil {
		t.Errorf("got %q, want %q; %v", got, want, findings)
	}
}

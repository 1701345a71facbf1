package edit

import (
	"strings"
	"testing"
)

func TestLanguageIsToldFromTheScript(t *testing.T) {
	for _, c := range []struct{ text, languages, want string }{
		{"`--feature-gates` と EndpointSlice", "en ja", "ja"},
		{"Mind the flag ✏️", "ja en", "en"},
		{"Mind the flag", "ja", "ja"},
		{"플래그 주의", "ja en ko", "ko"},
		{"問題は直りました", "zh ja", "ja"},
		{"问题已修复", "en zh", "zh"},
		{"问题已修复", "en ja zh", "ja zh"},
		{"要注意", "en ja ko", "ja"},
		{"Attention", "ja fr en", "fr"},
	} {
		if got := strings.Join(LanguagesOf(c.text, strings.Fields(c.languages)), " "); got != c.want {
			t.Errorf("%q among %s: got %s", c.text, c.languages, got)
		}
	}
}

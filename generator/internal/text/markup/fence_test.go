package markup

import (
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

func TestFencesMarkTheLinesOfCode(t *testing.T) {
	for text, want := range map[string]string{
		"a\n```go\nb\n```\nc":            ".###.",
		"````\n```\n~~~~\n`````\nc":      "####.",
		"  ~~~\n~~~ no end\n　~~~ \nc":    "###.",
		"```a``` is inline\n``\nc":       "...",
		"```\nnever closed\n\n# heading": "####",
	} {
		var fence Fence
		got := ""
		for line := range strings.Lines(text) {
			got += map[bool]string{true: "#", false: "."}[fence.Take(line)]
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestNoCodeClosesItsOwnFence(t *testing.T) {
	for code, want := range map[string]string{"a `b`": "```", "```\n`````": "``````"} {
		if got := escape.FenceFor(code); got != want {
			t.Errorf("%q: got %s", code, got)
		}
	}
}

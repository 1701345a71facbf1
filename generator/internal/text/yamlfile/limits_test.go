package yamlfile

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

type tree struct {
	Names    []string `yaml:"names,omitempty"`
	Text     Text     `yaml:"text,omitempty"`
	Branches []tree   `yaml:"branches,omitempty"`
}

func numbered(format string, n int) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

func TestFilesPastALimitAreRefused(t *testing.T) {
	bomb := "branches:\n- &n0 {names: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]}\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("- &n%d {branches: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*n%d, ", i-1), 9))
	}
	for want, texts := range map[string][]string{
		"larger than 2 MiB": {"text: " + strings.Repeat("a", MaxFileBytes)},
		"nested more than":  {strings.Repeat("[", 33), strings.Repeat("- ", 33) + "a", "text: " + strings.Repeat("!a ", 40)},
		"YAML aliases":      {"names: [&a b" + strings.Repeat(", *a", MaxAliases+1) + "]"},
		"aliases expand":    {bomb},
		"in one mapping":    {numbered("k%d: a\n", MaxKeys+1), "{" + numbered("k%d: a, ", MaxKeys+1) + "}"},
		"signs and comments": {
			strings.Repeat("[", MaxFileBytes), strings.Repeat("#\n", MaxFileBytes/2), "names:\n" + strings.Repeat("- a\n", MaxTokens/2),
		},
		"key is longer": {strings.Repeat("k", 2000) + ": [a]"},
		"on one line":   {`text: "` + strings.Repeat("\t", 1000) + `"`, "text: " + strings.Repeat("<", 1000)},
		"not listed":    {"branches:\n" + strings.Repeat("- x: 1\n", 2*maxFindings)},
	} {
		for _, text := range texts {
			findings := Read(fstest.MapFS{"f": {Data: []byte(text)}}, "f", nil, &tree{}).Findings
			if n := len(findings); n == 0 || n > maxFindings+1 || findings[n-1].Rule != "limit" || !strings.Contains(findings[n-1].Message, want) {
				t.Errorf("%.40q: want a limit, %q; got %.300v", text, want, findings)
			}
		}
	}
}

func TestLargeRealisticFilesAreWithinTheLimits(t *testing.T) {
	item := "  - names: [a, b, c]\n    # a comment\n    text: |\n      " + strings.Repeat("鉛筆のメモ、[link](x), #1: ", 10) + "%d\n"
	var got tree
	findings := Read(fstest.MapFS{"f": {Data: []byte("branches:\n" + numbered(item, 2000))}}, "f", nil, &got).Findings
	if findings != nil || len(got.Branches) != 2000 || got.Branches[1999].Text.Line != 8001 {
		t.Errorf("read %d items: %v", len(got.Branches), findings)
	}
}

func TestOnlyPlainFilesAreRead(t *testing.T) {
	files := fstest.MapFS{"secret": {Data: []byte("text: a")}, "link": {Data: []byte("secret"), Mode: fs.ModeSymlink}, "dir/f": {}}
	for _, name := range []string{"link", "dir", "missing"} {
		if data, findings := Load(files, name); data != nil || len(findings) != 1 || findings[0].Rule != "file" {
			t.Errorf("%s: read %q with %v", name, data, findings)
		}
	}
}

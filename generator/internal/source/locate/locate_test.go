package locate

import (
	"strings"
	"testing"
	"testing/fstest"
)

func TestASiteFileIsOursHoweverItIsWrittenOrBroken(t *testing.T) {
	for text, ours := range map[string]bool{
		`{"title": "Mine", "languages": ["en"]}`:                         true,
		"'title': Mine\n\"languages\": [en]\n":                           true,
		"  title: Mine\r  languages: [en]\r":                             true,
		"\ufefftitle: [broken\n":                                         true,
		"// A comment\n{\n  \"title\": \"Mine\"\n}\n":                    true,
		"\xff\xfe" + strings.Join(strings.Split("title: a", ""), "\x00"): true,
		"- hosts: all\n  vars:\n    languages: [en]\n":                   false,
		"# \x93\xfa\x96\x7b\n- hosts: all\n":                             false,
		"{{- if .Values.site }}\ndata:\n  title: a\n{{- end }}\n":        false,
		"kind: ConfigMap\ndata:\n  title: a\n":                           false,
	} {
		if isKnowledgeBase(fstest.MapFS{"site.yaml": {Data: []byte(text)}}) != ours {
			t.Errorf("%q: want %v", text, ours)
		}
	}
}

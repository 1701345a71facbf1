package content

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

func TestAMisplacedFileIsReportedNotPassedOver(t *testing.T) {
	for name, want := range map[string]string{
		"content/demo/1.20/storage.yaml":      "",
		"content/demo/1.20.3/_release.yaml":   "",
		"content/demo/1.20/release.yaml":      "",
		"content/demo/1.20/.#storage.yaml":    "",
		"content/demo/1.20/storage.yaml~":     "",
		"content/demo/topics.yaml":            "",
		"content/demo/v1.20/storage.yaml":     "rename it to content/demo/1.20/storage.yaml",
		"content/demo/1.20.0/storage.yaml":    "rename it to content/demo/1.20/storage.yaml",
		"content/demo/１．２０/storage.yaml":      "rename it to content/demo/1.20/storage.yaml",
		"content/demo/1.20/SIG-Storage.yaml":  "rename it to content/demo/1.20/storage.yaml",
		"content/demo/1.20/storage.YML":       "rename it to content/demo/1.20/storage.yaml",
		"content/demo/1.20/storage.yaml.txt":  "rename it to content/demo/1.20/storage.yaml",
		"content/demo/topics/storage.yaml":    "kept for the site's own pages",
		"content/demo/1.20/ストレージ.yaml":        "name the file after the SIG",
		"content/dmeo/1.20/storage.yaml":      `did you mean "demo"`,
		"content/demo/storage.yaml":           "move it to",
		"content/demo/1.20/more/storage.yaml": "move it to",
	} {
		_, findings := ReadAll(fstest.MapFS{name: {Data: []byte("format: 1")}}, []string{"demo"}, languages, nil)
		if got := findings.Error(); (want == "") != (got == "") || !strings.Contains(got, want) {
			t.Errorf("%s: want %q, got %q", name, want, got)
		}
	}
}

func TestLinksAreNotFollowed(t *testing.T) {
	for link, target := range map[string]string{
		"content":                        "elsewhere",
		"content/demo":                   "../elsewhere/demo",
		"content/demo/1.20/storage.yaml": "../../../elsewhere/demo/1.20/storage.yaml",
	} {
		content, findings := ReadAll(fstest.MapFS{
			"elsewhere/demo/1.20/storage.yaml": {Data: []byte("intro: {en: private}")},
			link:                               {Data: []byte(target), Mode: fs.ModeSymlink},
		}, []string{"demo"}, languages, nil)
		if content.Guides != nil || len(findings) != 1 || findings[0].File != link {
			t.Errorf("%s: read %v with %v", link, content.Guides, findings)
		}
	}
}

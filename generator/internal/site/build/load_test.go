package build_test

import (
	"testing"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
)

func TestLoadingAgainSeesAnEditThatKeepsTheSizeAndTime(t *testing.T) {
	root, seen := t.TempDir(), &cache.Memory{}
	for _, note := range []string{"Apples.", "Lemons."} {
		site, findings := build.LoadFrom(fstest.MapFS{
			"site.yaml":                  {Data: []byte("title: T\nlanguages: [en]\nprojects: [{id: p}]\n")},
			"content/p/1.1/general.yaml": {Data: []byte("by: [aoi]\nchanges:\n  - pr: 7\n    notes: [{en: " + note + "}]\n")},
		}, root, seen)
		if findings != nil {
			t.Fatal(findings)
		}
		if got := site.KB.Project("p").ByPR(7)[0].Notes[0].Text["en"].Markdown; got != note {
			t.Errorf("got %q, want %q", got, note)
		}
	}
}

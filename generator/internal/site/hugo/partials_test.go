package hugo

import (
	"encoding/json"
	"math/rand"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"testing/quick"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view"
)

const marked = runsInGo + " */ -}}"

// layOut runs a theme's changes.html on one change.
func layOut(files map[string]string) (string, error) {
	theme := fstest.MapFS{}
	for name, text := range files {
		theme[partialsDir+"/"+name] = &fstest.MapFile{Data: []byte(text)}
	}
	change := &view.Change{ID: "gear/1.0/7", Component: "<b>", Kinds: []string{"Bug", "API"}}
	p, err := newPartials(theme, &view.Data{Changes: map[string]view.PendingChange{"key": func() *view.Change { return change }}})
	if err != nil {
		return "", err
	}
	var html strings.Builder
	err = p.writeChanges(&html, map[string]any{"keys": []any{"key", "unknown"}})
	return html.String(), err
}

const eachChange = marked + `{{ range .keys }}{{ with index hugo.Data.changes . }}{{ partial "change.html" . }}{{ end }}{{ end }}`

func TestTheThemesFilesAloneDecideHowAChangeLooks(t *testing.T) {
	got, err := layOut(map[string]string{
		"changes.html": eachChange,
		"change.html":  marked + `<h3>{{ .id }} {{ .component }}{{ .audience }}</h3>{{ partial "kinds.html" .kinds }}`,
		"kinds.html":   marked + `<p>{{ delimit . ", " }}</p>`,
		"footer.html":  `{{ now | time.Format ":date_long" }}`,
	})
	if want := "<h3>gear/1.0/7 &lt;b&gt;</h3><p>Bug, API</p>"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestWhatOnlyHugoCanRunIsAnErrorWithItsPlace(t *testing.T) {
	for template, want := range map[string]string{
		`{{ if false }}{{ markdownify .id }}{{ end }}`: `function "markdownify" not defined`,
		`{{ partial "footer.html" . }}`:                `no partial "footer.html" that runs in Go`,
		`{{ delimit (slice 1 2) ", " }}`:               `1 is not a string`,
		`{{ dict "key" }}`:                             `pairs of a string and a value`,
		`{{ index .kinds "first" }}`:                   `a list and a whole number`,
	} {
		_, err := layOut(map[string]string{"changes.html": eachChange, "change.html": marked + "\n" + template, "footer.html": ""})
		for _, want := range []string{"change.html:2", want, "docs/themes.md"} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", template, err, want)
			}
		}
	}
}

func TestThemeDataIsWhatHugoReadsFromJSON(t *testing.T) {
	same := func(change view.Change) bool {
		var want any
		text, err := json.Marshal(change)
		return err == nil && json.Unmarshal(text, &want) == nil && reflect.DeepEqual(themeData(change), want)
	}
	if err := quick.Check(same, &quick.Config{Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

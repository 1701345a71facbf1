package hugo

import (
	"bytes"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view"
)

const (
	partialsDir    = "layouts/_partials"
	changesPartial = "changes.html"
	// runsInGo starts each partial that is run here, so that whoever edits one sees that it cannot use all of Hugo.
	runsInGo = "{{- /* Runs in Go"
)

// partials runs changes.html, and the partials that it calls, with html/template.
type partials struct {
	templates *template.Template
	functions template.FuncMap
}

// newPartials parses a theme's partials that run in Go. They see data's languages and changes as hugo.Data.
func newPartials(theme fs.FS, data *view.Data) (*partials, error) {
	p := &partials{functions: maps.Clone(functions)}
	global := &hugoValue{map[string]any{"languages": themeData(data.Languages), "changes": newLazyChanges(data.Changes)}, &store{}}
	p.functions["hugo"] = func() *hugoValue { return global }
	p.functions["partial"] = p.partial
	p.templates = template.New("").Funcs(p.functions)

	files, err := fs.ReadDir(theme, partialsDir)
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if file.IsDir() {
			continue
		}
		text, err := fs.ReadFile(theme, path.Join(partialsDir, file.Name()))
		if err == nil && bytes.HasPrefix(text, []byte(runsInGo)) {
			_, err = p.templates.New(file.Name()).Parse(string(text))
		}
		if err != nil {
			return nil, p.explain(err)
		}
	}
	return p, nil
}

// writeChanges does what `partial "changes.html" argument` does in Hugo.
func (p *partials) writeChanges(w io.Writer, argument map[string]any) error {
	if err := p.execute(w, changesPartial, argument); err != nil {
		return p.explain(err)
	}
	return nil
}

func (p *partials) partial(name string, argument any) (template.HTML, error) {
	html := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	html.Reset()
	err := p.execute(html, name, argument)
	return template.HTML(html.String()), err
}

func (p *partials) execute(w io.Writer, name string, argument any) error {
	t := p.templates.Lookup(name)
	if t == nil {
		return fmt.Errorf("there is no partial %q that runs in Go", name)
	}
	return t.Execute(w, argument)
}

// explain adds the rules to a template's error, since the same template may well work in Hugo.
func (p *partials) explain(err error) error {
	return fmt.Errorf("%s/%s: %w\n%s runs in Go, not in Hugo. It can call only partials that start with `%s`, and what those define. "+
		"Beside Go's own functions, they have: %s. See docs/themes.md",
		themeDir, partialsDir, err, changesPartial, runsInGo, strings.Join(slices.Sorted(maps.Keys(p.functions)), ", "))
}

// hugoValue is what `hugo` gives a template.
type hugoValue struct {
	Data  map[string]any
	Store *store
}

// store is hugo.Store, in which changes.html keeps the HTML of the changes that it has laid out.
type store struct{ values sync.Map }

// Get returns nil for a key that was never set.
func (s *store) Get(key string) any {
	value, _ := s.values.Load(key)
	return value
}

// Set returns "" because a template prints what it returns.
func (s *store) Set(key string, value any) string {
	s.values.Store(key, value)
	return ""
}

package content

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// CreateNoteFile writes a new note or text below root. If there is one already, the error is fs.ErrExist.
func CreateNoteFile(root, name string, front FrontMatter, body string, languages []string) error {
	data, err := editNoteFile(name, nil, languages, front, body)
	if err != nil {
		return err
	}
	return create(root, name, data)
}

// editNoteFile returns a file, which may be empty, with the given front matter and, unless that is "", body.
// It replaces only the keys that differ, so comments stay, as do line ends and a BOM.
func editNoteFile(name string, old []byte, languages []string, front FrontMatter, body string) ([]byte, error) {
	text, _ := yamlfile.Normalize(name, old)
	page := yamlfile.SplitFrontMatter(text)
	yaml, err := editAs(name, []byte(page.YAML), languages, func(was *FrontMatter, e editing) error {
		root := e.editor.Root()
		e.putCredit(root, was.Credit, front.Credit)
		e.putIfChanged(root, "date", was.Date, front.Date, "")
		e.putIfChanged(root, "based_on", was.BasedOn, front.BasedOn, "")
		e.putIfChanged(root, "replaces", was.Replaces, front.Replaces, "")
		e.putIfChanged(root, "paired", was.Paired, front.Paired, "")
		e.putIfChanged(root, "symptoms", was.Symptoms, front.Symptoms, "")
		*was = front
		return nil
	})
	if err != nil || body == "" && string(yaml) == page.YAML {
		return old, err
	}
	if body != "" {
		page.Body = yamlfile.CleanText(body) + "\n"
	}
	// Even empty front matter has its lines of ---, so that no text can be taken for it.
	text = cmp.Or(page.Open, "---\n") + string(yaml) + cmp.Or(page.Close, "---\n") + page.Body
	if bytes.Contains(old, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(old, []byte("\ufeff")) {
		text = "\ufeff" + text
	}
	return []byte(text), nil
}

// reviseNoteFiles works on the files of one note or text. Each records its own hash, so that any can be edited alone.
func reviseNoteFiles(root, first string, languages []string, revisions []Revision) (news int, err error) {
	r, stem := revisions[0], strings.TrimSuffix(first, ".md")
	stem = strings.TrimSuffix(stem, path.Ext(stem))
	// Should the run be killed between two files, this order leaves a text marked as outdated rather than wrongly current or unpaired.
	all := slices.Sorted(maps.Keys(r.Of))
	order := lists.Where(all, func(lang string) bool { return !r.Of[lang].Paired && lang != r.Lang })
	if r.Text != "" {
		order = append(order, r.Lang)
	}
	order = lists.Union(order, all...)
	r.Pair = r.Pair && len(order) > 1
	for _, lang := range order {
		name := stem + "." + lang + ".md"
		if err := rewrite(root, name, func(old []byte, exists bool) ([]byte, error) {
			data, err := r.applyTo(name, lang, old, exists, languages)
			if !bytes.Equal(data, old) {
				news = 1
			}
			return data, err
		}); err != nil {
			return 0, err
		}
	}
	return news, nil
}

// applyTo returns the file of one language, with its text, credit and hashes changed together.
func (r Revision) applyTo(name, lang string, old []byte, exists bool, languages []string) ([]byte, error) {
	front, body, findings := parseNoteFile(name, old, languages)
	if exists && findings != nil {
		return nil, findings
	} else if body.Value != r.Of[lang].Markdown {
		return nil, fmt.Errorf("%s is left as it was: it changed while it was read", name)
	}
	code, text := yamlfile.Lang(lang), ""
	if lang == r.Lang && r.Text != "" {
		if text, front.By = r.Text, r.Credit.By; front.originIn(code) != r.Credit.originIn(code) {
			front.Origin = yamlfile.PerLanguage[kb.Origin]{"": r.Credit.originIn(code)}
		}
	}
	if r.Reread == nil || slices.Contains(r.Reread, lang) {
		front.BasedOn = cmp.Or(r.BasedOn, front.BasedOn)
	}
	if r.Pair {
		front.Paired = map[yamlfile.Lang]Hash{code: Hash(kb.HashOf(cmp.Or(text, body.Value)))}
	}
	return editNoteFile(name, old, languages, front, text)
}

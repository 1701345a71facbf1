package content

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Draft is a guide that is being edited.
type Draft struct {
	File *File
	editing
	entries []yamlfile.Node // one for each change that the file was opened with
}

// editing is a YAML file that is open for edits.
type editing struct {
	name      string
	languages []string
	editor    *yamlfile.Editor
}

func (e editing) encode(value any) yamlfile.Value { return yamlfile.Encode(value, e.languages) }

// Update edits a guide below root, under a lock, and saves it atomically. A missing guide
// starts as `fresh`; with a nil fresh, that is an error.
func Update(root string, at Location, languages []string, fresh *File, edit func(*Draft) error) error {
	return rewrite(root, at.Path(), func(old []byte, exists bool) (data []byte, err error) {
		if !exists && fresh == nil {
			return nil, fmt.Errorf("%s does not exist", at.Path())
		}
		if !exists {
			if old, err = Marshal(at.Path(), fresh, languages); err != nil {
				return nil, err
			}
		}
		return Edit(at.Path(), old, languages, edit)
	})
}

// Try makes the edits that Update would, and saves nothing.
func Try(root string, at Location, languages []string, edit func(*Draft) error) error {
	data, findings := yamlfile.Load(os.DirFS(root), at.Path())
	if findings != nil {
		return findings
	}
	_, err := Edit(at.Path(), data, languages, edit)
	return err
}

// Edit returns a guide's bytes with the edits made. A guide with errors is refused with its findings.
func Edit(name string, data []byte, languages []string, edit func(*Draft) error) ([]byte, error) {
	return editAs(name, data, languages, func(f *File, e editing) error {
		d := &Draft{File: f, editing: e, entries: items(e.editor.Root(), "changes", len(f.Changes))}
		if len(d.entries) != len(f.Changes) {
			return fmt.Errorf("%s is left as it was: its changes are an alias; write them out", name)
		}
		return edit(d)
	})
}

// editAs has edit make each change twice, to the value and to the bytes, and returns the bytes only if they read back as the value.
func editAs[T any](name string, data []byte, languages []string, edit func(*T, editing) error) ([]byte, error) {
	f, doc := parse[T](name, data, languages)
	if err := doc.Findings.Err(); err != nil {
		return nil, err
	}
	e := editing{name, languages, yamlfile.Edit(doc, data)}
	if err := edit(f, e); err != nil {
		return nil, err
	}
	edited, err := e.editor.Bytes()
	if err == nil && len(edited) > yamlfile.MaxFileBytes {
		return nil, fmt.Errorf("%s would be larger than %d MiB, so it is left as it was", name, yamlfile.MaxFileBytes>>20)
	}
	if err == nil && !bytes.Equal(edited, data) && verify(name, edited, f, languages) != nil {
		err = errReadsDifferently
	}
	if err != nil {
		return nil, errors.New(name + " is left as it was: " + err.Error() + "; write that part out as a plain block, or edit it by hand")
	}
	return edited, nil
}

// Key is the change's identity within its release: its PR number or slug.
func (c Change) Key() string {
	if c.PR != 0 {
		return fmt.Sprint(c.PR)
	}
	return c.slug()
}

// IsEmpty reports whether the guide has nothing for a page to show.
func (f *File) IsEmpty() bool {
	return len(f.Intro.Text)+len(f.Notes)+len(f.SectionNotes)+len(f.Highlights)+len(f.Groups)+len(f.Changes)+len(f.References) == 0
}

// Find returns the index of the change with that key, else of the one that has it under `also`, else -1.
func (f *File) Find(key string) int {
	if i := slices.IndexFunc(f.Changes, func(c Change) bool { return c.Key() == key }); i >= 0 {
		return i
	}
	return slices.IndexFunc(f.Changes, func(c Change) bool {
		return slices.ContainsFunc(c.Also, func(pr PR) bool { return fmt.Sprint(pr) == key })
	})
}

// AddNote adds a note, and any symptoms that `to` has, to a change named by its pr or id. It adds the change if the guide lacks it.
func (d *Draft) AddNote(to Change, note Note) error {
	i := slices.IndexFunc(d.File.Changes, func(c Change) bool { return c.Key() == to.Key() })
	switch {
	case i < 0:
		to.Notes = []Note{note}
		d.Append(to)
	case d.File.Changes[i].Skip:
		return fmt.Errorf("%s:%d skips this change; remove skip there, or choose another guide", d.name, d.File.Changes[i].LineOf("skip"))
	default:
		have := &d.File.Changes[i]
		known := symptomsOf(have.Symptoms)
		added := lists.Where(to.Symptoms, func(s yamlfile.Text) bool { return !slices.Contains(known, s.Value) })
		appendTo(d.editing, d.entries[i], "symptoms", &have.Symptoms, added)
		appendTo(d.editing, d.entries[i], "notes", &have.Notes, []Note{note})
	}
	return nil
}

// AddOwners adds to the guide's owners, and returns them all.
func (d *Draft) AddOwners(owners []Handle) []string {
	before := d.File.Owners
	d.File.Owners = lists.Union(slices.Clone(before), owners...)
	d.putIfChanged(d.editor.Root(), "owners", before, d.File.Owners, "format")
	return plain(d.File.Owners)
}

// Text returns the slot of the text of a change that the guide was opened with.
func (d *Draft) Text(i int) Slot { return d.File.textSlot(d.editing, i, d.entries[i]) }

// Append adds changes at the end. An edit may call it once, and last.
func (d *Draft) Append(changes ...Change) {
	appendTo(d.editing, d.editor.Root(), "changes", &d.File.Changes, changes)
}

func appendTo[T any](e editing, node yamlfile.Node, key string, list *[]T, more []T) {
	var added []yamlfile.Item
	for _, item := range more {
		added = append(added, yamlfile.Item{Value: e.encode(item), Spaced: key == "changes"})
	}
	*list = append(*list, more...)
	node.Append(key, added...)
}

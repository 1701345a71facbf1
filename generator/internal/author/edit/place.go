// Package edit settles what the commands that write guides need to know:
// which changes a guide takes, where a note goes, and who is writing.
package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Scope narrows a search to what its fields name; empty ones name everything.
type Scope content.Location

// Holds reports whether a release is in the scope.
func (s Scope) Holds(r *kb.Release) bool {
	return (s.Project == "" || s.Project == r.Project.ID) && (s.Version.IsZero() || s.Version == r.Version)
}

// Find returns the changes with that PR number or slug in the scope's releases.
func (s Scope) Find(base *kb.Base, key string) []*kb.Change {
	var found []*kb.Change
	for _, p := range base.Projects {
		for _, r := range p.Releases {
			if c := r.ChangeOrSection(key); c != nil && s.Holds(r) {
				found = append(found, c)
			}
		}
	}
	return found
}

// Place is a guide that a note could go to, and the entry there. Without a SIG, the note is a file of its own.
type Place struct {
	At    content.Location
	Entry content.Change
}

// PlacesFor lists where a note on a change could go. Several places are a choice for the writer.
func PlacesFor(base *kb.Base, key string, scope Scope, inFiles bool) ([]Place, error) {
	var places []Place
	for _, c := range scope.Find(base, key) {
		sigs := []string{scope.SIG}
		if inFiles || c.IsSection {
			sigs = []string{""}
		} else if scope.SIG == "" {
			sigs = c.SIGsForNote()
		} else if !slices.Contains(c.SIGs, scope.SIG) {
			if err := checkSIG(c.Release.Project, scope.SIG); err != nil {
				return nil, err
			}
		}
		for _, sig := range sigs {
			places = append(places, Place{content.Location{Project: c.Release.Project.ID, Version: c.Release.Version, SIG: sig}, content.EntryFor(c)})
		}
	}
	if places != nil {
		return places, nil
	}
	if inFiles {
		scope.SIG = ""
	}
	return placeUnlisted(base, key, scope, !scope.Version.IsZero() && (inFiles || scope.SIG != ""))
}

// placeUnlisted takes the writer's word for a change in a release that is not synced.
func placeUnlisted(base *kb.Base, key string, scope Scope, named bool) ([]Place, error) {
	var entry content.Change
	if pr, err := strconv.Atoi(key); err == nil {
		entry.PR = content.PR(pr)
	} else {
		entry.ID = content.Slug(key)
	}
	var likely, possible []Place
	synced := false
	for _, p := range base.Projects {
		if scope.Project != "" && scope.Project != p.ID {
			continue
		}
		r := p.Release(scope.Version)
		if r != nil && r.Source != nil || scope.Version.IsZero() && p.Synced {
			synced = true
			continue
		}
		place := Place{content.Location{Project: p.ID, Version: scope.Version, SIG: scope.SIG}, entry}
		if possible = append(possible, place); r != nil || slices.Contains(p.Missing, scope.Version) {
			likely = append(likely, place)
		}
	}
	elsewhere := Scope{}.Find(base, key)
	switch {
	case !synced && named && likely != nil:
		return likely, nil
	case !synced && named && possible != nil:
		return possible, nil
	case elsewhere != nil:
		return nil, fmt.Errorf("%s is not there, but in %s", kb.KeyName(key), releasesOf(elsewhere))
	case synced:
		return nil, fmt.Errorf("no changelog or guide lists %s; check the number, or run enpitsu sync", kb.KeyName(key))
	}
	return nil, fmt.Errorf("no guide lists %s and no changelog is synced; run enpitsu sync, or give --release and --sig", kb.KeyName(key))
}

func releasesOf(changes []*kb.Change) string {
	var names []string
	for _, c := range changes {
		names = append(names, c.Release.Project.ID+" "+c.Release.Version.String())
	}
	return strings.Join(names, ", ")
}

// checkSIG catches a mistyped SIG before it becomes a file, where a changelog says which there are.
func checkSIG(p *kb.Project, sig string) error {
	known := []string{kb.General}
	for _, r := range p.Releases {
		known = append(known, r.SIGs()...)
	}
	slices.Sort(known)
	known = slices.Compact(known)
	if _, named := p.SIGNames[sig]; named || !p.Synced || len(known) == 1 || slices.Contains(known, sig) {
		return nil
	}
	return fmt.Errorf("%s has no SIG %q; %s", p.ID, sig, diag.Suggest(sig, known))
}

// Hint tells somebody who writes a note in an editor which change it is for.
func (place Place) Hint(base *kb.Base) string {
	hint := "\n" + kb.KeyName(place.Entry.Key()) + " in " + place.At.Project + " " + place.At.Version.String()
	for _, c := range Scope(place.At).Find(base, place.Entry.Key()) {
		text, _ := c.Lead(c.Release.Project.Language, nil, base.Languages)
		for line := range strings.Lines(text.Markdown) {
			hint += "\n" + diag.Printable(strings.TrimSuffix(line, "\n"))
		}
	}
	return hint
}

// AddNote adds a note with a text in lang, and the symptoms of the place's entry. It returns the file.
func (place Place) AddNote(root string, languages []string, note content.Note, lang, text string) (string, error) {
	if place.At.SIG == "" {
		return place.addFile(root, languages, note, lang, text)
	}
	note.Text = content.Prose{yamlfile.Lang(lang): {Value: text}}
	fresh := &content.File{Format: yamlfile.CurrentFormat}
	return place.At.Path(), content.Update(root, place.At, languages, fresh, func(d *content.Draft) error { return d.AddNote(place.Entry, note) })
}

// addFile takes the first name that is free in this language, so that a note in a second language is the translation of the writer's first.
func (place Place) addFile(root string, languages []string, note content.Note, lang, text string) (string, error) {
	front, writers := content.FrontMatter{Credit: note.Credit, Date: note.Date, Symptoms: place.Entry.Symptoms}, note.Writers()
	if len(writers) == 1 {
		front.By = nil // the name has it
	}
	for nth := 1; ; nth++ {
		name := kb.FileFor(place.At.Project, place.At.Version, kb.NotesFolder, place.Entry.Key(), string(writers[0]), nth, lang)
		if err := content.CreateNoteFile(root, name, front, text, languages); !errors.Is(err, fs.ErrExist) {
			return name, err
		}
	}
}

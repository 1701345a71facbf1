package check

import (
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Acceptance is an item of an ignore file. It accepts whatever has all that it states.
type Acceptance struct {
	yamlfile.Pos `yaml:"-"`
	Name         string        `yaml:"name,omitempty"`
	File         string        `yaml:"file,omitempty"`
	Object       string        `yaml:"object,omitempty"`
	Change       string        `yaml:"change,omitempty"` // a PR, or the id of a change that has none
	Reason       yamlfile.Text `yaml:"reason"`

	source string // the ignore file
	folder string // that its patterns start from, and outside which it accepts nothing; "." for any
	used   bool
}

// Acceptances are the items of some ignore files.
type Acceptances []*Acceptance

// ReadAcceptances reads an ignore file whose patterns start from a folder.
func ReadAcceptances(file manifest.File, folder string) (all Acceptances, err error) {
	var items struct {
		Ignore []Acceptance `yaml:"ignore,omitempty"`
	}
	doc := yamlfile.Parse(file.Name, []byte(file.Text))
	doc.Decode(nil, &items)
	for _, a := range items.Ignore {
		switch {
		case doc.HasErrorAt(a.Line):
		case strings.TrimSpace(a.Reason.Value) == "":
			doc.Errorf(a.Line, "missing-key", "say why it is safe", "an accepted finding needs a reason")
		case a.Name+a.File+a.Object+a.Change == "":
			doc.Errorf(a.Line, "missing-key", "add name, file, object or change", "this would accept every finding")
		case !doublestar.ValidatePattern(a.File) || !doublestar.ValidatePattern(a.Object):
			doc.Errorf(a.Line, "wrong-value", "close it", "a pattern has an unclosed [ or {")
		}
		a.Name, a.Change = yamlfile.Fold(a.Name), strings.TrimPrefix(yamlfile.Fold(a.Change), "#")
		a.source, a.folder = file.Name, folder
		all = append(all, &a)
	}
	if err := doc.Findings.Err(); err != nil {
		return nil, err
	}
	return all, nil
}

// AcceptancesIn reads the ignore files that were among the reader's files. Each speaks for its own folder.
func AcceptancesIn(files []manifest.File) (all Acceptances, err error) {
	for _, file := range files {
		found, readErr := ReadAcceptances(file, path.Dir(file.Name))
		all, err = append(all, found...), errors.Join(err, readErr)
	}
	return all, err
}

// Subject is what can be accepted: a finding, something that was not checked, or a change to check by hand.
type Subject struct {
	Name, File, Object string
	Changes            []string // IDs
}

// Reason returns why a subject is accepted, or "".
func (all Acceptances) Reason(s Subject) (reason string) {
	for _, a := range all {
		if a.accepts(s) {
			reason, a.used = cmp.Or(reason, strings.TrimSpace(a.Reason.Value)), true
		}
	}
	return reason
}

// Unused returns the places of the items that have accepted nothing.
func (all Acceptances) Unused() (places []manifest.Place) {
	for _, a := range all {
		if !a.used {
			places = append(places, manifest.Place{File: a.source, Line: a.Line})
		}
	}
	return places
}

func (a *Acceptance) accepts(s Subject) bool {
	matches := func(pattern, text string) bool {
		return pattern == "" || text != "" && doublestar.MatchUnvalidated(path.Clean(pattern), path.Clean(text))
	}
	file, inFolder := strings.CutPrefix(s.File, a.folder+"/")
	ofChange := a.Change == "" || slices.ContainsFunc(s.Changes, func(id string) bool { return path.Base(id) == a.Change })
	return (inFolder || a.folder == "." || s.File == "") && ofChange &&
		(a.Name == "" || strings.EqualFold(a.Name, s.Name)) && matches(a.File, file) && matches(a.Object, s.Object)
}

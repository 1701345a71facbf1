package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// krelNote is one value of the object that Kubernetes' release tool writes.
type krelNote struct {
	PR             int      `json:"pr_number"`
	Text           string   `json:"text"`
	Markdown       string   `json:"markdown"`
	Author         string   `json:"author"`
	SIGs           []string `json:"sigs"`
	Kinds          []string `json:"kinds"`
	Areas          []string `json:"areas"`
	ActionRequired bool     `json:"action_required"`
	DoNotPublish   bool     `json:"do_not_publish"`
	IsMapped       bool     `json:"is_mapped"` // the release team reworded it, and so published it
	Documentation  []struct {
		Description string `json:"description"`
		URL         string `json:"url"`
	} `json:"documentation"`
}

var keyNumber = regexp.MustCompile(`^\d{1,9}$`)

func readKrelJSON(file File, result *Result) error {
	release := result.releaseOfFile(file)
	if release == nil {
		return nil
	}
	var byKey map[string]krelNote
	if err := json.Unmarshal(file.Data, &byKey); err != nil {
		return describeJSONError(file.Data, err, "krel-json is an object of notes, keyed by PR number")
	}
	var notes []krelNote
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		note := byKey[key]
		if note.PR <= 0 { // the key is sometimes mistyped, so it only stands in
			note.PR = number(keyNumber.FindString(key))
		}
		notes = append(notes, note)
	}
	slices.SortStableFunc(notes, func(a, b krelNote) int { return cmp.Compare(a.PR, b.PR) })
	for _, note := range notes {
		if note.DoNotPublish && !note.IsMapped {
			result.leaveOut(reasonUnpublished, entryName(release.Version, note.PR))
		} else if !result.oversized(release, cmp.Or(strings.TrimSpace(note.Text), note.Markdown), 0) {
			result.addEntry(release, note.official())
		}
	}
	return nil
}

func (n krelNote) official() kb.Official {
	entry := kb.Official{
		PR: n.PR, Text: n.Text, Author: handle(n.Author), SIGs: sigIDs(n.SIGs),
		Kinds: knownKinds(n.Kinds), Areas: n.Areas, Urgent: n.ActionRequired,
	}
	if strings.TrimSpace(entry.Text) == "" {
		entry.Text = splitCredit(n.Markdown).Text
	}
	for _, doc := range n.Documentation {
		entry.Links = addLinks(entry.Links, doc.Description, doc.URL)
	}
	return entry
}

func describeJSONError(data []byte, err error, shape string) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("line %d: unexpected %s; %s", line(wrong.Offset), wrong.Value, shape)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: not JSON: %w", line(syntax.Offset), err)
	}
	return err
}

var handlePattern = regexp.MustCompile(`^[A-Za-z0-9][\w-]{0,63}$`)

// handle returns an account's name, or "" for what cannot be one.
func handle(name string) string {
	return handlePattern.FindString(strings.TrimSuffix(strings.TrimPrefix(name, "@"), "[bot]"))
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// sigID turns "API Machinery" or "sig-storage" into a name that is safe in a path, or "".
func sigID(name string) string {
	id := strings.Trim(notInName.ReplaceAllString(strings.ToLower(name), "-"), "-")
	if id = strings.TrimPrefix(id, "sig-"); config.IsName(id) {
		return id
	}
	return ""
}

func sigIDs(names []string) []string {
	var ids []string
	for _, name := range names {
		if id := sigID(name); id != "" {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// knownKinds puts labels in order of precedence. If the model knows none of them, the kind is "other".
func knownKinds(labels []string) []kb.Kind {
	var kinds []kb.Kind
	for _, kind := range kb.Kind("").Values() {
		if slices.Contains(labels, string(kind)) {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) == 0 && len(labels) > 0 {
		return []kb.Kind{kb.KindOther}
	}
	return kinds
}

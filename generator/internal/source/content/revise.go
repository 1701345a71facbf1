package content

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// Revision is what to do to one piece of prose, wherever in content/ it stands.
type Revision struct {
	Of kb.Prose

	Lang, Text string // a text to write, if any
	Credit     Credit // of that text

	BasedOn Hash     // of the official text that it was read against, if any
	Reread  []string // in these languages, or with none, in all
	Pair    bool     // its languages agree
}

// File is the first of the files that hold the prose.
func (r Revision) File() string { return r.Of[slices.Min(slices.Collect(maps.Keys(r.Of)))].File }

// Revise makes revisions below root, and returns how many were news in each file.
func Revise(root string, languages []string, revisions []Revision) (map[string]int, error) {
	byFile, news := map[string][]Revision{}, map[string]int{}
	for _, r := range revisions {
		byFile[r.File()] = append(byFile[r.File()], r)
	}
	for _, name := range slices.Sorted(maps.Keys(byFile)) {
		revise := reviseYAML
		if path.Ext(name) == ".md" {
			revise = reviseNoteFiles
		}
		count, err := revise(root, name, languages, byFile[name])
		if err != nil {
			return news, err
		}
		news[name] = count
	}
	return news, nil
}

func reviseYAML(root, name string, languages []string, revisions []Revision) (news int, err error) {
	err = updateProse(root, name, languages, func(slotOf func(kb.Prose) *Slot) error {
		if slices.ContainsFunc(revisions, func(r Revision) bool { return slotOf(r.Of) == nil }) {
			return fmt.Errorf("%s is left as it was: it changed while it was read, or holds a text as an alias", name)
		}
		// Slot.Write needs a change's notes to be written before its text.
		slices.SortStableFunc(revisions, func(a, b Revision) int { return len(slotOf(a.Of).notes) - len(slotOf(b.Of).notes) })
		for _, r := range revisions {
			slot := slotOf(r.Of)
			if r.Text != "" {
				slot.Write(r.Lang, r.Text, r.Credit)
			}
			accepted := r.BasedOn != "" && slot.Accept(r.BasedOn, r.Reread)
			if paired := r.Pair && slot.Pair(); paired || accepted || r.Text != "" {
				news++
			}
		}
		return nil
	})
	return news, err
}

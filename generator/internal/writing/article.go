package writing

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/enpitsu-kb/enpitsu/generator/internal/guide"
)

// SaveImported writes what an article came to: as a new file, or with merge, into the one that is there. merged is nil for a new guide.
func SaveImported(root string, at guide.Location, languages []string, file *guide.File, edits guide.Edits, merge bool) (merged *guide.Merged, err error) {
	if at.SIG == guide.ReleaseName {
		merged = new(guide.Merged)
		*merged, err = guide.MergeRelease(root, at, languages, file, edits, merge)
	} else if err = createGuide(root, at, languages, file); merge && errors.Is(err, fs.ErrExist) {
		merged, err = mergeGuide(root, at, languages, file, edits)
	}
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%s already exists, and import does not overwrite a guide; add to it with --merge", at.Path())
	}
	return merged, err
}

func createGuide(root string, at guide.Location, languages []string, file *guide.File) error {
	data, err := guide.Marshal(at.Path(), file, languages)
	if err != nil {
		return err
	}
	return guide.Create(root, at, data)
}

func mergeGuide(root string, at guide.Location, languages []string, file *guide.File, edits guide.Edits) (total *guide.Merged, err error) {
	for total = (&guide.Merged{Unfinished: true}); total.Unfinished && err == nil; {
		err = guide.Update(root, at, languages, nil, func(d *guide.Draft) error {
			m := d.Merge(file, edits)
			m.Added, m.Replaced, m.Notes, m.Edited = m.Added+total.Added, m.Replaced+total.Replaced, m.Notes+total.Notes, m.Edited+total.Edited
			total = &m
			return nil
		})
	}
	return total, err
}

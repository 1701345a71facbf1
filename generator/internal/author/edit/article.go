package edit

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

// SaveImported writes what an article came to: as a new file, or with merge, into the one that is there. merged is nil for a new guide.
func SaveImported(root string, at content.Location, languages []string, file *content.File, edits content.Edits, merge bool) (merged *content.Merged, err error) {
	if at.SIG == content.ReleaseName {
		merged = new(content.Merged)
		*merged, err = content.MergeRelease(root, at, languages, file, edits, merge)
	} else if err = createGuide(root, at, languages, file); merge && errors.Is(err, fs.ErrExist) {
		merged, err = mergeGuide(root, at, languages, file, edits)
	}
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%s already exists, and import does not overwrite a guide; add to it with --merge", at.Path())
	}
	return merged, err
}

func createGuide(root string, at content.Location, languages []string, file *content.File) error {
	data, err := content.Marshal(at.Path(), file, languages)
	if err != nil {
		return err
	}
	return content.Create(root, at, data)
}

func mergeGuide(root string, at content.Location, languages []string, file *content.File, edits content.Edits) (total *content.Merged, err error) {
	for total = (&content.Merged{Unfinished: true}); total.Unfinished && err == nil; {
		err = content.Update(root, at, languages, nil, func(d *content.Draft) error {
			m := d.Merge(file, edits)
			m.Added, m.Replaced, m.Notes, m.Edited = m.Added+total.Added, m.Replaced+total.Replaced, m.Notes+total.Notes, m.Edited+total.Edited
			total = &m
			return nil
		})
	}
	return total, err
}

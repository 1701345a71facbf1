package content

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// lockFile makes commands that write content take turns. It lies where git ignores it.
const lockFile = cache.Dir + "/content.lock"

// Create writes a new guide below root. If there is one already, the error is fs.ErrExist.
func Create(root string, at Location, data []byte) error { return create(root, at.Path(), data) }

func create(root, name string, data []byte) error {
	return rewrite(root, name, func(_ []byte, exists bool) ([]byte, error) {
		if exists {
			return nil, fmt.Errorf("%s: %w", name, fs.ErrExist)
		}
		return data, nil
	})
}

// rewrite replaces a file, atomically, with what change makes of it. It writes nothing if that is the same.
func rewrite(dir, name string, change func(old []byte, exists bool) ([]byte, error)) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := errors.Join(yamlfile.RefuseLinks(root, name), yamlfile.RefuseLinks(root, lockFile)); err != nil {
		return err
	}
	if err := root.MkdirAll(path.Dir(lockFile), 0o777); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lockFile, err)
	}
	defer lock.Close()

	var old []byte
	info, err := root.Lstat(name)
	if !errors.Is(err, fs.ErrNotExist) {
		data, findings := yamlfile.Load(root.FS(), name)
		if findings != nil {
			return findings
		}
		old = data
	}
	data, err := change(old, info != nil)
	if err != nil || bytes.Equal(data, old) {
		return err
	}
	if len(data) > yamlfile.MaxFileBytes {
		return fmt.Errorf("%s would be larger than %d MiB, so it is left as it was", name, yamlfile.MaxFileBytes>>20)
	}
	return yamlfile.Save(root, name, data)
}

package yamlfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
)

// RefuseLinks fails if a file, or a folder on the way to it, is a link.
func RefuseLinks(root *os.Root, name string) error {
	for ; name != "."; name = path.Dir(name) {
		if info, err := root.Lstat(name); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link, and enpitsu does not write through links", name)
		}
	}
	return nil
}

// Save replaces a file below root atomically, and keeps its permissions.
func Save(root *os.Root, name string, data []byte) error {
	if err := RefuseLinks(root, name); err != nil {
		return err
	}
	if err := root.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	temp := path.Join(path.Dir(name), "."+path.Base(name)+".new") // readers pass over dot files
	_ = root.Remove(temp)                                         // a killed run may have left one
	f, err := root.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if old, missing := root.Lstat(name); missing == nil {
		err = errors.Join(err, f.Chmod(old.Mode().Perm()))
	}
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = root.Rename(temp, name)
	}
	if err != nil {
		_ = root.Remove(temp)
	}
	return err
}

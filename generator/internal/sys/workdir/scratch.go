// Package workdir hands out working folders, reclaims those that a killed run left, and swaps a finished site into place.
package workdir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

const (
	inSite   = cache.Dir + "/scratch"
	lockName = "lock"
	workName = "site"
)

// Dir is a working folder. Its lock tells other runs that it is in use.
type Dir struct {
	Path string
	lock *flock.Flock
}

// Claim makes an empty folder below parent, once the abandoned ones with that prefix are gone.
func Claim(parent, prefix string) (*Dir, error) {
	removeAbandoned(parent, prefix)
	top, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return nil, err
	}
	d := &Dir{filepath.Join(top, workName), flock.New(filepath.Join(top, lockName))}
	if err = d.lock.Lock(); err == nil {
		err = os.Mkdir(d.Path, 0o755)
	}
	if err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// InSite claims a folder in a knowledge base's cache, which a confined Hugo can read too.
// A knowledge base that cannot be written to gets one in the system's temporary folder.
func InSite(root string) (*Dir, error) {
	site, err := os.OpenRoot(root)
	if err != nil {
		return nil, err
	}
	defer site.Close()
	if err := yamlfile.RefuseLinks(site, inSite); err != nil {
		return nil, err
	}
	parent, err := filepath.Abs(filepath.Join(root, inSite))
	if err != nil || site.MkdirAll(inSite, 0o777) != nil {
		parent = os.TempDir()
	}
	return Claim(parent, "enpitsu-scratch-")
}

// Close removes the folder.
func (d *Dir) Close() error { return errors.Join(d.lock.Close(), os.RemoveAll(filepath.Dir(d.Path))) }

// removeAbandoned relies on a live run holding its lock before it makes its working folder.
func removeAbandoned(parent, prefix string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		top := filepath.Join(parent, entry.Name())
		if _, err := os.Stat(filepath.Join(top, workName)); err != nil || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		lock := flock.New(filepath.Join(top, lockName), flock.SetFlag(os.O_RDONLY))
		if free, _ := lock.TryLock(); free {
			_ = lock.Close()
			_ = os.RemoveAll(top) // the next run tries again
		}
	}
}

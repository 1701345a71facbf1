package upstream

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// bundledFile is the cache that `make dist` puts beside the program, so that a first verdict needs no sync.
const bundledFile = "enpitsu-data/upstream.json"

// TakeBundled gives a root that has no cache the one in a folder, if that was synced for the site.yaml in files.
func TakeBundled(root, folder string, files fs.FS) error {
	target := filepath.Join(root, CacheFile)
	if _, err := os.Lstat(target); err == nil {
		return nil
	}
	data, _ := readRegular(os.DirFS(folder), bundledFile, maxSourceBytes) // a program that was built from source has none
	cached, _ := decodeCache(data)
	if cached == nil {
		return nil
	}
	if cfg, _ := config.Read(files); !fits(root, cached, cfg) {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(target, bytes.NewReader(data))
}

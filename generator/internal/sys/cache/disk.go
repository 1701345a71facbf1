// Package cache keeps results for as long as their inputs stay the same: Disk in .cache/ for commands, and Memory for the preview.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"
)

// Dir is the folder of a knowledge base for everything that is not committed: synced data, results, locks and scratch files.
const Dir = ".cache"

// Disk holds the results for a knowledge base's inputs as they were when Open was called.
type Disk struct {
	files  fs.FS
	root   string
	inputs string // their fingerprint
}

// Open returns the cache in root for the knowledge base whose site.yaml, content/ and themes/ are in files.
func Open(files fs.FS, root string) Disk { return Disk{files, root, fingerprint(files, root)} }

// Dir returns the folder for one kind of result. It may not exist.
func (c Disk) Dir(kind string) string { return filepath.Join(c.root, Dir, kind+"-"+c.inputs) }

// Prepare reports whether a result that has just been worked out may be stored. It may not if an input was
// edited meanwhile: undoing that edit would bring the wrong result back. Prepare also removes the results
// of this kind for other inputs. A run that is still writing one of those goes on without the cache.
func (c Disk) Prepare(kind string) bool {
	parent := filepath.Join(c.root, Dir)
	if fingerprint(c.files, c.root) != c.inputs || os.MkdirAll(parent, 0o777) != nil {
		return false
	}
	entries, _ := os.ReadDir(parent) // what is missed only takes up room
	for _, entry := range entries {
		if name := filepath.Join(parent, entry.Name()); strings.HasPrefix(entry.Name(), kind+"-") && !strings.HasPrefix(name, c.Dir(kind)) {
			os.RemoveAll(name)
		}
	}
	return true
}

// Value returns the result that is stored under a kind and key. If there is none, or it is damaged, Value
// calls work and stores its result. A stored file is a line with a checksum, and then JSON.
func Value[T any](c Disk, kind, key string, work func() (T, error)) (T, error) {
	name := filepath.Join(c.Dir(kind), fmt.Sprintf("%.8x", sha256.Sum256([]byte(key))))
	checksum := func(data []byte) string { return sumOf(strings.NewReader(c.inputs+key), bytes.NewReader(data)) }

	file, _ := os.ReadFile(name) // a missing file fails the checksum
	sum, data, _ := bytes.Cut(file, []byte("\n"))
	var stored T
	if string(sum) == checksum(data) && json.Unmarshal(data, &stored) == nil {
		return stored, nil
	}
	value, err := work()
	if err != nil {
		return value, err
	}
	data, err = json.Marshal(value)
	if err == nil && c.Prepare(kind) && os.MkdirAll(c.Dir(kind), 0o777) == nil {
		_ = atomic.WriteFile(name, bytes.NewReader(append([]byte(checksum(data)+"\n"), data...))) // a failure only makes the next run slower
	}
	return value, err
}

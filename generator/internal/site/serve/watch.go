package serve

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
)

// settle gathers the several steps in which an editor saves a file.
const settle = 30 * time.Millisecond

// watch sends the names of the inputs that were saved, from the root, until ctx ends.
func watch(ctx context.Context, root string) (<-chan []string, error) {
	root, err := filepath.EvalSymlinks(root)
	if err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watchFolders(watcher, root); err != nil {
		_ = watcher.Close()
		return nil, err
	}
	saves := make(chan []string)
	go func() {
		defer close(saves)
		defer watcher.Close()
		var pending []string
		var quiet <-chan time.Time
		var ready chan<- []string
		note := func(name string) {
			if !slices.Contains(pending, name) {
				pending = append(pending, name)
			}
			quiet, ready = time.After(settle), nil
		}
		for {
			select {
			case <-ctx.Done():
				return
			case event := <-watcher.Events:
				if name := relative(root, event.Name); isInput(name) && event.Op != fsnotify.Chmod {
					note(name)
				}
			case err := <-watcher.Errors:
				if errors.Is(err, fsnotify.ErrEventOverflow) { // anything may have changed
					note(content.Dir)
				}
			case <-quiet:
				_ = watchFolders(watcher, root) // a folder that goes meanwhile brings another event
				ready = saves
			case ready <- pending:
				pending, ready = nil, nil
			}
		}
	}()
	return saves, nil
}

// watchFolders makes the watches match the tree. It runs once events have settled: a watch follows its folder
// through a rename, under the old name, and is dropped a moment later, even if the new name has taken it over.
func watchFolders(watcher *fsnotify.Watcher, root string) error {
	for _, name := range watcher.WatchList() {
		if _, err := os.Stat(name); err != nil {
			_ = watcher.Remove(name) // it may have been dropped already
		}
	}
	return filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case name != root && !isInput(relative(root, name)):
			return filepath.SkipDir
		}
		return watcher.Add(name)
	})
}

func relative(root, name string) string {
	name, _ = filepath.Rel(root, name) // it is below root
	return filepath.ToSlash(name)
}

func isInput(name string) bool {
	if slices.Contains([]string{config.FileName, cache.Dir, upstream.CacheFile}, name) {
		return true
	}
	top, _, _ := strings.Cut(name, "/")
	isEditorsOwn := strings.HasPrefix(path.Base(name), ".") || strings.HasSuffix(name, "~")
	return (top == content.Dir || top == "themes") && !isEditorsOwn
}

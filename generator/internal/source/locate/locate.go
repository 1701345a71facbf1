// Package locate finds the knowledge base that a command works on.
package locate

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/enpitsu-kb/enpitsu"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
)

// Above returns the path of the nearest folder, from the working directory up, that holds a knowledge base.
func Above() (root string, found bool) {
	for dir, err := os.Getwd(); err == nil; dir = filepath.Dir(dir) {
		if isKnowledgeBase(os.DirFS(dir)) {
			return dir, true
		}
		if dir == filepath.Dir(dir) {
			break
		}
	}
	return "", false
}

// ourKey finds one of site.yaml's keys at the start of a line, perhaps after a BOM, or anywhere in a JSON object.
var ourKey = regexp.MustCompile(`(?m)^[^[:ascii:]]*(?:\{(?:[\s"'][\s\S]*?)?)?["']?\b(?:format|title|languages|projects)["']?\s*[:：]`)

// isKnowledgeBase tells our site.yaml from another program's, such as an Ansible playbook. A broken one of
// ours counts, so that the user sees its errors and not an answer from the built-in knowledge base.
func isKnowledgeBase(files fs.FS) bool {
	if info, err := fs.Stat(files, config.FileName); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if _, err := fs.Stat(files, content.Dir); err == nil {
		return true
	}
	if site, _ := config.Read(files); len(site.Languages)+len(site.Projects) > 0 {
		return true
	}
	data, err := fs.ReadFile(files, config.FileName)
	return err != nil || ourKey.Match(bytes.ReplaceAll(data, []byte{0}, nil)) // UTF-16 puts a zero beside each letter
}

// BuiltIn returns the knowledge base in the binary, and a place for its .cache/ in the user's cache folder.
// Versions of the program that would sync different data get different places, so neither replaces the other's.
// The place starts with the synced data that came in the program's archive, if there is any.
func BuiltIn() (files fs.FS, root string, err error) {
	userCache, err := os.UserCacheDir()
	if err != nil {
		return nil, "", err
	}
	settings, err := enpitsu.Site.ReadFile(config.FileName)
	if err != nil {
		return nil, "", err
	}
	root = filepath.Join(userCache, "enpitsu", fmt.Sprintf("%d-%.6x", upstream.CacheFormat, sha256.Sum256(settings)))
	if program, found := cache.Program(); found {
		return enpitsu.Site, root, upstream.TakeBundled(root, filepath.Dir(program), enpitsu.Site)
	}
	return enpitsu.Site, root, nil
}

// Package upstream fetches official changelogs and keeps them in .cache/.
//
// Sync reads each source of site.yaml, from git or a mirror, through the readers of package
// format, and replaces the cache in one step. Load is all that the other commands need.
package upstream

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	// CacheFile holds what the last sync read.
	CacheFile = cache.Dir + "/upstream.json"
	// stagedFile is the cache of pins that are about to move, or have just moved.
	stagedFile = cache.Dir + "/upstream.next.json"
	lockFile   = cache.Dir + "/sync.lock"

	// CacheFormat goes up whenever the same sources would give a different cache.
	CacheFormat = 4
	lockRetry   = 100 * time.Millisecond
)

// cachedProject is one value of the cache, which is an object keyed by project ID.
type cachedProject struct {
	Format  int    `json:"format,omitempty"`
	Sources string `json:"sources,omitempty"` // the fingerprint of what site.yaml asked for
	// Checksum is that of the whole file with every checksum left empty. It finds damage that leaves valid JSON.
	Checksum string `json:"checksum"`
	kb.Upstream
}

func fingerprint(root string, sources []config.Source) string {
	if len(sources) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, s := range sources {
		settings, _ := json.Marshal(s) // plain data, without its place in the file
		if hash.Write(settings); s.Folder != "" {
			hashFolder(hash, root, s)
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// Synced is what the last sync read.
type Synced struct {
	Projects map[string]*kb.Upstream // by ID
	// Behind lists the IDs of the projects that need a sync: they have had none, or their sources have changed since.
	Behind []string
}

// Load reads the cache in root. A cache that lags behind site.yaml is used, with a warning. One that cannot be
// read is an error, because answers and exported text would lose whatever comes from upstream.
func Load(root string, cfg *config.Site, seen *cache.Memory) (Synced, diag.List) {
	cached, err := readCache(root, stagedFile, seen)
	if err != nil || !fits(root, cached, cfg) {
		cached, err = readCache(root, CacheFile, seen)
	}
	synced := Synced{Projects: map[string]*kb.Upstream{}}
	var findings diag.List
	report := func(severity diag.Severity, file string, line int, message string) {
		findings = append(findings, diag.Diagnostic{File: file, Line: line, Severity: severity, Rule: "cache", Message: message, Suggestion: "run enpitsu sync"})
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) {
		report(diag.Error, CacheFile, 0, "the official changelogs cannot be read: "+err.Error())
	}
	for _, p := range cfg.Projects {
		project, found := cached[p.ID]
		if found {
			synced.Projects[p.ID] = &project.Upstream
		}
		if project.Sources == fingerprint(root, p.Sources) {
			continue
		}
		if synced.Behind = append(synced.Behind, p.ID); err == nil {
			report(diag.Warning, config.FileName, p.LineOf("sources"), fmt.Sprintf("the sources of %s have changed since the last sync", p.ID))
		}
	}
	return synced, findings
}

func fits(root string, cached map[string]cachedProject, cfg *config.Site) bool {
	return !slices.ContainsFunc(cfg.Projects, func(p config.Project) bool { return cached[p.ID].Sources != fingerprint(root, p.Sources) })
}

func readCache(root, name string, seen *cache.Memory) (map[string]cachedProject, error) {
	data, err := readRegular(os.DirFS(root), name, maxSourceBytes)
	if err != nil {
		return nil, err
	}
	return cache.Parse(seen, CacheFile, data, func() (map[string]cachedProject, error) { return decodeCache(data) })
}

func decodeCache(data []byte) (cached map[string]cachedProject, err error) {
	unusable := errors.New("the cache is damaged, or from another version of enpitsu")
	if json.Unmarshal(data, &cached) != nil || len(cached) == 0 {
		return nil, unusable
	}
	checksums := map[string]bool{}
	for _, project := range cached {
		if project.Format != CacheFormat || !hasSafeNames(&project.Upstream) || slices.ContainsFunc(project.Records, isHollow) {
			return nil, unusable
		}
		checksums[project.Checksum] = true
	}
	for sum := range checksums {
		if sum != "" && sum != checksumOf(bytes.ReplaceAll(data, checksumKey(sum), checksumKey(""))) {
			return nil, unusable
		}
	}
	return cached, nil
}

func checksumOf(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }

func checksumKey(sum string) []byte { return []byte(`"checksum":"` + sum + `"`) }

func isHollow(r kb.Record) bool {
	return len(r.Editions) == 0 || slices.ContainsFunc(r.Items, func(item kb.Item) bool { return len(item.Listings) == 0 })
}

// hasSafeNames checks again what becomes a path or a link, as a pull request could commit a cache of its own.
func hasSafeNames(u *kb.Upstream) bool {
	var addresses []string
	safe := true
	for _, s := range u.Support {
		addresses = append(addresses, s.Link, s.Policy)
	}
	for _, a := range u.Advisories {
		addresses, safe = append(addresses, a.Links...), safe && names.IsCVE(a.ID)
	}
	for _, k := range u.KEPs {
		addresses = append(addresses, k.URL)
	}
	addVersions := func(versions kb.PostVersions) {
		safe = safe && len(versions) > 0
		for _, v := range versions {
			addresses = append(addresses, v.URL)
		}
	}
	for _, post := range u.Posts {
		addVersions(post.Versions)
		for _, section := range post.Sections {
			addVersions(section.Versions)
		}
	}
	var sigs []string
	for _, release := range u.Releases {
		addresses = append(addresses, release.Source.URL)
		for _, entry := range release.Entries {
			sigs = lists.Union(sigs, entry.SIGs...)
			for _, link := range entry.Links {
				addresses = append(addresses, link.URL)
			}
		}
	}
	return safe && !slices.ContainsFunc(addresses, isNotWeb) && len(lists.Where(sigs, config.IsName)) == len(sigs)
}

func isNotWeb(address string) bool {
	return address != "" && !strings.HasPrefix(address, "https://") && !strings.HasPrefix(address, "http://")
}

// replaceCache writes the cache and, where pins have moved, site.yaml. Two files cannot be replaced in one step,
// so the cache is staged first; from the moment that site.yaml changes, Load takes the staged one.
func replaceCache(root string, projects map[string]cachedProject, settings []byte) error {
	if len(projects) == 0 {
		return os.RemoveAll(filepath.Join(root, CacheFile))
	}
	if settings == nil {
		return writeCache(filepath.Join(root, CacheFile), projects)
	}
	if err := writeCache(filepath.Join(root, stagedFile), projects); err != nil {
		return err
	}
	if err := atomic.WriteFile(filepath.Join(root, config.FileName), bytes.NewReader(settings)); err != nil {
		return err
	}
	return atomic.ReplaceFile(filepath.Join(root, stagedFile), filepath.Join(root, CacheFile))
}

// settleStagedCache finishes or undoes what a killed sync began.
func settleStagedCache(root string, cfg *config.Site) error {
	if staged, err := readCache(root, stagedFile, nil); err == nil && fits(root, staged, cfg) {
		return atomic.ReplaceFile(filepath.Join(root, stagedFile), filepath.Join(root, CacheFile))
	}
	return os.RemoveAll(filepath.Join(root, stagedFile))
}

func writeCache(name string, projects map[string]cachedProject) error {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(projects); err != nil {
		return err
	}
	summed := bytes.ReplaceAll(data.Bytes(), checksumKey(""), checksumKey(checksumOf(data.Bytes())))
	if err := atomic.WriteFile(name, bytes.NewReader(summed)); err != nil {
		return err
	}
	return os.Chmod(name, 0o644)
}

// lockCache makes the cache's folder and waits until no other sync holds it.
func lockCache(ctx context.Context, root string, waiting func()) (*flock.Flock, error) {
	for _, name := range []string{cache.Dir, CacheFile, lockFile} {
		if info, err := os.Lstat(filepath.Join(root, name)); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return nil, fmt.Errorf("%s is a symbolic link, and sync writes only inside the knowledge base; remove it", name)
		}
	}
	if err := os.MkdirAll(filepath.Join(root, cache.Dir), 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(root, lockFile))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		waiting()
		_, err = lock.TryLockContext(ctx, lockRetry)
	}
	return lock, err
}

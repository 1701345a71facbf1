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
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"github.com/enpitsu-kb/enpitsu/generator/internal/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/memo"
)

const (
	cacheDir  = ".cache"
	cacheFile = cacheDir + "/upstream.json"
	// stagedFile is the cache of pins that are about to move, or have just moved.
	stagedFile = cacheDir + "/upstream.next.json"
	lockFile   = cacheDir + "/sync.lock"

	// cacheFormat goes up whenever the same sources would give a different cache.
	cacheFormat = 2
	lockRetry   = 100 * time.Millisecond
)

// cachedProject is one value of the cache, which is an object keyed by project ID.
type cachedProject struct {
	Format  int    `json:"format,omitempty"`
	Sources string `json:"sources,omitempty"` // the fingerprint of what site.yaml asked for
	kb.Upstream
}

func fingerprint(sources []config.Source) string {
	if len(sources) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, s := range sources {
		settings, _ := json.Marshal(s) // plain data, without its place in the file
		hash.Write(settings)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// Load returns what the last sync read, by project ID. Without a sync the map is empty.
// A cache that lags behind site.yaml or this program is used, and one that cannot be read is not; both are warnings.
func Load(root string, cfg *config.Site, seen *memo.Cache) (map[string]*kb.Upstream, diag.List) {
	cached, err := readCache(root, stagedFile, seen)
	if err != nil || !fits(cached, cfg) {
		cached, err = readCache(root, cacheFile, seen)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, diag.List{cacheWarning(cacheFile, 0, "the official changelogs are left out: "+err.Error())}
	}
	projects := map[string]*kb.Upstream{}
	var findings diag.List
	for _, p := range cfg.Projects {
		project := cached[p.ID]
		if project.Sources != fingerprint(p.Sources) {
			findings = append(findings, cacheWarning(config.FileName, p.LineOf("sources"),
				fmt.Sprintf("the sources of %s have changed since the last sync", p.ID)))
		} else if project.Sources != "" && project.Format < cacheFormat {
			findings = append(findings, cacheWarning(cacheFile, 0, fmt.Sprintf("%s was synced by an earlier enpitsu, which read less", p.ID)))
		}
		if _, synced := cached[p.ID]; synced {
			projects[p.ID] = &project.Upstream
		}
	}
	return projects, findings
}

func cacheWarning(file string, line int, message string) diag.Diagnostic {
	return diag.Diagnostic{File: file, Line: line, Severity: diag.Warning, Rule: "cache", Message: message, Suggestion: "run enpitsu sync"}
}

func fits(cached map[string]cachedProject, cfg *config.Site) bool {
	return !slices.ContainsFunc(cfg.Projects, func(p config.Project) bool { return cached[p.ID].Sources != fingerprint(p.Sources) })
}

func readCache(root, name string, seen *memo.Cache) (map[string]cachedProject, error) {
	data, err := readRegular(os.DirFS(root), name, maxSourceBytes)
	if err != nil {
		return nil, err
	}
	return memo.Parse(seen, cacheFile, data, func() (map[string]cachedProject, error) { return decodeCache(data) })
}

func decodeCache(data []byte) (cached map[string]cachedProject, err error) {
	unusable := errors.New("the cache is damaged, or from another version of enpitsu")
	if json.Unmarshal(data, &cached) != nil {
		return nil, unusable
	}
	for _, project := range cached {
		if project.Format < 1 || project.Format > cacheFormat || !hasSafeNames(&project.Upstream) || slices.ContainsFunc(project.Records, isHollow) {
			return nil, unusable
		}
	}
	return cached, nil
}

func isHollow(r kb.Record) bool {
	return len(r.Editions) == 0 || slices.ContainsFunc(r.Items, func(item kb.Item) bool { return len(item.Listings) == 0 })
}

// hasSafeNames checks again what becomes a path or a link, as a pull request could commit a cache of its own.
func hasSafeNames(u *kb.Upstream) bool {
	isWeb := func(address string) bool {
		return address == "" || strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	}
	for _, s := range u.Support {
		if !isWeb(s.Link) || !isWeb(s.Policy) {
			return false
		}
	}
	for _, a := range u.Advisories {
		if !ident.IsCVE(a.ID) || slices.ContainsFunc(a.Links, func(link string) bool { return !isWeb(link) }) {
			return false
		}
	}
	sigs := map[string]bool{}
	for _, release := range u.Releases {
		for _, entry := range release.Entries {
			for _, sig := range entry.SIGs {
				sigs[sig] = true
			}
			if slices.ContainsFunc(entry.Links, func(l kb.Link) bool { return !isWeb(l.URL) }) {
				return false
			}
		}
	}
	for sig := range sigs {
		if !config.IsName(sig) {
			return false
		}
	}
	return true
}

// replaceCache writes the cache and, where pins have moved, site.yaml. Two files cannot be replaced in one step,
// so the cache is staged first; from the moment that site.yaml changes, Load takes the staged one.
func replaceCache(root string, projects map[string]cachedProject, settings []byte) error {
	if settings == nil {
		return writeCache(filepath.Join(root, cacheFile), projects)
	}
	if err := writeCache(filepath.Join(root, stagedFile), projects); err != nil {
		return err
	}
	if err := atomic.WriteFile(filepath.Join(root, config.FileName), bytes.NewReader(settings)); err != nil {
		return err
	}
	return atomic.ReplaceFile(filepath.Join(root, stagedFile), filepath.Join(root, cacheFile))
}

// settleStagedCache finishes or undoes what a killed sync began.
func settleStagedCache(root string, cfg *config.Site) error {
	if staged, err := readCache(root, stagedFile, nil); err == nil && fits(staged, cfg) {
		return atomic.ReplaceFile(filepath.Join(root, stagedFile), filepath.Join(root, cacheFile))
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
	if err := atomic.WriteFile(name, &data); err != nil {
		return err
	}
	return os.Chmod(name, 0o644)
}

// lockCache makes the cache's folder and waits until no other sync holds it.
func lockCache(ctx context.Context, root string, waiting func()) (*flock.Flock, error) {
	for _, name := range []string{cacheDir, cacheFile, lockFile} {
		if info, err := os.Lstat(filepath.Join(root, name)); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return nil, fmt.Errorf("%s is a symbolic link, and sync writes only inside the knowledge base; remove it", name)
		}
	}
	if err := os.MkdirAll(filepath.Join(root, cacheDir), 0o755); err != nil {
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

package serve

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/workdir"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const (
	eventsPath = "/__enpitsu/events" // themes/pencil/assets/live/live.ts listens here
	// recentPages is how many of the last viewed pages a save renders at once.
	recentPages = 4
)

// preview serves the latest files, and tells open pages when theirs has changed.
type preview struct {
	mu       sync.RWMutex
	layers   []*workdir.Dir // newest first; the last is a whole site
	unused   []*workdir.Dir // until tidy
	findings diag.List
	recent   []string      // as in ja/kubernetes/, latest first
	changed  chan struct{} // closed and replaced at each change
}

func newPreview() *preview { return &preview{changed: make(chan struct{})} }

func (p *preview) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	close(p.changed)
	p.changed = make(chan struct{})
}

func (p *preview) show(findings diag.List) { p.update(func() { p.findings = findings }) }

func (p *preview) overlay(dir *workdir.Dir) {
	p.update(func() { p.layers = slices.Insert(p.layers, 0, dir) })
}

// replace serves a whole site, unless its build failed or a save has outdated it.
func (p *preview) replace(build context.Context, dir *workdir.Dir, err error) {
	p.update(func() {
		if err != nil || build.Err() != nil {
			p.unused = append(p.unused, dir)
		} else {
			p.unused, p.layers = append(p.unused, p.layers...), []*workdir.Dir{dir}
		}
	})
}

// tidy removes the folders that are not served, unless a save is waiting: that takes long enough to hold it up.
func (p *preview) tidy(build context.Context) {
	if build.Err() != nil {
		return
	}
	p.mu.Lock()
	unused := p.unused
	p.unused = nil
	p.mu.Unlock()
	discard(unused)
}

// dropLost forgets the folders that somebody has deleted, and reports whether there were any.
func (p *preview) dropLost() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	before := len(p.layers)
	p.layers = slices.DeleteFunc(p.layers, func(dir *workdir.Dir) bool {
		_, err := os.Stat(dir.Path)
		if err != nil {
			discard([]*workdir.Dir{dir})
		}
		return err != nil
	})
	return len(p.layers) < before
}

func (p *preview) close() { p.update(func() { discard(slices.Concat(p.layers, p.unused)) }) }

func discard(dirs []*workdir.Dir) {
	for _, dir := range dirs {
		_ = dir.Close() // or else the next run reclaims it
	}
}

func (p *preview) viewed() []string {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return append([]string{}, p.recent...)
}

func (p *preview) remember(urlPath string) {
	page := strings.TrimPrefix(urlPath, "/")
	p.mu.Lock()
	defer p.mu.Unlock()
	p.recent = slices.Insert(slices.DeleteFunc(p.recent, func(other string) bool { return other == page }), 0, page)
	p.recent = p.recent[:min(len(p.recent), recentPages)]
}

// read returns what an address shows: its file, or else the 404 page.
func (p *preview) read(urlPath string) (name string, data []byte, found bool) {
	if strings.HasSuffix(urlPath, "/") {
		urlPath += "index.html"
	}
	p.mu.RLock()
	defer p.mu.RUnlock()
	for i, name := range []string{strings.TrimPrefix(urlPath, "/"), "404.html"} {
		for _, layer := range p.layers {
			if data, err := fs.ReadFile(os.DirFS(layer.Path), name); err == nil {
				return name, data, i == 0
			}
		}
	}
	return "", nil, false
}

func version(page []byte) string { return fmt.Sprintf("%.8x", sha256.Sum256(page)) }

func (p *preview) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Another site could point its own name at loopback and read an unpublished draft.
	if host, _, _ := net.SplitHostPort(r.Host); host != "127.0.0.1" && host != "localhost" {
		http.Error(w, "the preview answers to 127.0.0.1 and localhost only", http.StatusForbidden)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	if r.URL.Path == eventsPath {
		p.stream(w, r)
		return
	}
	name, data, found := p.read(r.URL.Path)
	if !found {
		if _, _, isFolder := p.read(r.URL.Path + "/"); isFolder {
			http.Redirect(w, r, (&url.URL{Path: r.URL.Path + "/", RawQuery: r.URL.RawQuery}).String(), http.StatusFound)
			return
		}
	}
	w.Header().Set("Server-Timing", "version;desc="+version(data)) // the one header that a page can read of itself
	if mode := r.Header.Get("Sec-Fetch-Mode"); strings.HasSuffix(r.URL.Path, "/") && (mode == "navigate" || mode == "") {
		p.remember(r.URL.Path)
	}
	if !found {
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(data) // the reader has gone
		return
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// stream sends a page its current version and the findings, now and at every change.
func (p *preview) stream(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		p.mu.RLock()
		findings, changed := append(diag.List{}, p.findings...), p.changed
		p.mu.RUnlock()
		_, page, _ := p.read(r.URL.Query().Get("path"))
		state, _ := json.Marshal(map[string]any{"version": version(page), "findings": findings}) // plain data
		fmt.Fprintf(w, "data: %s\n\n", state)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

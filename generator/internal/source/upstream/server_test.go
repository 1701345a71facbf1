package upstream

import (
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// serve puts a repository on loopback. trouble answers a request in its place, or returns false.
func (r upstreamRepo) serve(trouble func(http.ResponseWriter, *http.Request) bool) upstreamRepo {
	program, err := exec.LookPath("git")
	if err != nil {
		r.t.Fatal(err)
	}
	backend := &cgi.Handler{Path: program, Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + r.mirror, "GIT_HTTP_EXPORT_ALL=1"}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if !trouble(w, request) {
			backend.ServeHTTP(w, request)
		}
	}))
	r.t.Cleanup(server.Close)
	r.t.Setenv("GIT_ALLOW_PROTOCOL", "http")
	r.dir = server.URL + "/owner/repo"
	return r
}

func TestAPassingFailureIsRetriedAndALastingOneGivesItsCause(t *testing.T) {
	repo := newUpstream(t)
	commit := repo.commit(nil)
	var posts, refusals atomic.Int32
	root := repo.serve(func(w http.ResponseWriter, request *http.Request) bool {
		// The first is that of the commit, so it is the files that are refused.
		refuse := request.Method == http.MethodPost && posts.Add(1) > 1 && refusals.Add(-1) >= 0
		if refuse {
			w.WriteHeader(http.StatusTooManyRequests)
		}
		return refuse
	}).site(commit)
	refusals.Store(1)
	if report := mustSync(t, root, Options{}); report.Projects[0].Changes() != 1 || refusals.Load() >= 0 {
		t.Errorf("got %+v, with %d refusals left", report, refusals.Load())
	}
	posts.Store(0)
	refusals.Store(100)
	_, err := Sync(t.Context(), root, Options{})
	if err == nil || !strings.Contains(err.Error(), "HTTP 429") || !strings.Contains(err.Error(), "tried 3 times") || strings.Contains(err.Error(), "check paths") {
		t.Errorf("got %v", err)
	}
}

func TestAStalledServerEndsInATimeOut(t *testing.T) {
	repo := newUpstream(t)
	commit := repo.commit(nil)
	root := repo.serve(func(_ http.ResponseWriter, request *http.Request) bool {
		select {
		case <-request.Context().Done():
		case <-t.Context().Done():
		}
		return true
	}).site(commit)
	if _, err := Sync(t.Context(), root, Options{Timeout: 200 * time.Millisecond}); err == nil || !strings.Contains(err.Error(), "timed out") {
		t.Errorf("got %v", err)
	}
}

func TestEitherHashWorksWhateverGitDefaultsTo(t *testing.T) {
	for _, hashes := range [][2]string{{"sha1", "sha256"}, {"sha256", "sha1"}} {
		t.Setenv("GIT_DEFAULT_HASH", hashes[0])
		repo := newUpstream(t)
		commit := repo.commit(nil)
		t.Setenv("GIT_DEFAULT_HASH", hashes[1])
		for _, ref := range []string{commit, "main"} {
			if report := mustSync(t, repo.site(ref), Options{}); report.Projects[0].Changes() != 1 {
				t.Errorf("%v, %s: got %+v", hashes, ref, report)
			}
		}
	}
}

func TestUpdateMovesAPinOnlyForAFileThatIsRead(t *testing.T) {
	repo := newUpstream(t)
	root := repo.site(repo.commit(nil))
	mustSync(t, root, Options{})
	before := readFile(t, root, config.FileName) + readFile(t, root, CacheFile)
	repo.commit(map[string]string{"code.go": "package code\n"})
	if report := mustSync(t, root, Options{Update: true}); report.Moved != nil || readFile(t, root, config.FileName)+readFile(t, root, CacheFile) != before {
		t.Errorf("moved %v", report.Moved)
	}
	tip := repo.commit(map[string]string{"log/1.0.md": changelog + "- Another. (#2)\n"})
	if mustSync(t, root, Options{Update: true}); !strings.Contains(readFile(t, root, config.FileName), tip) {
		t.Error("the pin stayed")
	}
	lost := repo.site(strings.Repeat("ab", 20))
	if mustSync(t, lost, Options{Update: true}); !strings.Contains(readFile(t, lost, config.FileName), tip) {
		t.Error("a pin that upstream has lost stayed")
	}
}

func TestAKilledUpdateLeavesThePinsAndTheCacheInStep(t *testing.T) {
	repo := newUpstream(t)
	root := repo.site(repo.commit(nil))
	mustSync(t, root, Options{})
	oldPins, oldCache := readFile(t, root, config.FileName), readFile(t, root, CacheFile)
	repo.commit(map[string]string{"log/2.0.md": changelog})
	mustSync(t, root, Options{Update: true})
	newPins, newCache := readFile(t, root, config.FileName), readFile(t, root, CacheFile)
	// A kill falls before site.yaml is replaced, or after it.
	for pins, releases := range map[string]int{oldPins: 1, newPins: 2} {
		testenv.WriteFiles(t, root, map[string]string{config.FileName: pins, CacheFile: oldCache, stagedFile: newCache})
		cfg, _ := config.Read(os.DirFS(root))
		for _, when := range []string{"after the kill", "after a further sync that fails"} {
			if synced, findings := Load(root, cfg, nil); len(findings) > 0 || len(synced.Projects["p"].Releases) != releases {
				t.Errorf("%s, the pin of %d releases has %d: %v", when, releases, len(synced.Projects["p"].Releases), findings)
			}
			if _, err := Sync(t.Context(), root, Options{Mirror: t.TempDir()}); err == nil {
				t.Fatal("an empty mirror was read")
			}
		}
	}
}

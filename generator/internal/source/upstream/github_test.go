package upstream

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

const secret = "a-token-for-the-test"

// siteOnGitHub serves an API on loopback, gives it a token, and returns a site that reads it.
func siteOnGitHub(t *testing.T, api http.HandlerFunc) string {
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	t.Setenv("GH_HOST", strings.TrimPrefix(server.URL, "http://"))
	t.Setenv("GH_ENTERPRISE_TOKEN", secret)
	root := t.TempDir()
	testenv.WriteFiles(t, root, map[string]string{config.FileName: fmt.Sprintf(
		"title: T\nlanguages: [en]\nprojects:\n- id: p\n  sources:\n  - {format: github-releases, git: %q}\n", server.URL+"/owner/repo")})
	return root
}

func writeRelease(w http.ResponseWriter, tag string) {
	fmt.Fprintf(w, `[{"tag_name": %q, "published_at": "2025-03-04T10:00:00Z", "body": "- Mended. (#1)"}]`, tag)
}

func TestGitHubIsReadPageByPageThroughARenameAndARateLimit(t *testing.T) {
	var limited atomic.Bool
	root := siteOnGitHub(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.Header.Get("Authorization") != "Bearer "+secret:
			w.WriteHeader(http.StatusUnauthorized)
		case r.URL.Path == "/api/v3/repos/owner/repo/releases":
			http.Redirect(w, r, "/api/v3/repositories/7/releases", http.StatusMovedPermanently)
		case r.URL.Query().Get("page") == "":
			w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?page=9>; rel="last", <http://%[1]s%[2]s?page=2>; rel="next"`, r.Host, r.URL.Path))
			writeRelease(w, "v1.2.0")
		case !limited.Swap(true):
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(http.StatusForbidden)
		case r.URL.Query().Get("page") == "2":
			w.Header().Set("Link", fmt.Sprintf(`<http://%s%s?page=3>; rel="next"`, r.Host, r.URL.Path))
			writeRelease(w, "v1.1.0")
		default:
			http.Error(w, `{"message": "Only the first 1000 results are available."}`, http.StatusUnprocessableEntity)
		}
	})
	p := mustSync(t, root, Options{}).Projects[0]
	if len(p.Releases) != 2 || p.Changes() != 2 || p.Releases[0].Date != "2025-03-04" || leftOut(p, reasonCutShort) == nil {
		t.Errorf("got %+v", p)
	}
	if strings.Contains(readFile(t, root, CacheFile), secret) {
		t.Error("the cache holds the token")
	}
}

func TestATokenGoesOnlyToItsOwnHost(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another host was asked") }))
	defer other.Close()
	for _, header := range []string{"Location", "Link"} {
		root := siteOnGitHub(t, func(w http.ResponseWriter, r *http.Request) {
			if header == "Location" {
				http.Redirect(w, r, other.URL, http.StatusFound)
				return
			}
			w.Header().Set("Link", "<"+other.URL+`>; rel="next"`)
			writeRelease(w, "v1.0.0")
		})
		if _, err := Sync(t.Context(), root, Options{}); err == nil || !strings.Contains(err.Error(), "another host") {
			t.Errorf("%s: got %v", header, err)
		}
	}
	root := siteOnGitHub(t, func(w http.ResponseWriter, r *http.Request) {
		if token := r.Header.Get("Authorization"); token != "" {
			t.Errorf("a host that only site.yaml names was sent %q", token)
		}
		writeRelease(w, "v1.0.0")
	})
	t.Setenv("GH_HOST", "")
	t.Setenv("GH_TOKEN", secret)
	t.Setenv("GITHUB_TOKEN", secret)
	mustSync(t, root, Options{})
}

func TestGitHubsRefusalsSayWhatToDoAndAreNotRepeated(t *testing.T) {
	for want, answer := range map[string]http.HandlerFunc{
		"rate limit is used up": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("X-RateLimit-Remaining", "0")
			w.Header().Set("X-RateLimit-Reset", fmt.Sprint(time.Now().Add(time.Hour).Unix()))
			w.WriteHeader(http.StatusTooManyRequests)
		},
		"renew it":                 func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusUnauthorized) },
		"for a private repository": http.NotFound,
		"not GitHub's list":        func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") },
		"published no release":     func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "[]") },
	} {
		var asked atomic.Int32
		root := siteOnGitHub(t, func(w http.ResponseWriter, r *http.Request) { asked.Add(1); answer(w, r) })
		_, err := Sync(t.Context(), root, Options{})
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), secret) || asked.Load() != 1 {
			t.Errorf("after %d requests got %v, want %q", asked.Load(), err, want)
		}
	}
}

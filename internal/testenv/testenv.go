// Package testenv gives tests what a fresh clone may lack: Hugo, a browser and the real
// upstream data. Where one is absent a test skips and says so; with CI set, it fails.
// Under -short, which `make quick` passes, a test that asks for one of them skips.
package testenv

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Missing skips the test for want of something, or fails it in CI.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI needs %s", what)
	}
	t.Skipf("needs %s", what)
}

// skipIfShort words its reason so that internal/testreport can tell it from a missing program.
func skipIfShort(t testing.TB, what string) {
	t.Helper()
	if testing.Short() {
		t.Skipf("-short leaves out %s", what)
	}
}

// Root returns the top of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the test is not running inside the checkout")
	return ""
}

// Shared returns a path below the real data: $ENPITSU_SHARED, or ../shared beside the checkout.
// ENPITSU_SHARED=none says that a CI machine cannot have the data, which is not published.
func Shared(t testing.TB, elem ...string) string {
	t.Helper()
	skipIfShort(t, "the real data")
	dir := os.Getenv("ENPITSU_SHARED")
	switch dir {
	case "none":
		t.Skip("needs the real data, and ENPITSU_SHARED is none")
	case "":
		dir = filepath.Join(Root(t), "..", "shared")
	}
	name, err := filepath.EvalSymlinks(filepath.Join(append([]string{dir}, elem...)...))
	if err != nil {
		Missing(t, "the real data in ../shared")
	}
	return name
}

// Hugo returns the Hugo to run: $HUGO, the one that make built, or the one on PATH.
func Hugo(t testing.TB) string {
	t.Helper()
	skipIfShort(t, "Hugo")
	return need(t, "Hugo (make build provides it)", find(os.Getenv("HUGO"), filepath.Join(Root(t), "bin", "hugo"), "hugo"))
}

// find returns the first of some programs that exists, or "".
func find(candidates ...string) string {
	for _, candidate := range candidates {
		if found, err := exec.LookPath(candidate); err == nil {
			return found
		}
	}
	return ""
}

func need(t testing.TB, what, program string) string {
	t.Helper()
	if program == "" {
		Missing(t, what)
	}
	return program
}

// Serve serves dir as a plain static host would, under a path such as "/" or "/kb/",
// and returns that address, with a final slash.
func Serve(t testing.TB, dir, prefix string) string {
	t.Helper()
	server := httptest.NewServer(http.StripPrefix(strings.TrimSuffix(prefix, "/"), http.FileServer(http.Dir(dir))))
	t.Cleanup(server.Close)
	return server.URL + prefix
}

// WriteFiles creates files, named with slashes, below dir.
func WriteFiles(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		name = filepath.Join(dir, filepath.FromSlash(name))
		must(t, os.MkdirAll(filepath.Dir(name), 0o755))
		must(t, os.WriteFile(name, []byte(text), 0o644))
	}
}

// FindChromium returns $CHROME, a Chromium on PATH, or "".
func FindChromium() string {
	return find(os.Getenv("CHROME"), "chromium", "chromium-browser", "google-chrome")
}

// Chromium returns the browser to run.
func Chromium(t testing.TB) string {
	t.Helper()
	skipIfShort(t, "a browser")
	return need(t, "Chromium (on PATH, or named by $CHROME)", FindChromium())
}

// Firefox returns the second browser: $FIREFOX, or one on PATH.
func Firefox(t testing.TB) string {
	t.Helper()
	skipIfShort(t, "a browser")
	return need(t, "Firefox (on PATH, or named by $FIREFOX)", find(os.Getenv("FIREFOX"), "firefox-esr", "firefox"))
}

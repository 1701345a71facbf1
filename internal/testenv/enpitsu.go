package testenv

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Enpitsu builds the command from the checkout, once for the run, and returns its path.
func Enpitsu(t testing.TB) string {
	t.Helper()
	return filepath.Join(Once(t, "bin", func(dir string) {
		dependOnSources(t)
		run(t, "make", "-C", Root(t), "checker")
		run(t, "go", "build", "-C", Root(t), "-o", dir, "./generator/cmd/enpitsu")
	}), "enpitsu")
}

// dependOnSources lists the command's source folders. `go test` reuses a passing result until
// something that the test itself opened has changed, and it cannot see what `go build` opens.
func dependOnSources(t testing.TB) {
	for _, dir := range []string{"generator", "index", "themes", "content"} {
		must(t, fs.WalkDir(os.DirFS(Root(t)), dir, func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
}

// CopySite copies this repository's site.yaml and content/ into dir.
func CopySite(t testing.TB, dir string) {
	t.Helper()
	must(t, os.CopyFS(filepath.Join(dir, "content"), os.DirFS(filepath.Join(Root(t), "content"))))
	settings, err := os.ReadFile(filepath.Join(Root(t), "site.yaml"))
	must(t, err)
	WriteFiles(t, dir, map[string]string{"site.yaml": string(settings)})
}

// SyncedSite returns a copy of this repository's site, synced from the real data once for the run.
func SyncedSite(t testing.TB) string {
	t.Helper()
	mirror := Shared(t, "upstream")
	return Once(t, "synced-site", func(dir string) {
		CopySite(t, dir)
		run(t, Enpitsu(t), "-C", dir, "sync", "--from", mirror)
	})
}

func run(t testing.TB, program string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
}

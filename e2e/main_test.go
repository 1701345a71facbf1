// Package e2e tests the built binary as its users meet it: real Hugo, real files, a real browser.
package e2e

import (
	"errors"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestMain(m *testing.M) {
	defer testenv.Share()()
	if flag.Parse(); !testing.Short() {
		defer browser.Share()()
	}
	m.Run()
}

// site is a knowledge base on disk.
type site struct {
	t   *testing.T
	dir string
	env []string
}

// unpack writes archives into dir, each over the one before, and syncs the site that they make.
func unpack(t *testing.T, dir string, archives ...string) site {
	t.Helper()
	s := site{t: t, dir: dir}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name + ".txtar")
		must(t, err)
		for _, file := range archive.Files {
			s.write(file.Name, string(file.Data))
		}
	}
	s.sync()
	return s
}

// built returns a copy of the site of some archives, which is synced and built once for the run.
func built(t *testing.T, archives ...string) site {
	t.Helper()
	name := strings.ReplaceAll("built-"+strings.Join(archives, "+"), "/", "-")
	return copyOf(t, testenv.Once(t, name, func(dir string) { unpack(t, dir, archives...).run("build") }), t.TempDir())
}

func copyOf(t *testing.T, from, dir string) site {
	t.Helper()
	must(t, os.CopyFS(dir, os.DirFS(from)))
	return site{t: t, dir: dir}
}

// overFrozenSite names the archive of the frozen site, and further archives of testdata/ to lay over it.
func overFrozenSite(overlays []string) []string {
	archives := []string{"testdata/format1"}
	for _, name := range overlays {
		archives = append(archives, "testdata/"+name)
	}
	return archives
}

// fixture is the frozen site with any overlays, synced.
func fixture(t *testing.T, overlays ...string) site {
	t.Helper()
	return unpack(t, t.TempDir(), overFrozenSite(overlays)...)
}

// builtFixture is fixture after a build.
func builtFixture(t *testing.T, overlays ...string) site {
	t.Helper()
	return built(t, overFrozenSite(overlays)...)
}

// scriptSite is the site of one of the command's own tests, synced and built.
func scriptSite(t *testing.T, name string) site {
	t.Helper()
	return built(t, "../generator/cmd/enpitsu/testdata/script/"+name)
}

func (s site) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

func (s site) baseURL() string {
	return strings.Fields(strings.SplitN(s.read("site.yaml"), "base_url:", 2)[1])[0]
}

func (s site) sync() { s.run("sync", "--from", s.path("mirror")) }

func (s site) command(args ...string) *exec.Cmd {
	hugo := testenv.Hugo(s.t) // first, as the test may skip
	cmd := exec.Command(testenv.Enpitsu(s.t), args...)
	cmd.Dir = s.dir
	cmd.Env = append(append(os.Environ(), "HUGO="+hugo, "GIT_ALLOW_PROTOCOL=file"), s.env...)
	return cmd
}

func (s site) run(args ...string) string {
	s.t.Helper()
	output, err := s.command(args...).CombinedOutput()
	if err != nil {
		s.t.Fatalf("enpitsu %s: %v\n%s", strings.Join(args, " "), err, output)
	}
	return string(output)
}

// fail runs a command that must exit with 1, and returns what it printed.
func (s site) fail(args ...string) string {
	s.t.Helper()
	output, err := s.command(args...).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
		s.t.Fatalf("enpitsu %s: %v, want exit status 1\n%s", strings.Join(args, " "), err, output)
	}
	return string(output)
}

func (s site) read(name string) string {
	s.t.Helper()
	data, err := os.ReadFile(s.path(name))
	must(s.t, err)
	return string(data)
}

func (s site) write(name, text string) { testenv.WriteFiles(s.t, s.dir, map[string]string{name: text}) }

func (s site) edit(name, old, replacement string) {
	s.t.Helper()
	text := s.read(name)
	contains(s.t, text, old)
	s.write(name, strings.Replace(text, old, replacement, 1))
}

// files returns every file below a folder, by name.
func (s site) files(dir string) map[string]string {
	s.t.Helper()
	files := map[string]string{}
	must(s.t, fs.WalkDir(os.DirFS(s.path(dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = s.read(path.Join(dir, name))
		}
		return err
	}))
	return files
}

// subPath is where the checkout's own site is built to stand.
const subPath = "/sub/path/"

// checkout copies this repository's own site into dir.
func checkout(t *testing.T, dir string) site {
	t.Helper()
	testenv.CopySite(t, dir)
	return site{t: t, dir: dir}
}

// syncedCheckout is checkout with the real data, as the run's one sync left it.
func syncedCheckout(t *testing.T, dir string) site {
	t.Helper()
	return copyOf(t, testenv.SyncedSite(t), dir)
}

// fullSite is the checkout's site, synced with the real data and built. Tests share it, so none may change it.
func fullSite(t *testing.T) site {
	t.Helper()
	testenv.Shared(t, "upstream")
	testenv.Hugo(t)
	return site{t: t, dir: testenv.Once(t, "full-site", func(dir string) {
		syncedCheckout(t, dir).run("build", "--base-url", "https://example.org"+subPath)
	})}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contains(t testing.TB, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%.3000s", want, text)
		}
	}
}

func lacks(t testing.TB, text string, unwanted ...string) {
	t.Helper()
	for _, bad := range unwanted {
		if i := strings.Index(text, bad); i >= 0 {
			t.Errorf("found %q in: …%.300s", bad, text[max(i-100, 0):])
		}
	}
}

package testenv

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"
)

// runDirVariable names the folder that the tests of one run share.
const runDirVariable = "ENPITSU_TEST_DIR"

// Share makes the folder for Once, for all the tests of this process and its children. Defer the result.
func Share() (remove func()) {
	if os.Getenv(runDirVariable) != "" {
		return func() {}
	}
	dir, err := os.MkdirTemp("", "enpitsu-test-")
	if err == nil {
		err = os.Setenv(runDirVariable, dir)
	}
	if err != nil {
		panic(err)
	}
	return func() { os.RemoveAll(dir) }
}

// Once returns a folder that fill has filled. The first test of the run to ask for a name fills it,
// and the others wait, in whichever package they are. No test may change what is in it.
// Without Share, which `make test` calls, each call fills a folder of its own.
func Once(t testing.TB, name string, fill func(dir string)) string {
	t.Helper()
	run := os.Getenv(runDirVariable)
	if run == "" {
		run = t.TempDir()
	}
	dir := filepath.Join(run, name)
	lock := flock.New(dir + ".lock")
	must(t, lock.Lock())
	defer lock.Close()
	if _, err := os.Stat(dir + ".done"); err != nil {
		must(t, os.RemoveAll(dir)) // an earlier test may have skipped or failed halfway
		must(t, os.Mkdir(dir, 0o755))
		fill(dir)
		must(t, os.WriteFile(dir+".done", nil, 0o644))
	}
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

package workdir

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func put(dir string, names ...string) (err error) {
	for _, name := range names {
		name = filepath.Join(dir, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(name), 0o644))
	}
	return err
}

func build(dest string, names ...string) error {
	return Replace(dest, filepath.Join(dest, "../static"), func(dir string) error { return put(dir, names...) })
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func requireKept(t *testing.T, err error, dest, name string) {
	t.Helper()
	if _, lost := os.Lstat(filepath.Join(dest, name)); lost != nil || err == nil || !strings.Contains(err.Error(), strconv.Quote(name)) {
		t.Errorf("%s: %v, and the build says: %v", name, lost, err)
	}
}

func TestAnotherFileStopsTheBuildBeforeItStarts(t *testing.T) {
	for _, name := range []string{"CNAME", ".nojekyll", "en/slides/index.html", "en/.git", "._kept/file"} {
		dest := filepath.Join(t.TempDir(), "public")
		must(t, build(dest, "en/index.html"), put(dest, name), put(filepath.Join(dest, "../static"), name)) // with other bytes
		requireKept(t, Replace(dest, filepath.Join(dest, "../static"), func(string) error { return errors.New("it started") }), dest, name)
	}
}

func TestAFileThatComesDuringTheBuildIsKept(t *testing.T) {
	dest := filepath.Join(t.TempDir(), "public")
	must(t, build(dest, "index.html"))
	requireKept(t, Replace(dest, "static", func(string) error { return put(dest, "CNAME") }), dest, "CNAME")
}

func TestLitterAndMissingFilesStopNoBuild(t *testing.T) {
	dest := filepath.Join(t.TempDir(), "public")
	must(t, put(dest, ".DS_Store"), build(dest, "index.html", "en/日本 語/index.html"))
	must(t, put(dest, "en/.DS_Store", "._index.html", "Thumbs.db"), os.Remove(filepath.Join(dest, "index.html")), build(dest, "index.html"))
}

func TestASiteWithoutAListIsKnownByItsPathsAndTimes(t *testing.T) {
	for name, age := range map[string]time.Duration{"CNAME": time.Hour, "slides/index.html": time.Hour, "assets/logo.png": time.Hour, "ja/slides/index.html": -time.Hour} {
		dest, when := filepath.Join(t.TempDir(), "public"), time.Now().Add(-age)
		must(t, put(dest, "index.html", "ja/index.html", "zh-cn/gear/1.2/index.html", "ja/gear/atom.xml", "ja/gear/upgrade/plan.json",
			"assets/base.0123456789abcdef0123456789abcdef.css", "api/v1/gear/1.2.json", "media/gear/1.2/Shot.PNG", "search-index/a/b.json", listName))
		must(t, put(dest, name), os.Chtimes(filepath.Join(dest, name), when, when))
		requireKept(t, build(dest, "index.html"), dest, name)
		must(t, os.Remove(filepath.Join(dest, name)), build(dest, "index.html"))
	}
}

func TestBuildsAtOnceDoNotTakeEachOthersFilesForAPersons(t *testing.T) {
	dest := filepath.Join(t.TempDir(), "public")
	var builds sync.WaitGroup
	for i := range 4 {
		builds.Go(func() {
			for range 25 {
				if err := build(dest, "a/"+strconv.Itoa(i), "b/"+strconv.Itoa(i)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	builds.Wait()
}

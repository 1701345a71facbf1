package e2e

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

func differing(a, b map[string]string) []string {
	all := maps.Clone(a)
	maps.Copy(all, b)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(name string) bool {
		first, inA := a[name]
		second, inB := b[name]
		return inA == inB && first == second
	})
}

func sameFiles(t *testing.T, a, b map[string]string) {
	t.Helper()
	if names := differing(a, b); len(names) > 0 || len(a) == 0 {
		t.Errorf("%d of %d files differ: %v", len(names), len(a), names[:min(len(names), 10)])
	}
}

func TestTwoBuildsGiveTheSameBytesAndANoteChangesFewFiles(t *testing.T) {
	t.Parallel()
	first := fullSite(t).files("public")
	s := checkout(t, filepath.Join(t.TempDir(), "別の 場所"))
	s.env = []string{"TZ=Pacific/Kiritimati", "LC_ALL=tr_TR.UTF-8", "HUGO_BASEURL=https://wrong.example/"}
	s.run("sync", "--from", testenv.Shared(t, "upstream"))
	s.run("build", "--base-url", "https://example.org"+subPath)
	sameFiles(t, first, s.files("public"))

	s.run("note", "129887", "--by", "tester", "--lang", "ja", "-m", "監視の設定を見直してください。")
	s.run("build", "--base-url", "https://example.org"+subPath)
	changed := differing(first, s.files("public"))
	t.Logf("one note changed %d of %d files", len(changed), len(first))
	if len(changed) == 0 || len(changed) > len(first)/50 {
		t.Errorf("one note changed %d of %d files: %v", len(changed), len(first), changed)
	}
}

func TestAFailedBuildLeavesThePreviousSite(t *testing.T) {
	t.Parallel()
	s := builtFixture(t)
	before := s.files("public")

	s.write("themes/pencil/layouts/sig.html", "{{ broken")
	contains(t, s.fail("build"), "themes/pencil/layouts/sig.html")
	s.write("content/gear/1.20/api.yaml", "chunges: []\n")
	s.write("content/gear/1.20/cli.yaml", "group_by: colour\n")
	output := s.fail("build")
	contains(t, output, "api.yaml:1: error", `did you mean "changes"?`, "cli.yaml:1: error")
	lacks(t, output, "Usage:")
	sameFiles(t, before, s.files("public"))
}

// fakeHugo returns a site whose Hugo is a shell script.
func fakeHugo(s site, script string) site {
	s.write("fake-hugo", "#!/bin/sh\n"+script+"\n")
	must(s.t, os.Chmod(s.path("fake-hugo"), 0o755))
	s.env = []string{"HUGO=" + s.path("fake-hugo"), "TMPDIR=" + s.t.TempDir()}
	return s
}

func TestAKilledBuildLeavesThePreviousSiteAndNoLastingLitter(t *testing.T) {
	t.Parallel()
	s := builtFixture(t)
	before := s.files("public")
	s.edit("content/gear/1.20/storage.yaml", "An introduction.", "Another introduction.")

	// This Hugo does its work, then kills the build that ran it.
	killer := fakeHugo(s, `"`+testenv.Hugo(t)+`" "$@"; [ "$1" = version ] || kill -9 $PPID`)
	if killer.command("build").Run() == nil {
		t.Fatal("the build was not killed")
	}
	sameFiles(t, before, s.files("public"))

	s.run("build")
	contains(t, s.read("public/en/gear/1.20/storage/index.html"), "Another introduction.")
	if litter, _ := filepath.Glob(s.path(".public*")); len(litter) > 0 {
		t.Errorf("left behind: %v", litter)
	}
}

func TestBuildsAtOnceLeaveOneWholeSite(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	var builds []*exec.Cmd
	for range 3 {
		builds = append(builds, s.command("build"))
		must(t, builds[len(builds)-1].Start())
		time.Sleep(50 * time.Millisecond)
	}
	for _, build := range builds {
		must(t, build.Wait())
	}
	s.run("build", "--out", "alone")
	sameFiles(t, s.files("alone"), s.files("public"))
}

func TestPagesThatNoLongerExistGoAway(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write("content/gear/1.20/cli.yaml", "intro: {en: Short-lived.}\n")
	s.run("build")
	contains(t, s.read("public/en/gear/1.20/cli/index.html"), "Short-lived.")
	must(t, os.Remove(s.path("content/gear/1.20/cli.yaml")))
	s.run("build")
	for name := range s.files("public") {
		lacks(t, name, "/cli/")
	}
}

func TestOutNeverEmptiesSomebodyElsesFolder(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write("photos/cat.txt", "irreplaceable")
	must(t, os.Symlink("photos", s.path("link")))
	for _, out := range []string{"photos", "link", ".", "content"} {
		contains(t, s.fail("build", "--out", out), "enpitsu did not make it")
	}
	contains(t, s.fail("build", "--out", "photos/cat.txt"), "cat.txt")
	contains(t, s.read("photos/cat.txt"), "irreplaceable")

	must(t, os.Mkdir(s.path("empty"), 0o755))
	s.run("build", "--out", "empty")
	s.write("empty/.git/HEAD", "ref")
	contains(t, s.fail("build", "--out", "empty"), "git repository")
}

func TestAFileAddedToTheSiteStopsTheBuildUntilItIsMoved(t *testing.T) {
	t.Parallel()
	s := builtFixture(t)
	added := []string{"CNAME", ".nojekyll", ".well-known/security.txt", "en/gear/配布 資料.pdf"}
	for _, name := range added {
		s.write("public/"+name, "mine")
	}
	before := s.files("public")
	output := s.fail("build")
	contains(t, output, append(added, "themes/pencil/static")...)
	sameFiles(t, before, s.files("public"))

	for _, name := range added {
		s.write("themes/pencil/static/"+name, "mine")
	}
	must(t, os.Remove(s.path("public/CNAME"))) // one is moved, and the others are copied
	s.run("build")
	for _, name := range added {
		contains(t, s.read("public/"+name), "mine")
	}
}

func TestLinksCannotPullFilesIntoTheSite(t *testing.T) {
	t.Parallel()
	outside := site{t: t, dir: t.TempDir()}
	outside.write("i18n/en.yaml", "home: SECRET\n")
	outside.write("secret.yaml", "intro: {en: SECRET}\n")
	for link, target := range map[string]string{
		"content/gear/1.20/cli.yaml":    "secret.yaml",
		"content/gear/1.21":             ".",
		"themes/pencil/static/leak.txt": "secret.yaml",
		"themes/pencil":                 ".",
		"public":                        ".",
	} {
		s := fixture(t)
		must(t, os.MkdirAll(filepath.Dir(s.path(link)), 0o755))
		must(t, os.Symlink(outside.path(target), s.path(link)))
		output := s.fail("build")
		contains(t, output, link, "link")
		lacks(t, output, "SECRET")
	}
}

func TestAMissingOrOldHugoSaysWhatToInstall(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	contains(t, fakeHugo(s, "echo hugo v0.111.3+extended linux/amd64").fail("build"), "0.111.3, which is too old", "install Hugo 0.165")
	s.env = []string{"HUGO=", "PATH=" + t.TempDir()}
	contains(t, s.fail("build"), "no Hugo was found", "install Hugo 0.165")
	if strings.Contains(s.fail("serve"), "Serving") {
		t.Error("serve started without Hugo")
	}
}

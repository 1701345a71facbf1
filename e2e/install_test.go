package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

func TestAnInstalledCopyRunsSomebodyElsesKnowledgeBase(t *testing.T) {
	t.Parallel()
	hugo, mirror, home := testenv.Hugo(t), fixture(t).path("mirror"), site{t: t, dir: t.TempDir()}
	if _, err := os.Stat(filepath.Join(testenv.Root(t), ".git")); err != nil {
		testenv.Missing(t, "a git checkout to clone")
	}
	run := func(env []string, program string, args ...string) string {
		t.Helper()
		cmd := exec.Command(program, args...)
		cmd.Dir, cmd.Env = home.dir, env
		output, err := cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", cmd, err, output)
		}
		return string(output)
	}
	run(nil, "git", "clone", "--quiet", "file://"+testenv.Root(t), "clone")
	must(t, os.Mkdir(home.path("clone/bin"), 0o755))
	must(t, os.Symlink(hugo, home.path("clone/bin/hugo"))) // as if make had compiled it
	home.write("prefix/bin/hugo", "the user's own")
	run(nil, "make", "-C", "clone", "install", "PREFIX="+home.path("prefix"))
	must(t, os.RemoveAll(home.path("clone")))
	contains(t, home.read("prefix/bin/hugo"), "the user's own")

	enpitsu := func(args ...string) string { return run([]string{"PATH="}, home.path("prefix/bin/enpitsu"), args...) }
	enpitsu("init", "kb")
	home.write("kb/site.yaml", home.read("kb/site.yaml")+`  - id: gear
    sources: [{format: krel-json, git: "https://github.com/example/gear", ref: main, paths: ["notes/*.json"]}]
`)
	enpitsu("-C", "kb", "sync", "--from", mirror)
	enpitsu("-C", "kb", "build")
	contains(t, home.read("kb/public/en/gear/1.20/index.html"), "Sprockets")
	contains(t, enpitsu("-C", "kb", "search", "sprocket", "--json"), "gear/1.20/102")
}

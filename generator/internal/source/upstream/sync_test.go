package upstream

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/git"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

const changelog = "## Feature\n- Added a widget. (#1)\n"

// upstreamRepo is a git repository, at <mirror>/owner/repo, that serves partial clones as GitHub does.
type upstreamRepo struct {
	t           *testing.T
	mirror, dir string
}

func newUpstream(t *testing.T) upstreamRepo {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_ALLOW_PROTOCOL", "file")
	mirror := t.TempDir()
	r := upstreamRepo{t, mirror, filepath.Join(mirror, "owner", "repo")}
	testenv.WriteFiles(t, r.dir, map[string]string{"log/1.0.md": changelog})
	r.git("init", "--quiet", "--initial-branch=main")
	r.git("config", "uploadpack.allowFilter", "true")
	return r
}

func (r upstreamRepo) git(args ...string) string {
	r.t.Helper()
	out, err := git.Runner{Dir: r.dir}.Output(r.t.Context(), append([]string{"-c", "user.name=test", "-c", "user.email=test@example.org"}, args...)...)
	if err != nil {
		r.t.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

func (r upstreamRepo) commit(files map[string]string) string {
	testenv.WriteFiles(r.t, r.dir, files)
	r.git("add", "--all")
	r.git("commit", "--quiet", "--message=Change")
	return r.git("rev-parse", "HEAD")
}

func (r upstreamRepo) site(ref string) string {
	root := r.t.TempDir()
	testenv.WriteFiles(r.t, root, map[string]string{config.FileName: fmt.Sprintf(
		"title: T\nlanguages: [en]\nprojects:\n- id: p\n  sources:\n  - {format: krel-markdown, git: %q, ref: %s, paths: ['log/**/*.md']}\n", r.dir, ref)})
	return root
}

func readFile(t *testing.T, root, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readConfig(t *testing.T, root string) *config.Site {
	t.Helper()
	cfg, findings := config.Read(os.DirFS(root))
	if err := findings.Err(); err != nil {
		t.Fatal(err)
	}
	return cfg
}

func mustSync(t *testing.T, root string, options Options) *Report {
	t.Helper()
	report, err := Sync(t.Context(), root, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestFetchesNoHistoryAndOnlyTheChosenFiles(t *testing.T) {
	repo := newUpstream(t)
	parent := repo.commit(nil)
	commit := repo.commit(map[string]string{"code.go": "package code\n"})
	source := config.Source{Git: repo.dir, Paths: []string{"log/*"}}
	source.Ref, source.Format = commit, "krel-markdown"
	fetched, err := openClone(t.Context(), "", t.TempDir(), source, DefaultTimeout)
	if err != nil {
		t.Fatal(err)
	}
	j := &job{source: &source}
	if readRepository(fetched, []*job{j}, false); j.findings != nil {
		t.Fatal(j.findings)
	}
	objects, err := fetched.git.Output(t.Context(), "cat-file", "--batch-all-objects", "--batch-check")
	if err != nil {
		t.Fatal(err)
	}
	for object, want := range map[string]bool{parent: false, "HEAD:code.go": false, "HEAD:log/1.0.md": true} {
		if strings.Contains(string(objects), repo.git("rev-parse", object)) != want {
			t.Errorf("fetched %s: %v", object, !want)
		}
	}
}

func TestLinksAndOddNamesLeadNowhere(t *testing.T) {
	repo := newUpstream(t)
	outside := t.TempDir()
	testenv.WriteFiles(t, outside, map[string]string{"9.0.md": "## Feature\n- A private file. (#9)\n"})
	if err := errors.Join(
		os.Symlink(filepath.Join(outside, "9.0.md"), filepath.Join(repo.dir, "log", "2.0.md")),
		os.Symlink(outside, filepath.Join(repo.dir, "log", "folder")),
	); err != nil {
		t.Fatal(err)
	}
	root := repo.site(repo.commit(map[string]string{"log/\x1b[2J\n3.0.md": changelog, `log/..\4.0.md`: changelog, "log/--exec=a 5.0.md": changelog}))
	var caches []string
	for _, mirror := range []string{"", repo.mirror} {
		project := mustSync(t, root, Options{Mirror: mirror}).Projects[0]
		if len(project.Releases) != 2 || len(leftOut(project, reasonNotAFile)) != 1 || len(leftOut(project, reasonOddName)) != 2 {
			t.Errorf("mirror %q: got %+v", mirror, project)
		}
		caches = append(caches, readFile(t, root, CacheFile))
	}
	if caches[0] != caches[1] {
		t.Errorf("git and the mirror differ:\n%s%s", caches[0], caches[1])
	}
}

func TestFileOverTheLimitIsRefused(t *testing.T) {
	repo := newUpstream(t)
	root := repo.site(repo.commit(map[string]string{"log/2.0.md": strings.Repeat("a", maxFileBytes+1)}))
	for _, mirror := range []string{"", repo.mirror} {
		if _, err := Sync(t.Context(), root, Options{Mirror: mirror}); err == nil || !strings.Contains(err.Error(), "log/2.0.md is larger than the limit of 16 MB") {
			t.Errorf("mirror %q: got %v", mirror, err)
		}
	}
}

func TestInterruptedSyncChangesNothing(t *testing.T) {
	repo := newUpstream(t)
	root := repo.site(repo.commit(nil))
	mustSync(t, root, Options{})
	before := readFile(t, root, CacheFile) + readFile(t, root, config.FileName)
	repo.commit(map[string]string{"log/2.0.md": changelog})

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err := Sync(ctx, root, Options{Update: true, Progress: func(_ string, finished bool, _ int) {
		if finished {
			interrupt()
		}
	}})
	if after := readFile(t, root, CacheFile) + readFile(t, root, config.FileName); !errors.Is(err, context.Canceled) || after != before {
		t.Errorf("got %v and\n%s", err, after)
	}
}

func TestSecondSyncWaitsForTheFirst(t *testing.T) {
	repo := newUpstream(t)
	root := repo.site(repo.commit(nil))
	repo.commit(map[string]string{"log/2.0.md": changelog})

	waiting, second := make(chan struct{}), make(chan error)
	mustSync(t, root, Options{Update: true, Progress: func(_ string, finished bool, _ int) {
		if finished {
			return
		}
		go func() {
			_, err := Sync(t.Context(), root, Options{Waiting: func() { close(waiting) }})
			second <- err
		}()
		<-waiting
	}})
	if err := <-second; err != nil {
		t.Fatal(err)
	}
	cfg, _ := config.Read(os.DirFS(root))
	if synced, findings := Load(root, cfg, nil); len(findings) > 0 || len(synced.Projects["p"].Releases) != 2 {
		t.Errorf("the second sync did not read the moved pin: %v", findings)
	}
}

func TestUpdateChangesOnlyTheRefs(t *testing.T) {
	repo := newUpstream(t)
	first := repo.commit(nil)
	second := repo.commit(map[string]string{"log/2.0.md": changelog})
	repo.git("branch", "stable")
	third := repo.commit(map[string]string{"log/3.0.md": changelog})
	site := "\uFEFF" + strings.ReplaceAll(`# pinned at FIRST
title:   題
languages: [en]
projects:
  - id: p
    sources:
      - format: krel-markdown
        git: REPO
        ref:   "MAIN"  # was FIRST
        paths: [log/*]

      - {format: krel-markdown, git: REPO, branch: stable, ref: STABLE, paths: [log/*]}
      - {format: krel-markdown, git: REPO, ref: stable, paths: [log/*]}
      - {format: krel-markdown, git: REPO, ref: &pin MAIN, paths: [log/*]}
      - {format: krel-markdown, git: REPO, ref: *pin, paths: [log/*]}
      - format: krel-markdown
        git: REPO
        ref:
          MAIN
        paths: [log/*]`, "\n", "\r\n")
	fill := func(main, stable string) string {
		return strings.NewReplacer("FIRST", first, "REPO", repo.dir, "MAIN", main, "STABLE", stable).Replace(site)
	}
	root := t.TempDir()
	testenv.WriteFiles(t, root, map[string]string{config.FileName: fill(first, first)})
	for _, moves := range []int{2, 0} {
		report := mustSync(t, root, Options{Update: true})
		if got := readFile(t, root, config.FileName); got != fill(third, second) || len(report.Moved) != moves {
			t.Errorf("moved %v and left\n%s", report.Moved, got)
		}
	}
}

func TestLoadWarnsOfChangedSourcesAndRefusesDamage(t *testing.T) {
	repo := newUpstream(t)
	root := repo.site("main")
	mustSync(t, root, Options{Mirror: repo.mirror})
	cache := readFile(t, root, CacheFile)
	unsummed := regexp.MustCompile(`"checksum":"\w+",`).ReplaceAllString(cache, "")
	const damaged = "error: the official changelogs cannot be read"
	for _, c := range []struct {
		file, old, new, finding string
		used                    bool
	}{
		{config.FileName, "title: T", "\ntitle: U", "", true},
		{config.FileName, "ref: main", "ref: next", "warning: the sources of p have changed", true},
		{config.FileName, "id: p", "id: q", "warning: the sources of q have changed", false},
		{CacheFile, cache, unsummed, "", true},
		{CacheFile, cache, "", damaged, false},
		{CacheFile, cache, "{}", damaged, false},
		{CacheFile, cache, "null", damaged, false},
		{CacheFile, cache, cache[:len(cache)/2], damaged, false},
		{CacheFile, `"entries"`, `"entrees"`, damaged, false},
		{CacheFile, `"pr":1`, `"pr":2`, damaged, false},
		{CacheFile, cache, strings.Replace(unsummed, fmt.Sprint(`"format":`, CacheFormat), `"format":1`, 1), damaged, false},
		{CacheFile, cache, strings.Replace(unsummed, `"pr":1`, `"pr":1,"sigs":["../up"]`, 1), damaged, false},
		{CacheFile, cache, strings.Replace(unsummed, `"pr":1`, `"pr":1,"links":[{"url":"javascript:a"}]`, 1), damaged, false},
	} {
		original := readFile(t, root, c.file)
		testenv.WriteFiles(t, root, map[string]string{c.file: strings.Replace(original, c.old, c.new, 1)})
		synced, findings := Load(root, readConfig(t, root), nil)
		sound := c.finding == ""
		if (len(findings) == 0) != sound || !strings.Contains(findings.Error(), c.finding) || (len(synced.Projects) > 0) != c.used || (synced.Behind == nil) != sound {
			t.Errorf("%s: got %d projects, %v behind, and %v", c.new, len(synced.Projects), synced.Behind, findings)
		}
		testenv.WriteFiles(t, root, map[string]string{c.file: original})
	}
}

func TestUpdateOfTheBuiltInSiteReadsTheTipAndKeepsItsPins(t *testing.T) {
	repo := newUpstream(t)
	pinned, root := repo.site(repo.commit(nil)), t.TempDir()
	repo.commit(map[string]string{"log/2.0.md": changelog})
	for update, releases := range map[bool]int{false: 1, true: 2} {
		mustSync(t, root, Options{BuiltIn: os.DirFS(pinned), Update: update})
		if synced, findings := Load(root, readConfig(t, pinned), nil); findings != nil || len(synced.Projects["p"].Releases) != releases {
			t.Errorf("update %v: got %+v, %v", update, synced, findings)
		}
	}
}

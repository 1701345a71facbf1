// Package sample lays out the sites that benchmarks run on. It runs from the top of the checkout.
package sample

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/goccy/go-yaml"

	"github.com/enpitsu-kb/enpitsu/index"
)

// Tools are the programs under measurement.
type Tools struct {
	Enpitsu string
	// Search exports a site's index and does nothing else: `Search SITE DIR`.
	Search string
}

// BuildTools compiles the programs into dir.
func BuildTools(dir string) (Tools, error) {
	_, err := Time(exec.Command("go", "build", "-o", dir+string(filepath.Separator),
		"./generator/cmd/enpitsu", "./generator/internal/site/search/benchtool"))
	return Tools{filepath.Join(dir, "enpitsu"), filepath.Join(dir, "benchtool")}, err
}

// Hugo finds the Hugo to build with. The programs under measurement have none beside them.
func Hugo() (string, error) {
	for _, candidate := range []string{os.Getenv("HUGO"), "bin/hugo", "hugo"} {
		if path, err := exec.LookPath(candidate); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", errors.New("no Hugo; run make build")
}

// Baseline is the commit that the build is measured against.
const Baseline = "81c69ea"

// Past unpacks the baseline into dir, builds its program, and gives each program a synced copy of the baseline's site.
func (t Tools) Past(dir, mirror string) (program, itsSite, ourSite string, err error) {
	program, itsSite, ourSite = filepath.Join(dir, "enpitsu"), filepath.Join(dir, "then"), filepath.Join(dir, "now")
	if mirror, err = filepath.Abs(mirror); err != nil {
		return "", "", "", err
	}
	const script = `set -e; mkdir -p "$1" "$2"; git archive "$0" | tar -x -C "$1"; cp -R "$1/site.yaml" "$1/content" "$2"
		go build -C "$1" -o "$3" ./generator/cmd/enpitsu; "$3" -C "$1" sync --from "$5"; "$4" -C "$2" sync --from "$5"`
	_, err = Time(exec.Command("sh", "-c", script, Baseline, itsSite, ourSite, program, t.Enpitsu, mirror))
	return program, itsSite, ourSite, err
}

// Mirror is the real data: below $ENPITSU_SHARED, or beside the checkout.
func Mirror() string {
	return filepath.Join(cmp.Or(os.Getenv("ENPITSU_SHARED"), filepath.Join("..", "shared")), "upstream")
}

// Site writes the checkout's site into dir with every project, and its guides, there `times` times
// under different IDs, and syncs it from mirror.
func (t Tools) Site(dir, mirror string, times int) error {
	text, err := os.ReadFile("site.yaml")
	if err != nil {
		return err
	}
	var site map[string]any
	if err := yaml.Unmarshal(text, &site); err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(dir, "content"), os.DirFS("content")); err != nil {
		return err
	}
	originals, _ := site["projects"].([]any)
	var projects []any
	for n := range times {
		for _, original := range originals {
			project, _ := original.(map[string]any)
			if id := fmt.Sprint(project["id"]); n > 0 {
				project = maps.Clone(project)
				copyID := fmt.Sprintf("%s-%d", id, n+1)
				project["id"] = copyID
				if err := os.CopyFS(filepath.Join(dir, "content", copyID), os.DirFS(filepath.Join("content", id))); err != nil {
					return err
				}
			}
			projects = append(projects, project)
		}
	}
	site["projects"] = projects
	if text, err = yaml.MarshalWithOptions(site, yaml.UseLiteralStyleIfMultiline(true)); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "site.yaml"), text, 0o666); err != nil {
		return err
	}
	if mirror, err = filepath.Abs(mirror); err != nil {
		return err
	}
	_, err = Time(exec.Command(t.Enpitsu, "-C", dir, "sync", "--from", mirror))
	return err
}

// Corpus returns what search indexes of the site in dir.
func (t Tools) Corpus(dir string) (index.Corpus, error) {
	var out bytes.Buffer
	var corpus index.Corpus
	cmd := exec.Command(t.Search, dir)
	cmd.Stdout = &out
	if _, err := Time(cmd); err != nil {
		return corpus, err
	}
	return corpus, gob.NewDecoder(&out).Decode(&corpus)
}

// Time runs a command and returns how long it took. Its error holds what the command wrote to stderr.
func Time(cmd *exec.Cmd) (time.Duration, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return time.Since(start), nil
}

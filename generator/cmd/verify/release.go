package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// patience is far longer than a program takes to parse its flags.
const patience = time.Minute

// release is the programs of one version.
type release struct {
	version kb.Version
	dir     string

	mu      sync.Mutex
	answers map[string]string // by command line or offer; a program always gives the same, and starts slowly
}

var condaForge = []string{"--override-channels", "--channel", "conda-forge"}

// install installs the last patch of each minor release that conda-forge has, from oldest on, unless it is there.
func install(packages []string, dir string, oldest kb.Version) (releases []*release, err error) {
	listing, err := exec.Command("micromamba", append([]string{"search", "--json", packages[0]}, condaForge...)...).Output()
	if err != nil {
		return nil, fmt.Errorf("micromamba search: %w", err)
	}
	var found struct {
		Result struct{ Pkgs []struct{ Version string } }
	}
	if err := json.Unmarshal(listing, &found); err != nil {
		return nil, fmt.Errorf("micromamba search: %w", err)
	}
	last := map[kb.Version]kb.Version{}
	for _, pkg := range found.Result.Pkgs {
		if v, err := kb.ParseVersion(pkg.Version); err == nil && v.Compare(oldest) >= 0 && v.Compare(last[v.Series()]) > 0 {
			last[v.Series()] = v
		}
	}
	if len(last) == 0 {
		return nil, fmt.Errorf("conda-forge has no release of %s", packages[0])
	}
	for _, v := range slices.SortedFunc(maps.Values(last), kb.Version.Compare) {
		r := &release{version: v, answers: map[string]string{}}
		if r.dir, err = filepath.Abs(filepath.Join(dir, v.String())); err != nil {
			return nil, err
		}
		if err := r.open(packages); err != nil {
			return nil, fmt.Errorf("installing %s: %w", v, err)
		}
		releases = append(releases, r)
	}
	return releases, nil
}

func (r *release) answersFile() string { return filepath.Join(r.dir, "answers.json") }

func (r *release) open(packages []string) error {
	if saved, err := os.ReadFile(r.answersFile()); err == nil {
		return json.Unmarshal(saved, &r.answers)
	}
	log.Printf("Installing %s.", r.version)
	var pinned []string
	for _, pkg := range packages {
		pinned = append(pinned, fmt.Sprintf("%s==%d.%d.%d", pkg, r.version.Major, r.version.Minor, r.version.Patch))
	}
	if err := create(r.dir, pinned...); err != nil {
		return err
	}
	return r.save()
}

func create(prefix string, packages ...string) error {
	args := slices.Concat([]string{"create", "--quiet", "--yes", "--prefix", prefix}, condaForge, packages)
	if said, err := exec.Command("micromamba", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, said)
	}
	return nil
}

// installEtcd installs etcd unless it is there, and returns the program.
func installEtcd(dir string) (string, error) {
	prefix, err := filepath.Abs(filepath.Join(dir, "etcd"))
	if err != nil {
		return "", err
	}
	program := filepath.Join(prefix, "bin", "etcd")
	if _, err := os.Stat(program); err == nil {
		return program, nil
	}
	log.Print("Installing etcd.")
	return program, create(prefix, "etcd")
}

func (r *release) save() error {
	data, _ := json.Marshal(r.answers) // strings
	return os.WriteFile(r.answersFile(), data, 0o644)
}

// ask runs a command line, and returns the first match of a pattern in what it prints. It is an error if there is none.
func (r *release) ask(line string, answer *regexp.Regexp) (string, error) {
	r.mu.Lock()
	known, asked := r.answers[line]
	r.mu.Unlock()
	if asked {
		return known, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	words := strings.Fields(line)
	said, err := exec.CommandContext(ctx, filepath.Join(r.dir, "bin", words[0]), words[1:]...).CombinedOutput()
	found := answer.Find(said)
	if found == nil {
		return "", errors.Join(fmt.Errorf("%s of %s gave no known answer: %.300s", line, r.version, said), err)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.answers[line] = string(found)
	return string(found), nil
}

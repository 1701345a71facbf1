package hugo

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// Oldest is the Hugo that the theme is tested with. The Makefile asks for the same.
var Oldest = kb.Version{Minor: 165}

var (
	howToInstall = fmt.Sprintf("install Hugo %s or later (https://gohugo.io/installation/), or run `make build` in a clone "+
		"of enpitsu, which puts one beside the binary; $HUGO names a particular one", Oldest)
	versionPattern = regexp.MustCompile(`(?i)hugo\D*? v(\d+\.\d+\.\d+)`)
)

// Program is a Hugo that is known to be recent enough.
type Program struct{ path string }

// Find looks for Hugo in $HUGO, beside this binary, then on PATH.
func Find(ctx context.Context) (Program, error) {
	path, err := locate()
	if err != nil {
		return Program{}, fmt.Errorf("%w; %s", err, howToInstall)
	}
	output, err := exec.CommandContext(ctx, path, "version").Output()
	m := versionPattern.FindSubmatch(output)
	if err != nil || m == nil {
		return Program{}, fmt.Errorf("%s does not answer as Hugo does; %s", path, howToInstall)
	}
	if version, _ := kb.ParseVersion(string(m[1])); version.Compare(Oldest) < 0 {
		return Program{}, fmt.Errorf("%s is Hugo %s, which is too old; %s", path, m[1], howToInstall)
	}
	path, err = filepath.Abs(path)
	return Program{path}, err
}

func locate() (string, error) {
	if named := os.Getenv("HUGO"); named != "" {
		path, err := exec.LookPath(named)
		if err != nil {
			return "", fmt.Errorf("$HUGO names %s, which cannot be run", named)
		}
		return path, nil
	}
	candidates := []string{"hugo"}
	if self, err := os.Executable(); err == nil {
		// `make install` uses the first name, so that it never replaces a Hugo of the user's.
		candidates = []string{filepath.Join(filepath.Dir(self), "enpitsu-hugo"), filepath.Join(filepath.Dir(self), "hugo"), "hugo"}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no Hugo was found")
}

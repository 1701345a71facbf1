// Package hugo writes Hugo's input and runs Hugo.
//
// The input is a throwaway Hugo project: the theme, the prepared data, and a content adapter
// that adds one empty page for each item of that data. No text travels as page content,
// where Hugo would read {{< shortcodes >}} in it.
package hugo

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/view"
)

// A batch keeps Hugo's heap small, so it can afford to collect less often. A GOGC of the user's wins.
const collectLessOften = "GOGC=250"

// Input is what Hugo lays out.
type Input struct {
	BaseURL string
	Data    *view.Data
	Layouts map[string]string // by name, in place of the theme's
	Site    fs.FS             // the site's root, whose themes/pencil/ overrides the built-in theme
	Client  fs.FS             // the search client's source, which the theme imports as index/…
	Live    bool              // pages load the script that reloads them
}

// Project is Hugo's input on disk. Writing it is a step of its own so that the data can leave memory before Hugo starts.
type Project struct{ dir string }

// NewProject writes the input into a new folder in scratch.
func NewProject(scratch string, in Input) (Project, error) {
	dir, err := os.MkdirTemp(scratch, "hugo-")
	if err != nil {
		return Project{}, err
	}
	if err := writeProject(dir, in); err != nil {
		return Project{}, errors.Join(err, os.RemoveAll(dir))
	}
	return Project{dir}, nil
}

// Render writes a project's pages and their assets into out, and removes the project.
func (p Program) Render(ctx context.Context, input Project, out string) error {
	project := input.dir
	defer os.RemoveAll(project)
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	// asset-url.html takes what is bundled already, which is half of what it costs to start a batch.
	if err := copyTree(filepath.Join(project, "assets", "earlier-batches"), os.DirFS(out), "assets"); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, p.path, "build", "--source", project, "--destination", out,
		"--cacheDir", filepath.Join(project, "cache"), "--noBuildLock", "--logLevel", "error")
	// HUGO_* variables override configuration, and would make the output depend on the shell.
	env := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(strings.ToUpper(v), "HUGO") })
	cmd.Env = append([]string{collectLessOften}, env...)
	defer endWithUs(cmd)()
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("the theme could not be rendered (%w):\n%s", err, strings.ReplaceAll(string(output), project, themeDir))
	}
	return nil
}

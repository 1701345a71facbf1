// Package hugo writes Hugo's input and runs Hugo.
//
// The input is a throwaway Hugo project: the theme, the prepared data, and a content adapter
// that adds one empty page for each item of that data. No text travels as page content,
// where Hugo would read {{< shortcodes >}} in it.
//
// Changes are most of a site, and each shows on several pages, so passing them through Hugo is slow.
// Unless the site overrides a layout, Hugo only leaves a mark where a page calls changes.html.
// That partial, and those that it calls, are then run here with html/template, from the same files.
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

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view"
	"github.com/enpitsu-kb/enpitsu/themes"
)

// A batch keeps Hugo's heap small, so it can afford to collect less often. A GOGC of the user's wins.
const collectLessOften = "GOGC=250"

// Input is what Hugo lays out.
type Input struct {
	BaseURL     string
	Data        *view.Data
	ChangesInGo bool  // Hugo leaves marks for FillChanges; only for a site that overrides no layout
	Site        fs.FS // the site's root, whose themes/pencil/ overrides the built-in theme
	Client      fs.FS // the search client's source, which the theme imports as index/…
	Live        bool  // pages load the script that reloads them
}

// Project is Hugo's input on disk. Writing it is a step of its own so that the data can leave memory before Hugo starts.
type Project struct {
	dir      string
	marked   []string // the pages' files, if Hugo leaves marks in them
	partials *partials
}

// NewProject writes the input into a new folder in scratch.
func NewProject(scratch string, in Input) (p Project, err error) {
	if in.ChangesInGo {
		theme, _ := fs.Sub(themes.FS, "pencil") // the name is valid
		if p.partials, err = newPartials(theme, in.Data); err != nil {
			return Project{}, err
		}
		for _, page := range in.Data.Pages {
			p.marked = append(p.marked, page.File())
		}
	}
	if p.dir, err = os.MkdirTemp(scratch, "hugo-"); err != nil {
		return Project{}, err
	}
	if err := writeProject(p.dir, in); err != nil {
		return Project{}, errors.Join(err, os.RemoveAll(p.dir))
	}
	return p, nil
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

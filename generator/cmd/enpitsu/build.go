package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/hugo"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/workdir"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/wasm"
)

func init() { verbs = append(verbs, newBuildCommand) }

func newBuildCommand(a *app) *cobra.Command {
	var out, baseURL string
	cmd := &cobra.Command{
		Use:    "build",
		Short:  "Write the site",
		Args:   cobra.NoArgs,
		PreRun: tidyOnInterrupt,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var options build.Options
			if baseURL != "" {
				if err := options.BaseURL.UnmarshalText([]byte(baseURL)); err != nil {
					return usagef("--base-url: %w such as https://example.org/path/", err)
				}
			}
			if out == "" {
				out = filepath.Join(a.root, "public")
				if _, err := os.Readlink(out); err == nil { // a pull request could have put it there
					return fmt.Errorf("%s is a link; remove it, or name its target with --out", out)
				}
			}
			site, err := a.load()
			if err != nil {
				return err
			}
			if options.Hugo, err = hugo.Find(cmd.Context()); err != nil {
				return err
			}
			pages := 0
			err = workdir.Replace(out, filepath.Join(a.root, "themes", "pencil", "static"), func(dir string) (err error) {
				pages, err = site.Write(cmd.Context(), dir, options)
				return err
			})
			if err != nil {
				return err
			}
			for _, reason := range site.View("").LeftOutImages() {
				fmt.Fprintln(os.Stderr, "warning: an image is left out:", diag.Printable(reason.Error()))
			}
			mentionSync(site)
			mentionChecker()
			fmt.Printf("Wrote %s to %s\n", plural(pages, "page"), out)
			return nil
		},
	}
	cmd.Flags().StringVar(&out, "out", "", "write into `DIR`, replacing an earlier build (default: public in the knowledge base)")
	cmd.Flags().StringVar(&baseURL, "base-url", "", "the `URL` that the site will be served at (default: base_url in site.yaml)")
	_ = cmd.MarkFlagDirname("out") // the flag exists
	return cmd
}

func mentionChecker() {
	if wasm.Embedded() == nil {
		fmt.Fprintln(os.Stderr, "This enpitsu was built without the checker for browsers, so the planner's page cannot check a reader's files. "+
			"Build it with `make build` or `make install`.")
	}
}

// mentionSync says how to get the official changelogs where a project could have them and does not.
func mentionSync(site *build.Site) {
	for _, p := range site.KB.Projects {
		if !p.Synced && len(site.Config.Project(p.ID).Sources) > 0 {
			fmt.Fprintln(os.Stderr, "The official changelogs are not synced, so the site holds the guides alone. "+
				"To add them, run `enpitsu sync` (`make sync` in a clone of enpitsu).")
			return
		}
	}
}

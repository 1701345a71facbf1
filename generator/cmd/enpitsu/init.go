package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/scaffold"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

const initAdvice = `Created a knowledge base. Next:

  cd %s
  enpitsu serve    # preview the sample guide

Then name the site and add your projects in site.yaml, and run enpitsu sync.
`

const initRepoAdvice = `Created a knowledge base that reads %s. Next:

  cd %s
  enpitsu sync     # fetch the notes, and list what may be lost
  enpitsu serve

Then name the site in site.yaml.
`

const workflowAdvice = `The workflows in .github/ check pull requests and publish to GitHub Pages;
.github/actions/setup-enpitsu/action.yml says where they clone enpitsu from.
`

func init() { verbs = append(verbs, newInitCommand) }

func newInitCommand(a *app) *cobra.Command {
	var repo string
	var options upstream.Options
	cmd := &cobra.Command{
		Use:   "init DIR",
		Short: "Start a new knowledge base",
		Long: `Create a small working knowledge base in DIR: site.yaml, a sample guide and
GitHub workflows. DIR may exist, but no file in it is ever overwritten.

With --repo, the site is about that repository and has no sample. init looks for
its Markdown changelog, or else its releases on GitHub, and for tags to date them.`,
		Example: "  enpitsu init my-notes\n  enpitsu init my-notes --repo https://github.com/etcd-io/etcd",
		PreRun:  tidyOnInterrupt,
		Args:    cobra.ExactArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			if dir == "" {
				return usagef("DIR is empty; use . for this folder")
			}
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(a.root, dir)
			}
			if err := checkMirror(cmd, options.Mirror); err != nil {
				return err
			}
			var sources []config.Source
			var err error
			if cmd.Flags().Changed("repo") {
				sources, err = findSources(cmd.Context(), repo, options)
			} else if options.Mirror != "" {
				err = usagef("--from has no meaning without --repo")
			}
			if err != nil {
				return err
			}
			return writeSite(cmd.OutOrStdout(), dir, sources)
		},
	}
	cmd.Flags().StringVar(&repo, "repo", "", "find the release notes of the repository at `ADDRESS`, and write the sources that read them")
	cmd.Flags().StringVar(&options.Mirror, "from", "", "with --repo, look in a mirror in `DIR`, as sync does")
	return cmd
}

func findSources(ctx context.Context, address string, options upstream.Options) ([]config.Source, error) {
	source := config.Source{Git: strings.TrimRight(yamlfile.Fold(address), "/")}
	if problem := source.GitProblem(); problem != "" {
		return nil, usagef("--repo: %s", problem)
	}
	if source.IsFolder() && options.Mirror == "" {
		if _, err := os.Stat(address); err != nil {
			return nil, usagef("--repo takes a folder, or an address such as https://github.com/owner/repo")
		}
		source.Git, _ = filepath.Abs(address) // it exists
	}
	return upstream.Discover(ctx, source.Git, options)
}

func writeSite(w io.Writer, dir string, sources []config.Source) error {
	files, err := scaffold.Files(sources)
	if err != nil {
		return err
	}
	if err := scaffold.Write(dir, files); err != nil {
		return err
	}
	var read []string
	for _, source := range sources {
		read = append(read, cmp.Or(strings.Join(source.Paths, ", "), string(source.Format)))
	}
	if quoted := diag.Printable(shellquote.Join(dir)); sources == nil {
		fmt.Fprintf(w, initAdvice+workflowAdvice, quoted)
	} else {
		fmt.Fprintf(w, initRepoAdvice+workflowAdvice, diag.Printable(strings.Join(read, " and ")), quoted)
	}
	return nil
}

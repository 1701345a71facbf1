package main

import (
	"fmt"
	"path/filepath"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/scaffold"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

const initAdvice = `Created a knowledge base. Next:

  cd %s
  enpitsu serve    # preview the sample guide

Then name the site and add your projects in site.yaml, and run enpitsu sync.
The workflows in .github/ check pull requests and publish to GitHub Pages;
.github/actions/setup-enpitsu/action.yml says where they clone enpitsu from.
`

func init() { verbs = append(verbs, newInitCommand) }

func newInitCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "init DIR",
		Short: "Start a new knowledge base",
		Long: `Create a small working knowledge base in DIR: site.yaml, a sample guide and
GitHub workflows. DIR may exist, but no file in it is ever overwritten.`,
		Example: "  enpitsu init my-notes",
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
			files, err := scaffold.Files()
			if err != nil {
				return err
			}
			if err := scaffold.Write(dir, files); err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), initAdvice, diag.Printable(shellquote.Join(dir)))
			return nil
		},
	}
}

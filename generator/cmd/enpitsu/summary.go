package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/review"
)

func init() { verbs = append(verbs, newSummaryCommand) }

func newSummaryCommand(a *app) *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use:   "summary",
		Short: "List what a branch does to the content, as Markdown",
		Long: `Compare the guides in the working tree with the commit where the branch left
--base, and print each note, text, credit and fact that differs.`,
		Example: "  enpitsu summary --base main",
		Args:    cobra.NoArgs,
		PreRun:  tidyOnInterrupt,
		RunE: func(cmd *cobra.Command, _ []string) error {
			site, err := a.load()
			if err != nil {
				return err
			}
			edits, err := review.Since(cmd.Context(), a.root, base, site.KB)
			if err != nil {
				return err
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), review.Markdown(edits))
			return err
		},
	}
	cmd.Flags().StringVar(&base, "base", "HEAD", "the branch or commit to compare with, as `REV`")
	return cmd
}

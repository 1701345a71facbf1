package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

func init() { verbs = append(verbs, newTidyCommand) }

func newTidyCommand(a *app) *cobra.Command {
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "tidy [FILE…]",
		Short: "Clear what new left in a guide, before a commit",
		Long: `Remove the #> quotes of official text, and every stub that you did not fill in, from
the given guides or folders, or else from all. Your own comments stay.`,
		RunE: func(_ *cobra.Command, args []string) error { return a.tidyGuides(args, dryRun) },
	}
	cmd.Flags().BoolVar(&dryRun, "check", false, "change nothing, and fail if there is anything to drop")
	return cmd
}

func (a *app) tidyGuides(names []string, dryRun bool) error {
	site, findings := config.Read(os.DirFS(a.root))
	if err := findings.Err(); err != nil {
		return err
	}
	guides, err := content.Select(a.root, site.ProjectIDs(), names)
	if err != nil {
		return err
	}
	failed := false
	for _, at := range guides {
		var done content.Tidied
		var empty bool
		edit := func(d *content.Draft) error {
			done, empty = d.Tidy(), d.File.IsEmpty()
			return nil
		}
		verb := "dropped"
		if dryRun {
			verb, err = "enpitsu tidy would drop", content.Try(a.root, at, site.Languages, edit)
		} else {
			err = content.Update(a.root, at, site.Languages, nil, edit)
		}
		if err != nil {
			printGuideError(err)
			failed = true
		} else if done != (content.Tidied{}) {
			fmt.Printf("%s: %s %s\n", at.Path(), verb, describeTidied(done))
			failed = failed || dryRun
			if empty && !dryRun {
				fmt.Fprintf(os.Stderr, "%s says nothing yet; write in it or delete it before you commit\n", at.Path())
			}
		}
	}
	if failed {
		return errReported
	}
	return nil
}

func describeTidied(done content.Tidied) string {
	var parts []string
	for i, n := range []int{done.Stubs, done.Quotes, done.Blanks} {
		if n > 0 {
			parts = append(parts, plural(n, []string{"untouched stub", "quoted line", "empty text"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}

// printGuideError reports why one guide was left alone, so that the others can still be done.
func printGuideError(err error) {
	if findings, ok := errors.AsType[diag.List](err); ok {
		findings.Print(os.Stderr)
	} else {
		fmt.Fprintln(os.Stderr, "enpitsu: "+diag.Printable(err.Error()))
	}
}

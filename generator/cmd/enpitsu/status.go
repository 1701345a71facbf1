package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

func init() { verbs = append(verbs, newStatusCommand) }

func newStatusCommand(a *app) *cobra.Command {
	var asJSON bool
	var typed []string
	cmd := &cobra.Command{
		Use:     "status PROJECT RELEASE",
		Short:   "Show who has which SIG, and what is left to write or check",
		Example: "  enpitsu status kubernetes 1.36",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := a.load()
			if err != nil {
				return err
			}
			release, err := findRelease(site, args[0], args[1])
			if err != nil {
				return err
			}
			languages, err := siteLanguages(site, typed)
			if err != nil {
				return err
			} else if languages == nil {
				languages = edit.LanguagesToWrite(release.Project.ProjectInfo, site.Config.Languages)
			}
			status := edit.StatusOf(release, languages)
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), status)
			}
			return printStatus(cmd.OutOrStdout(), status, release.Project.HasSIGs())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, with the number of each change that is left")
	cmd.Flags().StringArrayVar(&typed, "lang", nil, "the languages to count, as `L,L…` (default: those that the official text is not in)")
	return cmd
}

func printStatus(out io.Writer, s edit.Status, hasSIGs bool) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	order, column := ", by home SIG", "SIG"
	if !hasSIGs {
		order, column = "", "NAME"
	}
	fmt.Fprintf(w, "%s %s%s, in %s\n\n", s.Project, s.Release, order, strings.Join(s.Languages, " and "))
	fmt.Fprintln(w, column+"\tGUIDE\tCHANGES\tWORDED\tBY MODEL\tSKIPPED\tOUTDATED\tUNCHECKED\tLEFT\tOWNERS")
	for _, row := range s.SIGs {
		state, left := "written", fmt.Sprint(len(row.Left))
		if row.Draft {
			state = "draft"
		} else if row.Guide == "" {
			state = "none"
		}
		if !s.Synced {
			left = "?"
		}
		fmt.Fprintf(w, "%s\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%s\t%s\n", row.SIG, state, row.Changes, row.Worded, row.ByModel,
			row.Skipped, len(row.Outdated), row.Unchecked, left, cmp.Or(strings.Join(row.Owners, ", "), "-"))
	}
	if s.Unchecked > 0 {
		fmt.Fprintf(w, "\nOn the release as a whole: %s.\n", plural(s.Unchecked, "unchecked text"))
	}
	if len(s.Twice) > 0 {
		fmt.Fprintln(w, "\nWorded twice:")
	}
	for _, twice := range s.Twice {
		fmt.Fprintf(w, "  %s (%s): %s\n", kb.KeyName(twice.Change), twice.Home, strings.Join(twice.Files, ", "))
	}
	if !s.Synced {
		fmt.Fprintln(w, "\nThe changelog is not synced, so only the changes that guides name are counted.")
	}
	return w.Flush()
}

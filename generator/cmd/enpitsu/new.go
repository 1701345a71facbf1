package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func init() { verbs = append(verbs, newNewCommand) }

type newFlags struct {
	creditFlags
	prs, languages    []string
	facts, own, claim bool
}

func newNewCommand(a *app) *cobra.Command {
	var flags newFlags
	cmd := &cobra.Command{
		Use:   "new PROJECT RELEASE SIG",
		Short: "Start a guide, or add the changes that it lacks",
		Long: `Start a guide, or add the changes that it lacks.

Each change gets a stub to fill in, with the official text beside it in comments that
start with #>. Before you commit, enpitsu tidy removes those and the untouched stubs.`,
		Example: "  enpitsu new kubernetes 1.36 storage\n  enpitsu new kubernetes 1.33 storage --pr 128184,130098 --lang ja,en --facts",
		Args:    cobra.ExactArgs(3),
		RunE:    func(cmd *cobra.Command, args []string) error { return a.startGuide(cmd, args, &flags) },
	}
	flags.register(cmd)
	cmd.Flags().StringArrayVar(&flags.prs, "pr", nil, "only these changes, of any SIG, as `N,N…`; one that is there already gets its official text again")
	cmd.Flags().StringArrayVar(&flags.languages, "lang", nil, "the languages to leave room for, as `L,L…` (default: those that the official text is not in)")
	cmd.Flags().BoolVar(&flags.facts, "facts", false, "copy kinds, author, component and urgent, so that the entries stand without a sync")
	cmd.Flags().BoolVar(&flags.own, "own", false, "only the changes whose home the SIG is, not all that carry its label")
	cmd.Flags().BoolVar(&flags.claim, "claim", false, claimUsage)
	cmd.MarkFlagsMutuallyExclusive("own", "pr")
	return cmd
}

func (a *app) startGuide(cmd *cobra.Command, args []string, flags *newFlags) error {
	var prs []int
	for _, typed := range typedList(flags.prs) {
		pr, err := content.ParsePR(typed)
		if err != nil {
			return usagef("--pr: %w", err)
		}
		prs = append(prs, pr)
	}
	if slices.Contains(args, "") || flags.prs != nil && prs == nil {
		return usagef("an argument is empty")
	}
	credit, err := flags.credit(cmd, a.root)
	if err != nil {
		return err
	}
	site, err := a.loadToWrite()
	if err != nil {
		return err
	}
	scope, err := scopeFlags{args[0], args[1], args[2]}.scope(site)
	if err != nil {
		return err
	}
	at, project := content.Location(scope), site.KB.Project(scope.Project)
	options := content.StubOptions{Credit: credit, Facts: flags.facts, Reopen: prs != nil}
	if options.Languages, err = siteLanguages(site, flags.languages); err != nil {
		return err
	} else if options.Languages == nil {
		options.Languages = edit.LanguagesToWrite(project.ProjectInfo, site.Config.Languages)
	}
	changes, err := edit.OfficialChanges(project, at.Version, at.SIG, prs, flags.own)
	if err != nil {
		return err
	}

	var added, reopened int
	fresh := &content.File{Format: yamlfile.CurrentFormat, Credit: credit}
	err = content.Update(a.root, at, site.Config.Languages, fresh, func(d *content.Draft) (err error) {
		if flags.by == nil && flags.origin == "" && slices.Contains(d.File.Writers(), credit.Writers()[0]) {
			options.Credit = content.Credit{} // one of the guide's own writers carries on
		}
		added, reopened, err = d.AddStubs(changes, options)
		return err
	})
	if err == nil && flags.claim {
		err = claim(site, at, credit)
	}
	if err != nil {
		return err
	}
	switch {
	case reopened > 0:
		fmt.Printf("%s: added %s, quoted %d again\n", at.Path(), plural(added, "change"), reopened)
	case added > 0:
		fmt.Printf("%s: added %s\n", at.Path(), plural(added, "change"))
	default:
		fmt.Printf("%s: nothing is missing\n", at.Path())
		return nil
	}
	flags.sayWhoIsCredited(credit)
	return nil
}

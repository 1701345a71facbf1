package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func init() { verbs = append(verbs, newReviewCommand) }

type reviewFlags struct {
	who            creditFlags
	where          scopeFlags
	lang           string
	approve, claim bool
}

func newReviewCommand(a *app) *cobra.Command {
	var flags reviewFlags
	cmd := &cobra.Command{
		Use:   "review PROJECT [RELEASE [SIG]] | PR",
		Short: "Approve or correct the texts that no person has checked",
		Long: `Go through the texts that a model wrote and no person has checked, and those that are
outdated, each beside its official text. Approve it, edit it in $EDITOR, or skip it.

Each answer is saved at once, with its credit. Stop when you like; the next run goes on
with what is left. A project alone stands for the stories of its topics.`,
		Example: "  enpitsu review kubernetes 1.36 storage --lang ja --claim\n  enpitsu review 136400 --approve --lang ja --by aoi",
		Args:    cobra.RangeArgs(1, 3),
		RunE:    func(cmd *cobra.Command, args []string) error { return a.review(cmd, args, &flags) },
	}
	cmd.Flags().StringArrayVar(&flags.who.by, "by", nil, "your `HANDLE` (default: git's github.user, else its user name)")
	flags.where.register(cmd)
	cmd.Flags().StringVar(&flags.lang, "lang", "", "the `LANGUAGE` to read (default: the first that the official text is not in)")
	cmd.Flags().BoolVar(&flags.approve, "approve", false, "approve one change's text without being asked")
	cmd.Flags().BoolVar(&flags.claim, "claim", false, claimUsage)
	return cmd
}

func (a *app) review(cmd *cobra.Command, args []string, flags *reviewFlags) error {
	credit, err := flags.who.credit(cmd, a.root)
	if err != nil {
		return err
	} else if by := credit.Writers(); len(by) != 1 || by[0] == content.Anonymous {
		return usagef("a review is by one named person; give --by HANDLE, or run git config github.user HANDLE")
	}
	site, err := a.loadToWrite()
	if err != nil {
		return err
	}
	scope, key, err := reviewScope(site, args, flags)
	if err != nil {
		return err
	}
	languages, err := siteLanguages(site, []string{flags.lang})
	if err != nil {
		return err
	} else if len(languages) > 1 {
		return usagef("--lang takes the one language that you read")
	}
	languages = append(languages, edit.LanguagesToWrite(site.KB.Project(scope.Project).ProjectInfo, site.Config.Languages)...)
	review := edit.Review{Root: a.root, Languages: site.Config.Languages, Lang: languages[0], By: credit.Writers()[0]}
	flags.who.sayWhoIsCredited(credit)
	if flags.approve {
		return approveOne(review, scope.Writings(site.KB, key), key)
	}
	if flags.claim {
		if err := claim(site, content.Location(scope), credit); err != nil {
			return err
		}
	}
	return newReviewer(cmd, review).run(func(reread bool) ([]kb.Writing, error) {
		if reread || flags.claim {
			if site, err = a.loadToWrite(); err != nil {
				return nil, err
			}
		}
		return scope.Writings(site.KB, key), nil
	})
}

// reviewScope reads the arguments, which name either a part of a project or one change.
func reviewScope(site *build.Site, args []string, flags *reviewFlags) (scope edit.Scope, key string, err error) {
	if len(args) == 1 && site.KB.Project(strings.ToLower(yamlfile.Fold(args[0]))) == nil {
		if flags.claim {
			return scope, "", usagef("--claim takes PROJECT RELEASE SIG")
		}
		return changeScope(site, args[0], flags.where)
	}
	switch {
	case flags.approve:
		return scope, "", usagef("--approve takes one PR: an approval says that you read that text")
	case flags.claim && len(args) < 3:
		return scope, "", usagef("--claim takes PROJECT RELEASE SIG")
	case slices.Contains(args, "") || flags.where != scopeFlags{}:
		return scope, "", usagef("give PROJECT RELEASE SIG as arguments; --project, --release and --sig go with a PR")
	}
	named := append(slices.Clone(args), "", "")
	if scope, err = (scopeFlags{named[0], named[1], named[2]}).scope(site); err != nil || len(args) == 1 {
		return scope, "", err
	}
	release, err := findRelease(site, args[0], args[1])
	if err == nil && scope.SIG != "" && !slices.Contains(release.SIGs(), scope.SIG) {
		err = usagef("%s %s has no SIG %q; it has %s", scope.Project, scope.Version, scope.SIG, strings.Join(release.SIGs(), ", "))
	}
	return scope, "", err
}

// changeScope finds the one release in which something is written on a change.
func changeScope(site *build.Site, typed string, where scopeFlags) (scope edit.Scope, key string, err error) {
	if key, err = content.ParseKey(typed); err != nil {
		return scope, "", usageError{err}
	}
	if scope, err = where.scope(site); err != nil {
		return scope, "", err
	}
	var choices []string
	for _, w := range scope.Writings(site.KB, key) {
		scope.Project, scope.Version = w.Release.Project.ID, w.Release.Version
		choices = lists.Union(choices, scopeFlagsFor(content.Location(scope)))
	}
	switch len(choices) {
	case 0:
		return scope, "", fmt.Errorf("nothing is written on %s, and it is no project; check the name or number", kb.KeyName(key))
	case 1:
		return scope, key, nil
	}
	return scope, "", usagef("%s is in several releases; choose one with:\n%s", kb.KeyName(key), strings.Join(choices, "\n"))
}

func approveOne(review edit.Review, writings []kb.Writing, key string) error {
	texts := lists.Where(writings, func(w kb.Writing) bool {
		return w.Role == kb.AsText && w.Prose[review.Lang].Markdown != "" && w.IsShownIn(review.Lang)
	})
	if len(texts) == 0 {
		return fmt.Errorf("%s has no text in %s; to read its notes, leave out --approve", kb.KeyName(key), review.Lang)
	} else if len(texts) > 1 {
		var choices []string
		for _, w := range texts {
			choices = append(choices, "--sig "+w.SIG())
		}
		return usagef("several guides word %s; choose the one you read with:\n%s", kb.KeyName(key), strings.Join(choices, "\n"))
	}
	w := texts[0]
	if passage := w.Prose[review.Lang]; passage.Origin == kb.Human && !w.IsStaleIn(review.Lang) {
		fmt.Printf("%s: this text is by %s, and needs no approval\n", passage.File, cmp.Or(strings.Join(passage.By, ", "), "a person"))
		return nil
	}
	if err := review.CanJudge(w); err != nil {
		return err
	}
	file, err := review.Approve(w)
	if err == nil {
		fmt.Printf("%s: approved the %s text of %s\n", file, review.Lang, kb.KeyName(key))
	}
	return err
}

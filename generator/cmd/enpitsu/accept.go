package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

func init() { verbs = append(verbs, newAcceptCommand) }

func newAcceptCommand(a *app) *cobra.Command {
	var where scopeFlags
	var reading edit.Reading
	cmd := &cobra.Command{
		Use:   "accept PR|FILE…",
		Short: "Record that a text was reread against the official one, or a note against its twin",
		Long: `Record that what is written on one change, or in some files, was reread.

It sets based_on on a change's text, and paired on a note or other prose that has
two languages. That ends the "outdated" mark on the site and in check.`,
		Example: "  enpitsu accept 128184\n  enpitsu accept content/kubernetes/1.33/storage.yaml --lang ja",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return a.accept(args, where, reading) },
	}
	where.register(cmd)
	cmd.Flags().StringArrayVar(&reading.Languages, "lang", nil, "the languages that were reread, as `L,L…` (default: all)")
	cmd.Flags().BoolVar(&reading.PairTexts, "pair", false, "also pair the languages of a change's text that has no official text")
	return cmd
}

func (a *app) accept(args []string, where scopeFlags, reading edit.Reading) error {
	site, err := a.loadToWrite()
	if err != nil {
		return err
	}
	scope, err := where.scope(site)
	if err != nil {
		return err
	}
	if reading.Languages, err = siteLanguages(site, reading.Languages); err != nil {
		return err
	}
	var revisions []content.Revision
	for _, arg := range args {
		more, err := revisionsFor(site, arg, scope, reading)
		if err != nil {
			return err
		}
		revisions = append(revisions, more...)
	}
	news, err := content.Revise(site.Root, site.Config.Languages, revisions)
	for _, file := range slices.Sorted(maps.Keys(news)) {
		if news[file] == 0 {
			fmt.Printf("%s: already up to date\n", file)
		} else {
			fmt.Printf("%s: accepted %s\n", file, plural(news[file], "change"))
		}
	}
	return err
}

func revisionsFor(site *build.Site, arg string, scope edit.Scope, reading edit.Reading) ([]content.Revision, error) {
	key, notKey := content.ParseKey(arg)
	if notKey != nil || arg == content.Dir {
		selected, err := content.Selection(site.Root, site.Config.ProjectIDs(), []string{arg})
		if err != nil {
			return nil, err
		}
		revisions, err := reading.OfFiles(site.KB, selected)
		if err == nil && revisions == nil {
			if guides, _ := content.Select(site.Root, site.Config.ProjectIDs(), []string{arg}); len(guides) == 0 {
				return nil, fmt.Errorf("%s is not a guide, and has nothing in two languages", arg)
			}
			fmt.Printf("%s: already up to date\n", arg)
		}
		return revisions, err
	}
	revisions, due, err := reading.OfChange(site.KB, key, scope)
	if due == nil {
		return revisions, err
	}
	var choices []string
	for _, w := range due {
		if g := w.Guide; g == nil {
			choices = append(choices, w.NoteFile.File)
		} else {
			choices = append(choices, scopeFlagsFor(content.Location{Project: g.Project, Version: g.Version, SIG: g.SIG}))
		}
	}
	return nil, usagef("several guides word %s; choose the one you reread with:\n%s", kb.KeyName(key), strings.Join(choices, "\n"))
}

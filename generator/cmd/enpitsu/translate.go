package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/translate"
)

func init() { verbs = append(verbs, newTranslateCommand) }

func newTranslateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "translate",
		Short: "Translate through a gettext PO file, in Weblate, Poedit or by machine",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return usagef("say export or import") },
	}
	cmd.AddCommand(newTranslateExport(a), newTranslateImport(a))
	return cmd
}

func newTranslateExport(a *app) *cobra.Command {
	var lang string
	cmd := &cobra.Command{
		Use:     "export --lang L [PROJECT [RELEASE [SIG]]]",
		Short:   "Write a PO file to standard output",
		Example: "  enpitsu translate export --lang ja kubernetes 1.32 storage > storage.po",
		Args:    cobra.MaximumNArgs(3),
		RunE: func(cmd *cobra.Command, args []string) error {
			site, err := a.load()
			if err != nil {
				return err
			}
			scope, lang, err := articleTarget(site, args, lang)
			if err != nil {
				return err
			} else if lang == "" {
				return usagef("--lang is empty")
			}
			data, messages := translate.Export(site.KB, site.Glossary, lang, scope)
			if messages == 0 {
				return fmt.Errorf("there is nothing there to translate into %s; check the names, or run enpitsu sync", lang)
			}
			_, err = cmd.OutOrStdout().Write(data)
			return err
		},
	}
	cmd.Flags().StringVar(&lang, "lang", "", "the `LANGUAGE` to translate into")
	_ = cmd.MarkFlagRequired("lang") // the flag exists
	return cmd
}

func newTranslateImport(a *app) *cobra.Command {
	var who creditFlags
	var lang string
	cmd := &cobra.Command{
		Use:     "import FILE",
		Short:   "Write a PO file's translations into content/",
		Example: "  enpitsu translate import storage.po --by aoi\n  enpitsu translate import storage.po --by some-engine --origin model",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			credit, err := who.credit(cmd, a.root)
			if err != nil {
				return err
			}
			site, err := a.load()
			if err != nil {
				return err
			}
			data, err := readInput(a.root, args[0], translate.MaxBytes)
			if err != nil {
				return err
			}
			report, err := translate.Import(a.root, site.KB, args[0], data, lang, credit)
			if err != nil {
				return err
			}
			fmt.Fprintf(os.Stdout, "%d written, %d accepted, %d unchanged, %d still fuzzy, %d empty, %d refused\n",
				report.Written, report.Accepted, report.Unchanged, report.Fuzzy, report.Empty, len(report.Refused))
			if report.Written > 0 {
				who.sayWhoIsCredited(credit)
			}
			return report.Refused.Err()
		},
	}
	who.register(cmd)
	cmd.Flags().StringVar(&lang, "lang", "", "the translations' `LANGUAGE` (default: that of the file's header)")
	return cmd
}

package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/api"
)

func init() { verbs = append(verbs, newHistoryCommand) }

func newHistoryCommand(a *app) *cobra.Command {
	var asJSON bool
	var lang string
	cmd := &cobra.Command{
		Use:   "history [PROJECT] NAME",
		Short: "Say when a gate, API, field, flag, metric or setting came, changed and went",
		Long: `Say how a gate, API, field, flag, metric or setting stands, since when, and what replaces it;
then each release that changed it, with its entries and its source.`,
		Example: `  enpitsu history PodSecurityPolicy
  enpitsu history --network-plugin
  enpitsu history spec.os
  enpitsu history kubernetes batch/v1beta1 CronJob --json`,
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			words, help, err := a.parseBesideQuery(cmd, args, 1)
			if help || err != nil {
				return err
			}
			if strings.TrimSpace(strings.Join(words, "")) == "" {
				return usagef("give a name")
			}
			site, err := a.load()
			if err != nil {
				return err
			}
			catalogs := site.Topics.Catalogs
			if one := site.Topics.Of(words[0]); one != nil && len(words) > 1 {
				catalogs, words = []*topic.Catalog{one}, words[1:]
			}
			timelines, err := describe.Lookup(catalogs, strings.Join(words, " "))
			if err != nil {
				return err
			}
			if lang, err = outputLanguage(site, timelines[0].Project, lang); err != nil {
				return err
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), api.NewHistory(timelines))
			}
			_, err = fmt.Fprint(cmd.OutOrStdout(), describe.Words{Strings: site.Strings[lang]}.Text(site.Topics, timelines, lang))
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the events as JSON, as in history.json")
	cmd.Flags().StringVar(&lang, "lang", "", "write in `LANGUAGE` (default: that of the official text)")
	return cmd
}

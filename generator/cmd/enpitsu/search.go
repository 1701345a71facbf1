package main

import (
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/search"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/index"
)

func init() { verbs = append(verbs, newSearchCommand) }

func newSearchCommand(a *app) *cobra.Command {
	options := index.Options{Nearest: true}
	var asJSON bool
	var lang string
	sorts := []string{string(index.Relevance), string(index.Newest), string(index.Oldest)}
	cmd := &cobra.Command{
		Use:   "search QUERY",
		Short: "Find changes by their text or notes, in any language",
		Long: `Find changes by their text or notes, in any language.

A query takes words, "quoted phrases", -exclusions and the filters project:,
release: (1.33 or 1.30..1.33), sig:, kind:, is:urgent and has:notes.
Or paste an error, or ask a question. A change that is known to cause the
error comes first. Where no change has every word, the nearest are shown.`,
		Example: `  enpitsu search EndpointSlice
  enpitsu search '証明書 ローテーション'
  enpitsu search --feature-gates
  enpitsu search '"dual stack" -windows sig:network release:1.20..1.23'`,
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			words, help, err := a.parseBesideQuery(cmd, args, 0)
			if help || err != nil {
				return err
			}
			query := strings.Join(words, " ")
			switch {
			case strings.TrimSpace(query) == "":
				return usagef("give a query")
			case utf8.RuneCountInString(query) > index.MaxQueryLength:
				return usageError{index.ErrQueryTooLong}
			case options.Limit < 0:
				return usagef("--limit must not be negative")
			case !slices.Contains(sorts, string(options.Sort)):
				return usagef("unknown order %q; %s", options.Sort, diag.Suggest(string(options.Sort), sorts))
			}
			result, err := a.search(query, options)
			if err != nil {
				return err
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), search.NewReport(result, lang))
			}
			_, err = io.WriteString(cmd.OutOrStdout(), search.Text(result, lang, wantsColor(os.Stdout)))
			return err
		},
	}
	cmd.Flags().IntVar(&options.Limit, "limit", 10, "show at most `N` hits")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	cmd.Flags().StringVar((*string)(&options.Sort), "sort", sorts[0], "the `ORDER` of hits: "+strings.Join(sorts, ", "))
	cmd.Flags().StringVar(&lang, "lang", "", "prefer excerpts in language `L` (default: the official text, and what matched)")
	return cmd
}

func (a *app) search(query string, options index.Options) (index.Result, error) {
	cache, load, err := a.openCache()
	if err != nil {
		return index.Result{}, err
	}
	x, err := search.Open(cache, func() (search.Input, error) {
		site, err := load()
		if err != nil {
			return search.Input{}, err
		}
		return site.Searched(), nil
	})
	if err != nil {
		return index.Result{}, err
	}
	defer x.Close()
	return x.Search(query, options)
}

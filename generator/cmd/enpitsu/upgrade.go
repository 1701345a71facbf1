package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/assess"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output/planjson"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output/report"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

func init() { verbs = append(verbs, newUpgradeCommand) }

var upgradeFormats = []string{"text", "markdown", "json", "findings", "sarif", "junit", "github"}

// scanMemory is where a check of files starts to collect garbage eagerly, so that it fits a small CI runner.
const scanMemory = 140 << 20

type upgradeOptions struct {
	affects, exclude, failOn []string
	filter                   plan.Filter
	format, lang, ignoreFile string
	provider                 string
	json, markdown, all      bool
}

func newUpgradeCommand(a *app) *cobra.Command {
	var o upgradeOptions
	cmd := &cobra.Command{
		Use:   "upgrade PROJECT FROM TO [--affects PATH...]",
		Short: "Plan an upgrade, and check it against your own files",
		Long: `List what an upgrade involves: one checklist of what to do first, and below it the
removals, deprecations, changed defaults, CVEs and feature gates.

With --affects, judge the API versions, fields, flags, gates, metrics and settings in your files
by their state at TO: a blocker will not start, apply or work there. To accept a finding, put
"# enpitsu:ignore REASON" on its line. What nothing looked for is listed for you to check.`,
		Example: `  enpitsu upgrade kubernetes 1.30 1.33
  enpitsu upgrade kubernetes 1.30 1.33 --audience operator --format markdown > plan.md
  helm template ./chart | enpitsu upgrade kubernetes 1.30 1.33 --affects - --fail-on removed`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(o.affects) > 0 { // a shell expands --affects *.yaml into further arguments
				return cobra.MinimumNArgs(3)(cmd, args)
			}
			return cobra.ExactArgs(3)(cmd, args)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			o.affects = append(o.affects, args[3:]...)
			return o.run(cmd, a, args[0], args[1], args[2])
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&o.affects, "affects", nil, "check the files or folders at `PATH`; - is standard input")
	flags.StringArrayVar(&o.exclude, "exclude", nil, "leave what matches `PATTERN` out of folders")
	flags.StringVar(&o.ignoreFile, "ignore-file", "", "accept the findings that `FILE` lists (default: "+manifest.IgnoreFileName+", if it is there)")
	flags.BoolVar(&o.filter.Managed, "managed", false, "leave out the changes to what a provider of clusters runs")
	flags.StringVar(&o.provider, "provider", "", "give the end of support of this `PROVIDER`, such as eks (default: the one that FROM names)")
	flags.StringSliceVar(&o.failOn, "fail-on", nil, "exit with 1 on any of these `CONDITIONS`: "+strings.Join(plan.Conditions, ", "))
	flags.StringSliceVar(&o.filter.SIGs, "sig", nil, "keep the changes of these `SIGS`")
	flags.StringSliceVar(&o.filter.Components, "component", nil, "keep the changes to these `COMPONENTS`")
	flags.StringSliceVar(&o.filter.Audiences, "audience", nil, "keep the changes for these `AUDIENCES`: "+strings.Join(audienceNames(), ", "))
	flags.StringVar(&o.format, "format", "text", "the output's `FORMAT`: "+strings.Join(upgradeFormats, ", "))
	flags.BoolVar(&o.json, "json", false, "the same as --format json")
	flags.BoolVar(&o.markdown, "markdown", false, "the same as --format markdown")
	flags.BoolVar(&o.all, "all", false, "also list what is folded away")
	flags.StringVar(&o.lang, "lang", "", "write in `LANGUAGE` (default: that of the official text)")
	cmd.MarkFlagsMutuallyExclusive("format", "json", "markdown")
	for name, values := range map[string][]string{"format": upgradeFormats, "fail-on": plan.Conditions, "audience": audienceNames()} {
		_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	}
	return cmd
}

func audienceNames() (names []string) {
	for _, audience := range kb.Audience("").Values() {
		names = append(names, string(audience))
	}
	return names
}

// settleChoices replaces each of a flag's values with the option that it stands for.
func settleChoices(flag string, values, options []string) error {
	for i, value := range values {
		typed := strings.TrimSpace(norm.NFKC.String(value))
		at := slices.IndexFunc(options, func(option string) bool {
			return strings.EqualFold(option, typed) || strings.EqualFold(flag+"-"+option, typed)
		})
		if at < 0 {
			return usagef("--%s cannot be %q; %s", flag, value, diag.Suggest(typed, options))
		}
		values[i] = options[at]
	}
	return nil
}

func (o *upgradeOptions) check() error {
	format := []string{o.format}
	err := errors.Join(settleChoices("format", format, upgradeFormats), settleChoices("fail-on", o.failOn, plan.Conditions),
		settleChoices("audience", o.filter.Audiences, audienceNames()))
	o.format = format[0]
	o.json, o.markdown = o.json || o.format == "json", o.markdown || o.format == "markdown"
	for what, needed := range map[string]bool{
		"--fail-on match": slices.Contains(o.failOn, "match"), "--fail-on warning": slices.Contains(o.failOn, "warning"),
		"--format " + o.format: report.Formats[o.format] != nil || o.format == "findings", "--exclude": o.exclude != nil, "--ignore-file": o.ignoreFile != "",
	} {
		if err == nil && needed && len(o.affects) == 0 {
			return usagef("%s needs --affects", what)
		}
	}
	for _, pattern := range o.exclude {
		if !doublestar.ValidatePattern(pattern) {
			return usagef("--exclude: %q has an unclosed [ or {", pattern)
		}
	}
	return err
}

// planning is what the command needs of a knowledge base.
type planning struct {
	Data      *plan.Data
	Formatter output.Formatter
	Unsynced  bool // the project's sources, as site.yaml has them now, are not synced
}

// planning reads the knowledge base only if it has changed since the last run.
func (a *app) planning(projectID, typedLang string) (planning, error) {
	stored, load, err := a.openCache()
	if err != nil {
		return planning{}, err
	}
	return cache.Value(stored, "upgrade", projectID+"\n"+typedLang, func() (planning, error) {
		site, err := load()
		if err != nil {
			return planning{}, err
		}
		project, err := findProject(site, projectID)
		if err != nil {
			return planning{}, err
		}
		lang, err := outputLanguage(site, project, typedLang)
		if err != nil {
			return planning{}, err
		}
		root := strings.TrimSuffix(string(site.Config.BaseURL), "/") + "/" + lang + "/"
		return planning{
			Data:      assess.New(site.Topics.Of(project.ID), site.KB.Languages).PlanData(lang),
			Formatter: output.Formatter{Strings: site.Strings[lang], Lang: lang, Project: project.Name, Root: root},
			Unsynced:  slices.Contains(site.Unsynced, project.ID),
		}, nil
	})
}

func (o *upgradeOptions) run(cmd *cobra.Command, a *app, projectID, fromText, toText string) error {
	from, fromErr := plan.ParseVersion(fromText)
	to, toErr := plan.ParseVersion(toText)
	if err := errors.Join(fromErr, toErr, o.check()); err != nil {
		return usageError{err}
	}
	if len(o.affects) > 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(scanMemory)
	}
	known, err := a.planning(projectID, o.lang)
	if err != nil {
		return err
	}
	data := known.Data
	if err := errors.Join(settleChoices("sig", o.filter.SIGs, data.SIGs), settleChoices("component", o.filter.Components, data.Components)); err != nil {
		return err
	}
	request := plan.Request{From: from, To: to, Filter: o.filter, Provider: data.ProviderIn(fromText, toText)}
	if o.provider != "" {
		provider := []string{o.provider}
		if err := settleChoices("provider", provider, data.Providers()); err != nil {
			return err
		}
		request.Provider = provider[0]
	}
	if len(o.affects) > 0 {
		if request.Input, request.Accept, err = o.readFiles(cmd, data, from, to); err != nil {
			return err
		}
	}
	p, err := data.Plan(request)
	if err != nil {
		return usageError{err}
	}
	for _, place := range p.Accept.Unused() {
		fmt.Fprintf(os.Stderr, "note: %s accepts no finding\n", diag.Printable(place.String()))
	}
	if err := o.print(cmd.Context(), p, known.Formatter); err != nil {
		return err
	}
	return o.judge(p, known)
}

// judge is the error that makes the command fail by --fail-on.
func (o *upgradeOptions) judge(p *plan.Plan, known planning) error {
	if len(o.failOn) > 0 && known.Unsynced {
		return fmt.Errorf("--fail-on cannot pass: %s has sources that are not synced, so what it removes is not fully known; run enpitsu sync", p.Project)
	}
	if met := lists.Where(o.failOn, p.Meets); len(met) > 0 {
		return fmt.Errorf("the plan meets --fail-on %s", strings.Join(met, ","))
	}
	if unread := p.Unread(); len(o.failOn) > 0 && unread != nil {
		return fmt.Errorf("--fail-on cannot pass: %s was not checked (%s), and could hold a manifest; mend it, leave it out with --exclude, or accept it with a reason in %s",
			diag.Printable(unread[0].Place.String()), unread[0].Why, manifest.IgnoreFileName)
	}
	return nil
}

func (o *upgradeOptions) print(ctx context.Context, p *plan.Plan, formatter output.Formatter) (err error) {
	const widest = 110 // longer lines are hard to read
	switch {
	case report.Formats[o.format] != nil:
		return report.Formats[o.format](report.Report{Plan: p, Formatter: formatter, FromTop: pathsFromTop(ctx)}, os.Stdout)
	case o.format == "findings":
		return writeJSON(os.Stdout, planjson.VerdictOf(p, formatter))
	case o.json:
		return writeJSON(os.Stdout, planjson.From(p, formatter))
	case o.markdown:
		_, err = fmt.Print(formatter.Markdown(p, o.all))
	default:
		columns, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 unless it is a terminal
		_, err = fmt.Print(formatter.Text(p, output.Terminal{Width: min(columns, widest), Color: wantsColor(os.Stdout), All: o.all}))
	}
	return err
}

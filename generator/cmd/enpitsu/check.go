package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

func init() { verbs = append(verbs, newCheckCommand) }

func newCheckCommand(a *app) *cobra.Command {
	var asJSON, asGitHub, strict bool
	var base string
	cmd := &cobra.Command{
		Use:   "check [FILE…]",
		Short: "Find wrong PR numbers, garbled names, broken links and other slips",
		Long: `Check the guides against their format, the official changelog and the glossary.
Errors are certainly wrong and fail the check. Warnings fail it only with --strict,
and a guide can silence them one by one. Files or folders narrow the report.`,
		Example: "  enpitsu check content/kubernetes/1.33/storage.yaml\n  enpitsu check --strict --github",
		RunE: func(cmd *cobra.Command, args []string) error {
			wanted, err := wantedFiles(a.root, args)
			if err != nil {
				return err
			}
			result, err := build.Check(cmd.Context(), a.root, base, wanted)
			if err != nil {
				return err
			}
			switch out := cmd.OutOrStdout(); {
			case asJSON:
				err = writeJSON(out, append(diag.List{}, result.Findings...))
			case asGitHub:
				for _, finding := range result.Findings {
					fmt.Fprintln(out, diag.Annotation(finding, relativeTo(".", a.root)))
				}
				for _, remark := range result.NotRun {
					fmt.Fprintln(out, diag.Notice("enpitsu check", remark))
				}
			default:
				result.Findings.Print(out)
			}
			for _, remark := range result.NotRun {
				fmt.Fprintln(os.Stderr, "note: "+diag.Printable(remark))
			}
			errors, warnings := result.Findings.Count(diag.Error), result.Findings.Count(diag.Warning)
			fmt.Fprintf(os.Stderr, "%s, %s\n", plural(errors, "error"), plural(warnings, "warning"))
			if err == nil && (errors > 0 || strict && warnings > 0) {
				return errReported
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the findings as a JSON array")
	cmd.Flags().BoolVar(&asGitHub, "github", false, "print the findings as GitHub Actions annotations")
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	cmd.Flags().StringVar(&base, "base", "", "the `REV` to compare credits and languages with (default: HEAD, if there is one)")
	cmd.MarkFlagsMutuallyExclusive("json", "github")
	return cmd
}

// findFile resolves a FILE argument. As with git -C, a relative path starts at the site;
// failing that, at the working directory.
func findFile(root, name string) (string, error) {
	if _, err := os.Lstat(filepath.Join(root, name)); err == nil && !filepath.IsAbs(name) {
		return filepath.Join(root, name), nil
	}
	if _, err := os.Lstat(name); err != nil {
		return "", fmt.Errorf("there is no file %s", name)
	}
	return name, nil
}

// wantedFiles turns FILE arguments into a test of names from the site's root.
func wantedFiles(root string, args []string) (func(string) bool, error) {
	var names []string
	for _, arg := range args {
		found, err := findFile(root, arg)
		if err != nil {
			return nil, err
		}
		name := relativeTo(root, found)
		if !filepath.IsLocal(name) {
			return nil, usagef("%s is outside the knowledge base; name the folder that holds %s with -C", arg, config.FileName)
		}
		names = append(names, name)
	}
	return func(file string) bool {
		return len(names) == 0 || slices.ContainsFunc(names, func(name string) bool {
			return name == "." || strings.EqualFold(file, name) || strings.HasPrefix(file, name+"/")
		})
	}, nil
}

// relativeTo names target from base, with slashes, however either was reached.
func relativeTo(base, target string) string {
	resolve := func(name string) string {
		name, _ = filepath.Abs(name)
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			name += string(filepath.Separator)
		}
		// A linked file keeps its own name, under which it is reported.
		dir, file := filepath.Split(name)
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			dir = resolved
		}
		return filepath.Join(dir, file)
	}
	name, err := filepath.Rel(resolve(base), resolve(target))
	if err != nil {
		return target
	}
	return filepath.ToSlash(name)
}

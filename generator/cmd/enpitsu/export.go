package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/article"
	"github.com/enpitsu-kb/enpitsu/generator/internal/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/guide"
	"github.com/enpitsu-kb/enpitsu/generator/internal/yamlfile"
)

func init() { verbs = append(verbs, newExportCommand) }

func newExportCommand(a *app) *cobra.Command {
	var lang, flavor, update string
	cmd := &cobra.Command{
		Use:   "export PROJECT RELEASE [SIG]",
		Short: "Write a guide, or a release's overview, as Markdown for Qiita or Zenn",
		Long: `Write a guide, or without a SIG the release's overview, to standard output as
Markdown for Qiita or Zenn. Importing the result gives the same entries and notes.`,
		Example: `  enpitsu export kubernetes 1.33 storage --lang ja --flavor zenn > kubernetes-1-33-storage.md
  enpitsu export kubernetes 1.33 storage --update public/kubernetes-1-33-storage.md`,
		Args: cobra.RangeArgs(2, 3),
		RunE: func(cmd *cobra.Command, args []string) error {
			if flavor = strings.ToLower(flavor); flavor != "" && !slices.Contains(article.Flavors(), flavor) {
				return usagef("unknown --flavor %q; %s", flavor, diag.Suggest(flavor, article.Flavors()))
			}
			if update != "" {
				return a.updateArticle(update, args, lang, article.Flavor(flavor))
			}
			text, err := a.export(args, lang, cmp.Or(article.Flavor(flavor), article.Qiita), false)
			if err == nil {
				_, err = fmt.Fprint(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&lang, "lang", "", "the article's `LANGUAGE` (default: the site's first)")
	cmd.Flags().StringVar(&flavor, "flavor", "", "the platform: `qiita` or zenn (default: that of the file to update, else qiita)")
	cmd.Flags().StringVar(&update, "update", "", "replace the body of a published article's `FILE`, and keep its front matter")
	_ = cmd.RegisterFlagCompletionFunc("flavor", cobra.FixedCompletions(article.Flavors(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) export(args []string, lang string, flavor article.Flavor, updating bool) (string, error) {
	site, findings := build.Load(a.root)
	if site == nil {
		return "", findings.Err()
	}
	at, lang, err := articleTarget(site, args, lang)
	if err != nil {
		return "", err
	}
	// A slip in another guide does not stop the export; one in this guide, or in a note's file, could lose text.
	at.SIG = cmp.Or(at.SIG, guide.ReleaseName)
	if err := build.FindingsAbout(findings, func(file string) bool {
		return file == at.Path() || strings.HasSuffix(file, ".md") && strings.HasPrefix(file, strings.TrimSuffix(at.Path(), at.SIG+".yaml"))
	}).Err(); err != nil {
		return "", err
	}
	if slices.Contains(site.Unsynced, at.Project) {
		unsynced := fmt.Errorf("%s has sources that are not synced, so the article may lack marks and sections; run enpitsu sync", at.Project)
		if updating {
			return "", unsynced
		}
		fmt.Fprintln(os.Stderr, "warning:", unsynced)
	}
	release, target := site.KB.Project(at.Project).Release(at.Version), articleSite(site)
	if release == nil || at.SIG != guide.ReleaseName && release.Guide(at.SIG) == nil {
		return "", fmt.Errorf("there is no guide %s; enpitsu new starts one", at.Path())
	}
	if target.BaseURL == "" {
		fmt.Fprintln(os.Stderr, "note: site.yaml has no base_url, so the article cannot link to the site")
	}
	if lang = cmp.Or(lang, target.Languages[0]); at.SIG == guide.ReleaseName {
		return article.ExportOverview(release, target, lang, flavor), nil
	}
	return article.Export(release.Guide(at.SIG), target, lang, flavor), nil
}

func (a *app) updateArticle(name string, args []string, lang string, flavor article.Flavor) error {
	data, err := readInput(a.root, name, article.MaxBytes)
	if err != nil {
		return err
	}
	published, err := article.ReadPublished(name, data)
	if err != nil {
		return err
	}
	text, err := a.export(args, lang, cmp.Or(flavor, published.Flavor()), true)
	if err != nil {
		return err
	}
	if name, err = findFile(a.root, name); err != nil {
		return err
	}
	folder, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer folder.Close()
	if err = yamlfile.Save(folder, filepath.Base(name), []byte(published.With(text))); err == nil {
		fmt.Printf("%s: updated\n", diag.Printable(name))
	}
	return err
}

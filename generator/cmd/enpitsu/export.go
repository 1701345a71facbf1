package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/article"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

func init() { verbs = append(verbs, newExportCommand) }

func newExportCommand(a *app) *cobra.Command {
	var lang, flavor, update string
	var metrics bool
	cmd := &cobra.Command{
		Use:   "export PROJECT RELEASE [SIG]",
		Short: "Write a guide, or a release's overview or metrics article, as Markdown for Qiita or Zenn",
		Long: `Write a guide, or without a SIG the release's overview, to standard output as
Markdown for Qiita or Zenn. Importing the result gives the same entries and notes.
With --metrics, write what the release did to metrics, whatever the SIG.`,
		Example: `  enpitsu export kubernetes 1.33 storage --lang ja --flavor zenn > kubernetes-1-33-storage.md
  enpitsu export kubernetes 1.33 storage --update articles/kubernetes-1-33-storage.md
  enpitsu export kubernetes 1.31 --metrics`,
		Args: cobra.RangeArgs(2, 3),
		RunE: func(cmd *cobra.Command, args []string) error {
			if flavor = strings.ToLower(flavor); flavor != "" && !slices.Contains(article.Flavors(), flavor) {
				return usagef("unknown --flavor %q; %s", flavor, diag.Suggest(flavor, article.Flavors()))
			}
			if metrics && len(args) > 2 {
				return usagef("--metrics takes no SIG, as the article covers them all")
			}
			site, at, lang, err := a.loadToExport(args, lang, metrics, update != "")
			if err != nil {
				return err
			}
			if update != "" {
				return updateArticle(update, site, at, lang, article.Flavor(flavor))
			}
			exported := exportArticle(site, at, lang, cmp.Or(article.Flavor(flavor), article.Qiita))
			_, err = fmt.Fprint(cmd.OutOrStdout(), exported.Text)
			return err
		},
	}
	cmd.Flags().StringVar(&lang, "lang", "", "the article's `LANGUAGE` (default: that of the file to update, else the site's first)")
	cmd.Flags().StringVar(&flavor, "flavor", "", "the platform: `qiita` or zenn (default: that of the file to update, else qiita)")
	cmd.Flags().StringVar(&update, "update", "", "replace the body of a published article's `FILE`, unless that would lose an edit")
	cmd.Flags().BoolVar(&metrics, "metrics", false, "write the release's metrics article")
	_ = cmd.RegisterFlagCompletionFunc("flavor", cobra.FixedCompletions(article.Flavors(), cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) loadToExport(args []string, typedLang string, metrics, updating bool) (site *build.Site, at content.Location, lang string, err error) {
	site, findings := build.Load(a.root)
	if site == nil {
		return nil, at, "", findings.Err()
	}
	at, lang, err = articleTarget(site, args, typedLang)
	if err != nil {
		return nil, at, "", err
	}
	// A slip in another guide does not stop the export; one in this guide, or in a note's file, could lose text.
	// A metrics article draws on every guide of its release.
	at.SIG = cmp.Or(at.SIG, content.ReleaseName)
	if err := build.FindingsAbout(findings, func(file string) bool {
		return file == at.Path() || (metrics || strings.HasSuffix(file, ".md")) && strings.HasPrefix(file, strings.TrimSuffix(at.Path(), at.SIG+".yaml"))
	}).Err(); err != nil {
		return nil, at, "", err
	}
	if slices.Contains(site.Unsynced, at.Project) {
		unsynced := fmt.Errorf("%s has sources that are not synced, so the article may lack marks and sections; run enpitsu sync", at.Project)
		if updating {
			return nil, at, "", unsynced
		}
		fmt.Fprintln(os.Stderr, "warning:", unsynced)
	}
	if !hasGuide(site, at) {
		return nil, at, "", fmt.Errorf("there is no guide %s; enpitsu new starts one", at.Path())
	}
	if metrics {
		if at.SIG = article.MetricsName; !site.Topics.Of(at.Project).MovesMetrics(site.KB.Project(at.Project).Release(at.Version)) {
			return nil, at, "", fmt.Errorf("no record, fact or entry says that %s %s changed a metric", at.Project, at.Version)
		}
	}
	if articleSite(site).BaseURL == "" {
		fmt.Fprintln(os.Stderr, "note: site.yaml has no base_url, so the article cannot link to the site")
	}
	return site, at, lang, nil
}

// hasGuide is true of any release's overview.
func hasGuide(site *build.Site, at content.Location) bool {
	release := site.KB.Project(at.Project).Release(at.Version)
	return release != nil && (at.SIG == content.ReleaseName || release.Guide(at.SIG) != nil)
}

func exportArticle(site *build.Site, at content.Location, lang string, flavor article.Flavor) article.Exported {
	release, target := site.KB.Project(at.Project).Release(at.Version), articleSite(site)
	switch lang = cmp.Or(lang, target.Languages[0]); at.SIG {
	case content.ReleaseName:
		return article.ExportOverview(release, target, lang, flavor)
	case article.MetricsName:
		return article.ExportMetrics(site.Topics.Of(at.Project).MetricsArticle(release), target, lang, flavor)
	}
	return article.Export(release.Guide(at.SIG), target, lang, flavor)
}

func updateArticle(name string, site *build.Site, at content.Location, lang string, flavor article.Flavor) error {
	data, err := readInput(site.Root, name, article.MaxBytes)
	if err != nil {
		return err
	}
	published, err := article.ReadPublished(name, data, article.Options{
		Site: articleSite(site), Project: site.KB.Project(at.Project), Version: at.Version, SIG: at.SIG, Lang: lang,
	})
	if err != nil {
		return err
	}
	now := exportArticle(site, at, published.Lang, cmp.Or(flavor, published.Flavor()))
	startAfresh := "to give up its text, delete all below the front matter, and run this again with --lang " + published.Lang
	unrelated := "the article of " + at.Path() + "\nif it is, enpitsu import --merge takes its words in first"
	keepEdits := "enpitsu import --merge takes edits in; make the rest in " + at.Path()
	if at.SIG == article.MetricsName {
		unrelated, keepEdits = "this release's metrics article", "make those edits in the release's guides and notes"
	}
	if !published.IsRelated(now) {
		return fmt.Errorf("%s is left as it was: nothing shows that it is %s\n%s", name, unrelated, startAfresh)
	}
	text, lost := published.With(now)
	if lost != nil {
		printRemarks(name, "would lose ", lost)
		return fmt.Errorf("%s is left as it was: an update would lose what is listed above\n%s, or undo them\n%s", name, keepEdits, startAfresh)
	}
	if name, err = findFile(site.Root, name); err != nil {
		return err
	}
	folder, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer folder.Close()
	if err = yamlfile.Save(folder, filepath.Base(name), []byte(text)); err == nil {
		fmt.Printf("%s: updated\n", diag.Printable(name))
	}
	return err
}

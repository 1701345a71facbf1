package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/article"
	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

func init() { verbs = append(verbs, newImportCommand) }

// importRun is one run of import, over one article or many.
type importRun struct {
	site    *build.Site
	options article.Options
	merge   bool
	parsed  *cache.Memory
}

func newImportCommand(a *app) *cobra.Command {
	var who creditFlags
	run := importRun{parsed: new(cache.Memory)}
	cmd := &cobra.Command{
		Use:   "import FILE|FOLDER [PROJECT [RELEASE [SIG]]]",
		Short: "Turn Qiita or Zenn articles into guides",
		Long: `Turn Qiita or Zenn Markdown, or an article's pasted text, into a guide. With a RELEASE
and no SIG, the article is that release's overview. Without a RELEASE, each title says what its
article is about. FILE may be - for standard input. Whatever is left out, or placed by a guess, is reported.`,
		Example: "  enpitsu import article.md kubernetes 1.33 storage --by octo-cat\n  enpitsu import articles/ --merge --by octo-cat",
		Args:    cobra.RangeArgs(1, 4),
		RunE: func(cmd *cobra.Command, args []string) error {
			credit, err := who.credit(cmd, a.root)
			if err != nil {
				return err
			}
			if run.site, err = a.loadToWrite(); err != nil {
				return err
			}
			at, lang, err := articleTarget(run.site, args[1:], run.options.Lang)
			if err != nil {
				return err
			}
			run.options = article.Options{Site: articleSite(run.site), Lang: lang, ByModel: credit.Origin[""] == kb.Model}
			if who.by != nil {
				run.options.By = credit.Writers()
			}
			return run.all(args[0], at)
		},
	}
	who.register(cmd)
	cmd.Flags().Lookup("by").Usage = "the author's `HANDLE` (default: the article's byline, if it has one)"
	cmd.Flags().StringVar(&run.options.Lang, "lang", "", "the article's `LANGUAGE` (default: told from its script)")
	cmd.Flags().BoolVar(&run.merge, "merge", false, "add to a guide that exists: take in the edits of an exported article, and put a person's text in the place of a model's")
	return cmd
}

// all imports a file, or each article in a folder, whatever becomes of the others.
func (run *importRun) all(name string, at content.Location) (failed error) {
	folder, _ := findFile(run.site.Root, name)
	entries, err := os.ReadDir(folder)
	switch {
	case err != nil || name == "-":
		return run.one(name, at)
	case !at.Version.IsZero():
		return usagef("a folder takes no RELEASE, as each article's title gives it")
	}
	entries = lists.Where(entries, func(e fs.DirEntry) bool {
		return slices.Contains([]string{".md", ".markdown", ".txt"}, strings.ToLower(filepath.Ext(e.Name()))) && !strings.EqualFold(e.Name(), "README.md")
	})
	if len(entries) == 0 {
		return fmt.Errorf("%s holds no .md or .txt file", name)
	}
	for _, entry := range entries {
		if err := run.one(filepath.Join(name, entry.Name()), at); err != nil {
			fmt.Fprintf(os.Stderr, "enpitsu: %s was not imported: %s\n", diag.Printable(entry.Name()), diag.Printable(err.Error()))
			failed = errReported
		}
	}
	return failed
}

func (run *importRun) one(name string, at content.Location) error {
	data, err := readInput(run.site.Root, name, article.MaxBytes)
	if err != nil {
		return err
	}
	if at.Version.IsZero() {
		if at = article.Locate(name, data, run.site.KB, run.site.KB.Project(at.Project)); at.Version.IsZero() {
			return errors.New("neither its title nor its name gives a project, release and SIG of this site; name them after FILE")
		}
	}
	options := run.options
	options.Project, options.Version, options.SIG = run.site.KB.Project(at.Project), at.Version, cmp.Or(at.SIG, content.ReleaseName)
	imported, err := article.Import(name, data, options)
	if err != nil {
		return err
	}
	if imported.Overview {
		at.SIG = content.ReleaseName
	}
	var edits content.Edits
	if run.merge && hasGuide(run.site, at) {
		edits = imported.KeepEdits(exportArticle(run.site, at, imported.Lang, imported.Flavor))
	}
	merged, err := edit.SaveImported(run.site.Root, at, run.site.Config.Languages, imported.Guide, edits, run.merge)
	if err != nil {
		return err
	}
	if err := run.saveApprovals(&imported, at); err != nil {
		return err
	}
	if run.merge {
		if err := run.addUnmerged(&imported, at, merged); err != nil {
			return err
		}
	}
	printImported(name, at, imported, merged)
	return nil
}

func (run *importRun) reload() error {
	site, findings := build.LoadFrom(os.DirFS(run.site.Root), run.site.Root, run.parsed)
	if site == nil {
		return findings.Err()
	}
	run.site = site
	return nil
}

// saveApprovals gives the texts that an export has just brought in the approvals that they had.
func (run *importRun) saveApprovals(imported *article.Imported, at content.Location) error {
	if !imported.HasApprovals() {
		return nil
	}
	before := run.site.KB.Project(at.Project).Release(at.Version)
	if err := run.reload(); err != nil {
		return err
	}
	for _, approval := range imported.Approvals(before, run.site.KB.Project(at.Project).Release(at.Version)) {
		if err := content.SaveApproval(run.site.Root, approval); err != nil {
			return err
		}
	}
	return nil
}

// addUnmerged adds to the report whatever keeps export --update from replacing the article.
// It reads the site again for that, which the next article of a folder needs too.
func (run *importRun) addUnmerged(imported *article.Imported, at content.Location, merged *content.Merged) error {
	if err := run.reload(); err != nil || merged == nil || !hasGuide(run.site, at) {
		return err
	}
	for _, left := range merged.LeftOut {
		imported.Remarks = append(imported.Remarks, article.Remark{Line: left.Text.Line, LeftOut: true, Reason: left.Reason, Text: left.Text.Value})
	}
	named := imported.Remarks
	for _, lost := range imported.Unmerged(exportArticle(run.site, at, imported.Lang, imported.Flavor)) {
		if !slices.ContainsFunc(named, func(r article.Remark) bool {
			return r.LeftOut && r.Line == lost.Line && strings.Contains(r.Text, lost.Text)
		}) {
			imported.Remarks = append(imported.Remarks, lost)
		}
	}
	return nil
}

// articleTarget resolves PROJECT RELEASE SIG, or the first few of them, and --lang. What is not given stays empty.
func articleTarget(site *build.Site, args []string, lang string) (content.Location, string, error) {
	if slices.Contains(args, "") {
		return content.Location{}, "", usagef("an argument is empty")
	}
	args = append(slices.Clone(args), "", "", "")
	if args[2] == content.ReleaseName {
		args[2] = ""
	}
	scope, err := scopeFlags{args[0], args[1], args[2]}.scope(site)
	if err != nil {
		return content.Location{}, "", err
	}
	languages, err := siteLanguages(site, []string{lang})
	if len(languages) > 1 {
		err = usagef("--lang takes one language")
	}
	return content.Location(scope), cmp.Or(languages...), err
}

func articleSite(site *build.Site) article.Site {
	s := article.Site{Languages: site.Config.Languages, Strings: site.Strings, Topics: site.Topics}
	if url := strings.TrimSuffix(string(site.Config.BaseURL), "/"); url != "http://localhost" { // the stand-in for none
		s.BaseURL = url + "/"
	}
	return s
}

// readInput reads one byte past the limit at most, which is enough to refuse a larger file.
func readInput(root, name string, limit int64) ([]byte, error) {
	in := os.Stdin
	if name != "-" {
		found, err := findFile(root, name)
		if err != nil {
			return nil, err
		}
		if in, err = os.Open(filepath.Clean(found)); err != nil {
			return nil, err
		}
		defer in.Close()
	}
	return io.ReadAll(io.LimitReader(in, limit+1))
}

func printImported(name string, at content.Location, imported article.Imported, merged *content.Merged) {
	printRemarks(name, "left out ", imported.Remarks)
	changes, notes := imported.Counts()
	if merged == nil {
		fmt.Printf("%s: imported %s and %s\n", at.Path(), plural(changes, "change"), plural(notes, "note"))
	} else {
		edited := ""
		if merged.Edited > 0 {
			edited = "; took in " + plural(merged.Edited, "edit")
		}
		fmt.Printf("%s: added %s and %s; replaced %s of a model's%s\n", at.Path(), plural(merged.Added, "text"), plural(merged.Notes, "note"), plural(merged.Replaced, "text"), edited)
	}
	if len(imported.Guide.By) == 0 {
		fmt.Fprintln(os.Stderr, "the article names no author; give --by HANDLE, or correct by: in the guide")
	}
	fmt.Fprintln(os.Stderr, "next: enpitsu check "+at.Path())
}

// printRemarks puts leftOut before the reason of each remark that is no guess.
func printRemarks(name, leftOut string, remarks []article.Remark) {
	for _, remark := range remarks {
		heading := name
		if remark.Line > 0 {
			heading += fmt.Sprint(":", remark.Line)
		}
		if heading += ": "; remark.LeftOut {
			heading += leftOut
		}
		fmt.Fprintln(os.Stderr, diag.Printable(heading+remark.Reason))
		for line := range strings.SplitSeq(remark.Text, "\n") {
			fmt.Fprintln(os.Stderr, "    | "+diag.Printable(line))
		}
	}
}

package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/edit"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// loadToWrite reads the knowledge base for a verb that edits a guide. A slip in another guide does not stop it.
func (a *app) loadToWrite() (*build.Site, error) {
	site, findings := build.Load(a.root)
	fatal := slices.DeleteFunc(slices.Clone(findings), func(d diag.Diagnostic) bool { return strings.HasPrefix(d.File, content.Dir+"/") })
	if err := fatal.Err(); err != nil {
		return nil, err
	}
	fatal.Print(os.Stderr) // only warnings are left
	if n := findings.Count(diag.Error); n > 0 {
		fmt.Fprintf(os.Stderr, "enpitsu: content/ has %s; enpitsu check lists them\n", plural(n, "error"))
	}
	return site, nil
}

// typedList splits the values of a flag as people type lists.
func typedList(values []string) []string {
	return strings.FieldsFunc(yamlfile.Fold(strings.Join(values, ",")), func(r rune) bool { return strings.ContainsRune(",、 \t\n", r) })
}

// creditFlags are --by and --origin.
type creditFlags struct {
	by     []string
	origin string
}

func (f *creditFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.by, "by", nil, "the writer's `HANDLE` (default: git's github.user, else its user name)")
	cmd.Flags().StringVar(&f.origin, "origin", "", "`human` or model (default: human)")
	_ = cmd.RegisterFlagCompletionFunc("origin", cobra.FixedCompletions([]string{"human", "model"}, cobra.ShellCompDirectiveNoFileComp))
}

func (f *creditFlags) credit(cmd *cobra.Command, root string) (content.Credit, error) {
	var by []content.Handle
	for _, name := range f.by {
		for name := range strings.SplitSeq(yamlfile.Fold(name), ",") {
			var handle content.Handle
			if err := handle.UnmarshalText([]byte(strings.TrimSpace(name))); err != nil {
				return content.Credit{}, usagef("--by: %w such as octo-cat", err)
			}
			by = append(by, handle)
		}
	}
	if by == nil {
		by = []content.Handle{edit.Whoami(cmd.Context(), root)}
	}
	credit := content.Signed(by...)
	switch origin := kb.Origin(strings.ToLower(yamlfile.Fold(f.origin))); origin {
	case "", kb.Human:
	case kb.Model:
		credit.Origin = yamlfile.PerLanguage[kb.Origin]{"": origin}
	default:
		return credit, usagef("--origin is human or model, not %q", f.origin)
	}
	return credit, nil
}

// sayWhoIsCredited shows a credit that was guessed.
func (f *creditFlags) sayWhoIsCredited(credit content.Credit) {
	if f.by == nil {
		fmt.Fprintf(os.Stderr, "credited to %s; to change that, use --by or git config github.user HANDLE\n", credit.Writers()[0])
	}
}

// scopeFlags are --project, --release and --sig.
type scopeFlags struct{ project, release, sig string }

func (f *scopeFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.project, "project", "", "the change's `PROJECT`")
	cmd.Flags().StringVar(&f.release, "release", "", "the change's `RELEASE`")
	cmd.Flags().StringVar(&f.sig, "sig", "", "the guide's `SIG`")
}

func (f scopeFlags) scope(site *build.Site) (scope edit.Scope, err error) {
	if f.project != "" {
		p, err := findProject(site, strings.ToLower(yamlfile.Fold(f.project)))
		if err != nil {
			return scope, err
		}
		scope.Project = p.ID
	}
	if f.release != "" {
		scope.Version, err = content.ParseRelease(f.release)
	}
	if f.sig != "" && err == nil {
		scope.SIG, err = content.ParseSIG(f.sig)
	}
	if err != nil {
		return scope, usageError{err}
	}
	return scope, nil
}

// findRelease resolves the arguments PROJECT RELEASE to one that the site has.
func findRelease(site *build.Site, project, version string) (*kb.Release, error) {
	at, _, err := articleTarget(site, []string{project, version}, "")
	if err != nil {
		return nil, err
	}
	if release := site.KB.Project(at.Project).Release(at.Version); release != nil {
		return release, nil
	}
	return nil, fmt.Errorf("no changelog or guide has %s %s; check the number, or run enpitsu sync", at.Project, at.Version)
}

// siteLanguages resolves the values of --lang.
func siteLanguages(site *build.Site, values []string) ([]string, error) {
	var chosen []string
	for _, value := range typedList(values) {
		i := slices.IndexFunc(site.Config.Languages, func(lang string) bool { return strings.EqualFold(lang, value) })
		if i < 0 {
			return nil, usagef("--lang %q is not among the site's languages: %s", value, strings.Join(site.Config.Languages, ", "))
		}
		chosen = append(chosen, site.Config.Languages[i])
	}
	return chosen, nil
}

// keepDraftIf says where an editor's file is if its text could not be saved, and removes it otherwise.
func keepDraftIf(failed bool, draft string) {
	if failed && draft != "" {
		fmt.Fprintf(os.Stderr, "enpitsu: what you wrote is kept in %s\n", draft)
	} else if draft != "" {
		_ = os.Remove(draft) // only a temporary file
	}
}

const claimUsage = "add yourself to the guide's owners, whom enpitsu status shows"

// claim adds some writers to a guide's owners.
func claim(site *build.Site, at content.Location, credit content.Credit) error {
	return content.Update(site.Root, at, site.Config.Languages, &content.File{Format: yamlfile.CurrentFormat}, func(d *content.Draft) error {
		fmt.Printf("%s: owned by %s\n", at.Path(), strings.Join(d.AddOwners(credit.Writers()), ", "))
		return nil
	})
}

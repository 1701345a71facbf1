package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/term"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/locate"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/spf13/cobra"
)

// app is what every verb shares.
type app struct {
	root    string // the knowledge base, from -C
	builtIn fs.FS  // set outside any knowledge base; root then holds only the cache
}

// readers are the verbs that work outside any knowledge base, on the built-in one.
var readers = []string{"sync", "search", "upgrade", "history"}

// locate finds the knowledge base of a verb that was not given -C.
func (a *app) locate(cmd *cobra.Command) (err error) {
	root, found := locate.Above()
	switch here, _ := os.Getwd(); {
	case cmd.Flags().Changed("directory") || cmd.Name() == "init" || root == here:
	case found:
		a.root = root
	case slices.Contains(readers, cmd.Name()):
		if a.builtIn, a.root, err = locate.BuiltIn(); err != nil {
			return fmt.Errorf("there is no site.yaml here, and the built-in knowledge base has no place for its cache: %w", err)
		}
		fmt.Fprintf(os.Stderr, "note: there is no knowledge base here, so the built-in one for Kubernetes is used, with its cache in %s\n", diag.Printable(a.root))
	}
	return nil
}

// files holds the knowledge base's site.yaml, content/ and themes/.
func (a *app) files() fs.FS {
	if a.builtIn != nil {
		return a.builtIn
	}
	return os.DirFS(a.root)
}

// load reads the knowledge base and prints its warnings. Its errors are the result.
func (a *app) load() (*build.Site, error) { return a.loadAndWarn(os.Stderr) }

func (a *app) loadAndWarn(w io.Writer) (*build.Site, error) {
	site, findings := build.LoadFrom(a.files(), a.root, nil)
	if err := findings.Err(); err != nil {
		return nil, err
	}
	findings.Print(w)
	return site, nil
}

// openCache is load for a verb that stores its results, and calls the returned function only if it has none.
// The warnings are stored too, so that every run prints them.
func (a *app) openCache() (cache.Disk, func() (*build.Site, error), error) {
	var printed strings.Builder
	stored := cache.Open(a.files(), a.root)
	load := sync.OnceValues(func() (*build.Site, error) { return a.loadAndWarn(&printed) })
	warnings, err := cache.Value(stored, "warnings", "", func() (string, error) {
		_, err := load()
		return printed.String(), err
	})
	for line := range strings.Lines(warnings) {
		fmt.Fprintln(os.Stderr, diag.Printable(strings.TrimSuffix(line, "\n")))
	}
	return stored, load, err
}

// findProject resolves a PROJECT argument.
func findProject(site *build.Site, id string) (*kb.Project, error) {
	if p := site.KB.Project(id); p != nil {
		return p, nil
	}
	return nil, usagef("site.yaml lists no project %q; %s", id, diag.Suggest(id, site.Config.ProjectIDs()))
}

// outputLanguage resolves --lang. Without it, that is the language of the official text, if the site has it.
func outputLanguage(site *build.Site, project *kb.Project, typed string) (string, error) {
	languages := site.KB.Languages
	lang := []string{cmp.Or(typed, languages[max(0, slices.Index(languages, project.Language))])}
	err := settleChoices("lang", lang, languages)
	return lang[0], err
}

// errReported fails a verb that has already said why.
var errReported = errors.New("reported")

// usageError is a mistake in the command line. It prints the usage and exits with 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func wantsColor(f *os.File) bool {
	return isTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

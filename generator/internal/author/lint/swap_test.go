package lint_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/lint"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/testsite"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
)

// checkAltered checks the site's guides after alter has changed each entry that has a text and
// an official entry. It returns the findings about PR numbers by file and line.
func checkAltered(site *build.Site, onlyLang string, alter func(*kb.Entry, *kb.Change)) map[string]diag.Diagnostic {
	fsys := os.DirFS(site.Root)
	written, _ := content.ReadAll(fsys, site.Config.ProjectIDs(), site.Config.Languages, nil)
	for _, g := range written.Guides {
		release := site.KB.Project(g.Project).Release(g.Version)
		for _, e := range g.Entries {
			if c := release.Change(e.Key()); c != nil && c.Official != nil && e.PR != 0 && e.Text[onlyLang].Markdown != "" {
				// Only the words are left to go by, as in an article.
				e.Text, e.Notes, e.Author, e.Gates, e.Metrics, e.Also = kb.Prose{onlyLang: e.Text[onlyLang]}, nil, "", nil, nil, nil
				alter(e, c)
			}
		}
	}
	base := kb.Join(site.Config.Languages, site.Config.ProjectInfos(), site.Upstream, written)
	byPlace := map[string]diag.Diagnostic{}
	for _, d := range lint.Run(lint.Input{FS: fsys, KB: base, Topics: topic.New(base), Glossary: site.Glossary, Resolves: site.View("").Resolves}).Findings {
		if strings.HasPrefix(d.Rule, "pr-") {
			byPlace[fmt.Sprint(d.File, ":", d.Line)] = d
		}
	}
	return byPlace
}

// TestSwappedNumbersAreFound gives the entries of the site's own guides the number of another
// change of the same release, by preference of the same SIG. With -v it prints the figures in docs/check.md.
func TestSwappedNumbersAreFound(t *testing.T) {
	site := testsite.Synced(t)
	for _, lang := range site.Config.Languages {
		entries := 0
		falseAlarms := checkAltered(site, lang, func(*kb.Entry, *kb.Change) { entries++ })
		for _, d := range falseAlarms {
			t.Log(d)
		}

		random := rand.New(rand.NewPCG(1, 2))
		right, taken := map[string]int{}, map[string]bool{}
		findings := checkAltered(site, lang, func(e *kb.Entry, c *kb.Change) {
			// A number that another entry has would be found as a duplicate, which is the easy case.
			unusable := func(other *kb.Change) bool {
				return other == c || other.Official == nil || other.PR == 0 || taken[fmt.Sprint(e.Guide.File, other.PR)]
			}
			others := slices.DeleteFunc(c.Release.ChangesOf(e.Guide.SIG), unusable)
			if len(others) == 0 {
				others = slices.DeleteFunc(slices.Clone(c.Release.Changes), unusable)
			}
			if len(others) == 0 { // as in a patch of one change
				return
			}
			right[fmt.Sprint(e.Guide.File, ":", e.Lines["pr"])] = e.PR
			e.PR = others[random.IntN(len(others))].PR
			taken[fmt.Sprint(e.Guide.File, e.PR)] = true
		})
		flagged, suggested := 0, 0
		for place, pr := range right {
			if d, ok := findings[place]; ok {
				flagged++
				if strings.Contains(d.Suggestion, fmt.Sprint("#", pr, " ")) {
					suggested++
				}
			}
		}
		t.Logf("%s: %d entries, %d false alarms; %d swapped: %d flagged, %d of them with the right PR suggested",
			lang, entries, len(falseAlarms), len(right), flagged, suggested)
		if entries == 0 || len(falseAlarms)*100 > entries*2 || flagged*100 < entries*85 || suggested*100 < flagged*85 {
			t.Errorf("%s: want false alarms on at most 2%% of the entries, 85%% of the swaps flagged, and the right PR for 85%% of those", lang)
		}
	}
}

package article

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/lint"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/testsite"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

var realArticles = []struct {
	file, project, release string
	changes, notes         int
}{
	{"kubernetes-1.19-api-machinery.txt", "kubernetes", "1.19", 76, 8},
	{"kubernetes-1.23-cluster-lifecycle.txt", "kubernetes", "1.23", 15, 8},
	{"cluster-api-0.3.15.txt", "cluster-api", "0.3.15", 16, 12},
	{"kubernetes-1.31-instrumentation.txt", "kubernetes", "1.31", 12, 0},
	{"kubernetes-1.33-storage.txt", "kubernetes", "1.33", 20, 6},
}

func TestRealData(t *testing.T) {
	site := testsite.Synced(t)
	about := func(project string, version kb.Version) Options {
		return Options{Site: options.Site, Project: site.KB.Project(project), Version: version}
	}
	files, guides := fstest.MapFS{}, map[string]*content.File{}
	for _, a := range realArticles {
		data, err := os.ReadFile(testenv.Shared(t, "articles", a.file))
		if err != nil {
			t.Fatal(err)
		}
		version, _ := kb.ParseVersion(a.release)
		synced, unsynced := about(a.project, version), about(a.project, version)
		unsynced.Project = &kb.Project{ProjectInfo: synced.Project.ProjectInfo}
		for _, options := range []Options{unsynced, synced} {
			imported, yaml := mustImport(t, string(data), options)
			if changes, notes := imported.Counts(); changes != a.changes || notes != a.notes {
				t.Errorf("%s: %d changes and %d notes, want %d and %d", a.file, changes, notes, a.changes, a.notes)
			}
			if lost := lostSentences(string(data), imported, yaml); lost != nil {
				t.Errorf("%s: neither kept nor reported: %q", a.file, lost)
			}
			sig := strings.TrimSuffix(strings.TrimPrefix(a.file, a.project+"-"+a.release), ".txt")
			at := content.Location{Project: a.project, Version: version, SIG: strings.TrimPrefix(sig, "-")}
			if at.SIG == "" {
				at.SIG = kb.General
			}
			files[at.Path()], guides[a.release] = &fstest.MapFile{Data: []byte(yaml)}, imported.Guide
		}
	}
	written, findings := content.ReadAll(files, site.Config.ProjectIDs(), languages, nil)
	if len(findings) > 0 {
		t.Fatal(findings)
	}
	base := kb.Join(languages, site.Config.ProjectInfos(), site.Upstream, written)

	t.Run("facts", func(t *testing.T) { testRealFacts(t, guides) })
	t.Run("check", func(t *testing.T) { testRealSlips(t, site, files, base) })
	t.Run("homes", func(t *testing.T) { testHomesWithoutGuides(t, site, written.Guides) })
	t.Run("round trip", func(t *testing.T) {
		all := written.Guides
		for _, project := range site.KB.Projects {
			for _, release := range project.Releases {
				all = append(all, release.Guides...)
			}
		}
		for _, g := range all {
			requireRoundTrip(t, g, about(g.Project, g.Version), "ja", Qiita)
			requireRoundTrip(t, g, about(g.Project, g.Version), "en", Zenn)
		}
	})
}

func testRealFacts(t *testing.T, guides map[string]*content.File) {
	change := func(release string, pr content.PR) content.Change {
		found := slices.DeleteFunc(slices.Clone(guides[release].Changes), func(c content.Change) bool { return c.PR != pr })
		if len(found) != 1 {
			t.Fatalf("%s has #%d %d times", release, pr, len(found))
		}
		return found[0]
	}
	for _, fact := range [][2]any{
		{change("1.33", 128184).Kinds, "[deprecation feature]"},
		{strings.Contains(change("1.33", 128184).Notes[0].Text["ja"].Value, "```yaml\napiVersion:"), true},
		{*change("1.33", 129370).Urgent, true},
		{len(guides["1.33"].SectionNotes["documentation"]), 1},
		{len(guides["1.33"].Notes), 1},
		{guides["1.33"].Writers(), "[everpeace]"},
		{len(change("1.19", 91637).Notes), 1},
		{change("1.23", 105992).Author, "hwdef"},
		{change("0.3.15", 4268).Also, "[4265 4252]"},
		{len(change("0.3.15", 4293).Notes), 3},
		{len(change("0.3.15", 4387).Text), 2},
		{guides["1.31"].GroupBy, kb.ByComponent},
		{change("1.31", 125377).Author, "wojtek-t"},
		{change("1.31", 125377).Component.Value, "kube-apiserver"},
		{change("1.31", 125929).Metrics, "[{scheduler_event_handling_duration_seconds histogram [event]  }]"},
	} {
		if fmt.Sprint(fact[0]) != fmt.Sprint(fact[1]) {
			t.Errorf("got %v, want %v", fact[0], fact[1])
		}
	}
}

func testRealSlips(t *testing.T, site *build.Site, files fstest.MapFS, base *kb.Base) {
	findings := lint.Run(lint.Input{FS: files, KB: base, Topics: topic.New(base), Glossary: site.Glossary, Resolves: site.View("").Resolves}).Findings
	findings = slices.DeleteFunc(findings, func(d diag.Diagnostic) bool { return !strings.HasPrefix(d.Rule, "pr-") && d.Rule != "identifier" })
	for _, slip := range [][2]string{
		{"#929441 ", "#92941 "}, {"#90679 ", "#90697 "}, {"#92644 ", "#89341 "}, {"#91925 ", "#89147 "}, {"#91818 ", "#90172 "}, {"#92546 ", "#91630 "},
		{"no PR number", "#92667 "}, {"no PR number", "#92842 "}, {"--warhnings-as-erros", "--warnings-as-errors"},
	} {
		i := slices.IndexFunc(findings, func(d diag.Diagnostic) bool {
			return strings.Contains(d.Message, slip[0]) && strings.Contains(d.Suggestion, slip[1])
		})
		if i < 0 {
			t.Fatalf("no finding about %q suggests %q", slip[0], slip[1])
		}
		findings = slices.Delete(findings, i, i+1)
	}
	if t.Logf("other findings about numbers and names:\n%v", findings); len(findings) > 5 {
		t.Errorf("%d other findings, want at most 5", len(findings))
	}
}

// testHomesWithoutGuides sets the rule for a change's home beside what each article's authors chose for their SIG.
func testHomesWithoutGuides(t *testing.T, site *build.Site, articles []*kb.Guide) {
	project := kb.Join(languages, site.Config.ProjectInfos(), site.Upstream, kb.Content{Topics: map[string]*kb.TopicList{"kubernetes": site.KB.Project("kubernetes").Topics}}).Project("kubernetes")
	var both, ruled, labelled, chosenLabelled int
	for _, g := range lists.Where(articles, func(g *kb.Guide) bool { return g.Project == project.ID }) {
		r := project.Release(g.Version)
		isChosen := func(c *kb.Change) bool {
			return slices.ContainsFunc(g.Entries, func(e *kb.Entry) bool { return e.PR == c.PR && c.PR != 0 })
		}
		own, all := r.OwnChanges(g.SIG), r.ChangesOf(g.SIG)
		t.Logf("%s %s: the article has %d of the release's changes, the rule %d, both %d; %d carry the label, %d of them in the article",
			g.Version, g.SIG, len(lists.Where(r.Changes, isChosen)), len(own), len(lists.Where(own, isChosen)), len(all), len(lists.Where(all, isChosen)))
		both, ruled, labelled, chosenLabelled = both+len(lists.Where(own, isChosen)), ruled+len(own), labelled+len(all), chosenLabelled+len(lists.Where(all, isChosen))
	}
	if ruled == 0 || both*labelled <= chosenLabelled*ruled {
		t.Errorf("the articles have %d of the rule's %d, which is no better than %d of the labels' %d", both, ruled, chosenLabelled, labelled)
	}
}

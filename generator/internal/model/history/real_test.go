package history_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/build"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/testsite"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/topicpage"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/assess"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

type realSite struct {
	*build.Site
	catalog *topic.Catalog
}

func TestRealData(t *testing.T) {
	site := testsite.Synced(t)
	r := realSite{site, site.Topics.Of("kubernetes")}
	t.Run("every removal and GA of the gate pages stands unless a better source overrules it", r.testGatePages)
	t.Run("the traps of the records are avoided", r.testTraps)
	t.Run("a topic's page and a plan cannot disagree", r.testPagesAndPlans)
}

func (r realSite) testGatePages(t *testing.T) {
	kept, overruled := 0, 0
	for _, page := range r.catalog.Project.Gates {
		timeline := r.catalog.History.Find(names.Gate, page.Name)[0]
		for _, said := range page.Steps {
			step := timeline.At(said.Version)
			switch {
			case said.Stage != kb.Removed && said.Stage != kb.GA:
			case step != nil && step.Stage == said.Stage && timeline.Began(step).Release == said.Version:
				kept++
			case slices.ContainsFunc(timeline.Steps, func(s *history.Step) bool { // it dates the same stage, or speaks for that release
				return s.Source.Trust > history.Documentation && (s.Stage == said.Stage || s == step || s.Has(history.Added))
			}):
				overruled++
			default:
				t.Errorf("%s is %s in %s by its page, and %+v in the history", page.Name, said.Stage, said.Version, step)
			}
		}
	}
	if t.Logf("%d kept, %d overruled", kept, overruled); kept < 4*overruled || kept == 0 {
		t.Error("the pages are hardly used")
	}
}

func (r realSite) testTraps(t *testing.T) {
	for subject, want := range map[history.Subject]string{
		{Type: names.Gate, Name: "EphemeralContainers"}:                         "1.27",
		{Type: names.Gate, Name: "LocalStorageCapacityIsolation"}:               "1.27",
		{Type: names.Gate, Name: "ElasticIndexedJob"}:                           "1.34",
		{Type: names.Gate, Name: "CPUCFSQuotaPeriod"}:                           "",
		{Type: names.Gate, Name: "WatchListClient"}:                             "",
		{Type: names.API, Name: "apps/v1beta1 Deployment"}:                      "1.16",
		{Type: names.API, Name: "policy/v1beta1 Eviction"}:                      "",
		{Type: names.Field, Name: "ServiceSpec.topologyKeys"}:                   "1.22",
		{Type: names.Flag, Name: "--cloud-provider", Program: "kube-apiserver"}: "1.33",
		{Type: names.Flag, Name: "--cloud-provider", Program: "kubelet"}:        "",
	} {
		found := lists.Where(r.catalog.History.Find(subject.Type, subject.Name), func(t *history.Timeline) bool { return t.Program == subject.Program })
		removed := ""
		if removal := found[0].When(history.Removed); removal != nil {
			removed = removal.Release.String()
		}
		expect(t, subject.Name+" is removed in", removed, want)
	}
}

// usage is a file that uses a subject, or "" for one that files cannot be matched against.
func usage(t *history.Timeline) string {
	switch version, kind := t.API(); {
	case t.Type == names.API && kind != "":
		return "apiVersion: " + version + "\nkind: " + kind
	case t.Type == names.Gate:
		return "--feature-gates=" + t.Name + "=true"
	case t.Type == names.Metric:
		return "expr: " + t.Name
	case t.Type == names.Flag && t.Project.Topics.Component(t.Program).Name != "":
		return t.Program + " " + t.Name
	}
	return ""
}

// testPagesAndPlans reads the words of every page, and puts a use of every subject through the plan of every release.
func (r realSite) testPagesAndPlans(t *testing.T) {
	answers := map[string][]topicpage.AnswerLine{}
	for data := range r.View("").Batches(t.Context(), true) {
		for _, page := range data.Pages {
			if about, ok := page.Data.(topicpage.TopicPage); ok && page.Lang == "en" && about.Answer != nil {
				answers[page.Path] = about.Answer.Lines
			}
		}
	}
	used := lists.Where(r.catalog.History.Timelines, func(t *history.Timeline) bool { return usage(t) != "" && r.catalog.Of(t) != nil })
	removedByPlan := r.removalsInPlans(t, used)
	compared := 0
	for i, timeline := range used {
		subject := timeline.Program
		if timeline.Type == names.API {
			subject, _ = timeline.API()
		}
		for _, line := range answers[r.catalog.Of(timeline).Path()] {
			byPage, gone := strings.CutPrefix(line.Text, "Removed in ")
			byPage, _, _ = strings.Cut(byPage+" ", ". ")
			if line.Subject != subject || gone && version(byPage).Compare(r.catalog.Project.Releases[0].Version) <= 0 {
				continue
			}
			if !gone {
				byPage = ""
			}
			if compared++; byPage != removedByPlan[i] {
				t.Errorf("%s %s: the page says %q, and plans remove it in %q", timeline.Program, timeline.Name, line.Text, removedByPlan[i])
			}
		}
	}
	if compared < len(used)/2 {
		t.Errorf("only %d of %d subjects were compared", compared, len(used))
	}
}

// removalsInPlans returns, for each timeline, the last release whose plan finds its use removed.
func (r realSite) removalsInPlans(t *testing.T, timelines []*history.Timeline) map[int]string {
	dir := t.TempDir()
	for i, timeline := range timelines {
		if err := os.WriteFile(filepath.Join(dir, strconv.Itoa(i)), []byte(usage(timeline)+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	planner := assess.New(r.catalog, r.KB.Languages).PlanData("en")
	input, err := planner.Rules.Read(t.Context(), manifest.Request{Paths: []string{dir}})
	if err != nil {
		t.Fatal(err)
	}
	removed := map[int]string{}
	for v := r.catalog.Project.Releases[0].Version; v != r.catalog.Project.Latest(); v = v.Next() {
		p, err := planner.Plan(plan.Request{From: v, To: v.Next(), Input: input})
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range p.Findings {
			if i, _ := strconv.Atoi(filepath.Base(f.Use.Place.File)); f.Effect == history.Removed && f.Release == v.Next() {
				removed[i] = f.Release.String()
			}
		}
	}
	return removed
}

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

// verdicts gives each file of testdata/cases/affects its range, and each blocker and warning as line:severity@release.
var verdicts = map[string]string{
	"dockershim.env":           "1.23 1.24 1:blocker@1.24 1:blocker@1.24",
	"silent-gates.yaml":        "1.26 1.27 3:blocker@1.27 4:blocker@1.27",
	"klog.yaml":                "1.25 1.26 9:blocker@1.24 8:blocker@1.26 7:blocker@1.26",
	"already-removed.yaml":     "1.29 1.33 1:blocker@1.22",
	"alpha.yaml":               "1.30 1.31 1:blocker@1.31",
	"admission.yaml":           "1.24 1.25 5:blocker@1.25",
	"volumes.yaml":             "1.25 1.33 14:blocker@1.26 8:blocker@1.31 6:blocker@1.33 10:blocker@1.26",
	"settings.yaml":            "1.29 1.36 5:blocker@1.30 3:warning@1.35 9:warning@1.35 14:warning@1.36 15:warning@1.35",
	"annotations.yaml":         "1.26 1.27 6:warning@1.27 5:warning@1.27",
	"kubeadm.yaml.j2":          "1.32 1.33 6:blocker@1.33 1:warning@1.31",
	"comment.env.j2":           "1.26 1.27 3:blocker@1.27",
	"raw-list.json":            "1.24 1.25 1:blocker@1.25",
	"escaped.json":             "1.24 1.25 1:blocker@1.25",
	"utf16.yaml":               "1.24 1.25 1:blocker@1.25",
	"helm-secret.yaml":         "1.24 1.25 9:blocker@1.25",
	"requested.prom":           "1.31 1.32 1:blocker@1.32",
	"seven.yaml":               "1.24 1.25 1:blocker@1.25 5:blocker@1.25 9:blocker@1.25 13:blocker@1.25 17:blocker@1.25 21:blocker@1.25 25:blocker@1.25",
	"runtime-endpoint.service": "1.33 1.34 2:warning@1.29",
	"no-program.env":           "1.32 1.33 1:warning@1.33",
	"fieldref.yaml":            "1.32 1.33",
}

func TestEachCaseGetsItsVerdictInTheCommandAndTheBrowser(t *testing.T) {
	t.Parallel()
	s := fullSite(t)
	url, tab := testenv.Serve(t, s.path("public"), subPath), browser.Start(t)
	browser.FailOnErrors(t, tab)
	cases := site{t: t, dir: filepath.Join(testenv.Root(t), "e2e", "testdata", "cases", "affects")}
	files := cases.files(".")
	if len(files) != len(verdicts) {
		t.Fatalf("%d files for %d verdicts", len(files), len(verdicts))
	}
	for name, text := range files {
		want := strings.Fields(verdicts[name])
		args := []string{"-C", s.dir, "upgrade", "kubernetes", want[0], want[1], "--affects", name}
		var plan struct {
			Findings []struct {
				Severity, Release string
				Line              int
			}
		}
		must(t, json.Unmarshal([]byte(cases.run(append(args, "--json")...)), &plan))
		got := want[0] + " " + want[1]
		for _, f := range plan.Findings {
			got += fmt.Sprintf(" %d:%s@%s", f.Line, f.Severity, f.Release)
		}
		if got != verdicts[name] {
			t.Errorf("%s: got %s, want %s", name, got, verdicts[name])
		}
		openPlan(t, tab, url+"en/kubernetes/upgrade/?from="+want[0]+"&to="+want[1])
		dropFiles(t, tab, map[string]string{name: text})
		sameLines(t, name, exported(t, tab, url, s.baseURL()), cases.run(append(args, "--markdown")...))
	}
}

func TestSARIFIsValid(t *testing.T) {
	t.Parallel()
	s := plannerSite(t)
	for file, results := range map[string]int{"accepted.sh": 2, "ordinary.yaml": 0} {
		log, err := sarif.FromString(s.run("upgrade", "gear", "1.1", "1.3", "--affects", file, "--format", "sarif"))
		must(t, err)
		must(t, log.Validate())
		if log.Version != "2.1.0" || log.Runs[0].Results == nil || len(log.Runs[0].Results) != results {
			t.Errorf("%s: version %s with results %v", file, log.Version, log.Runs[0].Results)
		}
	}
}

func TestThePlannerLosesNoFileWithoutAWord(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, plannerSite(t).path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	const said, blockers = `document.querySelector(".affects-files").textContent`, `document.querySelectorAll(".finding-blocker").length`
	openPlan(t, tab, url+"en/gear/upgrade/?from=1.1&to=1.3")
	dropFiles(t, tab, map[string]string{"deploy.yaml": "kubelet --spin-fast"})
	dropFiles(t, tab, map[string]string{"deploy.yaml": "kubelet"})
	contains(t, browser.Eval[string](t, tab, said), "this one is deploy.yaml (2)")
	expect(t, tab, blockers, 1)

	dropFiles(t, tab, map[string]string{"app/a.sh": "kubelet --spin-fast", "app/b.sh": "kubelet"})
	expect(t, tab, blockers, 2)
	dropFiles(t, tab, map[string]string{"app/b.sh": "kubelet"})
	expect(t, tab, blockers, 1)
	dropFiles(t, tab, map[string]string{"docs/README.md": "Nothing."})
	contains(t, browser.Eval[string](t, tab, said), "nothing to check")

	browser.Do(t, tab, click("[data-action=remove]"))
	browser.WaitFor(t, tab, blockers+" == 0")
	browser.Do(t, tab, click("[data-switch-language]"))
	browser.WaitFor(t, tab, `document.documentElement.lang == "ja" && document.querySelector(".affects-files.alert")`)
}

func TestAPlanKeepsItsPlaceAndSaysWhatFailedToLoad(t *testing.T) {
	t.Parallel()
	s := plannerSite(t)
	url, tab := testenv.Serve(t, s.path("public"), "/kb/"), browser.Start(t)
	browser.Do(t, tab, chromedp.EmulateViewport(400, 500))
	openPlan(t, tab, url+"en/gear/upgrade/")
	contains(t, copied(t, tab, "copy_link"), "?from=1.2&to=1.3")
	browser.Eval[bool](t, tab, `scrollTo({top: 1200, behavior: "instant"}); true`)
	browser.Do(t, tab, chromedp.Reload())
	browser.WaitFor(t, tab, `document.querySelector("[data-state=ready]") && Math.abs(scrollY - 1200) < 2`)

	for _, file := range []string{"1.2.html", "1.3.json"} {
		name, away := s.path("public/ja/gear/upgrade/"+file), s.path("away")
		must(t, os.Rename(name, away))
		openPlan(t, tab, url+"ja/gear/upgrade/?from=1.1&to="+strings.TrimSuffix(file, filepath.Ext(file)))
		must(t, os.Rename(away, name))
		browser.Do(t, tab, click("[data-state=failed] [data-action=retry]"))
		browser.WaitFor(t, tab, `document.querySelector("[data-state=ready]") && !document.querySelector("[data-action=retry]")`)
	}
}

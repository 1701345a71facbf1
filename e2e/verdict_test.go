package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestEachCaseGetsItsVerdictInTheCommandAndTheBrowser(t *testing.T) {
	t.Parallel()
	s := fullSite(t)
	url, tab := testenv.Serve(t, s.path("public"), subPath), browser.Start(t)
	browser.FailOnErrors(t, tab)
	testdata := site{t: t, dir: filepath.Join(testenv.Root(t), "e2e", "testdata")}
	cases := site{t: t, dir: testdata.path("cases")}
	files := cases.files(".")
	for line := range strings.Lines(testdata.read("verdicts.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		want := strings.Fields(line)
		name, project, from, to := want[0], want[1], want[2], want[3]
		args := []string{"-C", s.dir, "upgrade", project, from, to, "--affects", name}
		if got := verdictIn(t, cases.run(append(args, "--format", "findings")...)); !slices.Equal(got, want[4:]) {
			t.Errorf("%s: got %s, want %s", name, got, want[4:])
		}
		openPlan(t, tab, url+"en/"+project+"/upgrade/?from="+from+"&to="+to)
		dropFiles(t, tab, map[string]string{name: files[name]})
		sameLines(t, name, exported(t, tab, url, s.baseURL()), cases.run(append(args, "--markdown")...))
		delete(files, name)
	}
	for name := range files {
		t.Errorf("%s has no verdict", name)
	}
}

// verdictIn puts the output of --format findings as verdicts.txt does.
func verdictIn(t *testing.T, output string) (words []string) {
	t.Helper()
	var verdict struct {
		Findings []struct {
			Severity, Release string
			Line              int
		}
		Unchecked []struct{ Why string }
	}
	must(t, json.Unmarshal([]byte(output), &verdict))
	for _, f := range verdict.Findings {
		if f.Severity != "info" {
			words = append(words, fmt.Sprintf("%d:%s@%s", f.Line, f.Severity, f.Release))
		}
	}
	for _, u := range verdict.Unchecked {
		words = append(words, u.Why)
	}
	return words
}

func TestAManagedClustersPlanFitsTenPhoneScreens(t *testing.T) {
	t.Parallel()
	const width, height = 390, 844
	s := fullSite(t)
	url, tab := testenv.Serve(t, s.path("public"), subPath), browser.Start(t)
	browser.Do(t, tab, chromedp.EmulateViewport(width, height))
	for _, lang := range []string{"ja", "en"} {
		openPlan(t, tab, url+lang+"/kubernetes/upgrade/?from=v1.33.2-eks-1&to=1.36&managed=1")
		if screens := browser.Eval[float64](t, tab, "document.documentElement.scrollHeight") / height; screens > 10 {
			t.Errorf("%s: the plan takes %.1f screens", lang, screens)
		}
		contains(t, browser.Eval[string](t, tab, `document.querySelector(".plan-outlook").textContent`), "EKS")
		sameLines(t, lang, exported(t, tab, url, s.baseURL()), s.run("upgrade", "kubernetes", "v1.33.2-eks-1", "1.36", "--managed", "--markdown", "--lang", lang))
	}
}

func TestThePageHonoursAnIgnoreFileAndKeepsTicks(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, plannerSite(t).path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	files := map[string]string{
		"app/a.sh": "kubelet --spin-fast", "app/b.sh": "kubelet --feature-gates=OldTeeth=true",
		"app/.enpitsu-ignore.yaml": "ignore: [{name: --spin-fast, file: a.sh, reason: It goes next week.}]",
	}
	openPlan(t, tab, url+"en/gear/upgrade/?from=1.1&to=1.3")
	dropFiles(t, tab, files)
	contains(t, browser.Eval[string](t, tab, `document.querySelector(".affects .affects-verdict").innerText`), "1 blocker and")
	contains(t, browser.Eval[string](t, tab, `document.getElementById("accepted").textContent`), "It goes next week.")
	browser.Do(t, tab, click("#blockers [data-tick]"))

	files["app/b.sh"] = "\n" + files["app/b.sh"]
	openPlan(t, tab, url+"ja/gear/upgrade/?from=1.1&to=1.3")
	dropFiles(t, tab, files)
	expect(t, tab, `document.querySelector("#blockers [data-tick]").checked`, true)

	// The files that were given are judged again for another range.
	browser.Eval[bool](t, tab, `{ const to = document.querySelector("[name=to]"); to.value = "1.2"; to.dispatchEvent(new Event("change", {bubbles: true})) }`)
	browser.WaitFor(t, tab, `document.getElementById("accepted") && !document.getElementById("blockers")`)
}

func TestSARIFIsValid(t *testing.T) {
	t.Parallel()
	s := plannerSite(t)
	for file, results := range map[string]int{"accepted.sh": 1, "ordinary.yaml": 0} {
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
	const said, blockers = `document.querySelector(".affects-files").textContent`, `document.querySelectorAll(".finding-blocker .places li").length`
	openPlan(t, tab, url+"en/gear/upgrade/?from=1.1&to=1.3")
	dropFiles(t, tab, map[string]string{"deploy.yaml": "kubelet --spin-fast"})
	dropFiles(t, tab, map[string]string{"deploy.yaml": "kubelet"})
	contains(t, browser.Eval[string](t, tab, said), "this one is deploy.yaml (2)")
	expect(t, tab, blockers, 1)

	dropFiles(t, tab, map[string]string{"app/a.sh": "kubelet --spin-fast", "app/b.sh": "kubelet"})
	expect(t, tab, blockers, 2)
	dropFiles(t, tab, map[string]string{"app/b.sh": "kubelet"})
	contains(t, browser.Eval[string](t, tab, said), "this one is app (2)/")
	expect(t, tab, blockers, 2)
	dropFiles(t, tab, map[string]string{"docs/README.md": "Nothing."})
	contains(t, browser.Eval[string](t, tab, said), "nothing to check")

	browser.Do(t, tab, click("[data-action=remove]"))
	browser.WaitFor(t, tab, blockers+" == 1")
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
	browser.Eval[bool](t, tab, `scrollTo({top: 600, behavior: "instant"}); true`)
	browser.Do(t, tab, chromedp.Reload())
	browser.WaitFor(t, tab, `document.querySelector("[data-state=ready]") && Math.abs(scrollY - 600) < 2`)

	for _, file := range []string{"1.2.html", "1.3.json"} {
		name, away := s.path("public/ja/gear/upgrade/"+file), s.path("away")
		must(t, os.Rename(name, away))
		openPlan(t, tab, url+"ja/gear/upgrade/?from=1.1&to="+strings.TrimSuffix(file, filepath.Ext(file)))
		must(t, os.Rename(away, name))
		browser.Do(t, tab, click("[data-state=failed] [data-action=retry]"))
		browser.WaitFor(t, tab, `document.querySelector("[data-state=ready]") && !document.querySelector("[data-action=retry]")`)
	}
}

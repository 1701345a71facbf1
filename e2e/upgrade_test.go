package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func plannerSite(t *testing.T) site { return scriptSite(t, "upgrade") }

func openPlan(t *testing.T, tab context.Context, url string) {
	t.Helper()
	browser.Do(t, tab, chromedp.Navigate(url))
	browser.WaitFor(t, tab, `document.querySelector("[data-state=ready], [data-state=failed]")`)
}

// openRow unfolds the row of a plan's section that holds a change or a piece of prose.
func openRow(t *testing.T, tab context.Context, section, held string) {
	t.Helper()
	browser.Do(t, tab, click(section+" .plan-row:has("+held+") > summary"))
}

// dropFiles drops files on the page, and waits for the plan to be drawn again.
func dropFiles(t *testing.T, tab context.Context, files map[string]string) {
	t.Helper()
	contents := map[string][]byte{}
	for name, text := range files {
		contents[name] = []byte(text)
	}
	encoded, err := json.Marshal(contents)
	must(t, err)
	browser.Eval[bool](t, tab, fmt.Sprintf(`new Promise(drawn => {
		new MutationObserver(() => drawn(true)).observe(document.querySelector(".plan"), {childList: true});
		const dataTransfer = new DataTransfer();
		for (const [name, data] of Object.entries(%s)) dataTransfer.items.add(new File([Uint8Array.from(atob(data), c => c.charCodeAt(0))], name));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
	})`, encoded))
}

// exported returns the page's Markdown, with the address of the site replaced by base.
func exported(t *testing.T, tab context.Context, served, base string) string {
	t.Helper()
	return strings.ReplaceAll(copied(t, tab, "copy_markdown"), served, base)
}

// copied returns what one of the planner's buttons puts on the clipboard.
func copied(t *testing.T, tab context.Context, action string) string {
	t.Helper()
	return browser.Eval[string](t, tab, `new Promise(copied => {
		navigator.clipboard.writeText = async text => copied(text);
		document.querySelector("[data-action=`+action+`]").click();
	})`)
}

func sameLines(t *testing.T, what, page, command string) {
	t.Helper()
	pageLines, commandLines := strings.Split(page+"\n(end)", "\n"), strings.Split(command+"\n(end)", "\n")
	for i := range min(len(pageLines), len(commandLines)) {
		if pageLines[i] != commandLines[i] {
			t.Errorf("%s, line %d\n   page: %s\ncommand: %s", what, i+1, pageLines[i], commandLines[i])
			return
		}
	}
}

func TestThePlannerPageAgreesWithTheCommand(t *testing.T) {
	t.Parallel()
	s := plannerSite(t)
	url, tab := testenv.Serve(t, s.path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	files := map[string]string{}
	for name, text := range s.files("cluster") {
		files["cluster/"+name] = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	for _, name := range []string{"accepted.sh", "typo.env"} {
		s.write("cluster/"+name, s.read(name))
		files["cluster/"+name] = s.read(name)
	}
	for _, request := range []string{
		"en 1.1 1.3", "ja 1.1 1.3", "en 1.2 1.3", "en 0.9 1.9", "en 1.1.5 1.2.1", "en v1.2.0-eks 1.3.7",
		"en 1.1 1.3 sig node", "en 1.1 1.3 component kubelet", "en 1.1 1.3 audience operator",
	} {
		f := strings.Fields(request)
		query, args := "?from="+f[1]+"&to="+f[2], []string{"upgrade", "gear", f[1], f[2], "--markdown", "--lang", f[0]}
		if len(f) > 3 {
			query, args = query+"&"+f[3]+"="+f[4], append(args, "--"+f[3], f[4])
		}
		openPlan(t, tab, url+f[0]+"/gear/upgrade/"+query)
		sameLines(t, request, exported(t, tab, url, "https://example.org/kb/"), s.run(args...))
		dropFiles(t, tab, files)
		sameLines(t, request+" with files", exported(t, tab, url, "https://example.org/kb/"), s.run(append(args, "--affects", "cluster")...))
	}
}

func TestThePlannerPageAgreesWithTheCommandOnStatedCVEs(t *testing.T) {
	t.Parallel()
	s := scriptSite(t, "advisories")
	url, tab := testenv.Serve(t, s.path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	for _, request := range []string{"en 1.1.4 1.2", "ja 1.1 1.4", "en 1.3 1.3.2", "en 1.4 1.5"} {
		f := strings.Fields(request)
		openPlan(t, tab, url+f[0]+"/pump/upgrade/?from="+f[1]+"&to="+f[2])
		sameLines(t, request, exported(t, tab, url, "https://example.org/kb/"), s.run("upgrade", "pump", f[1], f[2], "--markdown", "--lang", f[0]))
	}
}

func TestAnOperatorWorksThroughAPlan(t *testing.T) {
	t.Parallel()
	url, tab := testenv.Serve(t, plannerSite(t).path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	const status, ticked = `document.querySelector(".plan-status").textContent`, `[...document.querySelectorAll("[data-tick]:checked")].map(box => box.dataset.tick).join()`

	openPlan(t, tab, url+"en/gear/upgrade/")
	expect(t, tab, `document.querySelector(".plan-title").textContent`, "Gear 1.2 → 1.3")
	const note = `document.querySelector("[data-change='gear/1.3/33'] .note").checkVisibility()`
	expect(t, tab, note, false)
	openRow(t, tab, "#group_removal", "[data-change='gear/1.3/33']")
	expect(t, tab, note, true)
	expect(t, tab, `document.querySelector("[data-change='gear/1.3/35']").checkVisibility()`, false)
	expect(t, tab, `document.querySelectorAll("#group_first [data-change='gear/1.3/31']").length`, 1)
	browser.Do(t, tab, click("[data-tick='gear/1.3/31']"))

	browser.Eval[bool](t, tab, `{ const from = document.querySelector("[name=from]"); from.value = "1.1"; from.dispatchEvent(new Event("change", {bubbles: true})) }`)
	browser.WaitFor(t, tab, `document.querySelector("#group_first [data-change='gear/1.2/21']")`)
	expect(t, tab, "location.search", "?from=1.1&to=1.3")
	expect(t, tab, `document.querySelectorAll("[data-change]").length`, 12)

	openPlan(t, tab, url+"ja/gear/upgrade/?from=1.1&to=1.3")
	expect(t, tab, ticked, "gear/1.3/31")
	contains(t, exported(t, tab, url, ""), "- [x] [1.3 #31]", "- [ ] [1.2 #21]")

	browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS(".affects textarea"), "kubelet --spin-fast <img src=x>"))
	browser.WaitFor(t, tab, `document.querySelector("#blockers .finding")`)
	contains(t, browser.Eval[string](t, tab, `document.querySelector("#blockers .cited").textContent`), "1.2 #22")
	lacks(t, browser.Eval[string](t, tab, `document.querySelector(".plan").innerHTML`), "src=x")
	browser.Do(t, tab, click("#blockers [data-tick]"))
	lacks(t, browser.Eval[string](t, tab, "location.href + JSON.stringify([localStorage, sessionStorage])"), "spin")

	browser.Do(t, tab, click("[data-action=clear]"))
	browser.WaitFor(t, tab, `document.querySelector("#group_first [data-change='gear/1.2/21']")`)
	browser.Do(t, tab, click("[data-action=untick]"))
	expect(t, tab, ticked, "")
	browser.Do(t, tab, click("[data-action=undo]"))
	expect(t, tab, ticked, "gear/1.3/31")

	for query, message := range map[string]string{"from=1.3&to=1.1": "not later than", "from=<b>&to=1.3": "“<b>” is not a release", "from=7.0&to=7.1": "runs from 1.1 to 1.4"} {
		openPlan(t, tab, url+"en/gear/upgrade/?"+query)
		contains(t, browser.Eval[string](t, tab, status), message)
	}

	_, err := chromedp.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	must(t, err)
	browser.Do(t, tab, chromedp.Navigate(url+"en/gear/upgrade/"))
	expect(t, tab, `document.querySelector("noscript a[href$='/1.2/#urgent']").checkVisibility()`, true)
	expect(t, tab, `document.querySelector(".planner-form").checkVisibility()`, false)
}

const realCluster = `apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
kind: FlowSchema
---
command: kubelet --v=2 --keep-terminated-pod-volumes --feature-gates=PersistentVolumeLastPhaseTransitionTime=true
expr: rate(pod_scheduling_duration_seconds_count[5m])
`

type plannedChange struct {
	ID      string
	PR      int
	Group   string
	Urgent  bool
	Matches []struct{ Line int }
}

func plannedChanges(s site, args ...string) []plannedChange {
	s.t.Helper()
	output, err := s.command(append([]string{"upgrade", "kubernetes", "1.30", "1.33", "--json"}, args...)...).Output()
	must(s.t, err)
	var plan struct{ Changes []plannedChange }
	must(s.t, json.Unmarshal(output, &plan))
	return plan.Changes
}

// writeRealCluster returns the path of a file that uses four things which 1.31 to 1.33 remove.
func writeRealCluster(t *testing.T) string {
	files := site{t: t, dir: t.TempDir()}
	files.write("cluster.yaml", realCluster)
	return files.path("cluster.yaml")
}

func expectRemovalsMatched(t *testing.T, changes []plannedChange) {
	t.Helper()
	var matched []int
	for _, c := range changes {
		if len(c.Matches) > 0 {
			matched = append(matched, c.PR)
		}
	}
	// The official text alone gives these. A contributor's note may add a match, so none is counted.
	if slices.ContainsFunc([]int{122082, 127017, 128906, 129295}, func(pr int) bool { return !slices.Contains(matched, pr) }) {
		t.Errorf("the matches are %v", matched)
	}
}

func TestTheRealPlanFrom130To133(t *testing.T) {
	t.Parallel()
	s := fullSite(t)
	changes := plannedChanges(s)
	var cache map[string]struct {
		Releases []struct {
			Version string
			Entries []plannedChange
		}
	}
	must(t, json.Unmarshal([]byte(s.read(".cache/upstream.json")), &cache))
	urgent := 0
	for _, release := range cache["kubernetes"].Releases {
		if !slices.Contains([]string{"1.31", "1.32", "1.33"}, release.Version) {
			continue
		}
		for _, entry := range release.Entries {
			if entry.Urgent {
				urgent++
			}
			if !slices.ContainsFunc(changes, func(c plannedChange) bool {
				return c.PR == entry.PR && (!entry.Urgent || c.Urgent && c.Group == "first")
			}) {
				t.Errorf("#%d is not in the plan, or is urgent and does not come first", entry.PR)
			}
		}
	}
	if urgent == 0 {
		t.Error("upstream has no urgent entry")
	}
	file := writeRealCluster(t)
	expectRemovalsMatched(t, plannedChanges(s, "--affects", file))

	url, tab := testenv.Serve(t, s.path("public"), subPath), browser.Start(t)
	browser.FailOnErrors(t, tab)
	base := s.baseURL()
	for _, lang := range []string{"ja", "en"} {
		args := []string{"upgrade", "kubernetes", "1.30", "1.33", "--markdown", "--lang", lang}
		openPlan(t, tab, url+lang+"/kubernetes/upgrade/?from=1.30&to=1.33")
		expect(t, tab, `document.querySelectorAll("[data-change] .change-links").length`, len(changes))
		sameLines(t, lang, exported(t, tab, url, base), s.run(args...))
		dropFiles(t, tab, map[string]string{"cluster.yaml": realCluster})
		sameLines(t, lang+" with a file", exported(t, tab, url, base), site{t: t, dir: filepath.Dir(file)}.run(append(args, "-C", s.dir, "--affects", "cluster.yaml")...))
	}
}

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestPlansBetweenPatchesAgreeWithTheCommand(t *testing.T) {
	t.Parallel()
	s := scriptSite(t, "patches")
	url, tab := testenv.Serve(t, s.path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	for _, request := range []string{"en 1.2 1.2.3", "ja 1.1 1.2.1", "en 1.2.1 1.2.3", "en 1.2.1 1.3", "en 1.2.2 1.2.9", "ja 1.2.3 1.4"} {
		f := strings.Fields(request)
		openPlan(t, tab, url+f[0]+"/gear/upgrade/?from="+f[1]+"&to="+f[2])
		sameLines(t, request, exported(t, tab, url, "https://example.org/kb/"), s.run("upgrade", "gear", f[1], f[2], "--markdown", "--lang", f[0]))
	}
	openPlan(t, tab, url+"en/gear/upgrade/?from=1.1&to=1.2.3")
	openRow(t, tab, "#group_first", "[data-section='gear/1.2/section-known-issues']")
	expect(t, tab, `document.querySelector("[data-section='gear/1.2/section-known-issues'] li").checkVisibility()`, true)
	expect(t, tab, `document.querySelector(".plan .notice a").href`, "https://example.org/log/1.2.md")
	contains(t, browser.Eval[string](t, tab, `document.querySelector(".plan-outlook").textContent`), "Support for 1.1 ended on 2020-06-01.")

	browser.Do(t, tab, chromedp.Navigate(url+"en/search/?q=zzqq"))
	browser.WaitFor(t, tab, `document.querySelector(".search-gaps a")?.textContent == "1.2.2–1.2.3"`)
}

func TestTheBrowserMarksToday(t *testing.T) {
	t.Parallel()
	s := scriptSite(t, "patches")
	s.write("content/gear/1.4/_release.yaml", "date: 2020-01-01\ndraft: true\n")
	s.run("build")
	url, tab := testenv.Serve(t, s.path("public"), "/kb/"), browser.Start(t)
	browser.FailOnErrors(t, tab)
	browser.Do(t, tab, chromedp.Navigate(url+"en/gear/support/"))
	browser.WaitFor(t, tab, `document.querySelector("text.today")`)
	contains(t, browser.Eval[string](t, tab, `document.querySelector("table").innerText`), "Ended 2020-06-01", "Until 2091-01-01", "Extended until 2092-06-01", "No end set")
	browser.Do(t, tab, chromedp.Navigate(url+"en/gear/1.4/"))
	browser.WaitFor(t, tab, `document.querySelector(".byline").innerText.includes("Was due on 2020-01-01")`)
}

var (
	releaseHeading = regexp.MustCompile(`(?m)^# v(\d+\.\d+\.\d+)(\S*)\s*$`)
	// creditedPR is the last on its line: a backport may quote its original's credit. An entry of only "NONE" is no change.
	creditedPR = regexp.MustCompile(`(?m)^(.*)\(\[?#(\d+)(?:\]\(\S+\))?,? \[?@?\w`)
)

// publishedPRs returns the PRs that the published changelog credits in each release, such as 1.33.0.
func publishedPRs(t *testing.T) map[string][]string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(testenv.Shared(t, "upstream"), "kubernetes", "kubernetes", "CHANGELOG", "*.md"))
	must(t, err)
	prs := map[string][]string{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		must(t, err)
		bodies := releaseHeading.Split(string(data), -1)[1:]
		for i, heading := range releaseHeading.FindAllStringSubmatch(string(data), -1) {
			release := heading[1] + heading[2]
			prs[release] = []string{}
			for _, m := range creditedPR.FindAllStringSubmatch(bodies[i], -1) {
				if strings.Trim(m[1], "- ") != "NONE" {
					prs[release] = append(prs[release], m[2])
				}
			}
		}
	}
	return prs
}

func TestEveryCreditedPROfEveryPatchIsOnItsPage(t *testing.T) {
	t.Parallel()
	s, patches, credited := fullSite(t), 0, 0
	for release, prs := range publishedPRs(t) {
		if strings.HasSuffix(release, ".0") || strings.Contains(release, "-") {
			continue
		}
		page := s.read("public/ja/kubernetes/" + release + "/index.html")
		series := s.read("public/ja/kubernetes/" + release[:strings.LastIndex(release, ".")] + ".x/index.html")
		for _, pr := range prs {
			if credited++; !strings.Contains(page, `id="pr-`+pr+`"`) || !strings.Contains(series, "/pull/"+pr+`"`) {
				t.Errorf("%s lacks #%s", release, pr)
			}
		}
		patches++
	}
	if t.Logf("%d PRs in %d patches", credited, patches); patches == 0 || credited < patches {
		t.Error("the changelog was not found")
	}
}

func TestRealCVEs(t *testing.T) {
	t.Parallel()
	s := fullSite(t)
	contains(t, s.read("public/en/kubernetes/topics/cve/cve-2023-5528/index.html"), "Fixed in 1.25.16, 1.26.11, 1.27.8, 1.28.4.")
	contains(t, s.read("public/en/kubernetes/topics/cve/cve-2024-10220/index.html"), "Fixed in 1.28.12, 1.29.7, 1.30.3.")
	contains(t, s.run("upgrade", "kubernetes", "1.33.2", "1.33.5"), "1.33.5 fixes (1) ==\n  - CVE-2025-5187", "1.33.4 #133468")
	contains(t, s.read("public/en/kubernetes/topics/cve/cve-2020-8554/index.html"), "Upstream will not fix it")
	contains(t, s.run("upgrade", "kubernetes", "1.32", "1.33", "--all"), "default settings (2) ==\n  - CVE-2025-1767")
	for name, page := range s.files("public/en/etcd") {
		if strings.Contains(page, "SIG ") {
			t.Errorf("etcd/%s speaks of a SIG", name)
		}
	}
}

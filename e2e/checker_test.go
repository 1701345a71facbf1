package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func TestTheCheckerIsSmallEnough(t *testing.T) {
	t.Parallel()
	const mostBytes = 2_500_000
	for name, content := range plannerSite(t).files("public/checker") {
		if path.Ext(name) != ".wasm" {
			continue
		}
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, err := w.Write([]byte(content))
		must(t, err)
		must(t, w.Close())
		if packed.Len() > mostBytes {
			t.Errorf("%s is %d bytes gzipped", name, packed.Len())
		}
		return
	}
	t.Error("the site has no checker")
}

func TestTheCheckerLoadsOnlyForFilesAndSaysIfItCannot(t *testing.T) {
	t.Parallel()
	files := http.StripPrefix("/kb/", http.FileServer(http.Dir(plannerSite(t).path("public"))))
	var lock sync.Mutex
	var requests []string
	refuse := make(chan struct{})
	var firstTime sync.Once
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		lock.Lock()
		requests = append(requests, r.Method+" "+r.URL.String())
		lock.Unlock()
		serve := files.ServeHTTP
		if path.Ext(r.URL.Path) == ".wasm" {
			firstTime.Do(func() {
				select {
				case <-refuse:
				case <-t.Context().Done():
				}
				serve = http.NotFound
			})
		}
		serve(w, r)
	}))
	t.Cleanup(server.Close)
	requested := func() string {
		lock.Lock()
		defer lock.Unlock()
		return strings.Join(requests, "\n") + "\n"
	}
	tab := browser.Start(t)
	openPlan(t, tab, server.URL+"/kb/en/gear/upgrade/?from=1.1&to=1.3")
	lacks(t, requested(), "checker", "/gear/1.2/")

	browser.Do(t, tab, chromedp.SendKeys(chromedp.CSS(".affects textarea"), "kubelet --spin-fast"))
	browser.WaitFor(t, tab, `document.querySelector(".affects-files progress")`)
	close(refuse)
	browser.WaitFor(t, tab, `document.querySelector("[data-state=failed]")`)
	contains(t, browser.Eval[string](t, tab, `document.querySelector(".plan-status").textContent`), "your files were not checked")
	expect(t, tab, `document.querySelector(".plan").childElementCount`, 0)

	browser.Do(t, tab, click("[data-action=retry]"))
	browser.WaitFor(t, tab, `document.querySelector("#blockers .finding") && !document.querySelector(".affects-files.alert")`)
	lacks(t, requested(), "spin", "POST")
}

func TestACommandBuiltWithoutTheCheckerSaysSo(t *testing.T) {
	t.Parallel()
	s, work := plannerSite(t), site{t: t, dir: t.TempDir()}
	// An overlay with an empty replacement hides a file from the compiler.
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Join(testenv.Root(t), "generator/internal/upgrade/wasm/built/checker.wasm"): ""}})
	must(t, err)
	work.write("overlay.json", string(overlay))
	compile := exec.Command("go", "build", "-C", testenv.Root(t), "-overlay", work.path("overlay.json"), "-o", work.path("enpitsu"), "./generator/cmd/enpitsu")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	build := s.command("build")
	build.Path = work.path("enpitsu")
	output, err := build.CombinedOutput()
	must(t, err)
	contains(t, string(output), "built without the checker")

	tab := browser.Start(t)
	openPlan(t, tab, testenv.Serve(t, s.path("public"), "/kb/")+"en/gear/upgrade/")
	dropFiles(t, tab, map[string]string{"node.sh": "kubelet --spin-fast"})
	contains(t, browser.Eval[string](t, tab, `document.querySelector("[data-state=failed] .plan-status").textContent`), "built without the checker")
}

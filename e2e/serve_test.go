package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

// serve starts the preview and returns its address, without a final slash.
func serve(s site) string {
	cmd := s.command("serve", "--port", "0")
	stdout, err := cmd.StdoutPipe()
	must(s.t, err)
	must(s.t, cmd.Start())
	s.t.Cleanup(func() {
		must(s.t, cmd.Process.Signal(os.Interrupt))
		must(s.t, cmd.Wait())
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(s.t, err)
	return regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
}

func get(t *testing.T, url, host string) (int, string) {
	t.Helper()
	request, err := http.NewRequest(http.MethodGet, url, nil)
	must(t, err)
	request.Host = host
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, string(body)
}

func TestThePreviewReloadsOnSaveAndSurvivesABrokenFile(t *testing.T) {
	t.Parallel()
	s, tab := fixture(t), browser.Start(t)
	const guide = "content/gear/1.20/storage.yaml"
	browser.Do(t, tab, chromedp.Navigate(serve(s)+"/ja/gear/1.20/storage/"))
	browser.FailOnErrors(t, tab)

	s.edit(guide, "全体の感想です。", "書き直した感想です。")
	browser.WaitFor(t, tab, `document.body.innerText.includes("書き直した感想です。")`)

	// Saved in one step. On a busy machine the preview can read a file between its truncation and its
	// new text, and an empty guide would then be the last sound one.
	s.write("saving", strings.Replace(s.read(guide), "group_by: kind", "group_by: <b>knid</b>", 1))
	must(t, os.Rename(s.path("saving"), s.path(guide)))
	browser.WaitFor(t, tab, `document.querySelector("#diagnostics.has-errors")`)
	contains(t, browser.Eval[string](t, tab, "document.body.innerText"), guide+":16: error", "<b>knid</b>", "書き直した感想です。")

	s.edit(guide, "group_by: <b>knid</b>", "group_by: component")
	browser.WaitFor(t, tab, `document.querySelector("#component-gearbox") && !document.querySelector("#diagnostics.has-errors")`)
}

func TestThePreviewFollowsNewFoldersAndServesOnlyTheSite(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write("content/gear/1.20/cli.yaml", "intro: [")
	url := serve(s)

	must(t, os.Remove(s.path("content/gear/1.20/cli.yaml")))
	s.write("content/gear/2.0/storage.yaml", "intro: {en: A new folder.}\n")
	awaitText(t, url+"/sitemap.xml", "/gear/2.0/storage/")
	for path, want := range map[string]int{"/en/gear/2.0/storage": 200, "/en/nowhere/": 404, "/../site.yaml": 404, "/%2e%2e/%2e%2e/site.yaml": 404} {
		if status, _ := get(t, url+path, ""); status != want {
			t.Errorf("%s gave %d, want %d", path, status, want)
		}
	}
	if status, _ := get(t, url+"/en/", "elsewhere.example:80"); status != http.StatusForbidden {
		t.Errorf("a request for another host's name gave %d", status)
	}
}

func awaitText(t *testing.T, url, text string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if _, body := get(t, url, ""); strings.Contains(body, text) {
			return
		}
	}
	t.Fatalf("%s never showed %q", url, text)
}

func TestThePreviewOutlastsRenamedFoldersAndTheLossOfItsFiles(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write("content/gear/2.0/storage.yaml", "intro: {en: First.}\n")
	url := serve(s)
	for minor := 1; minor <= 4; minor++ {
		release := fmt.Sprint("gear/2.", minor)
		must(t, os.Rename(s.path(fmt.Sprint("content/gear/2.", minor-1)), s.path("content/"+release)))
		awaitText(t, url+"/en/"+release+"/storage/", `class="intro"`)
		s.write("content/"+release+"/storage.yaml", "intro: {en: Saved in "+release+"}\n")
		awaitText(t, url+"/en/"+release+"/storage/", "Saved in "+release)
	}
	awaitText(t, url+"/sitemap.xml", "/gear/2.4/storage/")
	must(t, os.RemoveAll(s.path(".cache/scratch")))
	awaitText(t, url+"/sitemap.xml", "/gear/2.4/storage/")
}

func TestThePreviewKeepsNothingOfAnEarlierSave(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	const guide, page = "content/gear/1.20/storage.yaml", "/ja/gear/1.20/storage/"
	url, original := serve(s), s.read(guide)
	_, before := get(t, url+page, "")

	s.edit(guide, "全体の感想です。", "別々の感想です。") // of the same length
	awaitText(t, url+page, "別々の感想です。")
	s.write(guide, "intro: {ja: 導入だけです。}\n")
	awaitText(t, url+page, "導入だけです。")
	s.write(guide, original)
	awaitText(t, url+page, before)

	s.edit("mirror/example/gear/notes/1.20.0.json", "Sprockets", "Chainrings")
	s.sync()
	awaitText(t, url+"/en/gear/1.20/", "Chainrings")
}

func TestAnOpenPlanReloads(t *testing.T) {
	t.Parallel()
	s, tab := plannerSite(t), browser.Start(t)
	openPlan(t, tab, serve(s)+"/en/gear/upgrade/")
	s.write("content/gear/1.3/notes/31-aoi.en.md", "Written while the plan was open.")
	browser.WaitFor(t, tab, `document.body?.textContent.includes("Written while the plan was open.")`)
}

func TestAPreviewLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	for _, signal := range []os.Signal{os.Kill, syscall.SIGHUP} { // the second run reclaims what the first left
		cmd := s.command("serve", "--port", "0")
		stdout, err := cmd.StdoutPipe()
		must(t, errors.Join(err, cmd.Start()))
		_, err = bufio.NewReader(stdout).ReadString('\n')
		must(t, errors.Join(err, cmd.Process.Signal(signal)))
		_ = cmd.Wait()
		if left := len(s.files(".cache/scratch")); (left > 0) != (signal == os.Kill) {
			t.Errorf("%d files are left after %s", left, signal)
		}
	}
}

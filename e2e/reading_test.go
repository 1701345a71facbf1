package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
)

func inOrder(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		_, rest, found := strings.Cut(text, want)
		if !found {
			t.Fatalf("no %q in its place among %q", want, wanted)
		}
		text = rest
	}
}

func TestAReleaseOpensWithWhatMatters(t *testing.T) {
	t.Parallel()
	s := builtFixture(t, "reading")
	checkLinks(s, "/kb/")
	inOrder(t, s.read("public/en/gear/1.21/index.html"), "highlights and titles are model-written", "Cogs at speed.", "Hot swapping", "No more stopping",
		`id="urgent"`, `id="pr-202"`, `id="pr-206"`, `id="pr-201"`, `id="by-feature"`, "HotSwap", `id="pr-203"`, `id="pr-205"`, `id="feature"`, `id="pr-204"`)
	inOrder(t, s.read("public/ja/index.html"), "Gear 1.21", "回転中の交換", `id="latest"`)
	inOrder(t, s.read("public/en/gear/topics/gate/hotswap/index.html"), "Mills used to stop", "/kb/en/gear/1.21/#pr-203", "model-written", `id="lifecycle"`)

	t.Run("a SIG leads with its own changes, and counts them everywhere", func(t *testing.T) {
		inOrder(t, s.read("public/en/gear/1.21/storage/index.html"), "3 changes", "2 urgent",
			`id="pr-204"`, `id="labelled"`, "1 urgent", `id="pr-206"`, `id="pr-203"`)
		inOrder(t, s.read("public/en/gear/sigs/storage/index.html"), "Two flags are going.", "3 changes", "An introduction.")
		contains(t, s.read("public/en/gear/sigs/storage/index.html"), `Gear 1.20: SIG Storage</a> <span class="badge badge-draft">`)
		lacks(t, s.read("public/en/gear/sigs/storage/atom.xml"), "first remark", "realigned")
	})
}

func TestFeedsAnnounceReleasesAndKeepTheirNotesApart(t *testing.T) {
	t.Parallel()
	s := fixture(t, "reading")
	ids := func() []string {
		s.run("build")
		return regexp.MustCompile(`<id>[^<]*#pr-203[^<]*`).FindAllString(s.read("public/en/gear/atom.xml"), -1)
	}
	before := ids()
	inOrder(t, s.read("public/en/gear/atom.xml"), "1.21 #203: Cogs can be swapped", "blockquote", "while they turn", "The first remark.")
	s.edit("content/gear/1.21/node.yaml", "      - {date: 2021-01-02, en: The first remark.}\n", "")
	if after := ids(); len(before) != 2 || !slices.Equal(after, before[1:]) {
		t.Errorf("the IDs were %v, and are %v", before, after)
	}

	for i := range 60 {
		s.edit("content/gear/1.21/node.yaml", "    notes:\n", fmt.Sprintf("    notes:\n      - {date: 2022-01-01, en: Remark %d.}\n", i))
	}
	s.run("build")
	for _, name := range []string{"atom.xml", "releases.xml"} {
		inOrder(t, s.read("public/en/gear/"+name), "<title>Gear 1.21: Hot swapping</title>", "No more stopping", "--wax", "<title>Gear 1.19: 1 change</title>")
	}
	lacks(t, s.read("public/en/gear/releases.xml"), "Remark")
}

func TestTheRealReleaseFeedNamesSecurityFixesAndOldReleasesTheirKEPs(t *testing.T) {
	t.Parallel()
	s := fullSite(t)
	contains(t, s.read("public/en/kubernetes/releases.xml"), ": fixes CVE-")
	inOrder(t, s.read("public/en/kubernetes/1.21/index.html"), `<dl class="advanced">`, "stage-ga", "EndpointSlice", "stage-beta")
}

func TestInFirefoxAReaderSearchesAndChecksAFile(t *testing.T) {
	t.Parallel()
	url, firefox := testenv.Serve(t, fullSite(t).path("public"), subPath), browser.StartFirefox(t)
	firefox.Navigate(url + "ja/kubernetes/1.33/")
	firefox.Type(".masthead input", "EndpointSlice\n")
	contains(t, firefox.Text(".page-search [data-change]"), "EndpointSlice")

	firefox.Navigate(url + "en/kubernetes/upgrade/?from=1.24&to=1.25")
	firefox.Type("main textarea", "apiVersion: batch/v1beta1\nkind: CronJob\n")
	contains(t, firefox.Text(".finding"), "batch/v1beta1", "1.25")
}

package e2e

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/internal/testenv"
)

// lastRelease is the commit whose users this program must not break.
const lastRelease = "81c69ea"

// TestTheLastReleasesSiteStillBuildsWhole builds that commit's site.yaml and content/ with its own program and with this one.
func TestTheLastReleasesSiteStillBuildsWhole(t *testing.T) {
	t.Parallel()
	mirror, root := testenv.Shared(t, "upstream"), testenv.Root(t)
	if exec.Command("git", "-C", root, "cat-file", "-e", lastRelease+"^{commit}").Run() != nil {
		testenv.Missing(t, "a clone with its history")
	}
	s := site{t: t, dir: t.TempDir()}
	past := exec.Command("sh", "-ec", `git -C "$0" archive "$1" | tar -x; go build -o past ./generator/cmd/enpitsu
		./past sync --from "$2"; ./past build --out then; rm -r .cache themes`, root, lastRelease, mirror)
	past.Dir, past.Env = s.dir, s.command().Env
	if output, err := past.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	s.run("sync", "--from", mirror)
	s.run("build", "--out", "now")

	pages, passages := 0, 0
	must(t, fs.WalkDir(os.DirFS(s.path("then")), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		// Only the site's own scripts load these: the planner's data, and files that are named by their hashes.
		forPlanner, _ := path.Match("*/*/upgrade/*.json", name)
		if err != nil || entry.IsDir() || forPlanner || top == "assets" || top == "search-index" {
			return err
		}
		if _, err := os.Stat(s.path("now/" + name)); err != nil {
			t.Errorf("/%s leads nowhere", name)
		} else if pages++; top == "api" && path.Ext(name) == ".json" {
			passages += expectKept(t, name, s.read("then/"+name), s.read("now/"+name))
		}
		return nil
	}))
	if pages == 0 || passages == 0 {
		t.Errorf("compared %d addresses and %d passages", pages, passages)
	}
}

// expectKept fails for each key, and each passage of a contributor's, that a JSON file has lost. It returns how many passages there were.
func expectKept(t *testing.T, name, then, now string) int {
	keysThen, passagesThen := survey(t, then)
	keysNow, passagesNow := survey(t, now)
	for key := range keysThen {
		if !keysNow[key] {
			t.Errorf("%s has lost the key %s", name, key)
		}
	}
	for passage := range passagesThen {
		if !passagesNow[passage] {
			t.Errorf("%s has lost %s", name, passage)
		}
	}
	return len(passagesThen)
}

func survey(t *testing.T, text string) (keys, passages map[string]bool) {
	keys, passages = map[string]bool{}, map[string]bool{}
	var walk func(at string, value any)
	walk = func(at string, value any) {
		keys[at] = true
		list, _ := value.([]any)
		for _, item := range list {
			walk(at, item)
		}
		object, _ := value.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(object)) {
			walk(at+"/"+key, object[key])
		}
		if object["origin"] != nil {
			passage, _ := json.Marshal([]any{at, object["markdown"], object["by"], object["origin"], object["based_on"]})
			passages[string(passage)] = true
		}
	}
	var value any
	must(t, json.Unmarshal([]byte(text), &value))
	walk("", value)
	return keys, passages
}

func TestAPageWithNothingInItsLanguageNamesTheOtherAsCanonical(t *testing.T) {
	t.Parallel()
	s := fixture(t)
	s.write("content/gear/2.0/storage.yaml", "changes: [{pr: 9, text: {en: Only in English.}}]\n")
	s.run("build", "--base-url", "https://example.org/")
	for page, canonical := range map[string]string{"ja/gear/2.0/": "en/gear/2.0/", "en/gear/2.0/": "en/gear/2.0/", "ja/gear/1.20/": "ja/gear/1.20/"} {
		contains(t, s.read("public/"+page+"index.html"), `<link rel="canonical" href="https://example.org/`+canonical+`">`)
	}
	lacks(t, s.read("public/sitemap.xml"), "/ja/gear/2.0/")
}

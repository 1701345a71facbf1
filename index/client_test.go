package index_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/enpitsu-kb/enpitsu/index"
	"github.com/enpitsu-kb/enpitsu/internal/testenv"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/browser"
	"github.com/enpitsu-kb/enpitsu/internal/testenv/bundle"
)

// site is a page with the client, on a static host.
type site struct {
	*testing.T
	tab context.Context
	dir string
}

func (s site) deploy(c index.Corpus) {
	s.remove()
	if err := index.Export(s.Context(), c, filepath.Join(s.dir, "index")); err != nil {
		s.Fatal(err)
	}
}

func (s site) remove() {
	if err := os.RemoveAll(filepath.Join(s.dir, "index")); err != nil {
		s.Fatal(err)
	}
}

func (s site) reload() {
	browser.Eval[bool](s, s.tab, `import("./client.js").then(m => !!(window.searcher = new m.Searcher("index/")))`)
}

// expect compares the IDs of the hits, or the reason for a failure.
func (s site) expect(query, want string) {
	s.Helper()
	quoted, _ := json.Marshal(query)
	got := browser.Eval[string](s, s.tab, fmt.Sprintf(`searcher.search(%s, {limit: 100, lang: "en"})
		.then(r => r.hits.map(hit => hit.doc.id).join(" "), error => error.reason ?? String(error))`, quoted))
	if got != want {
		s.Errorf("%s => %s, want %s", query, got, want)
	}
}

// expectOf compares an expression of r, the result of a search that allows partial matches.
func (s site) expectOf(query, expression, want string) {
	s.Helper()
	quoted, _ := json.Marshal(query)
	got := browser.Eval[string](s, s.tab, fmt.Sprintf(`searcher.search(%s, {limit: 100, lang: "en", nearest: true}).then(r => %s)`, quoted, expression))
	if got != want {
		s.Errorf("%s: %s is %q, want %q", query, expression, got, want)
	}
}

func TestClient(t *testing.T) {
	source, dir := t.TempDir(), t.TempDir()
	if err := os.CopyFS(source, index.Client()); err != nil {
		t.Fatal(err)
	}
	client, err := bundle.Module(source, `export { Searcher } from "./searcher";`)
	if err != nil {
		t.Fatal(err)
	}
	testenv.WriteFiles(t, dir, map[string]string{"client.js": client, "index.html": "<!doctype html>"})
	tab := browser.Start(t)
	browser.Eval[string](t, tab, fmt.Sprintf("location.href = %q", testenv.Serve(t, dir, "/sub/")))
	browser.WaitFor(t, tab, `location.pathname === "/sub/"`)
	run := func(name string, test func(site)) {
		t.Run(name, func(t *testing.T) {
			s := site{t, tab, dir}
			s.deploy(fixture())
			s.reload()
			test(s)
		})
	}

	run("answers as Go does", func(s site) {
		for _, c := range queryCases(s) {
			s.expect(c.query, c.want)
		}
		s.expect("constructor __proto__", "")
		s.expect(strings.Repeat("a", index.MaxQueryLength+1), "long")
	})
	run("counts each filter under the others", func(s site) {
		got := browser.Eval[string](s, tab, `searcher.counts("WidgetSlice sig:network").then(c => JSON.stringify([[...c.sig].sort(), [...c.release], [...c.is]]))`)
		if want := `[[["apps",1],["network",2],["node",2]],[["2.10",1],["2.9",1]],[["urgent",1]]]`; got != want {
			s.Errorf("got %s, want %s", got, want)
		}
	})
	run("a count of partial matches is what its filter gives", clientCountsPartialMatches)
	run("explains errors and filters as Go does", clientExplainsErrors)
	run("follows a new deployment", func(s site) {
		s.expect("ミラー", "mirror")
		c := fixture()
		c.Documents = append([]index.Document{doc("new", "2.11", "Another policy.")}, c.Documents...)
		s.deploy(c)
		s.expect("policy", "new policy")
	})
	run("fetches one file for all the other spellings of a word", func(s site) {
		browser.Eval[bool](s, tab, `performance.clearResourceTimings(); true`)
		s.expect("ローテーション", "policy cert")
		browser.WaitFor(s, tab, `performance.getEntriesByType("resource").filter(e => /\/g\w+\.json/.test(e.name)).length === 1`)
	})
	run("follows a changed glossary", func(s site) {
		s.expect("ミラー", "mirror")
		c := fixture()
		c.Synonyms[0] = append(c.Synonyms[0], "lease")
		s.deploy(c)
		s.expect("証明書", "lowercase policy cert")
	})
	run("says that a fetch failed, and recovers", func(s site) {
		s.remove()
		s.expect("policy", "fetch")
		s.deploy(fixture())
		s.expect("policy", "policy")
	})
	run("says that the index is newer than itself", func(s site) {
		testenv.WriteFiles(s, dir, map[string]string{"index/index.json": `{"format": 999}`})
		s.reload()
		s.expect("policy", "outdated")
	})
}

package topic_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
)

var languages = []string{"ja", "en"}

const list = `
kinds: [Service, Job, Node, Event, EndpointSlice, PersistentVolume, PersistentVolumeClaim, NetworkPolicy]
aliases:
  - {name: PersistentVolumeClaim, also: [PVC]}
  - {name: EndpointSlice, also: [endpoint slice]}
  - {name: QuickStart, also: [QuikStart]}
ambiguous: [Event, DryRun]
exclude: [--help, no_such_thing_total, Job Board]
cues: {gate: [フィーチャーゲート], metric: [メトリクス]}
components:
  - {name: oven, prefixes: [oven_]}
  - {name: mixer}
`

// site is a knowledge base in the making.
type site struct {
	upstream kb.Upstream
	files    fstest.MapFS
	prs      int
}

func newSite() *site { return (&site{files: fstest.MapFS{}}).file("topics.yaml", list) }

func (s *site) file(name, text string) *site {
	s.files["content/p/"+name] = &fstest.MapFile{Data: []byte(text)}
	return s
}

// release adds official entries. PRs are numbered from 1 through the whole site.
func (s *site) release(name string, texts ...string) *site {
	r := kb.OfficialRelease{Version: version(name)}
	for _, text := range texts {
		s.prs++
		r.Entries = append(r.Entries, kb.Official{PR: s.prs, Text: text})
	}
	s.upstream.Releases = append(s.upstream.Releases, r)
	return s
}

func (s *site) catalog(t testing.TB) *topic.Catalog {
	t.Helper()
	content, findings := content.ReadAll(s.files, []string{"p"}, languages, nil)
	if err := findings.Err(); err != nil {
		t.Fatal(err)
	}
	info := kb.ProjectInfo{ID: "p", Language: "en", Repo: "https://example.org/o/p"}
	base := kb.Join(languages, []kb.ProjectInfo{info}, map[string]*kb.Upstream{"p": &s.upstream}, content)
	return topic.New(base).Of("p")
}

func version(s string) kb.Version {
	v, _ := kb.ParseVersion(s) // "" is the zero version
	return v
}

func namesOf(topics []*topic.Topic) string {
	var all []string
	for _, t := range topics {
		all = append(all, string(t.Type)+"/"+t.Slug)
	}
	return strings.Join(all, " ")
}

func expect(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s\n got %v\nwant %v", what, got, want)
	}
}

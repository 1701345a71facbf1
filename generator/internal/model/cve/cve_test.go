package cve

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

func version(text string) kb.Version {
	v, _ := kb.ParseVersion(text)
	return v
}

func span(from, until string) kb.Span { return kb.Span{From: version(from), Until: version(until)} }

func project(advisories ...kb.Advisory) *kb.Project {
	upstream := &kb.Upstream{Advisories: advisories}
	for minor := 1; minor <= 6; minor++ {
		upstream.Releases = append(upstream.Releases, kb.OfficialRelease{Version: kb.Version{Major: 1, Minor: minor}})
	}
	return kb.Join(nil, []kb.ProjectInfo{{ID: "p"}}, map[string]*kb.Upstream{"p": upstream}, kb.Content{}).Projects[0]
}

func TestTheChangelogOutranksADatabaseWhereItSpeaks(t *testing.T) {
	c := All(project(
		kb.Advisory{ID: "CVE-2099-0001", Source: kb.Source{Name: "db"}, Affected: []kb.Span{span("1.2", "1.3.9"), span("1.4", "1.4.2")}},
		kb.Advisory{ID: "CVE-2099-0001", Source: kb.Source{Name: "log"}, Release: version("1.3.5"), Affected: []kb.Span{span("1.3", "1.3.5")}},
		kb.Advisory{ID: "CVE-2099-0001", Source: kb.Source{Name: "log"}, Release: version("1.4.2"), Affected: []kb.Span{span("1.4", "1.4.2")}},
	))[0]
	var got []string
	for _, s := range c.Series {
		got = append(got, fmt.Sprint(s.Series, " ", s.Affected, " ", s.Fixed, " ", s.Source.Name, " ", len(s.Dissent)))
	}
	want := []string{"1.1 false 0.0 log 0", "1.2 true 0.0 db 1", "1.3 true 1.3.5 log 1", "1.4 true 1.4.2 log 0", "1.5 false 0.0 log 0", "1.6 false 0.0 log 0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheSpansOfOneSourceAffectTheReleasesThatItSays(t *testing.T) {
	release := rapid.Custom(func(t *rapid.T) kb.Version {
		return kb.Version{Major: 1, Minor: rapid.IntRange(1, 8).Draw(t, "minor"), Patch: rapid.IntRange(0, 3).Draw(t, "patch")}
	})
	for seed := range 500 {
		turns := rapid.SliceOfNDistinct(release, 1, 6, kb.Version.Series).Example(seed)
		slices.SortFunc(turns, kb.Version.Compare)
		if seed%3 == 0 {
			turns[0] = kb.Version{}
		}
		var said []kb.Span
		for pair := range slices.Chunk(turns, 2) {
			said = append(said, kb.Span{From: pair[0], Until: append(pair[1:len(pair):len(pair)], kb.Version{})[0]})
		}
		spans := All(project(kb.Advisory{ID: "CVE-2099-0001", Affected: said}))[0].Spans()
		for n := range 40 {
			v := kb.Version{Major: 1, Minor: n / 4, Patch: n % 4}
			if has := func(s kb.Span) bool { return s.Has(v) }; slices.ContainsFunc(said, has) != slices.ContainsFunc(spans, has) {
				t.Fatalf("%v became %v, which differ at %s", said, spans, v)
			}
		}
	}
}

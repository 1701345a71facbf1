// Command credits prints where the synced data of the working directory comes from, for the archives of `make dist`.
package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const opening = `# Credits

upstream.json holds text and facts from these repositories, selected and rearranged by enpitsu. They belong to
those projects and their contributors, under the licences given here. Each repository has its licence's full text
and its copyright notices.

| Repository | Licence | Read at |
|---|---|---|
`

func main() {
	log.SetFlags(0)
	cfg, findings := config.Read(os.DirFS("."))
	if err := findings.Err(); err != nil {
		log.Fatal(err)
	}
	synced, _ := upstream.Load(".", cfg, nil) // whatever it reports leaves a project behind
	if synced.Behind != nil {
		log.Fatalf("%s must be synced first", strings.Join(synced.Behind, ", "))
	}
	licenses, refs := map[string][]string{}, map[string][]string{}
	for _, project := range cfg.Projects {
		for _, source := range project.Sources {
			refs[source.Git] = lists.Union(refs[source.Git], cmp.Or(source.Ref, "its "+string(source.Format))) // tags have no pin
			if license := cmp.Or(source.License, licenseOf(synced.Projects[project.ID], source.Name())); license != "" {
				licenses[source.Git] = lists.Union(licenses[source.Git], license)
			}
		}
	}
	fmt.Print(opening)
	for _, git := range slices.Sorted(maps.Keys(refs)) {
		fmt.Printf("| <%s> | %s | %s |\n", git, cmp.Or(strings.Join(licenses[git], ", "), "See the repository"), strings.Join(refs[git], ", "))
	}
}

// licenseOf returns the licence that sync recognised in a repository, if it did.
func licenseOf(u *kb.Upstream, repository string) (license string) {
	note := func(source kb.Source) {
		if source.Name == repository {
			license = cmp.Or(license, source.License)
		}
	}
	for _, release := range u.Releases {
		note(release.Source)
	}
	for _, record := range u.Records {
		for _, edition := range record.Editions {
			note(edition.Source)
		}
	}
	for _, api := range u.APIs {
		note(api.Source)
	}
	for _, gate := range u.Gates {
		note(gate.Source)
	}
	for _, advisory := range u.Advisories {
		note(advisory.Source)
	}
	return license
}

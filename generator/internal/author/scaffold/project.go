package scaffold

import (
	"bytes"
	"fmt"
	"path"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// sampleStart is where site.yaml starts to speak of its sample project.
const sampleStart = "# To read a project's official changelog"

// withProject replaces the sample project in site.yaml with one that has the sources of a repository.
func withProject(siteYAML []byte, sources []config.Source) []byte {
	settings, _, _ := bytes.Cut(siteYAML, []byte(sampleStart))
	out := bytes.NewBuffer(settings)
	name := path.Base(sources[0].Name())
	fmt.Fprintf(out, "projects:\n  - id: %q\n    name: %q\n", config.ProjectID(name), name)
	if web := sources[0].WebAddress(); web != "" {
		fmt.Fprintf(out, "    repo: %s\n", web)
	}
	out.WriteString("    sources:\n")
	for _, s := range sources {
		fmt.Fprintf(out, "      - format: %s\n        git: %q\n", s.Format, s.Git)
		if !s.AsksHost() {
			fmt.Fprintf(out, "        ref: %s\n        paths: [%q]\n", s.Ref, s.Paths[0])
		}
	}
	return out.Bytes()
}

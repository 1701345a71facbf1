// Package build wires the stages: it loads a knowledge base and turns it into a site.
package build

import (
	"io/fs"
	"os"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content/glossary"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream"
	"github.com/enpitsu-kb/enpitsu/generator/internal/sys/cache"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// Site is a knowledge base, read and joined.
type Site struct {
	Root     string
	Config   *config.Site
	Glossary *glossary.Glossary
	Strings  map[string]locale.Strings // by language
	Upstream map[string]*kb.Upstream
	Unsynced []string // the IDs of projects whose sources, as site.yaml has them now, are not synced
	KB       *kb.Base
	Topics   *topic.Index
}

// Load reads the knowledge base in root and reports every problem at once. Despite errors
// it returns what could be read; the site is nil only if site.yaml is of no use.
func Load(root string) (*Site, diag.List) { return LoadFrom(os.DirFS(root), root, nil) }

// LoadFrom is Load with site.yaml, content/ and themes/ in fsys, and only the synced data in root.
// A caller that loads again and again passes seen, so that only changed files are parsed.
func LoadFrom(fsys fs.FS, root string, seen *cache.Memory) (*Site, diag.List) {
	cfg, findings := config.Read(fsys)
	if len(cfg.Languages) == 0 {
		return nil, findings
	}
	site := &Site{Root: root, Config: cfg}

	cacheFindings := make(chan diag.List)
	go func() {
		synced, found := upstream.Load(root, cfg, seen)
		site.Upstream, site.Unsynced = synced.Projects, synced.Behind
		cacheFindings <- found
	}()
	content, contentFindings := content.ReadAll(fsys, cfg.ProjectIDs(), cfg.Languages, seen)
	var glossaryFindings, stringFindings diag.List
	site.Strings, stringFindings = locale.Load(fsys, cfg.Languages)
	site.Glossary, glossaryFindings = glossary.Read(fsys, cfg.Languages)
	findings = slices.Concat(findings, contentFindings, glossaryFindings, stringFindings, <-cacheFindings)

	site.KB = kb.Join(cfg.Languages, cfg.ProjectInfos(), site.Upstream, content)
	site.Topics = topic.New(site.KB)
	findings.Sort()
	return site, findings
}

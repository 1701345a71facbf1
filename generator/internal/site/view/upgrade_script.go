package view

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/wasm"
)

// What the planner's script reads. None of it is theme data.

// upgradeSetup is Setup in the theme's upgrade/data.ts.
type upgradeSetup struct {
	Project   string               `json:"project"`
	Name      string               `json:"name"`
	Language  string               `json:"language"` // of the official text
	Root      string               `json:"root"`
	From      kb.Version           `json:"from"` // the range shown when none is asked for
	To        kb.Version           `json:"to"`
	Releases  []plan.Release       `json:"releases"`
	CVEs      []plan.Vulnerability `json:"cves,omitempty"`
	CVEReach  string               `json:"cve_reach"`
	Schedules []plan.Schedule      `json:"schedules,omitempty"`
	OpenRows  int                  `json:"open_rows"`
	Skew      string               `json:"skew,omitempty"`
	Limits    fileLimits           `json:"limits"`
	Checker   *checkerFiles        `json:"checker,omitempty"` // none if the command was built without it
	Strings   locale.Strings       `json:"strings"`
}

// fileLimits let the page leave files out before it reads them.
type fileLimits struct {
	MaxBytes          int      `json:"max_bytes"`
	MaxFiles          int      `json:"max_files"`
	IgnoredFolders    []string `json:"ignored_folders"`
	IgnoredExtensions []string `json:"ignored_extensions"`
}

type checkerFiles struct {
	Program string `json:"program"`
	Size    int    `json:"size"` // for the progress bar, as a server that compresses gives no length
	Runtime string `json:"runtime"`
	Data    string `json:"data"`
}

func checkerPath(checker *wasm.Checker, name string) string {
	return "checker/" + checker.Hash + "/" + name
}

// formatter has only the strings that plans use, since the page downloads them.
func (s *Site) formatter(p *kb.Project, lang string) output.Formatter {
	words := locale.Strings{}
	for key, text := range s.Strings[lang] {
		switch group, _, _ := strings.Cut(key, "_"); group {
		case "upgrade", "stage", "prose":
			words[key] = text
		}
	}
	for _, key := range []string{"separator", "urgent", "wording", "gate", "contents", "by_model", "checked_by", "note", "official", "untranslated"} {
		words[key] = s.Strings[lang][key]
	}
	return output.Formatter{Strings: words, Lang: lang, Project: p.Name, Root: s.base + lang + "/"}
}

func (l *language) upgradeSetup(p *kb.Project, d *plan.Data) string {
	f := l.formatter(p, l.Code)
	setup := upgradeSetup{
		Project: p.ID, Name: p.Name, Language: p.Language, Root: f.Root, Strings: f.Strings,
		Releases: d.Releases, CVEs: d.CVEs, CVEReach: cve.DescribeReach(l.T, d.CVESources), Schedules: d.Schedules, OpenRows: output.OpenRows,
		Limits: fileLimits{manifest.MaxBytes, manifest.MaxFiles, manifest.IgnoredFolders, manifest.IgnoredExtensions},
	}
	setup.From, setup.To = l.planners[p].LatestHop()
	if d.Skew != nil {
		setup.Skew = f.Quoted(d.Skew)
	}
	if checker := wasm.Embedded(); checker != nil {
		setup.Checker = &checkerFiles{
			Program: l.base + checkerPath(checker, "checker.wasm"), Size: len(checker.Program),
			Runtime: l.base + checkerPath(checker, "wasm_exec.js"), Data: l.URL(upgradePath(p) + "checker.json"),
		}
	}
	encoded, _ := json.Marshal(setup) // strings, numbers and versions
	return string(encoded)
}

func (s *Site) writeUpgradeFiles(write func(name string, data []byte) error) (err error) {
	if checker := wasm.Embedded(); checker != nil && len(s.planners) > 0 {
		err = errors.Join(write(checkerPath(checker, "checker.wasm"), checker.Program), write(checkerPath(checker, "wasm_exec.js"), checker.Runtime))
	}
	for p, planner := range s.planners {
		for _, lang := range s.KB.Languages {
			add := func(name string, value any) {
				if err == nil {
					data, _ := json.Marshal(value) // plain data
					err = write(lang+"/"+upgradePath(p)+name+".json", data)
				}
			}
			f, d := s.formatter(p, lang), planner.data[lang]()
			add("checker", f.PageChecker(d))
			for _, r := range d.Releases {
				add(r.Version.String(), f.PageHop(d, r.Version))
			}
		}
	}
	return err
}

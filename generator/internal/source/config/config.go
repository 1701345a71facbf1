// Package config reads site.yaml. docs/configuration.md describes the format.
package config

import (
	"cmp"
	"io/fs"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// FileName is the configuration's place in a site.
const FileName = "site.yaml"

// Site is site.yaml.
type Site struct {
	yamlfile.Pos `yaml:"-"`
	Format       yamlfile.Format                     `yaml:"format,omitempty" doc:"Version of this file's format."`
	Title        yamlfile.PerLanguage[yamlfile.Text] `yaml:"title" doc:"The site's name, once or per language."`
	Description  yamlfile.PerLanguage[yamlfile.Text] `yaml:"description,omitempty" doc:"What the site is, for the home page."`
	BaseURL      WebURL                              `yaml:"base_url,omitempty" doc:"Where the site is published."`
	Languages    []string                            `yaml:"languages" doc:"Language codes; the first is the default."`
	Repository   WebURL                              `yaml:"repository,omitempty" doc:"The site's own repository; turns on the links that add a note."`
	Branch       string                              `yaml:"branch,omitempty" doc:"The branch that those links edit. Default: main."`
	Notes        NoteStore                           `yaml:"notes,omitempty" doc:"Where enpitsu note writes. Default: guides."`
	Projects     []Project                           `yaml:"projects,omitempty" doc:"The projects whose releases the site covers."`
}

// NoteStore is where new notes go.
type NoteStore string

// InFiles gives each note a Markdown file of its own.
const InFiles NoteStore = "files"

// Values lists the places.
func (NoteStore) Values() []NoteStore { return []NoteStore{"guides", InFiles} }

// Project is one entry of `projects`.
type Project struct {
	yamlfile.Pos `yaml:"-"`
	ID           string            `yaml:"id" doc:"Its folder in content/ and in URLs."`
	Name         yamlfile.Text     `yaml:"name,omitempty" doc:"Its name on pages. Default: the ID."`
	Repo         WebURL            `yaml:"repo,omitempty" doc:"The repository that its PR numbers refer to."`
	Language     string            `yaml:"language,omitempty" doc:"The language of its official text. Default: en."`
	SIGs         map[string]string `yaml:"sigs,omitempty" doc:"SIG names, where capitalising the ID is not enough."`
	Sources      []Source          `yaml:"sources,omitempty" doc:"Where sync finds its official data."`
}

// Read reads and checks site.yaml. With findings, the site holds what could be read.
func Read(fsys fs.FS) (*Site, diag.List) {
	site := &Site{}
	if _, err := fs.Lstat(fsys, FileName); err != nil {
		return site, diag.List{{
			File: FileName, Severity: diag.Error, Rule: "file", Message: "not found in this folder",
			Suggestion: "run enpitsu in a knowledge base, name one with -C DIR, or start one with enpitsu init DIR",
		}}
	}
	doc := yamlfile.Read(fsys, FileName, nil, site)
	site.BaseURL = cmp.Or(site.BaseURL, "http://localhost")
	site.Branch = cmp.Or(site.Branch, "main")
	site.check(doc)
	doc.Findings.Sort()
	return site, doc.Findings
}

// Project returns the project with that ID, or nil.
func (s *Site) Project(id string) *Project {
	i := slices.IndexFunc(s.Projects, func(p Project) bool { return p.ID == id })
	if i < 0 {
		return nil
	}
	return &s.Projects[i]
}

// ProjectIDs lists the projects in the file's order.
func (s *Site) ProjectIDs() []string {
	var ids []string
	for _, p := range s.Projects {
		ids = append(ids, p.ID)
	}
	return ids
}

// ProjectInfos returns the projects as the model describes them.
func (s *Site) ProjectInfos() []kb.ProjectInfo {
	var infos []kb.ProjectInfo
	for _, p := range s.Projects {
		infos = append(infos, kb.ProjectInfo{
			ID: p.ID, Name: cmp.Or(p.Name.Value, p.ID), Repo: p.Repo.Repository(),
			Language: p.OfficialLanguage(), SIGNames: p.SIGs,
		})
	}
	return infos
}

// OfficialLanguage is the language of upstream's own text.
func (p Project) OfficialLanguage() string { return cmp.Or(p.Language, "en") }

// In returns the title or description in lang, or else in the first language that has it.
func (s *Site) In(lang string, text yamlfile.PerLanguage[yamlfile.Text]) string {
	for _, candidate := range append([]string{lang}, s.Languages...) {
		if value, ok := text.For(yamlfile.Lang(candidate)); ok {
			return value.Value
		}
	}
	return ""
}

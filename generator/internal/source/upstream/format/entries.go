package format

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// EntriesFile is a file of the entries format, in YAML or JSON. Nothing in it is guessed: what is wrong is an error.
type EntriesFile struct {
	Format   yamlfile.Format  `yaml:"format,omitempty" doc:"Version of this file's format."`
	Releases []entriesRelease `yaml:"releases" doc:"The releases. One that is listed several times, in any of a source's files, is joined."`
}

type entriesRelease struct {
	yamlfile.Pos `yaml:"-"`
	Version      kb.Version       `yaml:"version" doc:"Such as 1.2.0, 24.04 or 1.0.2a."`
	Date         string           `yaml:"date,omitempty" doc:"The day on which it was published: YYYY-MM-DD."`
	Draft        bool             `yaml:"draft,omitempty" doc:"It is not out yet."`
	URL          config.WebURL    `yaml:"url,omitempty" doc:"Where upstream publishes these notes, for the credit."`
	Changes      []entriesChange  `yaml:"changes,omitempty" doc:"Its changes. Those that share a PR become one."`
	Sections     []entriesSection `yaml:"sections,omitempty" doc:"What it says outside its list of changes."`
}

type entriesChange struct {
	yamlfile.Pos `yaml:"-"`
	Text         yamlfile.Text `yaml:"text" doc:"The official text, in Markdown."`
	PR           int           `yaml:"pr,omitempty" doc:"Its pull request. Without one, a change is known by its text, and loses its notes if that changes."`
	Also         []int         `yaml:"also,omitempty" doc:"Further pull requests."`
	Author       string        `yaml:"author,omitempty" doc:"The author's handle."`
	Kinds        []kb.Kind     `yaml:"kinds,omitempty" doc:"What sort of change it is."`
	SIGs         []string      `yaml:"sigs,omitempty" doc:"The groups that own it, such as storage."`
	Component    string        `yaml:"component,omitempty" doc:"The part of the project that it changes."`
	Urgent       bool          `yaml:"urgent,omitempty" doc:"It needs action before an upgrade."`
	Links        []entriesLink `yaml:"links,omitempty" doc:"Documentation."`
}

type entriesLink struct {
	yamlfile.Pos `yaml:"-"`
	URL          string `yaml:"url" doc:"An http or https address."`
	Title        string `yaml:"title,omitempty" doc:"A few words for the link."`
}

type entriesSection struct {
	Type  kb.SectionType `yaml:"type,omitempty" doc:"What it is about. Plans show security, warning and known-issue. Default: information."`
	Title yamlfile.Text  `yaml:"title,omitempty" doc:"Its heading. That of a security section may name a CVE."`
	Text  yamlfile.Text  `yaml:"text" doc:"Markdown."`
}

func readEntries(file File, result *Result) error {
	if err := checkYAMLSize(file); err != nil {
		return err
	}
	var entries EntriesFile
	doc := yamlfile.Parse(file.Name(), jsonAsYAML(file.Data))
	doc.Decode(nil, &entries)
	for _, release := range entries.Releases {
		c := result.claim(file, "", release.Line, release.Version)
		c.Date, c.Draft, c.Source.URL = yamlfile.Fold(release.Date), release.Draft, cmp.Or(string(release.URL), c.Source.URL)
		if _, err := time.Parse(time.DateOnly, c.Date); err != nil && c.Date != "" {
			doc.Errorf(release.LineOf("date"), "wrong-value", "write it like 2025-01-31", "date: %q is not a day", release.Date)
		}
		for _, change := range release.Changes {
			if entry := change.official(doc); fitsLimit(doc, change.Text) {
				result.addEntry(&c.OfficialRelease, entry)
			}
		}
		for _, section := range release.Sections {
			if fitsLimit(doc, section.Text) {
				result.addSection(&c.OfficialRelease, kb.OfficialSection{
					Type: cmp.Or(section.Type, kb.Information), Title: withoutControls(section.Title.Value), Text: section.Text.Value,
				})
			}
		}
	}
	return doc.Findings.Err()
}

// jsonAsYAML turns the tabs that indent JSON into spaces, as YAML allows none. A string in JSON holds no bare tab.
func jsonAsYAML(data []byte) []byte {
	if !json.Valid(data) {
		return data
	}
	return []byte(strings.ReplaceAll(string(data), "\t", " "))
}

func fitsLimit(doc *yamlfile.Document, text yamlfile.Text) bool {
	if len(text.Value) > maxEntryBytes {
		doc.Errorf(text.Line, "limit", "shorten it or split it", "the text is longer than %d KB", maxEntryBytes>>10)
	}
	return len(text.Value) <= maxEntryBytes
}

func (c entriesChange) official(doc *yamlfile.Document) kb.Official {
	entry := kb.Official{
		PR: c.PR, Also: c.Also, Text: c.Text.Value, Author: handle(yamlfile.Fold(c.Author)), Kinds: c.Kinds,
		Component: withoutControls(c.Component), Urgent: c.Urgent, Line: c.Line,
	}
	refuse := func(line int, wrong bool, suggestion, format string, args ...any) {
		if wrong && !doc.HasErrorAt(line) {
			doc.Errorf(line, "wrong-value", suggestion, format, args...)
		}
	}
	refuse(c.LineOf("pr"), c.PR < 0, "write its number, or leave pr out", "pr: %d is no pull request", c.PR)
	for _, pr := range c.Also {
		refuse(c.LineOf("also"), pr <= 0, "write its number", "also: %d is no pull request", pr)
	}
	refuse(c.LineOf("author"), c.Author != "" && entry.Author == "", "use letters, digits and hyphens", "author: %q is not a handle", c.Author)
	for _, name := range c.SIGs {
		id := sigID(yamlfile.Fold(name))
		refuse(c.LineOf("sigs"), id == "", "use letters, digits and hyphens; the project's sigs in site.yaml gives it any name", "sigs: %q cannot name a SIG", name)
		entry.SIGs = lists.Union(entry.SIGs, id)
	}
	for _, link := range c.Links {
		refuse(link.LineOf("url"), addLinks(nil, "", link.URL) == nil, "write it like https://example.org/page", "url: %q is not a public web address", link.URL)
		entry.Links = addLinks(entry.Links, link.Title, link.URL)
	}
	return entry
}

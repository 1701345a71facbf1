// Package part holds what every sort of page is made of: links, tables, credits, and a language's words and addresses.
// The JSON form of its types is theme data, as docs/themes.md describes.
package part

import (
	"path"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Page is one page in one language.
type Page struct {
	Output      string `json:"output"` // its file's folder, from the site's top
	Layout      string `json:"layout"`
	Lang        string `json:"lang"`
	Path        string `json:"path"` // below the language's root
	Project     string `json:"project,omitempty"`
	Title       string `json:"title"`
	Description string `json:"description,omitempty"`
	Trail       []Link `json:"trail,omitempty"` // the pages above it, below home
	Feed        string `json:"feed,omitempty"`
	Canonical   string `json:"canonical,omitempty"` // the page in another language, if it has nothing in this one
	NoSIGs      bool   `json:"no_sigs,omitempty"`   // its project, or the whole site, has none, and its strings do not speak of them
	Data        any    `json:"data,omitempty"`
}

// File is the page's file, from the site's top.
func (p Page) File() string {
	if strings.HasSuffix(p.Output, ".html") {
		return p.Output
	}
	return path.Join(p.Output, "index.html")
}

// Link is a titled address. URL is empty where there is nothing to link to.
type Link struct {
	Title string `json:"title"`
	URL   string `json:"url,omitempty"`
}

// Text is a passage as safe HTML, with what a reader must know about its source.
type Text struct {
	HTML         string   `json:"html"`
	Lang         string   `json:"lang"`
	Official     bool     `json:"official,omitempty"`
	Untranslated bool     `json:"untranslated,omitempty"` // it stands in for a text in the page's language
	Outdated     bool     `json:"outdated,omitempty"`     // the official text has changed since
	Behind       bool     `json:"behind,omitempty"`       // another language of the text has changed since
	By           []string `json:"by,omitempty"`
	Model        bool     `json:"model,omitempty"`
	Checked      string   `json:"checked,omitempty"` // says which people have approved a model's text
	Said         bool     `json:"said,omitempty"`    // the page says at its top who wrote it, so it needs no mark
	Passage      string   `json:"passage,omitempty"` // the address of its menu, which approves, corrects or reports it
}

// Option is one choice of a filter.
type Option struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Count int    `json:"count"`
	Own   int    `json:"own,omitempty"`   // of a SIG's changes, those that its page leads with
	URL   string `json:"url,omitempty"`   // a SIG's own page
	Guide bool   `json:"guide,omitempty"` // that page is a guide
}

// Credit names the source of official text.
type Credit struct {
	Link
	License string `json:"license,omitempty"`
}

// Table is rows of cells; the first cell of a row is its heading.
type Table struct {
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
}

// Row is a line of a table.
type Row struct {
	Facet  string `json:"facet,omitempty"` // its value for the page's second filter
	Also   string `json:"also,omitempty"`  // other names that the page's filter finds it by
	ID     string `json:"id,omitempty"`
	Phases string `json:"phases,omitempty"` // how a field stands from each release on
	Cells  []Cell `json:"cells"`
}

// Cell is plain text, with how to show it.
type Cell struct {
	Text   string   `json:"text,omitempty"`
	URL    string   `json:"url,omitempty"`
	Lang   string   `json:"lang,omitempty"` // if not the page's
	Code   bool     `json:"code,omitempty"`
	Stage  kb.Stage `json:"stage,omitempty"`
	Model  bool     `json:"model,omitempty"`  // a model wrote it
	Likely bool     `json:"likely,omitempty"` // it is read from an entry's wording
	Silent bool     `json:"silent,omitempty"` // no entry of its release names it
	Remark string   `json:"remark,omitempty"`
	Folded bool     `json:"folded,omitempty"` // only its text shows until it is opened
	More   []Link   `json:"more,omitempty"`
}

// Add adds a row.
func (t *Table) Add(cells ...Cell) { t.Rows = append(t.Rows, Row{Cells: cells}) }

// OrNil is nil for a table without rows.
func (t *Table) OrNil() *Table {
	if len(t.Rows) == 0 {
		return nil
	}
	return t
}

// CreditFor credits a source.
func CreditFor(source kb.Source) *Credit {
	return &Credit{Link{source.Name, source.URL}, source.License}
}

// Credits names each of some sources' repositories once.
func Credits(sources ...kb.Source) (all []*Credit) {
	for _, source := range kb.ToCredit(sources) {
		all = append(all, CreditFor(source))
	}
	return all
}

// SourcesOf returns where the official text of some releases came from.
func SourcesOf(releases ...*kb.Release) (sources []kb.Source) {
	for _, r := range releases {
		sources = append(sources, r.Sources()...)
	}
	return sources
}

// AdvisorySources returns where some advisories came from.
func AdvisorySources(advisories []kb.Advisory) (sources []kb.Source) {
	for _, advisory := range advisories {
		sources = append(sources, advisory.Source)
	}
	return sources
}

const maxOpening = 140

// Opening is the start of a passage as plain text, for a description or a card.
func Opening(markdown string) string {
	line, _, _ := strings.Cut(markup.Plain(markdown), "\n")
	return diag.Shorten(line, maxOpening)
}

// Sentence is the first sentence of a Text's HTML, as plain text that can stand for the whole.
func Sentence(html string) string { return diag.Shorten(markup.FirstSentence(html), maxOpening) }

var notSlug = regexp.MustCompile(`[^a-z0-9]+`)

// Slug is a title as an ID. It is empty for one that has no Latin letter or digit.
func Slug(title string) string {
	return strings.Trim(notSlug.ReplaceAllString(strings.ToLower(title), "-"), "-")
}

package config

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

var (
	namePattern     = regexp.MustCompile(`^[a-z0-9]+(?:-[a-z0-9]+)*$`)
	languagePattern = regexp.MustCompile(`^[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*$`)

	// Pages that stand beside the projects, and folders that stand beside the languages.
	reservedProjects  = []string{"search", "glossary", "about"}
	reservedLanguages = []string{"api"}
)

// MaxNameLength keeps a name well inside every file system's limit.
const MaxNameLength = 64

// IsName reports whether s may name a project, SIG or change: it is safe in a path and a URL.
func IsName(s string) bool { return len(s) <= MaxNameLength && namePattern.MatchString(s) }

// ProjectID makes a project's id of a repository's name.
func ProjectID(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	if id := strings.Join(words, "-"); IsName(id) && !slices.Contains(reservedProjects, id) {
		return id
	}
	return "project"
}

func (s *Site) check(doc *yamlfile.Document) {
	s.checkLanguages(doc)
	for _, key := range []string{"title", "description"} {
		text := map[string]yamlfile.PerLanguage[yamlfile.Text]{"title": s.Title, "description": s.Description}[key]
		for _, lang := range slices.Sorted(maps.Keys(text)) {
			if lang != "" && len(s.Languages) > 0 && !slices.Contains(s.Languages, string(lang)) {
				doc.Errorf(text[lang].Line, "unknown-key", diag.Suggest(string(lang), s.Languages)+` (quote a text that holds a comma)`,
					"%s: %q is not among the site's languages", key, lang)
			}
		}
	}
	seen := map[string]bool{}
	for _, p := range s.Projects {
		switch line := p.LineOf("id"); {
		case p.ID == "":
		case !IsName(p.ID):
			doc.Errorf(line, "wrong-value", "use lower-case letters, digits and hyphens", "%q cannot be a project's id", p.ID)
		case slices.Contains(reservedProjects, p.ID):
			doc.Errorf(line, "reserved-name", "choose another id", "%q is kept for one of the site's own pages", p.ID)
		case seen[p.ID]:
			doc.Errorf(line, "duplicate-key", "merge the two, or rename one", "project %q is listed twice", p.ID)
		}
		seen[p.ID] = true
		if p.Language != "" {
			checkLanguage(doc, p.LineOf("language"), p.Language)
		}
		for _, source := range p.Sources {
			source.check(doc)
		}
	}
}

func (s *Site) checkLanguages(doc *yamlfile.Document) {
	line := s.LineOf("languages")
	if s.Languages != nil && len(s.Languages) == 0 {
		doc.Errorf(line, "missing-key", "write languages: [ja, en]", "languages is empty")
	}
	for i, lang := range s.Languages {
		if slices.Contains(s.Languages[:i], lang) {
			doc.Errorf(line, "duplicate-key", "remove one", "language %q is listed twice", lang)
		} else if !checkLanguage(doc, line, lang) {
			s.Languages = nil // or every text in content/ would be reported too
			return
		}
	}
}

func checkLanguage(doc *yamlfile.Document, line int, lang string) bool {
	_, err := language.Parse(lang)
	valid := err == nil && languagePattern.MatchString(lang) && !slices.Contains(reservedLanguages, lang)
	if !valid {
		doc.Errorf(line, "wrong-value", "use codes such as ja, en or zh-TW, in half-width lower case and separated by commas",
			"%q is not a language code", lang)
	}
	return valid
}

// WebURL is an http or https address without a final slash.
type WebURL string

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *WebURL) UnmarshalText(text []byte) error {
	u, err := url.Parse(string(text))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil ||
		strings.ContainsAny(string(text), "?#\"'<> \\") || slices.Contains(strings.Split(u.Path, "/"), "..") {
		return yamlfile.Problem{
			Message:    fmt.Sprintf("%q is not a plain web address", text),
			Suggestion: "write it like https://example.org/path, with no password, ? or #",
		}
	}
	*w = WebURL(strings.TrimRight(u.String(), "/"))
	return nil
}

// Repository returns the address as that of a repository's web pages.
func (w WebURL) Repository() string { return strings.TrimSuffix(string(w), ".git") }

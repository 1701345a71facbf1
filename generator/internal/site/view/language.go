package view

import (
	"cmp"
	"time"

	tags "golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// language prepares the pages of one language.
type language struct {
	*Site
	part.Language
	changes map[string]PendingChange
}

func (s *Site) language(code string) *language {
	words := part.Language{
		Code: code, T: s.Strings[code], Fallbacks: s.KB.Languages, Root: s.base + code + "/",
		Exists: func(path string) bool { return s.byPath[path] != nil },
	}
	return &language{Site: s, Language: words, changes: map[string]PendingChange{}}
}

// page works on a copy of l, as the page's changes are prepared later, with its strings.
func (l language) page(r route) part.Page {
	if l.withoutSIGs[r.project] {
		l.T = l.plainStrings[l.Code]
	}
	page := r.content(&l)
	page.Output, page.Layout, page.Lang, page.Path = l.Code+"/"+r.path, r.layout, l.Code, r.path
	if other := l.canonicalLanguage(r, l.Code); other != l.Code {
		page.Canonical = l.base + other + "/" + r.path
	}
	if page.NoSIGs = l.withoutSIGs[r.project]; r.project != nil {
		page.Project = r.project.ID
	}
	return page
}

// Frame is what all the pages of a language share.
type Frame struct {
	Age                               // of the project whose data is newest
	Lang               string         `json:"lang"`
	Title              string         `json:"title"`
	Description        string         `json:"description,omitempty"`
	Origin             string         `json:"origin"` // scheme and host, to make an address absolute
	Base               string         `json:"base"`   // the site's top
	Root               string         `json:"root"`   // the language's root
	Repository         string         `json:"repository,omitempty"`
	Glossary           string         `json:"glossary,omitempty"`
	Languages          []LanguageLink `json:"languages"`
	Projects           []ProjectNav   `json:"projects,omitempty"`
	Strings            locale.Strings `json:"strings"`
	StringsWithoutSIGs locale.Strings `json:"strings_no_sigs"`
}

// Age is how far some data reaches. A build never reads the clock, so the browser compares StaleAfter with today.
type Age struct {
	Through    string `json:"through,omitempty"` // the date of the newest release that is out
	StaleAfter string `json:"stale_after,omitempty"`
}

// freshDays is longer than a maintained project goes without a patch.
const freshDays = 90

func ageOf(through string) Age {
	if through == "" {
		return Age{}
	}
	return Age{through, dayOf(through).AddDate(0, 0, freshDays).Format(time.DateOnly)}
}

// LanguageLink is one of the site's languages.
type LanguageLink struct {
	Lang string `json:"lang"`
	Name string `json:"name"`
	Root string `json:"root"`
}

// ProjectNav leads to a project's main pages. An address is empty where the page does not exist.
type ProjectNav struct {
	Age
	ID          string `json:"id"`
	Name        string `json:"name"`
	URL         string `json:"url"`
	Topics      string `json:"topics,omitempty"`
	Upgrade     string `json:"upgrade,omitempty"`
	Support     string `json:"support,omitempty"`
	Todo        string `json:"todo,omitempty"`
	ReleaseFeed string `json:"release_feed"`
}

func (l *language) frame() *Frame {
	f := &Frame{
		Lang: l.Code, Title: l.Config.In(l.Code, l.Config.Title), Description: l.Config.In(l.Code, l.Config.Description),
		Origin: l.origin, Base: l.base, Root: l.URL(""), Repository: l.Config.Repository.Repository(),
		Glossary: l.URLIfAny(glossaryPath), Strings: l.T, StringsWithoutSIGs: l.plainStrings[l.Code],
	}
	for _, code := range l.KB.Languages {
		f.Languages = append(f.Languages, LanguageLink{code, cmp.Or(l.Strings[code]["language_name"], ownName(code)), l.base + code + "/"})
	}
	for _, p := range l.KB.Projects {
		age := ageOf(p.Through())
		f.Age = ageOf(max(f.Through, age.Through))
		f.Projects = append(f.Projects, ProjectNav{
			Age: age, ID: p.ID, Name: p.Name, URL: l.URL(p.ID + "/"),
			Topics: l.URLIfAny(p.ID + "/topics/"), Upgrade: l.URLIfAny(p.ID + "/upgrade/"),
			Support: l.URLIfAny(supportPath(p)), Todo: l.URLIfAny(p.ID + "/todo/"), ReleaseFeed: l.URL(releaseFeedPath(p)),
		})
	}
	return f
}

// ownName is what a language calls itself, as that is what its readers look for.
func ownName(code string) string { return cmp.Or(display.Self.Name(tags.Make(code)), code) }

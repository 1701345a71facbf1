package part

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Language gives the words and addresses of the pages in one language.
type Language struct {
	Code      string
	T         locale.Strings
	Fallbacks []string // the site's languages, in which a text is looked for
	Root      string   // the address of its home page
	Exists    func(path string) bool
}

// URL returns the address of a path below the language's root.
func (l Language) URL(path string) string { return l.Root + path }

// URLIfAny is URL for a page that may not exist.
func (l Language) URLIfAny(path string) string {
	if !l.Exists(path) {
		return ""
	}
	return l.URL(path)
}

// ProjectLink leads to a project's page.
func (l Language) ProjectLink(p *kb.Project) Link { return Link{p.Name, l.URL(p.ID + "/")} }

// ReleaseLink leads to a release's page.
func (l Language) ReleaseLink(r *kb.Release) Link { return Link{r.Version.String(), l.URL(r.Path())} }

// ChangeName is a change's PR number. One without a PR is named by a hash, which would tell a reader nothing.
func (l Language) ChangeName(c *kb.Change) string {
	if c.PR == 0 {
		return l.T.Get("change_without_pr")
	}
	return kb.KeyName(c.Key())
}

// VersionURL leads to a release's page or, if its changelog is missing, to its place among its series' patches. It may be empty.
func (l Language) VersionURL(p *kb.Project, v kb.Version) string {
	if r := p.Release(v); r != nil {
		return l.URL(r.Path())
	}
	if page := l.URLIfAny(p.SeriesPath(v)); page != "" && slices.Contains(p.PatchesOf(v.Series()), v) {
		return page + "#v" + v.String()
	}
	return ""
}

// TitleCell is a contributor's title in the page's language, or else upstream's, or else a contributor's in another.
func (l Language) TitleCell(p *kb.Project, own kb.Prose, official string) Cell {
	cell := Cell{Text: official, Lang: p.Language}
	if title, lang, ok := own.In(l.Code, l.Fallbacks); ok && (lang == l.Code || lang == p.Language || official == "") {
		cell = Cell{Text: markup.Line(title.Markdown), Lang: lang, Model: title.Origin == kb.Model}
	}
	if cell.Lang == l.Code {
		cell.Lang = ""
	}
	return cell
}

// SIGPath is a SIG's page across releases.
func SIGPath(p *kb.Project, sig string) string { return p.ID + "/sigs/" + sig + "/" }

// SIGName is a SIG's name alone.
func (l Language) SIGName(p *kb.Project, sig string) string {
	if sig == kb.General {
		return l.T.Get("sig_general")
	}
	return p.SIGName(sig)
}

// SIGTitle is a SIG's name with the word for a SIG.
func (l Language) SIGTitle(p *kb.Project, sig string) string {
	if sig == kb.General {
		return l.T.Get("sig_general")
	}
	return l.T.Get("sig_name", "name", p.SIGName(sig))
}

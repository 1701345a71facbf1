package view

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// AddNote is where a reader goes to add a note to a change, or to offer its wording.
type AddNote struct {
	URL   string `json:"url"`             // a new file in the repository's web editor
	Taken string `json:"taken,omitempty"` // the names of the change's files in that folder, separated by spaces
}

// newFile is nil for a site without a repository.
func (l *language) newFile(c *kb.Change, folder, start string) *AddNote {
	if l.Config.Repository == "" {
		return nil
	}
	r := c.Release
	link := &AddNote{URL: l.newFileURL(kb.FileFor(r.Project.ID, r.Version, folder, c.Key(), kb.UnknownHandle, 1, l.Code), start)}
	var taken []string
	for _, f := range lists.Where(r.NoteFiles, func(f *kb.NoteFile) bool { return f.Change == c }) {
		for _, passage := range f.Text {
			if _, name, in := strings.Cut(passage.File, "/"+folder+"/"); in {
				taken = append(taken, name)
			}
		}
	}
	slices.Sort(taken)
	link.Taken = strings.Join(taken, " ")
	return link
}

// addText is nil for a change that can be read in the page's language.
func (l *language) addText(c *kb.Change) *AddNote {
	if c.ReadableIn(l.Code) {
		return nil
	}
	return l.newWording(c, "")
}

// newWording starts a change's wording. replaces is the hash of the one that it corrects, or "".
func (l *language) newWording(c *kb.Change, replaces string) *AddNote {
	var keys string
	if c.Official != nil {
		keys = "based_on: " + strconv.Quote(c.Official.Hash()) + "\n"
	}
	if replaces != "" {
		keys += "replaces: " + strconv.Quote(replaces) + "\n"
	}
	if keys != "" {
		keys = "---\n" + keys + "---\n"
	}
	return l.newFile(c, kb.TextsFolder, keys)
}

// newFileURL opens the repository's web editor on a new file that starts with some text.
func (s *Site) newFileURL(name, start string) string {
	// With the folder in the address, GitHub would drop its last part.
	address := s.repositoryURL("new") + "?filename=" + name
	if start != "" {
		address += "&value=" + strings.ReplaceAll(url.QueryEscape(start), "+", "%20")
	}
	return address
}

// repositoryURL is a page of the site's repository on its branch, as GitHub lays those out.
func (s *Site) repositoryURL(action string) string {
	return s.Config.Repository.Repository() + (&url.URL{Path: "/" + action + "/" + s.Config.Branch}).EscapedPath()
}

// sourceURL opens a passage's line in the repository, to "edit" or to read as a "blob". It is empty without a repository.
func (s *Site) sourceURL(action string, p kb.Passage) string {
	if s.Config.Repository == "" {
		return ""
	}
	return s.repositoryURL(action) + "/" + p.File + "#L" + strconv.Itoa(max(p.Line, 1))
}

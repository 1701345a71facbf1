package format

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

// readme is what is kept of the text of a KEP.
type readme struct{ folder, url, summary string }

// IsKEPText reports whether a file is the README.md that holds a KEP's text.
func IsKEPText(name string) bool { return strings.EqualFold(path.Base(name), "README.md") }

// summaryOf returns the section Summary, with its subsections.
func summaryOf(file File) string {
	p := readPage(string(file.Data), file.Source.URL)
	at := slices.IndexFunc(p.passages, func(s passage) bool { return strings.EqualFold(s.heading, "Summary") && s.level <= 2 })
	if at < 0 {
		return ""
	}
	text := p.passages[at].text
	for _, s := range p.passages[at+1:] {
		if s.level <= p.passages[at].level || len(text) > maxPassageBytes {
			break
		}
		text += "\n\n### " + s.heading + "\n\n" + s.text
	}
	// On GitHub, a link that starts with a slash is from the top of the repository.
	p.root = strings.TrimSuffix(file.Source.URL, "/"+(&url.URL{Path: file.Path}).EscapedPath())
	if text = p.portable(text); isPlaceholder(text) {
		return ""
	}
	return text
}

// JoinSummaries gives each KEP of one source what the README.md beside it says.
func (r *Result) JoinSummaries() {
	byFolder := map[string]readme{}
	for _, text := range r.readmes {
		byFolder[text.folder] = text
	}
	for i, kep := range r.KEPs {
		r.KEPs[i].URL, r.KEPs[i].Summary = byFolder[kep.Folder].url, byFolder[kep.Folder].summary
	}
	r.readmes = nil
}

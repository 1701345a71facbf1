package format

import (
	"errors"
	"strings"

	"golang.org/x/net/html"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

// maxDescription, in characters, holds a paragraph. A flag's help can go on to list every value that it takes.
const maxDescription = 600

// addEdition adds a file's items as one edition of a record: that of the file's release, or of the one in its path.
func (r *Result) addEdition(file File, record kb.Record) error {
	release := file.Release
	if release.IsZero() {
		v, ok := lastVersion(file.Path)
		if !ok {
			return errors.New("nothing says which release it describes; give the source releases, and {release} in its ref")
		}
		if v.prerelease != "" || v.IsPatch() {
			r.leaveOut("references of a prerelease or a patch release", file.Path)
			return nil
		}
		release = v.Version
	}
	record.Editions = []kb.Edition{{Release: release, Source: file.Source}}
	r.Records = append(r.Records, record)
	return nil
}

// firstParagraph is the start of a description, on one line.
func firstParagraph(text string) string {
	paragraph, _, _ := strings.Cut(strings.TrimSpace(text), "\n\n")
	paragraph = strings.Join(strings.Fields(paragraph), " ")
	if end := strings.LastIndex(paragraph, ". "); end > 0 && strings.HasSuffix(paragraph, ":") { // it leads in to what is left out
		paragraph = paragraph[:end+1]
	}
	return diag.Shorten(paragraph, maxDescription)
}

// parseHTML reads a page whose Markdown holds HTML. A parser of HTML takes any text, and the rest is only text to it.
func parseHTML(file File) (*html.Node, error) {
	return html.Parse(strings.NewReader(string(file.Data)))
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// withClass returns the elements below n that have a class.
func withClass(n *html.Node, class string) (found []*html.Node) {
	for inner := range n.Descendants() {
		if attribute(inner, "class") == class {
			found = append(found, inner)
		}
	}
	return found
}

// textOf returns the text in some elements, with a blank line at each break.
func textOf(nodes ...*html.Node) string {
	var text strings.Builder
	for _, n := range nodes {
		for inner := range n.Descendants() {
			if inner.Type == html.TextNode {
				text.WriteString(strings.ReplaceAll(inner.Data, "\u00a0", " "))
			} else if inner.Data == "br" || inner.Data == "p" {
				text.WriteString("\n\n")
			}
		}
	}
	return strings.TrimSpace(text.String())
}

// describeIn turns a reference's plain description into Markdown, keeping what it has between backticks as code.
func describeIn(text string) string {
	return markup.OutsideCodeSpans(firstParagraph(text), escape.Text)
}

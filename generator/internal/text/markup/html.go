package markup

import (
	"cmp"
	"fmt"
	"html"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"
)

// Span is a part of a run that links to a page of the site.
type Span struct {
	Start, End int    // bytes of Run.Text
	Path       string // below the language's root
}

// Options say where a passage's links lead. The zero value links to the web only.
type Options struct {
	Root     string                                 // the URL path that a Span's Path follows
	Spans    func(paragraph []Run) [][]Span         // for each run, the names in it that have a page
	PR       func(number int) string                // the address for #123, or ""
	Internal func(destination string) string        // the address for a link that is not to the web, or ""
	Image    func(destination string) (Image, bool) // one that the site has
}

// Image is a picture on the site.
type Image struct {
	URL           string
	Width, Height int
}

// HTML renders a passage. Every tag in the result is one that this function wrote.
func HTML(markdown string, options Options) string {
	doc, _ := parse(markdown)
	if options.Spans != nil {
		addSpans(doc, options.Spans)
	}
	w := htmlWriter{Options: options}
	w.children(doc)
	return w.String()
}

type htmlWriter struct {
	strings.Builder
	Options
}

func (w *htmlWriter) children(parent ast.Node) {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		w.node(child)
	}
}

func (w *htmlWriter) wrap(open string, n ast.Node, end string) {
	w.WriteString(open)
	w.children(n)
	w.WriteString(end)
}

func (w *htmlWriter) node(node ast.Node) {
	switch n := node.(type) {
	case *runNode:
		w.run(n)
	case *linkNode:
		w.link(n)
	case *boxNode:
		w.box(n)
	case *titleNode:
		if n.Parent().(*boxNode).Style == Details {
			w.wrap("<summary>", n, "</summary>")
		} else {
			w.wrap("<p>", n, "</p>")
		}
	case *extast.FootnoteLink:
		fmt.Fprintf(w, "<sup>[%d]</sup>", n.Index)
	case *extast.Footnote: // it stands right below, and an ID would clash with that of another passage
		label := html.EscapeString(string(n.Ref))
		if n.Index > 0 {
			label = strconv.Itoa(n.Index)
		}
		w.wrap(`<div class="footnote"><span>[`+label+`]</span><div>`, n, "</div></div>")
	case *breakNode:
		w.WriteString("<br>")
	case *ast.Paragraph:
		w.wrap("<p>", n, "</p>")
	case *ast.Heading: // a passage must not alter the page's outline
		w.wrap(`<p class="subhead"><strong>`, n, "</strong></p>")
	case *ast.Emphasis:
		tag := [...]string{1: "em", 2: "strong"}[n.Level]
		w.wrap("<"+tag+">", n, "</"+tag+">")
	case *extast.Strikethrough:
		w.wrap("<del>", n, "</del>")
	case *ast.Blockquote:
		w.wrap("<blockquote>", n, "</blockquote>")
	case *ast.ThematicBreak:
		w.WriteString("<hr>")
	case *ast.List:
		if n.IsOrdered() {
			w.wrap(fmt.Sprintf(`<ol start="%d">`, n.Start), n, "</ol>")
		} else {
			w.wrap("<ul>", n, "</ul>")
		}
	case *ast.ListItem:
		w.wrap("<li>", n, "</li>")
	case *extast.Table:
		w.wrap(`<div class="scroll" tabindex="0"><table>`, n, "</table></div>")
	case *extast.TableHeader, *extast.TableRow:
		w.wrap("<tr>", n, "</tr>")
	case *extast.TableCell:
		if n.Parent().Kind() == extast.KindTableHeader && n.HasChildren() {
			w.wrap(`<th scope="col">`, n, "</th>")
		} else {
			w.wrap("<td>", n, "</td>")
		}
	default:
		w.children(n)
	}
}

func (w *htmlWriter) box(n *boxNode) {
	if n.Style == Details {
		w.wrap("<details>", n, "</details>")
	} else {
		w.wrap(`<div class="box box-`+n.Style+`">`, n, "</div>")
	}
}

func isWebLink(destination string) bool {
	u, err := url.Parse(destination)
	return err == nil && (u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") || u.Scheme == "mailto")
}

func (w *htmlWriter) link(n *linkNode) {
	if n.image && w.Image != nil {
		if image, ok := w.Image(n.destination); ok {
			fmt.Fprintf(w, `<img src="%s" width="%d" height="%d" loading="lazy" alt="%s">`,
				html.EscapeString(image.URL), image.Width, image.Height, html.EscapeString(plainText(n)))
			return
		}
	}
	href := ""
	if isWebLink(n.destination) {
		href = n.destination
	} else if w.Internal != nil {
		href = w.Internal(n.destination)
	}
	switch {
	case n.nested:
		w.children(n)
	case href != "":
		w.wrap(anchor(href, ""), n, "</a>")
	case strings.HasPrefix(n.destination, "/") || strings.HasPrefix(n.destination, "#"):
		w.children(n) // a page that this build does not have
	default:
		w.wrap("[", n, "]("+html.EscapeString(n.destination)+")")
	}
}

func anchor(href, attributes string) string {
	return `<a` + attributes + ` href="` + html.EscapeString(string(util.URLEscape([]byte(href), false))) + `">`
}

func (w *htmlWriter) run(node *runNode) {
	n := node.run
	if n.Block {
		w.WriteString(highlight(n.Text, node.language))
		return
	}
	if n.Code {
		w.WriteString("<code>")
		defer w.WriteString("</code>")
	}
	written := 0
	for _, m := range w.mentions(node) {
		if m.start >= written {
			w.WriteString(html.EscapeString(n.Text[written:m.start]) + m.open + html.EscapeString(n.Text[m.start:m.end]) + "</a>")
			written = m.end
		}
	}
	w.WriteString(html.EscapeString(n.Text[written:]))
}

type mention struct {
	start, end int
	open       string
}

// owner/repo#1 and "KEP #1" belong to another repository.
var prReference = regexp.MustCompile(`(?i)(kep[ -]?|[\w/&])?(#(\d{2,9}))\b`)

func (w *htmlWriter) mentions(node *runNode) []mention {
	run := node.run
	if run.Linked {
		return nil
	}
	var found []mention
	for _, span := range node.spans {
		found = append(found, mention{span.Start, span.End, anchor(w.Root+span.Path, ` class="topic"`)})
	}
	if w.PR != nil && !run.Code && strings.Contains(run.Text, "#") {
		for _, m := range prReference.FindAllStringSubmatchIndex(run.Text, -1) {
			number, _ := strconv.Atoi(run.Text[m[6]:m[7]])
			if href := w.PR(number); href != "" && m[2] < 0 {
				found = append(found, mention{m[4], m[5], anchor(href, "")})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b mention) int { return cmp.Compare(a.start, b.start) })
	return found
}

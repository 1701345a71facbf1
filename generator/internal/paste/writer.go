package paste

import (
	"bytes"
	"html/template"
	"net/url"
	"strings"
	"sync"

	"github.com/enpitsu-kb/enpitsu/generator/internal/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/view/part"
)

// writer writes HTML, and escapes values as a template would.
type writer struct {
	bytes.Buffer
	t locale.Strings
}

var writers = sync.Pool{New: func() any { return new(writer) }}

// newWriter returns an empty writer, which goes back to writers after use.
func newWriter(t locale.Strings) *writer {
	w := writers.Get().(*writer)
	w.Reset()
	w.t = t
	return w
}

// take returns what has been written, and forgets it.
func (w *writer) take() string {
	defer w.Reset()
	return w.String()
}

// address is the value of an href.
type address string

var (
	textEscaper  = strings.NewReplacer("\x00", "\uFFFD", `"`, "&#34;", "&", "&amp;", "'", "&#39;", "+", "&#43;", "<", "&lt;", ">", "&gt;")
	hrefTemplate = template.Must(template.New("").Parse(`<a href="{{ . }}">`))
)

// put writes markup, with a value in place of each %.
func (w *writer) put(markup string, values ...any) {
	for _, value := range values {
		var before string
		before, markup, _ = strings.Cut(markup, "%")
		w.WriteString(before)
		switch value := value.(type) {
		case string:
			w.WriteString(textEscaper.Replace(value))
		case template.HTML:
			w.WriteString(string(value))
		case address:
			w.href(string(value))
		case part.Link:
			w.link(value)
		case []part.Link:
			w.links(value)
		case part.Cell:
			w.cell(value)
		default:
			panic("paste: a value of no known type after " + before)
		}
	}
	w.WriteString(markup)
}

func (w *writer) putIf(wanted bool, markup string, values ...any) {
	if wanted {
		w.put(markup, values...)
	}
}

// href leaves all but plain addresses to html/template, which encodes them and refuses a script's.
func (w *writer) href(address string) {
	if (strings.HasPrefix(address, "/") || strings.HasPrefix(address, "https://")) && isEncoded(address) {
		w.put("%", address)
		return
	}
	var tag strings.Builder
	_ = hrefTemplate.Execute(&tag, address) // a string into memory
	w.WriteString(strings.Split(tag.String(), `"`)[1])
}

func isEncoded(address string) bool {
	for _, c := range []byte(address) {
		if plain := 'a' <= c && c <= 'z' || '0' <= c && c <= '9' || 'A' <= c && c <= 'Z' || strings.IndexByte("/-._:#?=&+%", c) >= 0; !plain {
			return false
		}
	}
	_, strayPercent := url.PathUnescape(address)
	return strayPercent == nil
}

func (w *writer) link(link part.Link) {
	if link.URL == "" {
		w.put("%", link.Title)
	} else {
		w.put(`<a href="%">%</a>`, address(link.URL), link.Title)
	}
}

func (w *writer) links(links []part.Link) {
	for i, link := range links {
		w.putIf(i > 0, ", ")
		w.link(link)
	}
}

// Package feed writes the XML that other programs follow a site by: Atom feeds and the sitemap.
package feed

import (
	"cmp"
	"encoding/xml"
	"html"
	"slices"
	"strings"
)

// maxFeedEntries, for each sort of entry, is more than comes between two visits of a feed reader.
const maxFeedEntries = 50

// Feed is a page's news.
type Feed struct {
	URL, Page           string // its own address, and the page's
	Lang, Title, Author string
	Entries             [][]Entry // by sort, so that one cannot crowd out another
}

// Entry is one piece of news.
type Entry struct {
	ID, Title, URL string
	Date           string      // YYYY-MM-DD
	Body           func() Body // called only if the entry makes the cut
}

// Body is what an entry says.
type Body struct {
	HTML    string
	Lang    string // if not the feed's
	Authors []string
}

// Write passes write the feed's newest entries as Atom.
func (f Feed) Write(write func(string, []byte) error, name string) error {
	atom := atomFeed{
		Lang: f.Lang, Base: f.URL, ID: f.URL, Title: f.Title, Updated: atomTime("1970-01-01"),
		Author: atomPerson{f.Author}, Links: []atomLink{{"self", f.URL}, {"alternate", f.Page}},
	}
	var kept []Entry
	for _, entries := range f.Entries {
		kept = append(kept, newestFirst(entries)[:min(len(entries), maxFeedEntries)]...)
	}
	for _, e := range newestFirst(kept) {
		body := e.Body()
		entry := &atomEntry{ID: e.ID, Title: atomTitleOf(e.Title), Updated: atomTime(e.Date), Link: atomLink{Href: e.URL}, Content: atomContent{"html", body.Lang, body.HTML}}
		for _, author := range body.Authors {
			entry.Authors = append(entry.Authors, atomPerson{author})
		}
		atom.Updated, atom.Entries = max(atom.Updated, entry.Updated), append(atom.Entries, entry)
	}
	return writeXML(write, name, atom)
}

func newestFirst(entries []Entry) []Entry {
	return slices.SortedStableFunc(slices.Values(entries), func(a, b Entry) int { return cmp.Compare(b.Date, a.Date) })
}

type atomFeed struct {
	XMLName xml.Name     `xml:"http://www.w3.org/2005/Atom feed"`
	Lang    string       `xml:"xml:lang,attr"`
	Base    string       `xml:"xml:base,attr"`
	ID      string       `xml:"id"`
	Title   string       `xml:"title"`
	Updated string       `xml:"updated"`
	Author  atomPerson   `xml:"author"`
	Links   []atomLink   `xml:"link"`
	Entries []*atomEntry `xml:"entry"`
}

type atomEntry struct {
	ID      string       `xml:"id"`
	Title   atomTitle    `xml:"title"`
	Updated string       `xml:"updated"`
	Authors []atomPerson `xml:"author"`
	Link    atomLink     `xml:"link"`
	Content atomContent  `xml:"content"`
}

type atomTitle struct {
	Type string `xml:"type,attr,omitempty"`
	Text string `xml:",chardata"`
}

// atomTitleOf escapes what looks like a tag, as some readers take every title for HTML.
func atomTitleOf(text string) atomTitle {
	if strings.Contains(text, "<") {
		return atomTitle{"html", html.EscapeString(text)}
	}
	return atomTitle{Text: text}
}

type atomPerson struct {
	Name string `xml:"name"`
}

type atomLink struct {
	Rel  string `xml:"rel,attr,omitempty"`
	Href string `xml:"href,attr"`
}

type atomContent struct {
	Type string `xml:"type,attr"`
	Lang string `xml:"xml:lang,attr,omitempty"`
	Text string `xml:",chardata"`
}

func atomTime(date string) string { return date + "T00:00:00Z" }

func writeXML(write func(string, []byte) error, name string, document any) error {
	data, err := xml.MarshalIndent(document, "", " ")
	if err != nil {
		return err
	}
	return write(name, slices.Concat([]byte(xml.Header), data, []byte("\n")))
}

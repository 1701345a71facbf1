package feed

import (
	"encoding/xml"
	"fmt"
	"slices"
)

// maxSitemapURLs is the sitemap protocol's limit for one file.
const maxSitemapURLs = 50_000

type sitemapEntry struct {
	Loc string `xml:"loc"`
}

type sitemap struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 urlset"`
	URLs    []sitemapEntry `xml:"url"`
}

type sitemapIndex struct {
	XMLName xml.Name       `xml:"http://www.sitemaps.org/schemas/sitemap/0.9 sitemapindex"`
	Parts   []sitemapEntry `xml:"sitemap"`
}

// WriteSitemap passes write the sitemap of some pages, given by their paths below the site's address.
func WriteSitemap(write func(string, []byte) error, site string, pages []string) error {
	var urls []sitemapEntry
	for _, page := range pages {
		urls = append(urls, sitemapEntry{site + page})
	}
	if len(urls) <= maxSitemapURLs {
		return writeXML(write, "sitemap.xml", sitemap{URLs: urls})
	}
	var index sitemapIndex
	for part := range slices.Chunk(urls, maxSitemapURLs) {
		name := fmt.Sprintf("sitemap-%d.xml", len(index.Parts)+1)
		index.Parts = append(index.Parts, sitemapEntry{site + name})
		if err := writeXML(write, name, sitemap{URLs: part}); err != nil {
			return err
		}
	}
	return writeXML(write, "sitemap.xml", index)
}

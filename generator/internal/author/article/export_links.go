package article

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const linksMark = "🔗"

// linkRow leads to upstream's pages. It says which are in another language, but for KEPs, which are never translated.
func (x *exporter) linkRow(links []kb.OfficialLink) string {
	var row []string
	for _, l := range links {
		title, remark := l.Title, ""
		switch l.Type {
		case kb.LinkAnnouncement:
			title = x.strings.Get("link_announcement")
		case kb.LinkBlog:
			title = x.strings.Get("link_blog") + ": " + title
		case kb.LinkDocs:
			_, address, _ := strings.Cut(l.URL, "://")
			host, _, _ := strings.Cut(address, "/")
			title = x.strings.Get("documentation") + inBrackets(host)
		case kb.LinkKEP:
		}
		if l.Lang != x.lang && (l.Type == kb.LinkAnnouncement || l.Type == kb.LinkBlog) {
			remark = inBrackets(x.strings.Get("article_original"))
		}
		row = append(row, link(title, l.URL)+remark)
	}
	if row == nil {
		return ""
	}
	return linksMark + " " + strings.Join(row, " / ")
}

// linkItems is a change's links, less those that stand above it.
func (x *exporter) linkItems(c *kb.Change, said above) []string {
	if row := x.linkRow(lists.Where(c.Links(x.lang), func(l kb.OfficialLink) bool { return !slices.Contains(said.links, l) })); row != "" {
		return []string{ownLine(row)}
	}
	return nil
}

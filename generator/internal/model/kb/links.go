package kb

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// LinkType is the sort of page that an OfficialLink leads to.
type LinkType string

// The sorts of official page, in the order in which they are listed.
const (
	LinkAnnouncement LinkType = "announcement"
	LinkBlog         LinkType = "blog"
	LinkKEP          LinkType = "kep"
	LinkDocs         LinkType = "docs"
)

// OfficialLink leads to a page of upstream's. Its JSON is public, in a release's JSON and in theme data.
type OfficialLink struct {
	Type  LinkType `json:"type"`
	Title string   `json:"title"`
	URL   string   `json:"url"`
	Lang  string   `json:"lang"`
}

// postSeason is how long after a release its posts keep coming: one a day, for some weeks.
const postSeason = 60 * 24 * time.Hour

// Links leads to a post or section in each of some languages, or where it has no such version, to the original.
func (e Explanation) Links(languages ...string) (links []OfficialLink) {
	of := LinkBlog
	if !e.Post.Announces.IsZero() {
		of = LinkAnnouncement
	}
	for _, lang := range languages {
		version := e.Versions().In(lang)
		links = lists.Union(links, OfficialLink{of, version.Title, version.URL, version.Lang})
	}
	return links
}

// Links leads to the release's announcement, for readers of some languages.
func (r *Release) Links(languages ...string) []OfficialLink {
	if post := r.Announcement(); post != nil {
		return Explanation{Post: post}.Links(languages...)
	}
	return nil
}

// Links returns the official pages about a change, for readers of some languages: those of its feature, and those that its entry gives.
func (c *Change) Links(languages ...string) []OfficialLink {
	p := c.Release.Project
	links := c.Release.FeatureLinks(c.Feature, languages...)
	if c.Official == nil {
		return links
	}
	for _, given := range c.Official.Links {
		if given.KEP != 0 {
			links = lists.Union(links, p.KEPLink(given.KEP))
		} else if !slices.ContainsFunc(links, func(have OfficialLink) bool { return have.URL == given.URL }) {
			_, address, _ := strings.Cut(given.URL, "://")
			links = append(links, OfficialLink{LinkDocs, cmp.Or(given.Title, address), given.URL, p.Language})
		}
	}
	return links
}

// FeatureLinks returns the official pages about a feature as it is in the release, for readers of some languages:
// its section in the announcement, the posts that came with the release or else the nearest one, and its KEP.
func (r *Release) FeatureLinks(f Feature, languages ...string) (links []OfficialLink) {
	p := r.Project
	var posts []Explanation
	for _, e := range p.explanations[f] {
		if e.Section == nil {
			posts = append(posts, e)
		} else if e.Post.Announces == r.Version.Series() {
			links = append(links, e.Links(languages...)...)
		}
	}
	if posts != nil {
		minor := cmp.Or(p.Release(r.Version.Series()), r)
		slices.SortStableFunc(posts, func(a, b Explanation) int { return cmp.Compare(a.Post.distanceFrom(minor), b.Post.distanceFrom(minor)) })
		for i, e := range posts {
			if i == 0 || e.Post.distanceFrom(minor) <= postSeason {
				links = append(links, e.Links(languages...)...)
			}
		}
	}
	if f.KEP != 0 {
		links = append(links, p.KEPLink(f.KEP))
	}
	return links
}

// KEPLink leads to a KEP's text, or for one that was not synced, to its short address.
func (p *Project) KEPLink(number int) OfficialLink {
	link := OfficialLink{LinkKEP, names.KEPName(number), names.KEPURL(number), p.Language}
	if i, found := slices.BinarySearchFunc(p.KEPs, number, func(k KEP, n int) int { return k.Number - n }); found {
		link.Title, link.URL = link.Title+": "+p.KEPs[i].Title, cmp.Or(p.KEPs[i].URL, link.URL)
	}
	return link
}

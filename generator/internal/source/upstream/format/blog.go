package format

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

const (
	reasonDraftPost = "posts that are drafts"
	reasonBadPost   = "posts without a title and a date in valid front matter"
	reasonLongPost  = "posts longer than 1 MB"

	defaultSite = "https://kubernetes.io"
	// maxPostBytes is more than ten times the longest real post.
	maxPostBytes = 1 << 20
)

var (
	languageFolder = regexp.MustCompile(`(?:^|/)content/([a-z]{2}(?:-[a-z]{2,4})?)/`)
	notInAnchor    = regexp.MustCompile(`[^\pL\pN]+`)
	notInSlug      = regexp.MustCompile(`[^\pL\pN._~+-]`)
)

// postFile is one language of a post. What it is about is settled by SettlePosts, once every KEP and gate is read.
type postFile struct {
	kb.PostVersion
	page
	path      string // its address below the site and the language, which a translation shares
	original  bool
	date      string
	announces kb.Version
	source    kb.Source
}

// readPost never fails: hundreds of people keep these files, and one slip must not stop a sync.
func readPost(file File, result *Result) error {
	name := strings.TrimSuffix(path.Base(file.Path), path.Ext(file.Path))
	if name == "index" {
		name = path.Base(path.Dir(file.Path))
	}
	if len(file.Data) > maxPostBytes {
		result.loseRecord(file, reasonLongPost, name, "")
		return nil
	}
	doc, body, _ := parseFrontMatter(file) // what is not valid has no title
	post := postFile{date: dateIn(doc.get("date").text()), announces: doc.get("release_announcement").get("minor_version").release(), source: file.Source}
	post.Title, post.Lang = doc.get("title").text(), file.Language
	switch {
	case doc.get("draft").isTrue():
		result.leaveOut(reasonDraftPost, name)
		return nil
	case post.Title == "" || post.date == "":
		result.loseRecord(file, reasonBadPost, name, "")
		return nil
	}
	site := cmp.Or(string(file.Settings.Site), defaultSite)
	if m := languageFolder.FindStringSubmatch(file.Path); m != nil && m[1] != file.Language {
		post.Lang, site = m[1], site+"/"+m[1]
	}
	// Hugo takes the day as it is written, whatever its offset, and the title where there is no slug.
	slug := notInSlug.ReplaceAllString(strings.Join(strings.Fields(strings.ToLower(cmp.Or(doc.get("slug").text(), post.Title))), "-"), "")
	post.path = "/blog/" + strings.ReplaceAll(post.date, "-", "/") + "/" + url.PathEscape(slug) + "/"
	post.URL, post.original = site+post.path, post.Lang == file.Language
	post.page = readPage(body, post.URL)
	post.Authors, post.Translators = post.people(doc, "author", "Author", "authors"), post.people(doc, "translator", "translators")
	post.addAnchors()
	result.posts = append(result.posts, post)
	return nil
}

// people reads a credit, which is a line of Markdown or a list of them.
func (p postFile) people(doc node, keys ...string) string {
	var people []string
	for _, key := range keys {
		for _, person := range append(doc.get(key).items(), doc.get(key)) {
			people = append(people, strings.Trim(person.text(), ", "))
		}
	}
	return p.portable(strings.Join(slices.DeleteFunc(people, func(person string) bool { return person == "" }), ", "))
}

// addAnchors gives each heading the ID that Hugo does with autoHeadingIDType = "blackfriday", as kubernetes.io has it.
func (p postFile) addAnchors() {
	taken := map[string]int{}
	for i := range p.passages {
		s := &p.passages[i]
		if s.id == "" {
			s.id = strings.Trim(notInAnchor.ReplaceAllString(strings.ToLower(s.heading), "-"), "-")
		}
		if taken[s.id]++; taken[s.id] > 1 {
			s.id = fmt.Sprintf("%s-%d", s.id, taken[s.id]-1)
		}
	}
}

func (p postFile) section(s passage) kb.PostVersion {
	return kb.PostVersion{Lang: p.Lang, Title: s.heading, URL: p.URL + "#" + url.PathEscape(s.id), Text: p.portable(s.text)}
}

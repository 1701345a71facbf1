package format

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	reasonUnlinkedPost = "posts that are not plainly about a KEP or a feature gate"
	reasonNoOriginal   = "translations of a post that was not read"
	reasonSecondPost   = "second copies of a post"
)

var (
	spotlightHeading = regexp.MustCompile(`(?i)\bspotlight`)
	// news marks a heading that is true of one release only, and so is no name for its feature.
	news = regexp.MustCompile(`(?i)\b(?:alpha|beta|stable|GA|general(?:ly)? availab\w+|graduat\w+|promot\w+|deprecat\w+|remov\w+|now|new|default|enters?|withdraw\w+|continu\w+|changes?|updates? (?:to|on|for))\b` +
		`|アルファ|ベータ|安定版|正式|昇格|非推奨`)
	// stageLabel is the "Beta: " that leads a spotlight's heading, and anyLabel the same in any language.
	stageLabel = regexp.MustCompile(`(?i)^(?:alpha|beta|stable|GA): +`)
	anyLabel   = regexp.MustCompile(`^[^:：]{1,12}[:：] *`)
)

// SettlePosts joins each post with its translations, and keeps those that announce a release or explain a feature.
func (r *Result) SettlePosts() {
	subjects := newSubjects(r.Upstream)
	byPath := map[string][]postFile{}
	for _, file := range slices.Concat(lists.Where(r.posts, func(f postFile) bool { return f.original }), lists.Where(r.posts, func(f postFile) bool { return !f.original })) {
		switch files := byPath[file.path]; {
		case files == nil && !file.original:
			r.leaveOut(reasonNoOriginal, file.Lang+file.path)
		case slices.ContainsFunc(files, func(f postFile) bool { return f.Lang == file.Lang }):
			r.leaveOut(reasonSecondPost, file.Lang+file.path)
		default:
			byPath[file.path] = append(files, file)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(byPath)) { // a path starts with the date
		files := byPath[path]
		post := kb.Post{Date: files[0].date, Announces: files[0].announces, Source: files[0].source}
		for _, file := range files {
			post.Versions = append(post.Versions, file.PostVersion)
		}
		if !post.Announces.IsZero() {
			post.Sections = sectionsOf(files[0], files[1:], subjects)
		} else if post.Features = subjects.ofPost(files[0]); post.Features == nil {
			r.leaveOut(reasonUnlinkedPost, path)
			continue
		}
		r.Posts = append(r.Posts, post)
	}
	r.posts = nil
}

// sectionsOf returns the sections of an announcement that are about features.
func sectionsOf(original postFile, translations []postFile, subjects subjects) (sections []kb.PostSection) {
	spotlightLevel := 0
	for i, s := range original.passages {
		if s.level <= spotlightLevel {
			spotlightLevel = 0
		}
		section := kb.PostSection{Features: subjects.ofSection(original.page, s), Spotlight: spotlightLevel > 0}
		if spotlightHeading.MatchString(s.heading) {
			spotlightLevel = cmp.Or(spotlightLevel, s.level)
		}
		if s.level == 0 || section.Features == nil {
			continue
		}
		section.Versions = kb.PostVersions{original.section(s)}
		for _, translation := range translations {
			if twin, ok := translation.twinOf(original, i); ok {
				section.Versions = append(section.Versions, translation.section(twin))
			}
		}
		addNames(section, subjects)
		sections = append(sections, section)
	}
	return sections
}

// twinOf finds the translation of the original's passage i. It names the same KEPs, and is in the same place
// unless a section was added or dropped since it was translated.
func (p postFile) twinOf(original postFile, i int) (passage, bool) {
	keps := original.creditedKEPs(original.passages[i])
	matches := func(s passage) bool { return s.level > 0 && slices.Equal(p.creditedKEPs(s), keps) }
	if len(p.passages) == len(original.passages) && matches(p.passages[i]) {
		return p.passages[i], true
	}
	if same := lists.Where(p.passages, matches); keps != nil && len(same) == 1 {
		return same[0], true
	}
	return passage{}, false
}

func addNames(section kb.PostSection, subjects subjects) {
	title := section.Versions[0].Title
	if len(section.Features) > 1 || news.MatchString(stageLabel.ReplaceAllString(title, "")) || !subjects.isNameOf(title, section.Features[0]) {
		return
	}
	for i, version := range section.Versions {
		name := version.Title
		if stageLabel.MatchString(title) {
			name = anyLabel.ReplaceAllString(name, "")
		}
		if !news.MatchString(name) { // a translator may add what the original leaves to its text
			section.Versions[i].Name = name
		}
	}
}

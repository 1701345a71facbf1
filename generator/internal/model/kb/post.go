package kb

import (
	"cmp"
	"slices"
	"time"
)

// Post is a page of upstream's blog: the announcement of a release, or an explanation of some features.
type Post struct {
	Date      string        `json:"date"`               // YYYY-MM-DD
	Announces Version       `json:"announces,omitzero"` // the minor release, for an announcement
	Versions  PostVersions  `json:"versions"`
	Features  []Feature     `json:"features,omitempty"` // none for an announcement, whose sections have them
	Sections  []PostSection `json:"sections,omitempty"`
	Source    Source        `json:"source"`
}

// PostSection is what an announcement says under one heading.
type PostSection struct {
	Versions  PostVersions `json:"versions"`
	Features  []Feature    `json:"features"`
	Spotlight bool         `json:"spotlight,omitempty"` // the release team picked it as one of the few to know of
}

// PostVersions is a post or a section in each language that upstream has it in, the original first.
type PostVersions []PostVersion

// PostVersion is a post or a section in one language.
type PostVersion struct {
	Lang  string `json:"lang"`
	Title string `json:"title"` // plain text
	URL   string `json:"url"`
	// Name is a section's title where that names its one feature, and tells no news such as "is now stable".
	Name        string `json:"name,omitempty"`
	Text        string `json:"text,omitempty"`        // a section's, in Markdown
	Authors     string `json:"authors,omitempty"`     // a post's, in Markdown
	Translators string `json:"translators,omitempty"` // a post's, in Markdown
}

// In returns the version in lang, or else the original.
func (v PostVersions) In(lang string) PostVersion {
	return v[max(0, slices.IndexFunc(v, func(version PostVersion) bool { return version.Lang == lang }))]
}

// Explanation is a post about a feature, or the feature's section in an announcement.
type Explanation struct {
	Post    *Post
	Section *PostSection // nil for a whole post
}

// Versions returns the section's, or else the post's.
func (e Explanation) Versions() PostVersions {
	if e.Section != nil {
		return e.Section.Versions
	}
	return e.Post.Versions
}

func explanationsIn(posts []Post) map[Feature][]Explanation {
	found := map[Feature][]Explanation{}
	for i := range posts {
		post := &posts[i]
		for _, f := range post.Features {
			found[f] = append(found[f], Explanation{Post: post})
		}
		for j, section := range post.Sections {
			for _, f := range section.Features {
				found[f] = append(found[f], Explanation{post, &post.Sections[j]})
			}
		}
	}
	return found
}

// Explanations returns what the blog has on a feature, oldest first.
func (p *Project) Explanations(f Feature) []Explanation { return slices.Clip(p.explanations[f]) }

// Announcement returns the post that announced a minor release, or nil.
func (r *Release) Announcement() *Post {
	for i := range r.Project.Posts {
		if post := &r.Project.Posts[i]; post.Announces == r.Version {
			return post
		}
	}
	return nil
}

// FeatureName returns what a translated announcement calls a feature in lang, or "". The announcement of
// the release `near` is preferred, and then the newest.
func (p *Project) FeatureName(f Feature, lang string, near Version) (name string) {
	for _, e := range p.explanations[f] {
		if version := e.Versions().In(lang); version.Name != "" && version.Lang == lang && lang != p.Language {
			if name = version.Name; e.Post.Announces == near.Series() {
				break
			}
		}
	}
	return name
}

// distanceFrom is how long before or after a release the post came. A release without a date is yet to come.
func (post *Post) distanceFrom(r *Release) time.Duration {
	posted, _ := time.Parse(time.DateOnly, post.Date)
	released, _ := time.Parse(time.DateOnly, cmp.Or(r.Date, "2200-01-01"))
	return posted.Sub(released).Abs()
}

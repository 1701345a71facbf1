package kb

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// SectionType is what a changelog's own prose is about.
type SectionType string

// The types of prose, the most important first.
const (
	Security    SectionType = "security"
	Warning     SectionType = "warning" // about what an upgrade breaks
	KnownIssue  SectionType = "known-issue"
	Themes      SectionType = "highlight"
	Information SectionType = "information"
)

// Values lists the types in page order.
func (SectionType) Values() []SectionType {
	return []SectionType{Security, Warning, KnownIssue, Themes, Information}
}

// IsPressing reports whether somebody who upgrades should read it.
func (t SectionType) IsPressing() bool { return t == Security || t == Warning || t == KnownIssue }

// saysNone is all that a heading has below it when there is nothing to report.
var saysNone = regexp.MustCompile(`(?i)^\W*(?:none|n/a|(?:there (?:are|is) )?no(?: \w+){0,2} (?:notes?|issues?|changes?|required)(?: (?:for|in)(?: \S+){1,3})?)\W*$`)

// IsPressing reports whether somebody who upgrades should read it.
func (s *ReleaseSection) IsPressing() bool {
	return s.Type.IsPressing() && !saysNone.MatchString(s.Text)
}

// OfficialSection is a part of a changelog that is prose, not a list of entries.
type OfficialSection struct {
	Type  SectionType `json:"type"`
	Title string      `json:"title,omitempty"` // upstream's heading, as plain text
	Text  string      `json:"text"`            // Markdown
	// Prerelease names the one whose notes have the section. What it says may not hold for the release, so its title on pages says so.
	Prerelease string `json:"prerelease,omitempty"`
}

// ReleaseSection is an OfficialSection with its release and its anchor on that release's page.
type ReleaseSection struct {
	OfficialSection
	Release *Release
	Anchor  string
	// Change holds the notes and translations that note files give the section. It is not among the release's Changes.
	Change *Change
}

// ID is <project>/<release>/<anchor>.
func (s *ReleaseSection) ID() string { return s.Release.Path() + s.Anchor }

// Path is the section's permalink below a language's root.
func (s *ReleaseSection) Path() string { return s.Release.Path() + "#" + s.Anchor }

// SectionChanges returns the Change of each of the release's sections.
func (r *Release) SectionChanges() (changes []*Change) {
	for _, s := range r.Sections {
		changes = append(changes, s.Change)
	}
	return changes
}

// ChangeOrSection returns what a note file with that key is about: a change, or the Change of the section with that anchor.
func (r *Release) ChangeOrSection(key string) *Change {
	if i := slices.IndexFunc(r.Sections, func(s *ReleaseSection) bool { return s.Anchor == key }); i >= 0 && r.byKey[key] == nil {
		return r.Sections[i].Change
	}
	return r.byKey[key]
}

// maxAnchorWords keeps a section's URL short. Three words are enough for a CVE's ID.
const maxAnchorWords = 3

func (r *Release) addSections(sections []OfficialSection) {
	taken := map[string]int{}
	for _, section := range sections {
		words := strings.FieldsFunc(strings.ToLower(section.Title), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
		anchor := "section-" + cmp.Or(strings.Join(words[:min(len(words), maxAnchorWords)], "-"), string(section.Type))
		if taken[anchor]++; taken[anchor] > 1 {
			anchor += "_" + strconv.Itoa(taken[anchor])
		}
		if section.Prerelease != "" {
			section.Title = strings.TrimSpace(section.Title + " (" + section.Prerelease + ")")
		}
		change := &Change{Release: r, Slug: anchor, Official: &Official{Text: section.Text}, IsSection: true}
		r.Sections = append(r.Sections, &ReleaseSection{section, r, anchor, change})
	}
	order := SectionType("").Values()
	slices.SortStableFunc(r.Sections, func(a, b *ReleaseSection) int { return slices.Index(order, a.Type) - slices.Index(order, b.Type) })
}

package kb

import (
	"slices"
	"strconv"
)

// General is the SIG of changes that have none.
const General = "general"

// Passage is a contributor's text in one language. By and Origin include what it inherits from its entry or guide.
type Passage struct {
	Markdown   string
	By         []string
	Origin     Origin
	ReviewedBy []string // the people whose approval of a model's text holds; set by Join
	Replaces   string   // hash of the wording that this one corrects
	BasedOn    string   // hash of the official text that it was written against
	Paired     bool     // `paired` records its hash from a time when all the text's languages agreed
	Behind     bool     // another language has been edited since that time, and this one has not
	File       string   // slash-separated, from the site's root
	Line       int      // where the text starts in its file
}

// Prose is one text in several languages, by language code.
type Prose map[string]Passage

// In returns the passage in lang, or else in the first of fallbacks that there is, with its language.
func (p Prose) In(lang string, fallbacks []string) (passage Passage, in string, ok bool) {
	if passage, ok = p[lang]; ok {
		return passage, lang, true
	}
	for _, in = range fallbacks {
		if passage, ok = p[in]; ok {
			return passage, in, true
		}
	}
	return Passage{}, "", false
}

// Note is a contributor's comment on a change, a section, a guide or a release.
type Note struct {
	Text     Prose
	Date     string // YYYY-MM-DD, or empty
	Guide    *Guide // nil for a note on a whole release, and for one in files of its own
	NoteFile *NoteFile
	Line     int

	Release *Release // set by Join
}

// Guide is one SIG's commentary on one release: content/<project>/<release>/<sig>.yaml.
type Guide struct {
	File         string // slash-separated, from the site's root
	Project      string
	Version      Version
	SIG          string
	Owners       []string
	Draft        bool
	Article      map[string]string // its address on another site, by language
	By           []string
	Origin       map[string]Origin // by language
	Intro        Prose
	Notes        []*Note // overall impressions
	SectionNotes map[Section][]*Note
	Highlights   []Highlight
	GroupBy      Grouping
	Groups       []Group
	Entries      []*Entry
	References   []Link
	Ignore       []string // warnings silenced for the whole guide
	ChangesLine  int      // the line of `changes:`, or 0

	Release *Release // set by Join
}

// Group is a heading of the writer's own over some changes.
type Group struct {
	Line  int
	Title Prose
	Keys  []string // of the changes, in order
}

// OwnNotes returns the notes on the guide as a whole and on its sections.
func (g *Guide) OwnNotes() []*Note {
	notes := slices.Clone(g.Notes)
	for _, section := range Section("").Values() {
		notes = append(notes, g.SectionNotes[section]...)
	}
	return notes
}

// AllNotes returns OwnNotes and the notes on the guide's entries.
func (g *Guide) AllNotes() []*Note {
	notes := g.OwnNotes()
	for _, e := range g.Entries {
		notes = append(notes, e.Notes...)
	}
	return notes
}

// Entry is what one guide says of one change.
type Entry struct {
	Guide     *Guide
	Line      int
	Lines     map[string]int // the line of each of its keys
	PR        int
	Slug      string // where there is no PR
	Also      []int
	Skip      bool
	Kinds     []Kind
	Author    string
	Component string
	Home      string
	Urgent    *bool
	Audience  []Audience
	Title     Prose
	Text      Prose
	Symptoms  []string
	Facts
	Detect  []Detector
	Reverts int
	Notes   []*Note
	Ignore  []string // warnings silenced for this entry
	// Unsure is set if one `by` on the entry credits a person with several passages that would otherwise be
	// a model's. The person may have rewritten only one of them, so check warns.
	Unsure bool

	Change *Change // set by Join; nil for a skipped entry that upstream does not list
}

// Key is the entry's identity within its release: its PR number or slug.
func (e *Entry) Key() string { return key(e.PR, e.Slug) }

// IsStub reports whether the entry has only a PR number or slug, and no text, note or other field.
func (e *Entry) IsStub() bool {
	return len(e.Title)+len(e.Text)+len(e.Notes)+len(e.Also)+len(e.Kinds)+len(e.Audience)+len(e.Symptoms)+len(e.Detect)+e.Len() == 0 &&
		e.Author == "" && e.Component == "" && e.Home == "" && e.Urgent == nil && e.Reverts == 0 && !e.Skip
}

func key(pr int, slug string) string {
	if pr != 0 {
		return strconv.Itoa(pr)
	}
	return slug
}

// ReleaseInfo is a release's _release.yaml.
type ReleaseInfo struct {
	File       string
	Project    string
	Version    Version
	Date       string
	Draft      bool
	Intro      Prose
	Notes      []*Note
	Highlights []Highlight
	Ignore     []string
}

// Highlight is one of the few changes that a release or a guide opens with.
type Highlight struct {
	Line       int
	PR         int
	Slug       string // where there is no PR
	Title, Why Prose

	Change *Change // set by Join; nil if the release lacks it
}

// Key is its change's identity within the release.
func (h Highlight) Key() string { return key(h.PR, h.Slug) }

// Content is everything that contributors wrote about projects and their releases.
type Content struct {
	Guides    []*Guide    // ordered by file name
	NoteFiles []*NoteFile // likewise
	Approvals []Approval  // likewise
	Releases  []ReleaseInfo
	Topics    map[string]*TopicList // by project ID; may lack any
}

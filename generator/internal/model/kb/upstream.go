package kb

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
)

// Upstream is what sync read for one project.
type Upstream struct {
	Releases []OfficialRelease `json:"releases,omitempty"`
	KEPs     []KEP             `json:"keps,omitempty"`
	Gates    []GateHistory     `json:"gates,omitempty"`
	APIs     []APIVersion      `json:"apis,omitempty"`
	Records  []Record          `json:"records,omitempty"`

	Posts      []Post        `json:"posts,omitempty"` // oldest first
	Dates      []ReleaseDate `json:"dates,omitempty"`
	Support    []Support     `json:"support,omitempty"`
	Advisories []Advisory    `json:"advisories,omitempty"` // the most trusted source's first
}

// Source says where official data came from, for credit.
type Source struct {
	Name    string `json:"name"`          // owner/repo
	URL     string `json:"url,omitempty"` // the file at the pinned commit, where it has a web address
	License string `json:"license,omitempty"`
	// Through is the last release that a list of facts covers in full; zero when that is not known.
	Through Version `json:"through,omitzero"`
}

// ToCredit names each of some sources' repositories once, by its first edition in the list.
func ToCredit(sources []Source) (once []Source) {
	for _, source := range sources {
		if source.Name != "" && !slices.ContainsFunc(once, func(have Source) bool { return have.Name == source.Name }) {
			once = append(once, source)
		}
	}
	return once
}

// OfficialRelease is one release's published changelog.
type OfficialRelease struct {
	Version  Version           `json:"version"`
	Source   Source            `json:"source"`
	Entries  []Official        `json:"entries,omitempty"`
	Sections []OfficialSection `json:"sections,omitempty"`
	// CompletedBy is the second changelog that some entries or sections come from.
	CompletedBy *Source `json:"completed_by,omitempty"`
	Date        string  `json:"date,omitempty"`
	Draft       bool    `json:"draft,omitempty"`
	Unnumbered  bool    `json:"unnumbered,omitempty"` // upstream calls it "Unreleased", so it was given the next version number
	Line        int     `json:"-"`                    // where it starts in its file; known only during a sync
	File        string  `json:"-"`
}

// Changes counts the changes that the entries make: those of one PR are one.
func (r OfficialRelease) Changes() int {
	keys := map[string]bool{}
	for _, entry := range r.Entries {
		keys[key(entry.PR, entry.slug())] = true
	}
	return len(keys)
}

// Official is one published changelog entry.
type Official struct {
	PR        int      `json:"pr,omitempty"`
	Also      []int    `json:"also,omitempty"` // further PRs, such as the original of a backport
	Text      string   `json:"text"`           // Markdown
	Author    string   `json:"author,omitempty"`
	SIGs      []string `json:"sigs,omitempty"`
	Kinds     []Kind   `json:"kinds,omitempty"`
	Areas     []string `json:"areas,omitempty"` // upstream's own labels, such as kubelet
	Component string   `json:"component,omitempty"`
	Urgent    bool     `json:"urgent,omitempty"`
	Links     []Link   `json:"links,omitempty"`
	Line      int      `json:"-"` // in its file; known only during a sync
}

// slug names an entry that has no PR. The letter keeps a hash of digits from passing for one.
func (o *Official) slug() string {
	if o.PR != 0 {
		return ""
	}
	return "h" + o.Hash()
}

// Hash identifies the official text, whatever its spacing. Guides store it as based_on.
func (o *Official) Hash() string { return HashOf(o.Text) }

// HashOf identifies a text, however it is spaced.
func HashOf(text string) string {
	sum := sha256.Sum256([]byte(strings.Join(strings.Fields(text), " ")))
	return hex.EncodeToString(sum[:4])
}

// Link points to documentation.
type Link struct {
	Title string `json:"title,omitempty"`
	URL   string `json:"url,omitempty"`
	KEP   int    `json:"kep,omitempty"` // the KEP that the URL names, if any
}

// KEP is an enhancement proposal. Its milestones are plans, not history.
type KEP struct {
	Number     int               `json:"number"`
	Title      string            `json:"title"`
	SIG        string            `json:"sig,omitempty"`
	Status     string            `json:"status,omitempty"`
	Milestones map[Stage]Version `json:"milestones,omitempty"`
	Gates      []string          `json:"gates,omitempty"`
	Metrics    []string          `json:"metrics,omitempty"`
	Summary    string            `json:"summary,omitempty"` // Markdown
	URL        string            `json:"url,omitempty"`     // of its text
	Folder     string            `json:"-"`                 // in its repository; known only during a sync
	Source     Source            `json:"source"`
}

// GateHistory is a feature gate from a source that covers all releases in one file, unlike a Record.
type GateHistory struct {
	Name       string     `json:"name"`
	Steps      []GateStep `json:"steps"` // oldest first
	Source     Source     `json:"source"`
	Documented bool       `json:"documented,omitempty"` // it is from documentation, not generated from the code
	Text       string     `json:"text,omitempty"`       // its description, in Markdown
}

// GateStep is a gate's state from one release on.
type GateStep struct {
	Version Version `json:"version,omitzero"` // zero: since before the list began
	Stage   Stage   `json:"stage"`
	Default *bool   `json:"default,omitempty"`
	Locked  *bool   `json:"locked,omitempty"`
}

// APIVersion is a deprecated version of an API kind. Zero versions are unknown.
type APIVersion struct {
	APIVersion       string  `json:"api_version"` // group/version
	Kind             string  `json:"kind"`
	DeprecatedIn     Version `json:"deprecated_in,omitzero"`
	RemovedIn        Version `json:"removed_in,omitzero"`
	Replacement      string  `json:"replacement,omitempty"`
	ReplacementSince Version `json:"replacement_since,omitzero"`
	Source           Source  `json:"source"`
}

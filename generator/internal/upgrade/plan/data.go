// Package plan joins the releases between two versions into a plan, and narrows it to a reader's files.
//
// It works from Data, which package assess prepares once from the knowledge base. A hop is the step
// to one release from the one before. The JSON names here are for the cache and the planner's page;
// package planjson has the JSON that users get.
package plan

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Data is all that plans are made from, in one language.
type Data struct {
	Project          string
	Releases         []Release // oldest first, with the gaps between them filled
	Hops             map[kb.Version]Hop
	CVEs             []Vulnerability
	CVESources       []cve.Reach
	Schedules        []Schedule
	Skew             *Quote // what the project says of an upgrade over several minor releases
	Table            *check.Table
	Citations        map[string]Citation // the changes that the table names, by ID
	Reasons          map[string]*Quote   // what each `detect` rule says, by the name of its query
	Rules            *manifest.Rules
	SIGs, Components []string `json:",omitempty"` // to filter by
	Audiences        []kb.Audience
}

// Release is a release that a plan can pass through.
type Release struct {
	Version kb.Version `json:"version"`
	Caveats []Caveat   `json:"caveats,omitempty"`
	URL     string     `json:"url,omitempty"` // where upstream has a changelog that is missing here
}

// Hop is what one release does.
type Hop struct {
	Changes []Change     `json:"changes,omitempty"` // in the order of a plan
	APIs    []APIChange  `json:"apis,omitempty"`
	Gates   []GateMove   `json:"gates,omitempty"`
	Names   []NameChange `json:"names,omitempty"`
	Prose   []Prose      `json:"prose,omitempty"`
}

// Group is the part of a hop that lists a change.
type Group string

// The groups.
const (
	First        Group = "first" // what must be done before upgrading
	Removals     Group = "removal"
	Deprecations Group = "deprecation"
	Defaults     Group = "default"
	Rest         Group = "other"
)

// Rank is the group's position in a hop.
func (g Group) Rank() int {
	return slices.Index([]Group{First, Removals, Deprecations, Defaults, Rest}, g)
}

// Change is a changelog entry as a plan lists it.
type Change struct {
	ID      string     `json:"id"`
	Release kb.Version `json:"release"`
	PR      int        `json:"pr,omitempty"`
	Path    string     `json:"path"` // below a language's root
	Group   Group      `json:"group"`
	Urgent  bool       `json:"urgent,omitempty"` // upstream or a guide says so
	Likely  bool       `json:"likely,omitempty"` // the group is read from the wording; nobody stated it
	Words
	SIGs       []string        `json:"sigs"`
	Components []string        `json:"components,omitempty"`
	Audience   []kb.Audience   `json:"audience,omitempty"`
	RevertedBy []int           `json:"reverted_by,omitempty"`
	Managed    bool            `json:"managed,omitempty"` // it concerns only programs that a provider of clusters runs
	Unseen     bool            `json:"unseen,omitempty"`  // it matters before an upgrade, and the reader must check it by hand
	Checked    bool            `json:"checked,omitempty"` // something looks for it in files
	Accepted   string          `json:"-"`                 // why the reader need not check it
	Mentions   []check.Mention `json:"mentions,omitempty"`
	Matches    []Match         `json:"-"`
}

// IsForDevelopers reports whether the change concerns nobody else.
func (c Change) IsForDevelopers() bool { return slices.Equal(c.Audience, []kb.Audience{"developer"}) }

// APIChange is an API version that a release stops serving or deprecates.
type APIChange struct {
	APIVersion       string         `json:"api_version"`
	Kinds            []string       `json:"kinds"` // none if the source names none
	Release          kb.Version     `json:"release"`
	Effect           history.Effect `json:"effect"`
	RemovedIn        kb.Version     `json:"removed_in,omitzero"`
	Replacement      string         `json:"replacement,omitempty"`
	ReplacementUntil kb.Version     `json:"replacement_removed_in,omitzero"`
	Source           string         `json:"source,omitempty"` // the record's name; empty for a fact in content/, or if Likely
	Likely           bool           `json:"likely,omitempty"` // read from an entry's wording
	Matches          []Match        `json:"-"`
}

// NameChange is a flag, metric, field or setting that is removed, deprecated or unlisted with no changelog entry to say so.
type NameChange struct {
	Type        names.Type     `json:"type"`
	Name        string         `json:"name"`
	Program     string         `json:"program,omitempty"`
	Path        string         `json:"path,omitempty"` // of its topic page
	Release     kb.Version     `json:"release"`
	Effect      history.Effect `json:"effect"`
	Replacement string         `json:"replacement,omitempty"`
	Managed     bool           `json:"managed,omitempty"`
	Matches     []Match        `json:"-"`
}

// Prose is a part of upstream's changelog that is not a list of entries, such as its known issues.
type Prose struct {
	ID       string         `json:"id"`
	Release  kb.Version     `json:"release"`
	Path     string         `json:"path"`
	Type     kb.SectionType `json:"type"`
	Pressing bool           `json:"pressing"` // it is to be read before the upgrade
	Heading  string         `json:"heading,omitempty"`
	Official Quote          `json:"official"`
	Words                   // a contributor's translation, if there is one, or else the official text
}

// Seriousness ranks what a release does to a user of a name. The most serious effect has the lowest number.
func Seriousness(e history.Effect) int {
	return slices.Index([]history.Effect{history.Removed, history.Locked, history.Deprecated, history.Unlisted, history.Changed, check.Named, ""}, e)
}

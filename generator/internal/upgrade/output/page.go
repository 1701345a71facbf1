package output

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// The types here are what the planner's page draws; data.ts in the theme declares them again.
// Every sentence is finished, so that the page's script only picks rows and makes elements of them.

// PageHop is the file that the page loads for each release of its range.
type PageHop struct {
	Data     plan.Hop      `json:"data"` // the page filters by it, and hands it to the checker
	Sections []PageSection `json:"sections"`
	// NetGates has, for each gate that moves here, its row in a range that ends here, by the release of its first move in that range.
	NetGates map[string]map[kb.Version]Row `json:"net_gates"`
}

// PageChecker is the file that the checker loads once. Its Data has no hops: the page hands over those of its range.
type PageChecker struct {
	Formatter Formatter
	Data      plan.Data
}

// PageVerdict is the checker's answer to the page.
type PageVerdict struct {
	Headline string        `json:"headline"`
	Sections []PageSection `json:"sections"`
}

// PageSection is a heading and its rows.
type PageSection struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Level  int    `json:"level"`
	Folded bool   `json:"folded,omitempty"`
	Rows   []Row  `json:"rows"`
}

// Row has one of Change, Finding, Fact, Gate and Prose.
type Row struct {
	Tick     string `json:"tick,omitempty"`     // the key under which the browser remembers a tick; a row without one has no box
	Label    string `json:"label,omitempty"`    // of that box
	Markdown string `json:"markdown,omitempty"` // for the export, which only counts folded rows

	Change  *PageChange  `json:"change,omitempty"`
	Finding *PageFinding `json:"finding,omitempty"`
	Fact    *PageFact    `json:"fact,omitempty"`
	Gate    *PageGate    `json:"gate,omitempty"`
	Prose   *PageProse   `json:"prose,omitempty"`
}

// PageChange is what a plan adds to a change. Its text and notes come from the theme's upgrade-hop.html.
type PageChange struct {
	ID      string       `json:"id"`
	Release string       `json:"release,omitempty"` // where no heading gives it
	Likely  string       `json:"likely,omitempty"`
	Urgent  bool         `json:"urgent,omitempty"`
	Matches []PageMatch  `json:"matches,omitempty"`
	Plain   *PlainChange `json:"plain,omitempty"`
}

// PageMatch is a line of the reader's files that a change mentions.
type PageMatch struct {
	Text  string `json:"text"`
	Place string `json:"place"`
}

// PlainChange stands in for a cited change from a release that the page has not loaded.
type PlainChange struct {
	Label string      `json:"label"`
	URL   string      `json:"url"`
	Voice string      `json:"voice"` // whose words these are
	Text  string      `json:"text"`
	Lang  string      `json:"lang,omitempty"`
	Note  *plan.Quote `json:"note,omitempty"`
}

// PageFinding is a finding with the changes behind it.
type PageFinding struct {
	Name     string         `json:"name"`
	URL      string         `json:"url,omitempty"`
	Severity check.Severity `json:"severity"`
	Problem  string         `json:"problem"`
	Where    string         `json:"where"`
	Spelling string         `json:"spelling,omitempty"`
	Cited    []PageChange   `json:"cited,omitempty"`
}

// PageFact is an API version, which has a Stage, or another name that goes.
type PageFact struct {
	Name    string `json:"name"`
	URL     string `json:"url,omitempty"`
	Stage   *Badge `json:"stage,omitempty"`
	Kinds   string `json:"kinds,omitempty"`
	Text    string `json:"text"`
	Source  string `json:"source,omitempty"`
	Managed bool   `json:"managed,omitempty"`
}

// Badge is a stage with its name in the page's language.
type Badge struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// PageGate is a row of a table of gates.
type PageGate struct {
	Name    string    `json:"name"`
	URL     string    `json:"url"`
	Before  *GateCell `json:"before,omitempty"`
	After   *GateCell `json:"after"`
	Flipped bool      `json:"flipped,omitempty"` // its default changes
	Steps   []string  `json:"steps"`
	Rank    int       `json:"rank"`              // the table is sorted by this, then by name
	Changes []string  `json:"changes,omitempty"` // a filter keeps the gate if it keeps one of these
}

// GateCell is a gate's state.
type GateCell struct {
	Stage *Badge `json:"stage,omitempty"`
	Text  string `json:"text"`
}

// PageProse refers to a section of upstream's prose in upgrade-hop.html.
type PageProse struct {
	ID      string `json:"id"`
	Release string `json:"release,omitempty"` // where no heading gives it
}

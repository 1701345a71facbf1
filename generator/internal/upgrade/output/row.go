package output

import "github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"

// A plan is put into words once, as sections of rows. Text, Markdown and the page only lay those out.
// data.ts in the theme declares these types again.

// Section is a heading and its rows.
type Section struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Folded bool   `json:"folded,omitempty"`
	Rows   []Row  `json:"rows"`
}

// Row is a line of a plan, with what can be read below it.
type Row struct {
	Line
	Kind     string         `json:"kind"`               // change, prose, api, name, gate, cve, finding or unchecked
	Key      string         `json:"key"`                // the ID or name of what it is about
	Release  string         `json:"release,omitempty"`  // that it comes with
	Brief    string         `json:"brief,omitempty"`    // what the page shows until the row is opened, if not Text
	Tick     string         `json:"tick,omitempty"`     // the key under which a browser remembers a tick, so its form must stay
	Severity check.Severity `json:"severity,omitempty"` // of a finding
	Places   []Line         `json:"places,omitempty"`   // in the reader's files
	Details  []Line         `json:"details,omitempty"`

	// These are for the page alone.
	Source     string   `json:"source,omitempty"`
	Markdown   string   `json:"markdown,omitempty"`
	Gate       *GateRow `json:"gate,omitempty"`
	Managed    bool     `json:"managed,omitempty"`
	Developers bool     `json:"developers,omitempty"`
}

// Line is a text after its label. A label with a URL is a link, and one without is a name.
type Line struct {
	Label  string   `json:"label,omitempty"`
	URL    string   `json:"url,omitempty"`
	Text   string   `json:"text,omitempty"`
	Lang   string   `json:"lang,omitempty"`
	Tags   []string `json:"tags,omitempty"`
	IsNote bool     `json:"note,omitempty"`
}

// GateRow is a row of the page's table of gates.
type GateRow struct {
	Before  *GateCell `json:"before,omitempty"`
	After   *GateCell `json:"after"`
	Flipped bool      `json:"flipped,omitempty"` // its default changes
	Steps   []string  `json:"steps"`
	Rank    int       `json:"rank"`              // the table is sorted by this, then by name
	Changes []string  `json:"changes,omitempty"` // a filter keeps the gate if it keeps one of these
}

// GateCell is a gate's state.
type GateCell struct {
	Stage     string `json:"stage,omitempty"`
	StageName string `json:"stage_name,omitempty"`
	Text      string `json:"text"`
}

// maxListed bounds the places that are listed below one row; JSON has them all.
const maxListed = 5

// listed returns the places to show, with a last line that counts the others.
func (f Formatter) listed(places []Line, all bool) []Line {
	if all || len(places) <= maxListed {
		return places
	}
	return append(places[:maxListed:maxListed], Line{Text: f.say("more", "n", len(places)-maxListed)})
}

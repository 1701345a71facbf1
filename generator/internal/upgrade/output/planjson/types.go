// Package planjson is the JSON that `enpitsu upgrade --json` prints.
//
// Other programs read it, so its keys and their meanings stay as docs/upgrade.md gives them. It has
// types of its own so that a change to the planner cannot alter it by accident.
package planjson

// Plan is the whole answer. A release is written as in 1.33 or 1.33.2.
type Plan struct {
	Project      string              `json:"project"`
	From         string              `json:"from"`
	To           string              `json:"to"`
	Releases     []string            `json:"releases"`
	Notices      []Notice            `json:"notices"`
	Total        int                 `json:"total"`
	HiddenUrgent int                 `json:"hidden_urgent"`
	Input        *Input              `json:"input,omitempty"`
	Findings     []Finding           `json:"findings,omitzero"`
	Unchecked    []Unchecked         `json:"unchecked,omitzero"`
	Citations    map[string]Citation `json:"citations,omitempty"`
	Skew         *Quote              `json:"skew,omitempty"`
	Unmatched    []Change            `json:"unmatched,omitempty"`
	Changes      []Change            `json:"changes"`
	Gates        []Gate              `json:"gates"`
	APIs         []API               `json:"apis"`
	Names        []Name              `json:"names"`
	Sections     []Section           `json:"sections"`
	CVEs         []CVE               `json:"cves"`
	CVESources   []CVESource         `json:"cve_sources"`
	Support      []Support           `json:"support"`
}

// Verdict is the answer of --format findings.
type Verdict struct {
	Project   string      `json:"project"`
	From      string      `json:"from"`
	To        string      `json:"to"`
	Notices   []Notice    `json:"notices"`
	Files     int         `json:"files"`
	Findings  []Finding   `json:"findings"`
	Unchecked []Unchecked `json:"unchecked"`
	Unseen    []string    `json:"unseen"` // the IDs of the changes to check by hand
}

// Unchecked is an input that was not read, or not understood.
type Unchecked struct {
	File     string `json:"file"`
	Line     int    `json:"line,omitempty"`
	Why      string `json:"why"`
	Accepted string `json:"accepted,omitempty"`
}

// Notice is something that the data lacks.
type Notice struct {
	Code     string   `json:"code"`
	Releases []string `json:"releases"`
	URL      string   `json:"url,omitempty"`
}

// Input says which files were read, and which were not.
type Input struct {
	Files       int               `json:"files"`
	Excluded    int               `json:"excluded,omitempty"`
	Skipped     []string          `json:"skipped,omitempty"`
	SkippedWhy  map[string]string `json:"skipped_why,omitempty"`
	Templated   []Match           `json:"templated,omitempty"`
	Unexplained []Match           `json:"unexplained,omitempty"`
}

// Finding is what is wrong at one place.
type Finding struct {
	Severity        string   `json:"severity"`
	Type            string   `json:"type"`
	Name            string   `json:"name"`
	Program         string   `json:"program,omitempty"`
	Effect          string   `json:"effect"`
	Release         string   `json:"release,omitempty"`
	LockedTo        string   `json:"locked_to,omitempty"`
	Likely          bool     `json:"likely,omitempty"`
	Doubt           string   `json:"doubt,omitempty"`
	File            string   `json:"file"`
	Line            int      `json:"line"`
	Column          int      `json:"column"`
	Earlier         bool     `json:"earlier"`
	Message         string   `json:"message"`
	Gates           []string `json:"gates,omitempty"`
	Text            string   `json:"text"`
	Object          string   `json:"object,omitempty"`
	Kind            string   `json:"kind,omitempty"`
	Helm            string   `json:"helm,omitempty"`
	Replacement     string   `json:"replacement,omitempty"`
	ReplacementFrom string   `json:"replacement_from,omitempty"`
	Interim         string   `json:"interim,omitempty"`
	OtherFields     []string `json:"other_fields,omitempty"`
	Path            string   `json:"path,omitempty"`
	Changes         []string `json:"changes"`
	Accepted        string   `json:"accepted,omitempty"`
}

// Match is a name on a line of the input.
type Match struct {
	Type    string `json:"type"`
	Name    string `json:"name"`
	Kind    string `json:"kind,omitempty"`
	Program string `json:"program,omitempty"`
	Value   string `json:"value,omitempty"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Object  string `json:"object,omitempty"`
	OfKind  string `json:"of_kind,omitempty"`
	OfAPI   string `json:"of_api,omitempty"`
	Or      string `json:"or,omitempty"`
	Doubt   string `json:"doubt,omitempty"`
	Helm    string `json:"helm,omitempty"`
	Effect  string `json:"effect,omitempty"`
}

// Citation is the change behind a finding.
type Citation struct {
	Release    string   `json:"release"`
	PR         int      `json:"pr,omitempty"`
	Path       string   `json:"path"`
	Text       string   `json:"text"`
	Lang       string   `json:"lang,omitempty"`
	Origin     string   `json:"origin,omitempty"`
	ReviewedBy []string `json:"reviewed_by,omitempty"`
	Note       *Quote   `json:"note,omitempty"`
}

// Quote is a contributor's text.
type Quote struct {
	Text       string   `json:"text"`
	Lang       string   `json:"lang"`
	By         []string `json:"by,omitempty"`
	Model      bool     `json:"model,omitempty"`
	ReviewedBy []string `json:"reviewed_by,omitempty"`
}

// Change is a changelog entry.
type Change struct {
	ID         string   `json:"id"`
	Release    string   `json:"release"`
	PR         int      `json:"pr,omitempty"`
	Path       string   `json:"path"`
	Group      string   `json:"group"`
	Urgent     bool     `json:"urgent"`
	Likely     bool     `json:"likely,omitempty"`
	Text       string   `json:"text"`
	Lang       string   `json:"lang,omitempty"`
	Origin     string   `json:"origin,omitempty"`
	ReviewedBy []string `json:"reviewed_by,omitempty"`
	Outdated   bool     `json:"outdated,omitempty"`
	SIGs       []string `json:"sigs"`
	Components []string `json:"components,omitempty"`
	Audience   []string `json:"audience,omitempty"`
	RevertedBy []int    `json:"reverted_by,omitempty"`
	Managed    bool     `json:"managed,omitempty"`
	Unseen     bool     `json:"unseen,omitempty"`
	Checked    bool     `json:"checked"`
	Accepted   string   `json:"accepted,omitempty"`
	Title      *Quote   `json:"title,omitempty"`
	Notes      []Quote  `json:"notes,omitempty"`
	Effect     string   `json:"effect,omitempty"`
	Matches    []Match  `json:"matches"`
}

// Gate is what the range does to a feature gate.
type Gate struct {
	Name    string     `json:"name"`
	Path    string     `json:"path"`
	From    *GateState `json:"from"`
	To      *GateState `json:"to"`
	Effect  string     `json:"effect"`
	Steps   []GateStep `json:"steps"`
	Matches []Match    `json:"matches"`
}

// GateStep is what one release does to it.
type GateStep struct {
	Name    string     `json:"name"`
	Path    string     `json:"path"`
	Release string     `json:"release"`
	From    *GateState `json:"from"`
	To      *GateState `json:"to"`
	Source  string     `json:"source"`
	Changes []string   `json:"changes,omitempty"`
}

// GateState is a gate's stage and default.
type GateState struct {
	Stage   string `json:"stage,omitempty"`
	Default *bool  `json:"default,omitempty"`
	Locked  bool   `json:"locked,omitempty"`
}

// API is an API version that is removed or deprecated.
type API struct {
	APIVersion           string   `json:"api_version"`
	Kinds                []string `json:"kinds"`
	Release              string   `json:"release"`
	Effect               string   `json:"effect"`
	RemovedIn            string   `json:"removed_in,omitempty"`
	Replacement          string   `json:"replacement,omitempty"`
	ReplacementRemovedIn string   `json:"replacement_removed_in,omitempty"`
	Source               string   `json:"source,omitempty"`
	Likely               bool     `json:"likely,omitempty"`
	Matches              []Match  `json:"matches"`
}

// Name is a flag, metric, field or setting that goes without a changelog entry.
type Name struct {
	Type        string  `json:"type"`
	Name        string  `json:"name"`
	Program     string  `json:"program,omitempty"`
	Path        string  `json:"path,omitempty"`
	Release     string  `json:"release"`
	Effect      string  `json:"effect"`
	Replacement string  `json:"replacement,omitempty"`
	Managed     bool    `json:"managed,omitempty"`
	Matches     []Match `json:"matches"`
}

// Section is upstream's prose.
type Section struct {
	ID       string `json:"id"`
	Release  string `json:"release"`
	Path     string `json:"path"`
	Type     string `json:"type"`
	Pressing bool   `json:"pressing"`
	Title    string `json:"title,omitempty"`
	Text     string `json:"text"`
	Lang     string `json:"lang"`
}

// CVE is a vulnerability at either end of the range.
type CVE struct {
	ID      string `json:"id"`
	Title   string `json:"title,omitempty"`
	Path    string `json:"path"`
	Status  string `json:"status"`
	FixedIn string `json:"fixed_in,omitempty"`

	MitigatedIn string `json:"mitigated_in,omitempty"`
	Unfixed     bool   `json:"unfixed,omitempty"`
	Assumed     bool   `json:"assumed,omitempty"`
	Model       bool   `json:"model,omitempty"`
}

// CVESource is a source of advisories, with the date of its latest.
type CVESource struct {
	Source string `json:"source"`
	Date   string `json:"date"`
}

// Support is when a series' support ends.
type Support struct {
	Series   string `json:"series"`
	EOL      string `json:"eol,omitempty"`
	Extended string `json:"extended,omitempty"`
	Provider string `json:"provider,omitempty"`
	Unlisted bool   `json:"unlisted,omitempty"`
}

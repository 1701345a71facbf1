package kb

// Advisory is what one source says of a vulnerability.
type Advisory struct {
	ID       string   `json:"id"` // its CVE
	Title    string   `json:"title,omitempty"`
	Text     string   `json:"text,omitempty"`     // Markdown
	Severity string   `json:"severity,omitempty"` // a rating in words, or a CVSS vector
	Modified string   `json:"modified,omitempty"` // YYYY-MM-DD
	Affected []Span   `json:"affected,omitempty"`
	Links    []string `json:"links,omitempty"`
	Source   Source   `json:"source"`
	// Release is set if the advisory is a section of that release's changelog. It is zero if it comes from a database.
	Release Version `json:"release,omitzero"`
}

// AdvisoryFact is what a contributor states of a vulnerability in topics.yaml. It outranks every Advisory.
type AdvisoryFact struct {
	ID            string
	Title         Prose
	Severity      string
	Since         Version   // the first release that has it
	ConfirmedFrom Version   // earlier releases are only assumed to have it
	Fixed         []Version // oldest first, at most one of a series
	Mitigated     Version   // from this minor release on, the default settings are safe
	Unfixed       bool      // upstream will not fix it
	Links         []string
	Evidence
}

// Span is a range of releases: From is included, Until is not. A zero Until means that the range has no end.
type Span struct {
	From  Version `json:"from,omitzero"`
	Until Version `json:"until,omitzero"`
	// Unfixed is set if the source stops listing affected releases at Until, but does not say that Until has a fix.
	Unfixed bool `json:"unfixed,omitempty"`
}

// Has reports whether v is one of the releases.
func (s Span) Has(v Version) bool {
	return s.From.Compare(v) <= 0 && (s.Until.IsZero() || v.Compare(s.Until) < 0)
}

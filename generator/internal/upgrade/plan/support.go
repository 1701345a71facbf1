package plan

import (
	"slices"
	"strings"
	"unicode"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// Schedule says when the project itself, or a provider that runs it, stops supporting each series.
type Schedule struct {
	Provider string          `json:"provider"` // such as eks; empty for the project itself
	Name     string          `json:"name,omitempty"`
	Ends     map[string]Ends `json:"ends"` // by series
}

// Ends are dates. Each is empty if it is not set.
type Ends struct {
	EOL      string `json:"eol,omitempty"`
	Extended string `json:"extended,omitempty"`
}

// SupportEnd is when a series' support ends.
type SupportEnd struct {
	Series         kb.Version
	Provider, Name string
	Ends
	Unlisted bool // the provider's schedule does not have the series
}

// Providers returns the names by which providers are asked for.
func (d *Data) Providers() (names []string) {
	for _, s := range d.Schedules {
		if s.Provider != "" {
			names = append(names, s.Provider)
		}
	}
	return names
}

// ProviderIn returns the provider that some versions name, as v1.30.4-eks-a737599 does, or "".
func (d *Data) ProviderIn(versions ...string) string {
	for word := range strings.FieldsFuncSeq(strings.ToLower(strings.Join(versions, " ")), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if slices.Contains(d.Providers(), word) {
			return word
		}
	}
	return ""
}

func (d *Data) supportEnds(req Request) (found []SupportEnd) {
	at := slices.IndexFunc(d.Schedules, func(s Schedule) bool { return s.Provider == req.Provider })
	if at < 0 {
		return nil
	}
	schedule := d.Schedules[at]
	for _, series := range slices.Compact([]kb.Version{req.From.Series(), req.To.Series()}) {
		if ends, listed := schedule.Ends[series.String()]; listed || req.Provider != "" {
			found = append(found, SupportEnd{series, schedule.Provider, schedule.Name, ends, !listed})
		}
	}
	return found
}

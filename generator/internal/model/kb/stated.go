package kb

import "slices"

// Facts are the structured data that a contributor gives about gates, metrics, flags and settings.
type Facts struct {
	Gates    []Gate    `json:"gates,omitempty"`
	Metrics  []Metric  `json:"metrics,omitempty"`
	Flags    []Flag    `json:"flags,omitempty"`
	Settings []Setting `json:"settings,omitempty"`
}

// Gate is the state that a change leaves a feature gate in.
type Gate struct {
	Name        string `json:"name"`
	Stage       Stage  `json:"stage,omitempty"`
	Default     *bool  `json:"default,omitempty"`
	Locked      *bool  `json:"locked,omitempty"`
	Replacement string `json:"replacement,omitempty"`
}

// Metric is what a change does to a metric.
type Metric struct {
	Name        string       `json:"name"`
	Type        MetricType   `json:"type,omitempty"`
	Labels      []string     `json:"labels,omitempty"`
	Change      MetricChange `json:"change,omitempty"`
	Replacement string       `json:"replacement,omitempty"`
}

// Flag is what a change does to a command-line flag.
type Flag struct {
	Name        string     `json:"name"` // with its dashes
	Programs    []string   `json:"programs,omitempty"`
	Change      FlagChange `json:"change,omitempty"`
	Replacement string     `json:"replacement,omitempty"`
}

// Setting is what a change does to a key of a file, or to one of its values.
type Setting struct {
	Key         string     `json:"key"`
	Value       string     `json:"value,omitempty"`
	Change      FlagChange `json:"change,omitempty"`
	Replacement string     `json:"replacement,omitempty"`
}

// Name is key or key=value.
func (s Setting) Name() string {
	if s.Value == "" {
		return s.Key
	}
	return s.Key + "=" + s.Value
}

// Len counts the facts.
func (f Facts) Len() int { return len(f.Gates) + len(f.Metrics) + len(f.Flags) + len(f.Settings) }

// addFacts adds the facts in more, except those about something that f already has a fact about.
func (f *Facts) addFacts(more Facts) {
	f.Gates = addNew(f.Gates, more.Gates, func(a, b Gate) bool { return a.Name == b.Name })
	f.Metrics = addNew(f.Metrics, more.Metrics, func(a, b Metric) bool { return a.Name == b.Name })
	f.Flags = addNew(f.Flags, more.Flags, func(a, b Flag) bool { return a.Name == b.Name && slices.Equal(a.Programs, b.Programs) })
	f.Settings = addNew(f.Settings, more.Settings, func(a, b Setting) bool { return a.Name() == b.Name() })
}

func addNew[T any](list, more []T, same func(a, b T) bool) []T {
	for _, item := range more {
		if !slices.ContainsFunc(list, func(have T) bool { return same(have, item) }) {
			list = append(list, item)
		}
	}
	return list
}

package names

import (
	"slices"
	"strings"
)

// unitSuffixes end a metric's name, by Prometheus's conventions old and new.
var unitSuffixes = []string{"_total", "_seconds", "_bytes", "_microseconds", "_milliseconds", "_count", "_latencies"}

// Proves returns the name at word i if its shape and surroundings prove what it is, and otherwise "".
func (p Passage) Proves(i int) (Type, string) {
	switch w := p.Words[i]; {
	case w.Address:
	case w.Shape == Dashed && p.IsWhole(i):
		return Flag, FlagName(w.Text)
	case w.Shape == Kebab && w.Cue == FlagCue && p.IsQuoted(i) && !p.Joined(i):
		return Flag, FlagName(w.Text)
	case w.Cue == GateCue && p.looksLikeGate(i):
		return Gate, w.Text
	case w.Shape == Snake && p.looksLikeMetric(i):
		return Metric, strings.TrimSuffix(strings.TrimSuffix(w.Text, "_bucket"), "_sum")
	case IsCVE(w.Text):
		return CVE, strings.ToUpper(w.Text)
	default:
		if number, _ := p.KEPAt(i); number != "" {
			return KEP, "KEP-" + number
		}
	}
	return "", ""
}

// IsSwitched reports whether word i is set to true or false, as a gate is.
func (p Passage) IsSwitched(i int) bool {
	after := p.Text[p.Words[i].End:]
	return strings.HasPrefix(after, "=true") || strings.HasPrefix(after, "=false")
}

func (p Passage) looksLikeGate(i int) bool {
	w := p.Words[i]
	oneWord := w.Shape == Capitalised && w.Code && !IsOneOf(w.Text, "alpha", "beta")
	return (w.Shape == Camel || oneWord) && !p.Joined(i) && !p.Joined(i+1)
}

func (p Passage) looksLikeMetric(i int) bool {
	w, before, after := p.Words[i], p.Gap(i), p.Gap(i+1)
	isLabelOrValue := w.Cue == LabelCue || strings.HasPrefix(after, "=") || strings.ContainsAny(before, "={")
	if isLabelOrValue || w.Cue == OtherCue || w.Cue == FlagCue || p.Joined(i) || p.Joined(i+1) || !p.IsWhole(i) {
		return false
	}
	hasUnit := slices.ContainsFunc(unitSuffixes, func(unit string) bool { return strings.HasSuffix(w.Text, unit) })
	long := strings.Count(w.Text, "_") >= 2
	return w.Cue == MetricCue || hasUnit && long || p.aboutMetrics && (hasUnit || long)
}

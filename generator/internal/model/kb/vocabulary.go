package kb

import "slices"

// Kind is what sort of change an entry is.
type Kind string

// The kinds. Breaking and Other come from changelogs that are not krel's.
const (
	KindBreaking      Kind = "breaking"
	KindDeprecation   Kind = "deprecation"
	KindAPIChange     Kind = "api-change"
	KindFeature       Kind = "feature"
	KindDesign        Kind = "design"
	KindDocumentation Kind = "documentation"
	KindFailingTest   Kind = "failing-test"
	KindBug           Kind = "bug"
	KindRegression    Kind = "regression"
	KindCleanup       Kind = "cleanup"
	KindFlake         Kind = "flake"
	KindOther         Kind = "other"
)

// Values lists the kinds in upstream's order of precedence.
func (Kind) Values() []Kind {
	return []Kind{
		KindBreaking, KindDeprecation, KindAPIChange, KindFeature, KindDesign, KindDocumentation,
		KindFailingTest, KindBug, KindRegression, KindCleanup, KindFlake, KindOther,
	}
}

// Section returns the part of a page that lists changes of this kind.
func (k Kind) Section() Section {
	if k == KindRegression {
		return Section(KindBug)
	}
	if slices.Contains(Section("").Values(), Section(k)) {
		return Section(k)
	}
	return SectionOther
}

// Section is a part of a release's page.
type Section string

// The first and the last section; those between are named after kinds.
const (
	SectionUrgent Section = "urgent"
	SectionOther  Section = "other"
)

// Values lists the sections in page order.
func (Section) Values() []Section {
	return []Section{
		SectionUrgent, "breaking", "deprecation", "api-change", "feature", "design",
		"documentation", "failing-test", "bug", SectionOther,
	}
}

// Origin says who or what wrote a text.
type Origin string

// The origins.
const (
	Human Origin = "human"
	Model Origin = "model"
)

// Values lists the origins.
func (Origin) Values() []Origin { return []Origin{Human, Model} }

// Audience is who a change matters to.
type Audience string

// Values lists the audiences.
func (Audience) Values() []Audience { return []Audience{"operator", "user", "developer"} }

// Grouping is how a guide's page is divided.
type Grouping string

// The groupings.
const (
	ByKind      Grouping = "kind"
	ByComponent Grouping = "component"
)

// Values lists the groupings.
func (Grouping) Values() []Grouping { return []Grouping{ByKind, ByComponent} }

// Stage is a step in a feature's life.
type Stage string

// The stages.
const (
	Alpha      Stage = "alpha"
	Beta       Stage = "beta"
	GA         Stage = "ga"
	Deprecated Stage = "deprecated"
	Removed    Stage = "removed"
)

// Values lists the stages in order.
func (Stage) Values() []Stage { return []Stage{Alpha, Beta, GA, Deprecated, Removed} }

// MetricType is a Prometheus metric type.
type MetricType string

// Values lists the metric types.
func (MetricType) Values() []MetricType {
	return []MetricType{"counter", "gauge", "histogram", "summary"}
}

// MetricChange is what happened to a metric.
type MetricChange string

// Values lists what can happen to a metric.
func (MetricChange) Values() []MetricChange {
	return []MetricChange{"added", "changed", "promoted", "deprecated", "removed"}
}

// FlagChange is what happened to a flag or a setting.
type FlagChange string

// Present says that a flag or setting exists in a release, without saying when it was added.
const Present FlagChange = "present"

// Values lists what can happen to a flag or a setting.
func (FlagChange) Values() []FlagChange {
	return []FlagChange{"added", Present, "changed", "deprecated", "removed"}
}

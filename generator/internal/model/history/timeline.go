package history

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Effect is what a release does to a subject.
type Effect string

// The effects.
const (
	Removed    Effect = "removed"
	Deprecated Effect = "deprecated"
	Unlisted   Effect = "unlisted" // gone from a reference; it may be hidden or removed
	Added      Effect = "added"
	Promoted   Effect = "promoted"
	Default    Effect = "default"
	Locked     Effect = "locked"
	Changed    Effect = "changed" // in another way, such as a step back or a new label
)

// Effects lists the effects, the most important first.
var Effects = []Effect{Removed, Added, Deprecated, Unlisted, Promoted, Default, Locked, Changed}

// Trust ranks a source.
type Trust int

// The order of trust, the lowest first.
const (
	Inferred      Trust = iota // inferred from an entry's English text
	ThirdParty                 // a list that another project keeps
	Documentation              // upstream's
	Generated                  // a list generated from the code
	Fact                       // in content/
)

// Source is where a claim comes from.
type Source struct {
	Trust    Trust
	Record   kb.Source    // zero for a fact or an inference
	Change   *kb.Change   // the change whose text was read, or that has the fact
	Entry    *kb.Entry    // for a fact in a guide
	Evidence *kb.Evidence // for a fact in topics.yaml
}

// IsLikely reports whether the claim was only inferred from an entry's text. Pages mark it as "likely".
func (s Source) IsLikely() bool { return s.Trust == Inferred }

// Name is a record's repository, the file that holds a fact, or "wording".
func (s Source) Name(p *kb.Project) string {
	switch {
	case s.Entry != nil:
		return s.Entry.Guide.File
	case s.Evidence != nil:
		return p.Topics.File
	}
	return cmp.Or(s.Record.Name, "wording")
}

// Origin says who stated a fact, for a reader of lang. It is empty for any other source.
func (s Source) Origin(lang string) kb.Origin {
	switch {
	case s.Entry != nil:
		return s.Entry.Guide.Origin[lang]
	case s.Evidence != nil:
		return s.Evidence.Origin
	}
	return ""
}

// State is a subject's state in one release.
type State struct {
	Stage    kb.Stage // empty if unknown, or for something that has no stages while it is in use
	Default  *bool    // a gate's; nil if unknown
	Locked   bool
	Value    string // a flag's default
	Unlisted bool
}

// IsGoing reports whether the subject is deprecated, unlisted or removed.
func (s State) IsGoing() bool { return s.Stage == kb.Deprecated || s.Stage == kb.Removed || s.Unlisted }

// Event is one effect of a step, with its source.
type Event struct {
	Effect Effect
	Source Source
}

// Step is a release in which a subject's state changes, or is first known.
type Step struct {
	Timeline *Timeline
	Release  kb.Version // zero: some time before its record began
	State
	Before *State  // nil if nothing earlier is known
	Events []Event // in the order of Effects; none where the subject is only first seen
	Source Source  // a fact, if there is one; otherwise that of the first event
	// WithItsType marks a field that was added or removed together with its whole type, so it need not be reported separately.
	WithItsType bool
	// Record is the step that upstream's records alone would give. It is set only where a fact was applied over them.
	Record *Step
	// Changes are the release's changes that mention the subject. For a gate that reaches beta or GA, they are only those that did it.
	Changes []*kb.Change
	Cause   *kb.Change         // the one that caused the step, if that is known
	Section *kb.ReleaseSection // the changelog's prose that names the subject, if no entry does
	Silent  bool               // nothing in the release's changelog names the subject
}

// Effect returns the most important of the step's effects, or "".
func (s *Step) Effect() Effect {
	if len(s.Events) == 0 {
		return ""
	}
	return s.Events[0].Effect
}

// SourceOf returns the source of one of the step's effects, or nil if the step lacks that effect.
func (s *Step) SourceOf(effect Effect) *Source {
	if i := slices.IndexFunc(s.Events, func(e Event) bool { return e.Effect == effect }); i >= 0 {
		return &s.Events[i].Source
	}
	return nil
}

// ReachesStage reports whether the step takes a gate to alpha, beta or GA.
func (s *Step) ReachesStage() bool {
	return s.Timeline.Type == names.Gate && slices.Contains([]kb.Stage{kb.Alpha, kb.Beta, kb.GA}, s.Stage) && (s.Has(Promoted) || s.Has(Added))
}

// Has reports whether the step has an effect.
func (s *Step) Has(effect Effect) bool { return s.SourceOf(effect) != nil }

// IsNewStage reports whether the subject is known to reach its stage in this step, and not only to be in it.
func (s *Step) IsNewStage() bool {
	if s.Before != nil && s.Before.Stage != "" {
		return s.Before.Stage != s.Stage && len(s.Events) > 0
	}
	return s.Has(Added) || s.Has(Promoted) || s.Has(Deprecated) || s.Has(Removed)
}

// Overrules reports whether the step comes from a fact that contradicts its Record.
func (s *Step) Overrules() bool {
	return slices.ContainsFunc(s.Timeline.Conflicts, func(c Conflict) bool { return c.In == s.Release })
}

// IsPlanned reports whether the step is only planned: its release is not out, or its third-party source was written before that release.
func (s *Step) IsPlanned() bool {
	through := s.Source.Record.Through
	return !s.Timeline.Project.IsOut(s.Release) || s.Source.Trust == ThirdParty && !through.IsZero() && s.Release.Compare(through) > 0
}

// Conflict is a fact that overrules a record.
type Conflict struct {
	Fact   Source
	Stated State // once the facts of its release are applied
	In     kb.Version
	Record *Step // the records' own step, in that release or an earlier one
}

// Timeline is all that is known of one subject.
type Timeline struct {
	Project *kb.Project
	Subject
	kb.About
	Described   kb.Source // where the description comes from
	Stability   kb.Stage  // a metric's last stage before any deprecation
	Value       string    // a flag's last default
	Replacement string
	Remark      *kb.Evidence // what topics.yaml says of an API version
	Steps       []*Step      // oldest first
	Conflicts   []Conflict

	// The rest are a field's.
	Gates      []*Timeline // those that govern it: its own, then those of the fields that hold it
	GateSource *Source     // the fact or description that gives its own gates, or says that it has none; nil if there is neither
	Server     kb.Handling
	Places     []Place     // by kind, the shortest first
	Governs    []*Timeline // for a gate, the fields that have it as their own
	holders    []*Timeline // the fields that hold its type

	claims     []claim
	coverage   []coverage
	labellings []Labelling // a record's, then the facts
}

// At returns the step in effect in a release, or nil before the first. A step in a patch release applies only to that series.
func (t *Timeline) At(v kb.Version) *Step { return stepAt(t.Steps, v) }

func stepAt(steps []*Step, v kb.Version) *Step {
	for _, s := range slices.Backward(steps) {
		if s.Release.Compare(v) <= 0 && (!s.Release.IsPatch() || s.Release.Series() == v.Series()) {
			return s
		}
	}
	return nil
}

// Now returns the last step that has happened, or nil.
func (t *Timeline) Now() *Step {
	happened := lists.Where(t.Steps, func(s *Step) bool { return !s.IsPlanned() })
	return stepAt(happened, t.Project.Latest())
}

// Began returns the step at which the subject reached the stage that it has in `later`.
func (t *Timeline) Began(later *Step) *Step {
	began := later
	for _, s := range slices.Backward(t.Steps[:slices.Index(t.Steps, later)]) {
		if s.Stage != later.Stage && (s.Stage != "" || len(began.Events) > 0) {
			break
		}
		if s.Stage == later.Stage {
			began = s
		}
	}
	return began
}

// Arrival returns the last step up to `later` that added the subject, or else the first step, which does not date its start.
func (t *Timeline) Arrival(later *Step) *Step {
	for _, s := range slices.Backward(t.Steps[:slices.Index(t.Steps, later)+1]) {
		if s.Has(Added) {
			return s
		}
	}
	return t.Steps[0]
}

// When returns the last step that has an effect, or nil.
func (t *Timeline) When(effect Effect) *Step {
	for _, s := range slices.Backward(t.Steps) {
		if s.Has(effect) {
			return s
		}
	}
	return nil
}

// KnownIn reports whether a source confirms the subject's state in a release.
// A record confirms each release that it covers, and earlier ones if the state was the same when the record began.
// A fact or an entry confirms only its own release, because a later change may be unrecorded. A removal holds for good.
func (t *Timeline) KnownIn(v kb.Version) bool {
	step := t.At(v)
	vouches := func(c coverage) bool {
		return c.trust > ThirdParty && (c.has(v) || v.Compare(c.from) < 0 && t.At(c.from) == step)
	}
	states := func(c claim) bool { return c.source.Trust == Fact && c.release.Series() == v.Series() }
	return step != nil && (step.Release.Series() == v.Series() || slices.ContainsFunc(t.claims, states) ||
		step.Stage == kb.Removed || slices.ContainsFunc(t.coverage, vouches))
}

// Through returns the last release, up to the project's latest, in which the state is known.
func (t *Timeline) Through() kb.Version {
	for _, r := range slices.Backward(t.Project.Releases) {
		if v := r.Version.Series(); t.Project.IsOut(v) && t.KnownIn(v) {
			return v
		}
	}
	return kb.Version{}
}

// IsRecorded reports whether a record has the subject.
func (t *Timeline) IsRecorded() bool { return len(t.coverage) > 0 }

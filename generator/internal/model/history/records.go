package history

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

func (h *History) readRecords() {
	for _, gate := range h.Project.Gates {
		h.readGateHistory(gate)
	}
	for i := range h.Project.Records {
		h.readRecord(&h.Project.Records[i])
	}
	for _, row := range h.Project.APIs {
		// Skip FooList: it is added and removed together with Foo.
		item, isList := strings.CutSuffix(row.Kind, "List")
		if !isList || h.known(names.API, item) == "" {
			h.readAPIRow(row)
		}
	}
}

func (h *History) extendReach(of names.Type, first, last kb.Version) {
	reach, known := h.reach[of]
	if !known || first.Compare(reach.First) < 0 {
		reach.First = first
	}
	if last.Compare(reach.Last) > 0 {
		reach.Last = last
	}
	h.reach[of] = reach
}

// readGateHistory reads a gate from a source that covers all releases at once, such as the gate's documentation page.
func (h *History) readGateHistory(gate kb.GateHistory) {
	t, source := h.timeline(names.Gate, gate.Name, ""), Source{Trust: Generated, Record: gate.Source}
	if gate.Documented {
		source.Trust, t.Text, t.Described = Documentation, gate.Text, gate.Source
	}
	h.extendReach(names.Gate, kb.Version{}, gate.Source.Through)
	if len(gate.Steps) == 0 {
		return
	}
	through := gate.Source.Through
	for i, step := range gate.Steps {
		t.claim(gateClaim(step, i == 0, source))
		// What a patch release changes holds from the next minor release on too.
		if next := step.Version.Next(); step.Version.IsPatch() && next.Compare(through) <= 0 {
			step.Version = next
			t.claim(gateClaim(step, false, source))
		}
	}
	from := gate.Steps[0].Version
	if gate.Documented {
		from = kb.Version{} // a gate's page covers all of its history
	}
	t.coverage = append(t.coverage, coverage{trust: source.Trust, from: from, through: cmp.Or(through, gate.Steps[len(gate.Steps)-1].Version)})
}

func gateClaim(step kb.GateStep, first bool, source Source) claim {
	c := claim{release: step.Version, stage: step.Stage, on: step.Default, locked: step.Locked, source: source}
	if source.Trust == Generated {
		c.locked = cmp.Or(c.locked, new(false))
	}
	if first {
		c.effect = Added
	}
	return c
}

// listing is an item's state in one edition.
type listing struct {
	kb.Listing
	release kb.Version
	source  Source
	isNew   bool // the previous release's edition is complete and does not have it
}

func (h *History) readRecord(record *kb.Record) {
	first, last := record.Editions[0].Release, record.Editions[len(record.Editions)-1].Release
	switch record.Of {
	case names.API:
		h.extendReach(names.API, first, last)
		h.extendReach(names.Field, first, last)
	case names.Field: // apart from the fields of APIs, whose records cover other releases
		h.extendReach(names.Setting, first, last)
	default:
		h.extendReach(record.Of, first, last)
	}
	parents := parentsOf(record)
	for i := range record.Items {
		item := &record.Items[i]
		t := h.timeline(item.Type, item.Name, record.Program)
		listings := listingsOf(record, item)
		if item.Type == names.Gate {
			t.readGateListings(listings, last)
			continue
		}
		if t.IsConfigKey() {
			listings = configReference{record, parents}.believed(item, listings)
		}
		t.About, t.Replacement = item.About, cmp.Or(t.Replacement, item.Instead)
		t.readListings(listings, func(v kb.Version) bool { return parents[parent{parentOf(item), v}] })
		covered := coverage{trust: listings[0].source.Trust, from: first, through: last, listsOnly: true}
		for _, l := range listings {
			if !l.Absent {
				t.Described = l.source.Record
			}
			// An item that is missing from documentation may only be hidden. A request kind, such as Eviction, may still
			// be served without a definition. So for these the record covers only the editions that list the item.
			if !l.Absent && (!record.Generated || item.Unstored) {
				covered.from, covered.through = listings[0].release, l.release
			}
		}
		t.coverage = append(t.coverage, covered)
	}
}

// listingsOf returns what each edition says of an item, from the first that has it.
func listingsOf(record *kb.Record, item *kb.Item) []listing {
	listings, trust := make([]listing, 0, len(record.Editions)), Documentation
	if record.Generated {
		trust = Generated
	}
	for i, edition := range record.Editions {
		l := listing{Listing: item.In(edition.Release), release: edition.Release, source: Source{Trust: trust, Record: edition.Source}}
		if i > 0 && !l.Absent {
			previous := record.Editions[i-1]
			l.isNew = item.In(previous.Release).Absent && !previous.Partial && previous.Release.Next() == edition.Release
		}
		if len(listings) > 0 || !l.Absent {
			listings = append(listings, l)
		}
	}
	return listings
}

// parent identifies, in one release, a field's type or a kind's group and version.
type parent struct {
	name    string
	release kb.Version
}

func parentOf(item *kb.Item) string {
	separator := " "
	if item.Type == names.Field {
		separator = "."
	}
	name, _, _ := strings.Cut(item.Name, separator)
	return name
}

func parentsOf(record *kb.Record) map[parent]bool {
	parents := map[parent]bool{}
	for i := 0; (record.Of == names.API || record.Of == names.Field) && i < len(record.Items); i++ {
		item := &record.Items[i]
		for _, edition := range record.Editions {
			if !item.In(edition.Release).Absent {
				parents[parent{parentOf(item), edition.Release}] = true
			}
		}
	}
	return parents
}

// readGateListings takes a gate's state in each release from that release's own list, because later lists
// sometimes rewrite the past. Releases before the gate's first list are taken from that first list.
func (t *Timeline) readGateListings(listings []listing, last kb.Version) {
	from := listings[0].release
	for i, step := range listings[0].Steps {
		if step.Version.Compare(listings[0].release) < 0 {
			t.claim(gateClaim(step, i == 0, listings[0].source))
		}
		if !step.Version.IsZero() && step.Version.Compare(from) < 0 {
			from = step.Version
		}
	}
	for _, l := range listings {
		past := lists.Where(l.Steps, func(s kb.GateStep) bool { return s.Version.Compare(l.release) <= 0 })
		if l.Absent {
			t.claim(claim{release: l.release, stage: kb.Removed, source: l.source})
		} else if n := len(past); n > 0 {
			c := gateClaim(past[n-1], l.isNew || past[0].Version == l.release, l.source)
			c.release = l.release
			t.claim(c)
		}
	}
	t.coverage = append(t.coverage, coverage{trust: Generated, from: from, through: last})
}

// readListings reads the differences between the editions of a reference.
func (t *Timeline) readListings(listings []listing, hasParent func(kb.Version) bool) {
	for i, l := range listings {
		c := claim{release: l.release, stage: l.Stage, value: l.Value, source: l.source}
		switch listedAgain := slices.ContainsFunc(listings[i:], func(later listing) bool { return !later.Absent }); {
		case l.Release != l.release:
			continue // unchanged since the previous edition
		case l.Absent && l.source.Trust == Documentation && listedAgain:
			continue // a later edition lists it again, so the page only forgot it
		case l.Absent && (l.source.Trust == Documentation || t.Unstored && hasParent(l.release)):
			c.effect = Unlisted // it may only be hidden, or be a request kind that is served without a definition
		case l.Absent:
			c.stage = kb.Removed
		case l.isNew && (i == 0 || l.source.Trust == Generated):
			c.effect = Added
		}
		deprecates := func(l listing) bool { return l.Stage == kb.Deprecated }
		if !l.Absent && slices.ContainsFunc(listings[:i], deprecates) && !slices.ContainsFunc(listings[i:], deprecates) {
			c.undeprecated = true
		}
		if t.Type == names.API && !l.Absent {
			c.stage = stageOfAPI(t.Name)
		}
		c.withItsType = t.Type == names.Field && (!hasParent(l.release) || !hasParent(l.release.Previous()))
		if t.Type == names.Metric && !l.Absent {
			t.Stability = l.Stage
			t.labellings = append(t.labellings, Labelling{l.release, l.Labels, l.source})
		}
		if !l.DeprecatedIn.IsZero() && l.DeprecatedIn.Compare(l.release) <= 0 {
			c.stage = kb.Deprecated
		}
		t.Value = cmp.Or(l.Value, t.Value)
		t.claim(c)
		if !l.DeprecatedIn.IsZero() {
			t.claim(claim{release: l.DeprecatedIn, stage: kb.Deprecated, source: l.source})
		}
	}
}

// stageOfAPI is the stage that a version's name gives it.
func stageOfAPI(name string) kb.Stage {
	version, _, _ := strings.Cut(name, " ")
	switch {
	case !names.IsUnstable(version):
		return kb.GA
	case strings.Contains(version[strings.LastIndex(version, "/")+1:], "alpha"):
		return kb.Alpha
	}
	return kb.Beta
}

func (h *History) readAPIRow(row kb.APIVersion) {
	end := cmp.Or(row.Source.Through, row.RemovedIn, row.DeprecatedIn)
	h.extendReach(names.API, cmp.Or(h.reach[names.API].First, end), end)
	t := h.stateAPI(row, kb.Version{}, Source{Trust: ThirdParty, Record: row.Source})
	t.coverage = append(t.coverage, coverage{trust: ThirdParty, through: slices.MaxFunc([]kb.Version{end, row.RemovedIn}, kb.Version.Compare)})
}

// stateAPI makes the claims for one row of an `api-versions` source, or for a correction in topics.yaml.
func (h *History) stateAPI(row kb.APIVersion, since kb.Version, source Source) *Timeline {
	t := h.timeline(names.API, row.APIVersion+" "+h.Name(names.API, row.Kind), "")
	t.Replacement = cmp.Or(row.Replacement, t.Replacement)
	for stage, release := range map[kb.Stage]kb.Version{kb.Deprecated: row.DeprecatedIn, kb.Removed: row.RemovedIn} {
		if !release.IsZero() && (stage == kb.Removed || release != row.RemovedIn) {
			t.claim(claim{release: release, stage: stage, source: source})
		}
	}
	if !since.IsZero() {
		t.claim(claim{release: since, effect: Added, stage: stageOfAPI(t.Name), source: source})
	}
	version, kind := Subject{Name: successorName(t.Subject, t.Replacement)}.API()
	if !row.ReplacementSince.IsZero() && names.APIVersionPattern.MatchString(version) {
		h.stateAPI(kb.APIVersion{APIVersion: version, Kind: kind}, row.ReplacementSince, source)
	}
	return t
}

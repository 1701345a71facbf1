package format

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

const (
	reasonBadGate        = "feature gates with an unreadable name, stage or version"
	reasonBadAPI         = "API versions with an unreadable name or no release"
	reasonOtherComponent = "API versions of other components"

	defaultComponent = "k8s"
)

// beforeTheList is how the gate list says that a stage is older than the list.
var beforeTheList = kb.Version{Major: 1}

// lastComplete is the last release that a list covers in full. A list is kept on a main branch,
// so the newest release that it records may still have been in the making.
func lastComplete(recorded []kb.Version) kb.Version {
	newest := slices.MaxFunc(append(recorded, kb.Version{}), kb.Version.Compare)
	if newest.Minor == 0 {
		return kb.Version{}
	}
	return kb.Version{Major: newest.Major, Minor: newest.Minor - 1}
}

func readFeatureGates(file File, result *Result) error {
	doc, err := parseYAML(file)
	if err != nil {
		return err
	}
	var recorded []kb.Version
	for _, item := range doc.items() {
		gate, ok := readGate(item)
		if !ok {
			result.loseRecord(file, reasonBadGate, gate.Name, gate.Name)
			continue
		}
		result.Gates = append(result.Gates, gate)
		recorded = append(recorded, gate.Steps[len(gate.Steps)-1].Version)
	}
	if len(result.Gates) == 0 {
		return errors.New("it is not a list of feature gates, each with a name and versionedSpecs")
	}
	if !file.Release.IsZero() {
		return result.gatesAsEdition(file)
	}
	file.Source.Through = lastComplete(recorded)
	for i := range result.Gates {
		result.Gates[i].Source = file.Source
	}
	return nil
}

// gatesAsEdition takes the list for that of one release, which has every gate that exists then and no other.
func (r *Result) gatesAsEdition(file File) error {
	record := kb.Record{Of: names.Gate, Generated: true}
	for _, gate := range r.Gates {
		record.Items = append(record.Items, kb.Item{Type: names.Gate, Name: gate.Name, Listings: []kb.Listing{{Steps: gate.Steps}}})
	}
	r.Gates = nil
	return r.addEdition(file, record)
}

func readGate(item node) (kb.GateHistory, bool) {
	gate := kb.GateHistory{Name: item.get("name").text()}
	for _, spec := range item.get("versionedSpecs").items() {
		step := kb.GateStep{
			Version: spec.get("version").release(),
			Stage:   kb.Stage(strings.ToLower(cmp.Or(spec.get("preRelease").text(), "GA"))), // Go's constant for GA is ""
			Default: new(spec.get("default").isTrue()),
		}
		if spec.get("lockToDefault").isTrue() {
			step.Locked = new(true)
		}
		if step.Version.IsZero() || !slices.Contains(step.Stage.Values(), step.Stage) {
			return gate, false
		}
		if step.Version == beforeTheList {
			step.Version = kb.Version{}
		}
		gate.Steps = append(gate.Steps, step)
	}
	slices.SortStableFunc(gate.Steps, func(a, b kb.GateStep) int { return a.Version.Compare(b.Version) })
	return gate, len(gate.Steps) > 0 && names.KindPattern.MatchString(gate.Name)
}

func readAPIVersions(file File, result *Result) error {
	doc, err := parseYAML(file)
	if err != nil {
		return err
	}
	component := cmp.Or(file.Settings.Component, defaultComponent)
	var recorded []kb.Version
	for _, item := range doc.get("deprecated-versions").items() {
		api := kb.APIVersion{
			APIVersion: item.get("version").text(), Kind: item.get("kind").text(),
			DeprecatedIn: item.get("deprecated-in").release(), RemovedIn: item.get("removed-in").release(),
			Replacement:      names.APIVersionPattern.FindString(item.get("replacement-api").text()),
			ReplacementSince: item.get("replacement-available-in").release(),
		}
		switch name := strings.TrimSpace(api.APIVersion + " " + api.Kind); {
		case item.get("component").text() != component:
			result.leaveOut(reasonOtherComponent, name)
		case !names.APIVersionPattern.MatchString(api.APIVersion) || !names.KindPattern.MatchString(api.Kind) || api.DeprecatedIn.IsZero() && api.RemovedIn.IsZero():
			result.loseRecord(file, reasonBadAPI, name, api.APIVersion)
		default:
			result.APIs = append(result.APIs, api)
			// Removals are announced releases ahead, so they do not tell how far the list has been kept.
			recorded = append(recorded, api.DeprecatedIn, api.ReplacementSince)
		}
	}
	if len(result.APIs) == 0 {
		return errors.New("it lists no deprecated-versions of the component " + component)
	}
	file.Source.Through = lastComplete(recorded)
	for i := range result.APIs {
		result.APIs[i].Source = file.Source
	}
	return nil
}

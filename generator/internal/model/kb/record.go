package kb

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Record is a list that upstream publishes for each release, such as one program's flags. One release's
// list is an edition. To save space, each item stores only the editions in which it changed.
type Record struct {
	Of        names.Type `json:"of"` // a record of APIs has their fields too; one of fields alone is a program's configuration
	Program   string     `json:"program,omitempty"`
	Generated bool       `json:"generated,omitempty"` // it is generated from the code; otherwise it is documentation
	Editions  []Edition  `json:"editions"`            // oldest first
	Items     []Item     `json:"items"`               // by type and name
}

// Edition names one release's version of a record.
type Edition struct {
	Release Version `json:"release"`
	Source  Source  `json:"source"`
	Partial bool    `json:"partial,omitempty"` // it omits things that existed, so what first appears in the next edition may not be new
}

// Item is one gate, API, field, flag or metric in a record.
type Item struct {
	Type     names.Type `json:"type"`
	Name     string     `json:"name"`
	Listings []Listing  `json:"listings"` // one for each edition that differs from the one before
	About
}

// About is an item's description, from the last edition that lists it.
type About struct {
	Text       string     `json:"text,omitempty"` // Markdown
	MetricType MetricType `json:"metric_type,omitempty"`
	Labels     []string   `json:"labels,omitempty"`
	Programs   []string   `json:"programs,omitempty"` // that expose a metric
	Kinds      []string   `json:"kinds,omitempty"`    // whose objects have a field
	Holds      []string   `json:"holds,omitempty"`    // the types that a field holds, in any version
	Repeats    string     `json:"repeats,omitempty"`  // what follows a field's key in a path: "[]" for a list, ".*" for a map
	GatedBy    []string   `json:"gated_by,omitempty"` // what a field's description, in any edition, calls its feature gates
	Instead    string     `json:"instead,omitempty"`  // the flag that a deprecated one's help points to
	Unstored   bool       `json:"unstored,omitempty"` // a kind that has no list, such as a request or a subresource
}

// Listing is an item's state from one edition until the next Listing.
type Listing struct {
	Release      Version    `json:"release"`
	Absent       bool       `json:"absent,omitempty"`
	Stage        Stage      `json:"stage,omitempty"`
	Value        string     `json:"value,omitempty"`        // a flag's default
	Labels       []string   `json:"labels,omitempty"`       // a metric's
	DeprecatedIn Version    `json:"deprecated_in,omitzero"` // set if the record names the release, which may be a future one
	Steps        []GateStep `json:"steps,omitempty"`        // a gate's history, as this edition has it
}

// Extend adds a later edition. next is a record that holds only that edition.
func (r *Record) Extend(next Record) {
	edition := next.Editions[0]
	r.Editions = append(r.Editions, edition)
	type id struct {
		names.Type
		name string
	}
	listed := map[id]Item{}
	for _, item := range next.Items {
		listed[id{item.Type, item.Name}] = item
	}
	for i := range r.Items {
		item, listing := &r.Items[i], Listing{Absent: true}
		if again, ok := listed[id{item.Type, item.Name}]; ok {
			again.GatedBy = lists.Union(item.GatedBy, again.GatedBy...) // a description stops naming a gate once it is GA
			item.About, listing = again.About, again.Listings[0]
			delete(listed, id{item.Type, item.Name})
		}
		last := item.Listings[len(item.Listings)-1]
		if listing.Release = last.Release; !reflect.DeepEqual(listing, last) {
			listing.Release = edition.Release
			item.Listings = append(item.Listings, listing)
		}
	}
	for _, item := range listed {
		item.Listings[0].Release = edition.Release
		r.Items = append(r.Items, item)
	}
	slices.SortFunc(r.Items, func(a, b Item) int { return cmp.Or(cmp.Compare(a.Type, b.Type), cmp.Compare(a.Name, b.Name)) })
}

// JoinFields makes one item of the fields that have the same name in one edition, as several kinds or versions share them.
// The first gives the description. A field is deprecated only if all of them are.
func (r *Record) JoinFields() {
	var joined []Item
	index := map[string]int{}
	for _, item := range r.Items {
		i, seen := index[item.Name]
		if !seen {
			index[item.Name], joined = len(joined), append(joined, item)
			continue
		}
		first := &joined[i]
		first.Kinds, first.Holds = lists.Union(first.Kinds, item.Kinds...), lists.Union(first.Holds, item.Holds...)
		first.GatedBy = lists.Union(first.GatedBy, item.GatedBy...)
		if item.Listings[0].Stage != Deprecated {
			first.Listings[0].Stage = ""
		}
	}
	r.Items = joined
}

// In returns what the edition of a release says of the item.
func (item *Item) In(release Version) Listing {
	for _, listing := range slices.Backward(item.Listings) {
		if listing.Release.Compare(release) <= 0 {
			return listing
		}
	}
	return Listing{Absent: true}
}

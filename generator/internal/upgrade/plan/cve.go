package plan

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Vulnerability is a CVE with the releases that have it.
type Vulnerability struct {
	ID       string       `json:"id"`
	Title    string       `json:"title,omitempty"`
	Path     string       `json:"path"`
	Affected []kb.Span    `json:"affected"`
	Fixes    []kb.Version `json:"fixes,omitempty"`

	Lang          string     `json:"lang,omitempty"`          // of a contributor's title
	Model         bool       `json:"model,omitempty"`         // a model wrote the title
	Mitigated     kb.Version `json:"mitigated,omitzero"`      // from here on, the default settings are safe
	ConfirmedFrom kb.Version `json:"confirmed_from,omitzero"` // earlier releases are only assumed to have it
	Unfixed       bool       `json:"unfixed,omitempty"`       // upstream will not fix it
}

// Exposure is a vulnerability that one end of a plan has, or both.
type Exposure struct {
	Vulnerability
	Status  string     // fixed, mitigated, remains or new
	FixedIn kb.Version // the fix nearest to the target
	Assumed bool       // the end that its status speaks of is only assumed to have it
}

func exposures(cves []Vulnerability, from, to kb.Version) (found []Exposure) {
	for _, c := range cves {
		affects := func(v kb.Version) bool {
			return slices.ContainsFunc(c.Affected, func(s kb.Span) bool { return s.Has(v) })
		}
		e := Exposure{Vulnerability: c, Assumed: to.Compare(c.ConfirmedFrom) < 0}
		fixes := lists.Where(c.Fixes, func(v kb.Version) bool { return v.Compare(to) > 0 })
		switch {
		case affects(to) && !c.Mitigated.IsZero() && to.Compare(c.Mitigated) >= 0:
			e.Status = "mitigated"
		case affects(from) && affects(to):
			e.Status = "remains"
		case affects(to):
			e.Status = "new"
		case affects(from):
			e.Status, fixes = "fixed", lists.Where(c.Fixes, func(v kb.Version) bool { return v.Compare(to) <= 0 })
			e.Assumed = from.Compare(c.ConfirmedFrom) < 0
			slices.Reverse(fixes)
		default:
			continue
		}
		e.FixedIn = cmp.Or(fixes...)
		found = append(found, e)
	}
	return found
}

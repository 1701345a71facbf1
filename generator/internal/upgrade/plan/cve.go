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
}

// Exposure is a vulnerability that one end of a plan has, or both.
type Exposure struct {
	ID      string
	Title   string
	Path    string
	Status  string     // fixed, remains or new
	FixedIn kb.Version // the fix nearest to the target
}

func exposures(cves []Vulnerability, from, to kb.Version) (found []Exposure) {
	for _, c := range cves {
		affects := func(v kb.Version) bool {
			return slices.ContainsFunc(c.Affected, func(s kb.Span) bool { return s.Has(v) })
		}
		e := Exposure{ID: c.ID, Title: c.Title, Path: c.Path}
		fixes := lists.Where(c.Fixes, func(v kb.Version) bool { return v.Compare(to) > 0 })
		switch {
		case affects(from) && affects(to):
			e.Status = "remains"
		case affects(to):
			e.Status = "new"
		case affects(from):
			e.Status, fixes = "fixed", lists.Where(c.Fixes, func(v kb.Version) bool { return v.Compare(to) <= 0 })
			slices.Reverse(fixes)
		default:
			continue
		}
		e.FixedIn = cmp.Or(fixes...)
		found = append(found, e)
	}
	return found
}

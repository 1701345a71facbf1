package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// Caveat is something that the data lacks.
type Caveat string

// The caveats. The first three are about a range, and the others about a release.
const (
	StartsLate Caveat = "starts"   // the data starts after the range does
	EndsEarly  Caveat = "ends"     // the data ends before the range does
	NoPatches  Caveat = "patches"  // the data lacks a patch release on the way
	Missing    Caveat = "missing"  // nothing is known of the release
	Unsynced   Caveat = "unsynced" // only guides cover it
	Draft      Caveat = "draft"
	PastGates  Caveat = "gates" // the records of gates end before it
	PastAPIs   Caveat = "apis"  // the records of APIs end before it
	PastNames  Caveat = "names" // the references of flags, metrics or settings end before it
)

// CaveatForMissing returns the caveat for a release whose changelog is not here.
func CaveatForMissing(v kb.Version) Caveat {
	if v.IsPatch() {
		return NoPatches
	}
	return Missing
}

// Notice is a caveat with the releases that it holds for.
type Notice struct {
	Code     Caveat
	Releases []kb.Version
	URL      string // where upstream has the last of them, if its changelog is missing here
}

// ParseVersion reads a release as people type it or as a cluster reports it, such as v1.30.4-eks-a737599.
func ParseVersion(text string) (kb.Version, error) {
	text = strings.TrimSpace(norm.NFKC.String(text))
	if at := strings.IndexAny(text, "-+"); at > 0 {
		text = text[:at]
	}
	return kb.ParseVersion(text)
}

// isOnTheWayTo leaves out the patches of earlier series, which are backports of what the next minor release has.
func (r Release) isOnTheWayTo(to kb.Version) bool {
	return r.Version.Compare(to) <= 0 && (!r.Version.IsPatch() || r.Version.Series() == to.Series())
}

// route returns the releases of a range, and what the data lacks there.
func (d *Data) route(from, to kb.Version) (releases []Release, notices []Notice, err error) {
	if len(d.Releases) == 0 {
		return nil, nil, fmt.Errorf("%s has no releases yet; run enpitsu sync, or write a guide", d.Project)
	}
	first, last := d.Releases[0].Version, d.Releases[len(d.Releases)-1].Version
	switch {
	case from.Compare(to) >= 0:
		return nil, nil, fmt.Errorf("%s is not later than %s; give the release that you run, then the one that you want", to, from)
	case from.Series().Compare(last) > 0 || to.Compare(first) < 0:
		return nil, nil, fmt.Errorf("nothing is known of %s to %s; the data runs from %s to %s", from, to, first, last)
	}
	note := func(code Caveat, v kb.Version, url string) {
		i := slices.IndexFunc(notices, func(n Notice) bool { return n.Code == code })
		if i < 0 {
			i, notices = len(notices), append(notices, Notice{Code: code})
		}
		notices[i].Releases, notices[i].URL = append(notices[i].Releases, v), cmp.Or(url, notices[i].URL)
	}
	if next := from.Next(); next.Compare(first) < 0 {
		note(StartsLate, first, "")
	}
	for _, r := range d.Releases {
		if v := r.Version; v.Compare(from) > 0 && r.isOnTheWayTo(to) {
			releases = append(releases, r)
			for _, caveat := range r.Caveats {
				note(caveat, v, r.URL)
			}
		}
	}
	if to.Series().Compare(last) > 0 {
		note(EndsEarly, last, "")
	} else if !slices.ContainsFunc(releases, func(r Release) bool { return r.Version.Compare(to) == 0 }) {
		note(CaveatForMissing(to), to, "")
	}
	return releases, notices, nil
}

// Lacks reports whether the changelog of a release on the way is missing.
func (p *Plan) Lacks(v kb.Version) bool {
	return slices.ContainsFunc(p.Notices, func(n Notice) bool { return n.Code == CaveatForMissing(v) && slices.Contains(n.Releases, v) })
}

package plan

import (
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Request says which plan to make.
type Request struct {
	From, To kb.Version
	Filter   Filter
	Provider string          // whose end of support counts, if not the project's own
	Input    *manifest.Input // nil for the whole plan
	Accept   check.Acceptances
}

// Filter keeps the changes that have one of the values of each list that is not empty.
type Filter struct {
	SIGs, Components, Audiences []string
	Managed                     bool // it leaves out what a provider of clusters runs
}

// Plan is what an upgrade involves. With an Input, its lists hold only what matters to those files.
type Plan struct {
	Request
	Project      string
	Releases     []kb.Version
	Notices      []Notice
	Total        int // changes in the range, before filters and files
	HiddenUrgent int // urgent changes that the filter leaves out
	Skew         *Quote
	Changes      []Change // hop by hop
	Gates        []GateChange
	APIs         []APIChange
	Names        []NameChange
	Prose        []Prose
	CVEs         []Exposure
	CVESources   []cve.Reach
	Support      []SupportEnd

	Findings  []check.Finding      // no filter hides one
	Citations map[string]Citation  // the changes behind the findings, by ID
	Reasons   map[string]*Quote    // see Data
	Unchecked []manifest.Unchecked // the input's, with what the ignore files accept
}

// Plan makes a plan. It fails for a range that is backwards, or wholly outside the data.
func (d *Data) Plan(req Request) (*Plan, error) {
	releases, notices, err := d.route(req.From, req.To)
	if err != nil {
		return nil, err
	}
	p := &Plan{Request: req, Project: d.Project, Notices: notices, CVEs: exposures(d.CVEs, req.From, req.To), CVESources: d.CVESources, Support: d.supportEnds(req)}
	if req.To.Series().Compare(req.From.Next()) > 0 {
		p.Skew = d.Skew
	}
	var changes []Change
	var moves []GateMove
	for _, r := range releases {
		hop := d.Hops[r.Version]
		p.Releases, p.APIs, p.Prose = append(p.Releases, r.Version), append(p.APIs, hop.APIs...), append(p.Prose, hop.Prose...)
		p.Names = append(p.Names, lists.Where(hop.Names, func(n NameChange) bool { return !n.Managed || !req.Filter.Managed })...)
		changes, moves = append(changes, hop.Changes...), append(moves, hop.Gates...)
	}
	p.addFiltered(changes, moves)
	if req.Input != nil {
		p.narrow(d)
	}
	return p, nil
}

// addFiltered adds the changes that the filter keeps, and the gates that those changes name.
func (p *Plan) addFiltered(changes []Change, moves []GateMove) {
	kept := map[string]bool{}
	for _, c := range changes {
		kept[c.ID] = p.Filter.keeps(c)
	}
	for _, c := range oncePerPR(changes) {
		if p.Total++; kept[c.ID] {
			p.Changes = append(p.Changes, c)
		} else if c.Urgent {
			p.HiddenUrgent++
		}
	}
	p.Gates = lists.Where(NetGates(moves), func(g GateChange) bool {
		return len(p.Filter.SIGs)+len(p.Filter.Components)+len(p.Filter.Audiences) == 0 || slices.ContainsFunc(g.Steps, func(m GateMove) bool {
			return slices.ContainsFunc(m.Changes, func(id string) bool { return kept[id] })
		})
	})
}

// oncePerPR keeps one entry of a PR that several releases list: the first of those in its most pressing group.
func oncePerPR(changes []Change) []Change {
	key := func(c Change) string {
		if c.PR == 0 {
			return c.ID
		}
		return strconv.Itoa(c.PR)
	}
	best := map[string]Change{}
	for _, c := range changes {
		if have, ok := best[key(c)]; !ok || c.Group.Rank() < have.Group.Rank() || c.Urgent && !have.Urgent {
			best[key(c)] = c
		}
	}
	return lists.Where(changes, func(c Change) bool { return best[key(c)].ID == c.ID })
}

// keeps lets through a change that has no audience, unless it is under "Everything else": only guides state audiences.
func (f Filter) keeps(c Change) bool {
	return (!f.Managed || !c.Managed) && overlap(f.SIGs, c.SIGs) && overlap(f.Components, c.Components) &&
		(overlap(f.Audiences, c.Audience) || len(c.Audience) == 0 && c.Group != Rest)
}

// AsksForDevelopers reports whether what concerns only developers is wanted.
func (f Filter) AsksForDevelopers() bool { return slices.Contains(f.Audiences, "developer") }

func overlap[T ~string](wanted []string, have []T) bool {
	return len(wanted) == 0 || slices.ContainsFunc(have, func(value T) bool { return slices.Contains(wanted, string(value)) })
}

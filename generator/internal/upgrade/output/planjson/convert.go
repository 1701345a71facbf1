package planjson

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// From converts a plan.
func From(p *plan.Plan) Plan {
	out := Plan{
		Project: p.Project, From: p.From.String(), To: p.To.String(), Releases: each(p.Releases, kb.Version.String),
		Total: p.Total, HiddenUrgent: p.HiddenUrgent, Skew: (*Quote)(p.Skew),
		Gates: each(p.Gates, gate), APIs: each(p.APIs, api), Names: each(p.Names, name),
		Notices: each(p.Notices, func(n plan.Notice) Notice { return Notice{string(n.Code), each(n.Releases, kb.Version.String), n.URL} }),
		Sections: each(p.Prose, func(s plan.Prose) Section {
			return Section{s.ID, s.Release.String(), s.Path, string(s.Type), s.Pressing, s.Title, s.Text, s.Lang}
		}),
		CVEs:       each(p.CVEs, cveOf),
		CVESources: each(p.CVESources, func(r cve.Reach) CVESource { return CVESource{r.Source, r.Date} }),
		Support:    each(p.Support, func(s plan.SupportEnd) Support { return Support{s.Series.String(), s.EOL} }),
	}
	if p.Input == nil {
		out.Changes = each(p.Changes, change)
		return out
	}
	out.Input, out.Findings, out.Citations = input(p.Input), each(p.Findings, finding), map[string]Citation{}
	for id, c := range p.Citations {
		out.Citations[id] = Citation{c.Release.String(), c.PR, c.Path, c.Text, c.Lang, c.Origin, c.ReviewedBy, (*Quote)(c.Note)}
	}
	unmatched := func(c plan.Change) bool {
		return c.Group == plan.Removals && c.Matches == nil && !c.Unseen && !p.Cites(c)
	}
	changes := slices.DeleteFunc(slices.Clone(p.Changes), unmatched)
	slices.SortStableFunc(changes, func(a, b plan.Change) int { return rank(a) - rank(b) })
	out.Changes, out.Unmatched = each(changes, change), each(lists.Where(p.Changes, unmatched), change)
	return out
}

// rank puts what breaks first, then any match of an urgent change, then the other matches.
func rank(c plan.Change) int {
	if c.Group == plan.First && c.Matches != nil {
		return min(2*plan.Seriousness(c.Effect()), 2*plan.Seriousness(history.Locked)+1)
	}
	return 2 * plan.Seriousness(c.Effect())
}

// each converts a list. The result is never nil, so that JSON has [] and not null.
func each[T, U any](items []T, convert func(T) U) []U {
	out := make([]U, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return out
}

func text[T ~string](value T) string { return string(value) }

func optional(v kb.Version) string {
	if v.IsZero() {
		return ""
	}
	return v.String()
}

func input(in *manifest.Input) *Input {
	lines := func(places []manifest.Place, of, name string) []Match {
		return each(places, func(at manifest.Place) Match {
			return Match{Type: of, Name: name, File: at.File, Line: at.Line, Text: name}
		})
	}
	out := &Input{
		Files: in.Files, Excluded: in.Excluded, SkippedWhy: map[string]string{},
		Templated: lines(in.Templated, "templated", "apiVersion"), Unexplained: lines(in.Unexplained, "unexplained", "enpitsu:ignore"),
	}
	for _, file := range in.Skipped {
		out.Skipped, out.SkippedWhy[file.Name] = append(out.Skipped, file.Name), string(file.Why)
	}
	return out
}

func finding(f check.Finding) Finding {
	return Finding{
		Severity: string(f.Severity), Type: string(f.Type), Name: f.Name, Program: f.Program, Effect: string(f.Effect),
		Release: optional(f.Release), LockedTo: f.LockedTo, Likely: f.Likely, Doubt: string(f.Doubt),
		File: f.Use.Place.File, Line: f.Use.Place.Line, Text: f.Use.Text, Object: f.Use.Object, Kind: f.Use.OfKind, Helm: f.Use.Helm,
		Replacement: f.Replacement, Path: f.Path, Changes: each(f.Changes, text), Accepted: f.Use.Accepted,
	}
}

// matches lists the most serious first.
func matches(found []plan.Match) []Match {
	found = slices.SortedStableFunc(slices.Values(found), func(a, b plan.Match) int { return plan.Seriousness(a.Effect) - plan.Seriousness(b.Effect) })
	return each(found, func(m plan.Match) Match {
		use := m.Use
		if use.IsLabel {
			use.Type = "label"
		}
		return Match{
			Type: string(use.Type), Name: use.Name, Kind: use.Kind, Program: use.Program, Value: use.Value, File: use.Place.File, Line: use.Place.Line, Text: use.Text,
			Object: use.Object, OfKind: use.OfKind, OfAPI: use.OfAPI, Or: use.Or, Doubt: string(use.Doubt), Helm: use.Helm, Effect: string(m.Effect),
		}
	})
}

func change(c plan.Change) Change {
	return Change{
		ID: c.ID, Release: c.Release.String(), PR: c.PR, Path: c.Path, Group: string(c.Group), Urgent: c.Urgent, Likely: c.Likely,
		Text: c.Text, Lang: c.Lang, Origin: c.Origin, ReviewedBy: c.ReviewedBy, Outdated: c.Outdated,
		SIGs: c.SIGs, Components: c.Components, Audience: each(c.Audience, text),
		RevertedBy: c.RevertedBy, Managed: c.Managed, Unseen: c.Unseen, Effect: string(c.Effect()), Matches: matches(c.Matches),
	}
}

func gate(g plan.GateChange) Gate {
	steps := each(g.Steps, func(m plan.GateMove) GateStep {
		return GateStep{m.Name, m.Path, m.Release.String(), gateState(m.From), gateState(&m.To), m.Source, m.Changes}
	})
	return Gate{g.Name, g.Path, gateState(g.From), gateState(&g.To), string(g.Effect), steps, matches(g.Matches)}
}

func gateState(s *plan.GateState) *GateState {
	if s == nil {
		return nil
	}
	return &GateState{string(s.Stage), s.Default, s.Locked}
}

func api(a plan.APIChange) API {
	return API{
		APIVersion: a.APIVersion, Kinds: each(a.Kinds, text), Release: a.Release.String(), Effect: string(a.Effect), RemovedIn: optional(a.RemovedIn),
		Replacement: a.Replacement, ReplacementRemovedIn: optional(a.ReplacementUntil), Source: a.Source, Likely: a.Likely, Matches: matches(a.Matches),
	}
}

func name(n plan.NameChange) Name {
	return Name{string(n.Type), n.Name, n.Program, n.Path, n.Release.String(), string(n.Effect), n.Replacement, n.Managed, matches(n.Matches)}
}

func cveOf(e plan.Exposure) CVE {
	return CVE{
		ID: e.ID, Title: e.Title, Path: e.Path, Status: e.Status, FixedIn: optional(e.FixedIn),
		MitigatedIn: optional(e.Mitigated), Unfixed: e.Unfixed, Assumed: e.Assumed, Model: e.Model,
	}
}

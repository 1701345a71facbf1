package planjson

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/output"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// From converts a plan.
func From(p *plan.Plan, words output.Formatter) Plan {
	out := Plan{
		Project: p.Project, From: p.From.String(), To: p.To.String(), Releases: each(p.Releases, kb.Version.String),
		Total: p.Total, HiddenUrgent: p.HiddenUrgent, Skew: (*Quote)(p.Skew),
		Gates: each(p.Gates, gate), APIs: each(p.APIs, api), Names: each(p.Names, name),
		Notices: each(p.Notices, notice),
		Sections: each(p.Prose, func(s plan.Prose) Section {
			return Section{s.ID, s.Release.String(), s.Path, string(s.Type), s.Pressing, s.Heading, s.Official.Text, s.Official.Lang}
		}),
		CVEs:       each(p.CVEs, cveOf),
		CVESources: each(p.CVESources, func(r cve.Reach) CVESource { return CVESource{r.Source, r.Date} }),
		Support: each(p.Support, func(s plan.SupportEnd) Support {
			return Support{s.Series.String(), s.EOL, s.Extended, s.Provider, s.Unlisted}
		}),
	}
	if p.Input == nil {
		out.Changes = each(p.Changes, change)
		for i := range out.Changes {
			out.Changes[i].Checked = false
		}
		return out
	}
	verdict := VerdictOf(p, words)
	out.Input, out.Findings, out.Unchecked, out.Citations = input(p.Input), verdict.Findings, verdict.Unchecked, map[string]Citation{}
	for id, c := range p.Citations {
		citation := Citation{c.Release.String(), c.PR, c.Path, c.Text, c.Lang, c.Origin, c.ReviewedBy, nil}
		if c.Notes != nil {
			citation.Note = (*Quote)(&c.Notes[0])
		}
		out.Citations[id] = citation
	}
	unmatched := func(c plan.Change) bool {
		return c.Group == plan.Removals && c.Matches == nil && !c.Unseen && !p.Cites(c)
	}
	changes := slices.DeleteFunc(slices.Clone(p.Changes), unmatched)
	slices.SortStableFunc(changes, func(a, b plan.Change) int { return rank(a) - rank(b) })
	out.Changes, out.Unmatched = each(changes, change), each(lists.Where(p.Changes, unmatched), change)
	return out
}

// VerdictOf converts the findings of a plan that has an input.
func VerdictOf(p *plan.Plan, words output.Formatter) Verdict {
	return Verdict{
		Project: p.Project, From: p.From.String(), To: p.To.String(), Notices: each(p.Notices, notice), Files: p.Input.Files,
		Findings: each(p.Findings, func(f check.Finding) Finding { return finding(f, words.Problem(p, f)) }),
		Unchecked: each(p.Unchecked, func(u manifest.Unchecked) Unchecked {
			return Unchecked{u.Place.File, u.Place.Line, string(u.Why), u.Accepted}
		}),
		Unseen: each(p.ToCheckByHand(), func(c plan.Change) string { return c.ID }),
	}
}

func notice(n plan.Notice) Notice {
	return Notice{string(n.Code), each(n.Releases, kb.Version.String), n.URL}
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
	line := func(at manifest.Place, of, name string) Match {
		return Match{Type: of, Name: name, File: at.File, Line: at.Line, Text: name}
	}
	out := &Input{
		Files: in.Files, Excluded: in.Excluded, SkippedWhy: map[string]string{},
		Unexplained: each(in.Unexplained, func(at manifest.Place) Match { return line(at, "unexplained", "enpitsu:ignore") }),
	}
	for _, u := range in.Unchecked {
		if name := u.Place.String(); u.Why == manifest.Computed {
			out.Templated = append(out.Templated, line(u.Place, "templated", "apiVersion"))
		} else if u.Place.Line == 0 || u.Why == manifest.Damaged {
			out.Skipped, out.SkippedWhy[name] = append(out.Skipped, name), string(u.Why)
		}
	}
	return out
}

func finding(f check.Finding, message string) Finding {
	return Finding{
		Severity: string(f.Severity), Type: string(f.Type), Name: f.Name, Program: f.Program, Effect: string(f.Effect),
		Release: optional(f.Release), LockedTo: f.LockedTo, Likely: f.Likely, Doubt: string(f.Doubt),
		File: f.Use.Place.File, Line: f.Use.Place.Line, Text: f.Use.Text, Object: f.Use.Object, Kind: f.Use.OfKind, Helm: f.Use.Helm,
		Column: f.Use.Place.Column, Earlier: f.Earlier, Message: message, Gates: f.Gates,
		ReplacementFrom: optional(f.From), Interim: f.Interim, OtherFields: f.OtherFields,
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
		Checked: c.Checked, Accepted: c.Accepted, Title: (*Quote)(c.Title), Notes: each(c.Notes, func(q plan.Quote) Quote { return Quote(q) }),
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

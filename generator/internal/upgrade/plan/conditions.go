package plan

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Conditions are what a pipeline can fail on.
var Conditions = []string{"removed", "deprecated", "warning", "urgent", "match", "incomplete"}

// Open returns the findings of a severity that nobody has accepted.
func (p *Plan) Open(severity check.Severity) []check.Finding {
	return lists.Where(p.Findings, func(f check.Finding) bool { return f.Severity == severity && f.Use.Accepted == "" })
}

// Unread returns what could hold a manifest, was not checked, and has not been accepted.
func (p *Plan) Unread() []manifest.Unchecked {
	return lists.Where(p.Unchecked, func(u manifest.Unchecked) bool { return u.Why.CouldHideManifest() && u.Accepted == "" })
}

// ToCheckByHand returns the changes that matter before the upgrade, that nothing looked for, and that nobody has accepted.
func (p *Plan) ToCheckByHand() []Change {
	return lists.Where(p.Changes, func(c Change) bool {
		return c.Accepted == "" && (c.Unseen || c.Group == First && !c.Checked && p.Filter.AsksForDevelopers())
	})
}

// Meets reports whether the plan meets one of the Conditions. With an input, only what it uses counts.
func (p *Plan) Meets(condition string) bool {
	blockers, warnings := p.Open(check.Blocker), p.Open(check.Warning)
	switch condition {
	case "removed":
		return blockers != nil || p.Input == nil && p.reaches(history.Locked)
	case "deprecated":
		return blockers != nil || p.Input == nil && p.reaches(history.Deprecated) ||
			slices.ContainsFunc(warnings, func(f check.Finding) bool { return f.Effect == history.Deprecated || f.Effect == history.Removed })
	case "warning":
		return blockers != nil || warnings != nil
	case "match":
		return blockers != nil || warnings != nil || p.Open(check.Info) != nil || slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Matches != nil && !p.Cites(c) })
	case "urgent":
		return slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Group == First && (p.Input == nil || p.concerns(c)) }) ||
			p.Input != nil && p.ToCheckByHand() != nil
	}
	return len(p.Notices) > 0 || slices.ContainsFunc(p.Unchecked, func(u manifest.Unchecked) bool { return u.Accepted == "" })
}

// concerns reports whether a change matches the input in a way that nobody has accepted.
func (p *Plan) concerns(c Change) bool {
	if !p.Cites(c) {
		return c.Matches != nil && c.Accepted == ""
	}
	return slices.ContainsFunc(p.Findings, func(f check.Finding) bool {
		return f.Use.Accepted == "" && !f.Use.Doubt.Excuses() && slices.Contains(f.Changes, c.ID)
	})
}

// reaches reports whether any row of the whole plan has an effect at least so serious.
func (p *Plan) reaches(level history.Effect) bool {
	var found []history.Effect
	for _, c := range p.Changes {
		found = append(found, map[Group]history.Effect{Removals: history.Removed, Deprecations: history.Deprecated}[c.Group])
	}
	for _, a := range p.APIs {
		found = append(found, a.Effect)
	}
	for _, g := range p.Gates {
		found = append(found, g.Effect)
	}
	for _, n := range p.Names {
		found = append(found, n.Effect)
	}
	return slices.ContainsFunc(found, func(e history.Effect) bool { return Seriousness(e) <= Seriousness(level) })
}

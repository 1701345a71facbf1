package plan

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// Match is a use of a name that a row of the plan is about. Its effect comes from the checker's finding for that use.
type Match struct {
	Use    manifest.Use
	Effect history.Effect
}

// Effect returns the most serious effect among a change's matches, or "" if it has none.
func (c Change) Effect() (effect history.Effect) {
	for _, m := range c.Matches {
		effect = moreSerious(effect, m.Effect)
	}
	return effect
}

func moreSerious(a, b history.Effect) history.Effect {
	return slices.MinFunc([]history.Effect{a, b}, func(a, b history.Effect) int { return Seriousness(a) - Seriousness(b) })
}

// Cites reports whether a change is behind one of the findings.
func (p *Plan) Cites(c Change) bool {
	_, cited := p.Citations[c.ID]
	return cited
}

// Wanted returns a filter that keeps only the uses which can show in the plan for a range.
func (d *Data) Wanted(from, to kb.Version) manifest.Filter {
	mentioned := map[string]bool{}
	releases, _, _ := d.route(from, to) // Plan refuses a wrong range
	for _, r := range releases {
		for _, c := range d.Hops[r.Version].Changes {
			for _, mention := range c.Mentions {
				for _, key := range mention.Keys {
					mentioned[key] = true
				}
			}
		}
	}
	checker := check.Checker{Table: d.Table, From: from, To: to}
	return func(use manifest.Use) bool {
		if use.Type == names.Gate || use.Type == names.Setting && use.Value != "" { // it can clear another finding
			return true
		}
		if !use.Doubt.Excuses() && slices.ContainsFunc(check.MentionKeys(use), func(key string) bool { return mentioned[key] }) {
			return true
		}
		_, found := checker.Judge(use)
		return found
	}
}

// cite gathers the changes behind the findings.
func (p *Plan) cite(d *Data) {
	cited := map[string][]string{}
	for _, f := range p.Findings {
		for _, id := range f.Changes {
			cited[id] = lists.Union(cited[id], f.Name)
		}
	}
	p.Citations, p.Reasons = map[string]Citation{}, d.Reasons
	for id, names := range cited {
		p.Citations[id] = d.Citations[id].About(names...)
	}
}

// accept applies the ignore files.
func (p *Plan) accept() {
	for i, f := range p.Findings {
		reason := p.Accept.Reason(check.Subject{Name: f.Name, File: f.Use.Place.File, Object: f.Use.Object, Changes: f.Changes})
		p.Findings[i].Use.Accepted = cmp.Or(f.Use.Accepted, reason)
	}
	for _, u := range p.Input.Unchecked {
		u.Accepted = cmp.Or(u.Accepted, p.Accept.Reason(check.Subject{Name: string(u.Why), File: u.Place.File}))
		p.Unchecked = append(p.Unchecked, u)
	}
	for i, c := range p.Changes {
		p.Changes[i].Accepted = p.Accept.Reason(check.Subject{Changes: []string{c.ID}})
	}
}

// narrow checks the input. It keeps the rows that match it, and those that every reader should see.
func (p *Plan) narrow(d *Data) {
	checker := check.Checker{Table: d.Table, From: p.From, To: p.To}
	p.Findings = checker.Findings(p.Input.Uses)
	p.cite(d)
	m := newMatcher(checker, p.Input.Uses, p.Findings)
	for i, c := range p.Changes {
		p.Changes[i].Matches = m.matches(append(m.mentioned(c.Mentions...), m.byChange[c.ID]...), c.Release, c.Release)
	}
	for i, a := range p.APIs {
		p.APIs[i].Matches = m.matches(m.mentioned(check.APIMention(a.APIVersion, a.Kinds)), a.Release, a.Release)
	}
	for i, n := range p.Names {
		found := lists.Where(m.byName[n.Name], func(at int) bool { return n.Program == "" || cmp.Or(m.uses[at].Program, n.Program) == n.Program })
		p.Names[i].Matches = m.matches(found, n.Release, n.Release)
	}
	for i, g := range p.Gates {
		p.Gates[i].Matches = m.matches(m.mentioned(check.Mention{Keys: check.Keys(names.Gate, g.Name)}), kb.Version{}, p.To)
		for j, match := range p.Gates[i].Matches { // to whoever sets a gate, any move is a change
			p.Gates[i].Matches[j].Effect = moreSerious(match.Effect, history.Changed)
		}
	}
	p.Changes = lists.Where(p.Changes, func(c Change) bool {
		return c.Matches != nil || c.Group == First || c.Group == Removals || c.Unseen || p.Cites(c)
	})
	p.APIs = lists.Where(p.APIs, func(a APIChange) bool { return a.Matches != nil })
	p.Names = lists.Where(p.Names, func(n NameChange) bool { return n.Matches != nil })
	p.Gates = lists.Where(p.Gates, func(g GateChange) bool { return g.Matches != nil })
	p.Prose = lists.Where(p.Prose, func(s Prose) bool { return s.Pressing })
	p.accept()
}

// matcher finds the uses that a row is about. Its maps hold positions in uses.
type matcher struct {
	checker  check.Checker
	uses     []manifest.Use
	byKey    map[string][]int
	byChange map[string][]int // by the ID of a change that the use's finding cites
	byName   map[string][]int // by the name in the use's finding
}

func newMatcher(checker check.Checker, uses []manifest.Use, findings []check.Finding) matcher {
	m := matcher{checker, uses, map[string][]int{}, map[string][]int{}, map[string][]int{}}
	findingOf := map[manifest.Use]*check.Finding{}
	for i := range findings {
		findingOf[findings[i].Use] = &findings[i]
	}
	for i, use := range uses {
		if use.Doubt.Excuses() || use.Accepted != "" {
			continue
		}
		for _, key := range check.MentionKeys(use) {
			m.byKey[key] = append(m.byKey[key], i)
		}
		if f := findingOf[use]; f != nil {
			m.byName[f.Name] = append(m.byName[f.Name], i)
			for _, id := range f.Changes {
				m.byChange[id] = append(m.byChange[id], i)
			}
		}
	}
	return m
}

func (m matcher) mentioned(mentions ...check.Mention) (found []int) {
	for _, mention := range mentions {
		for _, key := range mention.Keys {
			found = append(found, lists.Where(m.byKey[key], func(at int) bool { return mention.Allows(m.uses[at]) })...)
		}
	}
	return found
}

// matches returns one match for each name and line, in the order of the input. Its effect is that of the
// finding on an upgrade to `until`, if that finding dates from `since` or later.
func (m matcher) matches(found []int, since, until kb.Version) (matches []Match) {
	checker := m.checker
	checker.To = until
	taken := map[manifest.Use]int{}
	for _, at := range slices.Compact(slices.Sorted(slices.Values(found))) {
		match := Match{m.uses[at], check.Named}
		if f, ok := checker.Judge(match.Use); ok && f.Release.Compare(since) >= 0 {
			match.Effect = effectOf(f)
		}
		place := manifest.Use{Place: manifest.Place{File: match.Use.Place.File, Line: match.Use.Place.Line}, Name: match.Use.Name, Kind: match.Use.Kind}
		if i, again := taken[place]; !again {
			taken[place], matches = len(matches), append(matches, match)
		} else if Seriousness(match.Effect) < Seriousness(matches[i].Effect) {
			matches[i] = match
		}
	}
	return matches
}

// effectOf gives a finding's effect in the fewer words of a match, where removed and locked always mean a blocker.
func effectOf(f check.Finding) history.Effect {
	switch isGone := f.Effect == history.Removed || f.Effect == history.Locked; {
	case f.Effect == history.Deprecated, f.Effect == history.Unlisted, f.Severity == check.Blocker && isGone:
		return f.Effect
	case f.Effect == check.Detected, f.Severity == check.Info:
		return history.Changed
	}
	return check.Named
}

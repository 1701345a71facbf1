package upgrade

import (
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/answer"
	"github.com/enpitsu-kb/enpitsu/generator/internal/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/ident"
	"github.com/enpitsu-kb/enpitsu/generator/internal/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/scan"
	"github.com/enpitsu-kb/enpitsu/generator/internal/verdict"
)

// What turns findings into words. findings.ts in the theme is its twin.

// verdictOutline is the outline of a plan that has an input. A change that a finding cites stands only there.
func (w Wording) verdictOutline(plan *Plan) []section {
	changes := func(keep func(Change) bool) []Change {
		kept := kb.Where(slices.Concat(plan.Changes, plan.Unmatched), func(c Change) bool { return !plan.cites(c) && keep(c) })
		return slices.SortedFunc(slices.Values(kept), func(a, b Change) int { return a.position - b.position })
	}
	return []section{
		{level: 2, title: w.say("blockers"), findings: plan.Open(verdict.Blocker)},
		{level: 2, title: w.say("warnings"), findings: plan.Open(verdict.Warning)},
		{level: 2, title: w.say("unseen"), changes: changes(func(c Change) bool { return c.Unseen })},
		{level: 2, title: w.say("prose_pressing"), prose: plan.Sections},
		{level: 2, title: w.say("infos"), findings: plan.Open(verdict.Info), folded: true},
		{level: 2, title: w.say("accepted"), findings: kb.Where(plan.Findings, func(f verdict.Finding) bool { return f.Accepted != "" }), folded: true},
		{level: 2, title: w.say("mentions"), changes: changes(func(c Change) bool { return !c.Unseen && c.Effect != "" }), folded: true},
		{level: 2, title: w.say("unmatched"), changes: changes(func(c Change) bool { return !c.Unseen && c.Effect == "" }), folded: true},
	}
}

// Headline is the verdict in one line: blockers, warnings, and what was not checked.
func (w Wording) Headline(plan *Plan) string {
	var unchecked []string
	if n := len(plan.Input.Skipped); n > 0 {
		unchecked = append(unchecked, w.say("unchecked_files", "n", n))
	}
	if n := len(plan.Input.Templated); n > 0 {
		unchecked = append(unchecked, w.say("unchecked_templated", "n", n))
	}
	var unrecorded []kb.Version
	for _, n := range kb.Where(plan.Notices, func(n Notice) bool { return n.Code != Draft && n.Code != StartsLate && n.Code != NoPatches }) {
		if n.Code == EndsEarly {
			n.Releases = []kb.Version{plan.To}
		}
		unrecorded = kb.Union(unrecorded, n.Releases...)
	}
	if slices.SortFunc(unrecorded, kb.Version.Compare); unrecorded != nil {
		unchecked = append(unchecked, w.say("unchecked_releases", "releases", strings.Join(kb.Runs(unrecorded), w.Strings.Get("separator"))))
	}
	return w.say("headline", "blockers", w.say("blocker_count", "n", len(plan.Open(verdict.Blocker))), "warnings", w.say("warning_count", "n", len(plan.Open(verdict.Warning))),
		"files", w.say("files", "n", plan.Input.Files), "unchecked", strings.Join(append(unchecked, w.say("unchecked_rest")), w.Strings.Get("separator")))
}

// inputNotices says what became of the files that gave no findings.
func (w Wording) inputNotices(in *scan.Input) (notices []string) {
	some := func(key string, names []string) {
		if len(names) > maxListed {
			names = append(names[:maxListed:maxListed], w.say("more", "n", len(names)-maxListed))
		}
		if len(names) > 0 {
			notices = append(notices, w.say("notice_"+key, "files", strings.Join(names, w.Strings.Get("separator"))))
		}
	}
	places := func(uses []scan.Use) (names []string) {
		for _, use := range uses {
			names = append(names, place(use))
		}
		return names
	}
	for _, reason := range scan.Reasons {
		some("skipped_"+string(reason), kb.Where(in.Skipped, func(name string) bool { return in.Why[name] == reason }))
	}
	some("templated", places(in.Templated))
	some("unexplained", places(in.Unexplained))
	if in.Excluded > 0 {
		notices = append(notices, w.say("notice_excluded", "n", in.Excluded))
	}
	return notices
}

// Where names a finding's place: its file and line, and its object.
func (w Wording) Where(f verdict.Finding) string {
	return f.File + ":" + strconv.Itoa(f.Line) + parenthesised(w.holders(f))
}

func (w Wording) holders(f verdict.Finding) (holders []string) {
	if f.Object != "" {
		holders = append(holders, strings.TrimSpace(f.Kind+" "+f.Object))
	}
	if f.Helm != "" {
		holders = append(holders, w.say("helm", "name", f.Helm))
	}
	return holders
}

// Problem says what is wrong, since when, how sure that is, and what to use instead.
func (w Wording) Problem(f verdict.Finding) string {
	key, name := "finding_"+string(f.Effect), f.Name
	if f.Program != "" {
		name = w.say("of_program", "name", name, "program", f.Program)
	}
	switch {
	case f.Effect == history.Removed && f.Type == ident.API:
		key = "finding_unserved"
	case f.Effect == history.Locked && f.Severity == verdict.Info:
		key = "finding_needless"
	case f.Release.IsZero() && f.Effect != verdict.Unknown:
		key = "finding_undated"
	}
	sentences := []string{w.say(key, "name", name, "release", f.Release, "value", f.LockedTo)}
	add := func(holds bool, key string, pairs ...any) {
		if holds {
			sentences = append(sentences, w.say(key, pairs...))
		}
	}
	add(f.Likely, "api_likely")
	add(f.Doubt != "", "doubt_"+string(f.Doubt))
	add(f.Replacement != "", "api_use", "version", f.Replacement)
	add(f.Accepted != "", "accepted_because", "reason", f.Accepted)
	return answer.Words{Strings: w.Strings}.Sentences(sentences...)
}

// spelling returns a finding as its file has it, or "" if its name says the same.
func spelling(f verdict.Finding) string {
	if strings.Contains(f.Name, f.Text) {
		return ""
	}
	return f.Text
}

// citedAfter returns the changes to show below finding i: each once, after the last of a run that cites it.
func citedAfter(findings []verdict.Finding, i int, shown map[string]bool) (ids []string) {
	for _, id := range findings[i].Changes {
		if !shown[id] && (i+1 == len(findings) || !slices.Contains(findings[i+1].Changes, id)) {
			ids, shown[id] = append(ids, id), true
		}
	}
	return ids
}

func (c Citation) change() Change {
	return Change{Item: Item{Release: c.Release, PR: c.PR, Path: c.Path, Text: c.Text, Lang: c.Lang, Origin: c.Origin}}
}

// quoted is a contributor's text, marked if a model wrote it.
func (w Wording) quoted(q *Quote) string {
	if q.Model {
		return q.Text + parenthesised([]string{w.Strings.Get("by_model")})
	}
	return q.Text
}

// filterNotice names the filter, so that a printed plan cannot pass for the whole.
func (w Wording) filterNotice(f Filter) (notices []string) {
	names := slices.Concat(f.SIGs, f.Components, f.Audiences)
	if f.Managed {
		names = append(names, w.say("managed"))
	}
	if names == nil {
		return nil
	}
	return []string{w.say("notice_filter", "filter", strings.Join(names, w.Strings.Get("separator")))}
}

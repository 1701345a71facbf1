package output

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/plan"
)

// Headline is the verdict in a line: blockers, warnings, and what was not checked.
func (f Formatter) Headline(p *plan.Plan) string {
	files := map[string]bool{}
	for _, u := range p.Unchecked {
		if u.Accepted == "" {
			files[u.Place.File] = true
		}
	}
	byHand := len(p.ToCheckByHand())
	unchecked := append(when(len(files) > 0, f.say("unchecked_files", "n", len(files))), when(byHand > 0, f.say("unchecked_changes", "n", byHand))...)
	var unrecorded []kb.Version
	for _, n := range lists.Where(p.Notices, func(n plan.Notice) bool {
		return n.Code != plan.Draft && n.Code != plan.StartsLate && n.Code != plan.NoPatches
	}) {
		if n.Code == plan.EndsEarly {
			n.Releases = []kb.Version{p.To}
		}
		unrecorded = lists.Union(unrecorded, n.Releases...)
	}
	if slices.SortFunc(unrecorded, kb.Version.Compare); unrecorded != nil {
		unchecked = append(unchecked, f.say("unchecked_releases", "releases", f.list(kb.Runs(unrecorded))))
	}
	blockers, warnings := p.Open(check.Blocker), p.Open(check.Warning)
	earlier := len(lists.Where(slices.Concat(blockers, warnings), func(found check.Finding) bool { return found.Earlier }))
	return locale.Sentences(slices.Concat(
		[]string{f.say("headline", "blockers", f.say("blocker_count", "n", len(blockers)), "warnings", f.say("warning_count", "n", len(warnings)), "files", f.say("files", "n", p.Input.Files))},
		when(earlier > 0, f.say("headline_earlier", "n", earlier, "from", p.From)),
		[]string{f.say("headline_unchecked", "unchecked", f.list(append(unchecked, f.say("unchecked_rest"))))},
	)...)
}

// InputNotices says what else there is to know of how the files were read.
func (f Formatter) InputNotices(in *manifest.Input) []string {
	var comments []string
	for _, place := range in.Unexplained[:min(len(in.Unexplained), maxListed)] {
		comments = append(comments, place.String())
	}
	return slices.Concat(
		when(in.Templates > 0, f.say("notice_templates", "n", in.Templates)),
		when(comments != nil, f.say("notice_unexplained", "files", f.list(comments))),
		when(in.Excluded > 0, f.say("notice_excluded", "n", in.Excluded)))
}

// Where names a finding's place: its file and line, and its object.
func (f Formatter) Where(found check.Finding) string {
	return found.Use.Place.String() + parenthesised(f.holders(found))
}

func (f Formatter) holders(found check.Finding) []string {
	use := found.Use
	return append(when(use.Object != "", strings.TrimSpace(use.OfKind+" "+use.Object)), when(use.Helm != "", f.say("helm", "name", use.Helm))...)
}

// Problem says what is wrong, since when, how sure that is, and what to use instead.
func (f Formatter) Problem(p *plan.Plan, found check.Finding) string {
	key, name := "finding_"+string(found.Effect), found.Name
	if found.Program != "" {
		name = f.say("of_program", "name", name, "program", found.Program)
	}
	switch {
	case found.Effect == history.Removed && found.Type == names.API:
		key = "finding_unserved"
	case found.Effect == check.Off && found.Type == names.API:
		key = "finding_opt_in"
	case found.Effect == history.Locked && found.Severity == check.Info && found.Doubt == "":
		key = "finding_needless"
	case found.Release.IsZero() && found.Effect != check.Unknown:
		key = "finding_undated"
	}
	problem := f.say(key, "name", name, "release", found.Release, "value", found.LockedTo, "gates", f.list(found.Gates), "to", p.To.Series())
	if reason := p.Reasons[found.Use.Name]; reason != nil && found.Effect == check.Detected {
		problem = f.say("finding_reason", "name", name, "release", found.Release, "reason", f.Quoted(reason))
	}
	return locale.Sentences(slices.Concat(
		[]string{problem}, when(found.Likely, f.say("api_likely")), when(found.Doubt != "", f.say("doubt_"+string(found.Doubt))),
		f.advice(found.Advice), when(found.Use.Accepted != "", f.say("accepted_because", "reason", found.Use.Accepted)),
	)...)
}

func (f Formatter) advice(a check.Advice) []string {
	key := "api_use"
	switch {
	case a.Replacement == "":
		return nil
	case a.Interim != "":
		key = "api_use_interim"
	case !a.From.IsZero():
		key = "api_use_from"
	}
	return append([]string{f.say(key, "version", a.Replacement, "release", a.From, "interim", a.Interim)},
		when(a.OtherFields != nil, f.say("api_other_fields", "fields", f.list(a.OtherFields)))...)
}

// spelling returns a finding as its file has it, or "" if its name says the same.
func spelling(found check.Finding) string {
	if strings.Contains(found.Name, found.Use.Text) {
		return ""
	}
	return found.Use.Text
}

// RuleHelp describes the findings of one effect, and says what to do about any finding.
func (f Formatter) RuleHelp(p *plan.Plan, effect history.Effect) (about, help string) {
	key := "rule_changed"
	if _, has := f.Strings["upgrade_rule_"+string(effect)]; has {
		key = "rule_" + string(effect)
	}
	return f.say(key), f.say("rule_help", "url", f.pageURL(p))
}

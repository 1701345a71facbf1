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

// Headline is the verdict in one line: blockers, warnings, and what was not checked.
func (f Formatter) Headline(p *plan.Plan) string {
	var unchecked []string
	if n := len(p.Input.Skipped); n > 0 {
		unchecked = append(unchecked, f.say("unchecked_files", "n", n))
	}
	if n := len(p.Input.Templated); n > 0 {
		unchecked = append(unchecked, f.say("unchecked_templated", "n", n))
	}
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
	return f.say("headline", "blockers", f.say("blocker_count", "n", len(p.Open(check.Blocker))), "warnings", f.say("warning_count", "n", len(p.Open(check.Warning))),
		"files", f.say("files", "n", p.Input.Files), "unchecked", f.list(append(unchecked, f.say("unchecked_rest"))))
}

// InputNotices names the files and lines that were not checked.
func (f Formatter) InputNotices(in *manifest.Input) (notices []string) {
	some := func(key string, names []string) {
		if len(names) > maxListed {
			names = append(names[:maxListed:maxListed], f.say("more", "n", len(names)-maxListed))
		}
		if len(names) > 0 {
			notices = append(notices, f.say("notice_"+key, "files", f.list(names)))
		}
	}
	places := func(places []manifest.Place) (names []string) {
		for _, place := range places {
			names = append(names, place.String())
		}
		return names
	}
	skipped := map[manifest.Reason][]string{}
	for _, file := range in.Skipped {
		skipped[file.Why] = append(skipped[file.Why], file.Name)
	}
	for _, reason := range manifest.Reasons {
		some("skipped_"+string(reason), skipped[reason])
	}
	some("templated", places(in.Templated))
	some("unexplained", places(in.Unexplained))
	if in.Excluded > 0 {
		notices = append(notices, f.say("notice_excluded", "n", in.Excluded))
	}
	return notices
}

// Where names a finding's place: its file and line, and its object.
func (f Formatter) Where(found check.Finding) string {
	return found.Use.Place.String() + parenthesised(f.holders(found))
}

func (f Formatter) holders(found check.Finding) (holders []string) {
	if found.Use.Object != "" {
		holders = append(holders, strings.TrimSpace(found.Use.OfKind+" "+found.Use.Object))
	}
	if found.Use.Helm != "" {
		holders = append(holders, f.say("helm", "name", found.Use.Helm))
	}
	return holders
}

// Problem says what is wrong, since when, how sure that is, and what to use instead.
func (f Formatter) Problem(found check.Finding) string {
	key, name := "finding_"+string(found.Effect), found.Name
	if found.Program != "" {
		name = f.say("of_program", "name", name, "program", found.Program)
	}
	switch {
	case found.Effect == history.Removed && found.Type == names.API:
		key = "finding_unserved"
	case found.Effect == history.Locked && found.Severity == check.Info:
		key = "finding_needless"
	case found.Release.IsZero() && found.Effect != check.Unknown:
		key = "finding_undated"
	}
	sentences := []string{f.say(key, "name", name, "release", found.Release, "value", found.LockedTo)}
	add := func(holds bool, key string, pairs ...any) {
		if holds {
			sentences = append(sentences, f.say(key, pairs...))
		}
	}
	add(found.Likely, "api_likely")
	add(found.Doubt != "", "doubt_"+string(found.Doubt))
	add(found.Replacement != "", "api_use", "version", found.Replacement)
	add(found.Use.Accepted != "", "accepted_because", "reason", found.Use.Accepted)
	return locale.Sentences(sentences...)
}

// spelling returns a finding as its file has it, or "" if its name says the same.
func spelling(found check.Finding) string {
	if strings.Contains(found.Name, found.Use.Text) {
		return ""
	}
	return found.Use.Text
}

package lint

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// versionForms are the shapes of a version. One is only ever compared with another of its shape.
var versionForms = []*regexp.Regexp{
	regexp.MustCompile(`(?:^|[^\w.])(v\d+(?:(?:alpha|beta)\d+)?)(?:$|[^\w.]|\.(?:$|\D))`),
	regexp.MustCompile(`(?:^|[^\d.])(\d+\.\d+\.\d+)(?:$|[^\d.]|\.(?:$|\D))`),
	regexp.MustCompile(`(?:^|[^\d.])(\d+\.\d+)(?:$|[^\d.%]|\.(?:$|\D))`),
}

func versionsIn(form *regexp.Regexp, text string) (found []string) {
	text = urlPattern.ReplaceAllString(text, " ")
	for m := form.FindStringSubmatchIndex(text); m != nil; m = form.FindStringSubmatchIndex(text) {
		found, text = lists.Union(found, text[m[2]:m[3]]), text[m[3]:]
	}
	return found
}

// checkClaims holds a change's wording to the official text and the history. Notes may speak of other times.
func (f *file) checkClaims(e *kb.Entry) {
	official := e.Change.Official.Text
	for _, pr := range e.Also {
		if c := f.release.Change(strconv.Itoa(pr)); c != nil && c.Official != nil {
			official += "\n" + c.Official.Text
		}
	}
	h := f.Topics.Of(f.release.Project.ID).History
	for _, lang := range languagesOf(e.Text) {
		p := passage{file: f, Passage: e.Text[lang], entry: e, lang: lang}
		p.checkVersions(official, h)
		p.checkGates(h)
		p.checkStages(official, h)
	}
}

// checkVersions warns where the text has one version and the official text, in its place, another.
func (p passage) checkVersions(official string, h *history.History) {
	var stated []string
	for _, form := range versionForms {
		stated = append(stated, versionsIn(form, official)...)
	}
	for _, form := range versionForms {
		written := versionsIn(form, p.Markdown)
		missed := lists.Where(versionsIn(form, official), func(v string) bool { return !slices.Contains(written, v) })
		for _, version := range written {
			if missed == nil || slices.ContainsFunc(stated, func(v string) bool { return v == version || strings.HasPrefix(v, version+".") }) || p.historyHas(version, h) {
				continue
			}
			found := p.place(ruleClaim, version, 0, len(version))
			found.subject, found.fix = version, "correct the version"
			found.message = fmt.Sprintf("the text says %s, where the official text has %s", version, strings.Join(missed, " and "))
			p.warn(found)
		}
	}
}

// historyHas reports whether a version is the change's own release, or one in the history of something that it names.
func (p passage) historyHas(version string, h *history.History) bool {
	own := p.release.Version
	return version == own.String() || version == own.Series().String() || slices.ContainsFunc(h.Of(p.entry.Change), func(step *history.Step) bool {
		api, _ := step.Timeline.API()
		return strings.HasSuffix("/"+api, "/"+version) || slices.ContainsFunc(step.Timeline.Steps, func(s *history.Step) bool { return s.Release.String() == version })
	})
}

// stageName finds a stage as a word of its own, so not in v1beta1, beta.kubernetes.io or a "non-GA" API.
var stageName = regexp.MustCompile(`(?:^|[^\w./-])((?i:alpha|beta|stable|generally available|general availability)|GA|アルファ|ベータ|安定版)(?:$|[^\w./-]|\.(?:$|\W))`)

func stagesIn(text string) (stages []kb.Stage) {
	for _, m := range stageName.FindAllStringSubmatch(urlPattern.ReplaceAllString(text, " "), -1) {
		stages = lists.Union(stages, cmp.Or(stageWords[strings.ToLower(m[1])], kb.GA))
	}
	return stages
}

// checkStages warns where the text has one stage and the official text, in its place, another.
func (p passage) checkStages(official string, h *history.History) {
	stated, written := stagesIn(official), stagesIn(p.Markdown)
	missed := lists.Where(stated, func(stage kb.Stage) bool { return !slices.Contains(written, stage) })
	for _, stage := range written {
		recorded := slices.ContainsFunc(h.Of(p.entry.Change), func(step *history.Step) bool { return step.Stage == stage })
		if missed != nil && !slices.Contains(stated, stage) && !recorded {
			p.warn(finding{
				entry: p.entry, line: p.Line, rule: ruleClaim, subject: string(stage), fix: "correct the stage",
				message: fmt.Sprintf("the text says %s, where the official text has %s", stage, missed[0]),
			})
		}
	}
}

// What a text says right after a gate's name, in Japanese or English.
const afterGate = "^`?\\s?(?:フィーチャーゲート|ゲート|(?:feature )?gate)?\\s?"

var (
	gateSwitch = regexp.MustCompile(afterGate + `(?:[がは]、?(?:デフォルトで|既定で)?(有効|無効)(?:になりま|化されま|です)|(?:is|are|was) (?:now )?(enabled|disabled|on|off) by default)`)
	gateStage  = regexp.MustCompile(afterGate + `(?i:[がは]、?(アルファ|ベータ|alpha|beta|GA)版?[にへ](?:なりま|昇格しま)|(?:is now|(?:has )?graduate[sd] to|(?:is|was) promoted to) (alpha|beta|GA)\b)`)
	stageWords = map[string]kb.Stage{"アルファ": kb.Alpha, "ベータ": kb.Beta, "alpha": kb.Alpha, "beta": kb.Beta, "ga": kb.GA}
)

func (p passage) checkGates(h *history.History) {
	for _, span := range names.InText.FindAllStringIndex(p.Markdown, -1) {
		rest := p.Markdown[span[1]:]
		switched, staged := gateSwitch.FindStringSubmatch(rest), gateStage.FindStringSubmatch(rest)
		if switched == nil && staged == nil {
			continue
		}
		for _, t := range h.Find(names.Gate, p.Markdown[span[0]:span[1]]) {
			step := t.At(p.release.Version)
			if !t.KnownIn(p.release.Version) || step.Source.IsLikely() || p.entry.Change.NeverShipped() || !denies(step.State, switched, staged) {
				continue
			}
			p.warn(finding{
				entry: p.entry, line: lineAt(p.Passage, span[0]), rule: ruleClaim, subject: t.Name, fix: "correct the text",
				message: fmt.Sprintf("the text says otherwise, but in %s the history has %s as %s", p.release.Version, t.Name, stateText(step.State)),
			})
		}
	}
}

func denies(s history.State, switched, staged []string) bool {
	if switched != nil {
		return s.Default != nil && *s.Default != slices.Contains([]string{"有効", "enabled", "on"}, switched[1]+switched[2])
	}
	return s.Stage != "" && s.Stage != stageWords[strings.ToLower(staged[1]+staged[2])]
}

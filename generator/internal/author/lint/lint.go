// Package lint finds the mistakes in guides that their format alone cannot show: wrong PR
// numbers, garbled identifiers, stale translations, facts that the history doubts, broken links and slips in the prose.
//
// docs/check.md lists the rules.
package lint

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/author/review"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content/glossary"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// The rules. Their names are public: guides name them under `ignore`.
const (
	ruleNotInRelease  = "pr-not-in-release"
	ruleDuplicate     = "pr-duplicate"
	ruleMismatch      = "pr-mismatch"
	ruleNoPR          = "pr-missing"
	ruleIdentifier    = "identifier"
	ruleOutdated      = "outdated"
	ruleLink          = "broken-link"
	ruleInvisible     = "invisible-character"
	ruleEmphasis      = "emphasis"
	ruleGlossary      = "glossary"
	ruleQuoted        = "quoted-official-text"
	ruleContradiction = "contradicts-record"
	ruleUnrecorded    = "unrecorded-removal"
	ruleClaim         = "contradicts-official"
	ruleUnclosed      = "unclosed"
	ruleImage         = "image"
	ruleCredit        = "credit"
	ruleTwin          = "twin"
	ruleHidden        = "hidden-text"
	ruleStory         = "story"
	ruleSpotlight     = "spotlight"
	ruleDetect        = "detect"
	ruleIgnore        = "ignore"
)

var (
	// officialRules compare a guide with the official changelog and records, so they need a sync.
	officialRules = []string{ruleNotInRelease, ruleMismatch, ruleNoPR, ruleIdentifier, ruleOutdated, ruleContradiction, ruleClaim}
	guideRules    = append([]string{ruleDuplicate, ruleLink, ruleInvisible, ruleEmphasis, ruleGlossary, ruleQuoted, ruleUnrecorded, ruleUnclosed, ruleImage, ruleCredit, ruleSpotlight, ruleTwin, ruleHidden}, officialRules...)
)

// Input is what a run looks at.
type Input struct {
	FS       fs.FS // the site's root
	KB       *kb.Base
	Topics   *topic.Index
	Glossary *glossary.Glossary
	// Resolves reports whether a link written from the language root leads to a page and anchor.
	// A bare anchor is looked for on the page of `from`.
	Resolves func(link string, from *kb.Release) bool
	// Wanted narrows the run to some files, named from the site's root. Nil means all.
	Wanted func(file string) bool
	// Edits are those since a commit, where git knows them.
	Edits []review.Edit
}

// Result is what a run found.
type Result struct {
	Findings diag.List
	NotRun   []string // one sentence for each group of checks that could not run
}

// checker holds what the rules share across files.
type checker struct {
	Input
	terms        *termIndex
	matchers     map[*kb.Release]*matcher
	vocabularies map[*kb.Project]*vocabulary
	linksSkipped int
}

func newChecker(in Input) *checker {
	if in.Wanted == nil {
		in.Wanted = func(string) bool { return true }
	}
	return &checker{
		Input: in, terms: newTermIndex(in.Glossary, in.KB.Languages),
		matchers: map[*kb.Release]*matcher{}, vocabularies: map[*kb.Project]*vocabulary{},
	}
}

// Run applies every rule.
func Run(in Input) Result {
	c := newChecker(in)
	var result Result
	for _, project := range c.KB.Projects {
		var unsynced []string
		doubts := historyFindings(c.Topics.Of(project.ID).History)
		result.Findings = append(result.Findings, c.checkTopics(project, doubts[nil])...)
		for _, release := range project.Releases {
			result.Findings = append(result.Findings, c.checkRelease(release)...)
			for _, note := range release.NoteFiles {
				result.Findings = append(result.Findings, c.checkNoteFile(note)...)
			}
			for _, g := range release.Guides {
				if !c.Wanted(g.File) {
					continue
				}
				result.Findings = append(result.Findings, c.checkGuide(g, doubts[g])...)
				if release.Source == nil {
					unsynced = append(unsynced, release.Version.String())
				}
			}
		}
		if len(unsynced) > 0 {
			result.NotRun = append(result.NotRun, notRun(project, slices.Compact(unsynced)))
		}
	}
	result.Findings = append(result.Findings, c.checkEdits()...)
	if c.linksSkipped > 0 {
		result.NotRun = append(result.NotRun, fmt.Sprintf(
			"could not run %s on links to pages that only a sync adds (%d); run enpitsu sync", ruleLink, c.linksSkipped))
	}
	result.Findings.Sort()
	return result
}

func notRun(project *kb.Project, releases []string) string {
	rules := strings.Join(officialRules, ", ")
	if project.Synced {
		return fmt.Sprintf("could not run %s on %s %s: upstream has no changelog to compare with", rules, project.ID, strings.Join(releases, ", "))
	}
	return fmt.Sprintf("could not run %s on %s: its official changelog is not synced; run enpitsu sync, if site.yaml gives it sources", rules, project.ID)
}

func (c *checker) checkRelease(r *kb.Release) diag.List {
	name := r.GuideFile("_release")
	if len(r.Intro)+len(r.Notes)+len(r.Highlights) == 0 || !c.Wanted(name) {
		return nil
	}
	f := c.open(name, r)
	f.ignore, f.takesIgnore = r.Ignore, true
	f.checkProse(nil, r.Intro)
	f.checkNotes(nil, r.Notes)
	f.checkHighlights(r, r.Highlights)
	f.checkSpotlights()
	f.checkInvisible()
	f.checkIgnores()
	return f.findings
}

func (f *file) checkHighlights(r *kb.Release, highlights []kb.Highlight) {
	for i, h := range highlights {
		f.checkProse(nil, h.Title)
		f.checkProse(nil, h.Why)
		if h.Change == nil && r.Source != nil {
			f.add(diag.Error, finding{line: h.Line, rule: ruleNotInRelease,
				message: fmt.Sprintf("%s has no change %s to highlight", r.Version, kb.KeyName(h.Key())), fix: "check the number, or word the change in a guide"})
		}
		if slices.ContainsFunc(highlights[:i], func(other kb.Highlight) bool { return other.Key() == h.Key() }) {
			f.warn(finding{line: h.Line, rule: ruleDuplicate, message: kb.KeyName(h.Key()) + " is highlighted twice", fix: "keep one"})
		}
	}
}

func (f *file) checkGroups(g *kb.Guide) {
	seen := map[string]bool{}
	for _, group := range g.Groups {
		f.checkProse(nil, group.Title)
		for _, key := range group.Keys {
			c := g.Release.Change(key)
			switch {
			case seen[key]:
				f.warn(finding{line: group.Line, rule: ruleDuplicate, message: kb.KeyName(key) + " is grouped twice", fix: "keep one"})
			case g.Release.Source != nil && !slices.Contains(g.Release.OwnChanges(g.SIG), c):
				f.add(diag.Error, finding{line: group.Line, rule: ruleNotInRelease,
					message: fmt.Sprintf("the guide has no change %s to group", kb.KeyName(key)), fix: "check the number, or word the change under changes"})
			}
			seen[key] = true
		}
	}
}

func (c *checker) checkGuide(g *kb.Guide, doubts []finding) diag.List {
	f := c.open(g.File, g.Release)
	f.entries, f.ignore, f.takesIgnore = g.Entries, g.Ignore, true
	f.checkProse(nil, g.Intro)
	f.checkNotes(nil, g.Notes)
	for _, section := range kb.Section("").Values() {
		f.checkNotes(nil, g.SectionNotes[section])
	}
	f.checkHighlights(g.Release, g.Highlights)
	f.checkGroups(g)
	f.checkPRs()
	for _, e := range g.Entries {
		f.checkEntry(e)
	}
	for _, found := range doubts {
		f.warn(found)
	}
	f.checkInvisible()
	f.checkQuoted()
	f.checkIgnores()
	return f.findings
}

// checkNoteFile applies the rules for a guide's entry to each language of a note or text.
func (c *checker) checkNoteFile(note *kb.NoteFile) (findings diag.List) {
	for lang, passage := range note.Text {
		if !c.Wanted(passage.File) {
			continue
		}
		e := kb.Entry{Line: 1, PR: note.PR, Slug: note.Slug, Change: note.Change, Text: kb.Prose{lang: passage}}
		if note.Role == kb.AsNote {
			e.Text, e.Notes = nil, []*kb.Note{{Text: e.Text}}
		}
		f := c.open(passage.File, note.Change.Release)
		f.entries, f.ignore, f.takesIgnore = []*kb.Entry{&e}, note.Ignore, true
		f.checkPRs()
		f.checkEntry(&e)
		if note.Role == kb.AsText {
			f.checkShown(note.Change, kb.Text{Passage: passage, Lang: lang})
		}
		f.checkInvisible()
		findings = append(findings, f.findings...)
	}
	return findings
}

func (f *file) checkEntry(e *kb.Entry) {
	f.checkProse(e, e.Title)
	f.checkProse(e, e.Text)
	f.checkNotes(e, e.Notes)
	f.checkCredit(e)
	f.checkDetectors(e)
	if e.Change != nil && e.Change.Official != nil && !e.Skip {
		f.checkIdentifiers(e)
		f.checkClaims(e)
		f.checkOutdated(e)
	}
}

// reviewCommand goes through what is outdated in this file, or on one entry in it.
func (f *file) reviewCommand(e *kb.Entry, lang string) string {
	what := strings.Split(strings.TrimSuffix(strings.TrimSuffix(f.name, ".yaml"), "/_release"), "/")[1:]
	switch {
	case f.release == nil:
		what = what[:1]
	case e != nil:
		what = []string{e.Key(), "--project", what[0], "--release", what[1]}
	}
	return "enpitsu review " + strings.Join(what, " ") + " --lang " + lang
}

func (f *file) checkOutdated(e *kb.Entry) {
	official := e.Change.Official
	found := finding{entry: e, line: lineOf(e, "based_on"), rule: ruleOutdated}
	stale := slices.DeleteFunc(languagesOf(e.Text), func(lang string) bool {
		return !e.Change.IsOutdated(e.Text[lang]) || f.silenced(finding{entry: e, rule: ruleOutdated, subject: lang})
	})
	if len(stale) == 0 {
		return
	}
	if len(stale) == 1 {
		found.subject = stale[0]
	}
	found.message = fmt.Sprintf("the official text changed after the %s text was written; it now reads %s",
		strings.Join(stale, " and "), excerpt(official.Text, 300))
	found.fix = "approve or edit it with: " + f.reviewCommand(e, stale[0])
	f.warn(found)
}

// file gathers the findings of one file.
type file struct {
	*checker
	name        string
	lines       []string
	release     *kb.Release
	entries     []*kb.Entry
	ignore      []string // the file's own list
	takesIgnore bool     // false for topics.yaml
	used        map[ignoreItem]bool
	findings    diag.List
}

func (c *checker) open(name string, release *kb.Release) *file {
	// Whatever keeps the file from being read was reported when the site was loaded.
	data, _ := yamlfile.Load(c.FS, name)
	text, _ := yamlfile.Normalize(name, data)
	return &file{checker: c, name: name, release: release, lines: strings.Split(text, "\n"), used: map[ignoreItem]bool{}}
}

// finding is a diagnostic before it is placed and, perhaps, silenced.
type finding struct {
	entry   *kb.Entry // nil outside `changes`
	line    int
	rule    string
	subject string // what `ignore` may name after the rule
	message string
	fix     string
}

func (f *file) warn(found finding) {
	if f.silenced(found) {
		return
	}
	if f.takesIgnore {
		found.fix += "; " + f.ignoreHint(found)
	}
	f.add(diag.Warning, found)
}

func (f *file) add(severity diag.Severity, found finding) {
	d := diag.Diagnostic{
		File: f.name, Line: found.line, Severity: severity, Rule: found.rule, Message: found.message, Suggestion: found.fix,
	}
	if found.line >= 1 && found.line <= len(f.lines) {
		d.Source = f.lines[found.line-1]
	}
	f.findings = append(f.findings, d)
}

// lineAt returns the file's line for a byte offset in a passage.
func lineAt(p kb.Passage, offset int) int {
	return p.Line + strings.Count(p.Markdown[:max(offset, 0)], "\n")
}

func lineOf(e *kb.Entry, key string) int {
	if line, ok := e.Lines[key]; ok {
		return line
	}
	return e.Line
}

func languagesOf(prose kb.Prose) []string { return slices.Sorted(maps.Keys(prose)) }

func excerpt(text string, limit int) string {
	return "“" + diag.Shorten(strings.Join(strings.Fields(text), " "), limit) + "”"
}

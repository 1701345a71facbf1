package kb

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Change is one changelog entry of one release, with all that is known about it.
// Where a guide and upstream both give a field, such as Author or Kinds, the guide's value is used.
type Change struct {
	Release   *Release
	PR        int
	Slug      string // where there is no PR
	Also      []int
	Official  *Official // nil without a sync, or when upstream does not list it
	IsSection bool      // it stands for a ReleaseSection, whose anchor is its Slug

	Author    string
	Component string
	SIGs      []string // upstream's, those whose guide covers it, and its home; sorted, and never empty
	Home      string   // the SIG that it mainly belongs to
	Feature   Feature
	Kinds     []Kind // in order of precedence
	Urgent    bool
	Audience  []Audience
	Symptoms  []string // messages that people see when it hits them, from guides and note files
	Facts
	Reverts int

	Entries  []*Entry  // what guides say, by file name; skipped entries are not here
	Wordings []Wording // one for each guide that has a text for it, then one for each note file with a text
	Notes    []*Note

	Original   *Change   // the change that this one backports
	WordedAs   *Change   // its original, if that one's wording holds for a backport too
	AlsoIn     []*Change // its PR, its original and its backports in other releases, oldest first
	RevertedBy []*Change
	CoveredBy  *Change // the change whose guide entry names this one under `also`
}

// Wording is a contributor's version of a change's text, such as a translation. Either Guide or NoteFile is set.
type Wording struct {
	Guide    *Guide
	NoteFile *NoteFile
	Text     Prose
}

// File is the file that holds the wording.
func (w Wording) File() string {
	if w.NoteFile != nil {
		return w.NoteFile.File
	}
	return w.Guide.File
}

// Key is the change's identity within its release: its PR number or slug.
func (c *Change) Key() string { return key(c.PR, c.Slug) }

// ID is <project>/<release>/<pr>.
func (c *Change) ID() string { return c.Release.Path() + c.Key() }

// Anchor is the change's fragment on its release's page.
func (c *Change) Anchor() string {
	switch {
	case c.PR != 0:
		return "pr-" + c.Key()
	case c.IsSection:
		return c.Slug
	}
	return "id-" + c.Slug
}

// Path is the change's permalink below a language's root.
func (c *Change) Path() string { return c.Release.Path() + "#" + c.Anchor() }

// PRs returns the change's PR, followed by those in Also.
func (c *Change) PRs() []int {
	if c.PR == 0 {
		return c.Also
	}
	return append([]int{c.PR}, c.Also...)
}

// Section returns the one section that lists the change.
func (c *Change) Section() Section {
	switch {
	case c.Urgent:
		return SectionUrgent
	case len(c.Kinds) == 0:
		return SectionOther
	}
	return c.Kinds[0].Section()
}

// IsJudgedUrgent reports whether a guide marks the change as urgent although upstream does not.
func (c *Change) IsJudgedUrgent() bool { return c.Urgent && c.Official != nil && !c.Official.Urgent }

// IsFix reports whether the change is filed as a fix, a test or documentation.
func (c *Change) IsFix() bool {
	return len(c.Kinds) > 0 && slices.Contains([]Section{"bug", "failing-test", "documentation"}, c.Kinds[0].Section())
}

// IsSmall reports whether most readers can pass over the change: it is a fix, a clean-up or only for developers,
// and has no note, symptom, warning or CVE.
func (c *Change) IsSmall() bool {
	section := c.Section()
	if section.IsPressing() || c.HasNotes() || c.Symptoms != nil || c.RevertedBy != nil ||
		c.Official != nil && strings.Contains(c.Official.Text, "CVE-") {
		return false
	}
	return c.IsFix() || section == SectionOther && len(c.Kinds) > 0 || slices.Equal(c.Audience, []Audience{"developer"})
}

// IsPressing reports whether the section's changes may need action.
func (s Section) IsPressing() bool {
	return s == SectionUrgent || s == KindBreaking.Section() || s == KindDeprecation.Section()
}

// NeverShipped reports whether the change was reverted within its release.
func (c *Change) NeverShipped() bool {
	return slices.ContainsFunc(c.RevertedBy, func(revert *Change) bool { return revert.Release == c.Release })
}

// IsCoveredBy reports whether a SIG's guide has an entry for the change that is more than a stub.
func (c *Change) IsCoveredBy(sig string) bool {
	return slices.ContainsFunc(slices.Concat(c.Entries, cmp.Or(c.CoveredBy, c).Entries), func(e *Entry) bool { return e.Guide.SIG == sig && !e.IsStub() })
}

// BelongsTo reports whether the change is one of a SIG's own: the SIG is its home, or its guide covers it.
func (c *Change) BelongsTo(sig string) bool { return c.Home == sig || c.IsCoveredBy(sig) }

// HasNotes reports whether any note shows on the change, its own or one from another release.
func (c *Change) HasNotes() bool {
	return len(c.Notes) > 0 || slices.ContainsFunc(c.AlsoIn, func(o *Change) bool { return len(o.Notes) > 0 })
}

// Text is a change's official text, or one language of a wording.
type Text struct {
	Passage
	Lang     string
	Guide    *Guide   // nil for the official text and for a note file's
	Release  *Release // that it was written for, which for a backport may be its original's; nil for the official text
	Outdated bool     // the official text changed after this was written
}

// IsOfficial reports whether the words are upstream's, not a contributor's.
func (t Text) IsOfficial() bool { return t.Release == nil }

// IsStale reports whether the official text, or another language of this text, has changed since it was written.
func (t Text) IsStale() bool { return t.Outdated || t.Behind }

// OfficialText returns upstream's wording, if it is there.
func (c *Change) OfficialText() (Text, bool) {
	if c.Official == nil {
		return Text{}, false
	}
	return Text{Passage: Passage{Markdown: c.Official.Text}, Lang: c.Release.Project.Language}, true
}

// Texts returns the official text, and then each wording in each of its languages.
func (c *Change) Texts() (texts []Text) {
	if official, ok := c.OfficialText(); ok {
		texts = append(texts, official)
	}
	for _, w := range c.Wordings {
		for _, lang := range slices.Sorted(maps.Keys(w.Text)) {
			texts = append(texts, c.wordingText(w, lang))
		}
	}
	return texts
}

func (c *Change) wordingText(w Wording, lang string) Text {
	return Text{Passage: w.Text[lang], Lang: lang, Guide: w.Guide, Release: c.Release, Outdated: c.IsOutdated(w.Text[lang])}
}

// IsOutdated reports whether the official text has changed since a wording was written or approved against it.
func (c *Change) IsOutdated(wording Passage) bool {
	return c.Official != nil && wording.BasedOn != "" && wording.BasedOn != c.Official.Hash() && len(wording.ReviewedBy) == 0
}

// GuideText returns a contributor's wording in lang: that of the guide `on` if it has one, else the first by file name.
// A person's text in a note file replaces a model's, and a correction the words that it names.
// A backport without a wording uses that of WordedAs.
func (c *Change) GuideText(lang string, on *Guide) (text Text, ok bool) {
	var corrections []Text
	for _, w := range c.Wordings {
		passage, has := w.Text[lang]
		if has && passage.Replaces != "" {
			corrections = append(corrections, c.wordingText(w, lang))
		}
		replacesModel := w.NoteFile != nil && text.Origin == Model && passage.Origin == Human && !c.corrects(passage, lang)
		if has && (!ok || on != nil && w.Guide == on || replacesModel) {
			text, ok = c.wordingText(w, lang), true
		}
	}
	text = corrected(text, corrections)
	if !ok && c.WordedAs != nil {
		return c.WordedAs.GuideText(lang, nil)
	}
	return text, ok
}

// corrects reports whether a passage names another of the change's wordings as the one that it replaces.
func (c *Change) corrects(p Passage, lang string) bool {
	return p.Replaces != "" && slices.ContainsFunc(c.Wordings, func(w Wording) bool { return HashOf(w.Text[lang].Markdown) == p.Replaces })
}

// IsReplaced reports whether a wording has given way, as intended: to its correction or, if it is a model's, to a person's note file.
func (c *Change) IsReplaced(t Text) bool {
	return slices.ContainsFunc(c.Wordings, func(w Wording) bool {
		other := w.Text[t.Lang]
		return other.Replaces == HashOf(t.Markdown) || w.NoteFile != nil && t.Origin == Model && other.Origin == Human
	})
}

// corrected follows a text to its last correction. Each is used once, as one may restore earlier words.
func corrected(text Text, corrections []Text) Text {
	for {
		corrections = slices.DeleteFunc(corrections, func(t Text) bool { return t.File == text.File })
		next := slices.IndexFunc(corrections, func(t Text) bool {
			return t.Replaces == HashOf(text.Markdown) && (t.Origin == Human || text.Origin == Model)
		})
		if next < 0 {
			return text
		}
		text = corrections[next]
	}
}

// Lead returns the text to show first on a page in lang: the official text if it is in that language,
// else a wording in lang, else a text in any language. `on` is the page's guide, or nil.
// If the result's Lang is not lang, the change is untranslated.
func (c *Change) Lead(lang string, on *Guide, fallbacks []string) (Text, bool) {
	official, hasOfficial := c.OfficialText()
	if hasOfficial && official.Lang == lang {
		return official, true
	}
	if text, ok := c.GuideText(lang, on); ok {
		return text, true
	}
	if hasOfficial {
		return official, true
	}
	for _, other := range fallbacks {
		if text, ok := c.GuideText(other, on); ok {
			return text, true
		}
	}
	return Text{}, false
}

// Title returns the change's title in every language: that of the guide `on` if it gives one, else the first by file name.
// A backport without a title uses its original's.
func (c *Change) Title(on *Guide) (title Prose) {
	for _, e := range c.Entries {
		if len(e.Title) > 0 && (title == nil || e.Guide == on) {
			title = e.Title
		}
	}
	if title == nil && c.Original != nil {
		return c.Original.Title(nil)
	}
	return title
}

// TitleIn returns the change's title in lang, or else in textLang, which is the language of the text that stands below it.
func (c *Change) TitleIn(lang string, on *Guide, textLang string) (Text, bool) {
	passage, in, ok := c.Title(on).In(lang, []string{textLang})
	return Text{Passage: passage, Lang: in, Release: c.Release}, ok
}

// ReadableIn reports whether the change has a text in lang, official or a guide's.
func (c *Change) ReadableIn(lang string) bool {
	return c.Official != nil && c.Release.Project.Language == lang || c.WordedIn(lang) || c.CoveredBy != nil && c.CoveredBy.WordedIn(lang)
}

// WordedIn reports whether the change, or its WordedAs, has a wording in lang.
func (c *Change) WordedIn(lang string) bool {
	return slices.ContainsFunc(c.Wordings, func(w Wording) bool { return w.Text[lang].Markdown != "" }) || c.WordedAs != nil && c.WordedAs.WordedIn(lang)
}

package edit

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Status is how far the work on a release has come. docs/team.md describes its JSON.
type Status struct {
	Project   string      `json:"project"`
	Release   string      `json:"release"`
	Synced    bool        `json:"synced"`    // without the changelog, nobody knows what is left
	Languages []string    `json:"languages"` // that a change needs words in
	SIGs      []SIGStatus `json:"sigs"`
	Unchecked int         `json:"unchecked"` // texts on the release as a whole that wait for a review
	Twice     []Twice     `json:"twice"`
}

// SIGStatus counts the changes whose home a SIG is.
type SIGStatus struct {
	SIG       string   `json:"sig"`
	Guide     string   `json:"guide,omitempty"`
	Owners    []string `json:"owners"`
	Draft     bool     `json:"draft"`
	Changes   int      `json:"changes"`
	Worded    int      `json:"worded"`
	ByModel   int      `json:"by_model"` // of those worded
	Skipped   int      `json:"skipped"`
	Unchecked int      `json:"unchecked"` // texts of any sort that wait for a review
	Left      []string `json:"left"`      // PR numbers or ids of the changes that lack words, or have such a text
	Outdated  []string `json:"outdated"`
}

// Twice is a change that several files word in one language.
type Twice struct {
	Change string   `json:"change"`
	Home   string   `json:"home"`
	Files  []string `json:"files"`
}

// StatusOf works out a release's status in some languages.
func StatusOf(r *kb.Release, languages []string) Status {
	s := Status{
		Project: r.Project.ID, Release: r.Version.String(), Synced: r.Source != nil,
		Languages: languages, SIGs: []SIGStatus{}, Twice: []Twice{},
	}
	bySIG, waiting := map[string]int{}, map[*kb.Change]bool{}
	for _, w := range r.Writings() {
		if n := len(lists.Where(languages, w.NeedsReviewIn)); n > 0 {
			bySIG[w.SIG()], waiting[w.Change] = bySIG[w.SIG()]+n, waiting[w.Change] || w.SIG() != ""
		}
	}
	s.Unchecked = bySIG[""]
	for _, sig := range r.SIGs() {
		row, g := SIGStatus{SIG: sig, Unchecked: bySIG[sig], Owners: []string{}, Left: []string{}, Outdated: []string{}}, r.Guide(sig)
		if g != nil {
			row.Guide, row.Owners, row.Draft = g.File, append(row.Owners, g.Owners...), g.Draft
		}
		for _, c := range lists.Where(r.Changes, func(c *kb.Change) bool { return c.Home == sig }) {
			row.count(c, s.Languages, g != nil && g.Skips(c), waiting[c])
			if files := rivalFiles(c, languages); files != nil {
				s.Twice = append(s.Twice, Twice{c.Key(), sig, files})
			}
		}
		if row.Changes > 0 || g != nil {
			s.SIGs = append(s.SIGs, row)
		}
	}
	return s
}

func (s *SIGStatus) count(c *kb.Change, languages []string, skipped, unchecked bool) {
	s.Changes++
	worded, byModel, outdated := true, false, false
	for _, lang := range languages {
		text, has := c.GuideText(lang, nil)
		if !has && c.CoveredBy != nil {
			text, has = c.CoveredBy.GuideText(lang, nil)
		}
		worded, byModel, outdated = worded && has, byModel || text.Origin == kb.Model, outdated || text.IsStale()
	}
	switch {
	case worded && byModel:
		s.Worded, s.ByModel = s.Worded+1, s.ByModel+1
	case worded:
		s.Worded++
	case skipped:
		s.Skipped++
	}
	if unchecked || !worded && !skipped {
		s.Left = append(s.Left, c.Key())
	}
	if outdated {
		s.Outdated = append(s.Outdated, c.Key())
	}
}

func rivalFiles(c *kb.Change, languages []string) (files []string) {
	byLanguage := map[string][]string{}
	for _, text := range lists.Where(c.Texts(), func(t kb.Text) bool { return !t.IsOfficial() && !c.IsReplaced(t) }) {
		byLanguage[text.Lang] = lists.Union(byLanguage[text.Lang], text.File)
	}
	for _, lang := range languages {
		if len(byLanguage[lang]) > 1 {
			files = lists.Union(files, byLanguage[lang]...)
		}
	}
	return files
}

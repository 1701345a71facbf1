package content

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Model returns the guide as the model has it, with every credit resolved.
func (f *File) Model(at Location, languages []string) *kb.Guide {
	below := scope{file: at.Path()}.within(f.Credit)
	g := &kb.Guide{
		File: at.Path(), Project: at.Project, Version: at.Version, SIG: at.SIG,
		Owners: plain(f.Owners), Draft: f.Draft, By: plain(f.Writers()), Origin: map[string]kb.Origin{}, Article: map[string]string{},
		Intro:   introScope(at.Path(), f.Credit).prose(f.Intro.Credit, f.Intro.Text, f.Pairing),
		GroupBy: cmp.Or(f.GroupBy, kb.ByKind), SectionNotes: map[kb.Section][]*kb.Note{},
		Ignore: f.Ignore, ChangesLine: f.Keys["changes"],
	}
	for _, lang := range languages {
		g.Origin[lang] = below.credit.originIn(yamlfile.Lang(lang))
		article, _ := f.Article.For(yamlfile.Lang(lang))
		g.Article[lang] = string(article)
	}
	g.Notes, g.Highlights = below.notes(f.Notes, g), below.highlights(f.Highlights)
	for _, group := range f.Groups {
		g.Groups = append(g.Groups, kb.Group{Line: group.Line, Title: below.prose(group.Credit, group.Title, Pairing{}), Keys: plain(group.Changes)})
	}
	for section, notes := range f.SectionNotes {
		g.SectionNotes[section] = below.notes(notes, g)
	}
	for _, c := range f.Changes {
		if e := c.model(below, g); e.Key() != "" {
			g.Entries = append(g.Entries, e)
		}
	}
	for _, r := range f.References {
		g.References = append(g.References, kb.Link{Title: r.Title.Value, URL: string(r.URL)})
	}
	return g
}

func (c Change) model(in scope, g *kb.Guide) *kb.Entry {
	e := &kb.Entry{
		Guide: g, Line: c.Line, Lines: c.Keys, PR: int(c.PR), Slug: c.slug(), Skip: c.Skip,
		Kinds: c.Kinds, Author: string(c.Author), Component: c.Component.Value, Home: string(c.Home), Urgent: c.Urgent, Audience: c.Audience,
		Text: in.prose(c.Credit, c.Text, Pairing{}), Reverts: int(c.Reverts), Notes: in.within(c.Credit).notes(c.Notes, g), Ignore: c.Ignore,
		Symptoms: symptomsOf(c.Symptoms), Unsure: in.takesFromModel(c),
	}
	if len(c.Title.Text) > 0 {
		e.Title = in.beside(c.Credit, c.Title.Credit).prose(c.Title.Credit, c.Title.Text, Pairing{})
	}
	for lang, passage := range e.Text {
		hash, _ := c.BasedOn.For(yamlfile.Lang(lang))
		passage.BasedOn = string(hash)
		e.Text[lang] = passage
	}
	c.mark(e.Text)
	for _, pr := range c.Also {
		e.Also = append(e.Also, int(pr))
	}
	e.Facts, e.Detect = c.Facts(), in.detectors(c)
	return e
}

// Facts returns what the change states of gates, metrics, flags and settings.
func (c Change) Facts() kb.Facts {
	return kb.Facts{
		Gates: each(c.Gates, Gate.model), Metrics: each(c.Metrics, Metric.model),
		Flags: each(c.Flags, Flag.model), Settings: each(c.Settings, Setting.model),
	}
}

// slug names an entry that has no PR: by its id, or else by a hash of its text.
func (c Change) slug() string {
	if c.PR != 0 || c.ID != "" || len(c.Text) == 0 {
		return string(c.ID)
	}
	sum := sha256.Sum256([]byte(c.Text[slices.Min(slices.Collect(maps.Keys(c.Text)))].Value))
	return "h" + hex.EncodeToString(sum[:4])
}

func plain[S ~string](values []S) []string {
	var result []string
	for _, v := range values {
		result = append(result, string(v))
	}
	return result
}

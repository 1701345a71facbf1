// Package content reads the files under content/<project>/ and edits guides in place.
//
// A guide, <sig>.yaml, is one SIG's reading of one release; _release.yaml describes the
// release itself, and topics.yaml the project's names. A file's path is its identity.
// A note or a change's wording may also be a Markdown file of its own. docs/content.md describes the formats.
package content

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Prose is Markdown by language.
type Prose = map[yamlfile.Lang]yamlfile.Text

// Credit says who wrote something. What it says of all languages is inherited by everything below it.
type Credit struct {
	By     yamlfile.PerLanguage[[]Handle]  `yaml:"by,omitempty" doc:"Who wrote this and all below it, or per language, who wrote only the text beside it. What is signed is a person's unless an origin beside it says otherwise."`
	Origin yamlfile.PerLanguage[kb.Origin] `yaml:"origin,omitempty" doc:"Whether a person or a model wrote this, once or per language."`
}

// Pairing records that the languages of a text agreed.
type Pairing struct {
	Paired map[yamlfile.Lang]Hash `yaml:"paired,omitempty" doc:"Hash of each language when they last agreed. If only some change, the others are marked as outdated. enpitsu accept sets it."`
}

// File is a guide as it is written.
type File struct {
	yamlfile.Pos `yaml:"-"`
	Format       yamlfile.Format `yaml:"format,omitempty" doc:"Version of this file's format."`
	Credit       `yaml:",inline"`
	Owners       []Handle                      `yaml:"owners,omitempty" doc:"Who has taken this guide on."`
	Draft        bool                          `yaml:"draft,omitempty" doc:"It is still being written: its page says so, and no feed announces it."`
	Article      yamlfile.PerLanguage[LinkURL] `yaml:"article,omitempty" doc:"Where it is published as an article, once or per language. An exported overview links there."`
	Intro        Intro                         `yaml:"intro,omitempty" doc:"The introduction."`
	Pairing      `yaml:",inline"`
	Highlights   []Highlight           `yaml:"highlights,omitempty" doc:"Three to five changes to read first, in order. Default: the release's, then the features that advanced."`
	Notes        []Note                `yaml:"notes,omitempty" doc:"Overall impressions."`
	SectionNotes map[kb.Section][]Note `yaml:"section_notes,omitempty" doc:"Notes on a whole section."`
	GroupBy      kb.Grouping           `yaml:"group_by,omitempty" doc:"How the page is divided. Default: kind."`
	Groups       []Group               `yaml:"groups,omitempty" doc:"Headings of your own, each over some changes."`
	Changes      []Change              `yaml:"changes,omitempty" doc:"The changes that the guide covers."`
	References   []Reference           `yaml:"references,omitempty" doc:"Sources and further reading."`
	Ignore       []string              `yaml:"ignore,omitempty" doc:"Warnings of check to silence in this guide."`
}

// Intro opens a guide or a release. Without a credit of its own, it has that of its file.
type Intro struct {
	Credit `yaml:",inline"`
	Text   Prose `yaml:",inline" doc:"The introduction, in Markdown."`
}

// Title names a change, a highlight or a topic. Without a credit of its own, it has that of the text beside it.
type Title struct {
	Credit `yaml:",inline"`
	Text   Prose `yaml:",inline" doc:"A few words, in plain text."`
}

// Group is one item of `groups`.
type Group struct {
	yamlfile.Pos `yaml:"-"`
	Credit       `yaml:",inline"`
	Title        Prose `yaml:"title" doc:"The heading, in plain text."`
	Changes      []Key `yaml:"changes" doc:"The PR, or id, of each change below it, in order."`
}

// Change is one item of `changes`.
type Change struct {
	yamlfile.Pos `yaml:"-"`
	PR           PR   `yaml:"pr,omitempty" doc:"The pull request's number."`
	ID           Slug `yaml:"id,omitempty" doc:"A name for a change that has no PR."`
	Also         []PR `yaml:"also,omitempty" doc:"Further PRs of the same entry."`
	Skip         bool `yaml:"skip,omitempty" doc:"Read, and left out of this guide on purpose."`
	Credit       `yaml:",inline"`
	Kinds        []kb.Kind                  `yaml:"kinds,omitempty" doc:"Overrules upstream's kinds, or stands in for them."`
	Author       Handle                     `yaml:"author,omitempty" doc:"Who made the change."`
	Component    yamlfile.Text              `yaml:"component,omitempty" doc:"The program or area that changed."`
	Home         SIG                        `yaml:"home,omitempty" doc:"The one SIG that it belongs to most. Default: that of a guide that words it."`
	Urgent       *bool                      `yaml:"urgent,omitempty" doc:"Whether it needs action before upgrading."`
	Audience     []kb.Audience              `yaml:"audience,omitempty" doc:"Who it matters to."`
	Title        Title                      `yaml:"title,omitempty" doc:"A few words that name the change. Default: its first sentence."`
	Text         Prose                      `yaml:"text,omitempty" doc:"The change in your own words."`
	BasedOn      yamlfile.PerLanguage[Hash] `yaml:"based_on,omitempty" doc:"Hash of the official text that text was written against, once or per language."`
	Pairing      `yaml:",inline"`
	Symptoms     []yamlfile.Text `yaml:"symptoms,omitempty" doc:"Messages that people see when the change hits them: the shortest part that identifies each, with … for a name in it."`
	Gates        []Gate          `yaml:"gates,omitempty" doc:"The state that the change leaves feature gates in."`
	Metrics      []Metric        `yaml:"metrics,omitempty" doc:"What the change does to metrics."`
	Flags        []Flag          `yaml:"flags,omitempty" doc:"What the change does to command-line flags."`
	Settings     []Setting       `yaml:"settings,omitempty" doc:"What the change does to keys and values in files."`
	Detect       []Detector      `yaml:"detect,omitempty" doc:"How to find what the change harms in a reader's files."`
	Reverts      PR              `yaml:"reverts,omitempty" doc:"The PR that this one undoes."`
	Notes        []Note          `yaml:"notes,omitempty" doc:"Pencil notes on the change."`
	Ignore       []string        `yaml:"ignore,omitempty" doc:"Warnings of check to silence on this change."`
}

// Note is a pencil note.
type Note struct {
	yamlfile.Pos `yaml:"-"`
	Credit       `yaml:",inline"`
	Date         Date `yaml:"date,omitempty" doc:"When it was written, as YYYY-MM-DD."`
	Pairing      `yaml:",inline"`
	Text         Prose `yaml:",inline" doc:"The note, in Markdown."`
}

// Reference is one item of `references`.
type Reference struct {
	Title yamlfile.Text `yaml:"title" doc:"What it is called."`
	URL   LinkURL       `yaml:"url,omitempty" doc:"Where it is."`
}

// ReleaseFile is _release.yaml.
type ReleaseFile struct {
	Format     yamlfile.Format `yaml:"format,omitempty" doc:"Version of this file's format."`
	Credit     `yaml:",inline"`
	Date       Date  `yaml:"date,omitempty" doc:"The day of the release, as YYYY-MM-DD."`
	Draft      bool  `yaml:"draft,omitempty" doc:"The changelog is not final yet."`
	Intro      Intro `yaml:"intro,omitempty" doc:"An introduction to the release."`
	Pairing    `yaml:",inline"`
	Notes      []Note      `yaml:"notes,omitempty" doc:"Notes on the release as a whole."`
	Highlights []Highlight `yaml:"highlights,omitempty" doc:"The few changes to read first, in order."`
	Ignore     []string    `yaml:"ignore,omitempty" doc:"Warnings of check to silence in this file."`
}

// Highlight is one item of `highlights`.
type Highlight struct {
	yamlfile.Pos `yaml:"-"`
	PR           PR   `yaml:"pr,omitempty" doc:"The change's pull request."`
	ID           Slug `yaml:"id,omitempty" doc:"The name of a change that has no PR."`
	Credit       `yaml:",inline"`
	Title        Title `yaml:"title,omitempty" doc:"A headline, in plain text. Default: the change's title."`
	Why          Prose `yaml:"why,omitempty" doc:"Why it matters."`
	Pairing      `yaml:",inline"`
}

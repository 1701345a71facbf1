package article

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Between these stands what export derives from the site, and import therefore leaves out.
const (
	generatedStart = "<!-- enpitsu generated -->"
	generatedEnd   = "<!-- /enpitsu -->"
)

// facts are what a guide knows and an article does not show. Export writes them as JSON in
// one-line comments, which both platforms hide, so that import can restore them.
type facts struct {
	Of   string           `json:"of"` // one of the constants below
	Lang string           `json:"lang,omitempty"`
	By   []content.Handle `json:"by,omitempty"`

	GroupBy kb.Grouping `json:"group_by,omitempty"`
	Skip    []int       `json:"skip,omitempty"`

	Highlights []hiddenHighlight `json:"highlights,omitempty"`
	Groups     []hiddenGroup     `json:"groups,omitempty"`
	Title      hiddenProse       `json:"title,omitempty"` // an entry's

	PR        int            `json:"pr,omitempty"`
	ID        content.Slug   `json:"id,omitempty"`
	Borrowed  bool           `json:"borrowed,omitempty"` // the words are not this guide's
	Extra     bool           `json:"extra,omitempty"`    // nor is the entry
	Kinds     []kb.Kind      `json:"kinds,omitempty"`
	Author    content.Handle `json:"author,omitempty"`
	Component string         `json:"component,omitempty"`
	Urgent    *bool          `json:"urgent,omitempty"`
	Audience  []kb.Audience  `json:"audience,omitempty"`
	Symptoms  []string       `json:"symptoms,omitempty"`
	BasedOn   content.Hash   `json:"based_on,omitempty"`
	Reverts   int            `json:"reverts,omitempty"`
	Ignore    []string       `json:"ignore,omitempty"`
	Details   []string       `json:"details,omitempty"` // the items of detail.go

	Detect    []hiddenDetector `json:"detect,omitempty"`
	Approvals []hiddenApproval `json:"approvals,omitempty"`
}

const (
	ofGuide = "guide"
	ofEntry = "entry"
	ofText  = "text"

	// Export writes these anew each time.
	ofMark    = "mark" // a warning
	ofLine    = "line"
	ofHeading = "heading"
)

var factsComment = regexp.MustCompile(` ?<!-- enpitsu (\{[^<>]*\}) -->`)

// Before CommonMark 0.31, a comment with two dashes in it is shown as text. A backtick could close a code span that the line left open.
var escapeInComment = strings.NewReplacer("--", `\u002d\u002d`, "`", `\u0060`)

func (f facts) comment() string {
	return "<!-- enpitsu " + escapeInComment.Replace(asJSON(f)) + " -->"
}

func (f *facts) is(of string) bool { return f != nil && f.Of == of }

func (f *facts) isEntry() bool { return f.is(ofEntry) }

func (f *facts) language(otherwise string) string {
	if f == nil || f.Lang == "" {
		return otherwise
	}
	return f.Lang
}

func (f *facts) applyTo(c *content.Change) {
	c.By, c.Kinds, c.Author, c.Urgent, c.Audience, c.Ignore = content.Signed(f.By...).By, f.Kinds, f.Author, f.Urgent, f.Audience, f.Ignore
	c.Component, c.Reverts, c.Symptoms = yamlfile.Text{Value: f.Component}, content.PR(f.Reverts), content.Symptoms(f.Symptoms)
	c.Title.Credit, c.Title.Text = f.Title.restore()
	c.Detect = restoreDetectors(f.Detect)
	for _, item := range f.Details {
		readDetail(blockAt(splitLines(bullet(item))), c)
	}
	if c.PR == 0 {
		c.ID = f.ID
	}
	if f.BasedOn != "" {
		c.BasedOn = yamlfile.PerLanguage[content.Hash]{"": f.BasedOn}
	}
}

// takeFacts moves export's comment from a line's text to its facts. One that a guide
// could not hold stays, to be left out and reported like any other comment.
func (im *importer) takeFacts(l line) line {
	m := factsComment.FindStringSubmatch(l.text)
	var f facts
	if m == nil || json.Unmarshal([]byte(m[1]), &f) != nil || !im.fitsAGuide(f) {
		return l
	}
	l.text = strings.Replace(l.text, m[0], "", 1)
	if f.Of != ofGuide {
		l.facts = &f
		return l
	}
	im.exported, im.exportedIn, im.approvals = true, f.Lang, f.Approvals
	im.record(roleEntry, "export's first comment", m[0], l.with(m[0]))
	im.guide.By, im.guide.GroupBy, im.guide.Ignore = content.Signed(f.By...).By, f.GroupBy, f.Ignore
	f.restoreOutline(im.guide)
	for _, pr := range f.Skip {
		im.guide.Changes = append(im.guide.Changes, content.Change{PR: content.PR(pr), Skip: true})
	}
	if im.Lang == "" {
		im.Lang = f.Lang
	}
	return l
}

func (im *importer) fitsAGuide(f facts) bool {
	trial := content.File{GroupBy: f.GroupBy, Changes: []content.Change{{PR: content.PR(cmp.Or(f.PR, 1))}}}
	f.applyTo(&trial.Changes[0])
	f.restoreOutline(&trial)
	for _, pr := range f.Skip {
		trial.Changes = append(trial.Changes, content.Change{PR: content.PR(pr), Skip: true})
	}
	_, err := content.Marshal("", &trial, im.Languages)
	return err == nil && (f.Lang == "" || slices.Contains(im.Languages, f.Lang))
}

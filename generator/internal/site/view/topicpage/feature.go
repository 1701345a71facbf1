package topicpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Feature is what upstream has written to explain a KEP or a gate.
type Feature struct {
	Title    *part.Cell        `json:"title,omitempty"` // a KEP's, in the page's language if anyone translated it
	Of       []part.Cell       `json:"of,omitempty"`    // the features that a gate belongs to
	Links    []kb.OfficialLink `json:"links,omitempty"` // the best of each type, to read first
	Fields   []part.Cell       `json:"fields,omitempty"`
	Passages []Passage         `json:"passages,omitempty"`
	Posts    []Post            `json:"posts,omitempty"` // newest first
}

// Passage is a KEP's summary, or a feature's section in an announcement.
type Passage struct {
	ID          string          `json:"id"`
	Label       string          `json:"label"` // which of the two it is
	Link        kb.OfficialLink `json:"link"`
	Text        part.Text       `json:"text"`
	Folded      bool            `json:"folded,omitempty"`
	Authors     string          `json:"authors,omitempty"`     // HTML
	Translators string          `json:"translators,omitempty"` // HTML
	Original    string          `json:"original,omitempty"`    // the address of what a translation was made from
	Source      *part.Credit    `json:"source"`
}

// Post is a post on a feature.
type Post struct {
	kb.OfficialLink
	Date        string `json:"date"`
	Translators string `json:"translators,omitempty"` // HTML
}

// feature returns nil for a topic that upstream does not explain.
func (l Pages) feature(t *topic.Topic) *Feature {
	f := &Feature{Passages: l.passages(t), Links: l.firstLinks(t), Fields: l.featureFields(t)}
	if t.Proposal != nil {
		f.Title = new(l.title(t))
	}
	for _, e := range slices.Backward(t.Explanations()) {
		if e.Section == nil {
			f.Posts = append(f.Posts, Post{e.Links(l.Code)[0], e.Post.Date, inlineHTML(e.Versions().In(l.Code).Translators)})
		}
	}
	if t.Type == names.Gate {
		keps := lists.Where(t.Tied, func(kep *topic.Topic) bool { return kep.Proposal != nil })
		for _, kep := range keps {
			cell := l.title(kep)
			cell.URL, cell.Remark = l.URL(kep.Path()), kep.Name
			f.Of = append(f.Of, cell)
		}
		if len(keps) == 1 {
			f.Links = l.firstLinks(keps[0])
		}
	}
	if f.Links == nil && f.Of == nil && f.Fields == nil {
		return nil
	}
	return f
}

// title names a KEP or a CVE: as a contributor does in the page's language, or else as upstream does.
func (l Pages) title(t *topic.Topic) part.Cell {
	if _, isOwn := t.OwnTitle[l.Code]; !isOwn && t.Type == names.KEP {
		if name := l.project.FeatureName(t.Feature(), l.Code, kb.Version{}); name != "" {
			return part.Cell{Text: name}
		}
	}
	return l.TitleCell(l.project, t.OwnTitle, t.Title)
}

// lead picks the section, or else the post, to read first: one in the reader's language, about this feature alone
// and as a whole, and of those the newest.
func (l Pages) lead(explanations []kb.Explanation, ofSections bool) (lead kb.Explanation) {
	best := 0
	for _, e := range lists.Where(explanations, func(e kb.Explanation) bool { return (e.Section != nil) == ofSections }) {
		score := 0
		for _, merit := range []bool{e.Versions().In(l.Code).Lang == l.Code, e.Section != nil && len(e.Section.Features) == 1, e.Versions()[0].Name != ""} {
			if score *= 2; merit {
				score++
			}
		}
		if score >= best {
			lead, best = e, score
		}
	}
	return lead
}

func (l Pages) firstLinks(t *topic.Topic) (links []kb.OfficialLink) {
	for _, ofSections := range []bool{true, false} {
		if e := l.lead(t.Explanations(), ofSections); e.Post != nil {
			links = append(links, e.Links(l.Code)...)
		}
	}
	if t.Type == names.KEP {
		links = append(links, l.project.KEPLink(t.Feature().KEP))
	}
	return links
}

// passages opens with the KEP's summary, unless the reader's language has only the lead section. The other sections are folded.
func (l Pages) passages(t *topic.Topic) (passages []Passage) {
	lead := l.lead(t.Explanations(), true)
	if kep := t.Proposal; kep != nil && kep.Summary != "" {
		passages = append(passages, Passage{
			ID: "summary", Label: l.T.Get("feature_summary"), Link: l.project.KEPLink(kep.Number), Text: l.upstreamText(kep.Summary, l.project.Language),
			Source: part.CreditFor(kb.Source{Name: kep.Source.Name, URL: kep.URL, License: kep.Source.License}),
		})
	}
	if lead.Post == nil {
		return passages
	}
	if passages = append(passages, l.section(lead)); passages[0].Text.Untranslated && !passages[len(passages)-1].Text.Untranslated {
		slices.Reverse(passages)
	}
	for _, e := range slices.Backward(t.Explanations()) {
		if e.Section != nil && e != lead {
			passages = append(passages, l.section(e))
			passages[len(passages)-1].Folded = true
		}
	}
	return passages
}

func (l Pages) section(e kb.Explanation) Passage {
	version, original := e.Versions().In(l.Code), e.Versions()[0]
	post := e.Post.Versions.In(version.Lang)
	_, anchor, _ := strings.Cut(original.URL, "#")
	passage := Passage{
		ID: "announcement-" + e.Post.Announces.String() + "-" + part.Slug(anchor), Label: l.T.Get("feature_announcement", "release", e.Post.Announces),
		Link: e.Links(l.Code)[0], Text: l.upstreamText(version.Text, version.Lang),
		Authors: inlineHTML(cmp.Or(post.Authors, e.Post.Versions[0].Authors)), Translators: inlineHTML(post.Translators),
		Source: part.CreditFor(kb.Source{Name: e.Post.Source.Name, URL: post.URL, License: e.Post.Source.License}),
	}
	if version.Lang != original.Lang {
		passage.Original = original.URL
	}
	return passage
}

// upstreamText leaves #123 as it is: outside a changelog, that is seldom a PR of the project.
func (l Pages) upstreamText(markdown, lang string) part.Text {
	html := l.HTML(markdown)
	return part.Text{HTML: html, Lang: lang, Official: true, Untranslated: lang != l.Code}
}

// inlineHTML renders one line of Markdown, for use inside a paragraph.
func inlineHTML(markdown string) string {
	html := markup.HTML(markdown, markup.Options{})
	if inner, isParagraph := strings.CutPrefix(html, "<p>"); isParagraph {
		return strings.TrimSuffix(inner, "</p>")
	}
	return html
}

// plannedLines stand in for the state of a KEP that has no gate of its own with a history.
func (l Pages) plannedLines(t *topic.Topic, hasSharedGate bool) []AnswerLine {
	var plans, sentences []string
	for _, plan := range t.Plans {
		plans = append(plans, l.T.Get("feature_plan", "stage", l.T.Get("stage_"+string(plan.Stage)), "release", plan.Version))
	}
	if plans != nil {
		sentences = append(sentences, l.T.Get("feature_plans", "plans", strings.Join(plans, l.T.Get("separator"))))
	}
	switch {
	case hasSharedGate:
	case t.Proposal.Gates != nil:
		sentences = append(sentences, l.T.Get("feature_unknown_gate", "gates", strings.Join(t.Proposal.Gates, l.T.Get("separator"))))
	default:
		sentences = append(sentences, l.T.Get("feature_no_gate"))
	}
	if sentences == nil {
		return nil
	}
	return []AnswerLine{{Text: sentences[0], Remark: locale.Sentences(sentences[1:]...)}}
}

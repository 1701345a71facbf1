package paste

import (
	"html/template"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/view"
	"github.com/enpitsu-kb/enpitsu/generator/internal/view/part"
)

// article is what every page shows of a change.
type article struct {
	id, anchor, url, sigs, kinds, permalink string
	aliases                                 []string
	urgent                                  bool
	body                                    template.HTML
}

func newArticle(c *view.Change, t locale.Strings) article {
	w := newWriter(t)
	defer writers.Put(w)
	w.change(c)
	return article{c.ID, c.Anchor, c.URL, c.SIGIDs, c.KindIDs, t["permalink"], c.Aliases, c.Urgent, template.HTML(w.take())}
}

// article follows changes.html.
func (w *writer) article(a article, in list) {
	w.put("\n<article class=\"change")
	w.putIf(a.urgent, " is-urgent")
	w.put(`" data-change="%"`, a.id)
	w.putIf(in.Anchors, ` id="%" data-sigs="%" data-kinds="%"`, a.anchor, a.sigs, a.kinds)
	w.put(">")
	for _, alias := range a.aliases {
		w.putIf(in.Anchors, `<span id="%"></span>`, alias)
	}
	if in.Page != "" {
		a.url = in.Page + "#" + a.anchor
	}
	w.put(`%<a class="permalink" href="%" rel="bookmark" aria-label="%">#</a></article>`, a.body, address(a.url), a.permalink)
}

// change follows change.html, add-note.html and note.html.
func (w *writer) change(c *view.Change) {
	urgent := w.t["urgent"]
	if c.Judged {
		urgent = w.t["urgent_judged"]
	}
	w.put(`<p class="change-head">`)
	w.putIf(c.Urgent, `<strong class="badge badge-urgent"><span aria-hidden="true">⚠︎</span> %</strong>`, urgent)
	w.put(`</p>`)
	w.putIf(len(c.RevertedBy) > 0, `<p class="alert"><span aria-hidden="true">↩︎</span> % %</p>`, w.t["reverted_by"], c.RevertedBy)
	if c.Lead != nil {
		w.wording(c.Lead)
	}
	w.facts(c)
	w.relations(c)
	w.put("\n<div class=\"change-more\">")
	if c.Other != nil {
		w.put(`<details class="other"><summary>`)
		w.voice(c.Other)
		w.put(`</summary>`)
		w.wording(c.Other)
		w.put(`</details>`)
	}
	if c.OtherAt != nil {
		w.put(`<span>%</span>`, *c.OtherAt)
	}
	w.about(c)
	if c.AddNote != nil {
		w.add(c.AddText, "add-text", w.t["add_text"])
		w.add(c.AddNote, "add-note", w.t["add_note"])
	}
	w.put(`</div>`)
	for _, note := range c.Notes {
		w.note(note)
	}
}

func (w *writer) facts(c *view.Change) {
	if len(c.Gates)+len(c.Metrics)+len(c.Flags)+len(c.Settings) == 0 {
		return
	}
	w.put(`<ul class="facts">`)
	for _, g := range c.Gates {
		w.put(`<li><span class="fact-type">%</span> <code>%</code>`, w.t["gate"], g.Link)
		w.putIf(g.Stage != "", ` <span class="badge stage-%">%</span>`, string(g.Stage), w.t["stage_"+string(g.Stage)])
		w.putIf(g.Default != "", ` %`, w.t["default_"+g.Default])
		w.putIf(g.Locked, ` <span class="badge">%</span>`, w.t["history_effect_locked"])
		w.put(`</li>`)
	}
	for _, m := range c.Metrics {
		w.fact("metric", m.Link, string(m.Change), string(m.Type))
		w.putIf(len(m.Labels) > 0, ` <span class="fact-type">%</span>`, w.t["metric_labels"])
		for _, label := range m.Labels {
			w.put(` <code>%</code>`, label)
		}
		w.put(`</li>`)
	}
	w.fates("topics_type_flag", c.Flags)
	w.fates("topics_type_setting", c.Settings)
	w.put(`</ul>`)
}

func (w *writer) fates(title string, fates []view.Fate) {
	for _, f := range fates {
		w.fact(title, f.Link, string(f.Change), strings.Join(f.Programs, ", "))
		w.put(`</li>`)
	}
}

// fact opens an item.
func (w *writer) fact(title string, subject part.Link, change, remark string) {
	w.put(`<li><span class="fact-type">%</span> <code>%</code>`, w.t[title], subject)
	w.putIf(change != "", ` <span class="badge">%</span>`, w.t["metric_"+change])
	w.putIf(remark != "", ` %`, remark)
}

func (w *writer) relations(c *view.Change) {
	w.put(`<ul class="change-links inline">`)
	w.putIf(c.Component != "", `<li class="component">%</li>`, c.Component)
	if len(c.Kinds) > 0 {
		w.put(`<li>%</li>`, c.Kinds[0])
	}
	w.putIf(len(c.PRs) > 0, `<li>%</li>`, c.PRs)
	w.titled("reverts", c.Reverts...)
	w.titled("covered_by", c.CoveredBy...)
	if c.Original != nil {
		w.titled("backport_of", *c.Original)
	}
	w.titled("backported_to", c.Backports...)
	if c.Lead != nil {
		w.put(`<li class="voice">`)
		w.voice(c.Lead)
		w.put(`</li>`)
	}
	w.put(`</ul>`)
}

func (w *writer) titled(title string, links ...part.Link) {
	if len(links) > 0 {
		w.put(`<li>% %</li>`, w.t[title], links)
	}
}

func (w *writer) about(c *view.Change) {
	if c.Author == nil && c.Audience == "" && len(c.SIGs)+len(c.Docs)+len(c.Elsewhere) == 0 {
		return
	}
	w.put(`<details class="about"><summary>%</summary><ul class="inline">`, w.t["change_about"])
	if c.Author != nil {
		w.put(`<li>%</li>`, *c.Author)
	}
	if c.Home != nil {
		w.put(`<li>SIG %</li>`, *c.Home)
	}
	if len(c.SIGs) > 1 {
		w.titled("change_labels", slices.Concat(c.SIGs, c.MoreSIGs)...)
	}
	w.putIf(len(c.Kinds) > 1, `<li>%</li>`, strings.Join(c.Kinds, ", "))
	w.putIf(c.Audience != "", `<li>%</li>`, c.Audience)
	for _, doc := range c.Docs {
		w.put(`<li>%</li>`, doc)
	}
	w.titled("also_in", c.Elsewhere...)
	w.put(`</ul></details>`)
}

func (w *writer) add(link *view.AddNote, class, title string) {
	if link != nil {
		w.put(`<a class="%" href="%"`, class, address(link.URL))
		w.putIf(link.Taken != "", ` data-taken="%"`, link.Taken)
		w.put(`>%</a>`, title)
	}
}

func (w *writer) voice(text *part.Text) {
	w.put(`%`, w.t[voiceOf(text)])
	w.credit(text)
}

// voiceOf is both a class and the key of a string.
func voiceOf(text *part.Text) string {
	if text.Official {
		return "official"
	}
	return "wording"
}

func (w *writer) wording(text *part.Text) {
	w.put(`<div class="prose %" lang="%">%</div>`, voiceOf(text), text.Lang, template.HTML(text.HTML))
	w.putIf(text.Outdated, `<p class="alert"><span aria-hidden="true">⚠︎</span> %</p>`, w.t["outdated"])
}

func (w *writer) credit(text *part.Text) {
	for _, handle := range text.By {
		w.put(` <span>@%</span>`, handle)
	}
	w.putIf(text.Model, ` <span class="tag tag-model">%</span>`, w.t["by_model"])
	w.putIf(text.Untranslated, ` <span class="tag">%</span>`, w.t["untranslated"])
	w.putIf(text.Behind, ` <span class="tag urgent-link">%</span>`, w.t["behind"])
}

func (w *writer) note(n view.Note) {
	w.put("<div class=\"note\" role=\"note\">\n<p class=\"note-head\"><strong>✏️ %</strong>", w.t["note"])
	w.credit(&n.Text)
	w.putIf(n.Date != "", ` <time datetime="%">%</time>`, n.Date, n.Date)
	if n.From != nil {
		w.put(` %`, part.Link{Title: strings.ReplaceAll(w.t["from_release"], "{release}", n.From.Title), URL: n.From.URL})
	}
	w.put("</p>\n<div class=\"prose\" lang=\"%\">%</div>\n</div>", n.Lang, template.HTML(n.HTML))
}

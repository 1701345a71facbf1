package view

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/feed"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	titledHighlights = 3  // fit a feed reader's list
	maxAnnounced     = 30 // changes that an entry quotes; of more, it quotes only the urgent ones
)

// releaseEntries announces each dated release, those whose changelog is missing too.
func (l *language) releaseEntries(p *kb.Project) (entries []feed.Entry) {
	for _, v := range slices.Backward(p.Versions()) {
		r, date, address := p.Release(v), p.DateOf(v), l.VersionURL(p, v)
		if date == "" || address == "" || r != nil && r.Draft {
			continue
		}
		cves := l.fixedCVEs(p, v)
		entries = append(entries, feed.Entry{
			// The ID is the page that the release has, or will have once its changelog is here.
			ID: l.absolute(p.ID + "/" + v.String() + "/"), URL: l.origin + address, Date: date,
			Title: p.Name + " " + v.String() + ": " + l.releaseNews(r, cves), Body: func() feed.Body { return l.releaseBody(r, cves) },
		})
	}
	return entries
}

// releaseNews is the one thing to know of a release. r is nil if its changelog is missing.
func (l *language) releaseNews(r *kb.Release, cves []FixedCVE) string {
	var news []string
	if r != nil {
		for _, h := range r.Highlights[:min(len(r.Highlights), titledHighlights)] {
			title := l.highlight(h, r, place{}).Title
			news = append(news, title)
		}
	}
	var ids []string
	for _, fixed := range cves {
		ids = append(ids, fixed.Title)
	}
	if ids != nil {
		news = append(news, l.T.Get("feed_fixes", "cves", strings.Join(ids, l.T.Get("separator"))))
	}
	if r == nil {
		return cmp.Or(strings.Join(news, ""), l.T.Get("missing"))
	}
	return cmp.Or(strings.Join(news, " · "), l.releaseInWords(r))
}

// releaseInWords says how much a release holds. Only a changelog that was read can be said to have no entries.
func (l *language) releaseInWords(r *kb.Release) string {
	switch {
	case r.Source == nil && len(r.Changes) == 0:
		return l.T.Get("changelog_unread")
	case r.Source == nil:
		return l.T.Get("changes_in_guides", "changes", l.countsInWords(r.Changes))
	case len(r.Changes) == 0:
		return l.T.Get("no_entries")
	}
	return l.countsInWords(r.Changes)
}

func (l *language) countsInWords(changes []*kb.Change) string {
	counts := l.count(changes)
	if counts.Urgent == 0 {
		return l.T.Get("changes", "n", counts.Changes)
	}
	return l.T.Get("changes", "n", counts.Changes) + l.T.Get("separator") + l.T.Get("urgent_count", "n", counts.Urgent)
}

func (l *language) releaseBody(r *kb.Release, cves []FixedCVE) feed.Body {
	var fixes, highlights []string
	for _, fixed := range cves {
		if fixed.Model {
			fixed.Summary += " (" + l.T.Get("by_model") + ")"
		}
		fixes = append(fixes, linkHTML(fixed.Link)+" "+html.EscapeString(fixed.Summary))
	}
	security := listHTML(l.T.Get("cve_fixed_here"), fixes)
	if r == nil {
		return l.feedBody(paragraph(l.T.Get("missing_here")), security)
	}
	for _, h := range l.overview(r, place{}).Highlights {
		highlights = append(highlights, linkHTML(h.Link)+l.creditedHTML(h.Why))
	}
	return l.feedBody(paragraph(l.releaseDescription(r, l.count(r.Changes))), l.creditedHTML(l.prose(r.Intro, r)),
		security, listHTML(l.T.Get("highlights"), highlights), l.changesHTML(r.Changes))
}

func (l *language) changesHTML(changes []*kb.Change) string {
	list := func(title string, changes []*kb.Change) string {
		var items []string
		for _, c := range changes {
			items = append(items, linkHTML(part.Link{Title: l.ChangeName(c), URL: l.URL(c.Path())})+l.changeHTML(c))
		}
		return listHTML(l.T.Get(title), items)
	}
	urgent := list("section_urgent", l.worstFirst(lists.Where(changes, func(c *kb.Change) bool { return c.Urgent })))
	if len(changes) > maxAnnounced {
		return urgent
	}
	return urgent + list("col_changes", lists.Where(changes, func(c *kb.Change) bool { return !c.Urgent }))
}

// sigEntries announces a SIG's own part of each release, or where it has none, the changes that carry its label.
func (l *language) sigEntries(p *kb.Project, sig string) (entries []feed.Entry) {
	labelled := labelledReleases(p, sig)
	for _, r := range slices.Backward(p.Releases) {
		g, changes := cmp.Or(r.Guide(sig), &kb.Guide{}), r.OwnChanges(sig)
		news := l.countsInWords(changes)
		switch {
		case r.Date == "" || r.Draft || g.Draft:
			continue
		case slices.Contains(labelled, r):
			changes = r.ChangesOf(sig)
			news = l.labelledInWords(changes)
		case !l.Exists(guidePath(r, sig)):
			continue
		}
		entries = append(entries, feed.Entry{
			ID: l.absolute(guidePath(r, sig)), URL: l.origin + l.sigURL(r, sig), Date: r.Date, Title: l.guideTitle(r, sig) + " (" + news + ")",
			Body: func() feed.Body { return l.feedBody(l.creditedHTML(l.prose(g.Intro, r)), l.changesHTML(changes)) },
		})
	}
	return entries
}

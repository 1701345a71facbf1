package article

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

func (im *importer) holdsChanges(blocks []block) bool {
	o := &outline{importer: im}
	_, sectioned := o.survey(blocks)
	return sectioned || slices.ContainsFunc(blocks, o.isCited)
}

// overview reads an article about a whole release: its opening is the introduction, and each part after it a note.
func (im *importer) overview(blocks []block) {
	o, blocks := im.startOutline(blocks)
	for _, b := range blocks {
		p, _ := o.headings.find(b.title)
		opensPart := b.kind == heading && b.lines[0].facts == nil && (o.level == 0 || b.level <= o.level)
		switch {
		case opensPart && p == partIntro:
			o.enter(partIntro, b.level)
			im.recordHeading(b)
		case opensPart:
			if o.enter(partImpressions, b.level); o.exported && p == partImpressions {
				im.recordHeading(b)
			} else {
				o.addToImpressions(b)
			}
		case o.part == partIntro:
			o.addToIntro(b)
		case b.kind == paragraph && b.isPencil():
			o.impressions = append(o.impressions, o.startNote(b))
		default:
			o.addToImpressions(b)
		}
		o.anchor(b)
	}
	o.finish()
}

// ExportOverview writes a release's introduction, highlights and notes as an article, with a link for each SIG.
func ExportOverview(r *kb.Release, site Site, lang string, flavor Flavor) Exported {
	intro, _, _ := r.Intro.In(lang, site.Languages)
	x := newExporter(&kb.Guide{Release: r, Project: r.Project.ID, Version: r.Version, By: intro.By, GroupBy: kb.ByKind}, site, lang, flavor)
	x.addIntro(r.Intro)
	var urgent, sigs []string
	for _, c := range arrange.WorstFirst(site.Topics, lists.Where(r.Changes, func(c *kb.Change) bool { return c.Urgent })) {
		urgent = append(urgent, bullet(x.entry(extraEntry(c), above{})))
	}
	for _, sig := range lists.Where(r.SIGs(), func(sig string) bool { return r.OwnChanges(sig) != nil || r.Guide(sig) != nil }) {
		sigs = append(sigs, "- "+link(x.titleOf(r, sig), x.articleURL(r, sig))+" ("+x.strings.Get("changes", "n", len(r.OwnChanges(sig)))+")")
	}
	x.addHighlights(r.Highlights)
	x.addImpressions(r.Notes)
	x.addSummary(r.Changes)
	x.addGenerated(x.heading(part(kb.SectionUrgent)), "\n", urgent)
	if !r.Project.HasSIGs() {
		x.strings = x.strings.WithoutSIGs()
	}
	x.addGenerated("## "+x.strings.Get("article_sigs"), "\n", sigs)
	return x.article()
}

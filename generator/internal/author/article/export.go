package article

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

// Flavor is a platform's dialect of Markdown.
type Flavor string

// The flavours.
const (
	Qiita Flavor = "qiita"
	Zenn  Flavor = "zenn"
)

// Flavors lists the flavours' names.
func Flavors() []string { return []string{string(Qiita), string(Zenn)} }

// earlierReleases is how many of the SIG's earlier releases an article links to.
const earlierReleases = 3

type exporter struct {
	Site
	guide     *kb.Guide // without a SIG for an overview
	lang      string
	flavor    Flavor
	strings   locale.Strings
	blocks    []string
	footnotes map[string]int        // how many passages have had each label
	sources   map[string][]kb.Prose // of the passages at each place, in order
	page      arrange.Page
	moves     map[*kb.Change][]topic.MetricMove
	// What has been written so far, for the legend to explain.
	byModel, checked, titled bool
}

func newExporter(g *kb.Guide, site Site, lang string, flavor Flavor) *exporter {
	return &exporter{
		Site: site, guide: g, lang: lang, flavor: flavor, strings: site.Strings[lang], footnotes: map[string]int{}, sources: map[string][]kb.Prose{},
		page: arrange.Page{Topics: site.Topics, Lang: lang, Guide: g, Folds: true}, moves: movesByChange(site.Topics.Of(g.Project).MetricsArticle(g.Release)),
	}
}

func (x *exporter) words() describe.Words { return describe.Words{Strings: x.strings} }

// Export writes a joined guide as an article in lang. What the guide lacks in that language
// is written in another, so that nothing is missing.
func Export(g *kb.Guide, site Site, lang string, flavor Flavor) Exported {
	x := newExporter(g, site, lang, flavor)
	x.addIntro(g.Intro)
	x.addMetricsLink()
	x.addHighlights(arrange.Highlights(site.Topics, g.Release, g.SIG))
	x.addImpressions(g.Notes)
	x.addSummary(g.Release.OwnChanges(g.SIG))
	x.addChanges()
	x.addEarlierReleases()
	x.addReferences()
	return x.article()
}

func (x *exporter) article() Exported {
	text := strings.Join(slices.Concat([]string{x.frontMatter(), x.guideFacts().comment(), x.legend()}, x.blocks), "\n\n") + "\n"
	return x.stamped(text, Options{Site: x.Site, Project: x.guide.Release.Project, Version: x.guide.Version, SIG: cmp.Or(x.guide.SIG, content.ReleaseName)})
}

func (x *exporter) addIntro(prose kb.Prose) {
	if intro, in, ok := prose.In(x.lang, x.Languages); ok {
		x.sources[introPlace] = []kb.Prose{prose}
		signature := ""
		if !slices.Equal(intro.By, x.guide.By) {
			signature = signatureOf(intro.By, "")
		}
		text := x.marked(x.marks("", intro, signature), intro, x.languageComment(in))
		x.add(x.heading(partIntro), unlisted(text)+x.cautions(kb.Text{Passage: intro, Lang: in}, nil))
	}
}

func (x *exporter) addImpressions(notes []*kb.Note) {
	for i, n := range notes {
		if i == 0 {
			x.add(x.heading(partImpressions))
		}
		x.add(unlisted(x.note(n, wholeGuide, false)))
	}
}

// addGenerated adds a part that import leaves out, unless it is empty.
func (x *exporter) addGenerated(heading, separator string, parts []string) {
	if parts != nil {
		x.add(generated(heading + "\n\n" + strings.Join(parts, separator)))
	}
}

var generatedMarks = regexp.MustCompile(`(?m)^ *(?:` + generatedStart + `\n\n|` + generatedEnd + `$)`)

// generated encloses blocks that import is to leave out. Import ends such a part at its first closing mark, so they cannot nest.
func generated(blocks string) string {
	return generatedStart + "\n\n" + strings.TrimRight(generatedMarks.ReplaceAllString(blocks, ""), "\n") + "\n\n" + generatedEnd
}

func (x *exporter) add(blocks ...string) { x.blocks = append(x.blocks, blocks...) }

func (x *exporter) heading(p part) string { return "## " + x.strings.Get(p.stringKey()) }

func (x *exporter) title(r *kb.Release) string { return x.titleOf(r, x.guide.SIG) }

func (x *exporter) titleOf(r *kb.Release, sig string) string {
	key, name := "article_title", x.strings.Get("sig_name", "name", r.Project.SIGName(sig))
	switch sig {
	case "":
		key = "article_overview_title"
	case MetricsName:
		key = "metrics_title"
	case kb.General:
		name = x.strings.Get("sig_general")
	}
	return x.strings.Get(key, "project", r.Project.Name, "release", r.Version.String(), "sig", name)
}

// pageURL is empty for a site without an address.
func (x *exporter) pageURL(r *kb.Release, sig string) string {
	switch {
	case x.BaseURL == "":
		return ""
	case sig == MetricsName:
		return x.BaseURL + x.lang + "/" + topic.MetricsPath(r)
	case sig == "" || r.Version.IsPatch() && r.Guide(sig) == nil:
		return x.BaseURL + x.lang + "/" + r.Path()
	}
	return x.BaseURL + x.lang + "/" + r.Path() + sig + "/"
}

// articleURL is where a SIG's guide is published, or else its page.
func (x *exporter) articleURL(r *kb.Release, sig string) string {
	return cmp.Or(cmp.Or(r.Guide(sig), &kb.Guide{}).Article[x.lang], x.pageURL(r, sig))
}

func (x *exporter) guideFacts() facts {
	f := facts{Of: ofGuide, Lang: x.lang, By: content.Handles(x.guide.By), Ignore: x.guide.Ignore, Approvals: x.approvals()}
	f.hideOutline(x.guide)
	if x.guide.GroupBy != kb.ByKind {
		f.GroupBy = x.guide.GroupBy
	}
	for _, e := range x.guide.Entries {
		if e.Skip && e.PR != 0 {
			f.Skip = append(f.Skip, e.PR)
		}
	}
	return f
}

func (x *exporter) legend() string {
	box := ":::note info"
	if x.flavor == Zenn {
		box = ":::message"
	}
	lines := []string{box, x.strings.Get("article_legend_note", "mark", pencilMark)}
	if x.byModel {
		lines = append(lines, x.strings.Get("article_legend_model", "mark", modelMark))
	}
	if x.checked {
		lines = append(lines, x.strings.Get("article_legend_checked", "mark", checkedMark))
	}
	if x.titled && x.byModel {
		lines = append(lines, x.strings.Get("article_legend_titles"))
	}
	if len(x.guide.By) > 0 {
		lines = append(lines, x.strings.Get("article_by", "by", strings.Trim(signatureOf(x.guide.By, ""), "()")))
	}
	if x.BaseURL != "" {
		lines = append(lines, x.strings.Get("article_source", "link", link(x.title(x.guide.Release), x.pageURL(x.guide.Release, x.guide.SIG))))
	}
	return generated(strings.Join(append(lines, ":::"), "\n"))
}

// addEarlierReleases links to the SIG's pages: those with a guide, and those that a minor release has anyway.
func (x *exporter) addEarlierReleases() {
	var links []string
	for _, r := range slices.Backward(x.guide.Release.Project.Releases) {
		hasPage := r.Guide(x.guide.SIG) != nil || !r.Version.IsPatch() && len(r.ChangesOf(x.guide.SIG)) > 0
		if url := x.articleURL(r, x.guide.SIG); hasPage && url != "" && r.Version.Compare(x.guide.Version) < 0 && len(links) < earlierReleases {
			links = append(links, "- "+link(x.title(r), url))
		}
	}
	x.addGenerated("## "+x.strings.Get("article_earlier"), "\n", links)
}

func (x *exporter) addReferences() {
	var items []string
	for _, r := range x.guide.References {
		items = append(items, "- "+link(cmp.Or(r.Title, r.URL), r.URL))
	}
	if len(items) > 0 {
		x.add(x.heading(partReferences), strings.Join(items, "\n"))
	}
}

var (
	escapeTitle   = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "<", "&lt;")
	unescapeTitle = strings.NewReplacer(`\\`, `\`, `\[`, "[", `\]`, "]", "&lt;", "<")
)

func link(title, url string) string {
	title = escapeTitle.Replace(oneLine(title))
	if url == "" {
		return title
	}
	if url = strings.NewReplacer(" ", "%20", "<", "%3C", ">", "%3E").Replace(url); strings.ContainsAny(url, "()") {
		url = "<" + url + ">"
	}
	return "[" + title + "](" + url + ")"
}

// plain makes text that is not Markdown read as it is, on one line.
func plain(text string) string { return escape.Text(oneLine(text)) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func bullet(markdown string) string { return join(listItem("-", splitLines(markdown))) }

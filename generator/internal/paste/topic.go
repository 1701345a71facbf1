package paste

import (
	"html/template"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/view/topicpage"
)

// maxUnfolded is the most columns of a table that topic-parts.html does not fold.
const maxUnfolded = 3

// topicPage and its kin stand in for theme data, with HTML in the fields that they hide.
type topicPage struct {
	topicpage.TopicPage
	Lifecycle string `json:"lifecycle,omitempty"`
	Affected  *table `json:"affected,omitempty"`
	History   *table `json:"history,omitempty"`
	Fields    *table `json:"fields,omitempty"`
	Plans     *table `json:"plans,omitempty"`
}

type indexPage struct {
	*topicpage.TopicIndexPage
	Groups []group `json:"groups"`
}

type group struct {
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	*table
}

type table struct {
	Columns []string `json:"columns"`
	Rows    []string `json:"rows"`
}

// withDrawings returns a page's data with its lifecycle and its tables' rows as HTML.
func (w *writer) withDrawings(data any) any {
	switch data := data.(type) {
	case topicpage.TopicPage:
		page := topicPage{TopicPage: data, Affected: w.table(data.Affected), History: w.table(data.History), Fields: w.table(data.Fields), Plans: w.table(data.Plans)}
		if data.Lifecycle != nil {
			w.lifecycle(data.Lifecycle)
			page.Lifecycle = w.take()
		}
		return page
	case *topicpage.TopicIndexPage:
		page := indexPage{TopicIndexPage: data}
		for _, g := range data.Groups {
			page.Groups = append(page.Groups, group{g.ID, g.Title, w.table(g.Table)})
		}
		return page
	}
	return data
}

// table follows topic-rows.html.
func (w *writer) table(from *part.Table) *table {
	if from == nil {
		return nil
	}
	written := &table{from.Columns, make([]string, len(from.Rows))}
	for n, row := range from.Rows {
		w.put("\n<tr")
		w.putIf(row.Facet != "", ` data-facet="%"`, row.Facet)
		w.putIf(row.Also != "", ` data-also="%"`, row.Also)
		w.put(`><th scope="row">%</th>`, row.Cells[0])
		for i, cell := range row.Cells[1:] {
			w.put(`<td`)
			w.putIf(len(from.Columns) > maxUnfolded && cell.Stage == "", ` data-label="%"`, from.Columns[i+1])
			w.put(`>%</td>`, cell)
		}
		w.put(`</tr>`)
		written.Rows[n] = w.take()
	}
	return written
}

// cell follows topic-cell, in topic-parts.html.
func (w *writer) cell(c part.Cell) {
	if c.Text != "" {
		w.putIf(c.URL != "", `<a href="%">`, address(c.URL))
		switch {
		case c.Code:
			w.WriteString(`<code>` + strings.ReplaceAll(textEscaper.Replace(c.Text), "/", "/<wbr>") + `</code>`)
		case c.Stage != "":
			w.put(`<span class="badge stage-%">%</span>`, string(c.Stage), c.Text)
		case c.Lang != "":
			w.put(`<span lang="%">%</span>`, c.Lang, c.Text)
		default:
			w.put(`%`, c.Text)
		}
		w.putIf(c.URL != "", `</a>`)
	}
	for _, link := range c.More {
		w.put(` %`, link)
	}
	w.putIf(c.Likely, ` <span class="tag tag-likely">%</span>`, w.t["topics_likely"])
	w.putIf(c.Silent, ` <span class="tag tag-silent">%</span>`, w.t["topics_silent"])
	w.putIf(c.Model, ` <span class="tag tag-model">%</span>`, w.t["by_model"])
	w.putIf(c.Remark != "", ` <small>%</small>`, c.Remark)
}

// lifecycle follows topic-lifecycle.html.
func (w *writer) lifecycle(drawing *topicpage.Lifecycle) {
	w.put(`<figure class="lifecycle">`)
	for _, track := range drawing.Tracks {
		w.put("\n<p>%</p>\n"+`<svg class="track" height="26" role="img" aria-label="%: %">`, track.Title, track.Title, track.Text)
		for _, bar := range track.Bars {
			w.put(`<svg x="%" width="%" class="%"><title>%</title>`, bar.X, bar.Width, classOf(bar), bar.Text)
			w.put(`<rect width="100%" height="26"/>`)
			w.putIf(bar.Label != "", `<text x="%" y="17"%>%</text>`, "50%", wideClass(bar.Wide), bar.Label)
			w.put(`</svg>`)
		}
		w.put(`</svg>`)
	}
	w.put("\n" + `<svg class="axis" height="24" aria-hidden="true">`)
	for _, tick := range drawing.Ticks {
		w.put(`<line x1="%" x2="%" y2="5"/><text x="%" y="19"%>%</text>`, tick.X, tick.X, tick.X, wideClass(tick.Wide), tick.Label)
	}
	w.put(`</svg>`)
	if len(drawing.Legend) > 0 {
		w.put("\n<figcaption>")
		for _, bar := range drawing.Legend {
			w.put(`<span><svg width="24" height="14" class="%" aria-hidden="true"><rect width="24" height="14"/></svg> %</span> `, classOf(bar), bar.Text)
		}
		w.put(`</figcaption>`)
	}
	w.put("\n</figure>\n")
}

func classOf(bar topicpage.Bar) string {
	if bar.Stage == "" {
		return "bar look-" + bar.Look
	}
	return "bar look-" + bar.Look + " bar-" + string(bar.Stage)
}

func wideClass(wide bool) template.HTML {
	if wide {
		return ` class="wide"`
	}
	return ""
}

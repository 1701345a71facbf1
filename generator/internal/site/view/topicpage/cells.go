// Package topicpage decides what the pages of topics say, and a release's summary of them. It only reads the history.
package topicpage

import (
	"cmp"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// Pages makes one project's pages in one language.
type Pages struct {
	part.Language
	catalog *topic.Catalog
	project *kb.Project
	words   describe.Words
	Writer
}

// Writer prepares what topic pages show as other pages do.
type Writer struct {
	Key      func(*kb.Change) string // prepares a change, and returns its key in the theme's data
	Prose    func(kb.Prose) *part.Text
	HTML     func(markdown string) string // of upstream's text, with its names linked
	Synonyms topic.Synonyms
}

// New returns the pages of a catalog.
func New(language part.Language, catalog *topic.Catalog, writer Writer) Pages {
	return Pages{language, catalog, catalog.Project, describe.Words{Strings: language.T}, writer}
}

func (l Pages) table(columns ...string) *part.Table {
	table := &part.Table{}
	for _, column := range columns {
		table.Columns = append(table.Columns, l.T.Get("topics_col_"+column))
	}
	return table
}

func (l Pages) typeName(t names.Type) string { return l.T.Get("topics_type_" + string(t)) }

func (l Pages) topicCell(t *topic.Topic) part.Cell {
	return part.Cell{Text: t.Name, URL: l.URL(t.Path()), Code: t.Type != names.KEP && t.Type != names.CVE}
}

func codeCell(text string) part.Cell { return part.Cell{Text: text, Code: true} }

func (l Pages) officialCell(text string) part.Cell {
	if l.project.Language == l.Code || text == "" {
		return part.Cell{Text: text}
	}
	return part.Cell{Text: text, Lang: l.project.Language}
}

// versionText marks a draft, whose changes may yet be undone.
func (l Pages) versionText(v kb.Version) string {
	if r := l.project.Release(v); r != nil && r.Draft {
		return l.T.Get("topics_draft", "release", v)
	}
	return v.String()
}

// releaseCell is the release of a step, or nothing for nil.
func (l Pages) releaseCell(step *history.Step) part.Cell {
	switch {
	case step == nil:
		return part.Cell{}
	case step.Release.IsZero():
		return part.Cell{Text: l.T.Get("topics_earlier")}
	case step.IsPlanned() && (l.project.Release(step.Release) == nil || step.Source.Trust == history.ThirdParty):
		return part.Cell{Text: l.T.Get("topics_planned", "release", step.Release)}
	}
	return part.Cell{Text: l.versionText(step.Release), URL: l.URLIfAny(l.project.ID + "/" + step.Release.String() + "/")}
}

// whenCell is the release in which a subject had an effect, with the entry that did it.
func (l Pages) whenCell(t *history.Timeline, effect history.Effect) part.Cell {
	step := t.When(effect)
	cell := l.releaseCell(step)
	if step != nil {
		cell.Likely = step.SourceOf(effect).IsLikely()
	}
	if step != nil && step.Cause != nil {
		cell.More = l.changeLinks(step.Cause)
	}
	return cell
}

// sinceCell is the release that added a subject, or the first that is known to have it.
func (l Pages) sinceCell(t *history.Timeline) part.Cell {
	if first := t.Steps[0]; len(first.Events) == 0 && !first.Release.IsZero() {
		return part.Cell{Text: l.T.Get("topics_or_earlier", "release", first.Release)}
	}
	return l.whenCell(t, history.Added)
}

func (l Pages) changeLinks(changes ...*kb.Change) (links []part.Link) {
	for _, c := range changes {
		links = append(links, part.Link{Title: l.ChangeName(c), URL: l.URL(c.Path())})
	}
	return links
}

func (l Pages) stageCell(stage kb.Stage) part.Cell {
	if stage == "" {
		return part.Cell{Text: l.T.Get("topics_unknown")}
	}
	return part.Cell{Text: l.T.Get("stage_" + string(stage)), Stage: stage}
}

func (l Pages) defaultCell(s history.State) part.Cell {
	switch state := l.T.Get("topics_" + describe.OnOrOff(s)); {
	case s.Stage == kb.Removed:
		return part.Cell{}
	case s.Default == nil:
		return part.Cell{Text: l.T.Get("topics_unknown")}
	case s.Locked:
		return part.Cell{Text: l.T.Get("topics_locked", "state", state)}
	default:
		return part.Cell{Text: state}
	}
}

// sourceCell says who states a step, and what the record says where a fact confirms or overrules it.
// Those reasons are folded, as they are long and much the same from row to row.
func (l Pages) sourceCell(step *history.Step) part.Cell {
	source := step.Source
	cell := part.Cell{Text: source.Record.Name, URL: source.Record.URL, Likely: source.IsLikely(), Model: source.Origin(l.Code) == kb.Model}
	switch {
	case source.Evidence != nil:
		cell = l.evidenceCell(source.Evidence)
	case source.Entry != nil:
		cell.Text, cell.URL = l.T.Get("topics_source_guide", "change", l.ChangeName(source.Change)), l.URL(source.Change.Path())
	case source.Change != nil:
		cell.Text, cell.URL = l.T.Get("topics_source_changelog", "change", l.ChangeName(source.Change)), l.URL(source.Change.Path())
	case step.Cause != nil:
		cell.More = l.changeLinks(step.Cause)
	}
	if record := step.Record; record != nil && step.Overrules() {
		said := l.T.Get("topics_overruled", "name", record.Source.Record.Name, "state", l.words.State(record.State))
		cell.Remark = locale.Sentences(cell.Remark, said)
	} else if record != nil {
		cell.Remark = locale.Sentences(cell.Remark, l.T.Get("topics_agrees", "name", record.Source.Record.Name))
	}
	cell.Folded = cell.Remark != ""
	return cell
}

func (l Pages) evidenceCell(evidence *kb.Evidence) part.Cell {
	cell := part.Cell{Text: l.T.Get("topics_source_added"), Model: evidence.Origin == kb.Model}
	for _, lang := range append([]string{l.Code}, l.Fallbacks...) {
		cell.Remark = cmp.Or(cell.Remark, evidence.Reason[lang])
	}
	if changes := l.project.ByPR(evidence.PR); len(changes) > 0 {
		cell.More = l.changeLinks(cmp.Or(changes[0].Original, changes[0]))
	} else if evidence.PR != 0 {
		cell.More = []part.Link{{Title: "#" + strconv.Itoa(evidence.PR), URL: l.project.PRURL(evidence.PR)}}
	}
	return cell
}

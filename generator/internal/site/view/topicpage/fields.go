package topicpage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// addFields gives a kind a row for each field: first those that changed, the latest first, and then the rest by path.
func (l Pages) addFields(data *TopicPage, kind *topic.Topic) {
	type field struct {
		*history.Timeline
		changed kb.Version
		paths   []string
	}
	var fields []field
	for _, t := range kind.Fields {
		f := field{Timeline: t, paths: t.PathsIn(kind.Name)}
		if last := t.Steps[len(t.Steps)-1]; len(last.Events) > 0 && !last.WithItsType {
			f.changed = last.Release
		}
		fields = append(fields, f)
	}
	slices.SortStableFunc(fields, func(a, b field) int {
		return cmp.Or(b.changed.Compare(a.changed), cmp.Compare(cmp.Or(cmp.Or(a.paths...), "~"), cmp.Or(cmp.Or(b.paths...), "~")))
	})
	table := l.table("field", "history", "gate", "description")
	for _, f := range fields {
		name := part.Cell{Text: f.Name, Code: true, Remark: l.words.Few(f.paths)}
		table.Rows = append(table.Rows, part.Row{
			ID: topic.FieldAnchor(f.Timeline), Phases: phasesOf(f.Timeline),
			Cells: []part.Cell{name, l.fieldHistoryCell(f.Timeline), l.fieldGateCell(f.Timeline), l.officialCell(markup.Plain(f.Text))},
		})
	}
	data.Fields, data.FieldReleases = table.OrNil(), fieldReleases(kind)
}

// phasesOf writes how a field stands for the page's script: "1.23:off 1.24:on 1.30:on:deprecated".
func phasesOf(t *history.Timeline) string {
	var words []string
	for _, phase := range t.Phases() {
		word := phase.From.String() + ":" + string(phase.Use)
		if phase.Deprecated {
			word += ":" + string(kb.Deprecated)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// fieldReleases returns the minor releases in which a kind's fields are known, the newest first.
func fieldReleases(kind *topic.Topic) (releases []string) {
	for _, r := range slices.Backward(kind.Project.Releases) {
		has := func(t *history.Timeline) bool { return t.KnownIn(r.Version) && t.At(r.Version).Stage != kb.Removed }
		if !r.Version.IsPatch() && slices.ContainsFunc(kind.Fields, has) {
			releases = append(releases, r.Version.String())
		}
	}
	return releases
}

// fieldHistoryCell is a field's last event with its release and entry, and below it the earlier ones.
func (l Pages) fieldHistoryCell(t *history.Timeline) part.Cell {
	step := t.Steps[len(t.Steps)-1]
	if len(t.Steps) == 1 && len(step.Events) == 0 {
		return l.sinceCell(t)
	}
	release := l.releaseCell(step)
	cell := part.Cell{Text: l.words.Step(step), More: []part.Link{{Title: release.Text, URL: release.URL}}}
	if step.IsGoing() {
		cell.Stage = step.Stage
	}
	cell.More = append(cell.More, l.changeLinks(step.Changes[:min(len(step.Changes), 1)]...)...)
	var earlier []string
	for _, before := range t.Steps[:len(t.Steps)-1] {
		earlier = append(earlier, l.words.Step(before)+" "+before.Release.String())
	}
	cell.Remark = strings.Join(earlier, l.T.Get("separator"))
	return cell
}

// fieldGateCell links a field's gates and the pages that explain its feature, and says from when it is usable by default.
func (l Pages) fieldGateCell(t *history.Timeline) part.Cell {
	cell := part.Cell{Remark: l.words.Usable(t)}
	if fact := t.GateSource; fact != nil && fact.Evidence != nil {
		cell.Model, cell.Remark = fact.Evidence.Origin == kb.Model, locale.Sentences(cell.Remark, fact.Evidence.Reason[l.Code])
	}
	for _, gate := range t.Gates {
		cell.More = append(cell.More, part.Link{Title: gate.Name, URL: l.urlOf(gate)})
	}
	if feature := l.catalog.FeatureOf(t); feature != nil && feature.Proposal != nil {
		cell.More = append(cell.More, part.Link{Title: feature.Name, URL: l.URL(feature.Path())})
	}
	if links := l.catalog.LinksOf(t, l.Code); links != nil {
		cell.More = append(cell.More, part.Link{Title: l.T.Get("topics_field_official"), URL: links[0].URL})
	}
	return cell
}

// featureFields links the fields of a gate or a KEP to their rows.
func (l Pages) featureFields(feature *topic.Topic) (cells []part.Cell) {
	for _, t := range slices.SortedStableFunc(slices.Values(l.catalog.FieldsOf(feature)), describe.ByFieldRelevance) {
		cell := part.Cell{Text: t.Name, Code: true, URL: l.urlOf(t)}
		if gone := describe.GoneSince(t); !gone.IsZero() {
			cell.Remark = l.T.Get("history_removed", "release", gone)
		}
		cells = append(cells, cell)
	}
	return cells
}

// urlOf leads to the page or the row that shows a timeline. It is empty if there is none.
func (l Pages) urlOf(t *history.Timeline) string {
	if path := l.catalog.PathOf(t); path != "" {
		return l.URL(path)
	}
	return ""
}

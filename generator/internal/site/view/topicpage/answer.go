package topicpage

import (
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/describe"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/topic"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Answer opens a topic's page: what it is and how it stands.
type Answer struct {
	Description *Description `json:"description,omitempty"`
	Lines       []AnswerLine `json:"lines,omitempty"`
}

// Description is upstream's.
type Description struct {
	HTML   string       `json:"html"`
	Lang   string       `json:"lang"`
	Source *part.Credit `json:"source"`
}

// AnswerLine is how one version of a kind, or a flag in one program, stands.
type AnswerLine struct {
	Subject     string     `json:"subject,omitempty"` // the version or the program
	Stage       *part.Cell `json:"stage,omitempty"`
	URL         string     `json:"url,omitempty"` // the subject's page, for a KEP's gate
	Text        string     `json:"text"`
	Remark      string     `json:"remark,omitempty"`      // a gate's past
	Replacement *part.Link `json:"replacement,omitempty"` // its page, if it has one
}

func (l Pages) answer(t *topic.Topic) *Answer {
	opening := &Answer{}
	for _, timeline := range slices.SortedStableFunc(slices.Values(t.Timelines), describe.ByRelevance) {
		if timeline.Text != "" && opening.Description == nil {
			opening.Description = &Description{markup.HTML(timeline.Text, markup.Options{}), l.project.Language, part.CreditFor(timeline.Described)}
		}
	}
	var shared []AnswerLine
	for _, timeline := range describe.Telling(t) {
		if line := l.answerLine(t, timeline); t.Type == names.KEP && l.catalog.Of(timeline).IsShared() {
			line.Remark = locale.Sentences(line.Remark, l.T.Get("feature_shared_gate"))
			shared = append(shared, line)
		} else {
			opening.Lines = append(opening.Lines, line)
		}
	}
	if t.Proposal != nil && opening.Lines == nil {
		opening.Lines = l.plannedLines(t, shared != nil)
	}
	opening.Lines = append(opening.Lines, shared...)
	if opening.Description == nil && opening.Lines == nil {
		return nil
	}
	return opening
}

func (l Pages) answerLine(t *topic.Topic, timeline *history.Timeline) AnswerLine {
	line := AnswerLine{Subject: describe.SubjectOf(t, timeline), Text: l.words.Now(timeline)}
	if now := timeline.Now(); now != nil && now.Stage != "" {
		line.Stage = new(l.stageCell(now.Stage))
	}
	if timeline.Type == names.Gate {
		line.Remark = l.words.Course(timeline)
	}
	if t.Type == names.KEP {
		line.URL = l.URL(l.catalog.Of(timeline).Path())
	}
	successor := l.catalog.Find(timeline.Type, timeline.Replacement)
	if next := l.catalog.History.Successor(timeline); next != nil {
		successor = l.catalog.Of(next)
	}
	if successor != nil && successor != t {
		line.Replacement = &part.Link{Title: successor.Name, URL: l.URL(successor.Path())}
	}
	return line
}

package describe

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/arrange"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/locale"
)

// SummaryCounts says how many things of each type there are: "3 feature gates, 1 flag".
func (w Words) SummaryCounts(parts []arrange.SummaryPart) string {
	var counts []string
	for _, part := range parts {
		counts = append(counts, w.Get("topics_"+string(part.Type)+"s_count", "n", part.Len()))
	}
	return strings.Join(counts, w.Get("separator"))
}

// SummaryLimit says what a summary can miss.
func (w Words) SummaryLimit(s arrange.Summary) string {
	var unreached []string
	for _, of := range s.Unreached {
		unreached = append(unreached, w.Get("topics_summary_"+string(of)))
	}
	if unreached == nil {
		return w.Get("topics_summary_limit")
	}
	return locale.Sentences(w.Get("topics_summary_limit"), w.Get("topics_summary_unreached", "types", strings.Join(unreached, w.Get("separator"))))
}

// Outcome names what happened to some things of a summary.
func (w Words) Outcome(o arrange.Outcome) string {
	switch {
	case o.Stage != "":
		return w.Get("stage_" + string(o.Stage))
	case o.Effect != "":
		return w.Effect(o.Effect)
	}
	return w.Get("topics_unknown")
}

// SubjectRemark gives a gate's default, a metric's type, or whose a flag or field is.
func (w Words) SubjectRemark(subject arrange.Subject) string {
	var remarks []string
	for _, step := range subject.Steps {
		switch t := step.Timeline; t.Type {
		case names.Gate:
			remarks = append(remarks, w.Default(step.State))
		case names.Metric:
			remarks = append(remarks, string(t.MetricType))
		case names.Flag, names.Field:
			remarks = append(remarks, t.Program)
		}
	}
	return strings.Join(remarks, w.Get("separator"))
}

package history

import (
	"cmp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// Labelling is a metric's labels from one release on.
type Labelling struct {
	Release kb.Version
	Labels  []string
	Source  Source
}

// LabelsIn returns a metric's labels in a release, and the earlier ones that those replaced, if any are known.
// Before anything states them, it gives the first that are known.
func (t *Timeline) LabelsIn(v kb.Version) (now Labelling, before *Labelling) {
	current := t.lastLabelling(func(r kb.Version) bool { return r.Compare(v) <= 0 && (!r.IsPatch() || r.Series() == v.Series()) })
	if current != nil {
		return *current, t.lastLabelling(func(r kb.Version) bool { return r.Compare(current.Release) < 0 && !r.IsPatch() })
	}
	for i, l := range t.labellings {
		if current == nil || l.Release.Compare(current.Release) < 0 {
			current = &t.labellings[i]
		}
	}
	return *cmp.Or(current, &Labelling{Labels: t.Labels}), nil
}

// lastLabelling returns the latest among some releases. Within a release a fact wins, as facts are read last.
func (t *Timeline) lastLabelling(among func(kb.Version) bool) (last *Labelling) {
	for i, l := range t.labellings {
		if among(l.Release) && (last == nil || l.Release.Compare(last.Release) >= 0) {
			last = &t.labellings[i]
		}
	}
	return last
}

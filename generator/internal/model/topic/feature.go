package topic

import (
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// Feature is the feature that a KEP or a gate stands for. It is zero for any other topic.
func (t *Topic) Feature() kb.Feature {
	switch t.Type {
	case names.KEP:
		number, _ := strconv.Atoi(t.Slug)
		return kb.Feature{KEP: number}
	case names.Gate:
		return kb.Feature{Gate: t.Name}
	}
	return kb.Feature{}
}

// Explanations returns what upstream's blog has on a KEP, or on a gate apart from any KEP. Oldest first.
func (t *Topic) Explanations() []kb.Explanation { return t.Project.Explanations(t.Feature()) }

// IsShared reports whether several KEPs list a gate, so that its history need not be that of any one of them.
func (t *Topic) IsShared() bool { return t.Type == names.Gate && len(t.Tied) > 1 }

package topic

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

const (
	// maxRelated is what a reader takes in at a glance.
	maxRelated = 12
	// maxRelatedOfType keeps one entry's list of metrics from filling the room.
	maxRelatedOfType = 4
	// maxCompany leaves out the changes that list many names, which have little else in common.
	maxCompany = 10
)

// Related returns what KEPs tie a topic to, and then what is most often named with it.
func (c *Catalog) Related(t *Topic) []*Topic {
	related := slices.Clone(t.Tied)
	for _, other := range names.TopicTypes {
		if namesake := c.byKey[key{other, t.Slug}]; namesake != nil && namesake != t && namesake.Name == t.Name {
			related = append(related, namesake)
		}
	}
	shared := map[*Topic]float64{}
	for _, change := range t.Changes {
		if company := c.named[change]; len(company) <= maxCompany && change.Original == nil {
			for _, other := range company {
				shared[other]++
			}
		}
	}
	maps.DeleteFunc(shared, func(other *Topic, _ float64) bool { return other == t || slices.Contains(related, other) })
	// A topic that is named everywhere, such as Pod, says little about this one.
	score := func(other *Topic) float64 { return shared[other] / math.Sqrt(float64(len(other.Changes)+2)) }
	company := slices.SortedFunc(maps.Keys(shared), func(a, b *Topic) int { return cmp.Or(cmp.Compare(score(b), score(a)), a.Compare(b)) })
	ofType := map[names.Type]int{}
	for _, other := range company {
		if ofType[other.Type]++; ofType[other.Type] <= maxRelatedOfType && len(related) < maxRelated {
			related = append(related, other)
		}
	}
	return related
}

package corpus

import "fmt"

// Originals maps the number of each document that is a copy to that of its original.
func (c Corpus) Originals() map[int]int {
	byCopy := map[string]int{}
	for number, doc := range c.Documents {
		for _, id := range doc.Copies {
			byCopy[id] = number
		}
	}
	originals := map[int]int{}
	for number, doc := range c.Documents {
		if original, ok := byCopy[doc.ID]; ok {
			originals[number] = original
		}
	}
	return originals
}

// Stretches gives each document the number of the first one that has its project and, like it, a release or none.
// "Oldest first" turns each such stretch round by itself, so that projects stay apart and in their order.
func (c Corpus) Stretches() []int {
	stretches, first := make([]int, len(c.Documents)), map[string]int{}
	for number, doc := range c.Documents {
		kind := fmt.Sprint(doc.Facets["project"], len(doc.Facets[Release]))
		if _, seen := first[kind]; !seen {
			first[kind] = number
		}
		stretches[number] = first[kind]
	}
	return stretches
}

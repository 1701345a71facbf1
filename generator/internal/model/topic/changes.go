package topic

import (
	"maps"
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// reading is a change's texts, cut into words.
type reading struct {
	change *kb.Change
	texts  []names.Passage // the official text and the guides'
	notes  []names.Passage
	keps   []int // those that its links point to
}

// readChanges adds the names that the changes' texts and notes prove.
func (c *Catalog) readChanges(changes []history.Scanned) []reading {
	readings := lists.InParallel(changes, func(change history.Scanned) reading {
		r := reading{change: change.Change, texts: change.Passages}
		if official := change.Official; official != nil {
			r.keps = names.LinkedKEPs(official.Text)
			for _, link := range official.Links {
				r.keps = append(r.keps, link.KEP)
			}
		}
		for _, note := range change.Notes {
			for _, lang := range slices.Sorted(maps.Keys(note.Text)) {
				r.notes = append(r.notes, c.reader.ReadMarkdown(note.Text[lang].Markdown))
			}
		}
		return r
	})
	for _, r := range readings {
		for _, p := range slices.Concat(r.texts, r.notes) {
			c.discover(p)
		}
	}
	return readings
}

// discover adds the names whose shape and surroundings prove what they are.
func (c *Catalog) discover(p names.Passage) {
	for i, w := range p.Words {
		switch of, name := p.Proves(i); {
		case of == names.Flag && w.Shape == names.Dashed:
			c.add(of, w.Text)
		case of != "" && c.list.Component(w.Text).Name == "": // "the `kube-proxy` flag --x" names no flag kube-proxy
			c.add(of, name)
		}
	}
}

// mentions are the topics in a change's texts and in its notes, with repeats and nils.
type mentions struct{ texts, notes []*Topic }

func (c *Catalog) mentionsIn(r reading) (found mentions) {
	in := func(passages []names.Passage, keps []int) (topics []*Topic) {
		for _, p := range passages {
			for _, h := range c.recognise(p) {
				topics = append(topics, h.Topic)
			}
		}
		for _, n := range keps {
			topics = append(topics, c.byKey[key{names.KEP, strconv.Itoa(n)}])
		}
		return topics
	}
	found.texts = in(r.texts, r.keps)
	for i, note := range r.notes {
		found.notes = append(found.notes, in(r.notes[i:i+1], names.LinkedKEPs(note.Text))...)
	}
	return found
}

// file puts a change on the pages of the topics that it names.
func (c *Catalog) file(change *kb.Change, found mentions) {
	seen := map[*Topic]bool{nil: true}
	put := func(on []*Topic) (added []*Topic) {
		for _, t := range on {
			if !seen[t] {
				seen[t], added, t.Changes = true, append(added, t), append(t.Changes, change)
			}
		}
		return added
	}
	c.named[change] = put(append(c.statedBy(change), found.texts...))
	put(found.notes)
}

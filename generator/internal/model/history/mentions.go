package history

import (
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// linkEntries links each step to the entries that mention its subject, and works out each entry's Gist.
func (h *History) linkEntries(entries []*entry) {
	var releases [][]*entry
	for len(entries) > 0 {
		n := len(entries[0].Release.Changes)
		releases, entries = append(releases, entries[:n]), entries[n:]
	}
	stepsOf := func(release []*entry) []*Step { return h.In(release[0].Release.Version) }
	indexes := lists.InParallel(releases, func(release []*entry) map[string][]*entry {
		if stepsOf(release) == nil { // as in most patches
			return nil
		}
		return h.indexWords(release)
	})
	for i, release := range releases {
		for _, step := range stepsOf(release) {
			h.linkStep(step, release, indexes[i])
		}
		for _, e := range release {
			h.weighInferred(e)
		}
	}
	for _, r := range h.Project.Releases {
		h.linkSections(r)
	}
}

// indexWords maps each word, in lower case, to the entries that contain it. A name is also indexed under its canonical spelling.
func (h *History) indexWords(entries []*entry) map[string][]*entry {
	byWord := map[string][]*entry{}
	for _, e := range entries {
		add := func(word string) {
			word = strings.ToLower(word)
			if n := len(byWord[word]); n == 0 || byWord[word][n-1] != e {
				byWord[word] = append(byWord[word], e)
			}
		}
		for _, p := range e.Passages {
			for _, w := range p.Words {
				add(strings.TrimLeft(w.Text, "-"))
				switch w.Shape {
				case names.Dashed:
					add(names.Slug(names.Flag, h.Name(names.Flag, w.Text)))
				case names.Snake:
					for _, metric := range names.MetricNames(w.Text) {
						add(h.known(names.Metric, metric))
					}
				case names.Camel, names.Capitalised:
					add(h.known(names.Gate, w.Text))
					add(h.kindNamed(w.Text))
				}
			}
		}
		for _, s := range SubjectsOf(e.Facts) {
			add(names.Slug(s.Type, h.Name(s.Type, s.Name)))
		}
	}
	return byWord
}

func (h *History) linkStep(step *Step, entries []*entry, byWord map[string][]*entry) {
	naming := h.naming(step, byWord)
	step.Cause = h.causeOf(step, entries, naming)
	for _, e := range entries {
		did := step.Cause == e.Change || e.states(step)
		if !did && !slices.Contains(naming, e) {
			continue
		}
		h.byChange[e.Change] = append(h.byChange[e.Change], step)
		if did || !step.isAdvance() {
			step.Changes = append(step.Changes, e.Change)
		}
	}
	step.Silent = naming == nil && step.Changes == nil
}

// linkSections looks in the changelog's own prose for the subjects that no entry names.
// Each line is read as an entry would be, so that words from far apart do not make a name.
func (h *History) linkSections(r *kb.Release) {
	silent := lists.Where(h.In(r.Version), func(step *Step) bool { return step.Silent })
	if silent == nil {
		return
	}
	reader := names.NewReader(h.Project.Topics.Cues)
	for _, section := range r.Sections {
		var lines []*entry
		for line := range strings.Lines(section.Text) {
			p := reader.ReadMarkdown(line)
			lines = append(lines, &entry{Scanned: Scanned{Change: &kb.Change{}, Passages: []names.Passage{p}, english: p}})
		}
		byWord := h.indexWords(lines)
		for _, step := range silent {
			if step.Silent && h.naming(step, byWord) != nil {
				step.Section, step.Silent = section, false
			}
		}
	}
}

// naming returns the entries that name a step's subject.
func (h *History) naming(step *Step, byWord map[string][]*entry) []*entry {
	t := step.Timeline
	with := func(entries []*entry, words ...string) []*entry {
		return lists.Where(entries, func(e *entry) bool {
			return slices.ContainsFunc(words, func(word string) bool { return word != "" && slices.Contains(byWord[strings.ToLower(word)], e) })
		})
	}
	switch t.Type {
	case names.API:
		version, kind := t.API()
		group, last := path.Split(version)
		short, _, _ := strings.Cut(strings.TrimSuffix(group, "/"), ".")
		if step.Has(Added) && h.Find(names.API, kind)[0].Steps[0].Release == step.Release {
			return byWord[strings.ToLower(kind)] // the kind itself is new
		}
		return with(byWord[last], kind, short)
	case names.Field:
		typeName, field, _ := strings.Cut(t.Name, ".")
		if field != strings.ToLower(field) {
			return byWord[strings.ToLower(field)]
		}
		return with(asCode(byWord[field], field), append([]string{typeName}, t.Kinds...)...)
	case names.Flag:
		return lists.Where(byWord[names.Slug(t.Type, t.Name)], func(e *entry) bool {
			programs := h.Project.Topics.ProgramsIn(e.english.Text)
			asFlag := strings.Contains(t.Name[len("--"):], "-") || strings.Contains(e.english.Text, t.Name)
			return asFlag && (programs == nil || t.Program == "" || slices.Contains(programs, t.Program))
		})
	case names.Metric:
		if !strings.Contains(t.Name, "_") {
			return asCode(byWord[t.Name], t.Name)
		}
	}
	return byWord[names.Slug(t.Type, t.Name)]
}

// asCode keeps the entries that write a word as code: in backticks, or after a dot. A plain "name" is not the field `name`.
func asCode(entries []*entry, word string) []*entry {
	return lists.Where(entries, func(e *entry) bool {
		return strings.Contains(e.english.Text, "`"+word+"`") || strings.Contains(e.english.Text, "."+word)
	})
}

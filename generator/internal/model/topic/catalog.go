package topic

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Index holds the topics of every project.
type Index struct {
	Catalogs []*Catalog // in the order of the projects
}

// Catalog holds one project's topics.
type Catalog struct {
	Project *kb.Project
	History *history.History
	CVEs    []*cve.CVE // those that an advisory tells of
	Topics  []*Topic   // by type, then by name

	list         *kb.TopicList
	reader       names.Reader
	excluded     map[string]bool
	aliases      map[string][]string // by the name in small letters
	byKey        map[key]*Topic      // aliases and plurals too
	phraseStarts map[string]bool
	stems        map[stem][]*Topic // kinds of several words by how they start, the longest first
	named        map[*kb.Change][]*Topic
}

// New works out each project's history, and recognises its topics.
func New(base *kb.Base) *Index { return &Index{lists.InParallel(base.Projects, newCatalog)} }

// Of returns a project's catalog, or nil if there is no such project.
func (x *Index) Of(project string) *Catalog {
	for _, c := range x.Catalogs {
		if c.Project.ID == project {
			return c
		}
	}
	return nil
}

// Find returns a topic by its name or an alias, in any letter case, or nil.
func (c *Catalog) Find(t names.Type, name string) *Topic {
	if found := c.byKey[keyOf(t, name)]; found != nil {
		return found
	}
	return c.byKey[keyOf(t, c.History.Name(t, name))]
}

// Of returns the topic whose page shows a timeline, or nil.
func (c *Catalog) Of(t *history.Timeline) *Topic {
	switch _, kind := t.API(); {
	case t.Type == names.API:
		return c.Find(names.API, kind)
	case t.Type == names.Field && len(t.Kinds) > 0:
		return c.Find(names.API, t.Kinds[0])
	}
	return c.Find(t.Type, t.Name)
}

// OfType returns the topics of one type, by name.
func (c *Catalog) OfType(t names.Type) []*Topic {
	return slices.DeleteFunc(slices.Clone(c.Topics), func(topic *Topic) bool { return topic.Type != t })
}

// Named returns the topics that a change names in its official text, its wordings and its facts.
func (c *Catalog) Named(change *kb.Change) []*Topic { return slices.Clip(c.named[change]) }

func newCatalog(p *kb.Project) *Catalog {
	changes, list := history.Scan(p), p.Topics
	c := &Catalog{
		Project: p, History: history.New(p, changes), CVEs: cve.All(p), list: list, reader: names.NewReader(list.Cues), excluded: map[string]bool{}, byKey: map[key]*Topic{},
		aliases:      map[string][]string{},
		phraseStarts: map[string]bool{}, stems: map[stem][]*Topic{},
		named: map[*kb.Change][]*Topic{},
	}
	for _, name := range list.Exclude {
		lower := strings.ToLower(name)
		c.excluded[lower] = true
		if first, _, isPhrase := strings.Cut(lower, " "); isPhrase {
			c.phraseStarts[first] = true
		}
	}
	for _, alias := range list.Aliases {
		own := strings.ToLower(alias.Name)
		c.aliases[own] = append(c.aliases[own], alias.Also...)
	}
	c.addStated()
	readings := c.readChanges(changes)
	c.addProposals()
	c.addSpellings()
	for i, found := range lists.InParallel(readings, c.mentionsIn) {
		c.file(readings[i].change, found)
	}
	c.settle()
	for _, story := range list.Stories {
		if t := c.Find(story.Type, story.Name); t != nil && len(t.Story) == 0 {
			t.Story, t.Called = story.Text, story.Called
			t.giveTitle(story.Title)
		}
	}
	return c
}

// add returns the topic of that name, which is made if it is new. It is nil for a name that cannot be one.
func (c *Catalog) add(t names.Type, written string) *Topic {
	name := c.History.Name(t, written)
	k := keyOf(t, name)
	topic := c.byKey[k]
	if topic == nil {
		excluded := c.excluded[strings.ToLower(name)] || c.excluded[strings.ToLower(written)]
		if !names.IsSafeSlug(k.slug) || excluded && !slices.ContainsFunc(c.History.Find(t, name), (*history.Timeline).IsRecorded) {
			return nil
		}
		topic = &Topic{Project: c.Project, Type: t, Name: name, Slug: k.slug}
		c.byKey[k], c.Topics = topic, append(c.Topics, topic)
		c.addAliases(topic, c.aliases[strings.ToLower(name)]...)
	}
	c.addAliases(topic, written)
	return topic
}

func (c *Catalog) addAliases(t *Topic, aliases ...string) {
	for _, alias := range aliases {
		k := keyOf(t.Type, alias)
		fits := cmp.Or(c.byKey[k], t) == t && (t.Type == names.API || !strings.Contains(alias, " "))
		if fits && !strings.EqualFold(alias, t.Name) && !names.IsOneOf(alias, t.Aliases...) {
			c.byKey[k], t.Aliases = t, append(t.Aliases, alias)
		}
	}
}

// addStated adds the names that the history, the list and guides state.
func (c *Catalog) addStated() {
	for _, of := range names.TopicTypes {
		for _, name := range c.list.Names[of] {
			c.add(of, name)
		}
	}
	for _, timeline := range c.History.Timelines {
		name := timeline.Name
		if timeline.Type == names.API {
			_, name = timeline.API()
		}
		if !slices.Contains(names.TopicTypes, timeline.Type) {
			continue
		}
		if t := c.add(timeline.Type, name); t != nil {
			t.Timelines = append(t.Timelines, timeline)
		}
	}
	for _, timeline := range c.History.Timelines {
		for _, kind := range timeline.Kinds {
			if timeline.IsConfigKey() { // no record of APIs has its kind
				c.add(names.API, kind)
			}
			if t := c.Find(names.API, kind); t != nil && timeline.Type == names.Field {
				t.Fields = append(t.Fields, timeline)
			}
		}
	}
	for _, vulnerability := range c.CVEs {
		if t := c.add(names.CVE, vulnerability.ID); t != nil {
			t.CVE, t.Title, t.OwnTitle = vulnerability, vulnerability.Title(), vulnerability.OwnTitle
		}
	}
	for change := range c.Project.Changes() {
		c.statedBy(change)
	}
}

// statedBy returns the topics of a change's facts.
func (c *Catalog) statedBy(change *kb.Change) (topics []*Topic) {
	for _, s := range history.SubjectsOf(change.Facts) {
		if slices.Contains(names.TopicTypes, s.Type) {
			topics = append(topics, c.add(s.Type, s.Name))
		}
	}
	return topics
}

// addProposals adds the KEPs with their gates and metrics. KEP files hold "N/A" and "TBD" there too.
func (c *Catalog) addProposals() {
	for i, proposal := range c.Project.KEPs {
		t := c.add(names.KEP, names.KEPName(proposal.Number))
		if t == nil || t.Proposal != nil {
			continue
		}
		t.Proposal, t.Title = &c.Project.KEPs[i], proposal.Title
		tie := func(what names.Type, listed []string, looks names.Shape) {
			for _, name := range listed {
				if c.Find(what, name) == nil && (name == "" || names.ShapeOf(name) != looks) {
					continue
				}
				if other := c.add(what, name); other != nil && !slices.Contains(t.Tied, other) {
					t.Tied, other.Tied = append(t.Tied, other), append(other.Tied, t)
				}
			}
		}
		tie(names.Gate, proposal.Gates, names.Camel)
		tie(names.Metric, proposal.Metrics, names.Snake)
	}
}

// addSpellings prepares the other ways in which a name is written.
func (c *Catalog) addSpellings() {
	for _, t := range c.Topics {
		t.needsCue = names.IsOneOf(t.Name, c.list.Ambiguous...)
		if t.Type != names.API {
			continue
		}
		for _, spelling := range append([]string{t.Name}, t.Aliases...) {
			spelling = strings.ToLower(spelling)
			if k := (key{names.API, Plural(spelling)}); c.byKey[k] == nil {
				c.byKey[k] = t
			}
			if first, _, isPhrase := strings.Cut(spelling, " "); isPhrase {
				c.phraseStarts[first] = true
			}
		}
		if names.ShapeOf(t.Name) == names.Camel && len(t.Slug) >= stemBytes && !t.needsCue {
			c.stems[stemOf(t.Slug)] = append(c.stems[stemOf(t.Slug)], t)
		}
	}
	for kinds := range maps.Values(c.stems) {
		slices.SortStableFunc(kinds, func(a, b *Topic) int { return len(b.Slug) - len(a.Slug) })
	}
}

// Plural is a kind's plural, in small letters as it is given.
func Plural(s string) string {
	switch {
	case strings.HasSuffix(s, "s"):
		return s + "es"
	case strings.HasSuffix(s, "y") && !strings.HasSuffix(s, "ay"):
		return s[:len(s)-1] + "ies"
	}
	return s + "s"
}

// settle completes each topic, and drops those of which there is nothing to tell.
func (c *Catalog) settle() {
	for _, t := range c.Topics {
		switch t.Type {
		case names.Gate:
			for _, proposal := range t.Tied {
				t.Plans = append(t.Plans, plansOf(proposal)...)
			}
		case names.KEP:
			t.Plans = plansOf(t)
			// A KEP's history is that of its gates, since few entries give its number.
			for _, gate := range t.Tied {
				if gate.Type == names.Gate {
					t.Changes = append(t.Changes, gate.Changes...)
				}
			}
		}
	}
	for _, t := range c.Topics {
		slices.SortFunc(t.Changes, kb.CompareChanges)
		t.Changes = slices.Compact(t.Changes)
	}
	told := map[key]bool{}
	for _, s := range c.list.Stories {
		told[keyOf(s.Type, s.Name)] = true
	}
	isEmpty := func(t *Topic) bool {
		listed := t.Type == names.KEP && slices.ContainsFunc(t.Tied, func(gate *Topic) bool { return gate.Type == names.Gate && len(gate.Timelines) > 0 })
		return len(t.Changes)+len(t.Timelines)+len(t.Fields)+len(t.Explanations()) == 0 && !listed && !told[key{t.Type, t.Slug}] && t.CVE == nil
	}
	c.Topics = slices.DeleteFunc(c.Topics, isEmpty)
	maps.DeleteFunc(c.byKey, func(_ key, t *Topic) bool { return isEmpty(t) })
	for _, t := range c.Topics {
		t.Tied = slices.DeleteFunc(slices.Clone(t.Tied), isEmpty)
	}
	slices.SortFunc(c.Topics, (*Topic).Compare)
}

package kb

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Join builds the knowledge base. upstream is keyed by project ID, may lack any project, and is
// not altered. The guides become part of the result, so they must not be joined again.
func Join(languages []string, projects []ProjectInfo, upstream map[string]*Upstream, content Content) *Base {
	return &Base{Languages: languages, Projects: lists.InParallel(projects, func(info ProjectInfo) *Project {
		return joinProject(info, cmp.Or(upstream[info.ID], &Upstream{}), content)
	})}
}

func joinProject(info ProjectInfo, upstream *Upstream, content Content) *Project {
	p := &Project{
		ProjectInfo: info, Synced: len(upstream.Releases) > 0,
		KEPs: upstream.KEPs, Gates: upstream.Gates, APIs: upstream.APIs, Records: upstream.Records,
		Posts: upstream.Posts, explanations: explanationsIn(upstream.Posts),
		Support: upstream.Support, Advisories: upstream.Advisories, Topics: cmp.Or(content.Topics[info.ID], &TopicList{}),
	}
	p.dates = DatesIn(upstream, p.OwnSupport())
	officials, infos := map[Version]OfficialRelease{}, map[Version]ReleaseInfo{}
	releases := map[Version]*Release{}
	spellings := Spellings{} // upstream's come first, so content/ may have 24.4 for its 24.04
	release := func(v Version) *Release {
		if v = spellings.Of(v); releases[v] == nil {
			releases[v] = &Release{Project: p, Version: v, byKey: map[string]*Change{}}
		}
		return releases[v]
	}
	for _, official := range upstream.Releases {
		r := release(official.Version)
		officials[r.Version] = official
		r.Source, r.CompletedBy, r.Unnumbered = &official.Source, official.CompletedBy, official.Unnumbered
		r.addSections(official.Sections)
		for i := range official.Entries {
			r.addOfficial(&official.Entries[i])
		}
	}
	for _, g := range content.Guides {
		if g.Project == p.ID {
			g.Release = release(g.Version)
			g.Release.Guides = append(g.Release.Guides, g)
		}
	}
	for _, f := range lists.Where(content.NoteFiles, func(f *NoteFile) bool { return f.Project == p.ID }) {
		r := release(f.Version)
		r.NoteFiles = append(r.NoteFiles, f)
	}
	for _, about := range content.Releases {
		if about.Project == p.ID {
			r := release(about.Version)
			r.Intro, r.Notes, r.Highlights, infos[r.Version] = about.Intro, about.Notes, slices.Clone(about.Highlights), about
			r.Ignore = about.Ignore
		}
	}
	// Release dates go back to the project's beginning. Only releases after the first one on the site count as missing.
	covered := slices.SortedFunc(maps.Keys(releases), Version.Compare)
	var newestDated Version
	for _, v := range slices.SortedFunc(maps.Keys(p.dates), Version.Compare) {
		if newestDated = v; len(covered) > 0 && v.Compare(covered[0]) > 0 {
			release(v)
		}
	}
	for _, v := range slices.SortedFunc(maps.Keys(releases), Version.Compare) {
		r := releases[v]
		r.settleDate(infos[v], officials[v], newestDated)
		if r.Source == nil && len(r.Guides)+len(r.NoteFiles)+len(r.Intro)+len(r.Notes)+len(r.Highlights) == 0 {
			p.Missing, p.dates[v] = append(p.Missing, v), r.Date
			continue
		}
		r.joinGuides()
		p.Releases = append(p.Releases, r)
	}
	p.linkReleases()
	p.addStatements()
	p.settleHomes()
	p.applyApprovals(content.Approvals)
	return p
}

func (r *Release) add(pr int, slug string) *Change {
	c := &Change{Release: r, PR: pr, Slug: slug}
	r.byKey[c.Key()] = c
	r.Changes = append(r.Changes, c)
	return c
}

func (r *Release) addOfficial(o *Official) {
	slug := o.slug()
	if c := r.byKey[key(o.PR, slug)]; c != nil {
		c.Official = mergeOfficial(*c.Official, o)
		return
	}
	r.add(o.PR, slug).Official = o
}

func mergeOfficial(into Official, o *Official) *Official {
	if o.Text != into.Text {
		into.Text += "\n\n" + o.Text
	}
	into.Author = cmp.Or(into.Author, o.Author)
	into.Component = cmp.Or(into.Component, o.Component)
	into.Urgent = into.Urgent || o.Urgent
	into.Also = lists.Union(into.Also, o.Also...)
	into.SIGs = lists.Union(into.SIGs, o.SIGs...)
	into.Kinds = lists.Union(into.Kinds, o.Kinds...)
	into.Areas = lists.Union(into.Areas, o.Areas...)
	into.Links = lists.Union(into.Links, o.Links...)
	return &into
}

func (r *Release) joinGuides() {
	slices.SortFunc(r.Guides, func(a, b *Guide) int { return cmp.Compare(a.File, b.File) })
	for _, g := range r.Guides {
		for _, e := range g.Entries {
			if e.Skip {
				continue
			}
			if e.Change = r.byKey[e.Key()]; e.Change == nil {
				if e.IsStub() {
					continue
				}
				e.Change = r.add(e.PR, e.Slug)
			}
			e.Change.Entries = append(e.Change.Entries, e)
		}
	}
	for _, c := range r.Changes {
		c.settleFacts()
		c.gatherProse()
	}
	for _, c := range r.Changes {
		r.linkFurtherPRs(c)
	}
	r.joinNoteFiles()
	notes := slices.Clone(r.Notes)
	for _, g := range r.Guides {
		notes = append(notes, g.AllNotes()...)
	}
	for _, n := range notes {
		n.Release = r
	}
	for _, g := range r.Guides {
		for _, e := range g.Entries {
			if e.Skip {
				e.Change = r.byKey[e.Key()]
			}
		}
	}
	order := Section("").Values()
	slices.SortStableFunc(r.Changes, func(a, b *Change) int {
		return cmp.Or(slices.Index(order, a.Section())-slices.Index(order, b.Section()), a.PR-b.PR)
	})
	r.linkHighlights(r.Highlights)
	for _, g := range r.Guides {
		r.linkHighlights(g.Highlights)
	}
}

func (r *Release) linkHighlights(highlights []Highlight) {
	for i, h := range highlights {
		highlights[i].Change = r.byKey[h.Key()]
	}
}

// linkFurtherPRs lets Release.Change find c by each PR in c.Also. A PR that has its own changelog entry
// remains a separate change, so that no official text or ID disappears when a guide groups PRs.
func (r *Release) linkFurtherPRs(c *Change) {
	for _, pr := range c.Also {
		switch other := r.byKey[strconv.Itoa(pr)]; {
		case other == nil:
			r.byKey[strconv.Itoa(pr)] = c
		case other.PR == pr && other.CoveredBy == nil && len(c.Wordings) > 0:
			other.CoveredBy = c
		}
	}
}

// linkReleases connects backports and reverts.
func (p *Project) linkReleases() {
	p.findStatedReverts()
	p.byPR = map[int][]*Change{}
	for c := range p.Changes() {
		for _, pr := range c.PRs() {
			if c.Release.Change(strconv.Itoa(pr)) == c {
				p.byPR[pr] = append(p.byPR[pr], c)
			}
		}
	}
	p.linkReverts()
	p.linkBackports()
}

// addStatements copies each fact in topics.yaml to the change whose PR it cites.
func (p *Project) addStatements() {
	for _, s := range p.Topics.Statements {
		if c := p.ChangeIn(s.Release, s.PR); c != nil {
			c.addFacts(s.Facts)
		}
	}
}

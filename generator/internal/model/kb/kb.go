// Package kb is the model: official changelogs and what contributors wrote, joined by PR number.
//
// A Base holds projects, a project holds releases, and a release holds changes and guides. A change is
// one changelog entry. It keeps the official text, contributors' own versions of that text (wordings)
// and their notes in separate fields. A guide is one SIG's file about one release.
//
// Join builds a Base, and nothing alters it afterwards, so it may be read from many goroutines.
package kb

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Base is the whole knowledge base.
type Base struct {
	Languages []string // the first is the default
	Projects  []*Project
}

// Project returns the project with that ID, or nil.
func (b *Base) Project(id string) *Project {
	for _, p := range b.Projects {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// ProjectInfo is what site.yaml says of a project.
type ProjectInfo struct {
	ID       string
	Name     string
	Repo     string            // web address, without a final slash; may be empty
	Language string            // of the official text
	SIGNames map[string]string // display names by SIG ID, for those that are not just the ID capitalised
}

// Project is one piece of software and its releases.
type Project struct {
	ProjectInfo
	Releases []*Release // those that have a changelog or any content, oldest first
	Missing  []Version  // releases that are known to exist but have neither, oldest first
	Synced   bool       // whether the cache had official changelogs for the project
	KEPs     []KEP      // by number
	Posts    []Post     // oldest first
	Gates    []GateHistory
	APIs     []APIVersion
	Records  []Record
	Topics   *TopicList

	Approvals []Approval // lapsed ones too

	Support    []Support
	Advisories []Advisory // the most trusted source's first

	dates        map[Version]string
	byPR         map[int][]*Change
	explanations map[Feature][]Explanation
}

// Release returns the release with that version, or nil.
func (p *Project) Release(v Version) *Release {
	i, found := slices.BinarySearchFunc(p.Releases, v, func(r *Release, v Version) int { return r.Version.Compare(v) })
	if !found {
		return nil
	}
	return p.Releases[i]
}

// IsOut reports whether a release, or a later one, has been published.
func (p *Project) IsOut(v Version) bool { return v.Series().Compare(p.Latest()) <= 0 }

// Latest returns the newest minor release that is no draft, or the zero version.
func (p *Project) Latest() Version {
	for _, r := range slices.Backward(p.Releases) {
		if !r.Draft {
			return r.Version.Series()
		}
	}
	return Version{}
}

// Changes yields the project's changes, oldest release first.
func (p *Project) Changes() iter.Seq[*Change] {
	return func(yield func(*Change) bool) {
		for _, r := range p.Releases {
			for _, c := range r.Changes {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// HasSIGs reports whether any change or guide belongs to a SIG.
func (p *Project) HasSIGs() bool {
	return slices.ContainsFunc(p.Releases, func(r *Release) bool {
		return slices.ContainsFunc(r.SIGs(), func(sig string) bool { return sig != General })
	})
}

// ByPR returns the changes that carry a PR, oldest release first.
func (p *Project) ByPR(pr int) []*Change { return p.byPR[pr] }

// ChangeIn returns the change that carries a PR in a release, or nil.
func (p *Project) ChangeIn(v Version, pr int) *Change {
	if r := p.Release(v); r != nil {
		return r.Change(strconv.Itoa(pr))
	}
	return nil
}

// PRURL returns a pull request's web address, or "" for a project without a repository.
func (p ProjectInfo) PRURL(pr int) string {
	if p.Repo == "" {
		return ""
	}
	return p.Repo + "/pull/" + strconv.Itoa(pr)
}

// SIGName returns a SIG's name as people write it, without "SIG".
func (p ProjectInfo) SIGName(sig string) string {
	if name, ok := p.SIGNames[sig]; ok {
		return name
	}
	var words []string
	for word := range strings.FieldsFuncSeq(sig, func(r rune) bool { return r == '-' }) {
		words = append(words, strings.ToUpper(word[:1])+word[1:])
	}
	return strings.Join(words, " ")
}

// Release is one version of a project.
type Release struct {
	Project     *Project
	Version     Version
	Date        string // YYYY-MM-DD, or empty
	Draft       bool
	Intro       Prose
	Notes       []*Note // on the release as a whole
	Highlights  []Highlight
	Ignore      []string          // warnings to silence in its own file
	Source      *Source           // nil unless the official changelog is synced
	CompletedBy *Source           // a second changelog that supplied entries or sections which the first lacks
	Unnumbered  bool              // upstream calls it "Unreleased", so it was given the next version number
	Sections    []*ReleaseSection // upstream's prose, the most important type first
	Changes     []*Change         // by section, then by PR number
	Guides      []*Guide          // by SIG
	NoteFiles   []*NoteFile

	byKey map[string]*Change
	bySIG map[string][]*Change
}

// Path is the release's page below a language's root.
func (r *Release) Path() string { return r.Project.ID + "/" + r.Version.String() + "/" }

// Sources lists where the official text came from.
func (r *Release) Sources() (sources []Source) {
	for _, source := range []*Source{r.Source, r.CompletedBy} {
		if source != nil {
			sources = append(sources, *source)
		}
	}
	return sources
}

// Change returns the change with that PR number or slug, or nil. A PR in a change's Also finds it too.
func (r *Release) Change(key string) *Change { return r.byKey[key] }

// Guide returns the SIG's guide, or nil.
func (r *Release) Guide(sig string) *Guide {
	for _, g := range r.Guides {
		if g.SIG == sig {
			return g
		}
	}
	return nil
}

// SIGs lists the SIGs that have a change or a guide in the release, sorted.
func (r *Release) SIGs() []string {
	sigs := slices.Collect(maps.Keys(r.bySIG))
	for _, g := range r.Guides {
		sigs = lists.Union(sigs, g.SIG)
	}
	slices.Sort(sigs)
	return sigs
}

// ChangesOf returns a SIG's changes in the release's order.
func (r *Release) ChangesOf(sig string) []*Change { return slices.Clone(r.bySIG[sig]) }

// OwnChanges returns the changes whose Home is the SIG, and those that its guide covers.
// The SIG's page lists these first, and they are what is counted for the SIG.
func (r *Release) OwnChanges(sig string) []*Change {
	return lists.Where(r.bySIG[sig], func(c *Change) bool { return c.BelongsTo(sig) })
}

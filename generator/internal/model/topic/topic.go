// Package topic finds the things that changes name (API kinds, feature gates, metrics, flags,
// KEPs and CVEs), and gives each one page's worth: its changes, and its timelines from the history.
//
// Names come from the history, from content/<project>/topics.yaml, and from a name's shape and
// the words beside it. A name that one text proves to be a gate or a metric is then recognised
// in every text. An Index is never altered once it is built.
package topic

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/cve"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// Topic is one thing and what is known of it.
type Topic struct {
	Project  *kb.Project
	Type     names.Type
	Name     string // as people write it: EndpointSlice, --node-ip, KEP-4004
	Slug     string
	Title    string   // a KEP's or a CVE's
	OwnTitle kb.Prose // a contributor's, which goes before Title in its language
	Aliases  []string
	Story    kb.Prose
	Called   []string // what people say for it, which no text is linked by

	// Changes name it, alone or inside a longer name, in their text, facts or notes. Oldest first.
	Changes []*kb.Change
	// Tied are the topics that a KEP lists, or the KEPs that list this one.
	Tied []*Topic

	Timelines []*history.Timeline // a gate's or metric's one, a flag's for each program, a kind's for each version
	Fields    []*history.Timeline // a kind's
	Plans     []Plan              // KEP milestones: what was planned, which is not what happened
	Proposal  *kb.KEP             // nil for a KEP that the synced list lacks
	CVE       *cve.CVE            // nil for a CVE that changes only mention

	// needsCue marks a name that is also a word or a field, so that only the words beside it can tell.
	needsCue bool
}

// Plan is a KEP's milestone.
type Plan struct {
	Stage   kb.Stage
	Version kb.Version
	KEP     *Topic
}

// Path is the topic's page below a language's root.
func (t *Topic) Path() string { return t.pathOf(t.Slug) }

func (t *Topic) pathOf(slug string) string {
	return t.Project.ID + "/topics/" + string(t.Type) + "/" + slug + "/"
}

// OtherPaths are the addresses that its aliases would have as topics of their own. They lead to its page.
func (t *Topic) OtherPaths() (paths []string) {
	for _, alias := range t.Aliases {
		if slug := strings.TrimLeft(strings.ToLower(alias), "-"); t.Type != names.API && slug != t.Slug && names.IsSafeSlug(slug) {
			paths = lists.Union(paths, t.pathOf(slug))
		}
	}
	return paths
}

// Gates returns those that a KEP lists.
func (t *Topic) Gates() []*Topic {
	return lists.Where(t.Tied, func(other *Topic) bool { return other.Type == names.Gate })
}

// Compare orders topics by type and name, numbered ones by number.
func (t *Topic) Compare(u *Topic) int {
	if t.Type != u.Type {
		return slices.Index(names.TopicTypes, t.Type) - slices.Index(names.TopicTypes, u.Type)
	}
	if t.Type == names.KEP && len(t.Slug) != len(u.Slug) {
		return len(t.Slug) - len(u.Slug)
	}
	return strings.Compare(t.Slug, u.Slug)
}

func plansOf(t *Topic) (plans []Plan) {
	if t.Proposal == nil {
		return nil
	}
	for _, stage := range kb.Stage("").Values() {
		if v, ok := t.Proposal.Milestones[stage]; ok && !v.IsZero() {
			plans = append(plans, Plan{stage, v, t})
		}
	}
	slices.SortStableFunc(plans, func(a, b Plan) int { return a.Version.Compare(b.Version) })
	return plans
}

// key identifies a topic within its project.
type key struct {
	Type names.Type
	slug string
}

func keyOf(t names.Type, name string) key { return key{t, names.Slug(t, name)} }

// giveTitle takes a story's title, unless the topic is a CVE whose advisory fact has one.
func (t *Topic) giveTitle(title kb.Prose) {
	if len(t.OwnTitle) > 0 {
		return
	}
	if t.OwnTitle = title; t.CVE != nil {
		t.CVE.OwnTitle = title
	}
}

package format

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
)

// meaning is what a heading says of the things under it. The zero value is a heading that says nothing.
type meaning struct {
	kind    kb.Kind
	urgent  bool
	entries bool           // they are entries of no particular kind
	prose   kb.SectionType // they are prose
	omitted string         // they are left out, for this reason

	component    string // they are entries of this part of the project
	dependencies bool   // they are dependencies, or changes to them
	noChanges    bool   // with prose: they are names or the like, and never changes
	notInLists   bool   // they are downloads or the like, unless they have PRs
	summary      bool   // they repeat the release's other entries, if it has any
}

func (m meaning) listsEntries() bool {
	return m.entries || m.urgent || m.kind != "" || m.component != "" || m.dependencies
}

const (
	reasonDependencies = "lists of dependencies"
	reasonDownloads    = "tables of downloads"
	reasonStatistics   = "counts of commits"
)

type title struct {
	pattern *regexp.Regexp
	meaning
}

// titled matches a whole heading, whatever emoji lead it.
func titled(pattern string, m meaning) title {
	return title{regexp.MustCompile(`(?i)^(?::\w+:|\PL)*(?:` + pattern + `)(?::\w+:|\PL)*$`), m}
}

// commonTitles are the headings of any changelog. Each format puts its own before them.
var commonTitles = []title{
	titled(`urgent upgrade notes?|actions? required`, meaning{urgent: true}),
	titled(`breaking(?: changes?)?|(?:backwards?[- ])?incompatible changes?`, meaning{kind: kb.KindBreaking}),
	titled(`deprecations?`, meaning{kind: kb.KindDeprecation}),
	titled(`api changes?`, meaning{kind: kb.KindAPIChange}),
	titled(`(?:new )?features?`, meaning{kind: kb.KindFeature}),
	titled(`designs?|proposals?`, meaning{kind: kb.KindDesign}),
	titled(`documentation|docs`, meaning{kind: kb.KindDocumentation}),
	titled(`failing tests?`, meaning{kind: kb.KindFailingTest}),
	titled(`bugs? or regressions?|bug ?fix(?:es)?|bugs?`, meaning{kind: kb.KindBug}),
	titled(`others?(?: \(.*\)|(?: notable)? changes)?`, meaning{kind: kb.KindOther}),
	titled(`changes by kind|uncategori[sz]ed`, meaning{entries: true}),
	titled(`important security information|security (?:notices?|advisor(?:y|ies))|CVE-\d.*`, meaning{prose: kb.Security}),
	titled(`known (?:issues?|problems?|bugs?|limitations?)`, meaning{prose: kb.KnownIssue}),
	titled(`.*\b(?:major themes|highlights).*`, meaning{prose: kb.Themes}),
	titled(`.*\bwarnings?|(?:important |upgrade |upgrading )notes?|notes (?:for|on) .*upgrad.*|upgrading.*|migration(?: guide| notes)?`, meaning{prose: kb.Warning}),
}

// meaningOf asks site.yaml, and then the lists.
func meaningOf(heading block, own []title) meaning {
	switch setting := heading.setting; {
	case setting == "":
		return lookUp(heading.title, own)
	case setting == config.MeansComponent:
		return meaning{component: heading.title}
	case setting == config.MeansProse:
		return meaning{prose: kb.Information}
	case slices.Contains(kb.SectionType("").Values(), kb.SectionType(setting)):
		return meaning{prose: kb.SectionType(setting)}
	case slices.Contains(kb.Kind("").Values(), kb.Kind(setting)):
		return meaning{kind: kb.Kind(setting)}
	}
	return meaning{entries: true, urgent: heading.setting == config.MeansUrgent}
}

func lookUp(heading string, own []title) meaning {
	for _, titles := range [][]title{own, commonTitles} {
		for _, t := range titles {
			if t.pattern.MatchString(heading) {
				return t.meaning
			}
		}
	}
	return meaning{}
}

// under returns what holds for the entries of a part inside another.
func (m meaning) under(outer meaning) meaning {
	m.kind, m.urgent = cmp.Or(m.kind, outer.kind), m.urgent || outer.urgent
	m.component = cmp.Or(m.component, outer.component)
	if outer.dependencies { // a dependency that is "Removed" breaks nothing
		m.kind, m.dependencies = "", true
	}
	return m
}

func (m meaning) apply(entry kb.Official) kb.Official {
	if m.kind != "" && !slices.Contains(entry.Kinds, m.kind) {
		entry.Kinds = append(entry.Kinds, m.kind)
	}
	entry.Urgent, entry.Component = m.urgent, cmp.Or(m.component, entry.Component)
	return entry
}

package format

import (
	"cmp"
	"regexp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// meaning is what a heading says of the things under it. At most one of its fields is set, but for urgent.
type meaning struct {
	kind    kb.Kind
	urgent  bool
	entries bool           // they are entries of no particular kind
	prose   kb.SectionType // they are prose
	omitted string         // they are left out, for this reason
}

func (m meaning) listsEntries() bool { return m.entries || m.urgent || m.kind != "" }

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

// meaningOf looks a heading up. The zero value is a heading that no list has.
func meaningOf(heading string, own []title) meaning {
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
	return m
}

func (m meaning) apply(entry kb.Official) kb.Official {
	if m.kind != "" && !slices.Contains(entry.Kinds, m.kind) {
		entry.Kinds = append(entry.Kinds, m.kind)
	}
	entry.Urgent = m.urgent
	return entry
}

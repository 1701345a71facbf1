package content

import (
	"cmp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Advisory is one item of `advisories`.
type Advisory struct {
	ID            CVE          `yaml:"id" doc:"The CVE."`
	Title         Prose        `yaml:"title,omitempty" doc:"What it is, in one line of your own words, by language. Default: the title that a source gives."`
	Severity      Literal      `yaml:"severity,omitempty" doc:"Upstream's rating, such as Medium (5.9)."`
	Since         kb.Version   `yaml:"since,omitempty" doc:"The first release that has it. Default: every earlier release has it."`
	ConfirmedFrom kb.Version   `yaml:"confirmed_from,omitempty" doc:"The first minor release that the evidence tells of. Earlier ones count as affected, and are marked as not confirmed."`
	Fixed         []kb.Version `yaml:"fixed,omitempty" doc:"The first fixed release of each series that has one. Series after the last do not have it."`
	Mitigated     kb.Version   `yaml:"mitigated,omitempty" doc:"The minor release from which the default settings are safe, though upstream names no fix."`
	Unfixed       bool         `yaml:"unfixed,omitempty" doc:"Upstream has said that it will not fix it."`
	Addresses     []LinkURL    `yaml:"evidence" doc:"The addresses of the pages that show it."`
	Evidence      `yaml:",inline"`
	Reason        Prose `yaml:"reason,omitempty" doc:"What the evidence says and what to do, in plain text, by language. The CVE's page shows it."`
}

// CVE is a vulnerability's ID.
type CVE string

// UnmarshalText implements encoding.TextUnmarshaler.
func (c *CVE) UnmarshalText(text []byte) error {
	if !names.IsCVE(string(text)) {
		return problem(text, "a CVE", "write it like CVE-2020-8559")
	}
	*c = CVE(strings.ToUpper(string(text)))
	return nil
}

func (a Advisory) fixes() []kb.Version {
	return slices.SortedFunc(slices.Values(a.Fixed), kb.Version.Compare)
}

func checkAdvisories(doc *yamlfile.Document, advisories []Advisory) {
	seen := map[CVE]bool{}
	for _, a := range advisories {
		if !doc.HasErrorAt(a.Line) && seen[a.ID] {
			doc.Errorf(a.Line, "wrong-value", "join the two", "%s has an advisory already", a.ID)
		} else if !doc.HasErrorAt(a.Line) {
			a.check(doc)
		}
		seen[a.ID] = true
	}
}

func (a Advisory) check(doc *yamlfile.Document) {
	refuse := func(key, fix, message string) {
		if !doc.HasErrorAt(a.LineOf(key)) {
			doc.Errorf(a.LineOf(key), "wrong-value", fix, "%s %s", a.ID, message)
		}
	}
	fixes := a.fixes()
	sameSeries := func(v, w kb.Version) bool { return v.Series() == w.Series() }
	switch {
	case len(a.Addresses) == 0:
		refuse("evidence", "add the address of upstream's announcement", "has no evidence")
	case a.Unfixed && fixes != nil:
		refuse("unfixed", "keep one of the two", "is both fixed and unfixed")
	case len(slices.CompactFunc(a.fixes(), sameSeries)) < len(fixes):
		refuse("fixed", "keep the first release of each series", "is fixed twice in one series")
	case fixes != nil && fixes[0].Compare(a.Since) <= 0:
		refuse("since", "check both releases", "is fixed before it begins")
	case a.Mitigated.IsPatch():
		refuse("mitigated", `write the first series that is safe as a whole, such as "1.33"`, "is mitigated from a patch release")
	case a.ConfirmedFrom.IsPatch():
		refuse("confirmed_from", `write the series, such as "1.33"`, "is confirmed from a patch release")
	}
}

// advisories leaves out those whose ID was refused, since the rest of the file is still loaded.
func (f *TopicsFile) advisories(file string) []kb.AdvisoryFact {
	return each(lists.Where(f.Advisories, func(a Advisory) bool { return a.ID != "" }), func(a Advisory) kb.AdvisoryFact {
		credit := Credit{Origin: yamlfile.PerLanguage[kb.Origin]{"": cmp.Or(a.Origin, f.Origin)}}
		return kb.AdvisoryFact{
			ID: string(a.ID), Title: f.scope(file).prose(credit, a.Title, Pairing{}), Severity: string(a.Severity),
			Since: a.Since, ConfirmedFrom: a.ConfirmedFrom, Fixed: a.fixes(), Mitigated: a.Mitigated, Unfixed: a.Unfixed,
			Links: plain(a.Addresses), Evidence: f.evidence(a.Evidence, a.Reason),
		}
	})
}

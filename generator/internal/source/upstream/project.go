package upstream

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const reasonNoChange = "changelogs that give no change at all"

// ProjectReport is what a sync read for one project, and what it left out.
type ProjectReport struct {
	ID string
	kb.Upstream
	Losses  []LeftOut // what somebody may miss
	LeftOut []LeftOut // boilerplate
}

// LeftOut is everything that was left out for one reason.
type LeftOut struct {
	Reason string
	Items  []format.Omission
}

// Changes counts the official changes, as pages do.
func (p *ProjectReport) Changes() int {
	n := 0
	for _, release := range p.Releases {
		n += release.Changes()
	}
	return n
}

// Holdings counts what was read beside changelogs, as nouns in the singular and how many there are.
func (p *ProjectReport) Holdings() (nouns []string, counts []int) {
	seen := map[names.Type]map[string]bool{}
	count := func(of names.Type, name string) {
		if seen[of] == nil {
			seen[of] = map[string]bool{}
		}
		seen[of][strings.ToLower(name)] = true
	}
	for _, kep := range p.KEPs {
		count(names.KEP, names.KEPName(kep.Number))
	}
	for _, gate := range p.Gates {
		count(names.Gate, gate.Name)
	}
	for _, api := range p.APIs {
		count(names.API, apiName(api))
	}
	for _, record := range p.Records {
		for _, item := range record.Items {
			count(item.Type, item.Name)
		}
	}
	for _, advisory := range p.Advisories {
		count(names.CVE, advisory.ID)
	}
	for _, of := range []names.Type{names.KEP, names.Gate, names.API, names.Field, names.Flag, names.Metric, names.CVE} {
		if len(seen[of]) > 0 {
			nouns, counts = append(nouns, of.Noun()), append(counts, len(seen[of]))
		}
	}
	sections := 0
	for _, release := range p.Releases {
		sections += len(release.Sections)
	}
	for i, n := range []int{sections, len(p.Dates), len(p.Support), len(p.Posts)} {
		if n > 0 {
			nouns, counts = append(nouns, []string{"prose section", "release date", "support schedule", "blog post"}[i]), append(counts, n)
		}
	}
	return nouns, counts
}

// gather joins what a project's sources gave.
func gather(id string, jobs []*job) ProjectReport {
	var all format.Result
	var tagged []kb.ReleaseDate
	var tags *config.Source
	for _, j := range jobs {
		all.LeftOut = append(all.LeftOut, j.leftOut...)
		for _, r := range j.readings {
			read := r.result
			if read.Releases = nil; j.source.Format == config.Tags {
				tagged, tags, read.Dates = append(tagged, read.Dates...), j.source, nil
			}
			all.Add(&read)
			for _, release := range r.result.Releases {
				addRelease(&all, release, j.source)
			}
		}
	}
	numberUnreleased(&all, tagged)
	spellAlike(&all.Upstream, tagged)
	addTagDates(&all, tagged)
	all.LeftOut = append(all.LeftOut, gapsIn(&all, tagged, tags)...)
	all.SettlePosts()
	var newest kb.Version
	for _, release := range all.Releases {
		if release.Version.Compare(newest) > 0 {
			newest = release.Version
		}
	}
	for _, j := range jobs {
		all.LeftOut = lists.Union(all.LeftOut, j.missingReleases(newest)...)
	}
	p := ProjectReport{ID: id, Upstream: all.Upstream}
	for _, omission := range all.LeftOut {
		p.leaveOut(omission)
	}
	if len(p.Releases) > 0 && p.Changes() == 0 {
		p.leaveOut(format.Omission{
			Reason: reasonNoChange, File: p.Releases[0].File, Line: p.Releases[0].Line,
			Fix: "a change is an item of a list; for notes of another shape, use format: entries",
		})
	}
	p.settle()
	return p
}

func (p *ProjectReport) leaveOut(omission format.Omission) {
	groups := &p.LeftOut
	if omission.IsLoss() {
		groups = &p.Losses
	}
	i := slices.IndexFunc(*groups, func(l LeftOut) bool { return l.Reason == omission.Reason })
	if i < 0 {
		i, *groups = len(*groups), append(*groups, LeftOut{Reason: omission.Reason})
	}
	(*groups)[i].Items = append((*groups)[i].Items, omission)
}

// settle sorts the lists. Where two files give the same thing, the one read first stays.
func (p *ProjectReport) settle() {
	slices.SortStableFunc(p.Releases, func(a, b kb.OfficialRelease) int { return a.Version.Compare(b.Version) })
	replacedLast := map[string]int{"replaced": 1, "superseded": 1}
	slices.SortStableFunc(p.KEPs, func(a, b kb.KEP) int {
		return cmp.Or(cmp.Compare(a.Number, b.Number), cmp.Compare(replacedLast[a.Status], replacedLast[b.Status]))
	})
	slices.SortStableFunc(p.Gates, func(a, b kb.GateHistory) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortStableFunc(p.APIs, func(a, b kb.APIVersion) int { return cmp.Compare(apiName(a), apiName(b)) })

	p.KEPs = firstOfEach(p, "KEPs whose number another has", p.KEPs, func(k kb.KEP) string { return strconv.Itoa(k.Number) })
	p.Gates = firstOfEach(p, "second copies of a feature gate", p.Gates, gateName)
	p.APIs = firstOfEach(p, "second copies of an API version", p.APIs, apiName)
	p.Dates = firstOfEach(p, "second dates of a release", p.Dates, func(d kb.ReleaseDate) string { return d.Version.String() })
	p.Records = foldEditions(firstOfEach(p, "second copies of a reference", joinVersions(p.Records), editionName))
}

func apiName(a kb.APIVersion) string { return a.APIVersion + " " + a.Kind }

func gateName(g kb.GateHistory) string {
	if g.Documented {
		return "the page of " + g.Name
	}
	return g.Name
}

func editionName(r kb.Record) string {
	return strings.TrimSpace(fmt.Sprintf("%s %ss in %s", r.Program, r.Of.Noun(), r.Editions[0].Release))
}

// joinVersions makes one edition of the pages that a release has for several versions of one program's configuration.
func joinVersions(editions []kb.Record) (joined []kb.Record) {
	for _, edition := range editions {
		i := slices.IndexFunc(joined, func(r kb.Record) bool { return r.Of == names.Field && editionName(r) == editionName(edition) })
		if i < 0 {
			joined = append(joined, edition)
			continue
		}
		// The later page goes first, so that the newer version gives the descriptions.
		edition.Items = append(edition.Items, joined[i].Items...)
		edition.JoinFields()
		joined[i] = edition
	}
	return joined
}

// foldEditions turns records of one edition each into one record for each reference.
func foldEditions(editions []kb.Record) (records []kb.Record) {
	slices.SortStableFunc(editions, func(a, b kb.Record) int {
		return cmp.Or(cmp.Compare(a.Of, b.Of), cmp.Compare(a.Program, b.Program), a.Editions[0].Release.Compare(b.Editions[0].Release))
	})
	for i, edition := range editions {
		if i == 0 || edition.Of != editions[i-1].Of || edition.Program != editions[i-1].Program {
			records = append(records, kb.Record{Of: edition.Of, Program: edition.Program, Generated: edition.Generated})
		}
		records[len(records)-1].Extend(edition)
	}
	return records
}

func firstOfEach[T any](p *ProjectReport, reason string, items []T, name func(T) string) []T {
	seen := map[string]bool{}
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[name(item)]
		if seen[name(item)] = true; repeated {
			p.leaveOut(format.Omission{Reason: reason, What: name(item)})
		}
		return repeated
	})
}

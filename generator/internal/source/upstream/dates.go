package upstream

import (
	"cmp"
	"slices"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
)

const (
	reasonUndated = "releases without a date, which no feed announces"
	reasonNoNotes = "releases that have a tag and no notes"
)

// spellAlike writes each version as the changelog does. A database may have 2025.3.4 for its 2025.03.04.
func spellAlike(u *kb.Upstream, tagged []kb.ReleaseDate) {
	spellings := kb.Spellings{}
	spell := func(versions ...*kb.Version) {
		for _, v := range versions {
			*v = spellings.Of(*v)
		}
	}
	spell(&kb.Version{})
	for i := range u.Releases {
		spell(&u.Releases[i].Version)
	}
	for _, dates := range [][]kb.ReleaseDate{tagged, u.Dates} {
		for i := range dates {
			spell(&dates[i].Version)
		}
	}
	for _, support := range u.Support {
		for i := range support.Cycles {
			spell(&support.Cycles[i].Series, &support.Cycles[i].Latest)
		}
	}
	for i, advisory := range u.Advisories {
		spell(&u.Advisories[i].Release)
		for k := range advisory.Affected {
			spell(&advisory.Affected[k].From, &advisory.Affected[k].Until)
		}
	}
}

// knownDates returns the releases that a list of dates, or the project's own schedule, dates.
func knownDates(u *kb.Upstream) map[kb.Version]string {
	return kb.DatesIn(u, (&kb.Project{Support: u.Support}).OwnSupport())
}

// addTagDates dates what nothing else does. A tag is the last resort, as a plain one has only the date of its commit.
func addTagDates(all *format.Result, tagged []kb.ReleaseDate) {
	known, written := knownDates(&all.Upstream), map[kb.Version]string{}
	for _, release := range all.Releases {
		if !release.Draft {
			written[release.Version] = release.Date
		}
	}
	for _, tag := range tagged {
		if known[tag.Version] == "" {
			tag.Date = cmp.Or(written[tag.Version], tag.Date)
			all.Dates, known[tag.Version] = append(all.Dates, tag), tag.Date
		}
	}
}

// gapsIn reports the releases that lack a date, and the tags from the first release on that lack notes.
func gapsIn(all *format.Result, tagged []kb.ReleaseDate, tags *config.Source) (gaps []format.Omission) {
	known, read := knownDates(&all.Upstream), map[kb.Version]bool{}
	fix := "add a source of format: tags, with the repository as git"
	if tags != nil {
		fix = "if its tag has another prefix, list that under prefixes; else give it a date in its _release.yaml"
	}
	var first, lastDated kb.Version
	for v := range known {
		lastDated = slices.MaxFunc([]kb.Version{lastDated, v}, kb.Version.Compare)
	}
	for _, release := range all.Releases {
		if read[release.Version] = true; first.IsZero() || release.Version.Compare(first) < 0 {
			first = release.Version
		}
		awaited := !lastDated.IsZero() && release.Version.Series().Compare(lastDated) > 0 // pages show it as a draft
		if !release.Draft && !awaited && release.Date == "" && known[release.Version] == "" {
			gaps = append(gaps, format.Omission{Reason: reasonUndated, What: release.Version.String(), File: release.File, Line: release.Line, Fix: fix})
		}
	}
	slices.SortStableFunc(tagged, func(a, b kb.ReleaseDate) int { return b.Version.Compare(a.Version) })
	for _, tag := range tagged {
		if !read[tag.Version] && !first.IsZero() && tag.Version.Compare(first) > 0 {
			read[tag.Version] = true
			gaps = append(gaps, format.Omission{
				Reason: reasonNoNotes, What: tag.Version.String(), File: config.FileName, Line: tags.Line,
				Fix: "widen the changelog's paths, or add a source that has them, such as one of format: github-releases",
			})
		}
	}
	return gaps
}

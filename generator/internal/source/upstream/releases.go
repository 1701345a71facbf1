package upstream

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/upstream/format"
)

const (
	reasonSecondCopy = "entries in a second changelog of a release, which the first may lack"
	reasonRepeated   = "second copies of a release"
)

// addRelease adds a release. Of one that is there already it takes the prose, if the first copy has none;
// and if the source completes that release, the entries that the first lacks.
func addRelease(all *format.Result, second kb.OfficialRelease, completes config.Releases) {
	i := slices.IndexFunc(all.Releases, func(have kb.OfficialRelease) bool { return have.Version == second.Version })
	if i < 0 {
		all.Releases = append(all.Releases, second)
		return
	}
	first := &all.Releases[i]
	leaveOut := func(reason, what, text string) {
		all.LeftOut = append(all.LeftOut, format.Omission{Reason: reason, What: what, Text: text})
	}
	completing := completes != config.Releases{} && completes.Has(second.Version.Series()) || second.Unnumbered
	if !completing {
		leaveOut(reasonRepeated, second.Version.String(), "")
	}
	if first.Sections == nil && second.Sections != nil {
		first.Sections, first.CompletedBy = second.Sections, &second.Source
	}
	for _, section := range second.Sections {
		if !slices.Contains(first.Sections, section) {
			leaveOut(reasonSecondCopy, format.Excerpt(second.Version, section.Text), section.Text)
		}
	}
	drafted := first.Entries
	for _, entry := range second.Entries {
		switch at := slices.IndexFunc(drafted, repeatedBy(entry)); {
		case at >= 0 && completing:
			first.Entries[at].Urgent = first.Entries[at].Urgent || entry.Urgent
		case at >= 0:
		case completing:
			first.Entries, first.CompletedBy = append(first.Entries, entry), &second.Source
		default:
			leaveOut(reasonSecondCopy, format.Excerpt(second.Version, entry.Text), entry.Text)
		}
	}
}

// repeatedBy finds an entry in another changelog of its release: by its PR, or without one, by its words.
func repeatedBy(entry kb.Official) func(kb.Official) bool {
	if entry.PR != 0 {
		return func(other kb.Official) bool { return other.PR == entry.PR }
	}
	words := kb.WithoutPunctuation(entry.Text)
	return func(other kb.Official) bool { return strings.Contains(kb.WithoutPunctuation(other.Text), words) }
}

// numberUnreleased gives what is only called "Unreleased" the number after the newest minor release.
func numberUnreleased(all *format.Result) {
	var newest kb.Version
	for _, release := range all.Releases {
		newest = slices.MaxFunc([]kb.Version{newest, release.Version}, kb.Version.Compare)
	}
	for i := range all.Releases {
		if all.Releases[i].Unnumbered {
			all.Releases[i].Version = newest.Next()
		}
	}
}

package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

var (
	cveInText = regexp.MustCompile(`\bCVE-\d{4}-\d{4,7}\b`)
	// versionsLabel stands, in bold or as a heading, above a list of versions.
	versionsLabel = regexp.MustCompile(`(?i)^\W*(affected|fixed) versions?\W*$`)
	rating        = regexp.MustCompile(`(?i)CVSS Rating\W*((?:low|medium|high|critical)(?: \([\d.]+\))?)`)
)

// advisoryIn reads a security section whose heading names a CVE. The release that has the section has the fix.
func advisoryIn(section kb.OfficialSection, release *kb.OfficialRelease) (kb.Advisory, bool) {
	id := cveInText.FindString(section.Title)
	if section.Type != kb.Security || id == "" {
		return kb.Advisory{}, false
	}
	advisory := kb.Advisory{ID: id, Title: strings.Trim(strings.TrimPrefix(section.Title, id), ":- "), Source: release.Source, Release: release.Version}
	if m := rating.FindStringSubmatch(section.Text); m != nil {
		advisory.Severity = m[1]
	}
	var starts, fixes []kb.Version
	label := ""
	for _, b := range outline(section.Text) {
		if !b.isItem {
			label = ""
			if m := versionsLabel.FindStringSubmatch(b.text); m != nil {
				label = strings.ToLower(m[1])
			} else if advisory.Text == "" && !strings.HasPrefix(b.text, "**") {
				advisory.Text = b.text
			}
			continue
		}
		v, err := kb.ParseVersion(releaseNumber.FindString(b.text))
		switch {
		case err != nil:
		case label == "fixed":
			fixes = append(fixes, v)
		case label == "affected" && strings.Contains(b.text, "<"):
			starts = append(starts, kb.Version{})
		case label == "affected":
			starts = append(starts, v)
		}
	}
	if !slices.ContainsFunc(fixes, func(v kb.Version) bool { return v.Series() == release.Version.Series() }) {
		fixes = append(fixes, release.Version)
	}
	advisory.Affected = spansUpTo(fixes, starts)
	return advisory, true
}

// spansUpTo has every release affected from the earliest start on, but for those from a fix to the end of its series.
// Without a start, nothing is said of the series before the first fix.
func spansUpTo(fixes, starts []kb.Version) (spans []kb.Span) {
	slices.SortFunc(fixes, kb.Version.Compare)
	from := slices.MinFunc(append([]kb.Version{fixes[0]}, starts...), kb.Version.Compare)
	if from == fixes[0] {
		from = from.Series()
	}
	for _, fix := range fixes {
		if from.Compare(fix) <= 0 {
			spans = append(spans, kb.Span{From: from, Until: fix})
		}
		from = fix.Next()
	}
	return spans
}

package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	reasonOtherPackage = "advisories of other packages"
	reasonWithdrawn    = "withdrawn advisories"
	reasonNoCVE        = "advisories without a CVE"
	reasonNoVersions   = "advisories that name no release"
)

// osvEntry is as much of the Open Source Vulnerability format as a page needs.
type osvEntry struct {
	ID, Summary, Details, Modified, Withdrawn string
	Aliases                                   []string
	Severity                                  []osvSeverity
	References                                []struct{ Type, URL string }
	Affected                                  []struct {
		Package  struct{ Name string }
		Severity []osvSeverity
		Ranges   []struct {
			Type   string
			Events []map[string]string
		}
	}
}

type osvSeverity struct{ Score string }

func readOSV(file File, result *Result) error {
	var entry osvEntry
	if err := json.Unmarshal(file.Data, &entry); err != nil {
		return describeJSONError(file.Data, err, "osv is one advisory a file")
	}
	if entry.ID == "" {
		return errors.New("it is no advisory: it has no id")
	}
	advisory := kb.Advisory{Title: firstParagraph(entry.Summary), Modified: dateIn(entry.Modified), Source: file.Source}
	if entry.Details != entry.Summary {
		advisory.Text = cleanSection(diag.Shorten(entry.Details, maxEntryBytes/utf8.UTFMax))
	}
	wanted := false
	for _, affected := range entry.Affected {
		if packages := file.Settings.Packages; packages != nil && !slices.Contains(packages, affected.Package.Name) {
			continue
		}
		wanted, advisory.Severity = true, cmp.Or(slices.Concat(affected.Severity, entry.Severity)...).Score
		for _, r := range affected.Ranges {
			if r.Type != "GIT" {
				advisory.Affected = lists.Union(advisory.Affected, spansOf(r.Events)...)
			}
		}
	}
	for _, reference := range entry.References {
		if reference.Type == "ADVISORY" && webAddress.FindString(reference.URL) == reference.URL {
			advisory.Links = append(advisory.Links, reference.URL)
		}
	}
	ids := lists.Where(append([]string{entry.ID}, entry.Aliases...), names.IsCVE)
	switch {
	case !wanted:
		result.leaveOut(reasonOtherPackage, entry.ID)
	case entry.Withdrawn != "":
		result.leaveOut(reasonWithdrawn, entry.ID)
	case ids == nil:
		result.leaveOut(reasonNoCVE, entry.ID)
	case advisory.Affected == nil:
		result.leaveOut(reasonNoVersions, entry.ID)
	default:
		for _, id := range ids {
			advisory.ID = strings.ToUpper(id)
			result.Advisories = append(result.Advisories, advisory)
		}
	}
	return nil
}

// spansOf pairs a range's events, which need not be in order. A prerelease stands for its release.
func spansOf(events []map[string]string) (spans []kb.Span) {
	type turn struct {
		at    kb.Version
		event string
	}
	var turns []turn
	for _, event := range events {
		for name, text := range event {
			number, _, _ := strings.Cut(text, "-")
			v, err := kb.ParseVersion(number)
			if name == "last_affected" {
				v.Patch++
			}
			if (err == nil || text == "0") && name != "limit" {
				turns = append(turns, turn{v, name})
			}
		}
	}
	slices.SortStableFunc(turns, func(a, b turn) int { return a.at.Compare(b.at) })
	open := false
	for _, t := range turns {
		if starts := t.event == "introduced"; starts && !open {
			spans, open = append(spans, kb.Span{From: t.at}), true
		} else if !starts && open {
			last := &spans[len(spans)-1]
			last.Until, last.Unfixed, open = t.at, t.event != "fixed", false
		}
	}
	return spans
}

package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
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
	reasonBadVersion   = "versions of advisories that cannot be read, left out with their range"

	stateAdvisory = "state what it affects under advisories in the project's topics.yaml"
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
		Versions []string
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
	var unread []string
	for _, affected := range entry.Affected {
		if packages := file.Settings.Packages; packages != nil && !slices.Contains(packages, affected.Package.Name) {
			continue
		}
		wanted, advisory.Severity = true, cmp.Or(slices.Concat(affected.Severity, entry.Severity)...).Score
		for _, r := range affected.Ranges {
			if r.Type != "GIT" {
				spans, bad := spansOf(r.Events)
				advisory.Affected, unread = append(advisory.Affected, spans...), lists.Union(unread, bad...)
			}
		}
		spans, bad := spansOfList(affected.Versions, file)
		advisory.Affected, unread = append(advisory.Affected, spans...), lists.Union(unread, bad...)
	}
	advisory.Affected = joinSpans(advisory.Affected)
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
		result.lose(reasonNoCVE, entry.ID, lineWith(file, `"id"`), "once it has a CVE, sync --update, or "+stateAdvisory)
	case advisory.Affected == nil && unread == nil:
		result.lose(reasonNoVersions, entry.ID, lineWith(file, `"affected"`), stateAdvisory)
	default:
		for _, version := range unread {
			result.lose(reasonBadVersion, entry.ID+" "+version, lineWith(file, strconv.Quote(version)), stateAdvisory)
		}
		if advisory.Affected == nil {
			break
		}
		for _, id := range ids {
			advisory.ID = strings.ToUpper(id)
			result.Advisories = append(result.Advisories, advisory)
		}
	}
	return nil
}

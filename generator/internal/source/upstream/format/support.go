package format

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

const (
	reasonBadDate  = "dates of prereleases, or that cannot be read"
	reasonBadCycle = "times of support that name no series"
)

// readReleaseDates reads endoflife.date's release-data: each version with its date.
func readReleaseDates(file File, result *Result) error {
	var doc struct {
		Versions map[string]struct{ Date string }
	}
	if err := json.Unmarshal(file.Data, &doc); err != nil {
		return describeJSONError(file.Data, err, "release-dates is an object of versions, each with a date")
	}
	for _, name := range slices.Sorted(maps.Keys(doc.Versions)) {
		v, err := kb.ParseVersion(name)
		if date := dateIn(doc.Versions[name].Date); err == nil && date != "" {
			result.Dates = append(result.Dates, kb.ReleaseDate{Version: v, Date: date})
		} else {
			result.leaveOut(reasonBadDate, name)
		}
	}
	if len(result.Dates) == 0 {
		return errors.New("it has no versions with a date")
	}
	return nil
}

var changelogPlaceholders = strings.NewReplacer("__RELEASE_CYCLE__", "{series}", "__LATEST__", "{release}")

// readSupport reads the front matter of one of endoflife.date's products.
func readSupport(file File, result *Result) error {
	doc, _, err := parseFrontMatter(file)
	if err != nil {
		return err
	}
	address := func(key string) string {
		if text := doc.get(key).text(); webAddress.FindString(text) == text && !strings.Contains(text, "{{") {
			return text
		}
		return ""
	}
	support := kb.Support{
		Name: doc.get("title").text(), Managed: file.Settings.Managed, Source: file.Source,
		Policy: address("releasePolicyLink"), Link: changelogPlaceholders.Replace(address("changelogTemplate")),
	}
	for _, item := range doc.get("releases").items() {
		date := func(key string) string { return dateIn(item.get(key).text()) }
		cycle := kb.Cycle{
			Series: item.get("releaseCycle").release(), Released: date("releaseDate"), ActiveEnd: date("eoas"),
			End: date("eol"), Ended: item.get("eol").isTrue(), Extended: date("eoes"), LatestDate: date("latestReleaseDate"),
		}
		cycle.Latest, _ = kb.ParseVersion(item.get("latest").text()) // zero for a provider's own numbers
		if cycle.Series.IsZero() {
			result.leaveOut(reasonBadCycle, support.Name+" "+item.get("releaseCycle").text())
		} else {
			support.Cycles = append(support.Cycles, cycle)
		}
	}
	if support.Name == "" || support.Cycles == nil {
		return errors.New("its front matter has no title, or no releases with a releaseCycle such as 1.33")
	}
	result.Support = append(result.Support, support)
	return nil
}

package format

import (
	"regexp"
	"time"
)

// dateForms are the ways of writing a day that can be read in only one way, each with the places of its year, month and day.
var dateForms = []struct {
	pattern          *regexp.Regexp
	year, month, day int
}{
	{regexp.MustCompile(`\b(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)(?:\D|$)`), 1, 2, 3},
	{regexp.MustCompile(`\b([A-Za-z]{3})[a-z]*\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})\b`), 3, 1, 2},
	{regexp.MustCompile(`\b(\d\d?)(?:st|nd|rd|th)?[ -]([A-Za-z]{3})[a-z]*[.,]?[ -](\d{4})\b`), 3, 2, 1},
}

// dateIn returns the first date in a text as YYYY-MM-DD, or "". Go's zero time is no date.
func dateIn(text string) string {
	for _, form := range dateForms {
		m := form.pattern.FindStringSubmatch(text)
		if m == nil {
			continue
		}
		for _, layout := range []string{"2006 1 2", "2006 Jan 2"} {
			if day, err := time.Parse(layout, m[form.year]+" "+m[form.month]+" "+m[form.day]); err == nil && !day.IsZero() {
				return day.Format(time.DateOnly)
			}
		}
	}
	return ""
}

func withoutDates(text string) string {
	for _, form := range dateForms {
		text = form.pattern.ReplaceAllString(text, " ")
	}
	return text
}

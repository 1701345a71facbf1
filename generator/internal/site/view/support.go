package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/part"
	"github.com/enpitsu-kb/enpitsu/generator/internal/site/view/topicpage"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// SupportPage is how long each series is supported. Only the browser knows which of its dates have passed.
type SupportPage struct {
	Supporters []part.Link      `json:"supporters"` // the project first; each links to its policy
	Series     []SupportSeries  `json:"series"`     // newest first
	Timeline   *SupportTimeline `json:"timeline,omitempty"`
	Through    string           `json:"through,omitempty"` // the last release that the data has seen
	Sources    []*part.Credit   `json:"sources"`
}

// SupportSeries is one series.
type SupportSeries struct {
	part.Link
	Latest     *part.Link `json:"latest,omitempty"`
	LatestDate string     `json:"latest_date,omitempty"`
	Cycles     []kb.Cycle `json:"cycles"` // one for each supporter; its series is 0.0 where that has none
}

// SupportTimeline draws the newest series over time. Positions are percentages.
type SupportTimeline struct {
	From   string           `json:"from"`
	Until  string           `json:"until"`
	Ticks  []topicpage.Tick `json:"ticks"` // the years
	Series []SupportTracks  `json:"series"`
}

// SupportTracks are one series' tracks, one for each supporter that has it.
type SupportTracks struct {
	Title  string            `json:"title"`
	Tracks []topicpage.Track `json:"tracks"`
}

// drawnSeries is about as many as anybody still supports at one time.
const drawnSeries = 7

func supportPath(p *kb.Project) string { return p.ID + "/support/" }

func (s *Site) supportRoutes(p *kb.Project) []route {
	if len(p.Support) == 0 {
		return nil
	}
	return []route{{path: supportPath(p), layout: "support", project: p, content: func(l *language) part.Page { return l.supportPage(p) }}}
}

func (l *language) supportPage(p *kb.Project) part.Page {
	supporters := slices.Concat(lists.Where(p.Support, func(s kb.Support) bool { return !s.Managed }), lists.Where(p.Support, func(s kb.Support) bool { return s.Managed }))
	var data SupportPage
	var sources []kb.Source
	var all []kb.Version
	for _, s := range supporters {
		data.Supporters, sources = append(data.Supporters, part.Link{Title: s.Name, URL: s.Policy}), append(sources, s.Source)
		for _, cycle := range s.Cycles {
			all, data.Through = lists.Union(all, cycle.Series), max(data.Through, cycle.LatestDate)
		}
	}
	slices.SortFunc(all, func(a, b kb.Version) int { return b.Compare(a) })
	for _, series := range lists.Where(all, func(v kb.Version) bool { return len(p.Releases) == 0 || v.Compare(p.Releases[0].Version.Series()) >= 0 }) {
		row := SupportSeries{Link: part.Link{Title: series.String(), URL: l.VersionURL(p, series)}}
		out := lists.Where(p.PatchesOf(series), func(v kb.Version) bool { return p.Release(v) == nil || !p.Release(v).Draft })
		if n := len(out); n > 0 {
			row.Latest, row.LatestDate = &part.Link{Title: out[n-1].String(), URL: l.VersionURL(p, out[n-1])}, p.DateOf(out[n-1])
		}
		for _, s := range supporters {
			row.Cycles = append(row.Cycles, s.Cycle(series))
		}
		data.Series = append(data.Series, row)
	}
	data.Timeline, data.Sources = l.supportTimeline(data.Series[:min(len(data.Series), drawnSeries)], supporters), part.Credits(sources...)
	return part.Page{
		Title: l.T.Get("support_title", "project", p.Name), Description: l.T.Get("support_lead"), Trail: []part.Link{l.ProjectLink(p)}, Data: data,
	}
}

// supportTimeline runs over whole years. It is nil without a date to start from.
func (l *language) supportTimeline(rows []SupportSeries, supporters []kb.Support) *SupportTimeline {
	var days []time.Time
	for _, row := range rows {
		for _, cycle := range row.Cycles {
			days = append(days, dayOf(cycle.Released), dayOf(cycle.End), dayOf(cycle.Extended), dayOf(cycle.LatestDate))
		}
	}
	if days = slices.DeleteFunc(days, time.Time.IsZero); len(days) == 0 {
		return nil
	}
	newYear := func(year int) time.Time { return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC) }
	from, until := newYear(slices.MinFunc(days, time.Time.Compare).Year()), newYear(slices.MaxFunc(days, time.Time.Compare).Year()+1)
	share := func(a, b time.Time) string {
		return fmt.Sprintf("%.4g%%", 100*float64(b.Unix()-a.Unix())/float64(until.Unix()-from.Unix()))
	}
	timeline := &SupportTimeline{From: from.Format(time.DateOnly), Until: until.Format(time.DateOnly)}
	const maxTicks = 6
	for year := from.Year(); year < until.Year(); year += 1 + (until.Year()-from.Year()-1)/maxTicks {
		timeline.Ticks = append(timeline.Ticks, topicpage.Tick{Label: strconv.Itoa(year), X: share(from, newYear(year))})
	}
	for _, row := range rows {
		drawn := SupportTracks{Title: row.Title}
		for i, cycle := range row.Cycles {
			track, start := topicpage.Track{Title: supporters[i].Name}, dayOf(cycle.Released)
			for _, phase := range phasesOf(cycle) {
				if end := cmp.Or(dayOf(phase.end), until); !start.IsZero() && end.After(start) {
					text := l.T.Get("support_phase_"+phase.look) + ": " + start.Format(time.DateOnly) + " – " + phase.end
					track.Bars = append(track.Bars, topicpage.Bar{X: share(from, start), Width: share(start, end), Look: phase.look, Text: text})
					track.Text, start = strings.TrimPrefix(track.Text+"; "+text, "; "), end
				}
			}
			if track.Bars != nil {
				drawn.Tracks = append(drawn.Tracks, track)
			}
		}
		timeline.Series = append(timeline.Series, drawn)
	}
	return timeline
}

func dayOf(date string) time.Time {
	day, _ := time.Parse(time.DateOnly, date) // zero for none
	return day
}

// phase is a stretch of support. Without an end it goes on.
type phase struct{ look, end string }

func phasesOf(cycle kb.Cycle) []phase {
	if cycle.End == "" && !cycle.Ended {
		return []phase{{"open", ""}}
	}
	all := []phase{{"active", cmp.Or(cycle.ActiveEnd, cycle.End)}, {"maintenance", cycle.End}, {"extended", cycle.Extended}}
	return lists.Where(all, func(p phase) bool { return p.end != "" })
}

package topicpage

import (
	"fmt"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
)

// Lifecycle is a drawing: tracks of bars over an axis of minor releases. Positions are percentages.
type Lifecycle struct {
	Ticks  []Tick  `json:"ticks"`
	Tracks []Track `json:"tracks"`
	Legend []Bar   `json:"legend"` // one of each stage and look that the bars have
}

// Tick is a release on the axis.
type Tick struct {
	Label string `json:"label"`
	X     string `json:"x"`
	Wide  bool   `json:"wide,omitempty"` // there is room for it on a wide screen only
}

// Track is one gate, plan or API version.
type Track struct {
	Title string `json:"title"`
	Text  string `json:"text"` // the bars in words
	Bars  []Bar  `json:"bars"`
}

// Bar is a run of releases in one state.
type Bar struct {
	X     string   `json:"x,omitempty"`
	Width string   `json:"width,omitempty"`
	Stage kb.Stage `json:"stage,omitempty"`
	Look  string   `json:"look"` // on, off, plain (no default, or an unknown one), plan or unknown
	Label string   `json:"label,omitempty"`
	Wide  bool     `json:"wide,omitempty"` // there is room for the label on a wide screen only
	Text  string   `json:"text"`
}

// How many characters of a label, and how many ticks, fit across the drawing on a narrow and a wide screen.
const (
	narrowLetters, wideLetters = 42, 90
	narrowTicks, wideTicks     = 8, 16
	// maxAxisGap bounds the releases made up between two known ones, so that a slip such as 1.3300 costs nothing.
	maxAxisGap = 12
)

// axis lists the minor releases from the first turn to the project's latest, or the last turn if that is later.
func axis(p *kb.Project, tracks []track) []kb.Version {
	var turns []kb.Version
	for _, t := range tracks {
		turns = append(turns, t.turns...)
	}
	fromEarlier := slices.ContainsFunc(turns, kb.Version.IsZero)
	if turns = slices.DeleteFunc(turns, kb.Version.IsZero); len(turns) == 0 {
		return nil
	}
	first := slices.MinFunc(turns, kb.Version.Compare).Series()
	if fromEarlier {
		first.Minor = max(first.Minor-2, 0)
	}
	known := []kb.Version{first}
	know := func(versions ...kb.Version) {
		for _, v := range versions {
			if v.Compare(first) >= 0 && !slices.Contains(known, v.Series()) {
				known = append(known, v.Series())
			}
		}
	}
	know(turns...)
	know(p.Missing...)
	for _, r := range p.Releases {
		know(r.Version)
	}
	slices.SortFunc(known, kb.Version.Compare)
	var releases []kb.Version
	for _, v := range known {
		if n := len(releases); n > 0 && releases[n-1].Major == v.Major && v.Minor-releases[n-1].Minor <= maxAxisGap {
			for minor := releases[n-1].Minor + 1; minor < v.Minor; minor++ {
				releases = append(releases, kb.Version{Major: v.Major, Minor: minor})
			}
		}
		releases = append(releases, v)
	}
	// Nothing follows a removal, so the room goes to what came before it.
	goesOn := func(v kb.Version) bool {
		return slices.ContainsFunc(tracks, func(t track) bool {
			bar := t.at(v)
			return bar.Stage != kb.Removed && bar.Look != "plan" || slices.ContainsFunc(t.turns, func(turn kb.Version) bool { return turn.Compare(v) > 0 })
		})
	}
	for len(releases) > 2 && !goesOn(releases[len(releases)-3]) {
		releases = releases[:len(releases)-1]
	}
	return releases
}

func (l Pages) lifecycle(tracks []track) *Lifecycle {
	releases := axis(l.project, tracks)
	n := len(releases)
	if n == 0 {
		return nil
	}
	percent := func(columns float64) string { return fmt.Sprintf("%.4g%%", 100*columns/float64(n)) }
	drawing := &Lifecycle{}
	wideStep := (n + wideTicks - 1) / wideTicks
	narrowStep := wideStep * ((n + narrowTicks*wideStep - 1) / (narrowTicks * wideStep))
	for i := 0; i < n; i += wideStep {
		drawing.Ticks = append(drawing.Ticks, Tick{releases[i].String(), percent(float64(i) + 0.5), i%narrowStep != 0})
	}
	looks, stages := map[string]bool{}, map[kb.Stage]bool{}
	for _, t := range tracks {
		drawn := Track{Title: t.title}
		var texts []string
		for from, to := 0, 0; from < n; from = to {
			bar := t.at(releases[from])
			for to = from + 1; to < n && t.at(releases[to]) == bar; {
				to++
			}
			if bar.Look == "" {
				continue
			}
			looks[bar.Look], stages[bar.Stage] = true, true
			span := strings.Join(slices.Compact([]string{releases[from].String(), releases[to-1].String()}), "–")
			bar.X, bar.Width, bar.Text = percent(float64(from)), percent(float64(to-from)), span+": "+bar.Text
			// A wide character takes three bytes and about two columns.
			needs := (len(bar.Label)+len([]rune(bar.Label)))/2 + 1
			if bar.Wide = needs*n > narrowLetters*(to-from); needs*n > wideLetters*(to-from) {
				bar.Label = ""
			}
			drawn.Bars, texts = append(drawn.Bars, bar), append(texts, bar.Text)
		}
		drawn.Text = strings.Join(texts, "; ")
		drawing.Tracks = append(drawing.Tracks, drawn)
	}
	drawing.Legend = l.legend(stages, looks)
	return drawing
}

func (l Pages) legend(stages map[kb.Stage]bool, looks map[string]bool) (legend []Bar) {
	for _, stage := range kb.Stage("").Values() {
		if stages[stage] {
			legend = append(legend, Bar{Stage: stage, Look: "plain", Text: l.stageCell(stage).Text})
		}
	}
	for _, look := range []string{"on", "off", "plan", "unknown"} {
		if looks[look] {
			legend = append(legend, Bar{Look: look, Text: l.T.Get("topics_look_" + look)})
		}
	}
	return legend
}

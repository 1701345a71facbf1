package names

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Cue is what the words beside a name call it.
type Cue uint8

// The cues.
const (
	NoCue Cue = iota
	APICue
	GateCue
	MetricCue
	LabelCue
	FlagCue
	OtherCue // a field, a plugin: something that is no topic
)

type cueWord struct {
	text string
	cue  Cue
	// leads is set for words that also come before the name: "feature gate X", but not "API X".
	leads bool
}

// Cues are a project's own words that say what the name beside them is.
type Cues struct{ API, Gate, Metric, Label, Flag []string }

// Reader cuts texts into words, and notes what each name is called.
type Reader struct{ cues []cueWord } // the longest first

// Read cuts a text into words.
func (r Reader) Read(text string) Passage {
	p := scan(text)
	p.markCues(r.cues)
	p.aboutMetrics = slices.ContainsFunc(p.Words, func(w Word) bool { return w.Shape == Snake }) && speaksOf(text, MetricCue, r.cues)
	return p
}

// ReadMarkdown is Read for a text as it was typed, with full-width letters and escaped underscores.
func (r Reader) ReadMarkdown(markdown string) Passage {
	return r.Read(strings.ReplaceAll(norm.NFKC.String(markdown), `\_`, "_"))
}

// NewReader returns a reader that knows the English cues and some more.
func NewReader(more Cues) Reader {
	var all []cueWord
	add := func(c Cue, leads bool, words ...string) {
		for _, w := range words {
			if w = strings.ToLower(w); w != "" {
				all = append(all, cueWord{w, c, leads}, cueWord{w + "s", c, leads})
			}
		}
	}
	add(APICue, false, append([]string{"api", "object", "resource", "kind"}, more.API...)...)
	add(GateCue, true, append([]string{"feature gate", "feature-gate", "featuregate", "feature flag", "feature-flag", "gate"}, more.Gate...)...)
	add(MetricCue, true, append([]string{"metric", "counter", "gauge", "histogram"}, more.Metric...)...)
	add(LabelCue, true, append([]string{"label", "metric label", "dimension", "label value"}, more.Label...)...)
	add(FlagCue, true, append([]string{"flag", "command line flag", "command-line flag", "cli flag"}, more.Flag...)...)
	add(OtherCue, false, "field", "plugin", "admission plugin", "admission controller", "condition", "function", "method", "sysctl")
	slices.SortStableFunc(all, func(a, b cueWord) int { return len(b.text) - len(a.text) })
	return Reader{all}
}

// quoting is what may stand between a name and its cue.
const quoting = " `'\"*“”‘’"

// markCues gives every name the cue of its list: in "the A, B and C feature gates", all three are gates.
func (p Passage) markCues(cues []cueWord) {
	used := 0 // a cue that follows one name does not also lead the next
	for first := 0; first < len(p.Words); first++ {
		if w := p.Words[first]; w.Shape == Plain || w.Address {
			continue
		}
		members := []int{first}
		for next := p.nextInList(first); next > 0; next = p.nextInList(next) {
			members = append(members, next)
		}
		last := members[len(members)-1]
		before := cueBefore(p.Text[min(used, p.Words[first].Start):p.Words[first].Start], cues)
		found, rest := cueAfter(p.Text[p.Words[last].End:], cues)
		if p.Words[first].Shape == Capitalised && !p.Words[first].Code && found != APICue {
			continue // "Added feature gate X"
		}
		if found != NoCue {
			used = len(p.Text) - len(rest)
		}
		if found == NoCue || before == GateCue {
			found = before
		}
		for _, i := range members {
			p.Words[i].Cue = found
		}
		first = last
	}
}

// nextInList returns the index of the name that continues a list after word i, or 0.
func (p Passage) nextInList(i int) int {
	shape, separated := p.Words[i].Shape, false
	for next := i + 1; next < len(p.Words) && next <= i+3; next++ {
		gap, w := p.Gap(next), p.Words[next]
		if strings.Trim(gap, quoting+"=,&/-\n\r\t、と・") != "" {
			return 0
		}
		separated = separated || strings.ContainsAny(gap, ",&\n、と・") || strings.Contains(gap, "`/`")
		switch {
		case w.Shape == shape && separated && (shape != Capitalised || w.Code):
			return next
		case IsOneOf(w.Text, "and", "or"):
			separated = true
		case gap != "=":
			return 0
		}
	}
	return 0
}

func cueAfter(text string, cues []cueWord) (found Cue, rest string) {
	for _, skip := range []string{"=true", "=false", "alpha ", "beta ", "GA ", "の"} {
		text = strings.TrimPrefix(strings.TrimLeft(text, quoting), skip)
	}
	for _, c := range cues {
		n := len(c.text)
		if len(text) >= n && text[0]|0x20 == c.text[0]|0x20 && strings.EqualFold(text[:n], c.text) && (len(text) == n || !InWord(text[n]) || text[n-1] >= 0x80) {
			return c.cue, text[n:]
		}
	}
	return NoCue, ""
}

func cueBefore(text string, cues []cueWord) Cue {
	for _, skip := range []string{" called", " named"} {
		text = strings.TrimSuffix(strings.TrimRight(text, quoting+":=(-\n\r\t"), skip)
	}
	for _, c := range cues {
		at := len(text) - len(c.text)
		if c.leads && at >= 0 && text[at]|0x20 == c.text[0]|0x20 && strings.EqualFold(text[at:], c.text) && (at == 0 || !isAlnum(text[at-1]) || text[at] >= 0x80) {
			return c.cue
		}
	}
	return NoCue
}

// speaksOf reports whether a text has any word of a cue, wherever it stands.
func speaksOf(text string, what Cue, cues []cueWord) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(cues, func(c cueWord) bool { return c.cue == what && strings.Contains(text, c.text) })
}

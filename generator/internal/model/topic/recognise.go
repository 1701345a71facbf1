package topic

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Link is a stretch of a text that names a topic.
type Link struct {
	Start, End int
	Topic      *Topic
}

// hit is a topic found at a word. One that is part of a longer name, or may mean something
// else there, puts the change on the topic's page but is no link.
type hit struct {
	Link
	linked bool
}

// Links returns the names in each run of a paragraph.
func (c *Catalog) Links(paragraph []markup.Run) [][]Link {
	text, starts := joinRuns(paragraph)
	links, run := make([][]Link, len(paragraph)), 0
	for _, h := range c.recognise(c.reader.Read(text)) {
		for run+1 < len(starts) && starts[run+1] <= h.Start {
			run++
		}
		if start := starts[run]; h.linked && h.End <= start+len(paragraph[run].Text) {
			links[run] = append(links[run], Link{h.Start - start, h.End - start, h.Topic})
		}
	}
	return links
}

// joinRuns puts code between backticks, and a quote between two words that would run together.
func joinRuns(paragraph []markup.Run) (text string, starts []int) {
	var joined []byte
	for _, run := range paragraph {
		tick := ""
		if run.Code {
			tick = "`"
		}
		if len(joined) > 0 && run.Text != "" {
			last := joined[len(joined)-1]
			if run.Code && last == '`' || !run.Code && names.InWord(last) && names.InWord(run.Text[0]) {
				joined = append(joined, '\'')
			}
		}
		starts = append(starts, len(joined)+len(tick))
		joined = append(joined, tick+strings.ReplaceAll(cmp.Or(run.Text, " "), "`", "'")+tick...)
	}
	return string(joined), starts
}

// recognise returns the known names in a passage, in order.
func (c *Catalog) recognise(p names.Passage) []hit {
	var hits []hit
	for i := 0; i < len(p.Words); i++ {
		w := p.Words[i]
		if w.Address || w.Shape == names.Plain && len(w.Text) < 3 && names.IsLower(w.Text[0]) {
			continue
		}
		lower := strings.ToLower(w.Text)
		if c.phraseStarts[lower] {
			if c.excluded[lower+p.Gap(i+1)+strings.ToLower(p.At(i+1).Text)] {
				continue
			}
			if t, last := c.phraseAt(p, i, lower); t != nil {
				hits = append(hits, hit{Link{w.Start, p.Words[last].End, t}, false})
				i = last
				continue
			}
		}
		t, end, linked := c.nameAt(p, i, lower)
		if t != nil && (!c.excluded[lower] || t.Timelines != nil) {
			hits = append(hits, hit{Link{w.Start, end, t}, linked && !c.excluded[lower]})
		}
		if (t == nil || t.Type != names.API) && !c.excluded[lower] {
			for _, kind := range c.kindsWithin(lower) {
				hits = append(hits, hit{Link{w.Start, w.End, kind}, false})
			}
		}
	}
	return hits
}

// nameAt returns the topic that word i names as a whole, if any.
func (c *Catalog) nameAt(p names.Passage, i int, lower string) (t *Topic, end int, linked bool) {
	w := p.Words[i]
	if number, end := p.KEPAt(i); number != "" {
		return c.byKey[key{names.KEP, number}], end, true
	}
	switch w.Shape {
	case names.Dashed:
		return c.byKey[keyOf(names.Flag, lower)], w.End, p.IsWhole(i)
	case names.Kebab:
		// Without its dashes a flag is told from a hyphenated phrase by a cue, or by being long and in code.
		if w.Cue == names.FlagCue || w.Cue == names.NoCue && w.Code && strings.Count(lower, "-") >= 2 && !p.Joined(i) && !p.Joined(i+1) {
			return c.byKey[key{names.Flag, lower}], w.End, w.Cue == names.FlagCue
		}
	case names.Snake:
		if t = c.metricNamed(lower); t != nil && w.Cue != names.LabelCue && !p.Joined(i) && (!t.needsCue || w.Cue == names.MetricCue) {
			return t, w.End, p.IsWhole(i)
		}
	}
	if names.IsCVE(w.Text) {
		return c.byKey[key{names.CVE, lower}], w.End, true
	}
	var kind, gate *Topic
	if names.IsUpper(w.Text[0]) {
		kind, gate = c.byKey[key{names.API, lower}], c.byKey[key{names.Gate, lower}]
	} else if len(lower) >= stemBytes && c.stems[stemOf(lower)] != nil {
		kind = c.byKey[key{names.API, lower}]
	}
	isGate := gate != nil && !p.Joined(i) && (w.Shape != names.Plain || w.Cue == names.GateCue)
	if isGate && (w.Cue == names.GateCue || p.IsSwitched(i)) {
		return gate, w.End, true
	}
	if kind != nil {
		if named, linked := namesKind(p, i, kind); named {
			return kind, w.End, linked
		}
	} else if isGate && !gate.needsCue && w.Shape == names.Camel {
		return gate, w.End, w.Cue != names.OtherCue && w.Cue != names.APICue && !p.Joined(i+1)
	}
	return nil, 0, false
}

// metricNamed finds a metric by its name or by that of one of a histogram's series.
func (c *Catalog) metricNamed(name string) *Topic {
	for _, metric := range names.MetricNames(name) {
		if t := c.Find(names.Metric, metric); t != nil {
			return t
		}
	}
	return nil
}

var versionPattern = regexp.MustCompile(`v\d+((alpha|beta)\d+)?$`)

// namesKind decides whether word i, which is spelt like a kind, means it, and whether surely enough to link.
func namesKind(p names.Passage, i int, kind *Topic) (named, linked bool) {
	w := p.Words[i]
	gap := strings.ReplaceAll(p.Gap(i), "`", "")
	versioned := i > 0 && len(gap) <= 2 && !strings.Contains(gap, ". ") && versionPattern.MatchString(p.Words[i-1].Text)
	isField := p.Joined(i) && !versioned || w.Cue == names.OtherCue && !p.Joined(i+1)
	switch {
	case kind.needsCue:
		named = names.IsUpper(w.Text[0]) && !isField && (versioned || w.Cue == names.APICue && !inTitle(p, i))
		return named, named
	case names.ShapeOf(kind.Name) == names.Capitalised && strings.EqualFold(w.Text[:min(len(w.Text), len(kind.Name)-1)], kind.Name[:len(kind.Name)-1]):
		// The kind is also an ordinary word, so only a capital that has no other reason marks it.
		named = w.Shape == names.Capitalised && !isField &&
			(versioned || !inTitle(p, i) && (w.Code || w.Cue == names.APICue || !p.OpensSentence(i) || p.Joined(i+1)))
		return named, named
	case len(w.Text) <= maxAbbreviation:
		named = names.IsUpper(w.Text[0]) && names.IsUpper(w.Text[1])
		return named, named && !isField
	}
	lowerCamel := names.IsLower(w.Text[0]) && w.Text != strings.ToLower(w.Text)
	return true, !isField && !lowerCamel && (names.IsUpper(w.Text[0]) || !p.Joined(i+1))
}

// maxAbbreviation is the length up to which an alias, such as PVCs, counts only in capitals.
const maxAbbreviation = 4

// inTitle reports whether word i is one of several capitalised words: "Pod Security Admission", "SIG Node".
func inTitle(p names.Passage, i int) bool {
	previous, next := p.At(i-1), p.At(i+1)
	if next.Text != "" && p.Gap(i+1) == " " && names.IsUpper(next.Text[0]) && !names.IsOneOf(next.Text, "API", "APIs") {
		return true
	}
	return previous.Text != "" && p.Gap(i) == " " && names.IsUpper(previous.Text[0]) &&
		(previous.Shape != names.Capitalised || !p.OpensSentence(i-1))
}

// phraseAt returns the kind that is spelt in separate words from word i on, and the last of them.
func (c *Catalog) phraseAt(p names.Passage, i int, lower string) (*Topic, int) {
	var found *Topic
	last := 0
	for next := i + 1; next < min(i+3, len(p.Words)) && p.Gap(next) == " "; next++ {
		lower += " " + strings.ToLower(p.Words[next].Text)
		if t := c.byKey[key{names.API, lower}]; t != nil {
			found, last = t, next
		}
	}
	return found, last
}

// minCompound is shorter than any name that holds a kind of two words.
const minCompound = 8

// kindsWithin returns the kinds of several words that a longer name holds, such as EndpointSlice in
// EndpointSliceMirroring. The longest wins, so PersistentVolumeClaimSpec holds no PersistentVolume.
func (c *Catalog) kindsWithin(lower string) (kinds []*Topic) {
	if len(lower) < minCompound {
		return nil
	}
	if strings.Contains(lower, "_") {
		lower = strings.ReplaceAll(lower, "_", "")
	}
	for at := 0; at+stemBytes <= len(lower); at++ {
		candidates := c.stems[stemOf(lower[at:])]
		if i := slices.IndexFunc(candidates, func(t *Topic) bool { return strings.HasPrefix(lower[at:], t.Slug) }); i >= 0 {
			kinds = append(kinds, candidates[i])
			at += len(candidates[i].Slug) - 1
		}
	}
	return kinds
}

// stem is a name's first bytes, which rule out most words at the cost of one look-up.
type stem uint32

const stemBytes = 4

func stemOf(s string) stem { return stem(s[0]) | stem(s[1])<<8 | stem(s[2])<<16 | stem(s[3])<<24 }

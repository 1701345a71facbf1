package format

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

// releasePart is a stretch of a changelog from one release's heading to the next.
type releasePart struct {
	part
	releaseTitle
	isRelease bool
	stated    bool // site.yaml says so
	preface   bool // it stands above the releases of its series
}

// numbered is a heading with a version in it.
type numbered struct {
	level int
	releaseTitle
}

// style is what a file's release headings have in common. A heading that does not fit it starts no release.
type style struct {
	series kb.Version // that the path names; zero if it names none, or the file plainly holds other series too
	name   string     // that may stand before the number
	level  int        // the commonest; zero if no heading fits
}

func styleOf(headings []numbered, own kb.Version) (s style) {
	others := lists.Where(headings, func(h numbered) bool {
		return h.name == "" && h.bare && h.Series().Compare(own.Series()) != 0 && (h.date != "" || h.Compare(own) < 0)
	})
	if len(others) < 2 {
		s.series = own.Series()
	}
	headings = lists.Where(headings, func(h numbered) bool { return s.covers(h) && h.hasShortName() && h.level < labelLevel })
	plain := lists.Where(headings, func(h numbered) bool { return h.name == "" })
	// One heading such as "Support for Linux 1.2" makes no style, unless it agrees with the path or is a product's name.
	name, n := commonest(lists.Where(headings, func(h numbered) bool { return h.name != "" }), func(h numbered) string { return h.name })
	if n > len(plain) && (n > 1 || !s.series.IsZero() || !strings.Contains(name, " ")) {
		s.name = name
	}
	named := lists.Where(headings, func(h numbered) bool { return h.name == s.name && s.name != "" })
	// Whatever their number, named headings below the plain ones are their parts, as "### Go 1.22" is.
	if level, _ := commonest(named, numbered.depth); slices.ContainsFunc(plain, func(h numbered) bool { return h.level < level && !h.series }) {
		s.name, named = "", nil
	}
	fitting := append(plain, named...)
	if bare := lists.Where(fitting, func(h numbered) bool { return h.bare }); bare != nil {
		fitting = bare
	}
	s.level, _ = commonest(fitting, numbered.depth)
	return s
}

func (h numbered) depth() int { return h.level }

// commonest returns the value that most items have, and how many. Of equals it takes the least.
func commonest[T any, V cmp.Ordered](items []T, value func(T) V) (best V, n int) {
	counts := map[V]int{}
	for _, item := range items {
		counts[value(item)]++
	}
	for _, v := range slices.Sorted(maps.Keys(counts)) {
		if counts[v] > n {
			best, n = v, counts[v]
		}
	}
	return best, n
}

func (s style) covers(h numbered) bool { return s.series.IsZero() || h.Series().Compare(s.series) == 0 }

// fits reports whether a heading starts a release. One below the usual level needs a date, or to be of the series above it.
func (s style) fits(h numbered, current releasePart) bool {
	if !s.covers(h) || h.name != "" && h.name != s.name || h.level >= labelLevel || s.level == 0 {
		return false
	}
	return h.level <= s.level || h.bare && (h.date != "" || !current.isRelease || h.Series().Compare(current.Series()) == 0)
}

// splitter cuts a changelog at its releases.
type splitter struct {
	file File
	style
	parts []releasePart
	// doubts are headings that look like a release's, and were left inside another.
	doubts []block
}

// splitReleases returns a file's parts in order. own is the release that its path or front matter names, or zero.
func splitReleases(file File, blocks []block, own kb.Version) (parts []releasePart, doubts []block) {
	titles := map[int]numbered{}
	for i, b := range blocks {
		if title, ok := releaseTitleOf(b.title, file); ok && (b.setting == "" || b.setting == config.MeansNothing) {
			titles[i] = numbered{b.level, title}
		}
	}
	s := splitter{file: file, style: styleOf(slices.Collect(maps.Values(titles)), own), parts: []releasePart{{}}}
	for i, b := range blocks {
		h, hasNumber := titles[i]
		if next, starts := s.partAt(b, h, hasNumber); starts {
			next.heading = b
			s.parts = append(s.parts, next)
			continue
		}
		if hasNumber && h.name == "" && h.bare && b.setting == "" {
			b.setting = config.MeansChanges // so that a number is not taken for a component
		}
		last := &s.parts[len(s.parts)-1]
		last.blocks = append(last.blocks, b)
	}
	s.markPrefaces()
	if s.series.IsZero() {
		s.cutStrangers()
	}
	return s.parts, s.doubts
}

// partAt returns the part that a block starts, if it starts one.
func (s *splitter) partAt(b block, h numbered, hasNumber bool) (releasePart, bool) {
	if b.level == 0 {
		return releasePart{}, false
	}
	if stated, ok := s.statedPart(b); ok {
		return stated, true
	}
	current := s.parts[len(s.parts)-1]
	if !hasNumber {
		return releasePart{releaseTitle: releaseTitle{draft: true}, isRelease: true}, s.startsUnreleased(b, current)
	}
	repeats := current.isRelease && h.Compare(current.Version) == 0 && h.prerelease == current.prerelease
	switch {
	case repeats && (!h.bare || b.level > current.heading.level && !current.series):
	case s.fits(h, current):
		return releasePart{releaseTitle: h.releaseTitle, isRelease: true}, true
	case !h.bare || repeats || h.name != "" && (!s.series.IsZero() || b.level > s.level):
	case b.level <= s.level || b.level == labelLevel && !s.covers(h) || s.level == 0 && !s.covers(h) || b.level == labelLevel && s.series.IsZero():
		return releasePart{releaseTitle: h.releaseTitle}, true // its entries are not those of the release above
	case s.level > 0:
		s.doubts = append(s.doubts, b)
	}
	return releasePart{}, false
}

// startsUnreleased reports whether a heading without a number is that of the next release.
func (s *splitter) startsUnreleased(b block, current releasePart) bool {
	// Further down, "Main" or "Next" would be a component.
	atTop := !slices.ContainsFunc(s.parts[:min(len(s.parts), 3)], func(p releasePart) bool { return p.isRelease && !p.series })
	placed := b.level < labelLevel && (atTop && !current.isRelease || b.level <= s.level && (atTop || notYetOut.MatchString(b.title)))
	return placed && (s.level > 0 || s.series.IsZero()) && (b.setting == "" || b.setting == config.MeansNothing) && saysUnreleased(b.title, s.file)
}

// statedPart returns the release that site.yaml says a heading starts.
func (s *splitter) statedPart(b block) (p releasePart, ok bool) {
	p = releasePart{isRelease: true, stated: true}
	p.releaseTitle, _ = releaseTitleOf(b.title, s.file)
	switch v := s.file.Settings.NamedReleases.Of(b.title); {
	case !v.IsZero():
		p.releaseTitle = releaseTitle{versionName: versionName{Version: v}, date: dateIn(versionInText.ReplaceAllString(b.title, " "))}
	case b.setting == config.MeansUnreleased:
		p.draft, p.date = true, ""
	case b.setting != config.MeansRelease || p.IsZero():
		return p, false
	default:
		p.stated = false // a pattern does not vouch for each number
	}
	return p, true
}

// markPrefaces finds headings such as "# Changelog 1.2", which stand over the releases of a series.
func (s *splitter) markPrefaces() {
	for i := 1; i < len(s.parts)-1; i++ {
		p, next := &s.parts[i], s.parts[i+1]
		over := next.heading.level > p.heading.level || i == 1 && !slices.ContainsFunc(p.blocks, func(b block) bool { return b.isItem && !isPointer(b) })
		p.preface = p.isRelease && p.series && p.date == "" && p.prerelease == "" && over &&
			next.isRelease && (next.IsZero() || next.Series().Compare(p.Version) == 0)
	}
}

var otherReleases = regexp.MustCompile(`(?i)^\W*(?:older|previous|earlier|prior|past|initial|first)\b`)

// cutStrangers ends a release at a heading of its own level that has no known meaning and may be another release's, such as "Beta 3".
// Some files have all their headings at one level; there, only a date or a word such as "Older" ends a release.
func (s *splitter) cutStrangers() {
	isStranger := func(b block, p releasePart) bool {
		return b.level > 0 && b.level <= p.heading.level && b.level <= s.level && meaningOf(b, changelogTitles) == meaning{}
	}
	uses, withPeers := map[string]int{}, 0
	for _, p := range s.parts {
		peers := lists.Where(p.blocks, func(b block) bool { return b.level > 0 && b.level <= p.heading.level })
		withPeers += min(1, len(peers))
		for _, b := range peers {
			uses[b.title]++
		}
	}
	flat := 2*withPeers > len(s.parts)
	endsRelease := func(b block, p releasePart) bool {
		switch {
		case !isStranger(b, p):
		case dateIn(b.title) != "" || otherReleases.MatchString(b.title) || !flat && names.HasDigit(b.title):
			return true
		case !flat && uses[b.title] == 1: // one that several releases have is a part of each
			s.doubts = append(s.doubts, b)
		}
		return false
	}
	var parts []releasePart
	for _, p := range s.parts {
		stretches := splitAt(p.blocks, func(b, _ block) bool { return endsRelease(b, p) })
		if p.blocks = nil; len(stretches) > 0 && stretches[0].heading.level == 0 {
			p.blocks, stretches = stretches[0].blocks, stretches[1:]
		}
		parts = append(parts, p)
		for _, stretch := range stretches {
			parts = append(parts, releasePart{part: stretch})
		}
	}
	s.parts = parts
}

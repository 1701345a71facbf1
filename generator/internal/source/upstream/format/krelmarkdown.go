package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/config"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

var krelTitles = []title{
	titled(`(?:external )?dependencies`, meaning{omitted: reasonDependencies}),
	titled(`downloads for .*`, meaning{omitted: reasonDownloads}),
	titled(`.*what.s new.*`, meaning{prose: kb.Themes}),
}

var (
	releaseHeading = regexp.MustCompile(`(?i)^(?:release notes (?:for |of )?|[\w-]+ )?\[?(v?\d+\.\d+(?:\.\d+)?(?:-[\w.]+)?)\]?(?:$|\s*[-(]| release\b)`)
	releaseNumber  = regexp.MustCompile(`(?i)\bv?\d+\.\d+(?:\.\d+)?(?:-[\w.]+)?`)
	sinceHeading   = regexp.MustCompile(`(?i)\b(?:since|from)\b`)
)

// releaseNamedBy returns the release that a heading starts, or "". A top heading may say anything beside
// the number; a second-level one, which could be a theme, only a name before it and a date after it.
func releaseNamedBy(b block) string {
	if b.level == 0 || b.level > 2 || sinceHeading.MatchString(b.text) || b.level == 2 && !releaseHeading.MatchString(b.text) {
		return ""
	}
	return releaseNumber.FindString(b.text)
}

func readKrelMarkdown(file File, result *Result) error {
	if err := checkMarkdown(file); err != nil {
		return err
	}
	nameOf := func(b block) string {
		if v := file.Settings.NamedReleases.Of(b.title); !v.IsZero() && b.level > 0 {
			return v.String()
		} else if b.setting == config.MeansRelease {
			return releaseNumber.FindString(b.title)
		} else if b.setting != "" && b.setting != config.MeansNothing || !file.Settings.NamedReleases.Of(file.Path).IsZero() {
			return ""
		}
		return releaseNamedBy(b)
	}
	parts := splitAt(result.blocksOf(file, string(file.Data)), func(heading, _ block) bool { return nameOf(heading) != "" })
	if !slices.ContainsFunc(parts, func(p part) bool { return p.heading.level > 0 || slices.ContainsFunc(p.blocks, startsEntries) }) {
		result.loseFile(file)
		return nil
	}
	releases := map[kb.Version]*kb.OfficialRelease{} // the tool repeats a release's heading
	for _, p := range parts {
		name := nameOf(p.heading)
		v, err := kb.ParseVersion(name)
		release := releases[v]
		switch {
		case p.heading.setting == config.MeansNothing:
			result.leaveOutText(reasonIgnored, p.heading.title, markdownOf(p.blocks))
			continue
		case name == "" && !slices.ContainsFunc(p.blocks, startsEntries):
			result.omitOutside(file, p)
		case name == "": // what stands above the first release's heading belongs to the release that the path names
			release = result.releaseOfFile(file)
		case err != nil || v.IsZero():
			result.leaveOutText(reasonPrerelease, name, markdownOf(p.blocks))
		case len(releases) >= maxReleasesInFile:
			return tooManyReleases()
		case release == nil:
			c := result.claim(file, p.heading.title, p.heading.line, v)
			c.stated, release = !file.Settings.NamedReleases.Of(p.heading.title).IsZero(), &c.OfficialRelease
		}
		if release != nil {
			releases[release.Version] = release
			walker{result, release, krelTitles, krelEntries(file), isCredited, false}.walk(result.withoutIgnored(p.blocks), meaning{}, place{})
		}
	}
	return nil
}

func startsEntries(b block) bool { return b.level > 0 && meaningOf(b, krelTitles).listsEntries() }

// isCredited reports whether most of a part's own items end as entries do.
func isCredited(p part) bool {
	if slices.ContainsFunc(p.blocks, func(b block) bool { return b.level > 0 }) {
		return false // its own parts are judged one by one
	}
	items := p.items()
	return 2*len(lists.Where(items, func(b block) bool { return len(b.text) <= maxEntryBytes && creditedEntry(b.text).PR != 0 })) > len(items)
}

func krelEntries(file File) func(block) []kb.Official {
	own := newItemReader(file)
	return func(b block) (entries []kb.Official) {
		for _, text := range siblingsIn(b.text) {
			entry := creditedEntry(text)
			// The number of another repository's pull request would lead to a stranger here.
			linked, _ := own.mentions(text)
			if strings.Contains(text, "/pull/"+strconv.Itoa(entry.PR)+")") && file.Repo != "" && !slices.Contains(linked, entry.PR) {
				entry = kb.Official{Text: text}
			}
			entries = append(entries, entry)
		}
		if !b.isItem && entries[0].PR == 0 {
			return nil
		}
		return entries
	}
}

// siblingsIn cuts an item before each nested one that follows a credit and ends in one of its own.
// krel's template indents every urgent note after the first.
func siblingsIn(text string) (siblings []string) {
	pieces := strings.Split(text, "\n- ")
	var credited []int
	for i, piece := range pieces {
		if splitCredit(piece).PR != 0 {
			credited = append(credited, i)
		}
	}
	from := 0
	for _, i := range credited[:max(len(credited)-1, 0)] {
		siblings, from = append(siblings, strings.Join(pieces[from:i+1], "\n- ")), i+1
	}
	return append(siblings, strings.Join(pieces[from:], "\n- "))
}

func creditedEntry(text string) kb.Official {
	entry := splitCredit(text)
	if first, rest, several := strings.Cut(text, "\n"); several && entry.PR == 0 {
		if credited := splitCredit(first); credited.PR != 0 { // details were added below the credit
			entry = credited
			entry.Text += "\n" + rest
		}
	}
	return entry
}

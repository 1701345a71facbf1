package format

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// maxNameWords is the longest name of a product. More words before a number are a sentence.
const maxNameWords = 3

var (
	numberInTitle = regexp.MustCompile(`(?:^|[^\w.]|\D\.)([vV]?\d+\.\d)`)
	wordInTitle   = regexp.MustCompile(`[\pL\d]+(?:['’]s)?`)
	// fillerWords say nothing of what a number is the version of.
	fillerWords = strings.Fields("v ver version release released releases notes changelog change changes log news what's what’s new in for of on the バージョン リリース")
	// leadsElsewhere is a word before a number that is not the release's own.
	leadsElsewhere = regexp.MustCompile(`(?i)\b(?:since|from|to|with|before|after|between|until|till|upgrad\w+|migrat\w+)\b`)
	rangeEnd       = regexp.MustCompile(`^\+|^\s*(?:to|->|→|\.\.+)\s*v?\d+\.\d`)
	nextInList     = regexp.MustCompile(`^\s*(?:[,/&]|and\b)\s*`)
	remark         = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]|"[^"]*"`)
	notYetOut      = regexp.MustCompile(`(?i)\b(?:unreleased|not (?:yet )?released|tb[acd]|in (?:development|progress)|upcoming|pending)\b`)
	nextRelease    = regexp.MustCompile(`(?i)^\W*(?:v?next|head|main|master|latest changes|dev(?:elopment)?)(?: (?:release|version|changes|branch))?\W*$`)
)

// releaseTitle is what a heading, a title or a path says of a release.
type releaseTitle struct {
	versionName              // zero for "Unreleased"
	also        []kb.Version // further releases that share the heading
	name        string       // the words before the number, without filler and the project's own name
	bare        bool         // no words follow the number, but for a date or a remark in brackets
	series      bool         // the number has two parts, so it may stand for all of 1.2.x
	draft       bool
	date        string
}

// releaseTitleOf reads the first version in a text. Whether it is a release's depends on the rest of the file.
func releaseTitleOf(text string, file File) (title releaseTitle, ok bool) {
	text = yamlfile.Fold(text)
	at := numberInTitle.FindStringSubmatchIndex(text)
	if at == nil {
		return title, false
	}
	before := text[:at[2]]
	name, after, ok := cutVersion(text[at[2]:])
	title = releaseTitle{versionName: name, series: strings.Count(text[at[2]:len(text)-len(after)], ".") == 1}
	for separator := nextInList.FindString(after); separator != ""; separator = nextInList.FindString(after) {
		next, rest, isVersion := cutVersion(after[len(separator):])
		if !isVersion || next.Major > name.Major+1 || next.Patch > 999 || next.prerelease != "" || len(title.also) > 9 { // or a date with dots
			break
		}
		title.also, after = append(title.also, next.Version), rest
	}
	title.date = dateIn(before + " " + after)
	title.draft = title.date == "" && notYetOut.MatchString(text)
	title.name, title.bare = tellingWords(before, file), tellingWords(remark.ReplaceAllString(after, ""), file) == ""
	return title, ok && !leadsElsewhere.MatchString(before) && !rangeEnd.MatchString(after)
}

// tellingWords returns a text's words, without those that any release's heading may have.
func tellingWords(text string, file File) string {
	text = notYetOut.ReplaceAllString(withoutDates(text), "")
	words := slices.DeleteFunc(wordInTitle.FindAllString(strings.ToLower(text), -1), func(word string) bool {
		return slices.Contains(fillerWords, word) || strings.Trim(word, "0123456789xyd") == "" // what is left of 2025-xx-xx
	})
	for _, repo := range file.repoNames() {
		if strings.Join(words, "") == strings.Join(wordInTitle.FindAllString(repo, -1), "") {
			return ""
		}
	}
	return strings.Join(words, " ")
}

func (t releaseTitle) hasShortName() bool { return len(strings.Fields(t.name)) <= maxNameWords }

// saysUnreleased reports whether a heading without a number is that of the next release.
func saysUnreleased(text string, file File) bool {
	if notYetOut.MatchString(text) {
		text = tellingWords(text, file)
		return text == "" || text == "z" || nextRelease.MatchString(text) // the first two letters of x.y.z pass for a date
	}
	return nextRelease.MatchString(text)
}

// releaseOfWholeFile reads the release from the front matter's version, the path or the front matter's title.
func releaseOfWholeFile(file File, front node) (title releaseTitle, found bool) {
	name := file.Path
	if extension := path.Ext(name); !names.HasDigit(extension) {
		name = strings.TrimSuffix(name, extension)
	}
	inPath, pathNamesOne := lastVersion(name)
	titled, titleNamesOne := releaseTitleOf(front.get("title").text(), file)
	title, found = releaseTitleOf(front.get("version").text(), file)
	switch {
	case found:
	case titleNamesOne && titled.hasShortName() && (!pathNamesOne || titled.Series().Compare(inPath.Version) == 0 && inPath.prerelease == ""):
		title = titled
	case pathNamesOne:
		title = releaseTitle{versionName: inPath}
	case saysUnreleased(front.get("title").text(), file) || saysUnreleased(path.Base(name), file):
		title = releaseTitle{draft: true}
	default:
		return releaseTitle{}, false
	}
	for _, text := range []string{front.get("date").text(), titled.date, versionInText.ReplaceAllString(name, " ")} {
		if title.date == "" {
			title.date = dateIn(strings.ReplaceAll(text, "_", " "))
		}
	}
	title.draft = title.draft || front.get("draft").isTrue()
	return title, true
}

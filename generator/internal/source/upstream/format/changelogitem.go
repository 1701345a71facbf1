package format

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// itemReader reads the list items of an ordinary changelog.
type itemReader struct {
	repos []string
}

func newItemReader(file File) itemReader { return itemReader{file.repoNames()} }

const (
	linkTarget = `\((?:[^()\s]|\([^()\s]*\))*\)`
	// creditPiece is a PR, an author or a commit, linked or not.
	creditPiece = `(?:\[(?:(?:PR ?)?#|GH-|@)[\w-]+(?:\\?\[bot\\?\])?\](?:` + linkTarget + `)?|(?:PR ?)?#\d+|GH-\d+|@[\w-]+(?:\[bot\])?|<?https?://[^\s()<>]+/pull/\d+>?|` +
		"\\[`?[0-9a-f]{7,40}`?\\]" + linkTarget + `)`
	creditRun = creditPiece + `(?:(?:[,;/ ]|\band\b|\bin\b|\bby\b)+` + creditPiece + `)*`
)

var (
	// closingCredit ends an item's opening paragraph, perhaps before labels such as [Windows].
	closingCredit = regexp.MustCompile(`((?:[ ,]+(?:\(` + creditRun + `\)|\[` + creditRun + `\])|\(#\d+\))+|(?:\.| by) ` + creditRun + `)\.?((?: \[[\w ,/-]+\])*)\s*$`)
	// prMention is a link, an address, or a number that belongs to no other repository.
	prMention       = regexp.MustCompile(`\[((?:[^\[\]]|\[[^\[\]]*\])*)\](` + linkTarget + `)|(https?://[^\s()<>]+)|(?:^|[^\w/&]|PR)(?:#|GH-)(\d{1,9})\b`)
	prAddress       = regexp.MustCompile(`/([\w.-]+)/(?:-/)?(pull|merge_requests|issues)/(\d{1,9})\b`)
	mentionedAuthor = regexp.MustCompile(`@([\w-]+)`)
	onlyAPerson     = regexp.MustCompile("^\\[?[*`]*@[\\w-]+[*`]*(?:\\]" + linkTarget + ")?$")
	prLabel         = regexp.MustCompile(`^(?:(?:PR ?)?#|GH-)(\d{1,9})$`)

	// kindTag is "[BUGFIX]", "[CHANGE/BUGFIX]", or a conventional commit's "fix(scope)!:".
	kindTag     = regexp.MustCompile(`^(?:\**\[([A-Za-z /]{3,40})\]\**:?\s|\**([A-Za-z]{3,12})(?:\(([\w ./-]{1,40})\))?(!)?\**:\**\s)\s*`)
	scopePrefix = regexp.MustCompile("^[*`]*([\\w.-]+(?:[ /][\\w.-]+){0,2})[*`]*:[*`]* ")
	// tagSpellings are what a mistyped tag may have meant.
	tagSpellings = []string{"bugfix", "feature", "enhancement", "change", "security", "performance", "cleanup", "deprecated", "removed", "breaking"}
	// itemLabel only names what the items nested in it are about: "storage", "**Web UI**" or "Go client:".
	itemLabel  = regexp.MustCompile("^(?:[\\w`./-]+|\\*\\*[^*#]{1,40}\\*\\*:?|[\\w`./-]+(?: [\\w`./-]+){0,2}:)\\s*$")
	nestedItem = regexp.MustCompile(`\n\s*(?:[-*+] |\n)`)
)

func (r itemReader) looksLikeEntry(b block) bool {
	entry := r.entry(diag.Shorten(b.text, maxEntryBytes/utf8.UTFMax))
	return entry.PR != 0 || entry.Kinds != nil
}

func (r itemReader) endsInCredit(text string) bool {
	return len(text) <= maxEntryBytes && strings.HasSuffix(strings.TrimRight(text, "."), ")") && r.prsIn(closingCredit.FindString(text)) != nil
}

// entries reads an item under a heading. One that only labels the items nested in it gives an entry for each.
func (r itemReader) entries(b block) (entries []kb.Official) {
	if !b.isItem || onlyAPerson.MatchString(b.text) {
		return nil
	}
	label, rest, _ := strings.Cut(b.text, "\n")
	name, nested := strings.Trim(label, "*_: "), outline(rest)
	kind := lookUp(name, changelogTitles).kind
	if kind == "" && !itemLabel.MatchString(label) || nested == nil || slices.ContainsFunc(nested, func(b block) bool { return !b.isItem }) {
		return []kb.Official{r.entry(b.text)}
	}
	for _, item := range nested {
		if kind == "" {
			entries = append(entries, r.entry(name+": "+item.text))
		} else { // "Breaking changes" says here what it says as a heading
			entries = append(entries, meaning{kind: kind}.apply(r.entry(item.text)))
		}
	}
	return entries
}

func (r itemReader) entry(item string) (entry kb.Official) {
	opening, details := item, ""
	if at := nestedItem.FindStringIndex(item); at != nil {
		opening, details = item[:at[0]], item[at[0]:]
	}
	var prs []int
	if m := closingCredit.FindStringSubmatch(opening); m != nil && r.prsIn(m[1]) != nil {
		prs, opening = r.prsIn(m[1]), strings.TrimSpace(opening[:len(opening)-len(m[0])])
		if strings.HasPrefix(m[1], ".") {
			opening += "."
		}
		if author := mentionedAuthor.FindStringSubmatch(m[1]); author != nil {
			entry.Author = handle(author[1])
		}
		opening += m[2]
	}
	entry.Text = opening + details
	// A bare number in the text is often an issue or an older change, so it counts only where nothing better does.
	linked, numbered := r.mentions(entry.Text)
	if prs = lists.Union(prs, linked...); prs == nil {
		prs = numbered
	}
	if prs != nil {
		entry.PR, entry.Also = prs[0], prs[1:]
	}
	if len(prs) == 1 {
		entry.Text = r.unlink(entry.Text)
	}
	entry.Kinds, entry.Component = tagsOf(entry.Text)
	return entry
}

// prsIn returns the project's pull requests that a text names in any way.
func (r itemReader) prsIn(text string) []int {
	linked, numbered := r.mentions(text)
	return lists.Union(linked, numbered...)
}

// mentions tells the pull requests that an address proves from the numbers that may be an issue's.
func (r itemReader) mentions(text string) (linked, numbered []int) {
	var prose strings.Builder
	spans, _ := markup.CodeSpans(text)
	done := 0
	for _, span := range spans {
		prose.WriteString(text[done:span[0]] + strings.ReplaceAll(text[span[0]:span[1]], "#", " "))
		done = span[1]
	}
	for _, m := range prMention.FindAllStringSubmatch(prose.String()+text[done:], -1) {
		address, label := prAddress.FindStringSubmatch(m[2]+m[3]), prLabel.FindStringSubmatch(m[1])
		switch {
		case m[4] != "":
			numbered = lists.Union(numbered, number(m[4]))
		case address == nil || !slices.Contains(r.repos, strings.ToLower(address[1])):
		case address[2] != "issues":
			linked = lists.Union(linked, number(address[3]))
		case label != nil: // tools link every number as an issue, and the host redirects
			numbered = lists.Union(numbered, number(label[1]))
		}
	}
	isNumber := func(pr int) bool { return pr > 0 }
	return lists.Where(linked, isNumber), lists.Where(numbered, isNumber)
}

// unlink turns the words that link to an entry's only PR into text, as pages link the PR below it.
func (r itemReader) unlink(text string) string {
	return prMention.ReplaceAllStringFunc(text, func(mention string) string {
		if m := prMention.FindStringSubmatch(mention); m[2] != "" && r.prsIn(m[2]) != nil {
			return m[1]
		}
		return mention
	})
}

// tagsOf reads the kinds and the component that open an entry. They stay in its text, which often needs them.
func tagsOf(text string) (kinds []kb.Kind, component string) {
	for m := kindTag.FindStringSubmatch(text); m != nil; m = kindTag.FindStringSubmatch(text) {
		var found []kb.Kind
		for tag := range strings.SplitSeq(strings.ToLower(m[1]+m[2]), "/") {
			kind := lookUp(tag, changelogTitles).kind
			if kind == "" && m[1] != "" {
				kind = lookUp(diag.Nearest(tag, tagSpellings), changelogTitles).kind
			}
			found = append(found, kind)
		}
		if m[4] != "" {
			found = append(found, kb.KindBreaking)
		}
		if found = lists.Where(found, func(kind kb.Kind) bool { return kind != "" }); found == nil {
			return kinds, cmp.Or(component, m[3], m[1], m[2])
		}
		kinds, component, text = lists.Union(kinds, found...), cmp.Or(component, m[3]), text[len(m[0]):]
	}
	if m := scopePrefix.FindStringSubmatch(text); m != nil && !commitHash.MatchString(m[1]) {
		component = cmp.Or(component, m[1])
	}
	return kinds, component
}

var commitHash = regexp.MustCompile(`^[0-9a-f]{7,40}$`)

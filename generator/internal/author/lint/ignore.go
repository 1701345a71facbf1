package lint

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// ignoreItem is one item of an `ignore` list; entry is nil for the guide's own list.
type ignoreItem struct {
	entry *kb.Entry
	text  string
}

// parts splits "rule subject" or "rule:subject".
func (i ignoreItem) parts() (rule, subject string) {
	rule = yamlfile.Fold(i.text)
	if at := strings.IndexAny(rule, " :"); at >= 0 {
		rule, subject = rule[:at], strings.TrimSpace(rule[at+1:])
	}
	return strings.ToLower(rule), subject
}

func (f *file) ignoreItems(e *kb.Entry) []ignoreItem {
	texts := f.ignore
	if e != nil {
		texts = e.Ignore
	}
	var items []ignoreItem
	for _, text := range texts {
		items = append(items, ignoreItem{e, text})
	}
	return items
}

func (f *file) silenced(found finding) bool {
	items := f.ignoreItems(nil)
	if found.entry != nil {
		items = append(items, f.ignoreItems(found.entry)...)
	}
	silenced := false
	for _, item := range items {
		rule, subject := item.parts()
		if rule == found.rule && (subject == "" || strings.EqualFold(strings.TrimPrefix(subject, "#"), yamlfile.Fold(found.subject))) {
			f.used[item], silenced = true, true
		}
	}
	return silenced
}

func (f *file) ignoreHint(found finding) string {
	item, where := strings.TrimSpace(found.rule+" "+found.subject), "guide"
	if strings.ContainsAny(item, `,[]{}#:"'`) {
		item = strconv.Quote(item)
	}
	switch {
	case found.entry != nil:
		where = "change"
	case strings.HasPrefix(path.Base(f.name), "_release."):
		where = "release"
	}
	return fmt.Sprintf("if it is right as it is, give the %s ignore: [%s]", where, item)
}

// checkIgnores runs last, when every item has had its chance to silence something.
func (f *file) checkIgnores() {
	guideLine := 1 + slices.IndexFunc(f.lines, func(line string) bool { return strings.HasPrefix(line, "ignore") })
	for _, e := range append([]*kb.Entry{nil}, f.entries...) {
		line := max(guideLine, 1)
		if e != nil {
			line = lineOf(e, "ignore")
		}
		for _, item := range f.ignoreItems(e) {
			found := finding{line: f.lineHolding(item.text, line), rule: ruleIgnore}
			switch rule, _ := item.parts(); {
			case !slices.Contains(guideRules, rule):
				found.message, found.fix = fmt.Sprintf("no warning is called %q", diag.Shorten(rule, 60)), diag.Suggest(rule, guideRules)
			case f.used[item], f.release.Source == nil && (rule == ruleUnrecorded || slices.Contains(officialRules, rule)), rule == ruleSpotlight && f.release.Announcement() == nil:
				continue
			default:
				found.message, found.fix = fmt.Sprintf("%q silences no warning", item.text), "remove it; errors cannot be silenced"
			}
			f.add(diag.Warning, found)
		}
	}
}

// lineHolding returns the first line from `from` on that holds text, or else `from`.
func (f *file) lineHolding(text string, from int) int {
	for i := max(from, 1); i <= len(f.lines); i++ {
		if strings.Contains(f.lines[i-1], text) {
			return i
		}
	}
	return from
}

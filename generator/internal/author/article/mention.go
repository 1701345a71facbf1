package article

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup"
)

// Neither platform links a bare #123, owner/repo#123 or KEP-123, so export does.
// The link's title repeats its text, which tells import that the guide had no link there.

var (
	// The first line takes what must stay as it is: links, addresses, entities and escapes.
	mention = regexp.MustCompile(`\[[^\[\]]*\](?:\([^()]*\))?|https?://[!-~]+|&#\w+;|\\.|` +
		`\b(?i:KEP)(?:-| ?#| )([1-9]\d{0,4})\b|\b([\w.-]+/[\w.-]+)#(\d{1,9})\b|\B#([1-9]\d{1,8})\b`)
	linkedMention = regexp.MustCompile(`\[([^\[\]]+)\]\(https?://[^\s()]+ "([^"]+)"\)`)
)

// withoutCodeSpans returns text with x for each byte of a code span, so that a pattern finds nothing in one.
func withoutCodeSpans(text string) []byte {
	spans, _ := markup.CodeSpans(text)
	masked := []byte(text)
	for _, span := range spans {
		copy(masked[span[0]+1:], strings.Repeat("x", span[1]-span[0]-2))
	}
	return masked
}

func (x *exporter) withMentionsLinked(text string) string {
	var b strings.Builder
	done := 0
	for _, m := range mention.FindAllSubmatchIndex(withoutCodeSpans(text), -1) {
		group := func(i int) string { return text[max(m[2*i], 0):max(m[2*i+1], 0)] }
		// After ! it would be an image.
		if address := x.mentionURL(group(1), group(2), group(3), group(4)); address != "" && !strings.HasSuffix(text[:m[0]], "!") {
			b.WriteString(text[done:m[0]] + "[" + group(0) + "](" + address + ` "` + group(0) + `")`)
			done = m[1]
		}
	}
	return b.String() + text[done:]
}

func (x *exporter) mentionURL(kep, repo, issue, pr string) string {
	project := x.guide.Release.Project
	if number, err := strconv.Atoi(kep); err == nil {
		return names.KEPURL(number)
	}
	if number, err := strconv.Atoi(pr); err == nil {
		return project.PRURL(number)
	}
	if own, err := url.Parse(project.Repo); err == nil && own.Host != "" && repo != "" {
		return own.Scheme + "://" + own.Host + "/" + repo + "/issues/" + issue // GitHub leads from there to a pull request too
	}
	return ""
}

func withMentionsBare(text string) string {
	return linkedMention.ReplaceAllStringFunc(text, func(link string) string {
		if m := linkedMention.FindStringSubmatch(link); m[1] == m[2] && mention.FindString(m[1]) == m[1] {
			return m[1]
		}
		return link
	})
}

package article

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

var linkPattern = regexp.MustCompile(`\[((?:\\.|[^\[\]])*)\]\(<?(https?://[^\s<>]+?)>?\)(?:\s|$|[^!-~])|<?(https?://[!-;=?-~]+)>?`)

func (o *outline) addReference(b block, depth int) {
	head, children := b.split()
	if b.kind == code || depth > maxDepth {
		head, children = b.content(), nil
	}
	title := strings.Join(strings.Fields(join(head)), " ")
	var url content.LinkURL
	if m := linkPattern.FindStringSubmatchIndex(title); m != nil && m[2] >= 0 && url.UnmarshalText([]byte(title[m[4]:m[5]])) == nil {
		title = title[:m[0]] + title[m[2]:m[3]] + strings.TrimPrefix(title[m[5]:], ">")[1:]
	} else if m != nil && m[6] >= 0 && url.UnmarshalText([]byte(title[m[6]:m[7]])) == nil {
		title = strings.TrimRight(title[:m[0]], " :：") + title[m[1]:]
	}
	if title = strings.TrimSpace(unescapeTitle.Replace(title)); title == "" {
		title = string(url)
	}
	if title != "" {
		o.guide.References = append(o.guide.References, content.Reference{Title: yamlfile.Text{Value: title}, URL: url})
		added := referenceValue(o.guide.References[len(o.guide.References)-1])
		o.record(roleOther, referencePlace, added, head[0].with(added))
		if url == "" && !o.exported {
			o.guess(head[0], "kept as a reference, though it has no address")
		}
	}
	for _, child := range children {
		o.addReference(child, depth+1)
	}
}

package article

import (
	"fmt"
	"regexp"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// maxZennTopic is the length past which Zenn refuses a topic.
const maxZennTopic = 18

var notInTopic = regexp.MustCompile(`[^a-z0-9]`)

// frontMatter is what each platform's command-line tool expects, set so that nothing goes public unread.
func (x *exporter) frontMatter() string {
	title := asJSON(x.title(x.guide.Release)) // a JSON string is a YAML one
	if x.flavor == Zenn {
		topic := notInTopic.ReplaceAllString(x.guide.Project, "")
		return fmt.Sprintf("---\ntitle: %s\nemoji: %q\ntype: tech\ntopics: [%q]\npublished: false\n---", title, pencilMark, topic[:min(len(topic), maxZennTopic)])
	}
	return fmt.Sprintf("---\ntitle: %s\ntags:\n  - %q\nprivate: true\nupdated_at: \"\"\nid: null\norganization_url_name: null\nslide: false\nignorePublish: false\n---",
		title, x.guide.Project)
}

var zennKey = regexp.MustCompile(`(?m)^(?:emoji|topics|published):`)

func cutFrontMatter(article string) (front, body string) {
	page := yamlfile.SplitFrontMatter(article)
	return page.Front(), page.Body
}

func flavorOf(front string) Flavor {
	if zennKey.MatchString(front) {
		return Zenn
	}
	return Qiita
}

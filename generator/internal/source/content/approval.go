package content

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// approvalFile is an approval as it is written.
type approvalFile struct {
	yamlfile.Pos `yaml:"-"`
	By           Handle        `yaml:"by"`
	About        yamlfile.Text `yaml:"about"`
	Lang         yamlfile.Text `yaml:"lang"`
	Text         Hash          `yaml:"text"`
	BasedOn      Hash          `yaml:"based_on,omitempty"`
}

// IsApproval reports whether a file stands where approvals do: content/<project>/<release>/reviews/<name>.yaml.
func IsApproval(name string) bool {
	parts := strings.Split(name, "/")
	return len(parts) == 5 && strings.EqualFold(parts[3], kb.ReviewsFolder) && strings.EqualFold(path.Ext(name), ".yaml")
}

// FormatApproval returns what an approval's file holds.
func FormatApproval(a kb.Approval) string {
	text := fmt.Sprintf("by: %q\nabout: %q\nlang: %s\ntext: %q\n", a.By, a.About, a.Lang, a.Text)
	if a.BasedOn != "" {
		text += fmt.Sprintf("based_on: %q\n", a.BasedOn)
	}
	return text
}

// SaveApproval writes an approval below root.
func SaveApproval(root string, a kb.Approval) error {
	return rewrite(root, a.File, func([]byte, bool) ([]byte, error) { return []byte(FormatApproval(a)), nil })
}

func readApproval(fsys fs.FS, name string, projects, languages []string) (kb.Approval, diag.List) {
	data, findings := yamlfile.Load(fsys, name)
	if findings != nil {
		return kb.Approval{}, findings
	}
	f, doc := parse[approvalFile](name, data, languages)
	project, _, _ := strings.Cut(f.About.Value, "/")
	lang := slices.IndexFunc(languages, func(lang string) bool { return strings.EqualFold(lang, yamlfile.Fold(f.Lang.Value)) })
	switch {
	case doc.Findings != nil:
	case f.By == "" || project == "" || f.Lang.Value == "" || f.Text == "":
		doc.Errorf(1, "missing-key", "approve the text again, from its page or with enpitsu review", "an approval needs by, about, lang and text")
	case f.By == kb.UnknownHandle:
		doc.Errorf(f.LineOf("by"), "wrong-value", "write your own handle", "the approval is still by "+kb.UnknownHandle)
	case !slices.Contains(projects, project):
		doc.Errorf(f.LineOf("about"), "wrong-value", diag.Suggest(project, projects), "site.yaml lists no project %q", project)
	case lang < 0:
		doc.Errorf(f.LineOf("lang"), "wrong-value", diag.Suggest(f.Lang.Value, languages), "the site has no language %q", f.Lang.Value)
	default:
		return kb.Approval{File: name, About: f.About.Value, Lang: languages[lang], Text: string(f.Text), BasedOn: string(f.BasedOn), By: string(f.By)}, nil
	}
	return kb.Approval{}, doc.Findings
}

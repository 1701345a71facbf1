package lint

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// checkDetectors runs each `detect` rule on its two examples, with the code that reads people's files.
func (f *file) checkDetectors(e *kb.Entry) {
	for _, d := range e.Detect {
		f.checkProse(e, d.Reason)
		fail := func(key, message, fix string) {
			f.add(diag.Error, finding{line: d.Lines[key], rule: ruleDetect, message: message, fix: fix})
		}
		for key, example := range map[string]string{"finds": d.Finds, "passes": d.Passes} {
			switch ofKind, valid := selected(d.Kinds, tree.Whole(), example); {
			case !valid:
				fail(key, "the example under "+key+" is not valid YAML", "correct it")
			case ofKind == nil:
				fail(key, "the example under "+key+" holds no "+strings.Join(d.Kinds, " or ")+", so it tests nothing", "give it that kind, or add its kind to kinds")
			}
		}
		if found, _ := selected(d.Kinds, d.Path, d.Finds); found == nil {
			fail("path", "the rule finds nothing in its example under finds", "correct the path or the example")
		}
		if found, _ := selected(d.Kinds, d.Path, d.Passes); found != nil {
			fail("path", "the rule finds "+found[0].Text+" in its example under passes", "narrow the path, or correct the example")
		}
	}
}

func selected(kinds []string, path tree.Path, example string) (found []manifest.Use, valid bool) {
	rules := manifest.Rules{Queries: []manifest.Query{{Kinds: kinds, Path: path}}}
	input := rules.NewInput(func(use manifest.Use) bool { return use.Type == manifest.Detected })
	_, err := input.Scan("example", strings.NewReader(example), true)
	return input.Uses, err == nil && input.Unchecked == nil
}

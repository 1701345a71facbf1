package article

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// hiddenDetector is a `detect` rule, which an article does not show and must not lose.
type hiddenDetector struct {
	Kinds    []content.Name    `json:"kinds"`
	Path     content.JSONPath  `json:"path"`
	Severity kb.Severity       `json:"severity"`
	Unless   []content.Literal `json:"unless,omitempty"`
	Reason   hiddenProse       `json:"reason,omitempty"`
	Finds    string            `json:"finds"`
	Passes   string            `json:"passes"`
}

func hideDetectors(rules []kb.Detector) (hidden []hiddenDetector) {
	for _, d := range rules {
		path, _ := d.Path.MarshalText() // it only returns the text that it was read from
		hidden = append(hidden, hiddenDetector{
			Kinds: typed[content.Name](d.Kinds), Path: content.JSONPath(path), Severity: d.Severity, Unless: typed[content.Literal](d.Unless),
			Reason: hide(d.Reason), Finds: d.Finds, Passes: d.Passes,
		})
	}
	return hidden
}

func restoreDetectors(hidden []hiddenDetector) (rules []content.Detector) {
	for _, h := range hidden {
		rule := content.Detector{
			Selector: content.Selector{Kinds: h.Kinds, Path: h.Path}, Severity: h.Severity, Unless: h.Unless,
			Finds: yamlfile.Text{Value: h.Finds}, Passes: yamlfile.Text{Value: h.Passes},
		}
		rule.Reason.Credit, rule.Reason.Text = h.Reason.restore()
		rules = append(rules, rule)
	}
	return rules
}

func typed[T ~string](texts []string) (values []T) {
	for _, text := range texts {
		values = append(values, T(text))
	}
	return values
}

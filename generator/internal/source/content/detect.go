package content

import (
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// What a contributor can tell the check of files, beside facts.

// Selector picks parts of some objects.
type Selector struct {
	Kinds []Name   `yaml:"kinds" doc:"The kinds of object to look in. A sample of a metric is an object with labels and a value, whose kind is the metric's name."`
	Path  JSONPath `yaml:"path" doc:"An RFC 9535 JSONPath from the top of such an object."`
}

// Detector is one item of `detect`.
type Detector struct {
	yamlfile.Pos `yaml:"-"`
	Selector     `yaml:",inline"`
	Severity     kb.Severity   `yaml:"severity" doc:"blocker if what the path selects will not start, apply or work after the change."`
	Unless       []Literal     `yaml:"unless,omitempty" doc:"Gates or settings that undo the change if any of the files has one, such as KMSv1=true."`
	Reason       Reason        `yaml:"reason,omitempty" doc:"What is wrong there and what to do, in a sentence or two, by language."`
	Finds        yamlfile.Text `yaml:"finds" doc:"A small file in which the path must select something."`
	Passes       yamlfile.Text `yaml:"passes" doc:"A small file of the same kind in which it must not."`
}

// Reason is what a rule's findings say. Without a credit of its own, it has the guide's.
type Reason struct {
	Credit `yaml:",inline"`
	Text   Prose `yaml:",inline" doc:"A sentence or two."`
}

// OptIn is one item of `opt_in`.
type OptIn struct {
	Stage  kb.Stage   `yaml:"stage" doc:"alpha or beta."`
	Since  kb.Version `yaml:"since,omitempty" doc:"It holds for the kinds that come to such a version in this release or later. Default: for all."`
	Except []Name     `yaml:"except,omitempty" doc:"API versions that are served by default all the same."`
}

// Migration is one item of `migrations`.
type Migration struct {
	From   []Name    `yaml:"from" doc:"API versions."`
	Kinds  []Name    `yaml:"kinds,omitempty" doc:"The kinds that it holds for. Default: all."`
	Fields []Literal `yaml:"fields" doc:"The fields that the next version renames, moves, drops or requires."`
}

// SkewLimit is one item of `skew_limits`.
type SkewLimit struct {
	Program  Name `yaml:"program" doc:"The program whose release the path selects."`
	Selector `yaml:",inline"`
	Since    kb.Version `yaml:"since,omitempty" doc:"It holds for the program of this release or later, in place of an earlier item."`
	Behind   int        `yaml:"behind" doc:"How many minor releases it may lag."`
}

// JSONPath is a path that has been found valid.
type JSONPath string

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *JSONPath) UnmarshalText(text []byte) error {
	if err := new(tree.Path).UnmarshalText(text); err != nil {
		return yamlfile.Problem{Message: err.Error(), Suggestion: "write an RFC 9535 JSONPath, such as $.spec.rules[?@.host == 'a']"}
	}
	*p = JSONPath(text)
	return nil
}

func (s Selector) model() kb.Selector {
	selector := kb.Selector{Kinds: plain(s.Kinds)}
	_ = selector.Path.UnmarshalText([]byte(s.Path)) // a wrong one was reported when the file was read
	return selector
}

func (in scope) detectors(c Change) []kb.Detector {
	return each(c.Detect, func(d Detector) kb.Detector {
		return kb.Detector{
			Selector: d.model(), Lines: d.Keys, Severity: d.Severity, Unless: plain(d.Unless), Reason: in.prose(d.Reason.Credit, d.Reason.Text, Pairing{}),
			Finds: d.Finds.Value, Passes: d.Passes.Value,
		}
	})
}

func (o OptIn) model() kb.OptIn {
	return kb.OptIn{Stage: o.Stage, Since: o.Since, Except: plain(o.Except)}
}

func (m Migration) model() kb.Migration {
	return kb.Migration{From: plain(m.From), Kinds: plain(m.Kinds), Fields: plain(m.Fields)}
}

func (l SkewLimit) model() kb.SkewLimit {
	return kb.SkewLimit{Selector: l.Selector.model(), Program: string(l.Program), Since: l.Since, Behind: l.Behind}
}

package content

import (
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Gate is one item of `gates`.
type Gate struct {
	Name        Identifier `yaml:"name" doc:"The feature gate."`
	Stage       kb.Stage   `yaml:"stage,omitempty" doc:"Its stage after the change."`
	Default     *bool      `yaml:"default,omitempty" doc:"Whether it is on by default after the change."`
	Locked      *bool      `yaml:"locked,omitempty" doc:"Whether programs refuse any value but the default after the change."`
	Replacement Literal    `yaml:"replacement,omitempty" doc:"What to use instead."`
}

// Metric is one item of `metrics`.
type Metric struct {
	Name        Identifier      `yaml:"name" doc:"The metric."`
	Type        kb.MetricType   `yaml:"type,omitempty" doc:"Its Prometheus type."`
	Labels      []Identifier    `yaml:"labels,omitempty" doc:"Its labels."`
	Change      kb.MetricChange `yaml:"change,omitempty" doc:"What happened to it."`
	Replacement Literal         `yaml:"replacement,omitempty" doc:"What to use instead."`
}

// Flag is one item of `flags`.
type Flag struct {
	Name        FlagName      `yaml:"name" doc:"The command-line flag, such as --network-plugin."`
	Programs    []Name        `yaml:"programs,omitempty" doc:"The programs that this holds for. Default: any."`
	Change      kb.FlagChange `yaml:"change,omitempty" doc:"What happened to it."`
	Replacement Literal       `yaml:"replacement,omitempty" doc:"What to use instead."`
}

// Setting is one item of `settings`.
type Setting struct {
	Key         Literal       `yaml:"key" doc:"A key in a file, a label or an annotation."`
	Value       Literal       `yaml:"value,omitempty" doc:"One of its values, if the change is to that value alone."`
	Change      kb.FlagChange `yaml:"change,omitempty" doc:"What happened to it."`
	Replacement Literal       `yaml:"replacement,omitempty" doc:"What to use instead."`
}

func (g Gate) model() kb.Gate {
	return kb.Gate{Name: string(g.Name), Stage: g.Stage, Default: g.Default, Locked: g.Locked, Replacement: string(g.Replacement)}
}

func (m Metric) model() kb.Metric {
	return kb.Metric{Name: string(m.Name), Type: m.Type, Labels: plain(m.Labels), Change: m.Change, Replacement: string(m.Replacement)}
}

func (f Flag) model() kb.Flag {
	return kb.Flag{Name: string(f.Name), Programs: plain(f.Programs), Change: f.Change, Replacement: string(f.Replacement)}
}

func (s Setting) model() kb.Setting {
	return kb.Setting{Key: string(s.Key), Value: string(s.Value), Change: s.Change, Replacement: string(s.Replacement)}
}

func each[T, M any](items []T, model func(T) M) (models []M) {
	for _, item := range items {
		models = append(models, model(item))
	}
	return models
}

// FlagName is a command-line flag, with its dashes.
type FlagName string

// UnmarshalText implements encoding.TextUnmarshaler. It takes the dashes as an input method or a word processor leaves them.
func (f *FlagName) UnmarshalText(text []byte) error {
	name := strings.ToLower(strings.TrimLeft(string(text), "-‐–—−ー"))
	if len(name) > names.MaxBytes || !names.FlagPattern.MatchString(name) {
		return problem(text, "a flag", "write one flag without its value, such as --network-plugin")
	}
	*f = FlagName(names.FlagName(name))
	return nil
}

// Literal is a key, a value or a name of a few words, which reads the same in every language.
type Literal string

var literalPattern = regexp.MustCompile("^[ -_a-~]+$") // printable ASCII but the backtick

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *Literal) UnmarshalText(text []byte) error {
	if len(text) > names.MaxBytes || !literalPattern.Match(text) {
		return yamlfile.Problem{Message: "this is not a name", Suggestion: "write the name alone, in up to 160 ASCII characters and without backticks"}
	}
	*l = Literal(text)
	return nil
}

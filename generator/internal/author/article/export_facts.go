package article

import (
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/markup/escape"
)

// factItems says in the article's language what a change does to gates, flags and settings.
// Import takes those from the entry's comment.
func (x *exporter) factItems(c *kb.Change) (items []string) {
	separator := x.strings.Get("separator")
	add := func(label, name, replacement string, state ...string) {
		item := x.strings.Get(label) + ": " + escape.Code(name) + inBrackets(strings.Join(lists.Where(state, isSet), separator))
		items = append(items, ownLine(item+replacedWith(replacement)))
	}
	for _, gate := range c.Gates {
		state, locked := history.State{Default: gate.Default}, ""
		if gate.Locked != nil && *gate.Locked {
			locked = x.words().Effect(history.Locked)
		}
		add("gate", gate.Name, gate.Replacement, x.named("stage_", string(gate.Stage)), x.words().Default(state), locked)
	}
	for _, flag := range c.Flags {
		add("topics_type_flag", flag.Name, flag.Replacement, plain(strings.Join(flag.Programs, separator)), x.named("metric_", string(flag.Change)))
	}
	for _, setting := range c.Settings {
		add("topics_type_setting", setting.Name(), setting.Replacement, x.named("metric_", string(setting.Change)))
	}
	return items
}

// named returns the interface string for a value that may be empty.
func (x *exporter) named(prefix, value string) string {
	if value == "" {
		return ""
	}
	return x.strings.Get(prefix + value)
}

func replacedWith(name string) string {
	if name == "" {
		return ""
	}
	return " → " + escape.Code(name)
}

func isSet(text string) bool { return text != "" }

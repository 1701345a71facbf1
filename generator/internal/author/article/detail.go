package article

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/source/content"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// A writer states facts under an entry as items of a fixed form, in every language. Export keeps the same items in an entry's comment:
//
//   - Histogram: `name` (added)
//   - Labels: {"event"}, nested under its metric
//   - 🆕 `metric_name`, which import alone knows
//   - Feature gate: `Name` (ga, default: true, locked: true)
//   - Flag: `--name` (removed, programs: a b) → `--other`
//   - Setting: `key=value` (deprecated)
const identifier = "`?(" + names.NameSyntax + ")`?"

var (
	metricItem  = regexp.MustCompile(`^(?i:(counter|gauge|histogram|summary|metric)): ?` + identifier + `(?: \((added|changed|promoted|deprecated|removed)\))?$`)
	newMetric   = regexp.MustCompile("^(?:🆕|:new:) ?`([a-z][a-z0-9]*_[a-z0-9_]+)`$")
	labelsItem  = regexp.MustCompile("^(?i:labels?): ?([\\w\\s,{}\\[\\]\"'`.:-]*)$")
	labelName   = regexp.MustCompile(`[\w.:-]+`)
	gateItem    = regexp.MustCompile(`^(?i:feature gate): ?` + identifier + `(?: \((alpha|beta|ga|deprecated|removed)?(?:, )?(?:default: (true|false))?(?:, )?(?:locked: (true|false))?\))?$`)
	flagItem    = regexp.MustCompile("^(?i:flag): ?`(--[a-z][a-z0-9-]{0,150})`" + `(?: \((added|present|changed|deprecated|removed)?(?:, )?(?:programs: ([\w ./-]{1,160}))?\))?$`)
	settingItem = regexp.MustCompile("^(?i:setting): ?`([!-<>-_a-~]{1,160})(?:=([ -_a-~]{1,160}))?`" + `(?: \((added|present|changed|deprecated|removed)\))?$`)
	replacedBy  = regexp.MustCompile(" → `([ -_a-~]{1,160})`$")
)

// readDetail adds an item to a change's facts, if all of it fits there.
func readDetail(b block, c *content.Change) bool {
	head, children := b.split()
	text, replacement := yamlfile.Fold(join(head)), content.Literal("")
	if m := replacedBy.FindStringSubmatch(text); m != nil {
		text, replacement = strings.TrimSuffix(text, m[0]), content.Literal(m[1])
	}
	gate, flag, setting := gateItem.FindStringSubmatch(text), flagItem.FindStringSubmatch(text), settingItem.FindStringSubmatch(text)
	switch {
	case len(children) > 0 || gate == nil && flag == nil && setting == nil:
		return readMetric(text, replacement, children, c)
	case gate != nil:
		c.Gates = append(c.Gates, content.Gate{
			Name: content.Identifier(gate[1]), Stage: kb.Stage(gate[2]), Default: optionalBool(gate[3]), Locked: optionalBool(gate[4]), Replacement: replacement,
		})
	case flag != nil:
		var programs []content.Name
		for program := range strings.FieldsSeq(flag[3]) {
			programs = append(programs, content.Name(program))
		}
		c.Flags = append(c.Flags, content.Flag{Name: content.FlagName(flag[1]), Change: kb.FlagChange(flag[2]), Programs: programs, Replacement: replacement})
	default:
		c.Settings = append(c.Settings, content.Setting{
			Key: content.Literal(setting[1]), Value: content.Literal(setting[2]), Change: kb.FlagChange(setting[3]), Replacement: replacement,
		})
	}
	return true
}

func optionalBool(text string) *bool {
	if text == "" {
		return nil
	}
	return new(text == "true")
}

func readMetric(text string, replacement content.Literal, children []block, c *content.Change) bool {
	m := metricItem.FindStringSubmatch(newMetric.ReplaceAllString(text, "Metric: `$1` (added)"))
	if m == nil || len(children) > 1 || !strings.ContainsAny(text, "`_") { // "Summary: Faster" is prose
		return false
	}
	metric := content.Metric{Name: content.Identifier(m[2]), Change: kb.MetricChange(m[3]), Replacement: replacement}
	if kind := strings.ToLower(m[1]); kind != "metric" {
		metric.Type = kb.MetricType(kind)
	}
	for _, child := range children {
		labels := labelsItem.FindStringSubmatch(yamlfile.Fold(join(child.content())))
		if labels == nil {
			return false
		}
		for _, name := range labelName.FindAllString(labels[1], -1) {
			var label content.Identifier
			if label.UnmarshalText([]byte(name)) != nil {
				return false
			}
			metric.Labels = append(metric.Labels, label)
		}
	}
	c.Metrics = append(c.Metrics, metric)
	return true
}

func detailItems(e *kb.Entry) []string {
	var items []string
	for _, gate := range e.Gates {
		items = append(items, detailItem("Feature gate", gate.Name, gate.Replacement,
			string(gate.Stage), switchText("default", gate.Default), switchText("locked", gate.Locked)))
	}
	for _, metric := range e.Metrics {
		text := detailItem(typeLabel(metric.Type), metric.Name, metric.Replacement, string(metric.Change))
		if len(metric.Labels) > 0 {
			text += "\n- Labels: `" + strings.Join(metric.Labels, "`, `") + "`"
		}
		items = append(items, text)
	}
	for _, flag := range e.Flags {
		programs := ""
		if len(flag.Programs) > 0 {
			programs = "programs: " + strings.Join(flag.Programs, " ")
		}
		items = append(items, detailItem("Flag", flag.Name, flag.Replacement, string(flag.Change), programs))
	}
	for _, setting := range e.Settings {
		items = append(items, detailItem("Setting", setting.Name(), setting.Replacement, string(setting.Change)))
	}
	return items
}

func typeLabel(t kb.MetricType) string {
	if t == "" {
		return "Metric"
	}
	return strings.ToUpper(string(t[:1])) + string(t[1:])
}

func detailItem(label, name, replacement string, state ...string) string {
	return label + ": `" + name + "`" + inBrackets(strings.Join(lists.Where(state, isSet), ", ")) + replacedWith(replacement)
}

func switchText(key string, value *bool) string {
	if value == nil {
		return ""
	}
	return fmt.Sprint(key, ": ", *value)
}

func inBrackets(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}

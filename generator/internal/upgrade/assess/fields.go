package assess

import (
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/history"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/check"
	"github.com/enpitsu-kb/enpitsu/generator/internal/upgrade/manifest"
)

// typeIn names a type so that those of an API and of each program's configuration stay apart.
func typeIn(program, typeName string) string { return strings.TrimPrefix(program+":"+typeName, ":") }

// findNotableKeys returns the keys of the fields that can have a finding in some release.
func (p *Project) findNotableKeys() map[string]bool {
	keys := map[string]bool{}
	for _, t := range p.history.OfType(names.Field) {
		moves := slices.ContainsFunc(t.Steps, func(s *history.Step) bool { return !s.WithItsType && (s.IsGoing() || s.Has(history.Added)) })
		if _, key := t.Field(); moves || gatingsOf(t) != nil {
			keys[key] = true
		}
	}
	return keys
}

// gatingsOf returns when a server drops a field because its gate is off. It is nil if that never happens.
func gatingsOf(t *history.Timeline) (gatings []check.Gating) {
	if t.Server != "" {
		return nil
	}
	for _, phase := range t.Phases() {
		if phase.Use == history.Off {
			off := lists.Where(phase.Gates, func(gate *history.Timeline) bool { return gate.UseIn(phase.From) == history.Off })
			gatings = append(gatings, check.Gating{From: phase.From, Off: history.NamesOf(off)})
		} else if gatings != nil {
			gatings = append(gatings, check.Gating{From: phase.From})
		}
	}
	return gatings
}

// isStatedAsSetting reports whether a fact tells of a configuration file's key, in a kind of file that has it. The fact outranks the reference.
func (p *Project) isStatedAsSetting(field *history.Timeline) bool {
	_, key := field.Field()
	return field.IsConfigKey() && slices.ContainsFunc(p.history.Find(names.Setting, key), func(setting *history.Timeline) bool {
		return setting.Kinds == nil || slices.ContainsFunc(field.Kinds, func(kind string) bool { return names.IsOneOf(kind, setting.Kinds...) })
	})
}

// addTypes gives the reader of files each kind's type, and each type's fields, so that it can follow an object down.
func (p *Project) addTypes(rules *manifest.Rules) {
	rules.Kinds, rules.Fields = map[string]manifest.Kind{}, map[string]map[string]manifest.Field{}
	put := func(typeName, key string, field manifest.Field) {
		if rules.Fields[typeName] == nil {
			rules.Fields[typeName] = map[string]manifest.Field{}
		}
		rules.Fields[typeName][key] = field
	}
	notable := p.notableKeys()
	var metadata []string
	for _, t := range p.history.OfType(names.Field) {
		typeName, key := t.Field()
		field := manifest.Field{IsMap: t.Repeats == ".*", Watched: notable[key]}
		for _, held := range t.Holds {
			field.Holds = append(field.Holds, typeIn(t.Program, held))
		}
		if field.Watched || field.Holds != nil {
			put(typeIn(t.Program, typeName), key, field)
		}
		if t.IsConfigKey() && slices.Contains(t.Kinds, typeName) {
			rules.Kinds[strings.ToLower(typeName)] = manifest.Kind{Type: typeIn(t.Program, typeName), Program: t.Program}
		} else if key == "metadata" && strings.HasSuffix(typeName, "TemplateSpec") { // the records leave out a kind's own metadata, which is of the same type
			metadata = field.Holds
		}
	}
	for _, t := range p.history.OfType(names.API) {
		version, kind := t.API()
		if domain := manifest.DomainOf(version); domain != "" && !t.Steps[0].Source.IsLikely() {
			rules.Domains = lists.Union(rules.Domains, domain)
		}
		if _, isConfig := rules.Kinds[strings.ToLower(kind)]; kind != "" && (!isConfig || t.Text != "") {
			rules.Kinds[strings.ToLower(kind)] = manifest.Kind{Type: kind}
			put(kind, "metadata", manifest.Field{Holds: metadata})
		}
	}
}

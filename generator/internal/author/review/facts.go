package review

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/enpitsu-kb/enpitsu/generator/internal/text/yamlfile"
)

// Facts are read from the YAML as it stands, so that a key which the format gains shows here unasked.

// proseKeys are compared as prose, or say nothing to a reviewer.
var proseKeys = []string{"format", "pr", "id", "intro", "text", "title", "why", "notes", "section_notes", "based_on", "paired", "by", "origin"}

// fact is one key of a file or of one of its changes. An item of any other list is a key by itself.
type fact struct{ subject, key string }

func keyOf(pair *ast.MappingValueNode) string { return oneLine(pair.Key) }

// oneLine writes a value in flow style, whatever style it has.
func oneLine(node ast.Node) string {
	var parts []string
	if list, ok := node.(*ast.SequenceNode); ok {
		for _, item := range list.Values {
			parts = append(parts, oneLine(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	}
	if pairs, ok := yamlfile.Pairs(node); ok {
		for _, pair := range pairs {
			if key := keyOf(pair); !slices.Contains([]string{"text", "paired", "by", "origin"}, key) { // of a story
				parts = append(parts, key+": "+oneLine(pair.Value))
			}
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if text, ok := yamlfile.ScalarText(node); ok || node == nil {
		return text
	}
	return node.String()
}

type facts map[fact]string

func factsOf(name string, data []byte) facts {
	found := facts{}
	found.addKeys("", path.Dir(strings.TrimPrefix(name, "content/")), yamlfile.Parse(name, data).Body)
	return found
}

func (f facts) addKeys(subject, release string, mapping ast.Node) {
	pairs, _ := yamlfile.Pairs(mapping)
	f[fact{subject, ""}] = ""
	for _, pair := range pairs {
		key := keyOf(pair)
		list, isList := pair.Value.(*ast.SequenceNode)
		switch {
		case slices.Contains(proseKeys, key):
		case !isList || subject != "" || slices.Contains([]string{"owners", "ignore"}, key):
			f[fact{subject, key}] = oneLine(pair.Value)
		default:
			f.addItems(key, release, list.Values)
		}
	}
}

func (f facts) addItems(key, release string, items []ast.Node) {
	for _, item := range items {
		pairs, _ := yamlfile.Pairs(item)
		named := slices.IndexFunc(pairs, func(pair *ast.MappingValueNode) bool { return keyOf(pair) == "pr" || keyOf(pair) == "id" })
		if named < 0 || key != "changes" && key != "highlights" {
			f[fact{"", key + ": " + oneLine(item)}] = ""
			continue
		}
		name := oneLine(pairs[named].Value)
		if f.addKeys(release+"/"+name, release, item); key == "highlights" {
			f[fact{"", key}] = strings.TrimSpace(f[fact{"", key}] + " " + name) // their order counts
		}
	}
}

func compareFacts(name string, before, after []byte) (edits []Edit) {
	was, now := facts{}, factsOf(name, after)
	if before != nil {
		was = factsOf(name, before)
	}
	all := maps.Clone(was)
	maps.Copy(all, now)
	for _, at := range slices.SortedFunc(maps.Keys(all), func(a, b fact) int { return cmp.Or(cmp.Compare(a.subject, b.subject), cmp.Compare(a.key, b.key)) }) {
		old, had := was[at]
		value, has := now[at]
		edit := Edit{Noun: Fact, File: name, Subject: at.subject, Action: Changed, Detail: at.key + ": " + old + " → " + value}
		switch {
		case at.key == "" || had == has && old == value:
			continue
		case !had:
			edit.Action, edit.Detail = Added, strings.TrimSuffix(at.key+": "+value, ": ")
		case !has:
			edit.Action, edit.Detail = Removed, strings.TrimSuffix(at.key+": "+old, ": ")
		}
		edits = append(edits, edit)
	}
	return edits
}

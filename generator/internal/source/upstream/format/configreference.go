package format

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/kb"
	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

var (
	typeHeading = regexp.MustCompile("(?m)^## +`(\\w+)`\\s+\\{#([\\w-]+)\\}")
	// configKey leaves out "-" and Go's own names, which a reference prints for members that no file can set.
	configKey = regexp.MustCompile(`^[a-z]\w*$`)
	// referenceSuffix is what follows the program in a file's name, such as kubelet-config.v1beta1.md.
	referenceSuffix = regexp.MustCompile(`(?:-config)?\..*$`)
)

// configType is one table of a configuration reference.
type configType struct {
	name   string
	isKind bool // a file can start with it
	rows   []configRow
}

type configRow struct {
	key, description string
	holds            string // the anchor of its type, if that is on the same page
	repeats          string // as in kb.About
	embedded         bool   // the keys of its type stand in its place
}

// configTypes are keyed by anchor, because two types of one page can have the same name.
type configTypes map[string]*configType

// readConfigReference lists the keys of a program's configuration files as fields. It follows the types from each kind,
// because a page also has shared types that the program does not use.
func readConfigReference(file File, result *Result) error {
	types, text := configTypes{}, string(file.Data)
	var kinds []*configType
	headings := typeHeading.FindAllStringSubmatchIndex(text, -1)
	for i, at := range headings {
		end := len(text)
		if i+1 < len(headings) {
			end = headings[i+1][0]
		}
		section, err := html.Parse(strings.NewReader(text[at[1]:end]))
		if err != nil {
			return err
		}
		t := readConfigType(text[at[2]:at[3]], section)
		if types[text[at[4]:at[5]]] = t; t.isKind {
			kinds = append(kinds, t)
		}
	}
	if kinds == nil {
		return errors.New("it has no table of a kind")
	}
	record := kb.Record{Of: names.Field, Program: referenceSuffix.ReplaceAllString(path.Base(file.Path), ""), Generated: true}
	for _, kind := range kinds {
		record.Items = append(record.Items, types.fields(kind)...)
	}
	record.JoinFields()
	return result.addEdition(file, record)
}

func readConfigType(name string, section *html.Node) *configType {
	t := &configType{name: name}
	for n := range section.Descendants() {
		if n.Data != "td" || n.FirstChild == nil || n.FirstChild.Data != "code" || nextElement(n) == nil {
			continue
		}
		row := configRow{key: textOf(n.FirstChild), description: textWithCode(nextElement(n)[0])}
		row.embedded = strings.Contains(row.description, "are embedded into this type")
		for inner := range n.Descendants() {
			if anchor, onPage := strings.CutPrefix(attribute(inner, "href"), "#"); onPage {
				row.holds, row.repeats = anchor, repeatsOf(textOf(inner))
			}
		}
		t.isKind = t.isKind || row.key == "kind" && row.description == "`"+name+"`"
		t.rows = append(t.rows, row)
	}
	t.rows = slices.DeleteFunc(t.rows, func(row configRow) bool {
		return !row.embedded && !configKey.MatchString(row.key) || t.isKind && (row.key == "apiVersion" || row.key == "kind")
	})
	return t
}

// repeatsOf returns what follows a key in a path, given the key's Go type.
func repeatsOf(goType string) string {
	switch {
	case strings.HasPrefix(goType, "[]"):
		return "[]"
	case strings.HasPrefix(goType, "map["):
		return ".*"
	}
	return ""
}

// textWithCode is textOf, with backticks around code.
func textWithCode(n *html.Node) string {
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode && inner.Parent.Data == "code" {
			inner.Data = "`" + inner.Data + "`"
		}
	}
	return textOf(n)
}

// fields returns the fields of a kind and of every type that it reaches.
func (types configTypes) fields(kind *configType) (items []kb.Item) {
	for reached, i := []*configType{kind}, 0; i < len(reached); i++ {
		for _, row := range types.keysOf(reached[i]) {
			item := kb.Item{
				Type: names.Field, Name: reached[i].name + "." + row.key, Listings: []kb.Listing{{}},
				About: kb.About{Text: fieldSummary(row.description), Kinds: []string{kind.name}, GatedBy: gatesRequiredBy(row.description)},
			}
			if fieldIsDeprecated.MatchString(strings.TrimPrefix(row.description, row.key)) {
				item.Listings[0].Stage = kb.Deprecated
			}
			if inner := types[row.holds]; inner != nil && len(inner.rows) > 0 {
				item.Holds, item.Repeats, reached = []string{inner.name}, row.repeats, lists.Union(reached, inner)
			}
			items = append(items, item)
		}
	}
	return items
}

// keysOf returns a type's own rows and those of the types that it embeds.
func (types configTypes) keysOf(t *configType) (rows []configRow) {
	for parts, i := []*configType{t}, 0; i < len(parts); i++ {
		for _, row := range parts[i].rows {
			if !row.embedded {
				rows = append(rows, row)
			} else if inner := types[row.holds]; inner != nil {
				parts = lists.Union(parts, inner)
			}
		}
	}
	return rows
}

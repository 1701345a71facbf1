package manifest

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/diag"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// maxBranches bounds the versions or kinds that the branches of a template give one object.
const maxBranches = 8

// maxName is a namespace and a name at their longest.
const maxName = 63 + 1 + 253

var (
	// probe is a template's question whether the cluster has a version, which is no use of it.
	probe    = regexp.MustCompile(`\.Has\s+"([^"]*?)(?:/[A-Z]\w*)?"`)
	computed = regexp.MustCompile(`\{\{|\$|<%`)
	// release is a version as a program reports it. Nothing else that a query selects is kept.
	release = regexp.MustCompile(`^v?\d+\.\d+(?:\.\d+)?`)
)

// object is an API object or a configuration file.
type object struct{ name, kind, version string }

// amongItemsOf returns the scope of a list's items. Those of a server's CronJobList have no kind or version of their own.
func (in scope) amongItemsOf(list *tree.Node) scope {
	if kind, isList := strings.CutSuffix(list.Get("kind").String(), "List"); isList {
		in.isTop, in.item = true, object{kind: kind, version: list.Get("apiVersion").String()}
	}
	return in
}

// splitObjects starts a new object where its first key comes round again, as in manifests pasted together
// without "---". A key that only repeats is in two branches of a template.
func splitObjects(node *tree.Node) (parts []*tree.Node) {
	start, opener, complete := 0, "", false
	for i, child := range node.Children {
		switch {
		case !names.IsOneOf(child.Key, "apiVersion", "kind"):
		case opener == "":
			opener = child.Key
		case opener != child.Key:
			complete = true
		case complete:
			parts, start, complete = append(parts, &tree.Node{Kind: tree.Mapping, Children: node.Children[start:i]}), i, false
		}
	}
	if parts == nil {
		return []*tree.Node{node}
	}
	return append(parts, &tree.Node{Kind: tree.Mapping, Children: node.Children[start:]})
}

// literal is a version or a kind, with the entry that has it.
type literal struct {
	text  string
	entry *tree.Node
}

// literals returns what a mapping's entries of one key spell out, in any branch of a template.
func literals(node *tree.Node, key string, pattern *regexp.Regexp) (found []literal, texts []string) {
	for _, entry := range node.Children {
		if !strings.EqualFold(entry.Key, key) {
			continue
		}
		text := entry.Text
		if strings.Contains(text, "{{") { // only its strings are printed as they stand
			text = strings.Join(everyOther(strings.Split(probe.ReplaceAllString(text, ""), `"`)), " ")
		}
		for word := range strings.FieldsSeq(text) {
			if pattern.MatchString(word) && len(found) < maxBranches {
				found, texts = append(found, literal{word, entry}), lists.Union(texts, word)
			}
		}
	}
	return found, texts
}

func everyOther(parts []string) (odd []string) {
	for i := 1; i < len(parts); i += 2 {
		odd = append(odd, parts[i])
	}
	return odd
}

// enter reads a mapping's API version and kind. If it is an object, the scope that it returns is that of its fields.
func (r *reader) enter(node *tree.Node, in scope) scope {
	entry := node.Get("apiVersion")
	if entry == nil && node.Get("kind") == nil && in.item.kind == "" || entry != nil && entry.Kind != tree.Scalar {
		return in
	}
	versions, versionNames := literals(node, "apiVersion", names.APIVersionPattern)
	_, kinds := literals(node, "kind", names.KindPattern)
	found := object{nameOf(node), cmp.Or(append(kinds, in.item.kind)...), cmp.Or(append(versionNames, in.item.version)...)}
	kind, isKnown := r.rules.Kinds[strings.ToLower(found.kind)]
	isKnown = isKnown && !r.rules.isForeign(found.version)
	// A mapping with a name of its own and no metadata, such as an owner or a target, only points to an object.
	isObject := in.isTop || node.Get("metadata") != nil || kind.Program != "" || found.kind != "" && entry != nil && node.Get("spec") != nil
	if isObject {
		in = r.enterObject(found, kind, isKnown, in)
		r.runQueries(node, in)
		if entry != nil && len(versionNames) != 1 { // its fields may be those of any version
			in.types = nil
		}
	} else if r.rules.isForeign(found.version) { // another program's configuration, as in a chart's values
		in.owner = owner{doubt: Foreign}
	}
	if isObject && versions == nil && computed.MatchString(entry.String()) && (isKnown || kinds == nil || !r.rules.AllKinds) {
		r.skip(in.src, entry.At, Computed)
	}
	for _, version := range versions {
		use := Use{Type: names.API, Name: version.text}
		if len(versionNames) > 1 {
			use.Or = strings.Join(versionNames, " ")
		}
		if use.Doubt = Reference; isObject {
			use.Doubt = ""
		}
		if versionTest.MatchString(version.entry.Text) {
			use.Doubt = Guarded
		}
		for _, use.Kind = range append(kinds, "")[:max(len(kinds), 1)] {
			r.add(use, in, version.entry.TextAt, version.text)
		}
	}
	return in
}

func nameOf(node *tree.Node) string {
	metadata := node.Get("metadata")
	name := metadata.Get("namespace").String() + "/" + cmp.Or(metadata.Get("name").String(), metadata.Get("generateName").String())
	name, _, _ = strings.Cut(name, "\n") // in a file that is not valid, the lines below may be anything
	return diag.Shorten(strings.Trim(name, "/"), maxName)
}

func (r *reader) enterObject(found object, kind Kind, isKnown bool, in scope) scope {
	if found.name == "" && in.depth > 0 { // a configuration file goes by the ConfigMap that holds it
		found.name = in.object.name
	}
	in.object, in.item, in.types, in.path, in.key = found, object{}, nil, "", ""
	if isKnown {
		in.types = []string{kind.Type}
	}
	group, isNamed := r.programs.holder(path.Dir(found.version), owner{})
	switch program := cmp.Or(r.programs.within(found.kind), r.programs.within(found.version)); {
	case isKnown && kind.Program != "":
		in.owner = owner{program: kind.Program}
	case isNamed && group.isKnown():
		in.owner = group
	case program != "":
		in.owner = owner{program: program}
	case found.version != "":
		in.owner = owner{doubt: Foreign}
	}
	return in
}

// runQueries gives an object to the queries for its kind, unless it only shares that kind's name.
func (r *reader) runQueries(node *tree.Node, in scope) {
	kind := strings.ToLower(in.object.kind)
	if _, isOurs := r.rules.Kinds[kind]; r.queries[kind] == nil || isOurs && in.types == nil {
		return
	}
	subject := tree.NewSubject(node)
	for _, query := range r.queries[kind] {
		for _, hit := range subject.Select(query.Path) {
			use := Use{Type: Detected, Name: query.Name, Text: cmp.Or(hit.Keys, in.object.kind)}
			if query.IsVersion {
				use.Type, use.Value = Running, release.FindString(hit.Text)
				use.Text += "=" + use.Value
			}
			// A template may add to a mapping or a list what the query finds missing.
			if !computed.MatchString(hit.Text) && (hit.Kind == tree.Scalar || !in.inTemplate) {
				r.add(use, in, hit.At, hit.Key)
			}
		}
	}
}

// readLastApplied reads the API version in kubectl's copy of an object, which tells what the file behind the object has.
func (r *reader) readLastApplied(entry *tree.Node, in scope) {
	copies, _ := tree.Parse(entry.Text, tree.Span{To: len(entry.Text)}) // kubectl itself has no use for a damaged one
	for _, applied := range copies {
		version, kind := applied.Get("apiVersion").String(), applied.Get("kind").String()
		if version != in.object.version && names.APIVersionPattern.MatchString(version) && names.KindPattern.MatchString(kind) {
			r.add(Use{Type: names.API, Name: version, Kind: kind, Text: lastApplied, Doubt: Applied}, in, entry.At, lastApplied)
		}
	}
}

// readRule reads the API versions that a rule of a webhook or a policy selects.
func (r *reader) readRule(node *tree.Node, in scope) {
	versions := node.Get("apiVersions").Items()
	if versions == nil || slices.ContainsFunc(versions, func(v *tree.Node) bool { return !names.APIVersionPattern.MatchString(v.Text) }) {
		return
	}
	var all []string
	for _, group := range first(node.Get("apiGroups").Items()) {
		for _, version := range first(versions) {
			all = append(all, path.Join(group.Text, version.Text))
		}
	}
	for i, name := range all {
		for _, resource := range node.Get("resources").Items() {
			use := Use{Type: names.API, Name: name, Or: strings.Join(all, " "), Doubt: Selected}
			if kind, _, _ := strings.Cut(resource.Text, "/"); names.KindPattern.MatchString(kind) {
				use.Kind = kind
			}
			version := versions[i%len(first(versions))]
			r.add(use, in, version.At, version.Text)
		}
	}
}

func first(items []*tree.Node) []*tree.Node { return items[:min(len(items), maxBranches)] }

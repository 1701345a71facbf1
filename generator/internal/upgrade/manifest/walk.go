package manifest

import (
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/tree"
)

// maxEmbedding is a document in a string in a document in a Helm release.
const maxEmbedding = 3

// lastApplied is the annotation in which kubectl keeps a copy of what it applied.
const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

var (
	// unapplied are the keys of what a server notes or a person reads, and nothing acts on.
	unapplied = []string{"managedFields", "openAPIV3Schema", "description", "summary", "message", "msg", "help"}
	// labelKeys hold labels, among which "chart" names no chart to install.
	labelKeys    = []string{"labels", "matchLabels", "selector", "annotations"}
	argumentsKey = regexp.MustCompile(`(?i)(?:[a-z][-_]?args?|arguments)\+?$`)
	gatesKey     = regexp.MustCompile(`(?i)feature[-_]?gates$|^gates$`)
	// documentLine shows that a string holds YAML or JSON, and no script.
	documentLine = regexp.MustCompile(`(?m)\A\s*\{\s*"|^[ \t-]*[\w./-]+:(?:[ \t]|$)`)
)

// scope is what surrounds a node.
type scope struct {
	src      *source
	document string // the text of the whole of it
	object   object
	item     object // what a server's list says of its items, which do not say it themselves
	owner    owner
	doubt    Doubt // of all that is in it

	key     string   // that the node is under; a list's items are under the list's key
	isTop   bool     // the node is a whole document, or an item of one
	types   []string // that the node may have
	path    string   // from the object's top, while the types are known
	inFlags bool     // its keys and items are flags, which may lack their dashes
	inGates bool
	inChart bool // it is a part of a chart's name

	depth      int // in strings that hold documents
	inTemplate bool
	mustParse  func(document string) bool // reports whether a document that is not valid YAML should have been
}

func (r *reader) walkDocument(src *source, span tree.Span, root *tree.Node, in scope) {
	in.src, in.document, in.isTop = src, span.Of(src.text), true
	r.walk(root, in)
}

func (r *reader) walk(node *tree.Node, in scope) {
	switch node.Kind {
	case tree.Scalar:
		r.readString(node, in, r.newCommand(in))
	case tree.List:
		command := r.newCommand(in) // a flag and its value may be two items
		for _, item := range node.Children {
			if item.Kind == tree.Scalar {
				r.readString(item, in, command)
			} else {
				r.walk(item, in)
			}
		}
	case tree.Mapping:
		for _, part := range splitObjects(node) {
			r.walkMapping(part, r.enter(part, in))
		}
	}
}

func (r *reader) walkMapping(node *tree.Node, in scope) {
	r.readRule(node, in)
	r.readSeries(node, in)
	if image := node.Get("image"); image != nil {
		in.owner = r.programs.ofImage(image, in.owner)
	}
	if r.readNamedValue(node, in) {
		return
	}
	command := r.readCommand(node, in)
	for _, child := range node.Children {
		switch {
		case child.Key == "": // lines that are no YAML, or the items of a document that is a list
			r.walk(child, in)
		case slices.Contains(command, child), slices.Contains(unapplied, child.Key), child.Key == "status" && node.Get("metadata") != nil:
		case child.Key == lastApplied:
			r.readLastApplied(child, in)
		case child.Key == "release" && isHelmRecord(child, in):
			r.unpack(child, in)
		case strings.EqualFold(child.Key, "apiVersion") && child.Kind == tree.Scalar: // enter has read it
		default:
			r.walkEntry(child, in, r.below(node, child, in))
		}
	}
}

// below returns the scope of an entry's value.
func (r *reader) below(parent, entry *tree.Node, in scope) scope {
	inner := in
	inner.key, inner.isTop, inner.item = entry.Key, false, object{}
	if entry.Key == "items" {
		inner = inner.amongItemsOf(parent)
	}
	inner.owner, _ = r.programs.holder(entry.Key, in.owner)
	inner.inFlags, inner.inGates = argumentsKey.MatchString(entry.Key), gatesKey.MatchString(entry.Key)
	inner.types, inner.path = nil, ""
	return inner
}

// walkEntry reads a key, and then its value.
func (r *reader) walkEntry(entry *tree.Node, in, inner scope) {
	key := entry.Key
	switch {
	case in.inFlags && entry.Kind != tree.Mapping:
		r.readFlag(entry, strings.TrimLeft(key, "-"), entry, in)
		return
	case in.inGates && names.TypePattern.MatchString(key):
		r.add(in.owner.gives(Use{Type: names.Gate, Name: key, Value: switchValue(entry.Text)}), in, entry.At, key)
		return
	case namesChart(entry, in):
		r.skip(in.src, entry.At, NamedChart)
		inner.inChart = true
	case slices.Contains(r.rules.Keys, key):
		r.add(Use{Type: names.Setting, Name: key, Under: in.key}, in, entry.At, key)
	case strings.Contains(key, "/") && names.LabelPattern.MatchString(key):
		r.add(Use{Type: names.Setting, Name: key, IsLabel: true}, in, entry.At, key)
	}
	r.readVariable(entry, key, in)
	if key == "name" { // of a list's item, which says what it is
		inner.key = in.key
	}
	field := r.rules.field(in.types, key)
	if field.Watched || field.Holds != nil {
		inner.types, inner.path = field.Holds, strings.TrimPrefix(in.path+"."+key, ".")
	}
	if field.Watched {
		r.add(Use{Type: names.Field, Name: key, Under: strings.Join(in.types, " "), Text: inner.path, IsEmpty: entry.IsEmpty()}, in, entry.At, key)
	}
	values := []*tree.Node{entry}
	if field.IsMap && entry.Kind == tree.Mapping {
		values = entry.Children
	}
	for _, value := range values {
		r.walk(value, inner)
	}
}

// namesChart reports whether an entry installs a chart that is somewhere else: in an object such as a HelmRelease, a helmfile or a Chart.yaml.
func namesChart(entry *tree.Node, in scope) bool {
	isChart := names.IsOneOf(entry.Key, "chart", "chartRef", "helmCharts") && (in.object.kind != "" || in.key == "releases") ||
		entry.Key == "repository" && in.key == "dependencies" && strings.Contains(entry.Text, "://") && !strings.HasPrefix(entry.Text, "file:")
	return isChart && !entry.IsEmpty() && !slices.Contains(labelKeys, in.key) && !in.inTemplate && !in.inChart
}

// readString reads a scalar: as a file of its own if it holds one, and otherwise as more of a command line.
func (r *reader) readString(node *tree.Node, in scope, command *command) {
	if node.Text == "" {
		return
	}
	isLoose := node.IsBlock && node.At == node.TextAt // Outline has already tried it as YAML
	holdsLines := strings.Contains(strings.TrimSpace(node.Text), "\n") || node.IsBlock || node.Text[0] == '{'
	if isLoose || in.inFlags || in.depth >= maxEmbedding || !holdsLines || !documentLine.MatchString(node.Text) {
		command.read(in.src.inner(node))
		return
	}
	held := scope{object: object{name: in.object.name, kind: in.object.kind}, owner: r.programs.ofFile(in.key), doubt: in.doubt, depth: in.depth + 1, inTemplate: in.inTemplate}
	if held.owner.program == "" {
		held.owner = in.owner
	}
	r.read(in.src.inner(node), held)
}

// readCommand reads a container's command and arguments as one line, and returns those entries.
func (r *reader) readCommand(node *tree.Node, in scope) (entries []*tree.Node) {
	if node.Get("command") == nil && node.Get("entrypoint") == nil {
		return nil
	}
	in.inFlags, in.inGates = false, false
	command := r.newCommand(in)
	for _, key := range []string{"entrypoint", "command", "args"} {
		for _, entry := range node.Children {
			if entry.Key != key || slices.ContainsFunc(entry.Items(), func(item *tree.Node) bool { return item.Kind != tree.Scalar }) {
				continue
			}
			command.atStart, entries = entries == nil && key != "args", append(entries, entry)
			for _, item := range entry.Items() {
				r.readString(item, in, command)
			}
		}
	}
	return entries
}

// readNamedValue reads {name: …, value: …} where that is a flag or an environment variable. It reports whether that is all of it.
func (r *reader) readNamedValue(node *tree.Node, in scope) bool {
	name, value := node.Get("name"), node.Get("value")
	if name.String() == "" || value == nil && !in.inFlags {
		return false
	}
	if in.inFlags {
		r.readFlag(name, strings.TrimLeft(name.Text, "-"), value, in)
		return true
	}
	r.readVariable(name, name.Text, in)
	held, named := r.programs.holder(name.Text, in.owner)
	if in.inGates = gatesKey.MatchString(name.Text); !named && !in.inGates {
		return false
	}
	in.owner, in.key = held, name.Text
	r.walk(value, in)
	return true
}

// readFlag reads a flag whose name and value are nodes of their own.
func (r *reader) readFlag(at *tree.Node, name string, value *tree.Node, in scope) {
	if !names.FlagPattern.MatchString(name) {
		return
	}
	r.add(in.owner.gives(Use{Type: names.Flag, Name: names.FlagName(name)}), in, at.At, name)
	if in.key, in.inFlags, in.inGates = names.FlagName(name), false, gatesKey.MatchString(name); value != nil {
		r.walk(value, in)
	}
}

func (r *reader) readVariable(at *tree.Node, name string, in scope) {
	if use, isFlag := r.variableUse(name); isFlag {
		r.add(use, in, at.At, name)
	}
}

// variableUse returns the flag that an environment variable stands for.
func (r *reader) variableUse(name string) (use Use, isFlag bool) {
	program, flag := r.programs.flagOfVariable(name)
	return Use{Type: names.Flag, Name: names.FlagName(flag), Program: program, Text: name}, program != ""
}

// gives returns a use as something that the owner receives.
func (o owner) gives(use Use) Use {
	use.Program, use.Doubt = o.program, use.Doubt.or(o.doubt)
	return use
}

// switchValue returns "true" or "false", or "" if a template computes the value.
func switchValue(text string) string {
	if names.IsOneOf(text, "true", "false") {
		return strings.ToLower(text)
	}
	return ""
}

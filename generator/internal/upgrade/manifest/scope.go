package manifest

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
	"github.com/enpitsu-kb/enpitsu/generator/internal/text/lists"
)

const (
	// maxDepth is far past real manifests. Deeper lines are still read, as part of the scope above.
	maxDepth = 200
	// maxKinds bounds the kinds that the branches of a template give one object.
	maxKinds = 8
)

type contents int

const (
	anything contents = iota
	arguments
	gates
	bookkeeping // what a server notes of an object, which nobody applies
)

var (
	argumentsKey = regexp.MustCompile(`(?i)(extra_?args|-arg)$`)
	gatesKey     = regexp.MustCompile(`(?i)feature[-_]?gates$`)
	listMarks    = regexp.MustCompile(`^(-[ \t]+)*`)
	// scalar is a value to its end, with any template in it.
	scalar     = regexp.MustCompile(`^(?:\\?["'])? ?:[ \t]*\\?["']?((?:\{\{.*?\}\}|[^\s"',}\\])*)`)
	blockStart = regexp.MustCompile(`^([A-Za-z]|- )`)
	// textStart ends a line whose value is the text below it, as in "config.conf: |-".
	textStart = regexp.MustCompile(`[:-][ \t]+\|[-+\d]*\s*$`)
)

// scope is an open mapping or list item: indented, or in brackets.
type scope struct {
	indent    int
	bracketed bool
	holds     contents
	program   string
	lastKey   string
	versions  []Use // several where a template has branches
	kinds     []string
	kindFirst bool
	opensText bool // its last line ends in textStart
	isText    bool // it is the top of such a text, which may be a file of its own

	key      string // that it is the value of
	first    int    // of the uses, the first inside it
	keyFirst int    // likewise, the first after its last key
	object   object
	image    *string // in a container, the program that its image is named after, or ""
	runs     string  // the program that its command names
}

// object is what a mapping's metadata says.
type object struct {
	exists          bool // it has metadata, and is no mere reference to one
	name, namespace string
}

func (s *scanner) top() *scope {
	if len(s.scopes) == 0 {
		s.scopes = append(s.scopes, &scope{first: len(s.uses)})
	}
	return s.scopes[len(s.scopes)-1]
}

func (s *scanner) enterLine(indent int, body string) {
	for len(s.scopes) > 0 {
		// A stray bracket in some string must not swallow the YAML after it.
		in := s.top()
		ended := in.bracketed && indent <= in.indent && blockStart.MatchString(body) || !in.bracketed && indent < in.indent
		if !ended {
			break
		}
		s.close()
	}
	column := indent
	if body[0] == '-' {
		column += len(listMarks.FindString(body))
	}
	if in := s.top(); !in.bracketed && in.indent < column {
		s.open(column, false)
	}
	in := s.top()
	in.opensText = strings.Contains(body, "|") && textStart.MatchString(body)
	in.isText = in.isText || in.opensText && body[column-indent] == '|' // a list's item
}

func (s *scanner) bracket(c byte, indent int) {
	switch {
	case c == '{' || c == '[':
		s.open(indent, true)
	case (c == '}' || c == ']') && s.top().bracketed:
		s.close()
	}
}

func (s *scanner) open(indent int, bracketed bool) {
	if len(s.scopes) >= maxDepth {
		return
	}
	parent := s.top()
	in := &scope{indent: indent, bracketed: bracketed, holds: parent.holds, program: cmp.Or(s.rules.Programs[parent.lastKey], parent.program), key: cmp.Or(parent.lastKey, parent.key), first: len(s.uses)}
	in.isText = parent.opensText || parent.isText && parent.lastKey == "" // the latter is JSON in a text
	switch {
	case parent.holds == bookkeeping || parent.lastKey == "managedFields" || parent.lastKey == "status" && parent.object.exists:
		in.holds = bookkeeping
	case argumentsKey.MatchString(parent.lastKey):
		in.holds = arguments
	case gatesKey.MatchString(parent.lastKey):
		in.holds = gates
	}
	s.scopes = append(s.scopes, in)
}

func (s *scanner) close() {
	s.claimForImage(s.top())
	s.pairUp(s.top())
	s.scopes = s.scopes[:len(s.scopes)-1]
}

func (s *scanner) closeAll() {
	for len(s.scopes) > 0 {
		s.close()
	}
}

// pairUp reports a mapping's API versions with its kinds, and gives an object all that was found in it.
func (s *scanner) pairUp(in *scope) {
	kinds := in.kinds
	if len(kinds) == 0 {
		kinds = []string{""}
	}
	var versions []string
	for _, use := range in.versions {
		versions = lists.Union(versions, use.Name)
	}
	for _, use := range in.versions {
		if len(versions) > 1 {
			use.Or = strings.Join(versions, " ")
		}
		for _, use.Kind = range kinds {
			s.add(use)
		}
	}
	if in.isText && !in.object.exists && len(in.kinds) > 0 {
		s.claimSettings(in, cmp.Or(versions...))
	}
	name := strings.Trim(in.object.namespace+"/"+in.object.name, "/")
	for i := in.first; i < len(s.uses) && (in.object.exists || in.key == "" && len(versions)+len(in.kinds) > 0); i++ {
		use := &s.uses[i]
		use.Object = cmp.Or(use.Object, name)
		// The items of a server's list have neither a kind nor a version of their own.
		if use.OfKind == "" {
			use.OfKind, use.OfAPI = strings.TrimSuffix(kinds[0], "List"), cmp.Or(versions...)
		}
	}
	if in.object.exists && len(in.kinds) > 0 {
		s.uses = s.uses[:in.first+len(slices.DeleteFunc(s.uses[in.first:], func(use Use) bool { return !s.wanted.keeps(use, true) }))]
	}
	in.versions, in.kinds, in.kindFirst, in.object, in.first = nil, nil, false, object{}, len(s.uses)
}

// claimSettings gives the settings in a configuration file its kind, and not that of the ConfigMap that holds the file.
func (s *scanner) claimSettings(file *scope, version string) {
	for i := file.first; i < len(s.uses); i++ {
		if use := &s.uses[i]; use.Type == names.Setting && use.OfKind == "" {
			use.OfKind, use.OfAPI = file.kinds[0], version
		}
	}
}

// noteKey follows the keys that tell whose the names around them are.
func (s *scanner) noteKey(in *scope, w word) {
	value := func() string { return strings.Clone(append(scalar.FindStringSubmatch(w.next()), "", "")[1]) }
	switch n := len(s.scopes); {
	case w.text == "metadata" && in.key != "template" && in.key != "jobTemplate":
		in.object.exists = true
	case w.text == "name" && in.key == "metadata" && n > 1:
		s.scopes[n-2].object.name = value()
	case w.text == "namespace" && in.key == "metadata" && n > 1:
		s.scopes[n-2].object.namespace = value()
	case w.text == "image":
		name, _, _ := strings.Cut(strings.ReplaceAll(path.Base(value()), "@", ":"), ":")
		in.image = new(cmp.Or(s.rules.Programs[name], s.rules.Programs[name[:max(strings.LastIndex(name, "-"), 0)]])) // or with its architecture
	}
}

// noteCommand takes a program that is named in a container. What comes before its path is a wrapper's.
func (s *scanner) noteCommand(program string, byPath bool) {
	in, holder := s.top(), s.scopes[max(len(s.scopes)-2, 0)]
	for i := holder.keyFirst; byPath && (in.key == "command" || in.key == "args") && i < len(s.uses); i++ {
		if s.uses[i].Type == names.Flag && s.uses[i].Program == "" {
			s.uses[i].Doubt = Foreign
		}
	}
	if in.lastKey == "command" {
		in.runs = program
	} else if in.key == "command" {
		holder.runs = program
	}
}

// claimForImage gives a container's flags and gates to the program that it runs, which may be named after them.
func (s *scanner) claimForImage(in *scope) {
	for i := in.first; i < len(s.uses) && (in.image != nil || in.runs != ""); i++ {
		use := &s.uses[i]
		if use.Program != "" || use.Doubt == Foreign || use.Type != names.Flag && use.Type != names.Gate && !strings.HasPrefix(use.Name, "--") {
			continue
		}
		if use.Program = cmp.Or(in.runs, *cmp.Or(in.image, new(""))); use.Program == "" {
			use.Doubt = Foreign
		} else if use.Doubt == Stranger {
			use.Doubt = ""
		}
	}
}

// addVersion and addKind start a new object when its first key comes round again, as in
// manifests pasted together without "---".
func (s *scanner) addVersion(in *scope, use Use) {
	if len(in.kinds) > 0 && !in.kindFirst {
		s.pairUp(in)
	}
	in.versions = append(in.versions, use)
}

func (s *scanner) addKind(in *scope, kind string) {
	if len(in.versions) > 0 && in.kindFirst {
		s.pairUp(in)
	}
	in.kindFirst = len(in.versions) == 0
	if len(in.kinds) < maxKinds && !slices.Contains(in.kinds, kind) {
		in.kinds = append(in.kinds, kind)
	}
}

// justAdded reports whether version is the value of the apiVersion key before it.
func (s *scanner) justAdded(in *scope, version string) bool {
	n := len(in.versions)
	return n > 0 && in.versions[n-1].Place.Line == s.number && in.versions[n-1].Name == version
}

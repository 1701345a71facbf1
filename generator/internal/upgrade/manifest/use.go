// Package manifest finds the API versions, fields, flags, gates, metrics and settings that a reader's files use.
// It knows nothing of releases: package check decides whether a use is a problem.
//
// A file becomes trees (read.go): by a parser if it is YAML or JSON, and by its indentation if it is a template or
// a script. One walk goes through either (walk.go), and hands each string to the reader of command lines (words.go).
package manifest

import (
	"slices"
	"strconv"

	"github.com/enpitsu-kb/enpitsu/generator/internal/model/names"
)

// Place is a position in the reader's files. A whole file has no line.
type Place struct {
	File         string
	Line, Column int
	Width        int // in letters, of the word that stands there; 0 if it is packed or escaped
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.File
	}
	return p.File + ":" + strconv.Itoa(p.Line)
}

// The types of use that are no name in the history.
const (
	Detected names.Type = "rule"    // a Query has selected it; Name is the query's
	Running  names.Type = "version" // the same, for a query that selects the release of a program, which is its Value
)

// Use is one name at one place in the reader's files.
type Use struct {
	Place   Place
	Type    names.Type
	Name    string
	Kind    string // of an API version, if the file gives one; in a rule or a request metric, the resource
	Program string // that receives the flag or gate, if the file names one
	Value   string // of a gate or a setting; in a request metric, the release that removes the API
	Text    string // the name and its value, or the path of a field. Never the rest of the line, which may hold a secret
	IsLabel bool   // a setting with a domain: a label, annotation, taint or provisioner
	IsEmpty bool   // a field that is false or holds nothing

	Object   string // namespace/name of the object that holds it
	OfKind   string // that object's kind
	OfAPI    string // that object's API version
	Under    string // the key above a setting's key; for a field, the types that may have it, separated by spaces
	Or       string // all the API versions of a template's branches, or of a rule, separated by spaces
	Helm     string // namespace/name of the Helm release that holds it
	Accepted string // the reason in an enpitsu:ignore comment
	Doubt    Doubt
}

// Doubt is why a name may not mean here what it means elsewhere. The values are part of the command's JSON.
type Doubt string

// With one of these, a use may well be harmed, but it is not certain to be.
const (
	Guessed   Doubt = "guessed"   // only a key such as "scheduler" says whose flag or gate it is
	Guarded   Doubt = "guarded"   // it is in a branch of a template that tests the cluster's version
	Reference Doubt = "reference" // an API version that is only named, and is not that of an object
	Applied   Doubt = "applied"   // the API version in kubectl's copy of what was last applied
	Selected  Doubt = "selected"  // an API version that a webhook's or a policy's rule selects
)

// With one of these, a use is most likely harmless.
const (
	Foreign  Doubt = "foreign"  // it is in another program's container, object or chart values
	Stranger Doubt = "stranger" // it follows a command that is not one of the project's programs
	Loose    Doubt = "loose"    // a gate outside a list of gates, or a metric in a relabelling pattern
	Bypassed Doubt = "bypassed" // it is in the branch of a template that is for older clusters
	Paired   Doubt = "paired"   // its replacement is in the same document
	InCode   Doubt = "code"     // it is in a program's source, where it may be a test's
)

// Excuses reports whether the doubt makes a use most likely harmless.
func (d Doubt) Excuses() bool {
	return slices.Contains([]Doubt{Foreign, Stranger, Loose, Bypassed, Paired, InCode}, d)
}

// or returns the doubt that does more to clear a use.
func (d Doubt) or(other Doubt) Doubt {
	if d == "" || other.Excuses() && !d.Excuses() {
		return other
	}
	return d
}

// Filter reports whether a use is worth keeping; most in a large input are not. A nil Filter keeps everything.
type Filter func(Use) bool
